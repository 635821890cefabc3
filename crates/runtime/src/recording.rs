//! A run that can be wound back.

use std::rc::Rc;

use engine::{Files, FixedMetrics, Input, TextMeasure};
use project::Project;
use serde::{Deserialize, Serialize};

use super::check::CheckScript;
use super::checkpoints::Checkpoints;
use super::live_input::LiveInput;
use super::measurements::{Measurement, Measurements};
use super::replay::{Inputs, Replay};
use super::rerun::ExternalInputs;
use super::saved::SavedData;
use super::time_zone::TimeZone;
use super::timeline::Timeline;
use super::watcher::Watcher;
use super::world::{Moment, Progress, Setup, World};

/// The most text measurements that a `Recording` carries. Later ones are made afresh.
const MAX_MEASUREMENTS_CARRIED: usize = 200;
/// The most bytes of saved data that it carries. With more, it carries none.
const MAX_SAVED_BYTES_CARRIED: usize = 4_096;
/// How far before its target a long seek leaves a clone, for the steps back to come.
const NEARBY_FUEL: u64 = 100_000;
const NEARBY_FRAMES: u32 = 2;
/// What a frame counts for in a slice of a replay, besides its own fuel.
pub const FUEL_PER_FRAME: u64 = 500;

/// All that came into a run from outside: enough to repeat it on another device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub seed: u32,
    pub start_time: f64,
    #[serde(default, skip_serializing_if = "TimeZone::is_utc")]
    pub zone: TimeZone,
    #[serde(default, skip_serializing_if = "SavedData::is_empty")]
    pub saved: SavedData,
    pub inputs: Inputs,
    measurements: Vec<Measurement>,
    /// The lesson's check whose run this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<CheckScript>,
}

impl Recording {
    /// The recording of a run that has yet to begin.
    pub fn blank(seed: u32, start_time: f64, saved: SavedData) -> Recording {
        Recording { seed, start_time, saved, ..Recording::default() }
    }

    pub fn in_zone(self, zone: TimeZone) -> Recording {
        Recording { zone, ..self }
    }
}

/// Where to seek to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The first moment that is not before this one.
    Moment(Moment),
    EndOfFrame(u32),
}

impl Target {
    fn is_passed_by(self, world: &World) -> bool {
        match self {
            Target::Moment(moment) => world.moment() > moment,
            Target::EndOfFrame(frame) => world.frame() > frame,
        }
    }

    fn is_reached_by(self, world: &World) -> bool {
        match (self, world.progress()) {
            (_, Progress::Ended) => true,
            (Target::Moment(moment), _) => world.moment() >= moment,
            (Target::EndOfFrame(frame), progress) => {
                world.frame() >= frame && progress != Progress::Working
            }
        }
    }
}

pub struct Playback {
    replay: Replay,
    checkpoints: Checkpoints,
    nearby: Option<World>,
    timeline: Timeline,
    live: LiveInput,
    setup: Setup,
    measurements: Rc<Measurements>,
}

impl Playback {
    /// A run that begins as `recording` did, and measures any other text on `device`.
    pub fn new(
        project: &Project,
        files: Files,
        recording: Recording,
        device: Rc<dyn TextMeasure>,
        watcher: &'static dyn Watcher,
    ) -> Playback {
        let Recording { seed, start_time, zone, saved, inputs, measurements, check } = recording;
        // A check must go alike on every device.
        let device = if check.is_some() { Rc::new(FixedMetrics) } else { device };
        let measurements = Rc::new(Measurements::new(device, measurements));
        let setup = Setup {
            seed,
            start_time,
            zone,
            saved,
            text_measure: measurements.clone(),
            limits_frames: false,
            watcher,
            check: check.map(Rc::new),
        };
        let world = World::new(project, files, &setup);
        let mut timeline = Timeline::default();
        inputs.iter().for_each(|(&frame, inputs)| timeline.note_inputs(frame, inputs));
        Playback {
            checkpoints: Checkpoints::new(&world),
            replay: Replay { world, inputs: Rc::new(inputs) },
            nearby: None,
            timeline,
            live: LiveInput::default(),
            setup,
            measurements,
        }
    }

    pub fn world(&self) -> &World {
        self.replay.world()
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// What it takes to reach the present frame again, within the size that a link can carry.
    pub fn recording(&self) -> Recording {
        let saved = &self.setup.saved;
        let inputs = self.replay.inputs.range(..=self.world().frame());
        self.recording_of(
            if saved.size() <= MAX_SAVED_BYTES_CARRIED {
                saved.clone()
            } else {
                SavedData::default()
            },
            inputs.map(|(&frame, inputs)| (frame, inputs.clone())).collect(),
            self.measurements.first(MAX_MEASUREMENTS_CARRIED),
        )
    }

    /// A run of other code, which begins as this one did and is given all the same inputs. Its
    /// timeline is at once `frames` long, though it has yet to get there.
    pub fn with_code(&self, project: &Project, files: Files, frames: u32) -> Playback {
        let Playback { setup, replay, measurements, .. } = self;
        let inputs = Inputs::clone(&replay.inputs);
        let recording = self.recording_of(setup.saved.clone(), inputs, measurements.borrowed());
        let mut next =
            Playback::new(project, files, recording, measurements.device(), setup.watcher);
        next.timeline.last_frame = frames;
        next
    }

    fn recording_of(
        &self,
        saved: SavedData,
        inputs: Inputs,
        measurements: Vec<Measurement>,
    ) -> Recording {
        let Setup { seed, start_time, ref zone, ref check, .. } = self.setup;
        let (zone, check) = (zone.clone(), check.as_deref().cloned());
        Recording { seed, start_time, zone, saved, inputs, measurements, check }
    }

    /// The frames that were given any input, in order.
    pub fn input_frames(&self) -> impl DoubleEndedIterator<Item = u32> {
        self.replay.inputs.keys().copied()
    }

    pub fn external_inputs(&self) -> ExternalInputs {
        ExternalInputs { setup: self.setup.clone(), inputs: self.replay.inputs.clone() }
    }

    /// A copy of the run, at the latest checkpoint that `is_early`, or else at its start.
    pub fn fork(&self, is_early: impl Fn(&World) -> bool) -> Replay {
        Replay {
            world: self.checkpoints.last(is_early).clone(),
            inputs: self.replay.inputs.clone(),
        }
    }

    /// The moment of the latest checkpoint that `is_early`, or else of the start.
    pub fn checkpoint(&self, is_early: impl Fn(&World) -> bool) -> Moment {
        self.checkpoints.last(is_early).moment()
    }

    /// The memory that going back costs.
    pub fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.bytes()
    }

