//! `require`, `module` and the `package` library.

mod loaders;
mod module;
mod require;

use super::{add_library, loaded_modules};
use crate::{Call, Machine, Outcome, TableRef, Throw, Value};

const NO_DYNAMIC_LIBRARIES: &str = "dynamic libraries are not supported in Moonlens";

pub(super) fn open(lua: &mut Machine) {
    let package = add_library(lua, "package", &[("loadlib", loadlib), ("seeall", module::seeall)]);
    let config = if lua.features().extended_library { "/\n;\n?\n!\n-\n" } else { "/\n;\n?\n!\n-" };
    for (name, text) in [("path", "./?.lua"), ("cpath", ""), ("config", config)] {
        let text = lua.heap.intern(text);
        lua.heap.set_field(package, name, text);
    }
    lua.subtable(package, "preload");
    let loaded = loaded_modules(lua);
    lua.heap.set_field(package, "loaded", loaded);
    let loaders =
        loaders::ALL.map(|loader| Value::from(lua.heap.new_native(loader, &[package.into()])));
    let loaders = lua.heap.new_list(&loaders);
    lua.heap.set_field(package, "loaders", loaders);

    let in_progress = lua.heap.new_userdata(None, 0);
    let require = lua.heap.new_native(require::require, &[package.into(), in_progress.into()]);
    lua.heap.set_field(lua.globals(), "require", require);
    lua.register(lua.globals(), &[("module", module::module)]);
    if lua.features().extended_library {
        lua.register(package, &[("searchpath", loaders::searchpath)]);
    }
}

/// A field of the `package` table, which `require` and its loaders keep as their first upvalue.
fn setting(call: &Call, name: &str) -> Value {
    call.upvalue(0).as_table().map_or(Value::NIL, |package| call.lua.heap.field(package, name))
}

fn table_setting(call: &mut Call, name: &str) -> Result<TableRef, Throw> {
    setting(call, name)
        .as_table()
        .ok_or_else(|| call.error(format!("'package.{name}' must be a table")))
}

fn loadlib(call: &mut Call) -> Outcome {
    call.string(1)?;
    call.string(2)?;
    let [message, stage] =
        [NO_DYNAMIC_LIBRARIES, "absent"].map(|text| call.lua.string(text).into());
    call.ret_all(&[Value::NIL, message, stage])
}
