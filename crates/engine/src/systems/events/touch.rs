//! From the user's fingers to the listeners.
//!
//! One-by-one listeners come first. Each may claim a finger as it lands, and then hears the rest
//! of that gesture. The all-at-once listeners, quick's model among them, get what nobody swallowed.

use super::{Event, EventDetail, EventId, ListenerId, Responder, Topic, Verdict};
use crate::{
    Arg, Engine, EngineEvent, Id, Input, Links, NodeId, Object, Operation, Point, System,
    TextInput, TouchPhase,
};

/// How many fingers are followed at once. Further ones are ignored, as in the original.
pub const MAX_TOUCHES: usize = 15;

pub type TouchId = Id<Touch>;

/// One finger, from landing to lifting. Positions are in the world.
#[derive(Clone, Copy)]
pub struct Touch {
    /// The lowest number that no other finger had when it landed.
    pub number: i32,
    pub start: Point,
    pub previous: Point,
    pub location: Point,
    /// Only a touch that a script has made can be yet to land.
    has_landed: bool,
}

impl Touch {
    /// A finger that has yet to land, and is meanwhile said to be here.
    pub fn hovering(at: Point) -> Self {
        Self { number: 0, start: at, previous: at, location: at, has_landed: false }
    }

    /// Lands the finger, or moves it.
    pub fn put(&mut self, number: i32, at: Point) {
        let (start, previous) =
            if self.has_landed { (self.start, self.location) } else { (at, at) };
        *self = Self { number, start, previous, location: at, has_landed: true };
    }
}

impl Object for Touch {
    fn links(&self, _: &mut Links) {}
}

/// Whether fingers are reported together or separately.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchMode {
    AllAtOnce = 0,
    OneByOne = 1,
}

/// The fingers that are down, by number, each with the id that its inputs carry.
#[derive(Clone, Default)]
pub struct Fingers([Option<(i32, TouchId)>; MAX_TOUCHES]);

impl Fingers {
    pub fn is_down(&self, number: i32) -> bool {
        self.0.get(number as usize).is_some_and(Option::is_some)
    }
}

impl System for Fingers {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        0
    }
}

/// Inputs that make one event.
#[derive(Clone)]
enum Batch {
    Touches(TouchPhase, Vec<(i32, Point)>),
    Key(String, bool),
    Text(String),
    EndText,
}

/// Joins neighbouring inputs in which different fingers do the same thing.
fn batches(inputs: &[Input]) -> Vec<Batch> {
    let mut batches = Vec::new();
    for input in inputs {
        match (input, batches.last_mut()) {
            (&Input::Touch { phase, id, x, y }, Some(Batch::Touches(same, fingers)))
                if phase == *same && fingers.iter().all(|&(other, _)| other != id) =>
            {
                fingers.push((id, Point::new(x, y)));
            }
            (&Input::Touch { phase, id, x, y }, _) => {
                batches.push(Batch::Touches(phase, vec![(id, Point::new(x, y))]))
            }
            (Input::Text { text }, _) => batches.push(Batch::Text(text.clone())),
            (Input::EndText, _) => batches.push(Batch::EndText),
            (Input::Key { code, down }, _) => batches.push(Batch::Key(code.clone(), *down)),
        }
    }
    batches
}

/// One finger being offered to one listener.
#[derive(Clone, Copy)]
struct TouchOffer {
    event: EventId,
    listener: ListenerId,
    touch: TouchId,
}

