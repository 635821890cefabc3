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
    pub(crate) fn cue(&mut self, cue: Cue) -> Operation {
        self.simulation.and_then(|simulation| simulation(self, cue)).unwrap_or_default()
    }
}
