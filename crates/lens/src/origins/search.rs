//! The search for an origin, as a value that `work` takes a slice further.

use runtime::{Console, FUEL_PER_SLICE, Log, Moment, Playback, Progress, Replay, World};
use serde::Serialize;
use tsify::Tsify;

use super::builtins::Builtins;
use super::recorder::record;
use super::rethrown::Rethrown;
use super::rewind::Rewinder;
use super::sentences::OriginStep;
use super::subject::{OriginSubject, trail_of_error, trail_of_value};
use super::trail::{Ending, Trail};

/// The first stretch that is recorded, in fuel. Each next is twice as long, up to the longest.
const FIRST_STRETCH: u64 = 4_000;
const LONGEST_STRETCH: u64 = 64_000;
/// How far back the first raising of a rethrown error is sought.
const MAX_FUEL_SINCE_CAUGHT: u64 = 256_000;
/// How many times as much a unit of fuel costs when it is recorded.
const RECORDING_COST: u64 = 20;
/// How far back every step is recorded in search of one write. Beyond that, the run is sampled at
/// full speed for the last change of the slot, and recording goes on from a margin after that.
const MAX_RECORDED_GAP: u64 = 1_000_000;
const MARGIN: u64 = 200_000;
/// The most fuel between two looks at a replay that runs at full speed.
const SAMPLE_INTERVAL: u64 = 10_000;

/// An origin, as far as it has been found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Origin {
    /// From the use back to the source. There are none if the value could not be picked out.
    pub steps: Vec<OriginStep>,
    pub is_done: bool,
    /// The share of the run before the use that has been searched, from 0 to 1.
    pub progress: f32,
}

/// An error, by its index in one of the console's logs, and a frame that it is not after.
#[derive(Clone, Copy)]
pub(super) struct ErrorIndex {
    pub log: fn(&Console) -> &Log,
    pub index: usize,
    pub last_frame: u32,
}

impl ErrorIndex {
    fn is_ahead_of(self, world: &World) -> bool {
        (self.log)(world.console()).total() <= self.index
    }
}

enum Stage {
    /// Runs up to an error.
    Approach(ErrorIndex, Replay),
    /// Goes back to just before it, and steps to it.
    Pinpoint(ErrorIndex, u64),
    /// Looks through a stretch of this length, up to `end`, for where an error was first raised.
    Unwrap(Rethrown, u64),
    /// Goes back to the moment that a subject is about.
    Return(Moment, OriginSubject),
    /// Records a stretch of this length, up to `end`.
    Record(u64),
    /// Runs up to `end`, and notes when the slot that is sought last changed.
    Sample {
        replay: Replay,
        changed_at: u64,
    },
    Done,
}

pub struct OriginSearch {
    pub(super) rewinder: Rewinder,
    builtins: Builtins,
    stage: Stage,
    pub(super) trail: Option<Trail>,
    /// The trail has been followed back to `end`, from the fuel `began`, and last moved at `moved`.
    end: Moment,
    began: u64,
    moved: u64,
}

impl OriginSearch {
    pub fn new(playback: &Playback, subject: OriginSubject) -> OriginSearch {
        let (world, mut search) = (playback.world(), OriginSearch::idle(playback.fork(|_| false)));
        if let OriginSubject::Entry(index) = subject {
            let error =
                ErrorIndex { log: |console| &console.log, index, last_frame: world.frame() };
            search.rewinder.keep(playback.fork(|it| error.is_ahead_of(it)));
            search.begin_with(error);
        } else if let OriginSubject::Past { moment, subject } = subject {
            search.rewinder.keep(playback.fork(|it| it.moment() < moment));
            search.stage = Stage::Return(moment, *subject);
        } else {
            search.rewinder.keep(playback.fork(|it| it.moment() < world.moment()));
            search.stage = search.set_out(trail_of_value(world, subject), world.moment());
        }
        search
    }

    /// Follows a trail back from a moment of the run.
    pub(super) fn along(playback: &Playback, trail: Trail, from: Moment) -> OriginSearch {
        let mut search = OriginSearch::idle(playback.fork(|_| false));
        search.rewinder.keep(playback.fork(|it| it.moment().fuel + FIRST_STRETCH < from.fuel));
        search.stage = search.set_out(Some(trail), from);
        search
    }

    /// One that has nothing to do yet, in the run that begins at `start`.
    pub(super) fn idle(start: Replay) -> OriginSearch {
        OriginSearch {
            builtins: Builtins::of(start.world().lua()),
            rewinder: Rewinder::new(start),
            stage: Stage::Done,
            trail: None,
            end: Moment::default(),
            began: 0,
            moved: 0,
        }
    }

    pub(super) fn begin_with(&mut self, error: ErrorIndex) {
        self.trail = None;
        self.stage = Stage::Approach(error, self.rewinder.latest(|world| error.is_ahead_of(world)));
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    pub fn origin(&self) -> Origin {
        let sentences = self.trail.iter().flat_map(Trail::sentences);
        Origin {
            steps: sentences.map(OriginStep::from).collect(),
            is_done: self.is_done(),
            progress: (self.began - self.end.fuel) as f32 / self.began.max(1) as f32,
        }
    }

    /// Goes a slice further.
    pub fn work(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Approach(error, replay) => self.approach(error, replay),
            Stage::Pinpoint(error, before) => self.pinpoint(error, before),
            Stage::Unwrap(error, length) => self.unwrap(error, length),
            Stage::Return(moment, subject) => self.return_to(moment, subject),
            Stage::Record(length) => self.record(length),
            Stage::Sample { replay, changed_at } => self.sample(replay, changed_at),
            Stage::Done => Stage::Done,
        };
    }

