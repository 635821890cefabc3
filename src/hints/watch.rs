//! Which rules are tried on which occasion.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::hint::Hint;
use super::site::Site;
use super::{calls, for_syntax_error, fragments, metamethods, misses, nodes, sharing};
use crate::bindings::{Entry, Occasion, Runtime};
use crate::lua::{Deed, Machine, State, Text};

/// The most hints that one run gives.
const MAX_HINTS: usize = 100;

/// At how many places errors are looked into.
const MOST_FAILURES: usize = 500;

/// How much of an error's message is read.
const LONGEST_MESSAGE: usize = 1_000;

/// The places whose errors have been looked into. A timer's error comes again in every frame.
#[derive(Clone, Default)]
struct Examined(Rc<BTreeSet<(u32, u32, Text)>>);

impl State for Examined {}

/// Gives hints about the project's files that are compiled from now on.
pub fn install(lua: &mut Machine) {
    lua.watch_probes(on_probe);
    lua.host_mut::<Runtime>().watching.watcher = Some(|lua, occasion| {
        let hint = match occasion {
            Occasion::Failure(message) => on_failure(lua, message),
            Occasion::Syntax(error) => for_syntax_error(error),
            Occasion::EnteredUnheard(node) => nodes::events_off(lua, node),
        };
        give(lua, hint);
    });
}

/// Adds a hint to the console, unless its place has had the same one.
pub fn give(lua: &mut Machine, hint: Option<Hint>) {
    let Some(entry) = hint.map(Hint::into_entry) else {
        return;
    };
    let identity = |entry: &Entry| {
        let at = entry.location.as_ref()?;
        Some((entry.advice.as_ref()?.code, at.span, at.chunk.name.clone()))
    };
    let hints = &lua.host::<Runtime>().console.hints;
    if hints.total() < MAX_HINTS && hints.entries().all(|given| identity(given) != identity(&entry))
    {
        lua.host_mut::<Runtime>().console.add(entry);
    }
}

fn on_probe(lua: &mut Machine) {
    let Some(site) = Site::innermost(lua) else {
        return;
    };
    let Some(deed) = site.level.deed() else {
        return;
    };
    let hint = match &deed {
        Deed::Call { function, args } => calls::examine(&site, *function, args)
            .or_else(|| metamethods::ignored_by_function(&site, *function, args))
            .or_else(|| nodes::stale_clone(&site, args)),
        Deed::Length(value) => metamethods::ignored_length(&site, *value),
        _ => None,
    };
    let sighting = sharing::sight(&site, &deed);
    let hint = hint.or_else(|| sharing::remember(lua, sighting?));
    give(lua, hint);
}

fn on_failure(lua: &mut Machine, message: &[u8]) -> Option<Hint> {
    let at = Site::innermost(lua)?.location;
    let examined = &mut lua.state::<Examined>().0;
    let place = (at.span.start, at.span.end, at.chunk.name.clone());
    if examined.len() >= MOST_FAILURES || examined.contains(&place) {
        return None;
    }
    Rc::make_mut(examined).insert(place);

    let message = String::from_utf8_lossy(&message[..message.len().min(LONGEST_MESSAGE)]);
    let site = Site::innermost(lua)?;
    let miss = site.miss(&message);
    nodes::freed(&site, &message, miss.as_ref())
        .or_else(|| calls::explain_failure(&site, &message))
        .or_else(|| metamethods::explain_failure(&site, &message))
        .or_else(|| misses::explain(&site, miss.as_ref()?))
        .or_else(|| fragments::explain_failure(&site, &message, miss.as_ref()))
}
