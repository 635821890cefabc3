//! Going back to where a finished file's locals were still in scope.

use lua::{Level, Machine, Text};
use runtime::{Playback, Progress, Replay, World};

use crate::calls::file_run_by;

/// How much fuel passes between two looks for the main file's end.
const FUEL_PER_LOOK: u64 = 5_000;
/// A question is answered at once, so a longer main file is not replayed.
const MAX_FUEL: u64 = 30_000_000;

/// A copy of the run at the last step near the main file's end that had one of `names` as a
/// file's own local.
pub(super) fn last_in_scope(playback: &Playback, names: &[Text]) -> Option<Replay> {
    names.first()?;
    let mut scout = playback.fork(|_| false);
    let start = fuel(scout.world());
    let limit = fuel(playback.world()).min(start + MAX_FUEL);
    let goes_on = |world: &World| world.progress() == Progress::Working && fuel(world) < limit;

    let mut near_end = start;
    while goes_on(scout.world()) {
        if running_files(scout.world().lua()).next().is_some() {
            near_end = fuel(scout.world());
        }
        scout.run(FUEL_PER_LOOK);
    }
    if scout.world().progress() == Progress::Working {
        return None;
    }

    let mut replay = playback.fork(|world| fuel(world) <= near_end);
    replay.run(near_end - fuel(replay.world()));
    let (mut scout, mut steps, mut last) = (replay.clone(), 0, None);
    while goes_on(scout.world()) && fuel(scout.world()) < near_end + 2 * FUEL_PER_LOOK {
        let mut locals = running_files(scout.world().lua()).flat_map(|file| file.locals());
        if locals.any(|(name, _)| names.contains(name)) {
            last = Some(steps);
        }
        drop(locals);
        scout.step();
        steps += 1;
    }
    for _ in 0..last? {
        replay.step();
    }
    Some(replay)
}

fn fuel(world: &World) -> u64 {
    world.moment().fuel
}

/// The calls that are the top level of one of the project's files.
fn running_files(lua: &Machine) -> impl Iterator<Item = Level<'_>> {
    lua.paused_calls().filter(|call| file_run_by(lua, call).is_some())
}
