//! Takes a run of edited code through the recorded inputs, to a `Bookmark`.
//!
//! Whole frames go by at full speed. Only a frame that the user was paused within is watched step
//! by step. A new error on the way ends the journey there.
//!
//! A program that is merely left playing must not grow slower to edit. So one that has had no
//! input starts over, and the time since any other's last input is replayed only while that is quick.

use engine::Files;
use project::Project;
use runtime::{FUEL_PER_SLICE, Moment, Playback, Progress, World};
use serde::Serialize;
use tsify::Tsify;

use super::bookmark::Bookmark;
use super::commands::Notice;
use super::stepper::{STEPS_PER_SLICE, Stepper};
use super::stops::{StepOutcome, StepWatcher, Stop};
use super::visits::VisitSearch;
use crate::lookup::LookupObserver;

/// What a frame counts for, besides its own fuel.
const FUEL_PER_FRAME: u64 = 4_000;
/// How much of the time since the last input is replayed: five seconds, so that what the input
/// began can finish, and then as much as this fuel pays for, which is a minute of a quiet scene.
const MIN_IDLE_FRAMES: u32 = 300;
const MAX_IDLE_FUEL: u64 = 20_000_000;

/// Where the edited code has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Arrival {
    /// At its start, to play from there. There was nothing to replay.
    Restarted,
    /// Past the last input, to play on. Some of the idle time since that has been left out.
    Earlier,
    /// At the moment, to play on or to stay.
    Playing,
    Paused,
    /// Paused elsewhere: at an error, at its end, or where it was stopped.
    Short,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct ReplayProgress {
    pub frame: u32,
    pub frames: u32,
}

enum Phase {
    Frames,
    Steps(Box<VisitSearch>),
    /// The stepper has been told where to stop.
    Settling(Arrival),
    Arrived(Arrival),
}

pub struct CatchUp {
    playback: Playback,
    stepper: Stepper,
    watcher: StepWatcher,
    bookmark: Bookmark,
    phase: Phase,
    /// The last frame before the bookmark to have had an input, and what those since have cost.
    last_input: u32,
    idle_fuel: u64,
}

impl CatchUp {
    pub fn new(old: &Playback, bookmark: Bookmark, project: &Project, files: Files) -> CatchUp {
        let final_input = old.input_frames().next_back();
        let length = match bookmark.plays_on {
            true => final_input.unwrap_or(0),
            false => old.timeline().last_frame,
        };
        let starts_over = bookmark.plays_on && final_input.is_none();
        let mut watcher = StepWatcher::default();
        // The edit may be the very one that marks the paused file as a library.
        let is_in_library = bookmark.visit.as_ref().is_some_and(|it| it.is_in_library(project));
        watcher.enters_framework = bookmark.enters_framework || is_in_library;
        CatchUp {
            playback: old.with_code(project, files, length),
            stepper: Stepper::default(),
            watcher,
            phase: if starts_over { Phase::Arrived(Arrival::Restarted) } else { Phase::Frames },
            last_input: old.input_frames().rfind(|&frame| frame <= bookmark.frame).unwrap_or(0),
            idle_fuel: 0,
            bookmark,
        }
    }

