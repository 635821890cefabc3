//! What a search through a run is looking for.

use lua::{Heap, Machine, Owner, TableRef, Text, Value};
use runtime::{Moment, World};

use super::commands::{Notice, StepKind};
use super::position::Countdown;
use super::stops::{StepOutcome, StepWatcher};
use crate::lookup::ObservedLookup;

#[derive(Clone)]
pub(super) enum Goal {
    /// The main file's first statement.
    Top,
    AnyStop,
    Lookup,
    Breakpoint,
    /// A statement that is no deeper than `depth` calls, or is the start of other work: one with no
    /// caller on show, in another frame or function than `origin`.
    Statement {
        depth: usize,
        origin: (u32, Option<Value>),
        /// Going forwards over or out, the outermost call on show.
        outermost: Option<Outermost>,
    },
    /// With `looks_ahead`, it is chosen for the statement that begins there.
    Moment {
        moment: Moment,
        looks_ahead: bool,
    },
    /// The step that made the console's entry with this index, or the error with it.
    Entry(usize),
    Error(usize),
    Change(FieldWatch),
    /// Where a link points.
    Landmark(Countdown),
}

/// A main file, or a callback from the engine.
#[derive(Clone, Copy)]
pub(super) enum Outermost {
    RunningAt { depth: usize },
    Returned,
}

impl Goal {
    pub fn of_step(
        step_kind: StepKind,
        is_forwards: bool,
        world: &World,
        watcher: &StepWatcher,
    ) -> Goal {
        let lua = world.lua();
        let calls = lua.calls().zip((1..=lua.depth()).rev());
        let shown =
            calls.filter(|(call, _)| call.location().is_some_and(|at| watcher.is_shown(&at)));
        let depths: Vec<_> = shown.map(|(_, depth)| depth).collect();
        let depth = match step_kind {
            StepKind::Continue => return Goal::Breakpoint,
            StepKind::Into => usize::MAX,
            StepKind::Over => depths.first().copied().unwrap_or(0),
            StepKind::Out => depths.get(1).copied().unwrap_or(0),
        };
        let outermost = depths.last().filter(|_| is_forwards && step_kind != StepKind::Into);
        Goal::Statement {
            depth,
            origin: outermost_work(world, watcher),
            outermost: outermost.map(|&depth| Outermost::RunningAt { depth }),
        }
    }

    /// Whether the search has outlived the outermost call that it began in.
    pub fn has_returned(&self) -> bool {
        matches!(self, Goal::Statement { outermost: Some(Outermost::Returned), .. })
    }

    /// What to show of the step that met it. One step can end a lookup and lead to a statement.
    pub fn focus(&self, outcome: StepOutcome, world: &World, watcher: &StepWatcher) -> StepOutcome {
        let looks_ahead = match self {
            Goal::Landmark(Countdown { offset: Some(offset), .. }) => offset.is_statement,
            Goal::Moment { looks_ahead, .. } => *looks_ahead,
            Goal::Entry(_) | Goal::Error(_) | Goal::Change(_) => false,
            _ => return outcome,
        };
        let statement = watcher.statement(world).filter(|_| looks_ahead);
        statement.unwrap_or_else(|| watcher.looking_back(outcome))
    }

    /// Whether the search is for something that is known to have happened. It then feeds in no new
    /// input, and does not give up.
    pub fn is_in_recording(&self) -> bool {
        matches!(
            self,
            Goal::Moment { .. }
                | Goal::Entry(_)
                | Goal::Error(_)
                | Goal::Change(_)
                | Goal::Landmark(..)
        )
    }

    /// Readies it for a search from a new moment.
    pub fn start_at(&mut self, world: &World) {
        if let Goal::Change(watch) = self {
            watch.has_changed(&world.lua().heap);
        }
    }

