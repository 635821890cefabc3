//! Who hears of a contact. In 3.x, it is a custom event that goes through the dispatcher. In quick
//! 2, the world has one handler for each pair of collision types.

use std::rc::Rc;

use super::contact::Arbiter;
use super::{BodyId, Contact, ContactId, Phase, ShapeId, Solve, WorldId};
use crate::systems::events::{Event, EventDetail, Listener, ListenerId, Responder, Topic};
use crate::{Arg, Engine, EngineError, Handler, Id, Job, Links, Object, Operation};

const EVENT_NAME: &str = "PhysicsContactEvent";

/// Which contacts a listener hears of.
#[derive(Clone, Copy)]
pub enum Interest {
    All,
    Bodies([BodyId; 2]),
    Shapes([ShapeId; 2]),
    /// Those in which either shape is of this group.
    Group(i32),
}

impl Interest {
    pub fn covers(self, engine: &Engine, [a, b]: [ShapeId; 2]) -> bool {
        let shapes = [a, b].map(|shape| engine.get(shape));
        match self {
            Self::All => true,
            Self::Shapes(pair) => pair == [a, b] || pair == [b, a],
            Self::Bodies(pair) => {
                let [a, b] = shapes.map(|shape| shape?.body);
                pair.map(Some) == [a, b] || pair.map(Some) == [b, a]
            }
            Self::Group(group) => shapes.iter().flatten().any(|it| it.filter.group == group),
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::All => "cc.EventListenerPhysicsContact",
            Self::Bodies(_) => "cc.EventListenerPhysicsContactWithBodies",
            Self::Shapes(_) => "cc.EventListenerPhysicsContactWithShapes",
            Self::Group(_) => "cc.EventListenerPhysicsContactWithGroup",
        }
    }
}

impl Object for Interest {
    fn links(&self, _: &mut Links) {}
}

/// A custom listener that has a handler for each [`Phase`], and an [`Interest`] as its subject.
pub struct ContactListener;

impl ContactListener {
    pub fn create(
        engine: &mut Engine,
        interest: Interest,
        responder: Responder,
    ) -> Result<ListenerId, EngineError> {
        let mut listener = Listener::new(Self::topic(), responder);
        listener.subject = Some(engine.create("cc.Ref", interest)?.erased());
        engine.create(interest.class(), listener)
    }

    pub fn topic() -> Topic {
        Topic::Custom(EVENT_NAME.into())
    }

    pub fn interest(engine: &Engine, listener: ListenerId) -> Option<Interest> {
        engine.get(engine.get(listener)?.subject?.cast()).copied()
    }

    /// The function that a listener has for this phase of a contact between these shapes.
    pub fn handler(
        engine: &Engine,
        listener: ListenerId,
        phase: Phase,
        shapes: [ShapeId; 2],
    ) -> Option<Handler> {
        let Responder::Script(handlers) = engine.get(listener)?.responder else { return None };
        let handler = handlers[phase as usize]?;
        Self::interest(engine, listener)?.covers(engine, shapes).then_some(handler)
    }
}

/// One of quick 2's listeners. It hears every phase.
#[derive(Clone, Copy)]
pub struct TypeHandler {
    pub types: [i32; 2],
    pub handler: Handler,
}

impl TypeHandler {
    pub fn is_for(&self, [a, b]: [i32; 2]) -> bool {
        self.types == [a, b] || self.types == [b, a]
    }
}

/// Tells a phase of a contact to whoever listens. If nobody does, there is no operation.
pub(super) fn tell(
    engine: &mut Engine,
    world: WorldId,
    arbiter: &mut Arbiter,
    phase: Phase,
) -> Option<Operation> {
    if engine.quirks.physics.filters_by_layers {
        return tell_type_handler(engine, world, arbiter, phase);
    }
    let listeners = listeners(engine, world).filter(|_| !engine.dispatcher.disabled)?;
    engine.charge(listeners.len());
    let shapes = arbiter.shapes();
    listeners.iter().find_map(|&it| ContactListener::handler(engine, it, phase, shapes))?;
    let contact = prepare(engine, world, arbiter, phase)?;
    if engine.get(contact)?.event.is_none() {
        let mut event =
            Event::new(EventDetail::Custom { name: EVENT_NAME.into(), data: String::new() });
        event.subject = Some(contact.erased());
        engine.get_mut(contact)?.event = Some(make(engine, "cc.PhysicsContact", event)?);
    }
    Some(Operation::job(Dispatch { contact, listeners, next: 0 }))
}

