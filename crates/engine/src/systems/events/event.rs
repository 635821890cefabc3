use std::rc::Rc;

use super::{Mouse, Topic, TouchId};
use crate::{Id, Links, NodeId, Object, TouchPhase};

pub type EventId = Id<Event>;

/// An event on its way from listener to listener.
#[derive(Clone)]
pub struct Event {
    pub detail: EventDetail,
    /// Whether a listener has called `stopPropagation`.
    pub stopped: bool,
    /// Whether a listener has had it since it was last dispatched. Only then does `stopped` count.
    pub(super) was_heard: bool,
    /// The node of the listener that is being called.
    pub current_target: Option<NodeId>,
    /// What one of the engine's own custom events is about, such as a contact. It is not retained.
    pub subject: Option<crate::ObjectId>,
}

#[derive(Clone)]
pub enum EventDetail {
    /// `touches` are those that nobody has swallowed yet.
    Touch {
        phase: TouchPhase,
        touches: Vec<TouchId>,
    },
    Key {
        code: i32,
        down: bool,
    },
    Mouse(Mouse),
    /// The widget that has lost the focus, and the one that has it now. They are not retained.
    Focus([Option<NodeId>; 2]),
    Custom {
        name: Rc<str>,
        data: String,
    },
}

impl EventDetail {
    /// `None` for a touch, which has two kinds of listener.
    pub(super) fn topic(&self) -> Option<Topic> {
        match self {
            Self::Custom { name, .. } => Some(Topic::Custom(name.clone())),
            Self::Key { .. } => Some(Topic::Keyboard),
            Self::Mouse(_) => Some(Topic::Mouse),
            Self::Focus(_) => Some(Topic::Focus),
            Self::Touch { .. } => None,
        }
    }
}

impl Event {
    pub fn new(detail: EventDetail) -> Self {
        Self { detail, stopped: false, was_heard: false, current_target: None, subject: None }
    }

    pub fn custom(name: &str) -> Self {
        Self::new(EventDetail::Custom { name: name.into(), data: String::new() })
    }
}

impl Object for Event {
    fn links(&self, links: &mut Links) {
        if let EventDetail::Custom { name, data } = &self.detail {
            links.bytes += name.len() + data.len();
        }
    }
}
