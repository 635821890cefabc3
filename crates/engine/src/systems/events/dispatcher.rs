//! Which listeners are registered, and in what order they hear an event.
//!
//! A dispatch lists the listeners first and checks each listener again when its turn comes. So a
//! listener added by a callback waits for the next event, and one removed is not called.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{EventDetail, EventId, Listener, ListenerId, Responder, Topic};
use crate::{Engine, EngineError, Links, NodeId, Operation, System};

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
    priority: Priority,
    order: u64,
    /// Whether it has yet to be resumed, although its node has been: that node was not running.
    is_waiting: bool,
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
        [ListenerList::All, ListenerList::Topic(topic.clone())]
            .into_iter()
            .chain(self.node().map(ListenerList::Node))
    }
}

/// One of the dispatcher's lists of listeners.
#[derive(Clone, PartialEq, Eq, Hash)]
enum ListenerList {
    All,
    Topic(Topic),
    Node(NodeId),
}

/// The native `EventDispatcher`. It retains its listeners.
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

    /// Makes a listener and adds it.
    pub fn listen(
        &mut self,
        listener: Listener,
        priority: Priority,
    ) -> Result<ListenerId, EngineError> {
        let id = self.create_listener(listener)?;
        self.add_listener(id, priority).map(|()| id)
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

    pub fn add_listener(&mut self, id: ListenerId, priority: Priority) -> Result<(), EngineError> {
        self.dispatcher.registered += 1;
        let order = self.dispatcher.registered;
        let is_waiting = matches!(priority, Priority::Node(node)
            if self.get(node).is_some_and(|node| !node.is_running() && !node.listeners_paused));
        let listener = self.get_mut(id).ok_or(EngineError::Assertion("Invalid parameters."))?;
        EngineError::assert(listener.registration.is_none(), "The listener has been registered.")?;
        EngineError::assert(
            priority != Priority::Fixed(0),
            "0 priority is forbidden for fixed priority since it's used for scene graph based priority.",
        )?;
        listener.check().map_err(EngineError::Assertion)?;
        let registration =
            *listener.registration.insert(Registration { priority, order, is_waiting });
        for list in registration.lists(&listener.topic) {
            self.dispatcher.lists.entry(list).or_default().insert(order, id);
        }
        let node = registration.node().and_then(|node| self.get_mut(node));
        if let Some(node) = node.filter(|node| node.is_running()) {
            node.listeners_paused = false;
        }
        self.retain(id);
        Ok(())
    }

    pub fn set_listeners_paused(&mut self, id: NodeId, paused: bool) {
        let Some(node) = self.get_mut(id) else { return };
        if std::mem::replace(&mut node.listeners_paused, paused) {
            return;
        }
        // Only a node that was not paused can have listeners that wait.
        for listener in self.listeners_of(id) {
            self.charge(1);
            if let Some(registration) =
                self.get_mut(listener).and_then(|it| it.registration.as_mut())
            {
                registration.is_waiting = false;
            }
        }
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

    pub fn set_listener_priority(&mut self, id: ListenerId, fixed: i32) {
        let registration = self.get_mut(id).and_then(|listener| listener.registration.as_mut());
        if let Some(Registration { priority: Priority::Fixed(priority), .. }) = registration {
            *priority = fixed;
        }
    }

    /// Every registered listener.
    pub fn listeners(&self) -> Vec<ListenerId> {
        self.dispatcher.listed(&ListenerList::All)
    }

    /// The listeners registered for a topic, oldest first.
    pub fn listeners_for(&self, topic: &Topic) -> Vec<ListenerId> {
        self.dispatcher.listed(&ListenerList::Topic(topic.clone()))
    }

    /// The listeners registered with a node's priority.
    pub fn listeners_of(&self, node: NodeId) -> Vec<ListenerId> {
        self.dispatcher.listed(&ListenerList::Node(node))
    }

    /// The listeners for a topic, in the order in which they hear it.
    pub(crate) fn dispatch_order(&self, topic: &Topic) -> Vec<ListenerId> {
        let mut listeners = self.listeners_for(topic);
        self.charge(listeners.len());
        let priority = |id: ListenerId| Some(self.get(id)?.registration?.priority);
        let on_nodes =
            listeners.iter().filter(|&&id| matches!(priority(id), Some(Priority::Node(_))));
        let depths = if on_nodes.count() > 1 { self.depths() } else { Default::default() };
        listeners.sort_by_cached_key(|&id| match priority(id) {
            Some(Priority::Node(node)) => (0, depths.get(&node).copied().unwrap_or(usize::MAX)),
            Some(Priority::Fixed(fixed)) => (fixed, 0),
            None => (0, 0),
        });
        listeners
    }

    /// Whether a listener is enabled, and not paused with its node.
    pub fn can_hear(&self, id: ListenerId) -> bool {
        let Some(listener) = self.get(id) else { return false };
        let node = listener.registration.and_then(|it| self.get(it.node()?));
        listener.enabled && !node.is_some_and(|node| node.listeners_paused)
    }

    /// Gives a listener its turn, unless it cannot hear now or the event has been stopped.
    pub(crate) fn turn(
        &mut self,
        event: EventId,
        id: ListenerId,
    ) -> Option<(Responder, Option<NodeId>)> {
        let listener = self.get(id).filter(|_| self.can_hear(id))?;
        let registration = listener.registration.filter(|it| !it.is_waiting)?;
        let (responder, node) = (listener.responder, registration.node());
        self.get_mut(event).filter(|event| !event.stopped)?.current_target = node;
        Some((responder, node))
    }

    /// Sends a custom, keyboard or mouse event to its listeners.
    pub fn dispatch(&mut self, event: EventId) -> Operation {
        let topic = match self.get(event).map(|event| &event.detail) {
            _ if self.dispatcher.disabled => return Operation::done(),
            Some(EventDetail::Custom { name, .. }) => Topic::Custom(name.clone()),
            Some(EventDetail::Key { .. }) => Topic::Keyboard,
            Some(EventDetail::Mouse { .. }) => Topic::Mouse,
            Some(EventDetail::Touch { .. }) | None => return Operation::done(),
        };
        let turns =
            self.dispatch_order(&topic).into_iter().map(|listener| (event, listener)).collect();
        Operation::each(turns, |engine, (event, listener)| {
            engine.respond(event, listener).unwrap_or_default()
        })
    }

    fn respond(&mut self, event: EventId, listener: ListenerId) -> Option<Operation> {
        let (responder, node) = self.turn(event, listener)?;
        match (responder, &self.get(event)?.detail) {
            (Responder::Script([pressed, released, ..]), &EventDetail::Key { code, down }) => {
                let handler = if down { pressed? } else { released? };
                Some(Operation::call(handler, [code.into(), event.into()]))
            }
            (Responder::Script(handlers), &EventDetail::Mouse { phase, .. }) => {
                Some(Operation::call(handlers[phase as usize]?, [event.into()]))
            }
            (Responder::Script([handler, ..]), _) => {
                Some(Operation::call(handler?, [event.into()]))
            }
            (Responder::Quick, &EventDetail::Key { code, down: false }) => {
                Some(self.tell_quick_key(node?, code))
            }
            (Responder::Layer(layer), &EventDetail::Key { code, down: false }) => {
                self.tell_layer_key(layer, code)
            }
            _ => None,
        }
    }
}