    /// Goes a slice further. Gives nothing once it has arrived.
    pub fn work(&mut self) -> Option<ReplayProgress> {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Frames) {
            Phase::Frames => self.pass_frames(),
            Phase::Steps(search) => self.watch_steps(search),
            Phase::Settling(arrival) if self.stepper.work(&mut self.playback) => {
                Phase::Arrived(arrival)
            }
            unchanged => unchanged,
        };
        let (frame, frames) = (self.playback.world().frame(), self.bookmark.frame);
        (!matches!(self.phase, Phase::Arrived(_))).then_some(ReplayProgress { frame, frames })
    }

    pub fn world(&self) -> &World {
        self.playback.world()
    }

    /// The new run, wherever it is, and the bookmark if that has not been reached.
    pub fn finish(mut self) -> (Playback, Stepper, Arrival, Option<Bookmark>) {
        let Phase::Arrived(arrival) = self.phase else {
            self.stepper.pause(self.playback.world());
            return (self.playback, self.stepper, Arrival::Short, Some(self.bookmark));
        };
        (self.playback, self.stepper, arrival, (arrival == Arrival::Short).then_some(self.bookmark))
    }

    fn pass_frames(&mut self) -> Phase {
        let mut spent = 0;
        while spent < FUEL_PER_SLICE {
            if let Some(phase) = self.phase_after_frames() {
                return phase;
            }
            let world = self.playback.world();
            let (start, errors) = (world.moment(), world.console().errors.total());
            self.playback.retrace(FUEL_PER_SLICE - spent);
            let world = self.playback.world();
            if let Some(index) = self.first_new_error(world, errors) {
                return self.stop_at_error(index, start);
            }
            let cost = world.moment().fuel - start.fuel + FUEL_PER_FRAME;
            spent += cost;
            self.idle_fuel += if world.frame() > self.last_input { cost } else { 0 };
        }
        Phase::Frames
    }

    /// What comes next, if the frames that need no watching are over.
    fn phase_after_frames(&mut self) -> Option<Phase> {
        let (world, Bookmark { frame, visit, plays_on, .. }) =
            (self.playback.world(), &self.bookmark);
        let is_working = world.progress() == Progress::Working;
        let has_ended = world.progress() == Progress::Ended;
        if let Some(visit) = visit
            && world.frame() + u32::from(!is_working) == *frame
            && !has_ended
        {
            let search = VisitSearch::new(visit.clone(), world);
            self.watcher.start_at(world, LookupObserver::default());
            return Some(Phase::Steps(Box::new(search)));
        }
        let has_idled_enough =
            self.idle_fuel > MAX_IDLE_FUEL && world.frame() >= self.last_input + MIN_IDLE_FRAMES;
        match (world.frame() >= *frame, *plays_on) {
            _ if is_working => None,
            (true, true) => Some(Phase::Arrived(Arrival::Playing)),
            (true, false) => Some(self.stop_at(None, None)),
            (false, _) if has_ended => Some(self.stop_at(None, Some(Notice::EditEnded))),
            (false, true) if has_idled_enough => Some(Phase::Arrived(Arrival::Earlier)),
            (false, _) => None,
        }
    }

    fn watch_steps(&mut self, mut search: Box<VisitSearch>) -> Phase {
        for _ in 0..STEPS_PER_SLICE {
            let errors = self.playback.world().console().errors.total();
            let progress = self.playback.retrace_step();
            let world = self.playback.world();
            let has_raised = matches!(self.watcher.look(world), StepOutcome::Error);
            if has_raised && self.first_new_error(world, errors).is_some() {
                let error = self.watcher.stop(world, StepOutcome::Error);
                return self.stop_at(Some(error), Some(Notice::EditRaised));
            }
            if search.look(&self.watcher, world, has_raised) || progress != Progress::Working {
                let notice = (!search.has_found_it()).then_some(Notice::StepEditedAway);
                return self.stop_at(search.take_stop(), notice);
            }
        }
        Phase::Steps(search)
    }

    /// The index of the first error, from `first` on, that the old code did not raise too.
    fn first_new_error(&self, world: &World, first: usize) -> Option<usize> {
        let errors = &world.console().errors;
        let latest = errors.entries().rev().zip((first..errors.total()).rev());
        latest.filter(|(error, _)| self.bookmark.is_new(error)).map(|(_, index)| index).min()
    }

    /// Without a stop, it stays where it is. A notice tells of falling short.
    fn stop_at(&mut self, stop: Option<Stop>, notice: Option<Notice>) -> Phase {
        let stop =
            stop.unwrap_or_else(|| self.watcher.stop(self.playback.world(), StepOutcome::Nothing));
        self.stepper = Stepper::bound_for(stop, notice, self.watcher.clone());
        Phase::Settling(if notice.is_some() { Arrival::Short } else { Arrival::Paused })
    }

    fn stop_at_error(&mut self, index: usize, start: Moment) -> Phase {
        self.stepper = Stepper::bound_for_error(index, start, self.watcher.clone());
        Phase::Settling(Arrival::Short)
    }
}
