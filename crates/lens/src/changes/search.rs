//! The search for last changes, as a value that `work` takes a slice further.
//!
//! It replays the stretches between the run's checkpoints, the newest first, and reads every watch
//! at short intervals. The last interval in which one changed is then gone over step by step.

use std::ops::Range;

use runtime::{FUEL_PER_SLICE, Moment, Playback, Replay};

use super::watch::Reading;
use super::{Author, Watch};

/// The most readings in one stretch. A short stretch is so read after every instruction.
const READINGS_PER_STRETCH: u64 = 100_000;
/// What a stop and a reading count for in a slice, besides the fuel that is replayed.
const FUEL_PER_STOP: u64 = 50;
const FUEL_PER_READING: u64 = 10;

/// The step that last changed something.
#[derive(Clone)]
pub struct Change {
    pub author: Author,
    /// Where the step ends. For an action, that is the step which started it.
    pub moment: Moment,
    pub frame: u32,
    /// The fuel at which the step that made the change began.
    pub began: u64,
    /// Whether the step made the node, so that nothing has changed it since.
    pub is_making: bool,
}

/// The search for one watch's change.
struct Hunt {
    watch: Watch,
    /// No change has been seen from this fuel on. Nothing once the hunt is over.
    clear_from: Option<u64>,
    /// The fuel between two readings that differ, until it has been stepped through.
    interval: Option<Range<u64>>,
    found: Option<Change>,
}

/// A copy of the run that is on its way.
enum Pass {
    /// Reads the watches of these hunts all along a stretch.
    Scan { stretch: Range<u64>, readings: Vec<(usize, Reading)> },
    /// Goes to this hunt's interval.
    Pinpoint(usize),
}

pub struct ChangeSearch {
    hunts: Vec<Hunt>,
    pass: Option<(Pass, Replay)>,
    /// The fuel at which the question was asked.
    present: u64,
}

impl ChangeSearch {
    /// Begins to look back from the run's present moment.
    pub fn new(playback: &Playback, watches: impl IntoIterator<Item = Watch>) -> ChangeSearch {
        ChangeSearch::before(playback.world().moment().fuel, watches)
    }

    /// The same, from the moment at which this much fuel had been used.
    pub fn before(present: u64, watches: impl IntoIterator<Item = Watch>) -> ChangeSearch {
        let hunt = |watch| Hunt { watch, clear_from: Some(present), interval: None, found: None };
        ChangeSearch { hunts: watches.into_iter().map(hunt).collect(), pass: None, present }
    }

    pub fn is_done(&self) -> bool {
        self.next_end().is_none()
    }

    /// The share of the run that has been searched, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.next_end().unwrap_or(0) as f32 / self.present.max(1) as f32
    }

    /// One for each watch, in order: nothing while it is sought, or if it has never changed.
    pub fn changes(&self) -> impl Iterator<Item = Option<&Change>> {
        self.hunts.iter().map(|hunt| hunt.found.as_ref().filter(|_| hunt.clear_from.is_none()))
    }

    /// Goes a slice further. The run may have been moved to any moment meanwhile.
    pub fn work(&mut self, playback: &Playback) {
        let Some((mut pass, mut replay)) = self.pass.take().or_else(|| self.next_pass(playback))
        else {
            return;
        };
        let is_over = match &mut pass {
            Pass::Scan { stretch, readings } => self.scan(&mut replay, stretch, readings),
            Pass::Pinpoint(index) => self.hunts[*index].pinpoint(&mut replay),
        };
        self.pass = (!is_over).then_some((pass, replay));
    }

    fn next_end(&self) -> Option<u64> {
        self.hunts.iter().filter_map(|hunt| hunt.clear_from).max()
    }

    fn next_pass(&self, playback: &Playback) -> Option<(Pass, Replay)> {
        let hunts = self.hunts.iter().enumerate();
        if let Some((index, start)) =
            hunts.clone().find_map(|(index, hunt)| Some((index, hunt.interval.as_ref()?.start)))
        {
            let mut replay = playback.fork(|it| it.moment().fuel <= start);
            self.hunts[index].watch.prepare(&mut replay);
            return Some((Pass::Pinpoint(index), replay));
        }
        let end = self.next_end()?;
        let mut replay = playback.fork(|it| it.moment().fuel < end);
        let due = hunts.filter(|(_, hunt)| hunt.clear_from == Some(end));
        due.clone().for_each(|(_, hunt)| hunt.watch.prepare(&mut replay));
        let readings = due.map(|(index, hunt)| (index, hunt.watch.read(replay.world()))).collect();
        Some((Pass::Scan { stretch: replay.fuel()..end, readings }, replay))
    }

    /// Says whether it has come to the end of the stretch.
    fn scan(
        &mut self,
        replay: &mut Replay,
        stretch: &Range<u64>,
        readings: &mut [(usize, Reading)],
    ) -> bool {
        let stride = stretch.end.saturating_sub(stretch.start) / READINGS_PER_STRETCH + 1;
        let mut spent = 0;
        while replay.is_before(stretch.end) {
            if spent >= FUEL_PER_SLICE {
                return false;
            }
            let before = replay.fuel();
            spent += replay.spend(stride.min(stretch.end - before)) + FUEL_PER_STOP;
            for (index, last) in readings.iter_mut() {
                let hunt = &mut self.hunts[*index];
                let reading = hunt.watch.read(replay.world());
                if reading.is_changed_from(std::mem::replace(last, reading)) {
                    hunt.interval = Some(before..replay.fuel());
                }
                spent += FUEL_PER_READING;
            }
        }
        for &(index, _) in readings.iter() {
            // Only the start of the run has no checkpoint before it.
            self.hunts[index].clear_from = Some(stretch.start).filter(|_| !stretch.is_empty());
        }
        true
    }
}

impl Hunt {
    /// Says whether it has been through the interval.
    fn pinpoint(&mut self, replay: &mut Replay) -> bool {
        let Some(interval) = self.interval.clone() else { return true };
        let mut spent = 0;
        while replay.is_before(interval.start) {
            if spent >= FUEL_PER_SLICE {
                return false;
            }
            let left = interval.start - replay.fuel();
            spent += replay.spend(left.min(FUEL_PER_SLICE)) + FUEL_PER_STOP;
        }
        let mut last = None;
        while replay.is_before(interval.end) {
            last = self.step(replay).or(last);
        }
        (self.interval, self.clear_from) = (None, None);
        if let Some(change) = last {
            self.conclude(change);
        }
        true
    }

    fn step(&self, replay: &mut Replay) -> Option<Change> {
        let (before, began) = (self.watch.read(replay.world()), replay.fuel());
        let author = Author::of_next_step(replay.world(), &self.watch);
        replay.step();
        let world = replay.world();
        self.watch.read(world).is_changed_from(before).then(|| Change {
            author,
            moment: world.moment(),
            frame: world.frame(),
            began,
            is_making: !before.is_alive,
        })
    }

    /// A change that an action made sends the hunt on, after the start of that action.
    fn conclude(&mut self, change: Change) {
        if let Some(Change { author: Author::Action { started_at, .. }, moment, frame, .. }) =
            &mut self.found
        {
            *started_at = change.author.location().cloned();
            (*moment, *frame) = (change.moment, change.frame);
            return;
        }
        if let (&Author::Action { root, .. }, Some(node)) = (&change.author, self.watch.node) {
            self.watch = Watch::new(move |it| it.actions.running_on(node).any(|it| it == root));
            self.clear_from = Some(change.began);
        }
        self.found = Some(change);
    }
}
