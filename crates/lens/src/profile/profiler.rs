//! Replays frames a step at a time, and keeps a `CallTree` in line with the machine's calls.

use std::ops::RangeInclusive;

use lua::{CallDepth, Effect, Machine, Phase, Value};
use runtime::{FUEL_PER_FRAME, FUEL_PER_SLICE, Playback, Progress, Replay, World};

use super::call_tree::{CallTree, Profile};
use super::functions::{COLLECTOR, Functions, UNNAMED_NATIVE};

/// What a stop counts for in a slice, besides its own fuel.
const FUEL_PER_STOP: u64 = 20;

pub struct Profiler {
    replay: Replay,
    frames: RangeInclusive<u32>,
    /// The fuel at which the run ends, which may be in the middle of a frame.
    end: u64,
    calls: Calls,
}

/// The tree, and what is known of the machine's calls in progress.
struct Calls {
    tree: CallTree,
    functions: Functions,
    /// The function of each of the tree's open calls, outermost first.
    open: Vec<Value>,
    /// Room for the functions that are about to be added to `open`.
    entering: Vec<Value>,
    depth: CallDepth,
}

impl Profiler {
    /// Measures these frames of a run that is being played, as far as it has got.
    pub fn of(playback: &Playback, frames: RangeInclusive<u32>) -> Profiler {
        let replay = playback.fork(|it| it.frame() < *frames.start());
        Profiler::new(replay, frames, playback.timeline().end.fuel)
    }

    /// `replay` has yet to begin the first of the `frames`, and is not taken past the fuel `end`.
    pub fn new(replay: Replay, frames: RangeInclusive<u32>, end: u64) -> Profiler {
        let lua = replay.world().lua();
        let calls = Calls {
            tree: CallTree::new(),
            functions: Functions::new(lua),
            open: vec![Value::NIL],
            entering: Vec::new(),
            depth: lua.call_depth(),
        };
        Profiler { replay, frames, end, calls }
    }

    pub fn is_done(&self) -> bool {
        !self.replay.is_before(self.end) || upcoming_frame(self.replay.world()) > *self.frames.end()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let (world, measured) = (self.replay.world(), self.calls.tree.fuel());
        let frames_done = upcoming_frame(world).saturating_sub(*self.frames.start());
        let frames = self.frames.end().saturating_sub(*self.frames.start()) as f32 + 1.0;
        let most = measured + self.end.saturating_sub(world.moment().fuel);
        match *self.frames.end() {
            _ if self.is_done() => 1.0,
            last if world.frame() == last => measured as f32 / most as f32,
            _ => frames_done as f32 / frames,
        }
    }

    /// Goes a slice further.
    pub fn work(&mut self) {
        let mut spent = 0;
        while spent < FUEL_PER_SLICE && !self.is_done() {
            let before = self.replay.fuel();
            if upcoming_frame(self.replay.world()) < *self.frames.start() {
                self.replay.run(FUEL_PER_SLICE.min(self.end - before));
                spent += FUEL_PER_FRAME;
            } else {
                self.step();
            }
            spent += self.replay.fuel() - before + FUEL_PER_STOP;
        }
    }

    /// What has been measured so far, without the flames that are narrower than this share of it.
    pub fn profile(&self, narrowest: f64) -> Profile {
        let Calls { tree, functions, .. } = &self.calls;
        tree.profile(&functions.names, (tree.fuel() as f64 * narrowest) as u64)
    }

    fn step(&mut self) {
        let lua = self.replay.world().lua();
        let (phase, before) = (lua.phase(), lua.fuel_used());
        self.calls.anticipate(lua, phase);
        // `run` is the faster, but would go on past a hop, which uses no fuel.
        match phase {
            Phase::Instruction => self.replay.run(1),
            _ => self.replay.step(),
        };
        let lua = self.replay.world().lua();
        self.calls.tree.spend(lua.fuel_used() - before);
        self.calls.follow(lua);
    }
}

/// The frame that the next step belongs to.
fn upcoming_frame(world: &World) -> u32 {
    world.frame() + u32::from(world.progress() != Progress::Working)
}

impl Calls {
    /// Opens a call for the collector or a native function. Either may be over within one step.
    fn anticipate(&mut self, lua: &Machine, phase: Phase) {
        let (value, function) = match phase {
            Phase::Collection => (Value::NIL, COLLECTOR),
            Phase::Instruction => {
                let Some(native) = upcoming_native(lua) else { return };
                (native, self.functions.identify(lua, native))
            }
            _ => return,
        };
        self.open.push(value);
        self.tree.enter(function);
        self.tree.count_call();
    }

    /// Takes in what a step has done to the machine's calls. The outermost is the engine's.
    fn follow(&mut self, lua: &Machine) {
        let depth = lua.call_depth();
        let has_moved = std::mem::replace(&mut self.depth, depth) != depth;
        let mut kept = 1;
        for (call, index) in lua.calls().zip((1..lua.depth()).rev()) {
            let function = call.function().unwrap_or_default();
            if self.open.get(index) == Some(&function) {
                kept = index + 1;
                break;
            }
            self.entering.push(function);
        }
        if kept < self.open.len() {
            self.open.truncate(kept);
            self.tree.unwind(kept);
        }
        while let Some(function) = self.entering.pop() {
            self.enter(lua, function);
        }
        if has_moved && is_at_entry(lua) {
            self.tree.count_call();
        }
    }

    /// A native function's nameless helper, such as a searcher of `require`, counts as part of it.
    fn enter(&mut self, lua: &Machine, function: Value) {
        let has_native_caller = self.open.last().is_some_and(|it| it.as_native().is_some());
        self.open.push(function);
        match self.functions.identify(lua, function) {
            UNNAMED_NATIVE if has_native_caller => self.tree.enter(self.tree.running()),
            id => {
                self.tree.enter(id);
                if self.entering.is_empty() && function.as_native().is_some() {
                    self.tree.count_call();
                }
            }
        }
    }
}

/// The native function that the next instruction calls. A loop's iterator is part of the loop.
fn upcoming_native(lua: &Machine) -> Option<Value> {
    let Effect::Call { function, results, .. } = lua.paused_calls().next()?.effect()? else {
        return None;
    };
    let is_written = function.slot == Some(results.first);
    (is_written && function.value.as_native().is_some()).then_some(function.value)
}

fn is_at_entry(lua: &Machine) -> bool {
    let at = lua.paused_calls().next().and_then(|call| call.code_point());
    lua.phase() != Phase::Hop && at.is_some_and(|at| at.is_entry())
}