    /// Gives an input to the next frame. Once that is played, whatever had followed is forgotten.
    pub fn input(&mut self, input: Input) {
        self.live.give(input, self.replay.world.frame() + 1, &self.replay.inputs);
    }

    /// Ends a journey here. Inputs that were made in another frame are dropped.
    pub fn settle(&mut self) {
        self.live.expect(self.replay.world.frame() + 1);
    }

    /// Plays for about this much fuel, or to the end of a frame.
    pub fn run(&mut self, fuel: u64) -> Progress {
        self.record_inputs();
        self.retrace(fuel)
    }

    /// Plays one instruction or hop.
    pub fn step(&mut self) -> Progress {
        self.record_inputs();
        self.retrace_step()
    }

    /// Goes over about this much fuel again, or to the end of a frame. New inputs keep waiting.
    pub fn retrace(&mut self, fuel: u64) -> Progress {
        self.advance(|replay| replay.run(fuel))
    }

    /// Goes over one instruction or hop again. New inputs keep waiting.
    pub fn retrace_step(&mut self) -> Progress {
        self.advance(Replay::step)
    }

    /// Works towards `target` for about this much fuel. Says whether it is there.
    pub fn seek(&mut self, target: Target, fuel: u64) -> bool {
        self.restore_for(target);
        let mut spent = 0;
        while !target.is_reached_by(self.world()) {
            if spent >= fuel {
                return false;
            }
            let before = self.world().moment().fuel;
            match target {
                Target::Moment(moment) => self.approach(moment.fuel - before, fuel - spent),
                Target::EndOfFrame(frame) => self.approach_end_of(frame, fuel - spent),
            }
            spent += self.world().moment().fuel - before + FUEL_PER_FRAME;
        }
        true
    }

    /// Takes up the latest clone before `target`, unless the world is nearer already.
    fn restore_for(&mut self, target: Target) {
        let is_early = |world: &World| !target.is_passed_by(world);
        let clones = self.nearby.iter().filter(|nearby| is_early(nearby));
        let best =
            clones.chain([self.checkpoints.last(is_early)]).max_by_key(|world| world.moment());
        let is_better = |best: &&World| {
            !is_early(self.replay.world()) || self.replay.world().moment() < best.moment()
        };
        if let Some(best) = best.filter(is_better) {
            self.replay.world.clone_from(best);
        }
    }

    /// Goes at most `fuel` of the way to a moment that is `distance` ahead.
    fn approach(&mut self, distance: u64, fuel: u64) {
        match distance.checked_sub(NEARBY_FUEL) {
            Some(to_nearby @ 1..) => {
                let before = self.world().moment().fuel;
                self.retrace(to_nearby.min(fuel));
                if self.world().moment().fuel - before >= to_nearby {
                    self.keep_nearby();
                }
            }
            _ if distance == 0 => drop(self.retrace_step()),
            _ => drop(self.retrace(distance.min(fuel))),
        }
    }

    /// Goes at most `fuel` of the way to the end of a frame.
    fn approach_end_of(&mut self, frame: u32, fuel: u64) {
        let world = self.world();
        if world.progress() == Progress::BetweenFrames && world.frame() + NEARBY_FRAMES == frame {
            self.keep_nearby();
        }
        self.retrace(fuel);
    }

    fn keep_nearby(&mut self) {
        self.nearby = Some(self.replay.world.clone_over(self.nearby.take()));
    }

    #[inline]
    fn record_inputs(&mut self) {
        let world = &self.replay.world;
        if world.progress() != Progress::BetweenFrames {
            return;
        }
        let frame = world.frame() + 1;
        let fresh = self.live.take(frame, frame > self.timeline.last_frame, &self.replay.inputs);
        if fresh.is_empty() {
            return;
        }
        let inputs = Rc::make_mut(&mut self.replay.inputs);
        self.checkpoints.forget_after(world.moment());
        self.nearby = None;
        self.timeline.cut(world);
        self.timeline.note_inputs(frame, &fresh);
        inputs.split_off(&frame);
        inputs.insert(frame, fresh);
    }

    #[inline]
    fn advance(&mut self, go: impl FnOnce(&mut Replay) -> Progress) -> Progress {
        let progress = go(&mut self.replay);
        self.checkpoints.offer(&self.replay.world);
        self.timeline.extend(&self.replay.world);
        progress
    }
}
