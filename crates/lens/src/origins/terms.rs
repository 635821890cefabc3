//! The literals that an argument of a native call is made of, one after another.
//!
//! A trail ends at whatever made the value. If that is a literal, it is found. If it is a sum, each
//! side begins a trail of its own. So does the argument of a native function that gave the same
//! value back, as `CCPoint(x, y)` does. These are only candidates: the caller tries them.

use std::mem::discriminant;

use lua::{Effect, Level, Location, Machine, Operand, Value};
use runtime::{Moment, Playback, World};

use super::rewind::Rewinder;
use super::search::OriginSearch;
use super::trail::Trail;
use super::transfer::{Cause, Object, Slot};
use crate::changes::Scalar;
use crate::libraries::is_users_own;
use crate::source::{Literal, Sum, Tokens};

/// The most trails that one search follows. A counter may have thousands of sums behind it.
const MAX_TRAILS: usize = 12;

/// Where among a call's arguments a value is likeliest to be, if several are equal to it.
#[derive(Clone, Copy)]
pub struct Expected {
    /// In a table, under this key.
    pub key: &'static str,
    /// Or else by itself, after so many others of its type.
    pub position: usize,
}

/// Something to look into, and whether its value is subtracted on the way to the argument.
struct Lead {
    kind: LeadKind,
    is_subtracted: bool,
}

enum LeadKind {
    /// The step that begins at this fuel makes a value or is given it.
    Step(u64, Scalar),
    /// A value is in a slot at a moment.
    Held(Slot, Value, Scalar, Moment),
    Found(Literal),
}

enum Job {
    Return(Box<Rewinder>, u64, Scalar),
    Follow(Box<OriginSearch>, Scalar),
}

pub struct TermSearch {
    expected: Expected,
    /// The likeliest last.
    leads: Vec<Lead>,
    job: Option<(Job, bool)>,
    trails: usize,
    source: Option<Location>,
}

impl TermSearch {
    /// Looks behind `value`, which is given to the call that begins at the fuel `call`.
    pub fn new(call: u64, value: Scalar, expected: Expected) -> TermSearch {
        let leads = vec![Lead { kind: LeadKind::Step(call, value), is_subtracted: false }];
        TermSearch { expected, leads, job: None, trails: 0, source: None }
    }

    pub fn is_done(&self) -> bool {
        self.job.is_none() && self.leads.is_empty()
    }

    /// The user's own code that is nearest to where the argument as a whole was made.
    pub fn source(&self) -> Option<&Location> {
        self.source.as_ref()
    }

    /// Goes a slice further, and gives the next literal if it has come to one.
    pub fn work(&mut self, playback: &Playback) -> Option<Literal> {
        match self.job.take() {
            None => return self.take_up_lead(playback),
            Some((Job::Return(mut rewinder, fuel, value), is_subtracted)) => {
                match rewinder.seek(fuel) {
                    Some(replay) => self.read_step(replay.world(), value, is_subtracted),
                    None => self.job = Some((Job::Return(rewinder, fuel, value), is_subtracted)),
                }
            }
            Some((Job::Follow(mut search, value), is_subtracted)) => {
                search.work();
                match search.trail.as_ref().filter(|_| search.is_done()) {
                    Some(trail) => self.read_trail(trail, value, is_subtracted),
                    None => self.job = Some((Job::Follow(search, value), is_subtracted)),
                }
            }
        }
        None
    }

    fn take_up_lead(&mut self, playback: &Playback) -> Option<Literal> {
        let Lead { kind, is_subtracted } = self.leads.pop()?;
        let job = match kind {
            LeadKind::Found(literal) => return Some(literal),
            LeadKind::Step(fuel, value) => {
                let rewinder = Rewinder::new(playback.fork(|it| it.moment().fuel < fuel));
                Job::Return(Box::new(rewinder), fuel, value)
            }
            LeadKind::Held(..) if self.trails == MAX_TRAILS => return None,
            LeadKind::Held(slot, held, value, moment) => {
                self.trails += 1;
                let trail = Trail::new(Vec::new(), held, Default::default(), Some(slot), None);
                Job::Follow(Box::new(OriginSearch::along(playback, trail, moment)), value)
            }
        };
        self.job = Some((job, is_subtracted));
        None
    }

    fn read_trail(&mut self, trail: &Trail, value: Scalar, is_subtracted: bool) {
        if self.trails == 1 {
            self.source = trail.earliest_own_code();
        }
        let Some((last, at)) = trail.last().and_then(|it| Some((it, it.at.as_ref()?.location())))
        else {
            return;
        };
        match last.cause {
            Cause::Literal if is_users_own(&at.chunk) => {
                let tokens = Tokens::of(&at.chunk);
                let constant = tokens.constant_loaded_at(at.span);
                self.add_found(tokens.terms(constant.unwrap_or_default(), is_subtracted));
            }
            Cause::Computed | Cause::Native => {
                self.leads.push(Lead { kind: LeadKind::Step(last.began, value), is_subtracted });
            }
            _ => {}
        }
    }

