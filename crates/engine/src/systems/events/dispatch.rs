//! Sending an event to its listeners.
//!
//! A dispatch lists the listeners first, and checks each again when its turn comes. So a listener
//! that a callback adds waits for the next event, and one that it removes is not called.

use super::{DispatcherId, Event, EventDetail, EventId, ListenerId, Priority, Responder, Topic};
use crate::{Arg, Engine, NodeId, Operation};

impl Engine {
    /// The director's listeners for a topic, in the order in which they hear it.
    pub(crate) fn dispatch_order(&self, topic: &Topic) -> Vec<ListenerId> {
        self.by_priority(self.listeners_for(topic))
    }

    fn by_priority(&self, mut listeners: Vec<ListenerId>) -> Vec<ListenerId> {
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
        self.get(id).is_some_and(|it| it.enabled && !it.registration.is_some_and(|it| it.paused))
    }

    /// Gives a listener its turn, unless it cannot hear now or the event has been stopped.
    pub(crate) fn turn(
        &mut self,
        event: EventId,
        id: ListenerId,
    ) -> Option<(Responder, Option<NodeId>)> {
        let listener = self.get(id).filter(|_| self.can_hear(id))?;
        let registration = listener.registration?;
        let (responder, node) = (listener.responder, registration.node());
        let event = self.get_mut(event).filter(|event| !(event.stopped && event.was_heard))?;
        (event.current_target, event.was_heard) = (node, true);
        Some((responder, node))
    }

    /// Whether a dispatcher is enabled.
    pub fn is_dispatching(&self, dispatcher: Option<DispatcherId>) -> bool {
        match dispatcher {
            Some(own) => self.get(own).is_some_and(|own| own.enabled),
            None => !self.dispatcher.disabled,
        }
    }

    /// Sends any event but a touch to its listeners.
    pub fn dispatch(&mut self, dispatcher: Option<DispatcherId>, event: EventId) -> Operation {
        let is_enabled = self.is_dispatching(dispatcher);
        let Some(sent) = self.get_mut(event).filter(|_| is_enabled) else {
            return Operation::done();
        };
        sent.was_heard = false;
        let Some(topic) = sent.detail.topic() else { return Operation::done() };
        let listeners = self.by_priority(self.listeners_in(dispatcher, &topic));
        let turns = listeners.into_iter().map(|listener| (event, listener)).collect();
        Operation::each(turns, |engine, (event, listener)| {
            engine.respond(event, listener).unwrap_or_default()
        })
    }

    /// Sends an event of the engine's own. No object is made for it unless someone is listening.
    pub(crate) fn send(&mut self, class: &'static str, event: Event) -> Operation {
        if event.detail.topic().is_none_or(|topic| self.listeners_for(&topic).is_empty()) {
            return Operation::done();
        }
        self.create(class, event).map(|event| self.dispatch(None, event)).unwrap_or_default()
    }

    fn respond(&mut self, event: EventId, listener: ListenerId) -> Option<Operation> {
        let (responder, node) = self.turn(event, listener)?;
        match (responder, &self.get(event)?.detail) {
            (Responder::Script([pressed, released, ..]), &EventDetail::Key { code, down }) => {
                let handler = if down { pressed? } else { released? };
                Some(Operation::call(handler, [code.into(), event.into()]))
            }
            (Responder::Script(handlers), EventDetail::Mouse(mouse)) => {
                Some(Operation::call(handlers[mouse.action? as usize]?, [event.into()]))
            }
            (Responder::Script([handler, ..]), EventDetail::Focus(widgets)) => {
                Some(Operation::call(handler?, widgets.map(Arg::from)))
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
