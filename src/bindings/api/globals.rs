//! The engine's functions that belong to no class.

use super::search;
use crate::bindings::{Runtime, unsupported};
use crate::engine::Generation;
use crate::lua::{Call, Machine, Outcome};

pub fn install(lua: &mut Machine) {
    let globals = lua.globals();
    let cc = lua.subtable(globals, "cc");
    if lua.host::<Runtime>().engine.generation == Generation::Quick2 {
        lua.register(globals, &[("CCLuaLoadChunksFromZIP", load_chunks)]);
        return;
    }
    let print = lua.heap.field(globals, "print");
    lua.heap.set_field(globals, "release_print", print);
    lua.register(cc, &[("LuaLoadChunksFromZIP", load_chunks)]);
    let utils = lua.subtable(cc, "utils");
    lua.register(
        utils,
        &[
            ("findChildren", search::find_children),
            ("captureScreen", |call| {
                Err(unsupported(call, "cc.utils:captureScreen"))
            }),
        ],
    );
}

/// Such archives hold bytecode. The framework's gives way to our own, which is loaded already.
fn load_chunks(call: &mut Call) -> Outcome {
    let path = call.text(1)?;
    if String::from_utf8_lossy(&path).contains("framework") {
        return call.ret(true);
    }
    Err(unsupported(call, "LuaLoadChunksFromZIP"))
}
