//! The calls in progress, with their variables.

use serde::Serialize;
use tsify::Tsify;

use crate::lens::names::{Names, clip};
use crate::lens::places::Place;
use crate::lua::{Level, Machine, Text, Value};

/// The most calls shown, from the innermost.
const MOST_LEVELS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StackLevel {
    /// What its caller called it, if it had a name for it.
    pub name: Option<String>,
    /// The line on which the function begins, or 0 for a whole file.
    pub defined: u32,
    pub place: Option<Place>,
    pub locals: Vec<Variable>,
    pub upvalues: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Variable {
    pub name: String,
    pub value: String,
    /// The serial number of the table that it holds, or of its native object's peer.
    pub table: Option<u32>,
}

/// The Lua functions that are running, innermost first.
pub fn stack(lua: &Machine) -> Vec<StackLevel> {
    let levels = lua.paused_calls().filter_map(|call| level(lua, call));
    let mut levels: Vec<_> = levels.take(MOST_LEVELS).collect();
    if levels.len() > 1 {
        levels.pop_if(|level| level.place.as_ref().is_some_and(Place::is_in_boot));
    }
    levels
}

fn level(lua: &Machine, call: Level) -> Option<StackLevel> {
    let closure = call.function()?.as_closure()?;
    let variable = |(name, value): (&Text, Value)| {
        let peer = value.as_userdata().and_then(|userdata| lua.heap[userdata].peer);
        let table = value.as_table().or(peer).and_then(|table| lua.heap.serial(table.into()));
        Variable { name: clip(name), value: Names(lua).value(value), table }
    };
    Some(StackLevel {
        name: call.name().map(|origin| clip(&origin.name)),
        defined: lua.proto(closure).first_line,
        place: Place::of(&call.location()?),
        // A loop's hidden locals have names in brackets.
        locals: call.locals().filter(|(name, _)| !name.starts_with(b"(")).map(variable).collect(),
        upvalues: lua.upvalues(closure).map(variable).collect(),
    })
}
