//! The properties that few nodes are ever given. They take no room until one of them is set.

use glam::{Mat2, Mat3, Vec3Swizzles};

use super::Node;
use crate::{Affine, Point};

#[derive(Clone)]
pub struct Uncommon {
    /// Degrees about the x axis and the y axis, as `setRotation3D` turns a card over.
    pub tilt: Point,
    /// Applies in the node's own space, before its position, rotation and scale.
    pub additional_transform: Option<Affine>,
    /// The flags of the cameras that see the node. The stage's own camera has the flag 1.
    pub camera_mask: u16,
    /// Only remembered: a canvas always treats transparency correctly.
    pub opacity_modifies_rgb: Option<bool>,
}

const UNSET: Uncommon = Uncommon {
    tilt: Point::ZERO,
    additional_transform: None,
    camera_mask: 1,
    opacity_modifies_rgb: None,
};

impl Uncommon {
    /// How the tilt flattens the node's plane, when it is seen with no perspective.
    pub(super) fn foreshortening(&self) -> Mat2 {
        let turn = Mat3::from_rotation_y(self.tilt.y.to_radians())
            * Mat3::from_rotation_x(self.tilt.x.to_radians());
        Mat2::from_cols(turn.x_axis.xy(), turn.y_axis.xy())
    }
}

impl Node {
    pub fn uncommon(&self) -> &Uncommon {
        self.uncommon.as_deref().unwrap_or(&UNSET)
    }

    pub fn uncommon_mut(&mut self) -> &mut Uncommon {
        self.uncommon.get_or_insert_with(|| Box::new(UNSET))
    }
}
