//! Which listeners are registered, and with which dispatcher.
//!
//! Input goes to the director's dispatcher. A script can make others, whose listeners hear only
//! what it sends through them. In an `Option<DispatcherId>`, `None` stands for the director's.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Listener, ListenerId, Responder, Topic};
use crate::{Engine, EngineError, Id, Links, NodeId, Object, System};

pub type DispatcherId = Id<OwnDispatcher>;

/// A dispatcher that a script has made. Its listeners are in the lists of [`Dispatcher`].
#[derive(Clone, Default)]
pub struct OwnDispatcher {
    pub enabled: bool,
}

impl Object for OwnDispatcher {
    fn links(&self, _: &mut Links) {}
}

/// What decides when a listener's turn comes.
#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    /// Lower numbers go first. Negative ones go before the nodes' listeners, positive ones after.
    Fixed(i32),
    /// Nodes go from front to back. The listener pauses and dies with its node.
    Node(NodeId),
}

#[derive(Clone, Copy)]
pub(super) struct Registration {
    dispatcher: Option<DispatcherId>,
    pub priority: Priority,
    order: u64,
    pub paused: bool,
}

impl Registration {
    pub fn node(self) -> Option<NodeId> {
        match self.priority {
            Priority::Node(node) => Some(node),
            Priority::Fixed(_) => None,
        }
    }

    /// The lists that a listener for `topic` is on.
    fn lists(self, topic: &Topic) -> impl Iterator<Item = ListenerList> + use<> {
        [ListenerList::All(self.dispatcher), ListenerList::Topic(self.dispatcher, topic.clone())]
            .into_iter()
            .chain(self.node().map(ListenerList::Node))
    }
}

/// One of the dispatcher's lists of listeners.
#[derive(Clone, PartialEq, Eq, Hash)]
enum ListenerList {
    All(Option<DispatcherId>),
    Topic(Option<DispatcherId>, Topic),
    /// Those that have the node's priority, in any dispatcher.
    Node(NodeId),
}

/// The director's `EventDispatcher`, which keeps the lists of all dispatchers and retains what is
/// on them.
#[derive(Clone, Default)]
pub struct Dispatcher {
    /// Whether events are dropped, as they are during a scene transition.
    pub disabled: bool,
    /// Each is in order of registration. None is empty.
    lists: FxHashMap<ListenerList, BTreeMap<u64, ListenerId>>,
    registered: u64,
}

impl Dispatcher {
    fn listed(&self, list: &ListenerList) -> Vec<ListenerId> {
        self.lists.get(list).map_or_else(Vec::new, |listed| listed.values().copied().collect())
    }
}

impl System for Dispatcher {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.lists.values().map(BTreeMap::len).sum::<usize>() * Links::ITEM_BYTES
    }
}

impl Engine {
    /// Makes an autoreleased listener.
    pub fn create_listener(&mut self, listener: Listener) -> Result<ListenerId, EngineError> {
        self.create(listener.topic.class(), listener)
    }

    /// Makes a listener, and adds it to its node's dispatcher or else to the director's.
    pub fn listen(
        &mut self,
        listener: Listener,
        priority: Priority,
    ) -> Result<ListenerId, EngineError> {
        let id = self.create_listener(listener)?;
        let dispatcher = match priority {
            Priority::Node(node) => self.dispatcher_of(node),
            Priority::Fixed(_) => None,
        };
        self.add_listener(dispatcher, id, priority).map(|()| id)
    }

    /// Makes and adds the listener through which a node's own class takes fingers.
    pub fn listen_for_class(
        &mut self,
        node: NodeId,
        swallows: bool,
    ) -> Result<ListenerId, EngineError> {
        let listener = Listener::new(Topic::TouchOneByOne, Responder::Class(node));
        self.listen(Listener { swallows, ..listener }, Priority::Node(node))
    }

    pub fn add_listener(
        &mut self,
        dispatcher: Option<DispatcherId>,
        id: ListenerId,
        priority: Priority,
    ) -> Result<(), EngineError> {
        self.dispatcher.registered += 1;
        let order = self.dispatcher.registered;
        let paused = matches!(priority, Priority::Node(node) if !self.is_running(node));
        let listener = self.get_mut(id).ok_or(EngineError::Assertion("Invalid parameters."))?;
        EngineError::assert(listener.registration.is_none(), "The listener has been registered.")?;
        EngineError::assert(
            priority != Priority::Fixed(0),
            "0 priority is forbidden for fixed priority since it's used for scene graph based priority.",
        )?;
        listener.check().map_err(EngineError::Assertion)?;
        let registration =
            *listener.registration.insert(Registration { dispatcher, priority, order, paused });
        for list in registration.lists(&listener.topic) {
            self.dispatcher.lists.entry(list).or_default().insert(order, id);
        }
        if let Some(node) = registration.node().filter(|_| !paused) {
            if self.quirks.new_listener_resumes_others {
                self.set_listeners_paused(dispatcher, node, false);
            }
            self.note_listeners_paused(dispatcher, node, false);
        }
        self.retain(id);
        Ok(())
    }

