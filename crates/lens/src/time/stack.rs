//! The calls in progress, with their variables.

use std::rc::Rc;

use lua::{Level, Location, Machine, Owner, Text, Value};
use serde::Serialize;
use tsify::Tsify;

use crate::libraries::is_users_own;
use crate::model::{Captures, Names, ObjectModel, clip};
use crate::places::Place;
use crate::source::Heading;

/// The most calls shown, from the innermost.
const MAX_LEVELS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct StackLevel {
    /// How many Lua calls in progress are inside it.
    pub depth: usize,
    /// Whether it is the call that the editor marks. A question is about it, unless told otherwise.
    pub is_current: bool,
    /// The name that it was defined with, or else what its caller called it.
    pub name: Option<String>,
    /// The line on which the function begins, or 0 for a whole file.
    pub defined: u32,
    pub place: Option<Place>,
    pub locals: Vec<Variable>,
    pub upvalues: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Variable {
    pub name: String,
    pub value: String,
    /// The serial number of the table that it holds, or of its native object's peer.
    pub table: Option<u32>,
    /// For an upvalue, the other functions that have the same variable.
    pub shared_with: Vec<String>,
}

/// The Lua functions that are running, innermost first.
pub(crate) fn lua_calls(lua: &Machine) -> impl Iterator<Item = Level<'_>> {
    lua.paused_calls().filter(|call| call.location().is_some())
}

/// Which of the `lua_calls` has the marked place in its code, or else the user's innermost.
/// Deeper ones are the framework's, or an `__index` function that has yet to begin.
pub(crate) fn current_call(lua: &Machine, marked: Option<&Location>) -> Option<usize> {
    let code = || lua_calls(lua).filter_map(|call| Some(lua.proto(call.function()?.as_closure()?)));
    let holding_mark = marked.and_then(|at| {
        code().position(|code| {
            let spans_it = (code.heading.start..code.end().end).contains(&at.span.start);
            Rc::ptr_eq(&code.chunk, &at.chunk) && (code.is_top_level() || spans_it)
        })
    });
    holding_mark
        .or_else(|| code().position(|code| is_users_own(&code.chunk)))
        .or_else(|| code().position(|code| code.chunk.owner == Owner::Project))
}

/// The `lua_calls` as the page shows them.
pub(crate) fn stack(lua: &Machine, current: Option<usize>) -> Vec<StackLevel> {
    let (calls, captures) = (lua_calls(lua).take(MAX_LEVELS).enumerate(), Captures::of(lua));
    let mut levels: Vec<_> = calls
        .filter_map(|(index, call)| level(lua, &captures, call, index, Some(index) == current))
        .collect();
    if levels.len() > 1 {
        levels.pop_if(|level| level.place.as_ref().is_some_and(Place::is_in_boot));
    }
    levels
}

fn level(
    lua: &Machine,
    captures: &Captures,
    call: Level,
    depth: usize,
    is_current: bool,
) -> Option<StackLevel> {
    let closure = call.function()?.as_closure()?;
    let variable = |(name, value): (&Text, Value)| {
        let table = ObjectModel(lua).own_table(value).and_then(|it| lua.heap.serial(it.into()));
        Variable {
            name: clip(name),
            value: Names(lua).value(value),
            table,
            shared_with: Vec::new(),
        }
    };
    let upvalue = |(name, value)| Variable {
        shared_with: captures.sharers(closure, name),
        ..variable((name, value))
    };
    let name = Heading::of(lua.proto(closure)).path().map(|path| path.0.as_bytes());
    Some(StackLevel {
        depth,
        is_current,
        name: name.or_else(|| Some(&call.name()?.name)).map(clip),
        defined: lua.proto(closure).first_line,
        place: Place::of(&call.location()?),
        // A loop's hidden locals have names in brackets.
        locals: call.locals().filter(|(name, _)| !name.starts_with(b"(")).map(variable).collect(),
        upvalues: lua.upvalues(closure).map(upvalue).collect(),
    })
}
