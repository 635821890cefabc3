//! Noticing a program's errors.
//!
//! An error is reported when it reaches `__G__TRACKBACK__`, whether the engine or the program's
//! own `xpcall` sent it there, or else the handler that protects the engine's callbacks. At that
//! moment the failed calls still stand, so the place and the traceback can be read off them.

use lua::{Location, Machine, Owner, Value};

use super::host::EngineHost;
use super::observer::{Event, notify};

/// The program's `__G__TRACKBACK__`, if it has one.
pub(super) fn tracker(lua: &Machine) -> Option<Value> {
    Some(lua.heap.field(lua.globals(), "__G__TRACKBACK__")).filter(|value| value.is_function())
}

/// The message handler to protect a callback with.
pub(super) fn handler(lua: &mut Machine) -> Value {
    tracker(lua).or(lua.host::<EngineHost>().default_handler.non_nil()).unwrap_or_else(|| {
        let handler = lua.heap.new_native(|call| call.ret_args(1), &[]).into();
        lua.host_mut::<EngineHost>().default_handler = handler;
        handler
    })
}

/// Has the machine tell us of errors as they reach a message handler.
pub(super) fn watch(lua: &mut Machine) {
    lua.watch_errors(|lua, handler, error| {
        if handler == lua.host::<EngineHost>().default_handler || Some(handler) == tracker(lua) {
            let message = match lua.heap.to_string(error) {
                Some(message) => lua.heap[message].clone(),
                None => {
                    format!("(error object is a {} value)", error.type_name()).as_bytes().into()
                }
            };
            notify(lua, Event::Error(&message));
            super::optional::explain(lua, &message);
        }
    });
}

/// The innermost call in progress that is in one of the project's own files.
pub fn project_location(lua: &mut Machine) -> Option<Location> {
    lua.charge(lua.locations().count() * 4);
    lua.locations().find(|location| location.chunk.owner == Owner::Project)
}
