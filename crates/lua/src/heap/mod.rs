//! Every object that Lua can see, in one arena for each type.
//!
//! No object points to another, so a clone of the heap is a snapshot, and handles stay good in it.
//!
//! A `table` stores its values in the way that is quickest for us. Beside that, `parts` and `nodes`
//! follow where real Lua would keep the keys, which gives the order of a `traversal`.

mod arena;
mod census;
mod collector;
mod fields;
mod guesses;
mod layouts;
mod nodes;
mod objects;
mod part_sizes;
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
pub(super) use objects::{Intrinsic, Shortcut};
pub(crate) use part_sizes::Sizes;
pub(crate) use routes::Route;
pub use store::Heap;
pub use strings::Meta;
pub use table::Table;
pub(crate) use traversal::Met;
