//! Any pattern, subject and replacement give what they give in real Lua.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lua::{Flavor, Status};
use moonlens_fuzz::{ours, real};

const FUEL: u64 = 200_000;

const USES: &str = r#"
local function show(...)
    for i = 1, select('#', ...) do print((tostring((select(i, ...))):gsub('%z', '\\0'))) end
end
show(pcall(string.find, subject, pattern))
show(pcall(string.match, subject, pattern, 2))
show(pcall(string.gsub, subject, pattern, replacement))
show(pcall(function() for a, b in subject:gmatch(pattern) do show(a, b) end end))
"#;

fuzz_target!(|input: &[u8]| {
    let mut parts = input.splitn(3, |&byte| byte == b'\n');
    let texts = [(); 3].map(|()| real::quote(parts.next().unwrap_or_default())).join(", ");
    let program = format!("local pattern, subject, replacement = {texts} {USES}");
    let mut lua = ours::start(Flavor::Standard, "fuzz.lua", program.as_bytes());
    // Nothing would stop real Lua in a match that takes years.
    let end = lua.run(FUEL);
    if end != Status::Paused {
        assert_eq!(ours::transcript(&lua, end), real::run("fuzz.lua", program.as_bytes()));
    }
});