fn listeners(engine: &mut Engine, world: WorldId) -> Option<Rc<[ListenerId]>> {
    if engine.get(world)?.listeners.is_none() {
        let listeners = engine.dispatch_order(&ContactListener::topic());
        engine.get_mut(world)?.listeners = Some(listeners.into());
    }
    engine.get(world)?.listeners.clone()
}

/// Makes an object that the caller owns. There is no caller to give an error to.
fn make<T: Object>(engine: &mut Engine, class: &'static str, object: T) -> Option<Id<T>> {
    engine.create_owned(class, object).map_err(|error| engine.budget.exceed(error)).ok()
}

/// The arbiter's contact, brought up to date.
fn prepare(
    engine: &mut Engine,
    world: WorldId,
    arbiter: &mut Arbiter,
    phase: Phase,
) -> Option<ContactId> {
    let earlier = arbiter.contact.and_then(|contact| engine.get(contact));
    let contact = Contact {
        world,
        shapes: arbiter.shapes(),
        bodies: arbiter.bodies,
        phase,
        is_new: arbiter.is_new,
        manifold: arbiter.manifold,
        seen: earlier.map_or([None; 2], |it| it.seen),
        response: arbiter.response,
        is_ignored: false,
        user_data: earlier.and_then(|it| it.user_data),
        event: earlier.and_then(|it| it.event),
        refused_by: None,
    };
    match arbiter.contact.and_then(|contact| engine.get_mut(contact)) {
        Some(earlier) => *earlier = contact,
        None => arbiter.contact = make(engine, "cc.PhysicsCollisionEvent", contact),
    }
    arbiter.contact
}

/// Gives each listener its turn. Only the last one's answer counts, and having no handler for the
/// phase is an answer of yes.
#[derive(Clone)]
struct Dispatch {
    contact: ContactId,
    listeners: Rc<[ListenerId]>,
    next: usize,
}

impl Job for Dispatch {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        let listener = *self.listeners.get(self.next)?;
        self.next += 1;
        Some(call_listener(engine, self.contact, listener).unwrap_or_default())
    }
}

fn call_listener(engine: &mut Engine, id: ContactId, listener: ListenerId) -> Option<Operation> {
    let &Contact { event, phase, shapes, .. } = engine.get(id)?;
    engine.turn(event?, listener)?;
    let handler = ContactListener::handler(engine, listener, phase, shapes);
    let contact = engine.get_mut(id)?;
    contact.refused_by.take_if(|_| !contact.is_ignored);
    let handler = handler?;
    if matches!(phase, Phase::Begin | Phase::PreSolve) {
        contact.seen = [Some(contact.manifold), contact.seen[0]];
    }
    let solve = match phase {
        Phase::PreSolve => make(engine, "cc.PhysicsContactPreSolve", Solve(id)),
        Phase::PostSolve => make(engine, "cc.PhysicsContactPostSolve", Solve(id)),
        Phase::Begin | Phase::Separate => None,
    };
    let args = [Arg::from(event?)].into_iter().chain(solve.map(Arg::from)).collect();
    Some(ask(engine, id, handler, args)?.then(solve, |engine, solve| {
        engine.exchange(solve, None);
        Operation::done()
    }))
}

/// Calls a handler, which counts as refusing the contact unless it returns true.
fn ask(engine: &mut Engine, id: ContactId, handler: Handler, args: Vec<Arg>) -> Option<Operation> {
    engine.get_mut(id)?.refused_by = Some(handler);
    Some(Operation::call(handler, args).if_true(id, |engine, id| {
        if let Some(contact) = engine.get_mut(id).filter(|contact| !contact.is_ignored) {
            contact.refused_by = None;
        }
        Operation::done()
    }))
}

fn tell_type_handler(
    engine: &mut Engine,
    world: WorldId,
    arbiter: &mut Arbiter,
    phase: Phase,
) -> Option<Operation> {
    let [a, b] = arbiter.shapes().map(|shape| Some(engine.get(shape)?.filter.collision_type));
    let (types, handlers) = ([a?, b?], &engine.get(world)?.handlers);
    engine.charge(handlers.len() / 4);
    let listener = *handlers.iter().find(|listener| listener.is_for(types))?;
    let id = prepare(engine, world, arbiter, phase)?;
    if listener.types != types {
        let contact = engine.get_mut(id)?;
        contact.bodies.reverse();
        contact.manifold = contact.manifold.flipped();
    }
    let name = ["begin", "preSolve", "postSolve", "separate"][phase as usize];
    ask(engine, id, listener.handler, vec![name.into(), id.into()])
}
