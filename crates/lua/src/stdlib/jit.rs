//! LuaJIT's `jit` library, as it is where the compiler is switched off, as on iOS.

use super::{add_library, loaded_modules};
use crate::{Call, Machine, Outcome, TableRef};

/// LuaJIT's modules that need its compiler or its memory.
const LACKING: [&str; 3] = ["jit.profile", "jit.util", "string.buffer"];

pub(super) fn open(lua: &mut Machine, preload: TableRef) {
    let jit = add_library(
        lua,
        "jit",
        &[
            ("attach", attach),
            ("flush", set_mode),
            ("off", set_mode),
            ("on", set_mode),
            ("security", security),
            ("status", |call| call.ret(false)),
        ],
    );
    for (name, text) in [("version", "LuaJIT 2.1.0-beta3"), ("os", "Linux"), ("arch", "x64")] {
        let text = lua.heap.intern(text);
        lua.heap.set_field(jit, name, text);
    }
    lua.heap.set_field(jit, "version_num", 20100);

    let (options, loaded) = (lua.subtable(jit, "opt"), loaded_modules(lua));
    lua.register(options, &[("start", |call| call.ret_nothing())]);
    lua.heap.set_field(loaded, "jit.opt", options);
    for name in LACKING {
        lua.register(preload, &[(name, refuse)]);
    }
}

/// `jit.on`, `jit.off` and `jit.flush` change only how fast a program runs.
fn set_mode(call: &mut Call) -> Outcome {
    call.ret_nothing()
}

/// Nothing is compiled, so the handler has nothing to hear.
fn attach(call: &mut Call) -> Outcome {
    call.function(1)?;
    call.optional(2, Call::string)?;
    call.ret_nothing()
}

/// Nothing is randomised, since every run must be alike.
fn security(call: &mut Call) -> Outcome {
    call.option(1, &["prng", "strhash", "strid", "mcode"], None)?;
    call.ret(0)
}

fn refuse(call: &mut Call) -> Outcome {
    let name = call.text(1)?;
    Err(call.error([&*name, b" is not supported in Moonlens"].concat()))
}
