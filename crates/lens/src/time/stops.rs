//! Watching the machine's steps for those that a person would stop at.

use lua::{Location, Machine, Owner};
use runtime::{Moment, Progress, World};

use super::breakpoints::Breakpoints;
use super::commands::Notice;
use crate::lookup::{Call, Trail, Trails};

/// A moment that the user can be at.
#[derive(Clone)]
pub struct Stop {
    pub moment: Moment,
    pub location: Option<Location>,
    pub lookup: Option<Trail>,
    /// The call that has just led here.
    pub call: Option<Call>,
    pub notice: Option<Notice>,
    /// Whether it is about the statement to come. A stop for the step just made can share its moment.
    pub(super) is_statement: bool,
    /// What is needed to go on watching from here.
    pub(super) trails: Trails,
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
pub(super) enum Sight {
    Nothing,
    Error,
    /// A hop of a lookup, notable or not.
    Hop,
    Statement(Location),
}

#[derive(Clone, Default)]
pub(super) struct Watcher {
    pub trails: Trails,
    pub enters_framework: bool,
    pub breakpoints: Breakpoints,
    errors: usize,
    call: Option<Call>,
}

impl Watcher {
    pub fn is_shown(&self, at: &Location) -> bool {
        is_shown(at, self.enters_framework)
    }

    fn stops_at(&self, at: &Location) -> bool {
        self.is_shown(at) || self.breakpoints.contains(at)
    }

    /// A function's closing `end` counts as a statement only where it has a breakpoint.
    fn upcoming(&self, lua: &Machine) -> Option<Location> {
        lua.upcoming_statement().or_else(|| self.breakpoints.upcoming_end(lua))
    }

    /// The statement that the world is about to begin, even if the last step showed something else.
    pub fn statement(&self, world: &World) -> Option<Sight> {
        self.upcoming(world.lua()).filter(|at| self.stops_at(at)).map(Sight::Statement)
    }

    /// Begins to watch at a new moment, with the lookups that are in progress there.
    pub fn start_at(&mut self, world: &World, trails: Trails) {
        self.call = None;
        (self.trails, self.errors) = (trails, world.console().errors.total());
    }

    /// Takes in the step that the world has just made.
    pub fn look(&mut self, world: &World) -> Sight {
        let (lua, enters_framework) = (world.lua(), self.enters_framework);
        self.trails.follow(lua, |at| is_shown(at, enters_framework));
        let statement = self.upcoming(lua);
        self.call = self.trails.call.take_if(|_| statement.is_some());

        let errors = world.console().errors.total();
        if std::mem::replace(&mut self.errors, errors) < errors {
            return Sight::Error;
        }
        match statement.filter(|at| self.stops_at(at)) {
            // A lookup that ends its statement is seen first, unless there is nothing to it.
            Some(at) if !self.trails.moved().is_some_and(Trail::is_notable) => Sight::Statement(at),
            _ if self.trails.moved().is_some() => Sight::Hop,
            _ => Sight::Nothing,
        }
    }

    /// The step just made, where `sight` may be of the statement to come.
    pub fn looking_back(&self, sight: Sight) -> Sight {
        match sight {
            Sight::Statement(_) if self.trails.moved().is_some() => Sight::Hop,
            Sight::Statement(_) => Sight::Nothing,
            sight => sight,
        }
    }

    /// The present as a stop.
    pub fn stop(&self, world: &World, sight: Sight) -> Stop {
        let (lua, moved) = (world.lua(), self.trails.moved());
        let is_at_call = |call: &&Call| {
            lua.calls().next().and_then(|top| top.function()) == Some(call.function.into())
        };
        let is_statement = matches!(sight, Sight::Statement(_));
        let (location, lookup, call) = match sight {
            Sight::Error => {
                let error = world.console().errors.entries().next_back();
                (error.and_then(|error| error.location.clone()), moved, None)
            }
            Sight::Hop => (moved.map(|trail| trail.location.clone()), moved, None),
            Sight::Statement(at) => {
                (Some(at), self.trails.waiting(), self.call.as_ref().filter(is_at_call))
            }
            Sight::Nothing if world.progress() != Progress::Working => (None, None, None),
            Sight::Nothing => {
                (lua.locations().find(|at| self.is_shown(at)), self.trails.waiting(), None)
            }
        };
        Stop {
            moment: world.moment(),
            location,
            lookup: lookup.cloned(),
            call: call.cloned(),
            notice: None,
            is_statement,
            trails: self.trails.clone(),
        }
    }
}

fn is_shown(at: &Location, enters_framework: bool) -> bool {
    match at.chunk.owner {
        Owner::Project => true,
        Owner::Bundled | Owner::Library => enters_framework,
        Owner::Program => false,
    }
}
