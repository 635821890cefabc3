//! LuaJIT's `table.new` and `table.clear`, each of which is a module that has to be required.

use crate::heap::{Sizes, sizes};
use crate::stdlib::loaded_modules;
use crate::stdlib::support::int;
use crate::{Call, Machine, Native, Outcome, TableRef};

const MAX_ARRAY_SLOTS: usize = 1 << 27;
const MAX_NODES: usize = 1 << 26;

pub fn preload(lua: &mut Machine, preload: TableRef) {
    lua.register(
        preload,
        &[
            ("table.clear", |call| add_to_library(call, "clear", clear)),
            ("table.new", |call| add_to_library(call, "new", new)),
        ],
    );
}

fn add_to_library(call: &mut Call, name: &str, function: Native) -> Outcome {
    let (loaded, function) = (loaded_modules(call.lua), call.lua.heap.new_native(function, &[]));
    let library = call.lua.subtable(loaded, "table");
    call.lua.heap.set_field(library, name, function);
    call.ret(function)
}

fn new(call: &mut Call) -> Outcome {
    let (items, keys) = (int(call, 1)?.max(0) as usize, int(call, 2)? as u32 as usize);
    if items > MAX_ARRAY_SLOTS || keys > MAX_NODES {
        return Err(call.lua.runtime_error("table overflow"));
    }
    // The work on parts of this size is paid for now.
    call.lua.reserve(items * sizes::TABLE_ITEM / 2 + keys * sizes::TABLE_FIELD)?;
    call.lua.charge(items + keys);
    let heap = &mut call.lua.heap;
    let parts = Sizes::new((items > 0).then_some(items), keys, &heap.features().tables);
    let table = heap.new_table_with(parts, 0, keys);
    call.ret(table)
}

fn clear(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    let slots = call.lua.heap.clear(table);
    call.lua.charge(slots / 4);
    call.ret_nothing()
}
