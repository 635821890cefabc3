//! Cardinal splines: a smooth path through a list of points, with the same time for each stretch.

use std::rc::Rc;

use super::Aim;
use crate::display::outline::spline_point;
use crate::{EngineError, Point};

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
        self.origin = if self.aim == Aim::By { position } else { Point::ZERO };
        self.left_at = position;
        self.drift = Point::ZERO;
    }

    /// Where a node that is now at `position` goes.
    pub(super) fn update(&mut self, position: Point, t: f32) -> Point {
        let mut next = self.point_at(t);
        // The drift counts only in a frame that adds to it.
        if position != self.left_at {
            self.drift += position - self.left_at;
            next += self.drift;
        }
        self.left_at = next + self.origin;
        self.left_at
    }

    fn point_at(&self, t: f32) -> Point {
        let progress = t * (self.points.len() - 1) as f32;
        let tension = self.tension.unwrap_or(CATMULL_ROM);
        spline_point(&self.points, tension, progress as i32, progress.fract())
    }

    /// The same path from its other end.
    pub(super) fn reversed(&self) -> Self {
        let shift = match (self.aim, self.points.last()) {
            (Aim::By, Some(&end)) => end + self.points[0],
            _ => Point::ZERO,
        };
        Self {
            points: self.points.iter().rev().map(|&point| point - shift).collect(),
            ..self.clone()
        }
    }
}
