//! piccolo in wasm, for the benchmark.

use piccolo::{Closure, Executor, Lua};
use wasm_bindgen::prelude::*;

/// Runs a workload, and gives the number that it printed. Nothing if piccolo cannot run it.
#[wasm_bindgen]
pub fn run(workload: &str) -> Option<String> {
    let source =
        format!("local printed local function print(n) printed = n end {workload} return printed");
    let mut lua = Lua::core();
    let executor = lua.try_enter(|context| {
        let chunk = Closure::load(context, None, source.as_bytes())?;
        Ok(context.stash(Executor::start(context, chunk.into(), ())))
    });
    let printed: f64 = lua.execute(&executor.ok()?).ok()?;
    Some(printed.to_string())
}
