//! The scripts under `tests/sweeps` make up thousands of cases, and print a line for each. They must
//! print the same on our machine as on real Lua 5.1, and likewise for LuaJIT.
//!
//! For a longer search, set `SWEEP_ROUNDS`.

use std::{env, fs};

use lua::Flavor;

use super::{ours, real};

const ROUNDS: &str = "400";
const SHOWN_FAULTS: usize = 10;

fn sweep(name: &str) {
    let read = |name: &str| fs::read_to_string(format!("tests/sweeps/{name}.lua")).unwrap();
    let rounds = env::var("SWEEP_ROUNDS").unwrap_or(ROUNDS.into());
    let source = format!("ROUNDS = {rounds}\n{}{}", read("prelude"), read(name));
    for flavor in [Flavor::Standard, Flavor::LuaJit] {
        let expected = real::run_as(flavor, "sweep.lua", source.as_bytes());
        let last = expected.lines().last().unwrap();
        assert!(!last.starts_with("error: "), "the sweep itself fails on {flavor:?}: {last}");

        let mut lua = ours::start(flavor, "sweep.lua", source.as_bytes());
        let end = lua.run(u64::MAX);
        let printed = ours::transcript(&lua, end);
        let faults = expected.lines().zip(printed.lines()).filter(|(real, ours)| real != ours);
        let faults: Vec<_> =
            faults.map(|(real, ours)| format!("real {real}\nours {ours}")).collect();
        let shown = faults[..faults.len().min(SHOWN_FAULTS)].join("\n");
        assert!(faults.is_empty(), "{} differences on {flavor:?}:\n{shown}", faults.len());
        assert_eq!(printed.lines().count(), expected.lines().count());
    }
}

#[test]
fn errors() {
    sweep("errors");
}

#[test]
fn formats() {
    sweep("formats");
}

#[test]
fn library() {
    sweep("library");
}

#[test]
fn source() {
    sweep("source");
}

#[test]
fn tables() {
    sweep("tables");
}
