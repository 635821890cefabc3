//! Every object that Lua can see, in one arena for each type.
//!
//! Nothing here holds a pointer, so a clone of the heap is a snapshot, and handles stay good in it.

mod arena;
mod collector;
mod fields;
mod nodes;
mod objects;
mod parts;
mod routes;
mod rows;
pub(crate) mod sizes;
mod store;
mod strings;
mod table;
mod traversal;
mod writes;

pub(super) use arena::Object;
pub use collector::Tracer;
pub use objects::{Closure, NativeClosure, Protos, Userdata};
pub(super) use objects::{FindResult, Intrinsic, Shortcut};
pub(crate) use parts::Sizes;
pub(crate) use routes::Route;
pub use store::Heap;
pub use strings::Meta;
pub use table::Table;
pub(crate) use traversal::Met;
