//! `module` and `package.seeall`.

use crate::stdlib::loaded_modules;
use crate::{Call, Machine, Meta, Outcome, TableRef, Task, Tracer};

pub fn module(call: &mut Call) -> Outcome {
    let name = call.text(1)?;
    let loaded = loaded_modules(call.lua);
    let known = call.lua.heap[loaded].get(call.arg(1)).as_table();
    let Some(module) = known.or_else(|| global_table(call.lua, &name)) else {
        return Err(call.error([b"name conflict for module '", &*name, b"'"].concat()));
    };
    call.lua.heap.set(loaded, call.arg(1), module);
    if call.lua.heap.field(module, "_NAME").is_nil() {
        let package =
            call.lua.string(&name[..memchr::memrchr(b'.', &name).map_or(0, |dot| dot + 1)]);
        for (field, value) in
            [("_M", module.into()), ("_NAME", call.arg(1)), ("_PACKAGE", package.into())]
        {
            call.lua.heap.set_field(module, field, value);
        }
    }
    let caller = call.lua.seen_level(None, 1).and_then(|level| level.function()?.as_closure());
    let caller = caller.ok_or_else(|| call.error("'module' not called from a Lua function"))?;
    call.lua.heap[caller].environment = module;
    call.start(ApplyOptions { module, position: 1 })
}

/// The table that a dotted name leads to, made if need be. Nothing if another value is in the way.
fn global_table(lua: &mut Machine, name: &[u8]) -> Option<TableRef> {
    name.split(|&byte| byte == b'.').try_fold(lua.globals(), |parent, part| {
        lua.charge(16 + part.len());
        if lua.heap.field(parent, part).is_nil() {
            let table = lua.heap.new_table();
            lua.heap.set_field(parent, part, table);
        }
        lua.heap.field(parent, part).as_table()
    })
}

/// Calls each argument after the name with the module.
#[derive(Clone)]
struct ApplyOptions {
    module: TableRef,
    position: usize,
}

impl Task for ApplyOptions {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        self.position += 1;
        if self.position > call.count() {
            return call.ret_nothing();
        }
        call.invoke(call.arg(self.position), &[self.module.into()])
    }

    fn trace(&self, tracer: &mut Tracer) {
        tracer.value(self.module);
    }
}

pub fn seeall(call: &mut Call) -> Outcome {
    let module = call.table(1)?;
    let lua = &mut *call.lua;
    let metatable = lua.heap[module].metatable().unwrap_or_else(|| lua.heap.new_table());
    lua.heap.set_metatable(module.into(), Some(metatable));
    lua.heap.set(metatable, Meta::Index, lua.globals());
    call.ret_nothing()
}
