//! What has gone wrong in a run so far: its hints, and its errors with what explains them.

use std::rc::Rc;

use lua::{Location, Machine, Span, State};
use runtime::Monitor;

use super::hint::Hint;
use super::site::Site;
use crate::libraries::is_marked;

/// The most hints that one run gives.
const MAX_HINTS: usize = 100;

/// At how many places errors are looked into.
const MAX_FAILURES: usize = 500;

/// It is part of the world, and clones share it.
#[derive(Clone, Default)]
pub struct Findings {
    pub hints: Rc<Vec<Hint>>,
    /// The first error at each place. A timer's error comes again in every frame.
    pub(super) failures: Rc<Vec<Failure>>,
}

impl State for Findings {}

#[derive(Clone)]
pub(super) struct Failure {
    /// Nothing for a file that does not compile.
    pub frame: Option<u32>,
    pub message: String,
    /// The project's calls in progress, the outermost first.
    pub calls: Vec<CallPlace>,
    pub hint: Option<Hint>,
}

#[derive(Clone)]
pub(super) struct CallPlace {
    pub at: Location,
    /// The heading of the function that is running there, unless it is a whole file.
    pub function: Option<Span>,
}

impl CallPlace {
    pub fn of(site: &Site) -> Self {
        let function = site.code().filter(|code| !code.is_top_level()).map(|code| code.heading);
        Self { at: site.location.clone(), function }
    }
}

impl Findings {
    pub fn of(lua: &Machine) -> Findings {
        lua.existing_state().cloned().unwrap_or_default()
    }

    /// Whether an error at this place, or outside the project's files, is worth looking into.
    pub(super) fn is_new(&self, place: Option<&Location>) -> bool {
        let identity = |at: &Location| (at.span, at.chunk.name.clone());
        let place = place.map(identity);
        let mut known = self.failures.iter().map(|it| it.calls.last().map(|it| identity(&it.at)));
        self.failures.len() < MAX_FAILURES && known.all(|other| other != place)
    }
}

pub(super) fn current_frame(lua: &Machine) -> u32 {
    Monitor::of(lua).journal.frame()
}

/// Adds a hint to the console, unless its place has had the same one.
pub(super) fn give(lua: &mut Machine, hint: Option<Hint>, frame: Option<u32>) {
    // A library is not the user's to mend, unless it does not even compile.
    let is_wanted = |hint: &Hint| frame.is_none() || !is_marked(&hint.location.chunk.source);
    let Some(hint) = hint.filter(is_wanted) else { return };
    let Findings { hints, .. } = lua.state();
    if hints.len() < MAX_HINTS && !hints.iter().any(|it| it.is_at(hint.code, &hint.location)) {
        let entry = hint.entry();
        Rc::make_mut(hints).push(Hint { frame, ..hint });
        Monitor::of_mut(lua).console.add(entry);
    }
}

/// Remembers an error, and gives its hint.
pub(super) fn record(lua: &mut Machine, failure: Failure) {
    give(lua, failure.hint.clone(), failure.frame);
    Rc::make_mut(&mut lua.state::<Findings>().failures).push(failure);
}
