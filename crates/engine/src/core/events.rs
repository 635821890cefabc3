//! What the engine has to tell whoever watches it. The bindings ask after every call, and the
//! engine keeps none of it.

use crate::systems::events::Offer;
use crate::{Engine, Lifecycle, NodeId, ObjectId, Point};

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
pub enum LifeEvent {
    Created(&'static str),
    Autoreleased,
    Retained(Holder, u32),
    Released(Holder, u32),
    Added(NodeId),
    Removed(NodeId),
    Heard(Lifecycle),
    Freed,
}

#[derive(Clone, Debug)]
pub enum EngineEvent {
    /// Something is wrong that raises no error, such as a missing image.
    Warning(String),
    Node(NodeId, LifeEvent),
    /// A node has entered the scene with no script listening.
    UnhandledEnter(NodeId),
    /// A finger has landed here. The offers that follow are of this finger.
    FingerLanded(Point),
    TouchOffered(Offer),
    Met(crate::physics::Meeting),
}

impl Engine {
    /// Whether there are events to hand over, or objects have been freed.
    pub fn has_events(&self) -> bool {
        !self.events.is_empty() || self.objects.has_freed()
    }

    /// Hands over what has happened since the last call.
    pub fn take_events(&mut self) -> Vec<EngineEvent> {
        std::mem::take(&mut self.events)
    }

    /// Hands over only the warnings.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let mut warnings = Vec::new();
        for event in self.take_events() {
            match event {
                EngineEvent::Warning(text) => warnings.push(text),
                other => self.events.push(other),
            }
        }
        warnings
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.emit(EngineEvent::Warning(message.into()));
    }

    pub(crate) fn emit(&mut self, event: EngineEvent) {
        self.events.push(event);
    }
}
