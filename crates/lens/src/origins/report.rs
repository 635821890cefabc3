//! The origins of all of a run's errors, as `run --json` prints them.

use lua::Owner;
use runtime::{LogEntry, Replay, World};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::culprit::is_about_a_value;
use super::search::{ErrorIndex, OriginSearch};
use super::sentences::Sentence;
use super::trail::Trail;
use crate::prose::plain;

/// The work that all the searches may do, in fuel: this much, and so many replays of the whole run.
const BASE_COST: u64 = 300_000_000;
const MAX_REPLAYS: u64 = 5;
/// How many times an error with the same message and traceback is traced. Later ones share the last
/// origin found.
const MAX_REPEATS_TRACED: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OriginRecord {
    pub file: String,
    pub line: u32,
    pub text: String,
}

/// One for each of the console's errors, in order. Only an error about a value has an origin.
pub struct ErrorOrigins(pub Vec<Option<Vec<OriginRecord>>>);

impl ErrorOrigins {
    /// `start` is the beginning of the run that has led to `world`.
    pub fn of(world: &World, start: Replay) -> ErrorOrigins {
        let (errors, mut search) = (&world.console().errors, OriginSearch::idle(start));
        let limit = BASE_COST + MAX_REPLAYS * world.moment().fuel;
        let mut traced = FxHashMap::<_, (usize, _)>::default();
        let origins = errors.entries().zip(errors.dropped()..).map(|(error, index)| {
            let (times, origin) = traced.entry(likeness(error)).or_default();
            if *times < MAX_REPEATS_TRACED
                && search.rewinder.cost < limit
                && is_about_a_value(error)
            {
                search.begin_with(ErrorIndex {
                    log: |console| &console.errors,
                    index,
                    last_frame: world.frame(),
                });
                while !search.is_done() && search.rewinder.cost < limit {
                    search.work();
                }
                let is_whole = search.is_done();
                if !is_whole {
                    search.give_up();
                }
                if is_whole || *times == 0 {
                    *origin = search.trail.as_ref().map(records);
                }
                *times += 1;
            }
            Option::clone(origin)
        });
        ErrorOrigins(origins.collect())
    }
}

fn likeness(error: &LogEntry) -> (&str, Vec<&[u8]>) {
    (&error.text, error.traceback.iter().map(|line| &line.text[..]).collect())
}

fn records(trail: &Trail) -> Vec<OriginRecord> {
    let record = |Sentence { text, location, .. }| {
        let at = location.filter(|at: &lua::Location| at.chunk.owner == Owner::Project)?;
        Some(OriginRecord {
            file: at.chunk.path()?.to_owned(),
            line: at.line,
            text: plain(&text.en),
        })
    };
    trail.sentences().into_iter().filter_map(record).collect()
}
