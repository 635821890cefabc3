//! A lookup that the run has really made, for the pane to show before the user has taken a step.

use lua::Link;
use project::Language;
use runtime::{Moment, Playback, Progress};
use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

use super::cards::LookupView;
use super::observer::{LookupKind, LookupObserver, ObservedLookup};
use crate::libraries::is_users_own;
use crate::model::Names;
use crate::places::Place;

/// The search holds play up, so it goes through only the first so many steps of the run.
const MAX_STEPS: usize = 100_000;
/// One step can be a library function that does a great deal of work.
const MAX_FUEL: u64 = 2_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Sample {
    pub lookup: LookupView,
    pub place: Option<Place>,
    /// Its first hop.
    pub moment: Moment,
}

impl Sample {
    /// The first of the project's lookups that have the most to teach.
    pub fn find(playback: &Playback, language: Language) -> Option<Sample> {
        let (mut replay, end) = (playback.fork(|_| false), playback.timeline().end);
        let end = end.min(Moment { fuel: replay.world().moment().fuel + MAX_FUEL, hops: 0 });
        let (mut lookups, mut beginnings) = (LookupObserver::default(), FxHashMap::default());
        let (mut best, mut best_merits) = (None, None);
        for _ in 0..MAX_STEPS {
            let is_over = replay.world().progress() == Progress::Ended;
            if is_over || replay.world().moment() >= end || best_merits == Some([true; 3]) {
                break;
            }
            replay.step();
            let world = replay.world();
            lookups.follow(world.lua(), |at| is_users_own(&at.chunk));
            let Some(lookup) = lookups.moved().filter(|lookup| lookup.is_notable()) else {
                continue;
            };
            if lookup.has_just_begun() {
                beginnings.insert(lookup.id, world.moment());
            }
            let is_whole = lookup.result.is_some() && lookup.nesting.is_none();
            if is_whole && Some(merits(lookup)) > best_merits {
                best_merits = Some(merits(lookup));
                best = beginnings.get(&lookup.id).map(|&moment| Sample {
                    lookup: LookupView::new(Names(world.lua()), lookup, language),
                    place: Place::from_start_of(&lookup.location),
                    moment,
                });
            }
        }
        best
    }
}

/// The weightiest first: it goes through a metatable of Lua's, finds something, and goes far.
fn merits(lookup: &ObservedLookup) -> [bool; 3] {
    [
        lookup.hops.iter().any(|hop| matches!(hop.link, Some(Link::Index(_)))),
        lookup.kind == LookupKind::Read && lookup.result.is_some_and(|value| !value.is_nil()),
        lookup.hops.len() >= 3,
    ]
}
