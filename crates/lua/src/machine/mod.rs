//! The machine that runs compiled code.
//!
//! It is a loop over small steps (`driver`), and all that one step leaves for the next is in the
//! `Machine`, none of it on Rust's stack. So it can stop between any two, and a clone goes on
//! exactly as the original would.
//!
//! Most steps are instructions, and `interpreter` runs long stretches of them, with the help of the
//! `fast_` modules. They do only what is common and raises no error. Anything else is for
//! `slow_path`, which knows the whole language: `calls`, `operators`, and `lookup`, the one routine
//! that follows `__index` and `__newindex`. `walk` tells where a read would look, without making it.

mod calls;
mod coroutines;
mod cursor;
mod decode;
mod driver;
mod effects;
mod errors;
mod events;
mod fast_calls;
mod fast_concat;
mod fast_instructions;
mod fast_lookup;
mod fast_metamethods;
mod frames;
mod hooks;
mod inspect;
mod interpreter;
mod levels;
mod lookup;
mod memory;
mod operations;
mod operators;
mod probes;
mod registers;
mod scopes;
mod slow_path;
mod state;
mod walk;

pub use decode::{DecodedInstruction, FieldRead, InstructionKind, SelfUse, TracedValue};
pub use driver::Status;
pub use effects::{CodePoint, Effect, List, Operand, Phase, Storage};
pub use errors::ErrorWatch;
pub use events::{Access, Event, Finding, Hop, Link, Searched};
pub(super) use hooks::Hook;
pub use inspect::Level;
pub use levels::TraceLine;
pub(super) use lookup::Lookup;
pub(super) use operators::Order;
pub(super) use probes::Probes;
pub use scopes::{CallDepth, LocalRef, LocalState};
pub use state::Machine;
pub use walk::{Peek, Walk};
