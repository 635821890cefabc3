//! Numbers to and from text, as Lua 5.1 has them from glibc's `strtod` and `printf`.

mod parse;
mod write;

pub use parse::{is_space, parse, parse_in_base, parse_prefix};
pub use write::{Notation, fuel_to_write, write, write_magnitude};
