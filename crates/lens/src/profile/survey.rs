//! Each frame's cost, and the size of the world at its end.

use std::ops::RangeInclusive;

use engine::display::Item;
use runtime::{FUEL_PER_FRAME, FUEL_PER_SLICE, Playback, Progress, Replay, World};
use serde::Serialize;
use tsify::Tsify;

/// What counting a node adds to a slice.
const FUEL_PER_NODE: u64 = 50;

/// One frame, or the most that any of several came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct FrameCosts {
    pub first: u32,
    pub last: u32,
    /// The frame among them that took the most fuel.
    pub costliest: u32,
    pub fuel: u64,
    pub nodes: u32,
    pub drawings: u32,
    /// Lua's heap, garbage included, as `collectgarbage("count")` tells it.
    pub bytes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SurveyView {
    /// The main file, and then the frames in runs of one length.
    pub columns: Vec<FrameCosts>,
    /// The frames that were asked about, as far as they have been reached.
    pub chosen: Option<FrameCosts>,
    /// Whether it has caught up with the run.
    pub is_done: bool,
}

#[derive(Default)]
pub struct FrameSurvey {
    /// By frame. The last may be of a frame that has not ended.
    frames: Vec<FrameCosts>,
    /// How many of them have ended, and the fuel at the end of the last that has.
    whole: usize,
    frame_began: u64,
    /// A copy of the run, and the fuel up to which it knows the inputs.
    replay: Option<(Replay, u64)>,
    reached: u64,
    rewrites: u32,
}

impl FrameSurvey {
    /// Goes a slice further, and says whether that has brought it to where the run was when this
    /// catching up began. The next call then takes in what has been played since.
    pub fn work(&mut self, playback: &Playback) -> bool {
        let timeline = playback.timeline();
        if self.rewrites != timeline.rewrites {
            *self = FrameSurvey { rewrites: timeline.rewrites, ..FrameSurvey::default() };
        }
        if self.reached >= timeline.end.fuel {
            self.replay = None;
            return true;
        }
        let (mut replay, end) = self.replay.take().unwrap_or_else(|| {
            (playback.fork(|it| it.moment().fuel <= self.reached), timeline.end.fuel)
        });
        if self.frames.is_empty() {
            self.frame_began = replay.fuel();
        }
        let mut spent = 0;
        while spent < FUEL_PER_SLICE {
            if !replay.is_before(end) {
                self.reached = end;
                return true;
            }
            spent += replay.spend(FUEL_PER_SLICE.min(end - replay.fuel())) + FUEL_PER_FRAME;
            spent += self.note(replay.world()) * FUEL_PER_NODE;
        }
        self.replay = Some((replay, end));
        false
    }

    /// Takes down the world's frame, unless that is done already. Gives the nodes counted.
    fn note(&mut self, world: &World) -> u64 {
        let (frame, fuel) = (world.frame(), world.moment().fuel);
        if (frame as usize) < self.whole {
            return 0;
        }
        let (nodes, drawings) = world.host().engine.uncharged(|engine| {
            let items = engine.display_list().items;
            let drawings = items.iter().filter(|item| matches!(item, Item::Draw(_))).count();
            (engine.objects.nodes().count() as u32, drawings as u32)
        });
        self.frames.truncate(self.whole);
        self.frames.push(FrameCosts {
            first: frame,
            last: frame,
            costliest: frame,
            fuel: fuel.saturating_sub(self.frame_began),
            nodes,
            drawings,
            bytes: world.lua().heap.size() as u32,
        });
        if world.progress() != Progress::Working {
            (self.whole, self.frame_began) = (self.frames.len(), fuel);
        }
        nodes.into()
    }

    /// What has been found so far, in at most so many columns besides the main file's.
    pub fn view(&self, columns: usize, chosen: RangeInclusive<u32>) -> SurveyView {
        let Some((main, frames)) = self.frames.split_first() else { return SurveyView::default() };
        let runs = frames.chunks(frames.len().div_ceil(columns.max(1)).max(1));
        SurveyView {
            columns: [*main].into_iter().chain(runs.filter_map(|run| peak(run.iter()))).collect(),
            chosen: peak(self.frames.iter().filter(|it| chosen.contains(&it.first))),
            is_done: self.replay.is_none(),
        }
    }
}

fn peak<'a>(frames: impl Iterator<Item = &'a FrameCosts>) -> Option<FrameCosts> {
    frames.copied().reduce(|earlier, later| FrameCosts {
        first: earlier.first,
        last: later.last,
        costliest: if later.fuel > earlier.fuel { later.costliest } else { earlier.costliest },
        fuel: earlier.fuel.max(later.fuel),
        nodes: earlier.nodes.max(later.nodes),
        drawings: earlier.drawings.max(later.drawings),
        bytes: earlier.bytes.max(later.bytes),
    })
}