    pub(super) fn give_up(&mut self) {
        self.stage = Stage::Done;
        self.trail.iter_mut().for_each(|trail| trail.end(Ending::Limit));
    }

    fn set_out(&mut self, trail: Option<Trail>, end: Moment) -> Stage {
        (self.trail, self.end, self.began, self.moved) = (trail, end, end.fuel, end.fuel);
        Stage::Record(FIRST_STRETCH)
    }

    fn approach(&mut self, error: ErrorIndex, mut replay: Replay) -> Stage {
        let deadline = self.rewinder.cost + FUEL_PER_SLICE;
        while self.rewinder.cost < deadline {
            let before = replay.fuel();
            let progress = self.rewinder.run(&mut replay, SAMPLE_INTERVAL);
            if !error.is_ahead_of(replay.world()) {
                return Stage::Pinpoint(error, before);
            }
            if progress == Progress::Ended || replay.world().frame() > error.last_frame {
                return Stage::Done;
            }
        }
        Stage::Approach(error, replay)
    }

    fn pinpoint(&mut self, error: ErrorIndex, before: u64) -> Stage {
        let Some(mut replay) = self.rewinder.seek(before) else {
            return Stage::Pinpoint(error, before);
        };
        let mut end = replay.world().moment();
        while error.is_ahead_of(replay.world()) && replay.world().progress() != Progress::Ended {
            end = replay.world().moment();
            replay.step();
        }
        let log = (error.log)(replay.world().console());
        let entry = error.index.checked_sub(log.dropped()).and_then(|at| log.entries().nth(at));
        let stage =
            self.set_out(entry.and_then(|entry| trail_of_error(replay.world(), entry)), end);
        entry.and_then(Rethrown::of).map_or(stage, |error| Stage::Unwrap(error, FIRST_STRETCH))
    }

    /// If the first error is not found, a failed `assert` still has the trail of its argument.
    fn unwrap(&mut self, error: Rethrown, length: u64) -> Stage {
        let Some(mut replay) = self.rewinder.seek(self.end.fuel.saturating_sub(length)) else {
            return Stage::Unwrap(error, length);
        };
        self.rewinder.cost += length * RECORDING_COST;
        match error.find(&mut replay, self.end) {
            Some((trail, end)) => self.set_out(Some(trail), end),
            None if length < MAX_FUEL_SINCE_CAUGHT => Stage::Unwrap(error, length * 4),
            None => Stage::Record(FIRST_STRETCH),
        }
    }

    fn return_to(&mut self, moment: Moment, subject: OriginSubject) -> Stage {
        let Some(mut replay) = self.rewinder.seek(moment.fuel) else {
            return Stage::Return(moment, subject);
        };
        while replay.world().moment() < moment && replay.world().progress() != Progress::Ended {
            replay.step();
        }
        self.set_out(trail_of_value(replay.world(), subject), moment)
    }

    fn record(&mut self, length: u64) -> Stage {
        let Some(trail) = self.trail.as_mut().filter(|trail| trail.sought().is_some()) else {
            return Stage::Done;
        };
        if self.end <= self.rewinder.start().moment() {
            trail.end_unwritten();
            return Stage::Done;
        }
        let Some(mut replay) = self.rewinder.seek(self.end.fuel.saturating_sub(length)) else {
            return Stage::Record(length);
        };
        let start = replay.world().moment();
        if start >= self.end {
            // One step took more fuel than the whole stretch.
            return Stage::Record(length * 2);
        }
        let transfers = record(&mut replay, self.end, &self.builtins);
        self.rewinder.cost += length.min(LONGEST_STRETCH) * RECORDING_COST;
        if trail.follow(transfers, replay.world().lua()) {
            self.moved = start.fuel;
        }
        self.end = start;
        if trail.sought().is_some() && self.moved - start.fuel >= MAX_RECORDED_GAP {
            let replay = self.rewinder.copy_of_start();
            return Stage::Sample { changed_at: replay.fuel(), replay };
        }
        Stage::Record((length * 2).min(LONGEST_STRETCH))
    }

    fn sample(&mut self, mut replay: Replay, mut changed_at: u64) -> Stage {
        let Some(slot) = self.trail.as_ref().and_then(Trail::sought) else { return Stage::Done };
        let deadline = self.rewinder.cost + FUEL_PER_SLICE;
        let mut last = slot.sample(replay.world().lua());
        while replay.is_before(self.end.fuel) {
            if self.rewinder.cost >= deadline {
                return Stage::Sample { replay, changed_at };
            }
            let left = self.end.fuel - replay.fuel();
            self.rewinder.run(&mut replay, left.min(SAMPLE_INTERVAL));
            let sample = slot.sample(replay.world().lua());
            if std::mem::replace(&mut last, sample) != sample || sample.is_none() {
                changed_at = replay.fuel();
            }
        }
        self.end = self.end.min(Moment { fuel: changed_at + MARGIN, hops: 0 });
        self.moved = self.end.fuel;
        Stage::Record(LONGEST_STRETCH)
    }
}
