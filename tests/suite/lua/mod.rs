//! The language and its library, held to real Lua 5.1.

mod limits;
mod ours;
mod properties;
pub mod real;
mod scripts;
mod sweeps;