impl Engine {
    pub(crate) fn deliver(&mut self, inputs: &[Input]) -> Operation {
        Operation::each(batches(inputs), |engine, batch| {
            let delivery = match batch {
                Batch::Touches(TouchPhase::Down, fingers) => {
                    let left =
                        engine.deliver_text(TextInput::Touch(fingers[0].1)).unwrap_or_default();
                    Some(left.then(fingers, |engine, fingers| {
                        engine.deliver_touches(TouchPhase::Down, &fingers).unwrap_or_default()
                    }))
                }
                Batch::Touches(phase, fingers) => engine.deliver_touches(phase, &fingers),
                Batch::Text(text) => engine.deliver_text(TextInput::Text(&text)),
                Batch::EndText => engine.deliver_text(TextInput::End),
                Batch::Key(name, down) => engine.deliver_key(&name, down),
            };
            delivery.unwrap_or_default()
        })
    }

    /// Tells the node that has the keyboard, if any does.
    fn deliver_text(&mut self, input: TextInput) -> Option<Operation> {
        let id = self.editing?;
        (self.hooks(id)?.text_input)(self, id, input)
    }

    fn deliver_touches(
        &mut self,
        phase: TouchPhase,
        fingers: &[(i32, Point)],
    ) -> Option<Operation> {
        let touches: Vec<_> =
            fingers.iter().filter_map(|&(id, at)| self.follow(phase, id, at)).collect();
        if touches.is_empty() || self.dispatcher.disabled {
            return None;
        }
        if let (TouchPhase::Down, Some(&(_, point))) = (phase, fingers.first()) {
            self.emit(EngineEvent::FingerLanded(point));
        }
        let detail = EventDetail::Touch { phase, touches: touches.clone() };
        let event = self.create("cc.EventTouch", Event::new(detail)).ok()?;
        let singly = self.dispatch_order(&Topic::TouchOneByOne);
        let approaches = touches.iter().flat_map(|&touch| {
            singly.iter().map(move |&listener| TouchOffer { event, listener, touch })
        });
        let together = self
            .dispatch_order(&Topic::TouchAllAtOnce)
            .into_iter()
            .map(|listener| (event, listener));
        let first_finger =
            touches.iter().filter_map(|&touch| self.get(touch)).find(|touch| touch.number == 0);
        let as_mouse = Vec::from_iter(first_finger.map(|&touch| (phase, touch)));

        let singly = Operation::each(approaches.collect(), |engine, offer| {
            engine.offer(offer).unwrap_or_default()
        });
        let together = Operation::each(together.collect(), |engine, (event, listener)| {
            engine.tell_all_at_once(event, listener).unwrap_or_default()
        });
        Some(singly.and(together).and(Operation::each(as_mouse, Self::deliver_as_mouse)))
    }

    /// On a desktop, the first finger is really the mouse's left button.
    fn deliver_as_mouse(&mut self, (phase, touch): (TouchPhase, Touch)) -> Operation {
        let event = self.create("cc.EventMouse", Event::new(EventDetail::Mouse { phase, touch }));
        event.map(|event| self.dispatch(event)).unwrap_or_default()
    }

    /// Brings a finger's `Touch` up to date. It lives until the end of the frame in which it lifts.
    fn follow(&mut self, phase: TouchPhase, id: i32, at: Point) -> Option<TouchId> {
        let known =
            self.fingers.0.iter().position(|finger| finger.is_some_and(|(known, _)| known == id));
        let Some(number) = known else {
            return if phase == TouchPhase::Down { self.land(id, at) } else { None };
        };
        let (_, touch) = self.fingers.0[number].filter(|_| phase != TouchPhase::Down)?;
        if phase != TouchPhase::Move {
            self.fingers.0[number] = None;
            self.autorelease(touch);
        }
        let finger = self.get_mut(touch)?;
        finger.previous = std::mem::replace(&mut finger.location, at);
        Some(touch)
    }

    fn land(&mut self, id: i32, at: Point) -> Option<TouchId> {
        let number = self.fingers.0.iter().position(Option::is_none)?;
        let finger = Touch { number: number as i32, has_landed: true, ..Touch::hovering(at) };
        let touch = self.create("cc.Touch", finger).ok()?;
        self.retain(touch);
        self.fingers.0[number] = Some((id, touch));
        Some(touch)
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
