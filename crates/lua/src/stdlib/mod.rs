//! Lua 5.1's standard library, and what LuaJIT adds to it.

mod base;
mod bit;
mod collection;
mod coroutine;
mod debug;
mod io;
mod jit;
mod loading;
mod math;
mod os;
mod package;
mod printing;
mod shortcuts;
mod string;
mod support;
mod table;

pub use io::{
    file_contents, files_under, has_touched_files, is_touched, remove_file, rename_file, write_file,
};
pub use math::Random;

use super::{Machine, Native, TableRef};

/// Gives a machine every standard library.
pub fn open(lua: &mut Machine) {
    base::open(lua);
    coroutine::open(lua);
    package::open(lua);
    table::open(lua);
    io::open(lua);
    os::open(lua);
    string::open(lua);
    math::open(lua);
    debug::open(lua);
    shortcuts::install_all(lua);

    let package = lua.subtable(lua.globals(), "package");
    let preload = lua.subtable(package, "preload");
    bit::open(lua, preload);
    if lua.features().extended_library {
        jit::open(lua, preload);
        table::preload(lua, preload);
    }
}

/// `package.loaded`.
pub fn loaded_modules(lua: &mut Machine) -> TableRef {
    lua.subtable(lua.registry(), "_LOADED")
}

/// Makes a library a global, and a loaded module.
fn add_library(lua: &mut Machine, name: &str, functions: &[(&str, Native)]) -> TableRef {
    let (library, loaded) = (lua.subtable(lua.globals(), name), loaded_modules(lua));
    lua.heap.set_field(loaded, name, library);
    lua.register(library, functions);
    library
}
