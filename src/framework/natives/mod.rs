//! The framework's modules that are written in Rust.

mod codecs;
mod host;
mod json;
mod json_writer;
mod xxtea;

use crate::lua::{Machine, Native, TableRef};

const MODULES: [(&str, &[(&str, Native)]); 2] =
    [("moonlens.codecs", codecs::FUNCTIONS), ("moonlens.host", host::FUNCTIONS)];

pub fn register(lua: &mut Machine, preload: TableRef) {
    for (name, functions) in MODULES {
        let module = lua.heap.new_table();
        lua.register(module, functions);
        let loader = lua.heap.new_native(|call| call.ret(call.upvalue(0)), &[module.into()]);
        lua.heap.set_field(preload, name, loader);
    }
}