    fn add_found(&mut self, literals: Vec<Literal>) {
        let lead = |literal| Lead { kind: LeadKind::Found(literal), is_subtracted: false };
        self.leads.extend(literals.into_iter().map(lead));
    }

    fn add_held(&mut self, world: &World, slot: Slot, held: Value, is_subtracted: bool) {
        let kind = |value| LeadKind::Held(slot, held, value, world.moment());
        let kind = scalar(world.lua(), held).map(kind);
        self.leads.extend(kind.map(|kind| Lead { kind, is_subtracted }));
    }

    fn read_step(&mut self, world: &World, value: Scalar, is_subtracted: bool) {
        let lua = world.lua();
        let Some(call) = lua.paused_calls().next() else { return };
        match (call.effect(), value) {
            (Some(Effect::Compute { operands, .. }), Scalar::Number(result)) => {
                self.read_sum(world, call, operands, result, is_subtracted);
            }
            (Some(Effect::Call { arguments, .. }), value) => {
                let argument = self.argument(lua, call.values(arguments), arguments.first, &value);
                if let Some((slot, held)) = argument {
                    self.add_held(world, slot, held, is_subtracted);
                }
            }
            _ => {}
        }
    }

    fn read_sum(
        &mut self,
        world: &World,
        call: Level,
        [left, right]: [Operand; 2],
        result: f64,
        is_subtracted: bool,
    ) {
        let Some(at) = call.location() else { return };
        let tokens = Tokens::of(&at.chunk);
        let expression = tokens.range_of(at.span);
        let is_negation = left.slot == right.slot && left.value.as_number() == Some(-result);
        let sides = match tokens.sum(expression.clone()) {
            Some(Sum { left: first, right: second, subtracts }) => {
                vec![(left, first, is_subtracted), (right, second, is_subtracted != subtracts)]
            }
            None if is_negation => vec![(left, expression, !is_subtracted)],
            None => return,
        };
        let (constants, others): (Vec<_>, Vec<_>) =
            sides.into_iter().partition(|(_, text, _)| tokens.is_constant(text.clone()));
        let thread = Object::of(world.lua(), world.lua().running());
        for (Operand { value, slot }, _, is_subtracted) in others {
            if let Some(slot) = slot {
                self.add_held(world, Slot::stack(thread, slot), value, is_subtracted);
            }
        }
        for (_, text, is_subtracted) in constants.into_iter().filter(|_| is_users_own(&at.chunk)) {
            self.add_found(tokens.terms(text, is_subtracted));
        }
    }

    /// The argument that has this value, or the field of one. The `first` is in that stack slot.
    fn argument(
        &self,
        lua: &Machine,
        arguments: &[Value],
        first: usize,
        value: &Scalar,
    ) -> Option<(Slot, Value)> {
        let Expected { key, position } = self.expected;
        let fits = |(_, held): &(Slot, Value)| {
            scalar(lua, *held).is_some_and(|it| is_taken_as(&it, value))
        };
        let field = |&argument: &Value| {
            let table = argument.as_table().or_else(|| bindings::fields_of(lua, argument))?;
            let key = Value::from(lua.heap.interned(key)?);
            Some((Slot::field(lua, table, key), lua.heap[table].get(key)))
        };
        let thread = Object::of(lua, lua.running());
        let is_alike = |held: Value| {
            scalar(lua, held).is_some_and(|it| discriminant(&it) == discriminant(value))
        };
        let plain = (first..).zip(arguments).filter(|(_, held)| is_alike(**held));
        let plain = plain.map(|(slot, &held)| (Slot::stack(thread, slot), held));
        arguments
            .iter()
            .filter_map(field)
            .chain(plain.clone().nth(position))
            .chain(plain)
            .find(fits)
    }
}

fn scalar(lua: &Machine, value: Value) -> Option<Scalar> {
    let text = || Some(Scalar::Text(String::from_utf8_lossy(&lua.heap[value.as_string()?]).into()));
    value.as_number().map(Scalar::Number).or(value.as_boolean().map(Scalar::Boolean)).or_else(text)
}

/// Whether the engine, which narrows numbers to floats or to integers, makes `kept` of `given`.
fn is_taken_as(given: &Scalar, kept: &Scalar) -> bool {
    match (given, kept) {
        (&Scalar::Number(given), &Scalar::Number(kept)) => {
            (given - kept).abs() <= 1e-6 * given.abs().max(1.0) || given.trunc() == kept
        }
        _ => given == kept,
    }
}
