//! Reading Lua source, always through the machine's own lexer. The source need not compile.

mod body;
mod calls;
mod heading;
mod literals;
mod path;
mod revision;
mod structure;
mod tokens;

pub use body::Body;
pub use calls::{assigned_name, has_colon, last_call};
pub use heading::Heading;
pub use literals::{Literal, Sum, string_literal};
pub use path::Path;
pub use revision::Whereabouts;
pub use tokens::{Definition, Kind, Token, Tokens, chunk_of};
