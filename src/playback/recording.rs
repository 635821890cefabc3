//! A run that can be wound back.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::checkpoints::Checkpoints;
use super::measurements::Measurements;
use super::world::{Moment, Progress, Setup, World};
use crate::engine::{Files, Input};
use crate::project::Project;

/// The most inputs that wait for the next frame, as they do during a pause.
const MOST_WAITING_INPUTS: usize = 1_000;

pub struct Playback {
    world: World,
    checkpoints: Checkpoints,
    /// What each frame was given, for those that were given anything.
    inputs: BTreeMap<u32, Vec<Input>>,
    waiting_inputs: Vec<Input>,
}

impl Playback {
    pub fn new(project: &Project, files: Files, setup: Setup) -> Playback {
        let text_measure = Rc::new(Measurements::new(setup.text_measure));
        let world = World::new(
            project,
            files,
            &Setup {
                text_measure,
                ..setup
            },
        );
        Playback {
            checkpoints: Checkpoints::new(&world),
            world,
            inputs: BTreeMap::new(),
            waiting_inputs: Vec::new(),
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The memory that going back costs.
    pub fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.bytes()
    }

    /// Gives an input to the next frame that is played. Whatever had followed it is forgotten.
    pub fn input(&mut self, input: Input) {
        if self.waiting_inputs.len() < MOST_WAITING_INPUTS {
            self.waiting_inputs.push(input);
        }
    }

    /// Plays for about this much fuel, or to the end of a frame.
    pub fn run(&mut self, fuel: u64) -> Progress {
        self.record_inputs();
        self.replay(|world| world.run(fuel))
    }

    /// Plays one instruction or hop.
    pub fn step(&mut self) -> Progress {
        self.record_inputs();
        self.retrace_step()
    }

    /// Goes over one instruction or hop again. New inputs keep waiting.
    pub fn retrace_step(&mut self) -> Progress {
        self.replay(World::step)
    }

    /// Works towards the first moment that is not before `target`, for about this much fuel. Says
    /// whether it is there.
    pub fn seek(&mut self, target: Moment, fuel: u64) -> bool {
        let (now, checkpoint) = (self.world.moment(), self.checkpoints.before(target));
        if target < now || now < checkpoint.moment() {
            self.world = checkpoint.clone();
        }
        let deadline = self
            .world
            .moment()
            .fuel
            .saturating_add(fuel)
            .min(target.fuel);
        while self.world.moment() < target && self.world.progress() != Progress::Ended {
            match (self.world.moment().fuel, deadline) {
                (used, _) if used == target.fuel => self.retrace_step(),
                (used, deadline) if used < deadline => {
                    self.replay(|world| world.run(deadline - used))
                }
                _ => return false,
            };
        }
        true
    }

    /// Goes back to the start, and forgets all that happened.
    pub fn restart(&mut self) {
        self.seek(Moment::default(), 0);
        self.waiting_inputs.clear();
        self.forget_future();
    }

    fn forget_future(&mut self) {
        self.inputs.split_off(&(self.world.frame() + 1));
        self.checkpoints.forget_after(self.world.moment());
    }

    fn record_inputs(&mut self) {
        if self.world.progress() == Progress::BetweenFrames && !self.waiting_inputs.is_empty() {
            self.forget_future();
            self.inputs.insert(
                self.world.frame() + 1,
                std::mem::take(&mut self.waiting_inputs),
            );
        }
    }

    fn replay(&mut self, go: impl FnOnce(&mut World) -> Progress) -> Progress {
        if self.world.progress() == Progress::BetweenFrames {
            let inputs = self.inputs.get(&(self.world.frame() + 1));
            self.world.begin_frame(inputs.map_or(&[], Vec::as_slice));
        }
        let progress = go(&mut self.world);
        self.checkpoints.offer(&self.world);
        progress
    }
}
