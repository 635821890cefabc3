//! Brings back earlier and earlier moments of a run, on copies of it.
//!
//! On the way to a distant moment it leaves a clone at half the distance, at three quarters, and so
//! on. Each stretch before that moment then has a clone close in front of it.

use runtime::{FUEL_PER_FRAME, FUEL_PER_SLICE, Progress, Replay, World};

/// The least fuel between two clones, and the most memory that they take together.
const MIN_INTERVAL: u64 = 100_000;
const MAX_BYTES: usize = 128 << 20;

pub struct Rewinder {
    /// Oldest first. The first is the start of the run.
    clones: Vec<Replay>,
    /// A copy that is on its way.
    moving: Option<Replay>,
    /// All the work done for it so far, in fuel.
    pub cost: u64,
}

impl Rewinder {
    pub fn new(start: Replay) -> Rewinder {
        Rewinder { clones: vec![start], moving: None, cost: 0 }
    }

    pub fn start(&self) -> &World {
        self.clones[0].world()
    }

    pub fn copy_of_start(&self) -> Replay {
        self.clones[0].clone()
    }

    /// Keeps a copy that is no earlier than any other.
    pub fn keep(&mut self, replay: Replay) {
        self.clones.push(replay);
    }

    /// A copy of the latest clone that `is_early`, or else of the start. Later ones are dropped.
    pub fn latest(&mut self, is_early: impl Fn(&World) -> bool) -> Replay {
        let count = self.clones.partition_point(|clone| is_early(clone.world())).max(1);
        self.clones.truncate(count);
        self.moving = None;
        self.cost += self.clones[count - 1].world().size() as u64 / 16;
        self.clones[count - 1].clone()
    }

    /// Runs a copy for about this much fuel, or to the end of a frame.
    pub fn run(&mut self, replay: &mut Replay, most: u64) -> Progress {
        self.cost += replay.spend(most) + FUEL_PER_FRAME;
        replay.world().progress()
    }

    /// Works for a slice towards the first moment with this much fuel used, and gives a copy there.
    /// Until it does, it must be asked for the same moment.
    pub fn seek(&mut self, target: u64) -> Option<Replay> {
        let mut replay = self
            .moving
            .take()
            .unwrap_or_else(|| self.latest(|world| world.moment().fuel <= target));
        let deadline = self.cost + FUEL_PER_SLICE;
        while replay.is_before(target) {
            if self.cost >= deadline {
                self.moving = Some(replay);
                return None;
            }
            let since = replay.fuel() - self.clones.last().map_or(0, Replay::fuel);
            let left = target - replay.fuel();
            if since >= left.max(MIN_INTERVAL) && self.has_room_for(replay.world()) {
                self.clones.push(replay.clone());
            }
            self.run(&mut replay, left.min(MIN_INTERVAL / 2));
        }
        Some(replay)
    }

    fn has_room_for(&self, world: &World) -> bool {
        self.clones.iter().map(|clone| clone.world().size()).sum::<usize>() + world.size()
            <= MAX_BYTES
    }
}
