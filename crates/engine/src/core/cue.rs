//! What the core tells a system that most programs never use, and that it must therefore not name.

use crate::{Engine, Lifecycle, NodeId, Operation};

/// A moment at which physics has something to do.
#[derive(Clone, Copy)]
pub(crate) enum Cue {
    /// The node has been given a parent. No script can be called here.
    Attached(NodeId),
    /// The node is about to enter, or to exit.
    Heard(NodeId, Lifecycle),
    /// The node is being removed from its parent. It has exited, and has yet to be cleaned up.
    Detaching(NodeId),
    /// The running scene is about to be drawn.
    Frame,
}

/// Whoever hears the cues.
pub(crate) type Simulation = fn(&mut Engine, Cue) -> Option<Operation>;

impl Engine {
    /// If this is false, the node has nothing to do with physics.
    pub fn may_have_physics(&self, node: NodeId) -> bool {
        self.simulation.is_some() || self.get(node).is_some_and(|node| node.body.is_some())
    }

    pub(crate) fn cue(&mut self, cue: Cue) -> Operation {
        self.simulation.and_then(|simulation| simulation(self, cue)).unwrap_or_default()
    }
}
