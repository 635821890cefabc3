//! `OrbitCamera`, which scripts use to turn cards over.
//!
//! The camera circles the node, and the node is drawn as the camera sees it.

use glam::{Mat3, Vec3};
use libm::sincosf;

use crate::Point;

/// A camera's path on a sphere. Angles are degrees: x is the tilt away from straight on, and y is
/// the direction of that tilt, anticlockwise from the right.
#[derive(Clone, Copy)]
pub struct Orbit {
    pub from: Point,
    pub by: Point,
}

impl Orbit {
    /// How the camera turns the node at share `t` of its way.
    pub(super) fn view_at(self, t: f32) -> Mat3 {
        let angles = self.from + self.by * t;
        let (away, facing) = sincosf(angles.x.to_radians());
        let (up, right) = sincosf(angles.y.to_radians());
        let eye = Vec3::new(away * right, away * up, facing);
        let across = Vec3::Y.cross(eye).normalize_or_zero();
        Mat3::from_cols(across, eye.cross(across), eye).transpose()
    }

    pub(super) fn reversed(self) -> Self {
        Self { from: self.from + self.by, by: -self.by }
    }
}
