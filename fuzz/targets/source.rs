//! Any bytes as Lua source: we refuse them with real Lua's words, or run them without a panic.
//! Real Lua only ever compiles them.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lua::Flavor;
use moonlens_fuzz::{ours, real};

const FUEL: u64 = 50_000;

/// Where these limits strike depends on how a compiler uses its registers and its stack.
const OWN_LIMITS: [&str; 3] = ["too complex", "syntax levels", "variables in assignment"];

fuzz_target!(|source: &[u8]| {
    let load = format!("local chunk, problem = loadstring({}, '=input')", real::quote(source));
    let compile = format!("{load} print(problem)");
    let verdict = ours::run("fuzz.lua", compile.as_bytes());
    // By an accident of `strchr`, Lua takes a zero byte for part of a numeral or a row of dots.
    let swallows_zero = |pair: &[u8]| matches!(pair, [b'0'..=b'9' | b'.' | b'e' | b'E', 0]);
    if !source.starts_with(b"\x1b") && !source.windows(2).any(swallows_zero) {
        let expected = real::run("fuzz.lua", compile.as_bytes());
        if !OWN_LIMITS.iter().any(|limit| expected.contains(limit) || verdict.contains(limit)) {
            assert_eq!(verdict, expected);
        }
    }

    let flavor = [Flavor::Standard, Flavor::LuaJit][source.len() % 2];
    let mut lua = ours::start(flavor, "fuzz.lua", format!("{load} chunk()").as_bytes());
    if source.len() % 16 < 2 {
        lua.collect_at_every_chance();
    }
    lua.run(FUEL);
});
