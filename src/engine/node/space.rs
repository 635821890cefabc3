//! Where a node is, and what it inherits from the nodes above it.

use super::{Node, NodeId};
use crate::engine::{Affine, Color, Engine, Point, Rect};

impl Node {
    /// The anchor in the node's own space.
    pub fn anchor_in_points(&self) -> Point {
        self.anchor * self.size.to_point()
    }

    /// From the node's space to its parent's: about the anchor, skew, then scale, then rotate.
    pub fn transform(&self) -> Affine {
        let mut x_axis = Point::X;
        let mut y_axis = Point::Y;
        if self.rotation != Point::ZERO {
            x_axis = Point::from_angle(-self.rotation.y.to_radians());
            y_axis = Point::from_angle(-self.rotation.x.to_radians()).perp();
        }
        (x_axis, y_axis) = (x_axis * self.scale.x, y_axis * self.scale.y);
        if self.skew != Point::ZERO {
            let slope = self.skew.map(|degrees| degrees.to_radians().tan());
            (x_axis, y_axis) = (x_axis + y_axis * slope.y, y_axis + x_axis * slope.x);
        }
        let anchor = self.anchor_in_points();
        let pivot = if self.ignores_anchor {
            self.position + anchor
        } else {
            self.position
        };
        Affine::from_cols(
            x_axis,
            y_axis,
            pivot - (x_axis * anchor.x + y_axis * anchor.y),
        )
    }

    /// The content's box in the parent's space.
    pub fn bounding_box(&self) -> Rect {
        Rect::of_size(self.size).transformed(self.transform())
    }
}

impl Engine {
    /// From the node's space to the world's.
    pub fn world_transform(&self, id: NodeId) -> Affine {
        self.lineage(id)
            .filter_map(|id| self.get(id))
            .fold(Affine::IDENTITY, |below, node| node.transform() * below)
    }

    /// Where a point of the world lies in the node's space.
    pub fn to_node_space(&self, id: NodeId, point: Point) -> Point {
        let transform = self.world_transform(id);
        // The original leaves a matrix as it is when it has no inverse.
        let flat = transform.matrix2.determinant() == 0.0;
        (if flat { transform } else { transform.inverse() }).transform_point2(point)
    }

    /// The box, in the world, around the node and its visible descendants. Empty boxes don't count.
    pub fn cascade_bounding_box(&self, id: NodeId) -> Rect {
        let mut bounds: Option<Rect> = None;
        let mut pending = vec![(id, self.world_transform(id))];
        while let Some((id, transform)) = pending.pop() {
            let Some(node) = self.get(id) else { continue };
            let own = Rect::of_size(node.size).transformed(transform);
            if !node.size.is_empty() && !own.size.is_empty() {
                bounds = Some(bounds.map_or(own, |bounds| bounds.union(own)));
            }
            pending.extend(self.children(id).filter_map(|id| {
                let child = self.get(id).filter(|child| child.visible)?;
                Some((id, transform * child.transform()))
            }));
        }
        bounds.unwrap_or_default()
    }

    /// The node's colour and opacity after its ancestors' have cascaded into them.
    pub fn displayed_color(&self, id: NodeId) -> Color {
        let cascading = |node: &&Node| node.cascades_color || node.cascades_opacity;
        let ancestors = self.lineage(id).skip(1).filter_map(|id| self.get(id));
        let ancestors: Vec<_> = ancestors.take_while(cascading).collect();
        let tint = ancestors.iter().rfold(Color::WHITE, |tint, node| {
            node.cascade(node.color.tinted(tint))
        });
        self.get(id)
            .map_or(Color::WHITE, |node| node.color.tinted(tint))
    }
}
