//! Where a bone or a skin is, in the parts that are animated separately.

use libm::{atan2f, hypotf, sincosf};

use crate::{Affine, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Point,
    pub scale: Point,
    /// In radians. `x` turns the y axis clockwise, and `y` turns the x axis anticlockwise.
    pub skew: Point,
}

impl Default for Pose {
    fn default() -> Self {
        Self { position: Point::ZERO, scale: Point::ONE, skew: Point::ZERO }
    }
}

impl Pose {
    /// Adds a multiple of each part of another pose.
    pub fn plus(self, times: f32, other: Self) -> Self {
        Self {
            position: self.position + times * other.position,
            scale: self.scale + times * other.scale,
            skew: self.skew + times * other.skew,
        }
    }

    pub fn transform(self) -> Affine {
        let ((sin_x, cos_x), (sin_y, cos_y)) = (sincosf(self.skew.x), sincosf(self.skew.y));
        let (across, up) = (Point::new(cos_y, sin_y), Point::new(sin_x, cos_x));
        Affine::from_cols(across * self.scale.x, up * self.scale.y, self.position)
    }

    /// A pose with this transform. Its scales are never negative.
    pub fn of_transform(transform: Affine) -> Self {
        let (across, up) = (transform.matrix2.x_axis, transform.matrix2.y_axis);
        Self {
            position: transform.translation,
            scale: Point::new(hypotf(across.x, across.y), hypotf(up.x, up.y)),
            skew: Point::new(
                std::f32::consts::FRAC_PI_2 - atan2f(up.y, up.x),
                atan2f(across.y, across.x),
            ),
        }
    }
}
