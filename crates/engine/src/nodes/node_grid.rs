//! `cc.NodeGrid`: the node that grid effects run on in 3.x. Here it shows its children unbent.

use crate::{Bounds, Color, Engine, Links, Measure, NodeClass, NodeId, Placed, Rect, Walk};

#[derive(Clone, Default)]
pub struct NodeGrid {
    /// The part of the stage that the effects would bend. Zero stands for all of it.
    pub rect: Rect,
    /// A node that it shows behind its children, without being its parent.
    target: Option<NodeId>,
}

impl NodeClass for NodeGrid {
    fn links(&self, links: &mut Links) {
        links.retained(self.target);
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        if let Some(target) = self.target {
            walk.subtree(target, placed.paint.transform, Color::WHITE);
        }
        walk.family(placed);
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        self.target.map_or(Bounds::Empty, |_| Bounds::Unbounded)
    }

    fn is_container(&self) -> bool {
        true
    }
}

impl NodeGrid {
    pub fn set_target(engine: &mut Engine, id: NodeId, target: Option<NodeId>) {
        if let Some(grid) = engine.state_mut::<Self>(id) {
            let old = std::mem::replace(&mut grid.target, target);
            engine.exchange(old, target);
        }
    }
}
