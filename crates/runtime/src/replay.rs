//! A world that is fed recorded inputs.

use std::collections::BTreeMap;
use std::rc::Rc;

use engine::Input;

use super::world::{Progress, World};

/// How much of a replay is done between two turns of the worker's other work.
pub const FUEL_PER_SLICE: u64 = 500_000;

/// What each frame was given, for those that were given anything.
pub type Inputs = BTreeMap<u32, Vec<Input>>;

/// Goes through a run frame after frame. A clone goes its own way, so a copy can be sent ahead to
/// watch for something while the original stays where it is.
#[derive(Clone)]
pub struct Replay {
    pub(super) world: World,
    pub(super) inputs: Rc<Inputs>,
}

impl Replay {
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The fuel that the run has used so far.
    pub fn fuel(&self) -> u64 {
        self.world.moment().fuel
    }

    /// Whether it has yet to use this much fuel, and can go on.
    pub fn is_before(&self, fuel: u64) -> bool {
        self.fuel() < fuel && self.world.progress() != Progress::Ended
    }

    /// For setting up an observer. What the program can see must stay as it is.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Goes on for about this much fuel, or to the end of a frame.
    pub fn run(&mut self, fuel: u64) -> Progress {
        self.begin_frame();
        self.world.run(fuel)
    }

    /// The same, and gives the fuel that it took.
    pub fn spend(&mut self, fuel: u64) -> u64 {
        let before = self.fuel();
        self.run(fuel);
        self.fuel() - before
    }

    /// Goes on by one instruction or hop.
    pub fn step(&mut self) -> Progress {
        self.begin_frame();
        self.world.step()
    }

    #[inline]
    fn begin_frame(&mut self) {
        if self.world.progress() == Progress::BetweenFrames {
            let inputs = self.inputs.get(&(self.world.frame() + 1));
            self.world.begin_frame(inputs.map_or(&[], Vec::as_slice));
        }
    }
}
