//! Moonlens: a Lua 5.1 machine and a cocos2d-x node tree, made to be looked into.

#![forbid(unsafe_code)]

pub use moonlens_lua as lua;

pub mod bindings;
pub mod engine;
pub mod formats;
pub mod framework;
pub mod hints;
pub mod lens;
pub mod playback;
pub mod project;
#[cfg(target_arch = "wasm32")]
mod wasm;
