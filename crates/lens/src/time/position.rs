//! A step of a run, in terms that outlast this version of the machine.
//!
//! A `Moment` counts fuel, which changes whenever the compiler or the framework does. So a link
//! says instead: in this frame, the third time that the run came to this hop of this expression.
//!
//! Released links depend on how landmarks are counted, so that never changes. A step is at most one
//! landmark, and any other stop is told by its `Offset` from the last of them.

use lua::Location;
use runtime::{Playback, Progress, Recording, World};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::stops::{StepOutcome, StepWatcher, Stop};
use crate::libraries::is_users_own;
use crate::lookup::LookupObserver;

/// The most steps of one frame that are counted through. Deeper into a frame than that, the
/// position is the last landmark before.
const MAX_STEPS: usize = 20_000_000;

/// The start of a statement, or a hop of a lookup.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Landmark {
    pub(super) file: String,
    framework: bool,
    /// Offsets of bytes.
    pub(super) span: (u32, u32),
    /// From 1, or 0 for a statement.
    hop: usize,
}

impl Landmark {
    pub(super) fn of(watcher: &StepWatcher, outcome: &StepOutcome) -> Option<Landmark> {
        let landmark = |at: &Location, hop| {
            let (file, framework) = (at.chunk.path()?.to_owned(), !is_users_own(&at.chunk));
            Some(Landmark { file, framework, span: (at.span.start, at.span.end), hop })
        };
        match outcome {
            StepOutcome::Statement(at) => landmark(at, 0),
            StepOutcome::Nothing => None,
            StepOutcome::Hop | StepOutcome::Error => watcher
                .lookups
                .moved()
                .and_then(|lookup| landmark(&lookup.location, lookup.hops.len())),
        }
    }
}

/// The way from a landmark to a stop. A link that has none means the landmark itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Offset {
    /// How many more steps add to the console, as a `print` and an error do.
    pub entries: u32,
    /// Whether the stop is about the statement to come there, or about the step just made.
    pub is_statement: bool,
}

/// What a link carries besides the program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub(super) frame: u32,
    /// A landmark, and which time in the frame the run came to it. Without one, the frame's end.
    pub(super) at: Option<(Landmark, u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) offset: Option<Offset>,
    pub recording: Recording,
}

impl Position {
    pub fn end_of(frame: u32, recording: Recording) -> Position {
        Position { frame, at: None, offset: None, recording }
    }

    /// The stop that `playback` is at. If that is in the middle of a statement, and neither a hop
    /// nor a console entry, then the last landmark before it.
    pub(crate) fn of(stop: &Stop, playback: &Playback) -> Position {
        let (now, recording) = (playback.world(), playback.recording());
        let frame = now.frame();
        if now.progress() != Progress::Working {
            return Position::end_of(frame, recording);
        }
        let mut replay = playback.fork(|world| world.frame() < frame);
        while replay.world().frame() + u32::from(replay.world().progress() != Progress::Working)
            < frame
        {
            replay.run(u64::MAX);
        }
        let mut watcher = StepWatcher::default();
        // As whoever opens the link will count.
        watcher.enters_framework = stop
            .location
            .as_ref()
            .is_some_and(|at| at.chunk.path().is_some() && !is_users_own(&at.chunk));
        watcher.start_at(replay.world(), LookupObserver::default());
        let (mut times, mut last) = (FxHashMap::default(), None);
        let (mut entries, mut last_named) = (0, None);
        let logged = |world: &World| world.console().log.total();
        for _ in 0..MAX_STEPS {
            if replay.world().moment() >= now.moment() {
                break;
            }
            let logged_before = logged(replay.world());
            replay.step();
            let outcome = watcher.look(replay.world());
            if let Some(landmark) = Landmark::of(&watcher, &outcome) {
                let count =
                    *times.entry(landmark.clone()).and_modify(|count| *count += 1).or_insert(1);
                (last, entries) = (Some((landmark, count)), 0);
            } else if logged(replay.world()) > logged_before {
                entries += 1;
            } else {
                continue;
            }
            last_named = Some(replay.world().moment());
        }
        let offset = Offset { entries, is_statement: stop.is_statement };
        let offset = (last_named == Some(stop.moment)).then_some(offset);
        Position { frame, at: last, offset, recording }
    }

    pub(super) fn is_in_framework(&self) -> bool {
        self.at.as_ref().is_some_and(|(landmark, _)| landmark.framework)
    }
}

/// Counts a run's way to a link's position.
#[derive(Clone)]
pub(super) struct Countdown {
    landmark: Landmark,
    times: u32,
    pub offset: Option<Offset>,
    logged: usize,
}

impl Countdown {
    /// Nothing for the end of a frame.
    pub fn to(position: &Position) -> Option<Countdown> {
        let (landmark, times) = position.at.clone()?;
        Some(Countdown { landmark, times: times.max(1), offset: position.offset, logged: 0 })
    }

    /// Takes in a step, and says whether the position is there.
    pub fn has_arrived(
        &mut self,
        world: &World,
        watcher: &StepWatcher,
        outcome: &StepOutcome,
    ) -> bool {
        let logged = world.console().log.total();
        let has_logged = std::mem::replace(&mut self.logged, logged) < logged;
        if self.times > 0 {
            self.times -=
                u32::from(Landmark::of(watcher, outcome).as_ref() == Some(&self.landmark));
        } else if let Some(offset) = &mut self.offset {
            offset.entries = offset.entries.saturating_sub(has_logged.into());
        }
        self.times == 0 && self.offset.is_none_or(|offset| offset.entries == 0)
    }
}
