//! Cardinal splines: a smooth path through a list of points, with the same time for each stretch.

use std::rc::Rc;

use super::Aim;
use crate::engine::{EngineError, Point};

/// The tension that makes a cardinal spline what the engine calls Catmull-Rom.
const CATMULL_ROM: f32 = 0.5;

/// A change of position along a spline.
#[derive(Clone)]
pub struct Spline {
    aim: Aim,
    points: Rc<[Point]>,
    /// From 0, loose, to 1, straight lines. None for the Catmull-Rom classes.
    tension: Option<f32>,
    origin: Point,
    /// Where the last update left the node.
    left_at: Point,
    /// How far others have moved the node since the start.
    drift: Point,
}

impl Spline {
    pub fn new(aim: Aim, points: Rc<[Point]>, tension: Option<f32>) -> Result<Self, EngineError> {
        let message = "Invalid configuration. It must at least have one control point";
        EngineError::assert(!points.is_empty(), message)?;
        Ok(Self {
            aim,
            points,
            tension,
            origin: Point::ZERO,
            left_at: Point::ZERO,
            drift: Point::ZERO,
        })
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub(super) fn class(&self) -> &'static str {
        self.aim.pick(match self.tension {
            Some(_) => ["cc.CardinalSplineTo", "cc.CardinalSplineBy"],
            None => ["cc.CatmullRomTo", "cc.CatmullRomBy"],
        })
    }

    pub(super) fn start(&mut self, position: Point) {
        self.origin = if self.aim == Aim::By {
            position
        } else {
            Point::ZERO
        };
        self.left_at = position;
        self.drift = Point::ZERO;
    }

    pub(super) fn update(&mut self, position: &mut Point, t: f32) {
        let mut next = self.point_at(t);
        // The drift counts only in a frame that adds to it.
        if *position != self.left_at {
            self.drift += *position - self.left_at;
            next += self.drift;
        }
        *position = next + self.origin;
        self.left_at = *position;
    }

    fn point_at(&self, t: f32) -> Point {
        let last = self.points.len() as i64 - 1;
        let point = |index: i64| self.points[index.clamp(0, last) as usize];
        if t == 1.0 {
            return point(last);
        }
        let progress = t * last as f32;
        let stretch = i64::from(progress as i32);
        let [before, from, to, after] = [-1, 0, 1, 2].map(|step| point(stretch + step));
        let slack = (1.0 - self.tension.unwrap_or(CATMULL_ROM)) / 2.0;
        hermite(
            from,
            (to - before) * slack,
            to,
            (after - from) * slack,
            progress.fract(),
        )
    }

    /// The same path from its other end.
    pub(super) fn reversed(&self) -> Self {
        let shift = match (self.aim, self.points.last()) {
            (Aim::By, Some(&end)) => end + self.points[0],
            _ => Point::ZERO,
        };
        Self {
            points: self
                .points
                .iter()
                .rev()
                .map(|&point| point - shift)
                .collect(),
            ..self.clone()
        }
    }
}

/// The cubic curve that leaves `from` and reaches `to` at the given velocities.
fn hermite(from: Point, leaving: Point, to: Point, arriving: Point, t: f32) -> Point {
    let rest = 1.0 - t;
    from + (to - from) * (t * t * (3.0 - 2.0 * t)) + (leaving * rest - arriving * t) * (t * rest)
}
