//! What the engine tells of its nodes' lives, for whoever keeps their story.

use super::{Lifecycle, NodeId, ObjectId};

/// Whose reference it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    Script,
    Pool,
    Director,
    ActionManager,
    /// A parent, or any other object that links to it.
    Object(ObjectId),
    /// Some other part of the engine.
    Engine,
}

/// One event in the life of a node. Counts of references are those that the event leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Created(&'static str),
    Autoreleased,
    Retained(Holder, u32),
    Released(Holder, u32),
    Added(NodeId),
    Removed(NodeId),
    Heard(Lifecycle),
    Freed,
}
