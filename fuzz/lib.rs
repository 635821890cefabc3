//! The test suite's two ways to run Lua, for the fuzz targets.

#[path = "../tests/suite/lua/ours.rs"]
pub mod ours;
#[path = "../tests/suite/lua/real.rs"]
pub mod real;