    /// The dispatcher in which the node pauses and resumes its listeners.
    pub fn dispatcher_of(&self, node: NodeId) -> Option<DispatcherId> {
        self.get(node)?.uncommon().dispatcher
    }

    /// Gives the node another dispatcher. The listeners that it has in the old one are removed.
    pub fn set_dispatcher(&mut self, id: NodeId, new: Option<DispatcherId>) {
        let Some(node) = self.get_mut(id).filter(|it| it.uncommon().dispatcher != new) else {
            return;
        };
        let old = std::mem::replace(&mut node.uncommon_mut().dispatcher, new);
        self.remove_listeners_from(old, self.listeners_of(id));
        self.exchange(old, new);
    }

    /// Pauses or resumes the listeners that a node has in one dispatcher.
    pub fn set_listeners_paused(
        &mut self,
        dispatcher: Option<DispatcherId>,
        node: NodeId,
        paused: bool,
    ) {
        self.note_listeners_paused(dispatcher, node, paused);
        for listener in self.listeners_of(node) {
            self.charge(1);
            if let Some(registration) = self.registration_in(dispatcher, listener) {
                registration.paused = paused;
            }
        }
    }

    fn note_listeners_paused(&mut self, dispatcher: Option<DispatcherId>, id: NodeId, on: bool) {
        if let Some(node) = self.get_mut(id).filter(|it| it.uncommon().dispatcher == dispatcher) {
            node.listeners_paused = on;
        }
    }

    fn registration_in(
        &mut self,
        dispatcher: Option<DispatcherId>,
        id: ListenerId,
    ) -> Option<&mut Registration> {
        self.get_mut(id)?.registration.as_mut().filter(|it| it.dispatcher == dispatcher)
    }

    /// Does nothing to a listener that is not registered.
    pub fn remove_listener(&mut self, id: ListenerId) {
        self.charge(1);
        let Some(listener) = self.get_mut(id) else {
            return;
        };
        let registered =
            Listener { registration: listener.registration.take(), ..listener.unregistered() };
        if registered.registration.is_some() {
            self.forget_listener(id, &registered);
            self.release(id);
        }
    }

    /// Takes a listener off the lists, because it was removed or because a script has freed it.
    pub(crate) fn forget_listener(&mut self, id: ListenerId, listener: &Listener) {
        let Some(registration) = listener.registration else {
            return;
        };
        for list in registration.lists(&listener.topic) {
            let Some(listed) = self.dispatcher.lists.get_mut(&list) else { continue };
            let removed = listed.remove(&registration.order);
            debug_assert_eq!(removed, Some(id));
            if listed.is_empty() {
                self.dispatcher.lists.remove(&list);
            }
        }
    }

    pub fn remove_listeners(&mut self, ids: Vec<ListenerId>) {
        ids.into_iter().for_each(|id| self.remove_listener(id));
    }

    /// Removes those of the listeners that are in this dispatcher.
    pub fn remove_listeners_from(
        &mut self,
        dispatcher: Option<DispatcherId>,
        ids: Vec<ListenerId>,
    ) {
        for id in ids {
            self.charge(1);
            if self.registration_in(dispatcher, id).is_some() {
                self.remove_listener(id);
            }
        }
    }

    pub fn remove_all_listeners(&mut self, dispatcher: Option<DispatcherId>) {
        self.remove_listeners(self.dispatcher.listed(&ListenerList::All(dispatcher)));
    }

    pub fn set_listener_priority(
        &mut self,
        dispatcher: Option<DispatcherId>,
        id: ListenerId,
        fixed: i32,
    ) {
        let registration = self.registration_in(dispatcher, id);
        if let Some(Registration { priority: Priority::Fixed(priority), .. }) = registration {
            *priority = fixed;
        }
    }

    /// The listeners that the director's dispatcher has for a topic, oldest first.
    pub fn listeners_for(&self, topic: &Topic) -> Vec<ListenerId> {
        self.listeners_in(None, topic)
    }

    /// The same for any dispatcher.
    pub fn listeners_in(&self, dispatcher: Option<DispatcherId>, topic: &Topic) -> Vec<ListenerId> {
        self.dispatcher.listed(&ListenerList::Topic(dispatcher, topic.clone()))
    }

    /// The listeners registered with a node's priority.
    pub fn listeners_of(&self, node: NodeId) -> Vec<ListenerId> {
        self.dispatcher.listed(&ListenerList::Node(node))
    }
}
