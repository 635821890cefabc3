//! The life of a contact: `begin`, then `preSolve` and `postSolve` in each step, then `separate`.
//!
//! For each pair of parts that touch, the world keeps an [`Arbiter`], as Chipmunk calls it. Only
//! when a script is to hear of one does it get a [`Contact`], the object that handlers are given.

use rustc_hash::FxHashMap;

use super::collision::{ContactPair, PartId};
use super::filter::{fixture, push_blocker};
use super::{BodyId, Manifold, ShapeId, Verdict, World, WorldId, listener};
use crate::systems::events::EventId;
use crate::{Engine, EngineEvent, Handler, Id, Job, Links, Object, Operation, Point};

pub type ContactId = Id<Contact>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Begin,
    PreSolve,
    PostSolve,
    Separate,
}

/// How two shapes answer each other. It starts anew in each step, and handlers may change it.
#[derive(Clone, Copy, Default)]
pub struct Response {
    pub restitution: f32,
    pub friction: f32,
    /// How fast friction would have the first shape slide over the second.
    pub surface_velocity: Point,
}

/// What is told to whoever watches the run, when a contact begins or a handler first refuses it.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub bodies: [BodyId; 2],
    /// Whether the two collide or are reported, and do not just pass through each other unheard.
    pub matters: bool,
    /// The handler that did not return true, or that had the contact ignored.
    pub refusal: Option<(Phase, Handler)>,
}

/// A contact, as scripts see it.
#[derive(Clone)]
pub struct Contact {
    pub world: WorldId,
    pub shapes: [ShapeId; 2],
    pub bodies: [BodyId; 2],
    pub phase: Phase,
    /// Whether this is the step in which it began.
    pub is_new: bool,
    pub manifold: Manifold,
    /// The manifold as the last two handlers of `begin` or `preSolve` saw it, latest first.
    pub seen: [Option<Manifold>; 2],
    pub response: Response,
    /// Whether a handler has asked to hear no more of it until it ends.
    pub is_ignored: bool,
    /// In quick 2, any value that a script keeps with it.
    pub user_data: Option<Handler>,
    /// In 3.x, the event that stands for it.
    pub(super) event: Option<EventId>,
    /// The last handler to be asked in this phase, if it said no.
    pub(super) refused_by: Option<Handler>,
}

impl Object for Contact {
    fn links(&self, links: &mut Links) {
        links.retained(self.shapes);
        links.retained(self.event);
        links.stored(self.user_data.into_iter().chain(self.refused_by));
    }
}

/// The second argument of a `preSolve` or `postSolve` handler. It lasts for that one call.
#[derive(Clone)]
pub struct Solve(pub ContactId);

impl Object for Solve {
    fn links(&self, _: &mut Links) {}
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It has yet to be judged.
    New,
    Solid,
    /// It is solid, but `preSolve` has refused it in this step or an earlier one.
    Refused,
    /// Nothing more happens until it ends.
    Ignored,
}

/// Two parts that are touching.
#[derive(Clone, Copy)]
pub(super) struct Arbiter {
    pub parts: [PartId; 2],
    pub bodies: [BodyId; 2],
    pub manifold: Manifold,
    pub response: Response,
    pub contact: Option<ContactId>,
    pub is_new: bool,
    /// Whether the two push each other in this step.
    pub is_solved: bool,
    state: State,
    is_reported: bool,
}

impl Arbiter {
    /// The same on every platform, since it decides when checkpoints are made.
    pub const BYTES: usize = 160;

    pub fn shapes(&self) -> [ShapeId; 2] {
        self.parts.map(|part| part.shape)
    }

    fn new(pair: ContactPair, earlier: Option<Self>) -> Self {
        Self {
            parts: pair.parts,
            bodies: pair.bodies,
            manifold: pair.manifold,
            response: Response::default(),
            contact: earlier.and_then(|it| it.contact),
            is_new: earlier.is_none(),
            is_solved: false,
            state: earlier.map_or(State::New, |it| it.state),
            is_reported: earlier.is_some_and(|it| it.is_reported),
        }
    }
}

/// Names one of a world's arbiters. The list does not change during a step.
type Slot = (WorldId, usize);

fn arbiter(engine: &mut Engine, (world, index): Slot) -> Option<&mut Arbiter> {
    engine.get_mut(world)?.arbiters.get_mut(index)
}

/// A pass over a world's arbiters, most of which call no script.
#[derive(Clone)]
struct Pass {
    world: WorldId,
    indices: std::ops::Range<usize>,
    visit: fn(&mut Engine, Slot) -> Option<Operation>,
}

impl Job for Pass {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        self.indices.find_map(|index| (self.visit)(engine, (self.world, index)))
    }
}

impl World {
    /// Takes in what touches now, and tells scripts of all that begins, goes on and ends.
    pub(super) fn update_contacts(
        engine: &mut Engine,
        id: WorldId,
        pairs: Vec<ContactPair>,
    ) -> Option<Operation> {
        let world = engine.get_mut(id)?;
        let places: FxHashMap<_, _> = world.arbiters.iter().map(|it| it.parts).zip(0..).collect();
        let mut earlier: Vec<_> = world.arbiters.drain(..).map(Some).collect();
        world.arbiters.extend(pairs.into_iter().map(|pair| {
            let place: Option<&usize> = places.get(&pair.parts);
            Arbiter::new(pair, place.and_then(|&place| earlier[place].take()))
        }));
        let count = world.arbiters.len();
        engine.charge(2 * count);
        let beginnings = Operation::job(Pass { world: id, indices: 0..count, visit: begin });
        Some(beginnings.and(separate(id, earlier.into_iter().flatten())))
    }

