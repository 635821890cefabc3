//! Looking into a running program: its lookups, its console and its scene.
//!
//! The lens decides when the machine takes a step, but never what the step does: it runs no
//! metamethod and allocates nothing in the Lua heap. What it shows of a `lookup` is what the
//! machine reported, and `time` is how a person gets to the moment of it.
//!
//! [`Session`] is all of this as the page uses it, and [`Headless`] as the command does.

pub mod assist;
mod calls;
pub mod checks;
mod console;
mod fixes;
mod heading;
mod headless;
pub mod lookup;
mod names;
pub mod nodes;
pub mod objects;
mod places;
mod report;
mod session;
mod stage;
pub mod time;

pub use crate::project::Language;
pub use console::{ConsoleEntry, ConsolePage, Problem};
pub use fixes::{EditView, FixView, Fixes, Trials};
pub use headless::{Headless, Output, RunOptions};
pub use names::Role;
pub use places::Place;
pub use session::{Session, View};
