//! A node's place in three dimensions.
//!
//! Touches, bounding boxes and conversions take no notice of depth, and use the flat transform.
//! Only drawing in perspective, and the getters of whole matrices, need what is here.

use glam::{Mat3, Mat4, Vec4, Vec4Swizzles};

use super::{Node, NodeId};
use crate::{Affine, Engine, Point};

impl Node {
    /// Whether the node has left its parent's plane.
    pub fn has_depth(&self) -> bool {
        self.position_z != 0.0 || self.is_tilted()
    }

    pub(super) fn is_tilted(&self) -> bool {
        self.uncommon.as_ref().is_some_and(|it| it.tilt != Point::ZERO || it.orbit.is_some())
    }

    /// From the node's space to its parent's.
    pub fn spatial_transform(&self) -> Mat4 {
        if self.is_tilted() {
            let additional = self.uncommon().additional_transform.unwrap_or_default();
            return self.tilted_transform() * to_spatial(additional);
        }
        let mut matrix = to_spatial(self.transform());
        (matrix.z_axis.z, matrix.w_axis.z) = (self.scale_z, self.position_z);
        matrix
    }

    /// About the anchor: the orbit, skew, scale, the tilt, and then the rotation.
    pub(super) fn tilted_transform(&self) -> Mat4 {
        let (tilt, orbit) = (self.uncommon().tilt, self.uncommon().orbit);
        let slope = self.skew_slope();
        let axes = Mat3::from_mat2(self.turn())
            * Mat3::from_rotation_y(tilt.y.to_radians())
            * Mat3::from_rotation_x(tilt.x.to_radians())
            * Mat3::from_diagonal(self.scale.extend(self.scale_z))
            * Mat3::from_mat2(glam::Mat2::from_cols_array(&[1.0, slope.y, slope.x, 1.0]))
            * orbit.unwrap_or_default();
        let origin =
            self.pivot().extend(self.position_z) - axes * self.anchor_in_points().extend(0.0);
        Mat4::from_translation(origin) * Mat4::from_mat3(axes)
    }
}

impl Engine {
    /// From the node's space to an ancestor's, or else to the world's.
    pub fn spatial_transform_to(&self, id: NodeId, ancestor: Option<NodeId>) -> Mat4 {
        let nodes = self.nodes_up_to(id, ancestor);
        nodes.fold(Mat4::IDENTITY, |below, node| node.spatial_transform() * below)
    }
}

/// The same transform, which leaves depth alone.
pub fn to_spatial(flat: Affine) -> Mat4 {
    let [x, y, origin] = flat.to_cols_array_2d().map(|[x, y]| Vec4::new(x, y, 0.0, 0.0));
    Mat4::from_cols(x, y, Vec4::Z, origin + Vec4::W)
}

/// How a transform looks from straight on, with no perspective.
pub(super) fn to_flat(spatial: Mat4) -> Affine {
    Affine::from_cols(spatial.x_axis.xy(), spatial.y_axis.xy(), spatial.w_axis.xy())
}
