//! Watching the machine's steps for those that a person would stop at.

use lua::{Location, Machine, Owner};
use runtime::{Moment, Progress, World};

use super::breakpoints::Breakpoints;
use super::call_entries::CallEntries;
use super::commands::Notice;
use crate::libraries::is_marked;
use crate::lookup::{Call, LookupObserver, ObservedLookup};

/// A moment that the user can be at.
#[derive(Clone)]
pub struct Stop {
    pub moment: Moment,
    pub location: Option<Location>,
    pub lookup: Option<ObservedLookup>,
    /// The call that has just led here.
    pub call: Option<Call>,
    pub notice: Option<Notice>,
    /// Whether it is about the statement to come. A stop for the step just made can share its moment.
    pub(super) is_statement: bool,
    /// What is needed to go on watching from here.
    pub(super) lookups: LookupObserver,
}

impl Stop {
    pub fn is_before(&self, other: &Stop) -> bool {
        (self.moment, self.is_statement) < (other.moment, other.is_statement)
    }

    pub(super) fn with_notice(self, notice: Option<Notice>) -> Stop {
        Stop { notice, ..self }
    }
}

/// What a step has come to.
pub(super) enum StepOutcome {
    Nothing,
    Error,
    /// A hop of a lookup, notable or not.
    Hop,
    Statement(Location),
}

#[derive(Clone, Default)]
pub(super) struct StepWatcher {
    pub lookups: LookupObserver,
    pub enters_framework: bool,
    pub breakpoints: Breakpoints,
    /// Kept up only while there are breakpoints.
    entries: CallEntries,
    errors: usize,
    call: Option<Call>,
}

impl StepWatcher {
    pub fn is_shown(&self, at: &Location) -> bool {
        is_shown(at, self.enters_framework)
    }

    /// Whether a breakpoint stops at the statement that is about to begin.
    pub fn is_breakpoint(&self, at: &Location) -> bool {
        self.breakpoints.stops_at(at, self.entries.is_at_first_statement())
    }

    fn stops_at(&self, at: &Location) -> bool {
        self.is_shown(at) || self.is_breakpoint(at)
    }

    /// A function's closing `end` counts as a statement only where it has a breakpoint.
    fn upcoming(&self, lua: &Machine) -> Option<Location> {
        lua.upcoming_statement().or_else(|| self.breakpoints.upcoming_end(lua))
    }

    /// The statement that the world is about to begin, even if the last step showed something else.
    pub fn statement(&self, world: &World) -> Option<StepOutcome> {
        self.upcoming(world.lua()).filter(|at| self.stops_at(at)).map(StepOutcome::Statement)
    }

    /// Begins to watch at a new moment, with the lookups that are in progress there.
    pub fn start_at(&mut self, world: &World, lookups: LookupObserver) {
        (self.call, self.entries) = (None, CallEntries::starting_at(world.lua()));
        (self.lookups, self.errors) = (lookups, world.console().errors.total());
    }

    /// Takes in the step that the world has just made.
    pub fn look(&mut self, world: &World) -> StepOutcome {
        let (lua, enters_framework) = (world.lua(), self.enters_framework);
        self.lookups.follow(lua, |at| is_shown(at, enters_framework));
        let statement = self.upcoming(lua);
        self.call = self.lookups.call.take_if(|_| statement.is_some());
        if !self.breakpoints.is_empty() {
            self.entries.look(lua, statement.is_some());
        }

        let errors = world.console().errors.total();
        if std::mem::replace(&mut self.errors, errors) < errors {
            return StepOutcome::Error;
        }
        match statement.filter(|at| self.stops_at(at)) {
            // A lookup that ends its statement is seen first, unless there is nothing to it.
            Some(at) if !self.lookups.moved().is_some_and(ObservedLookup::is_notable) => {
                StepOutcome::Statement(at)
            }
            _ if self.lookups.moved().is_some() => StepOutcome::Hop,
            _ => StepOutcome::Nothing,
        }
    }

    /// The step just made, where `outcome` may be of the statement to come.
    pub fn looking_back(&self, outcome: StepOutcome) -> StepOutcome {
        match outcome {
            StepOutcome::Statement(_) if self.lookups.moved().is_some() => StepOutcome::Hop,
            StepOutcome::Statement(_) => StepOutcome::Nothing,
            outcome => outcome,
        }
    }

    /// The present as a stop.
    pub fn stop(&self, world: &World, outcome: StepOutcome) -> Stop {
        let (lua, moved) = (world.lua(), self.lookups.moved());
        let is_at_call = |call: &&Call| {
            lua.calls().next().and_then(|top| top.function()) == Some(call.function.into())
        };
        let is_statement = matches!(outcome, StepOutcome::Statement(_));
        let (location, lookup, call) = match outcome {
            StepOutcome::Error => {
                let error = world.console().errors.entries().next_back();
                let blamed = error.and_then(|error| error.location.clone());
                // An error inside a library is shown at the user's call of it.
                let is_hidden = blamed.as_ref().is_some_and(|at| !self.is_shown(at));
                let caller = || lua.locations().find(|at| self.is_shown(at));
                (is_hidden.then(caller).flatten().or(blamed), moved, None)
            }
            StepOutcome::Hop => (moved.map(|lookup| lookup.location.clone()), moved, None),
            StepOutcome::Statement(at) => {
                (Some(at), self.lookups.waiting(), self.call.as_ref().filter(is_at_call))
            }
            StepOutcome::Nothing if world.progress() != Progress::Working => (None, None, None),
            StepOutcome::Nothing => {
                (lua.locations().find(|at| self.is_shown(at)), self.lookups.waiting(), None)
            }
        };
        Stop {
            moment: world.moment(),
            location,
            lookup: lookup.map(|lookup| self.lookups.in_context(lookup)),
            call: call.cloned(),
            notice: None,
            is_statement,
            lookups: self.lookups.clone(),
        }
    }
}

fn is_shown(at: &Location, enters_framework: bool) -> bool {
    match at.chunk.owner {
        Owner::Project => enters_framework || !is_marked(&at.chunk.source),
        Owner::Bundled | Owner::Library => enters_framework,
        Owner::Program => false,
    }
}
