//! The engine's functions that belong to no class.

use lua::Machine;

use super::search;
use crate::EngineHost;

pub fn install(lua: &mut Machine) {
    if !lua.host::<EngineHost>().engine.quirks.has_utils {
        return;
    }
    let globals = lua.globals();
    let print = lua.heap.field(globals, "print");
    lua.heap.set_field(globals, "release_print", print);
    let cc = lua.subtable(globals, "cc");
    let utils = lua.subtable(cc, "utils");
    lua.register(
        utils,
        &[("findChildren", search::find_children), ("findChild", search::find_child)],
    );
}
