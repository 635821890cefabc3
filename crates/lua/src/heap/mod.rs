//! Every object that Lua can see, in one arena for each type.
//!
//! Nothing here holds a pointer, so a clone of the heap is a snapshot, and handles stay good in it.

mod arena;
mod collector;
mod fields;
mod objects;
mod routes;
mod rows;
pub(super) mod sizes;
mod store;
mod strings;
mod table;

pub(super) use arena::Object;
pub use collector::Tracer;
pub use objects::{Closure, NativeClosure, Protos, Userdata};
pub(super) use objects::{FindResult, Intrinsic, Shortcut};
pub(crate) use routes::Route;
pub use store::Heap;
pub use strings::Meta;
pub use table::Table;
