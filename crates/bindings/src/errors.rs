//! Reporting a program's errors and the engine's warnings.
//!
//! An error is reported when it reaches `__G__TRACKBACK__`, whether the engine or the program's
//! own `xpcall` sent it there, or else the handler that protects the engine's callbacks. At that
//! moment the failed calls still stand, so the place and the traceback can be read off them.

use super::console::{Entry, EntryKind};
use super::runtime::Runtime;
use super::watching::{self, Occasion};
use crate::lua::{Location, Machine, Owner, Value};

/// What describing a traceback costs, in instructions' worth.
const REPORT_FUEL: usize = 2_000;

const MAX_TRACE_LINE_BYTES: usize = 300;

/// How many recent entries a warning is compared with, so that a loop does not repeat it.
const WARNING_MEMORY: usize = 100;

/// The program's `__G__TRACKBACK__`, if it has one.
pub(super) fn tracker(lua: &Machine) -> Option<Value> {
    Some(lua.heap.field(lua.globals(), "__G__TRACKBACK__")).filter(|value| value.is_function())
}

/// The message handler to protect a callback with.
pub(super) fn handler(lua: &mut Machine) -> Value {
    tracker(lua).or(lua.host::<Runtime>().default_handler.non_nil()).unwrap_or_else(|| {
        let handler = lua.heap.new_native(|call| call.ret_args(1), &[]).into();
        lua.host_mut::<Runtime>().default_handler = handler;
        handler
    })
}

/// Has the machine tell us of errors as they reach a message handler.
pub(super) fn watch(lua: &mut Machine) {
    lua.watch_errors(|lua, handler, error| {
        if handler == lua.host::<Runtime>().default_handler || Some(handler) == tracker(lua) {
            let message = match lua.heap.to_string(error) {
                Some(message) => lua.heap[message].clone(),
                None => {
                    format!("(error object is a {} value)", error.type_name()).as_bytes().into()
                }
            };
            report_error(lua, &message);
        }
    });
}

/// Adds an error to the console, with the place and the traceback of the calls in progress.
pub fn report_error(lua: &mut Machine, message: &[u8]) {
    lua.charge(REPORT_FUEL);
    lua.charge_bytes(message.len());
    let mut traceback = lua.traceback(None, 0);
    // Under the outermost Lua function there is only the engine's frame loop.
    let outermost = traceback.iter().rposition(|line| line.location.is_some());
    traceback.truncate(outermost.map_or(0, |index| index + 1));
    for line in &mut traceback {
        // The console must not keep a long name, or a loaded string, alive.
        line.text = line.text[..line.text.len().min(MAX_TRACE_LINE_BYTES)].to_vec();
        line.location.take_if(|location| location.chunk.owner == Owner::Program);
    }
    let entry = Entry {
        location: project_location(lua),
        traceback,
        ..Entry::new(EntryKind::Error, message)
    };
    lua.host_mut::<Runtime>().console.add(entry);
    watching::tell(lua, Occasion::Failure(message));
}

/// Moves the engine's warnings to the console.
pub fn report_warnings(lua: &mut Machine) {
    for warning in lua.host_mut::<Runtime>().engine.take_warnings() {
        warn(lua, &warning);
    }
}

/// Adds a warning to the console, unless it has just been given.
pub fn warn(lua: &mut Machine, message: &str) {
    lua.charge(WARNING_MEMORY);
    let entry = Entry {
        location: project_location(lua),
        ..Entry::new(EntryKind::Warning, message.as_bytes())
    };
    let console = &mut lua.host_mut::<Runtime>().console;
    let mut recent = console.log.entries().rev().take(WARNING_MEMORY);
    let is_repeated = recent.any(|other| other.kind == entry.kind && other.text == entry.text);
    drop(recent);
    if !is_repeated {
        console.add(entry);
    }
}

/// The innermost call in progress that is in one of the project's own files.
pub(super) fn project_location(lua: &mut Machine) -> Option<Location> {
    lua.charge(lua.locations().count() * 4);
    lua.locations().find(|location| location.chunk.owner == Owner::Project)
}
