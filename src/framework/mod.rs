//! The Lua frameworks that programs stand on: `class`, `display`, `cc.ui` and the rest.
//!
//! As in the original they are Lua source, under `lua/`, so that a learner can step into them.
//! `modules` embeds that source and says which file a dialect means by each module name. `natives`
//! are the few modules that Lua cannot well provide itself.
//!
//! A run starts by requiring [`BOOT_MODULE`], which loads the dialect's framework, and calling its
//! result with the compiled main file.

mod modules;
mod natives;

pub use modules::{modules, source};

use crate::engine::Generation;
use crate::lua::Machine;

pub const BOOT_MODULE: &str = "moonlens.boot";

/// Makes a dialect's modules requirable. None of them is compiled until it is required.
pub fn install(lua: &mut Machine, generation: Generation) {
    let package = lua.subtable(lua.globals(), "package");
    let preload = lua.subtable(package, "preload");
    modules::register(lua, preload, generation);
    natives::register(lua, preload);
}
