//! Offering a touch event to the listeners.
//!
//! One-by-one listeners come first. Each may claim a finger as it lands, and then hears the rest
//! of that gesture. The all-at-once listeners, quick's model among them, get what nobody swallowed.

use super::{Event, EventDetail, EventId, ListenerId, Responder, Topic, TouchId, Verdict};
use crate::{Arg, Engine, EngineEvent, NodeId, Operation, Point, TouchPhase};

/// Whether fingers are reported together or separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchMode {
    AllAtOnce = 0,
    OneByOne = 1,
}

/// One finger being offered to one listener.
#[derive(Clone, Copy)]
struct TouchOffer {
    event: EventId,
    listener: ListenerId,
    touch: TouchId,
}

impl Engine {
    pub(super) fn deliver_touches(
        &mut self,
        phase: TouchPhase,
        fingers: &[(i32, Point)],
    ) -> Option<Operation> {
        let touches: Vec<_> =
            fingers.iter().filter_map(|&(id, at)| self.track_finger(phase, id, at)).collect();
        if touches.is_empty() || self.dispatcher.disabled {
            return None;
        }
        if let (TouchPhase::Down, Some(&(_, point))) = (phase, fingers.first()) {
            self.emit(EngineEvent::FingerLanded(point));
        }
        let detail = EventDetail::Touch { phase, touches: touches.clone() };
        let event = self.create("cc.EventTouch", Event::new(detail)).ok()?;
        let singly = self.dispatch_order(&Topic::TouchOneByOne);
        let offers = touches.iter().flat_map(|&touch| {
            singly.iter().map(move |&listener| TouchOffer { event, listener, touch })
        });
        let together = self
            .dispatch_order(&Topic::TouchAllAtOnce)
            .into_iter()
            .map(|listener| (event, listener));
        let first_finger =
            touches.iter().filter_map(|&touch| self.get(touch)).find(|touch| touch.number == 0);
        let as_mouse = Vec::from_iter(first_finger.map(|touch| (phase, touch.location)));

        let singly = Operation::each(offers.collect(), |engine, offer| {
            engine.offer(offer).unwrap_or_default()
        });
        let together = Operation::each(together.collect(), |engine, (event, listener)| {
            engine.tell_all_at_once(event, listener).unwrap_or_default()
        });
        Some(singly.and(together).and(Operation::each(as_mouse, Self::deliver_as_mouse)))
    }

    fn unswallowed(&mut self, event: EventId) -> Option<(TouchPhase, &mut Vec<TouchId>)> {
        match &mut self.get_mut(event)?.detail {
            EventDetail::Touch { phase, touches } => Some((*phase, touches)),
            _ => None,
        }
    }

    fn offer(&mut self, offer: TouchOffer) -> Option<Operation> {
        let TouchOffer { event, listener, touch } = offer;
        let (phase, touches) = self.unswallowed(event)?;
        let (lands, is_swallowed) = (phase == TouchPhase::Down, !touches.contains(&touch));
        if !lands && (is_swallowed || !self.get(listener)?.claimed.contains(&touch)) {
            return None;
        }
        let (responder, node) = self.turn(event, listener)?;
        if is_swallowed {
            self.emit_offer(node, Verdict::TooLate);
            return None;
        }
        let response = match responder {
            Responder::Script(handlers) => handlers[phase as usize]
                .map(|handler| Operation::call(handler, [touch.into(), event.into()])),
            Responder::Layer(layer) => self.tell_layer_touch(layer, phase, touch),
            Responder::Class(node) => {
                self.hooks(node).and_then(|hooks| (hooks.touch)(self, node, phase, touch))
            }
            Responder::Quick => None,
        };
        if !lands {
            return Some(response.unwrap_or_default().then(offer, Self::claim));
        }
        let claiming = response.map(|response| match responder {
            Responder::Class(_) => response.then(offer, Self::claim),
            _ => response.if_true(offer, Self::claim),
        });
        Some(claiming.unwrap_or_default().then((offer, node), Self::record_claim))
    }

    fn record_claim(&mut self, (offer, node): (TouchOffer, Option<NodeId>)) -> Operation {
        let claimant =
            self.get(offer.listener).filter(|listener| listener.claimed.contains(&offer.touch));
        let verdict = claimant.map_or(Verdict::Unclaimed, |listener| Verdict::Claimed {
            swallowed: listener.swallows,
        });
        self.emit_offer(node, verdict);
        Operation::done()
    }

    /// Notes that the finger is the listener's, and swallows it if the listener does.
    fn claim(&mut self, TouchOffer { event, listener, touch }: TouchOffer) -> Operation {
        let Some(claimant) = self.get(listener).filter(|listener| listener.registration.is_some())
        else {
            return Operation::done();
        };
        let others = claimant
            .claimed
            .iter()
            .copied()
            .filter(|&other| other != touch && self.objects.is_alive(other));
        let claimed = others.chain([touch]).collect();
        let Some(listener) = self.get_mut(listener) else {
            return Operation::done();
        };
        listener.claimed = claimed;
        if listener.swallows
            && let Some((_, touches)) = self.unswallowed(event)
        {
            touches.retain(|&other| other != touch);
        }
        Operation::done()
    }

    fn tell_all_at_once(&mut self, event: EventId, listener: ListenerId) -> Option<Operation> {
        let (phase, touches) =
            self.unswallowed(event).filter(|(_, touches)| !touches.is_empty())?;
        let ids = touches.clone();
        let touches = ids.iter().filter_map(|&id| self.get(id).copied()).collect();
        let (responder, node) = self.turn(event, listener)?;
        if phase == TouchPhase::Down && !matches!(responder, Responder::Quick) {
            self.emit_offer(node, Verdict::Overheard);
        }
        match responder {
            Responder::Script(handlers) => {
                let list = Arg::List(ids.into_iter().map(Arg::from).collect());
                Some(Operation::call(handlers[phase as usize]?, [list, event.into()]))
            }
            Responder::Layer(layer) => self.tell_layer_touches(layer, phase, touches),
            Responder::Class(_) => None,
            Responder::Quick => Some(self.route_quick_touches(phase, touches)),
        }
    }
}
