//! Which rules are tried on which occasion.

use std::rc::Rc;

use super::hint::Hint;
use super::site::Site;
use super::source::{find, scripts};
use super::{calls, for_syntax_error, fragments, metamethods, methods, misses, nodes, sharing};
use crate::bindings::{Entry, Occasion, Runtime};
use crate::lua::{Machine, State, Text};

/// The most hints that one run gives.
const MAX_HINTS: usize = 100;

/// At how many places errors are looked into.
const MOST_FAILURES: usize = 500;

/// How much of an error's message is read.
const LONGEST_MESSAGE: usize = 1_000;

/// The places whose errors have been looked into. A timer's error comes again in every frame.
#[derive(Clone, Default)]
struct Examined(Rc<Vec<(u32, u32, Text)>>);

impl State for Examined {}

/// Gives hints about the project's files that are compiled from now on.
pub fn install(lua: &mut Machine) {
    let defines_equality = scripts(lua).any(|it| find(&it.bytes, "__eq").is_some());
    lua.watch_probes(on_probe, defines_equality);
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

fn on_probe(lua: &mut Machine) -> bool {
    let Some((deed, site)) = Site::innermost(lua).and_then(|site| Some((site.level.deed()?, site)))
    else {
        return true;
    };
    let rules = [calls::examine, metamethods::examine, nodes::stale_clone];
    let hint = rules.iter().find_map(|rule| rule(&site, &deed));
    let sighting = sharing::sight(&site, &deed);
    let keeps_vigil = sighting.as_ref().is_some_and(|it| sharing::keeps_vigil(lua, it));
    let hint = hint.or_else(|| sharing::remember(lua, sighting?));
    let counts = hint.is_some() || !keeps_vigil;
    give(lua, hint);
    counts
}

fn on_failure(lua: &mut Machine, message: &[u8]) -> Option<Hint> {
    let at = Site::innermost(lua)?.location;
    let examined = &mut lua.state::<Examined>().0;
    let place = (at.span.start, at.span.end, at.chunk.name.clone());
    if examined.len() >= MOST_FAILURES || examined.contains(&place) {
        return None;
    }
    Rc::make_mut(examined).push(place);

    let message = String::from_utf8_lossy(&message[..message.len().min(LONGEST_MESSAGE)]);
    let site = Site::innermost(lua)?;
    let deed = site.level.deed()?;
    let miss = site.miss(&deed, &message);
    nodes::freed(&site, &deed, &message, miss.as_ref())
        .or_else(|| calls::explain_failure(&site, &deed, &message))
        .or_else(|| calls::explain_by_caller(&site))
        .or_else(|| metamethods::explain_failure(&site, &deed, &message))
        .or_else(|| methods::explain_failure(&site, &message, miss.as_ref()))
        .or_else(|| misses::explain(&site, miss.as_ref()?))
        .or_else(|| misses::explain_by_name(&site, &message))
        .or_else(|| fragments::explain_failure(&site, &deed, &message, miss.as_ref()))
}
