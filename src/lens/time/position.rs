//! A step of a run, in terms that outlast this version of the machine.
//!
//! A `Moment` counts fuel, which changes whenever the compiler or the framework does. So a link
//! says instead: in this frame, the third time that the run came to this hop of this expression.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::stops::{Sight, Watcher};
use crate::lens::lookup::Trails;
use crate::lua::{Location, Owner};
use crate::playback::{Playback, Progress, Recording};

/// The most steps of one frame that are counted through. Deeper into a frame than that, the
/// position is the last landmark before.
const MOST_STEPS: usize = 20_000_000;

/// The start of a statement, or a hop of a lookup.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Landmark {
    file: String,
    framework: bool,
    /// Offsets of bytes.
    span: (u32, u32),
    /// From 1, or 0 for a statement.
    hop: usize,
}

impl Landmark {
    pub(super) fn of(watcher: &Watcher, sight: &Sight) -> Option<Landmark> {
        let landmark = |at: &Location, hop| {
            let (file, framework) = (at.chunk.path()?.to_owned(), at.chunk.owner == Owner::Library);
            Some(Landmark { file, framework, span: (at.span.start, at.span.end), hop })
        };
        match sight {
            Sight::Statement(at) => landmark(at, 0),
            Sight::Nothing => None,
            Sight::Hop | Sight::Error => {
                watcher.trails.moved().and_then(|trail| landmark(&trail.location, trail.hops.len()))
            }
        }
    }
}

/// What a link carries besides the program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub(super) frame: u32,
    /// A landmark, and which time in the frame the run came to it. Without one, the frame's end.
    pub(super) at: Option<(Landmark, u32)>,
    pub recording: Recording,
}

impl Position {
    /// The present, or the last landmark before it.
    pub(in crate::lens) fn of(playback: &Playback, enters_framework: bool) -> Position {
        let (now, recording) = (playback.world(), playback.recording());
        let frame = now.frame();
        if now.progress() != Progress::Working {
            return Position { frame, at: None, recording };
        }
        let mut replay = playback.fork(|world| world.frame() < frame);
        while replay.world().frame() + u32::from(replay.world().progress() != Progress::Working)
            < frame
        {
            replay.run(u64::MAX);
        }
        let mut watcher = Watcher::default();
        watcher.enters_framework = enters_framework;
        watcher.start_at(replay.world(), Trails::default());
        let (mut times, mut last) = (FxHashMap::default(), None);
        for _ in 0..MOST_STEPS {
            if replay.world().moment() >= now.moment() {
                break;
            }
            replay.step();
            let sight = watcher.look(replay.world());
            if let Some(landmark) = Landmark::of(&watcher, &sight) {
                let count =
                    *times.entry(landmark.clone()).and_modify(|count| *count += 1).or_insert(1);
                last = Some((landmark, count));
            }
        }
        Position { frame, at: last, recording }
    }

    pub(super) fn is_in_framework(&self) -> bool {
        self.at.as_ref().is_some_and(|(landmark, _)| landmark.framework)
    }
}
