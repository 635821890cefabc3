//! No sequence of calls panics or hangs, whether in the engine, the collector or the display list.

use engine::{Input, TouchPhase};
use lua::{Halt, Status};
use runtime::LogKind;

use super::Stage;

const MONKEY: &str = include_str!("monkey.lua");

fn play(seed: u32) {
    let mut stage = Stage::showing(&format!("(function(...) {MONKEY} end)({seed}, 30)"));
    assert_eq!(stage.entries(LogKind::Error), [""; 0]);
    let phases = [TouchPhase::Down, TouchPhase::Move, TouchPhase::Up];
    for phase in phases.into_iter().cycle().take(24) {
        stage.lua.request_collection();
        stage.start("play()");
        let calls = stage.lua.run(5_000_000);
        bindings::start_frame(&mut stage.lua, &[Input::Touch { phase, id: 0, x: 2.0, y: 2.0 }]);
        for status in [calls, stage.lua.run(5_000_000)] {
            // Absurd arguments can reach a limit, or make a frame that only fuel would end.
            let is_orderly = matches!(
                status,
                Status::Finished | Status::Paused | Status::Halted(Halt::Limit(_))
            );
            assert!(is_orderly, "seed {seed}: {status:?}");
        }
        stage.host().engine.display_list();
    }
}

/// Set `MONKEY_SEEDS` for a longer run.
#[test]
fn random_calls_fail_only_as_lua_errors() {
    let seeds = std::env::var("MONKEY_SEEDS").map_or(8, |count| count.parse().unwrap());
    for seed in 1..=seeds {
        println!("seed {seed}");
        play(seed);
    }
}