    /// Tells scripts of the contacts that this step has solved.
    pub(super) fn report_solved(engine: &Engine, id: WorldId) -> Option<Operation> {
        let indices = 0..engine.get(id)?.arbiters.len();
        let visit = |engine: &mut Engine, slot| {
            arbiter(engine, slot).filter(|it| it.is_solved && it.is_reported)?;
            tell(engine, slot, Phase::PostSolve)
        };
        Some(Operation::job(Pass { world: id, indices, visit }))
    }

    /// Ends the contacts that pass a test, unless the world is being updated.
    pub(super) fn end_contacts(
        engine: &mut Engine,
        id: WorldId,
        has_ended: impl Fn(&Engine, &Arbiter) -> bool,
    ) -> Operation {
        let Some(world) = engine.get_mut(id).filter(|world| !world.is_updating()) else {
            return Operation::done();
        };
        world.listeners = None;
        let mut arbiters = std::mem::take(&mut world.arbiters);
        engine.charge(arbiters.len() / 8);
        let separations = separate(id, arbiters.extract_if(.., |it| has_ended(engine, it)));
        if let Some(world) = engine.get_mut(id) {
            world.arbiters = arbiters;
        }
        separations
    }
}

/// Judges a contact if it is new, and goes on to `preSolve`.
fn begin(engine: &mut Engine, slot: Slot) -> Option<Operation> {
    let found = *arbiter(engine, slot)?;
    let [a, b] = found.shapes().map(|shape| Some(engine.get(shape)?.material));
    let (restitution, friction) = (a?.restitution * b?.restitution, a?.friction * b?.friction);
    arbiter(engine, slot)?.response = Response { restitution, friction, ..Response::default() };
    if found.state != State::New {
        return pre_solve(engine, slot);
    }
    let verdict = Verdict::of(engine, found.shapes())?;
    let judged = arbiter(engine, slot)?;
    judged.state = if verdict.collision.is_none() { State::Solid } else { State::Ignored };
    judged.is_reported = verdict.report.is_none();
    let matters = judged.is_reported || judged.state == State::Solid;
    engine.emit(EngineEvent::Met(Meeting { bodies: found.bodies, matters, refusal: None }));
    let Some(telling) = tell(engine, slot, Phase::Begin) else {
        return pre_solve(engine, slot);
    };
    Some(telling.then(slot, |engine, slot| {
        apply_answers(engine, slot);
        pre_solve(engine, slot).unwrap_or_default()
    }))
}

fn pre_solve(engine: &mut Engine, slot: Slot) -> Option<Operation> {
    arbiter(engine, slot).filter(|it| it.state != State::Ignored)?;
    let Some(telling) = tell(engine, slot, Phase::PreSolve) else {
        mark_for_solver(engine, slot);
        return None;
    };
    Some(telling.then(slot, |engine, slot| {
        if apply_answers(engine, slot) == Some(true) {
            mark_for_solver(engine, slot);
        }
        Operation::done()
    }))
}

/// Has the solver take a contact in this step, unless its shapes cannot push each other.
fn mark_for_solver(engine: &mut Engine, slot: Slot) -> Option<()> {
    let [a, b] = arbiter(engine, slot)?.shapes();
    let pushes = push_blocker([fixture(engine, a)?, fixture(engine, b)?]).is_none();
    arbiter(engine, slot)?.is_solved = pushes;
    Some(())
}

/// Takes in what the handlers have decided, and says whether they let the contact go ahead.
fn apply_answers(engine: &mut Engine, slot: Slot) -> Option<bool> {
    let contact = arbiter(engine, slot)?.contact?;
    let &Contact { phase, response, is_ignored, refused_by, .. } = engine.get(contact)?;
    let arbiter = arbiter(engine, slot)?;
    arbiter.response = response;
    let (bodies, was_solid) = (arbiter.bodies, arbiter.state == State::Solid);
    let Some(handler) = refused_by else { return Some(true) };
    let is_final = is_ignored || phase == Phase::Begin;
    arbiter.state = if is_final { State::Ignored } else { State::Refused };
    if was_solid {
        let refusal = Some((phase, handler));
        engine.emit(EngineEvent::Met(Meeting { bodies, matters: false, refusal }));
    }
    Some(false)
}

fn tell(engine: &mut Engine, slot: Slot, phase: Phase) -> Option<Operation> {
    let mut told = *arbiter(engine, slot).filter(|it| it.is_reported)?;
    let telling = listener::tell(engine, slot.0, &mut told, phase);
    arbiter(engine, slot)?.contact = told.contact;
    telling
}

/// Tells scripts that these contacts have ended, and frees them.
fn separate(world: WorldId, ended: impl Iterator<Item = Arbiter>) -> Operation {
    let ended = ended.filter(|it| it.is_reported).map(|it| (world, it)).collect();
    Operation::each(ended, |engine, (world, mut ended)| {
        (ended.is_new, ended.manifold) = (false, Manifold::default());
        let telling = listener::tell(engine, world, &mut ended, Phase::Separate);
        telling.unwrap_or_default().then(ended.contact, |engine, contact| {
            engine.exchange(contact, None);
            Operation::done()
        })
    })
}
