//! Hints: what went wrong, in the program's own names, where the error is silent or far away.
//!
//! A hint comes from what the program did. There are three times to look: when a probe fires (see
//! the machine's `probes`), when an error is reported, while its calls still stand, and when a file
//! does not compile. Each rule then asks about the values at hand, and says nothing unless it is
//! sure, because a wrong hint is worse than none. Rules know no class library: `objects` says what
//! a class, an instance and a parent are by how they are linked.
//!
//! Looking runs no Lua and allocates nothing in its heap. A hint is an entry of the console, so it
//! is part of the world, and goes back in time with it.

mod calls;
mod fragments;
mod hint;
mod metamethods;
mod methods;
mod misses;
mod nodes;
mod objects;
mod sharing;
mod site;
mod source;
mod syntax;
mod watch;

pub use hint::Hint;
pub use syntax::for_syntax_error;
pub use watch::{give, install};
