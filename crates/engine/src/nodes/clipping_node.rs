//! `cc.ClippingNode`: shows its children only within the shape of another node. It does not limit
//! touches.

use super::owned;
use crate::{Color, Engine, Lifecycle, Links, NodeClass, NodeId, Operation, Placed, Walk};

#[derive(Clone)]
pub struct ClippingNode {
    /// Retained, and placed as a child would be, but not one of the children.
    pub stencil: Option<NodeId>,
    pub inverted: bool,
    /// A pixel of the stencil counts when its alpha is above this. At 1, all count.
    pub alpha_threshold: f32,
}

impl NodeClass for ClippingNode {
    fn links(&self, links: &mut Links) {
        links.retained(self.stencil);
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        if !walk.has_spare_layer() {
            return walk.family(placed);
        }
        let stencil = |walk: &mut Walk| {
            if let Some(stencil) = self.stencil {
                walk.subtree(stencil, placed.paint.transform, Color::WHITE);
            }
        };
        walk.masked(self.alpha_threshold, self.inverted, stencil, |walk| walk.family(placed));
    }

    fn is_container(&self) -> bool {
        true
    }

    /// A stencil enters and exits with its node, so that its actions run.
    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        let stencil = engine.state::<Self>(id)?.stencil.filter(|_| event != Lifecycle::Cleanup)?;
        Some(owned::pass_on(engine, id, stencil, event))
    }
}

impl ClippingNode {
    pub fn new(stencil: Option<NodeId>) -> Self {
        Self { stencil, inverted: false, alpha_threshold: 1.0 }
    }

    /// Gives the node another stencil.
    pub fn set_stencil(engine: &mut Engine, id: NodeId, new: Option<NodeId>) -> Operation {
        let Some(clip) = engine.state_mut::<Self>(id).filter(|clip| clip.stencil != new) else {
            return Operation::done();
        };
        let old = std::mem::replace(&mut clip.stencil, new);
        let mut events = Operation::done();
        if engine.quirks.new_stencil_enters {
            let leaving = old.map(|old| owned::exit(engine, id, old)).unwrap_or_default();
            events = leaving.and(new.map(|new| owned::enter(id, new)).unwrap_or_default());
        }
        engine.exchange(old, new);
        events
    }
}
