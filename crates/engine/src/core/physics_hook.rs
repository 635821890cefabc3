//! How the core reaches physics without naming its code.
//!
//! Most programs have no physics, and must not download it. So the core calls it only through a
//! function pointer, which is set when a program makes its first world.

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

pub(crate) type PhysicsHook = fn(&mut Engine, Cue) -> Option<Operation>;

impl Engine {
    /// If this is false, the node has nothing to do with physics.
    pub fn may_have_physics(&self, node: NodeId) -> bool {
        self.physics_hook.is_some() || self.get(node).is_some_and(|node| node.body.is_some())
    }

    pub(crate) fn tell_physics(&mut self, cue: Cue) -> Operation {
        self.physics_hook.and_then(|hook| hook(self, cue)).unwrap_or_default()
    }
}
