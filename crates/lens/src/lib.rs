//! Looking into a running program: its lookups, its console and its scene.
//!
//! The lens decides when the machine takes a step, but never what the step does: it runs no
//! metamethod and allocates nothing in the Lua heap. What it shows of a `lookup` is what the
//! machine reported, and `time` is how a person gets to the moment of it. Whatever it says of
//! classes, instances and their names comes from the `model`.
//!
//! [`Session`] is all of this as the page uses it.

mod actions;
pub mod adjust;
pub mod assist;
pub mod calls;
pub mod changes;
mod console;
mod fixes;
mod function_name;
pub mod hints;
pub mod libraries;
pub mod lookup;
mod model;
pub mod navigation;
pub mod nodes;
pub mod objects;
pub mod origins;
mod places;
pub mod profile;
mod prose;
mod session;
mod source;
pub mod stage;
mod stall;
pub mod time;

pub use console::{ConsoleEntry, ConsolePage, Problem};
pub use fixes::{EditView, FixRecord, FixView, Fixes, Trials};
pub use function_name::FunctionName;
pub use model::{Names, ObjectModel, Role, Sort};
pub use places::Place;
pub use prose::Prose;
pub use session::{Edit, Session, View};
pub use source::string_literal;
pub use stall::Stall;
