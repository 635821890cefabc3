use std::rc::Rc;

use super::TouchId;
use super::dispatcher::Registration;
use crate::{Handler, Id, Links, NodeId, Object};

pub type ListenerId = Id<Listener>;

/// What a listener listens for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    TouchOneByOne,
    TouchAllAtOnce,
    Keyboard,
    Mouse,
    Focus,
    /// Never comes, as on a desktop.
    Acceleration,
    Custom(Rc<str>),
}

impl Topic {
    /// The class of a listener for it.
    pub fn class(&self) -> &'static str {
        match self {
            Self::TouchOneByOne => "cc.EventListenerTouchOneByOne",
            Self::TouchAllAtOnce => "cc.EventListenerTouchAllAtOnce",
            Self::Keyboard => "cc.EventListenerKeyboard",
            Self::Mouse => "cc.EventListenerMouse",
            Self::Focus => "cc.EventListenerFocus",
            Self::Acceleration => "cc.EventListenerAcceleration",
            Self::Custom(_) => "cc.EventListenerCustom",
        }
    }
}

/// Who acts on what a listener hears.
#[derive(Clone, Copy)]
pub enum Responder {
    /// A handler for each phase of a touch, or for pressing and releasing a key, or just one.
    Script([Option<Handler>; 4]),
    /// quick's touch model, or a node's quick keypad listeners.
    Quick,
    /// The handlers that a layer holds itself.
    Layer(NodeId),
    /// A node whose class responds by itself, as a menu does.
    Class(NodeId),
}

/// A native `EventListener`.
#[derive(Clone)]
pub struct Listener {
    pub responder: Responder,
    pub enabled: bool,
    /// Whether a touch that it claims goes no further.
    pub swallows: bool,
    /// The rest of a listener whose events another system sends, such as a contact listener.
    pub(crate) subject: Option<crate::ObjectId>,
    pub(super) topic: Topic,
    pub(super) claimed: Vec<TouchId>,
    pub(super) registration: Option<Registration>,
}

impl Listener {
    pub fn new(topic: Topic, responder: Responder) -> Self {
        Self {
            responder,
            enabled: true,
            swallows: false,
            subject: None,
            topic,
            claimed: Vec::new(),
            registration: None,
        }
    }

    pub fn topic(&self) -> &Topic {
        &self.topic
    }

    /// Fills one of a script's slots. One that does not exist is ignored, as in the original.
    pub fn set_handler(&mut self, slot: usize, handler: Handler) {
        if let Responder::Script(handlers) = &mut self.responder
            && let Some(slot) = handlers.get_mut(slot)
        {
            *slot = Some(handler);
        }
    }

    /// A listener like this one that has not been added anywhere.
    pub fn unregistered(&self) -> Self {
        Self { swallows: self.swallows, ..Self::new(self.topic.clone(), self.responder) }
    }

    /// Fails with the original's assertion if it lacks the handlers that it needs.
    pub fn check(&self) -> Result<(), &'static str> {
        let Responder::Script(handlers) = self.responder else {
            return Ok(());
        };
        let silent = handlers.iter().all(Option::is_none);
        match self.topic {
            Topic::TouchOneByOne if handlers[0].is_none() => {
                Err("Invalid EventListenerTouchOneByOne!")
            }
            Topic::TouchAllAtOnce if silent => Err("Invalid EventListenerTouchAllAtOnce!"),
            Topic::Keyboard if silent => Err("Invalid EventListenerKeyboard!"),
            Topic::Focus if silent => Err("Invalid EventListenerFocus!"),
            Topic::Custom(_) if silent => Err("Invalid PhysicsContactListener."),
            _ => Ok(()),
        }
    }
}

impl Object for Listener {
    fn links(&self, links: &mut Links) {
        links.retained(self.subject);
        if let Responder::Script(handlers) = self.responder {
            links.stored(handlers.into_iter().flatten());
        }
        if let Topic::Custom(name) = &self.topic {
            links.bytes += name.len();
        }
    }
}
