//! Nodes that show only part of their children. Neither limits touches.

use crate::engine::display::outline;
use crate::engine::{Affine, Engine, Lifecycle, Node, NodeId, NodeKind, Operation, Point, Rect};

/// A ClippingRectangleNode, which is a scissor.
#[derive(Clone)]
pub struct ClippingRectangleNode {
    pub region: Rect,
    pub enabled: bool,
}

impl ClippingRectangleNode {
    /// The region's corners in the scene. A scissor cannot turn: its first corner goes where the
    /// node takes it, and its sides only scale.
    pub(in crate::engine) fn polygon(&self, transform: Affine) -> Vec<Point> {
        let axes = transform.matrix2;
        let scale = if axes.x_axis.y == 0.0 && axes.y_axis.x == 0.0 && axes.determinant() < 0.0 {
            Point::new(axes.x_axis.x, axes.y_axis.y)
        } else {
            Point::new(axes.x_axis.length(), axes.y_axis.length())
        };
        let corner = transform.transform_point2(self.region.origin);
        outline::rectangle(corner, corner + self.region.size.to_point() * scale)
    }
}

/// A ClippingNode, which masks by the shape of another node.
#[derive(Clone)]
pub struct ClippingNode {
    /// Retained, and placed as a child would be, but not one of the children.
    pub stencil: Option<NodeId>,
    pub inverted: bool,
    /// A pixel of the stencil counts when its alpha is above this. At 1, all count.
    pub alpha_threshold: f32,
}

impl ClippingNode {
    pub fn new(stencil: Option<NodeId>) -> Self {
        Self { stencil, inverted: false, alpha_threshold: 1.0 }
    }
}

impl Engine {
    /// A stencil enters and exits with its ClippingNode, so that its actions run.
    pub(in crate::engine) fn notify_stencil(&mut self, id: NodeId, event: Lifecycle) -> Operation {
        let Some(NodeKind::ClippingNode(clip)) = self.get(id).map(|node| &node.kind) else {
            return Operation::done();
        };
        // A stencil that contains its own ClippingNode would pass the event round for ever.
        let is_plain = |&stencil: &NodeId| {
            let mut nodes = self.subtree(stencil).filter_map(|id| self.get(id));
            nodes.all(|node| !matches!(node.kind, NodeKind::ClippingNode(_)))
        };
        match clip.stencil.filter(|_| event != Lifecycle::Cleanup).filter(is_plain) {
            Some(stencil) => self.notify(stencil, event),
            None => Operation::done(),
        }
    }

    /// Gives a ClippingNode another stencil.
    pub fn set_stencil(&mut self, id: NodeId, stencil: Option<NodeId>) {
        if let Some(Node { kind: NodeKind::ClippingNode(clip), .. }) = self.get_mut(id) {
            let old = std::mem::replace(&mut clip.stencil, stencil);
            self.exchange(old, stencil);
        }
    }
}
