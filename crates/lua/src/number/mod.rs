//! Numbers to and from text, as Lua 5.1 has them from glibc's `strtod` and `printf`, and as LuaJIT
//! has them from its own code.

mod parse;
mod write;

pub(crate) use parse::{is_ffi_literal, parse_as, parse_in_base};
pub use parse::{is_space, parse, parse_prefix};
pub(crate) use write::{Notation, Style, Ties, write_hexadecimal, write_magnitude, write_with};
pub use write::{fuel_to_write, write};
