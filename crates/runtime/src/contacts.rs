//! The latest contacts between physics bodies, and the handlers that refused any.

use std::collections::VecDeque;
use std::rc::Rc;

use engine::Handler;
use engine::physics::{BodyId, Meeting, Phase};
use lua::{Chunk, Machine, Owner, Value};

use super::monitor::Monitor;

/// Refusals are kept apart, so that a busy pile of bodies does not crowd them out.
const MAX_MEETINGS: usize = 256;
const MAX_REFUSALS: usize = 64;

/// A handler that did not let a contact go ahead.
#[derive(Clone)]
pub struct Veto {
    pub bodies: [BodyId; 2],
    pub frame: u32,
    pub phase: Phase,
    /// The file and the line on which the function begins.
    pub function: Option<(Rc<Chunk>, u32)>,
}

#[derive(Clone, Default)]
pub struct ContactLog {
    /// How many contacts have begun that collided or were reported.
    pub(super) total: usize,
    meetings: VecDeque<([BodyId; 2], u32)>,
    vetoes: VecDeque<Veto>,
}

impl ContactLog {
    /// The frame in which two bodies last began to touch, if that is still on record.
    pub fn last_meeting(&self, pair: [BodyId; 2]) -> Option<u32> {
        self.meetings.iter().rfind(|(bodies, _)| is_same(*bodies, pair)).map(|&(_, frame)| frame)
    }

    /// The handler that refused their latest contact.
    pub fn last_veto(&self, pair: [BodyId; 2]) -> Option<&Veto> {
        self.vetoes.iter().rfind(|veto| is_same(veto.bodies, pair))
    }
}

fn is_same([a, b]: [BodyId; 2], other: [BodyId; 2]) -> bool {
    other == [a, b] || other == [b, a]
}

pub(super) fn record(lua: &mut Machine, Meeting { bodies, matters, refusal }: Meeting) {
    let function = refusal.and_then(|(_, handler)| source_of(lua, handler));
    let monitor = Monitor::of_mut(lua);
    let (frame, log) = (monitor.journal.frame(), &mut monitor.contacts);
    log.total += usize::from(matters);
    // A body of many shapes begins several contacts at once, and a veto of any of them stands.
    log.vetoes.retain(|veto| veto.frame == frame || !is_same(veto.bodies, bodies));
    match refusal {
        Some((phase, _)) => {
            push(&mut log.vetoes, Veto { bodies, frame, phase, function }, MAX_REFUSALS);
        }
        None => push(&mut log.meetings, (bodies, frame), MAX_MEETINGS),
    }
}

fn push<T>(latest: &mut VecDeque<T>, item: T, most: usize) {
    if latest.len() == most {
        latest.pop_front();
    }
    latest.push_back(item);
}

/// A wrapper, such as `handler(self, self.onContact)`, stands for the project's function inside it.
fn source_of(lua: &Machine, handler: Handler) -> Option<(Rc<Chunk>, u32)> {
    let closure = Value::from_bits(handler.0).as_closure()?;
    let wrapped = lua.upvalues(closure).filter_map(|(_, value)| value.as_closure());
    let mut functions = [closure].into_iter().chain(wrapped).map(|closure| lua.proto(closure));
    let own = functions.find(|function| function.chunk.owner == Owner::Project)?;
    Some((own.chunk.clone(), own.first_line.max(1)))
}
