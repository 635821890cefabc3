//! The calls in progress that are the project's own.

use lua::{Chunk, Level, Machine, Owner};

/// How many calls, from the innermost, are searched for a variable.
const MAX_CALLS_SEARCHED: usize = 16;

/// The innermost calls in the project's files, between two steps.
pub fn project_calls(lua: &Machine) -> impl Iterator<Item = Level<'_>> {
    let calls = lua.paused_calls().take(MAX_CALLS_SEARCHED);
    calls.filter(|call| call.location().is_some_and(|at| at.chunk.owner == Owner::Project))
}

/// The file of the project whose top level a call is. Its locals are that file's own.
pub fn file_run_by<'a>(lua: &'a Machine, call: &Level) -> Option<&'a Chunk> {
    let code = lua.proto(call.function()?.as_closure()?);
    (code.is_top_level() && code.chunk.owner == Owner::Project).then_some(&code.chunk)
}
