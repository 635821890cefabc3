//! `cc.ClippingNode`: shows its children only within the shape of another node. It does not limit
//! touches.

use rustc_hash::FxHashSet;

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
        // The event would go round for ever.
        (!Self::shows(engine, stencil, id)).then(|| engine.notify(stencil, event))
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
            if let Some(old) = old.filter(|&old| !Self::shows(engine, old, id)) {
                let leaving = owned::exit(engine, old);
                events = owned::kept_alive(engine, old, leaving);
            }
            events = events.and(Operation::attempt((id, new), |engine, (id, new)| {
                let stencil = new.filter(|&new| !Self::shows(engine, new, id))?;
                Some(owned::enter(engine, stencil, id))
            }));
        }
        engine.exchange(old, new);
        events
    }

    /// Whether `node` lies at or below `root`, or in a stencil that does.
    fn shows(engine: &Engine, root: NodeId, node: NodeId) -> bool {
        let (mut pending, mut seen) = (vec![root], FxHashSet::default());
        while let Some(id) = pending.pop() {
            if seen.insert(id) {
                pending.extend(engine.children(id));
                pending.extend(engine.state::<Self>(id).and_then(|clip| clip.stencil));
            }
        }
        engine.charge(seen.len());
        seen.contains(&node)
    }
}
