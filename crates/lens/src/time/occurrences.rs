//! Every time that one expression ran, found by sending a copy of the run through it again.

use runtime::{Moment, Playback, Progress, Replay};
use serde::Serialize;
use tsify::Tsify;

use crate::lookup::{LookupKind, LookupObserver};
use crate::model::{Names, clip_source};
use crate::places::byte_offset;

/// The most times that are listed.
const MAX_OCCURRENCES: usize = 500;
const STEPS_PER_SLICE: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Occurrences {
    /// The source of the expression, once it has been seen to run.
    pub expression: String,
    pub list: Vec<Occurrence>,
    pub is_done: bool,
    /// Whether the list stops at its limit, short of the end of the run.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Occurrence {
    pub frame: u32,
    /// Where the lookup ended.
    pub moment: Moment,
    /// What was indexed, and what was read or written.
    pub object: String,
    pub value: String,
}

pub struct OccurrenceSearch {
    replay: Replay,
    end: Moment,
    file: String,
    /// The byte at which the expression ends.
    offset: u32,
    lookups: LookupObserver,
    pub occurrences: Occurrences,
}

impl OccurrenceSearch {
    /// For the `a.b` or `a:b` that ends at `offset`, as an editor counts, in one of the project's files.
    pub fn new(playback: &Playback, file: &str, offset: u32) -> Option<OccurrenceSearch> {
        let source = playback.world().host().engine.files.get(file)?.bytes;
        Some(OccurrenceSearch {
            replay: playback.fork(|_| false),
            end: playback.timeline().end,
            file: file.to_owned(),
            offset: byte_offset(&source, offset),
            lookups: LookupObserver::default(),
            occurrences: Occurrences::default(),
        })
    }

    /// Goes a slice further.
    pub fn work(&mut self) {
        let OccurrenceSearch { replay, lookups, occurrences, .. } = self;
        for _ in 0..STEPS_PER_SLICE {
            occurrences.is_cut = occurrences.list.len() >= MAX_OCCURRENCES;
            occurrences.is_done = occurrences.is_cut
                || replay.world().moment() >= self.end
                || replay.world().progress() == Progress::Ended;
            if occurrences.is_done {
                return;
            }
            replay.step();
            let (world, names) = (replay.world(), Names(replay.world().lua()));
            lookups.follow(world.lua(), |at| {
                at.span.end == self.offset && at.chunk.path() == Some(&self.file)
            });
            for lookup in
                lookups.closed().iter().filter(|lookup| lookup.kind != LookupKind::Metamethod)
            {
                occurrences.expression = clip_source(&lookup.location);
                occurrences.list.push(Occurrence {
                    frame: world.frame(),
                    moment: world.moment(),
                    object: names.value(lookup.object),
                    value: lookup.result.map(|value| names.value(value)).unwrap_or_default(),
                });
            }
        }
    }
}
