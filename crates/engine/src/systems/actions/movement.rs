//! Moves, jumps and Bézier curves.

use super::Aim;
use super::easing::cubic_bezier;
use crate::{EngineError, Point, Quirks};

/// The way from where a node starts to where it ends.
#[derive(Clone, Copy)]
pub enum Trajectory {
    Straight,
    Jumps {
        height: f32,
        count: u32,
    },
    /// A curve with two control points, which are measured as the destination is.
    Bezier([Point; 2]),
}

/// A change of position. Whatever else moves the node meanwhile moves the whole route with it,
/// so that two movements at once add up.
#[derive(Clone, Copy)]
pub struct Movement {
    aim: Aim,
    trajectory: Trajectory,
    destination: Point,
    /// What to subtract from the given points to measure them from the start.
    reference: Point,
    start: Point,
    /// Where the last update left the node.
    left_at: Point,
}

impl Movement {
    pub fn new(aim: Aim, trajectory: Trajectory, destination: Point) -> Self {
        Self {
            aim,
            trajectory,
            destination,
            reference: if aim == Aim::To { destination } else { Point::ZERO },
            start: Point::ZERO,
            left_at: Point::ZERO,
        }
    }

    pub(super) fn class(&self) -> &'static str {
        self.aim.pick(match self.trajectory {
            Trajectory::Straight => ["cc.MoveTo", "cc.MoveBy"],
            Trajectory::Jumps { .. } => ["cc.JumpTo", "cc.JumpBy"],
            Trajectory::Bezier(_) => ["cc.BezierTo", "cc.BezierBy"],
        })
    }

    pub(super) fn is_straight(&self) -> bool {
        matches!(self.trajectory, Trajectory::Straight)
    }

    pub(super) fn start(&mut self, position: Point, quirks: &Quirks) {
        (self.start, self.left_at) = (position, position);
        match (self.aim, self.trajectory) {
            (Aim::By, _) => {}
            (Aim::To, Trajectory::Jumps { .. }) if quirks.jump_to_overwrites_destination => {
                self.destination -= position;
                self.reference = Point::ZERO;
            }
            (Aim::To, _) => self.reference = position,
        }
    }

    /// Where a node that is now at `position` goes.
    pub(super) fn update(&mut self, position: Point, t: f32) -> Point {
        self.start += position - self.left_at;
        self.left_at = self.start + self.offset_at(t);
        self.left_at
    }

    fn offset_at(&self, t: f32) -> Point {
        let whole = self.destination - self.reference;
        match self.trajectory {
            Trajectory::Straight => whole * t,
            Trajectory::Jumps { height, count } => {
                let phase = (t * count as f32) % 1.0;
                whole * t + Point::new(0.0, height * 4.0 * phase * (1.0 - phase))
            }
            Trajectory::Bezier(controls) => {
                let [first, second] = controls.map(|control| control - self.reference);
                let along = |axis| cubic_bezier([0.0, first[axis], second[axis], whole[axis]], t);
                Point::new(along(0), along(1))
            }
        }
    }

    pub(super) fn reversed(&self, quirks: &Quirks) -> Result<Self, EngineError> {
        let whole = self.destination - self.reference;
        let trajectory = match (self.aim, self.trajectory) {
            (Aim::By, Trajectory::Bezier([first, second])) => {
                Trajectory::Bezier([second - whole, first - whole])
            }
            (Aim::By, trajectory) => trajectory,
            (Aim::To, Trajectory::Straight) if quirks.move_to_has_reverse => Trajectory::Straight,
            (Aim::To, trajectory) => {
                return Err(EngineError::Assertion(match trajectory {
                    Trajectory::Straight => "reverse() not supported in MoveTo",
                    Trajectory::Jumps { .. } => "reverse() not supported in JumpTo",
                    Trajectory::Bezier(_) => "CCBezierTo doesn't support the 'reverse' method",
                }));
            }
        };
        Ok(Self::new(Aim::By, trajectory, -whole))
    }
}
