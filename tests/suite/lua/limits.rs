//! No program gets round the machine's limits. Lua 5.1's own are in `tests/lua`.

use std::path::Path;

use lua::{Flavor, Halt, Status};

use super::{ours, real};
use crate::support::directives;

const MEMORY_ERROR: &str = "not enough memory: the Lua heap is limited to 256 MB";

/// The named programs in a file of `tests/runaway`.
fn cases(file: &str) -> impl Iterator<Item = (&str, String)> {
    let cases = file.split("-- case: ").skip(1);
    cases.map(|case| (case.lines().next().unwrap(), format!("-- {case}")))
}

fn run(source: &str, fuel: u64) -> (Status, u64) {
    let mut lua = ours::start(Flavor::Standard, "case.lua", source.as_bytes());
    (lua.run(fuel), lua.fuel_used())
}

/// A misspelt `case` would join two programs, and the second would never run.
#[test]
fn the_runaway_files_have_no_stray_directive() {
    for file in ["tests/runaway/time.lua", "tests/runaway/memory.lua"] {
        directives::read(Path::new(file), &["case:"]);
    }
}

/// `tests/command/depth.spec.ts` holds the wasm to the same messages.
#[test]
fn real_lua_gives_the_errors_that_the_deep_programs_expect() {
    let found =
        directives::read(Path::new("tests/runaway/depth.lua"), &["case:", "error:", "ours:"]);
    let cases: Vec<_> = cases(include_str!("../../runaway/depth.lua")).collect();
    assert_eq!(found.len(), 2 * cases.len(), "each case has one message");
    for ((name, source), pair) in cases.iter().zip(found.chunks(2)) {
        assert_eq!((pair[0].kind, &*pair[0].text), ("case", *name));
        if pair[1].kind == "error" {
            let printed = real::run("main.lua", source.as_bytes());
            assert!(printed.contains(&pair[1].text), "{name}: {printed}");
        }
    }
}

#[test]
fn every_endless_program_hands_back_control() {
    const FUEL: u64 = 300_000;
    /// A library function goes over its input once before it can stop.
    const MAX_OVERSHOOT: u64 = 20_000_000;
    for (name, source) in cases(include_str!("../../runaway/time.lua")) {
        let (status, used) = run(&source, FUEL);
        assert_eq!(status, Status::Paused, "{name}");
        assert!(used < FUEL + MAX_OVERSHOOT, "{name} used {used}");
    }
}

/// These get there in a few large strides. The others take too long without optimisation.
#[test]
fn large_allocations_are_refused_for_good() {
    let quick = [
        "doubling in pcall",
        "rep",
        "large strings",
        "names of chunks",
        "nested gsub",
        "format",
        "concat",
        "print",
        "date",
        "a search path",
        "a growing file",
        "a sparse file",
    ];
    let memory: Vec<_> = cases(include_str!("../../runaway/memory.lua")).collect();
    for name in quick {
        let (_, source) = memory.iter().find(|case| case.0 == name).unwrap();
        let refusal = Status::Halted(Halt::Limit(MEMORY_ERROR.into()));
        assert_eq!(run(source, u64::MAX).0, refusal, "{name}");
    }
}

#[test]
fn a_vast_table_costs_more_and_the_same_when_stepped() {
    let fill_and_read = |keys: u32| {
        format!("local t = {{}} for i = 1, 140000 do t[i % {keys} + 0.5] = t[0.5] or i end")
    };
    let (_, vast) = run(&fill_and_read(140_000), u64::MAX);
    let mut stepped = ours::start(Flavor::Standard, "case.lua", fill_and_read(140_000).as_bytes());
    while stepped.step() == Status::Paused {}
    assert_eq!(stepped.fuel_used(), vast);
    assert!(vast > run(&fill_and_read(131_000), u64::MAX).1 + 100_000);
}

#[test]
fn dense_source_is_refused_by_its_tokens() {
    let source = r#"print(loadstring("x = {" .. ("1,"):rep(1.5e6) .. "}", "=dense"))"#;
    let refusal = "nil\tdense:1: chunk is larger than the limit of 3000000 tokens\n";
    assert_eq!(ours::run("case.lua", source.as_bytes()), refusal);
}

#[test]
fn garbage_does_not_count_towards_the_heap() {
    let source = r#"for i = 1, 3 do local text = ("x"):rep(1e8 + i) end print("fits")"#;
    let mut lua = ours::start(Flavor::Standard, "case.lua", source.as_bytes());
    let end = lua.run(u64::MAX);
    assert_eq!(ours::transcript(&lua, end), "fits\n");
}

/// Less would be work that is not counted, and more would be work that is not linear.
#[test]
fn ten_times_the_input_takes_about_ten_times_the_fuel() {
    let operations = [
        "local _ = text .. 'x'",
        "local _ = text < other",
        "text:rep(2)",
        "text:upper()",
        "text:reverse()",
        "text:sub(2)",
        "text:find('x')",
        "text:find('%d')",
        "text:match('^(.-)$')",
        "text:gsub('%a+', '<%0>')",
        "text:gsub('%a+', type)",
        "for _ in text:gmatch('%a+') do end",
        "('%q'):format(text)",
        "text:format()",
        "('x'):match(text)",
        "tonumber(text)",
        "os.date(text)",
        "pcall(error, text)",
        "print(text)",
        "io.write(text)",
        "io.tmpfile():write(text)",
        "loadstring(code)",
        "table.concat(list)",
        "table.sort(list)",
        "table.insert(list, 1, 0)",
        "table.remove(list, 1)",
        "table.maxn(list)",
        "table.foreach(list, function() end)",
        "for _ in pairs(list) do end",
    ];
    let luajit_operations = [
        "text:rep(2, ',')",
        "('%q'):format((('\\1'):rep(#text)))",
        "package.searchpath(text, '?', ' ', '/')",
        "table.move(list, 1, #list, 2)",
        "require('table.new')(#list, #list)",
        "require('table.clear')(list)",
        "list[2] = nil table.remove(list, 1)",
    ];
    let flavored = operations.map(|operation| (Flavor::Standard, operation)).into_iter();
    for (flavor, operation) in flavored.chain(luajit_operations.map(|it| (Flavor::LuaJit, it))) {
        let fuel = |size: u32, operation: &str| {
            let source = format!(
                "collectgarbage('stop')
                local text, code, list = ('word '):rep({size}), ('x = y '):rep({size}), {{}}
                local other = text .. 'x'
                for i = 1, {size} do list[i] = i * 7919 % 10007 end
                {operation}"
            );
            let mut lua = ours::start(flavor, "case.lua", source.as_bytes());
            assert_eq!(lua.run(u64::MAX), Status::Finished, "{operation}");
            lua.fuel_used() as f64
        };
        let cost = |size| fuel(size, operation) - fuel(size, &format!("--{operation}"));
        let ratio = cost(30_000) / cost(3_000);
        assert!((7.0..15.0).contains(&ratio), "{operation}: {ratio}");
    }
}
