//! What the engine has to tell the bindings, which ask after every call.

use crate::engine::{Engine, Lifecycle, NodeId, ObjectId};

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
pub enum EngineEvent {
    Created(&'static str),
    Autoreleased,
    Retained(Holder, u32),
    Released(Holder, u32),
    Added(NodeId),
    Removed(NodeId),
    Heard(Lifecycle),
    Freed,
}

/// What has not been handed over yet, besides the objects that have been freed.
#[derive(Clone, Default)]
pub(in crate::engine) struct EventQueue {
    warnings: Vec<String>,
    events: Vec<(NodeId, EngineEvent)>,
    unhandled_enters: Vec<NodeId>,
}

impl Engine {
    /// Whether there is anything to hand over.
    pub fn has_events(&self) -> bool {
        // Every field is named, so that a new one cannot be forgotten here.
        let EventQueue { warnings, events, unhandled_enters } = &self.events;
        warnings.len() + events.len() + unhandled_enters.len() > 0 || self.objects.has_freed()
    }

    /// Tells the user of something that is wrong but raises no error, such as a missing image.
    pub fn warn(&mut self, message: impl Into<String>) {
        self.events.warnings.push(message.into());
    }

    /// Hands over the warnings given since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.events.warnings)
    }

    pub(in crate::engine) fn emit(&mut self, node: NodeId, event: EngineEvent) {
        self.events.events.push((node, event));
    }

    /// Hands over what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<(NodeId, EngineEvent)> {
        std::mem::take(&mut self.events.events)
    }

    pub(in crate::engine) fn note_unhandled_enter(&mut self, node: NodeId) {
        self.events.unhandled_enters.push(node);
    }

    /// Hands over the nodes that have entered since the last call with no script listening.
    pub fn take_unhandled_enters(&mut self) -> Vec<NodeId> {
        std::mem::take(&mut self.events.unhandled_enters)
    }
}
