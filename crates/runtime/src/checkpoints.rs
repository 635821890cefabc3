//! Clones of the world along a run: many of the recent past, and fewer with age.

use super::world::{Moment, World};

/// The most memory that checkpoints take together.
pub const MAX_CHECKPOINT_BYTES: usize = 256 << 20;
const MAX_CHECKPOINTS: usize = 128;
/// The least work between two checkpoints, in fuel, and what a frame counts for besides its own.
const MIN_INTERVAL: u64 = 1_000_000;
const FUEL_PER_FRAME: u64 = 4_000;
/// The work that can be replayed without a wait that anyone would notice.
const SHORT_REPLAY: u64 = 4_000_000;
/// How many bytes of a Lua heap are written over an old clone for a unit of work between checkpoints.
const HEAP_BYTES_PER_FUEL: usize = 4;

struct Checkpoint {
    world: World,
    bytes: usize,
}

/// Oldest first. The first is the start of the run, and always stays.
pub struct Checkpoints {
    kept: Vec<Checkpoint>,
    /// The work at which to consider the next.
    due: u64,
}

/// About how long it takes to reach a world from the start of its run.
fn work(world: &World) -> u64 {
    world.moment().fuel + u64::from(world.frame()) * FUEL_PER_FRAME
}

impl Checkpoints {
    pub fn new(start: &World) -> Checkpoints {
        let first = Checkpoint { world: start.clone(), bytes: start.size() };
        Checkpoints { kept: vec![first], due: work(start) + MIN_INTERVAL }
    }

    /// The latest one that `is_early`, or else the first.
    pub fn last(&self, is_early: impl Fn(&World) -> bool) -> &World {
        let later = self.kept.partition_point(|checkpoint| is_early(&checkpoint.world));
        &self.kept[later.saturating_sub(1)].world
    }

    pub fn forget_after(&mut self, moment: Moment) {
        self.kept.truncate(self.kept.partition_point(|it| it.world.moment() <= moment).max(1));
        self.due = self.due.min(work(self.last(|_| true)) + MIN_INTERVAL);
    }

    /// Keeps a clone of `world` if one is due. Larger worlds are cloned less often, so that
    /// cloning stays a small share of the time. Meanwhile the latest is brought up to date now and
    /// then, so that a step back from the present has little to replay.
    #[inline]
    pub fn offer(&mut self, world: &World) {
        if work(world) >= self.due {
            self.keep(world);
        }
    }

    fn keep(&mut self, world: &World) {
        let (bytes, heap) = (world.size(), world.lua().heap.size());
        let renewal = SHORT_REPLAY.max((bytes - heap + heap / HEAP_BYTES_PER_FUEL) as u64);
        self.due = work(world) + renewal.min(bytes as u64).max(MIN_INTERVAL);
        if bytes > MAX_CHECKPOINT_BYTES / 2 {
            return;
        }
        let is_close = matches!(&self.kept[..], [.., before, latest]
            if work(&latest.world) - work(&before.world) < latest.bytes as u64);
        let replaced = self.kept.pop_if(|_| is_close);
        let dropped = self.make_room(bytes, work(world));
        let world = world.clone_over(replaced.or(dropped).map(|old| old.world));
        self.kept.push(Checkpoint { world, bytes });
    }

    /// Drops the checkpoints whose loss leaves the smallest gaps, and gives the last of them. Gaps
    /// at the start of the run may grow half as wide again as the latest.
    fn make_room(&mut self, bytes: usize, now: u64) -> Option<Checkpoint> {
        let mut dropped = None;
        while self.kept.len() >= MAX_CHECKPOINTS || self.bytes() + bytes > MAX_CHECKPOINT_BYTES {
            let time = |index: usize| self.kept.get(index).map_or(now, |it| work(&it.world)) as f64;
            let loss = |index: usize| {
                (time(index + 1) - time(index - 1)) / (3.0 * now as f64 - time(index))
            };
            let Some(least) = (1..self.kept.len()).min_by(|&a, &b| loss(a).total_cmp(&loss(b)))
            else {
                break;
            };
            dropped = Some(self.kept.remove(least));
        }
        dropped
    }

    pub fn bytes(&self) -> usize {
        self.kept.iter().map(|checkpoint| checkpoint.bytes).sum()
    }
}
