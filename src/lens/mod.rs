//! Looking into a running program: its lookups, its console and its scene.
//!
//! The lens decides when the machine takes a step, but never what the step does: it runs no
//! metamethod and allocates nothing in the Lua heap. What it shows of a lookup is what the machine
//! reported (`trails`), given names (`names`), cards (`cards`) and words (`sentences`).
//!
//! [`Session`] is all of this as the page uses it, and [`Headless`] as the command does.

mod cards;
mod console;
mod headless;
mod names;
mod places;
mod scene;
mod sentences;
mod session;
mod stepper;
mod trace;
mod trails;

pub use cards::{Card, FieldView, HopOutcome, HopView, LookupKind, LookupView};
pub use console::{ConsoleEntry, ConsolePage, Problem};
pub use headless::{Headless, Output, RunOptions};
pub use names::Role;
pub use places::Place;
pub use session::{Session, View};
pub use stepper::Command;
pub use trace::TracedLookup;