    /// Whether the step that has come to `outcome` ends the search.
    pub fn is_met(&mut self, world: &World, watcher: &StepWatcher, outcome: &StepOutcome) -> bool {
        let is_hop = matches!(outcome, StepOutcome::Hop);
        let notable = || watcher.lookups.moved().filter(|lookup| is_hop && lookup.is_notable());
        let statement = match outcome {
            StepOutcome::Statement(at) => Some(at),
            _ => None,
        };
        match (self, outcome) {
            (Goal::Moment { moment, .. }, _) => world.moment() >= *moment,
            (Goal::Entry(index), _) => world.console().log.total() > *index,
            (Goal::Error(index), _) => world.console().errors.total() > *index,
            (Goal::Change(watch), _) => watch.has_changed(&world.lua().heap),
            (Goal::Landmark(countdown), _) => countdown.has_arrived(world, watcher, outcome),
            (Goal::Top, _) => statement.is_some_and(|at| at.chunk.owner == Owner::Project),
            _ if statement.is_some_and(|at| watcher.is_breakpoint(at)) => true,
            (Goal::Breakpoint, _) => false,
            (_, StepOutcome::Error) => true,
            (Goal::AnyStop, _) => statement.is_some() || notable().is_some(),
            (Goal::Lookup, _) => notable().is_some_and(ObservedLookup::has_just_begun),
            (Goal::Statement { depth, origin, outermost }, _) => {
                if let Some(Outermost::RunningAt { depth }) = *outermost
                    && world.lua().depth() < depth
                {
                    *outermost = Some(Outermost::Returned);
                }
                let has_returned = matches!(outermost, Some(Outermost::Returned));
                let has_no_caller =
                    || world.lua().locations().filter(|at| watcher.is_shown(at)).nth(1).is_none();
                let is_other_work = || has_no_caller() && outermost_work(world, watcher) != *origin;
                statement.is_some()
                    && (has_returned || world.lua().depth() <= *depth || is_other_work())
            }
        }
    }

    pub fn failure(&self, is_backwards: bool) -> Notice {
        match (self, is_backwards) {
            (Goal::Landmark(..), _) => Notice::PositionGone,
            (Goal::Change(_), _) => Notice::NoWrite,
            (Goal::AnyStop, true) => Notice::NothingBefore,
            (_, true) => Notice::NotFoundBefore,
            (Goal::Lookup, false) => Notice::NoLookupAhead,
            (Goal::Breakpoint, false) => Notice::NoBreakpointAhead,
            _ if self.has_returned() => Notice::ReturnedToNoCode,
            (_, false) => Notice::NoCodeAhead,
        }
    }
}

/// The frame, and the outermost function on show: a main file, or a callback from the engine.
fn outermost_work(world: &World, watcher: &StepWatcher) -> (u32, Option<Value>) {
    let shown =
        world.lua().calls().filter(|call| call.location().is_some_and(|at| watcher.is_shown(&at)));
    (world.frame(), shown.last().and_then(|call| call.function()))
}

/// Notices when one field of one table changes, however it was written.
#[derive(Clone)]
pub(super) struct FieldWatch {
    table: TableRef,
    serial: u32,
    key: Key,
    last: Value,
}

/// A string's handle is good only while something holds it, so a name is kept as its bytes.
#[derive(Clone)]
enum Key {
    Name(Text),
    Other(Value),
}

impl FieldWatch {
    pub fn new(lua: &Machine, serial: u32, slot: usize) -> Option<FieldWatch> {
        let table =
            lua.heap.tables().find(|&table| lua.heap.serial(table.into()) == Some(serial))?;
        let (key, last) = lua.heap[table].slot(slot)?;
        let key = key.as_string().map_or(Key::Other(key), |name| Key::Name(lua.heap[name].clone()));
        Some(FieldWatch { table, serial, key, last })
    }

    fn has_changed(&mut self, heap: &Heap) -> bool {
        let value = match (heap.table_if_same(self.table, self.serial), &self.key) {
            (None, _) => Value::NIL,
            (Some(_), Key::Name(name)) => heap.field(self.table, name),
            (Some(table), Key::Other(key)) => table.get(*key),
        };
        std::mem::replace(&mut self.last, value).to_bits() != value.to_bits()
    }
}
