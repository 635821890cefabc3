//! Lookups, from the machine's events (`trails`) to what people read: `cards` and `sentences` in
//! the page, and `trace` in the command.

mod binding;
mod cards;
mod sentences;
mod trace;
mod trails;

pub use binding::{Binding, CallView};
pub use cards::{Card, FieldView, HopOutcome, HopView, LookupView};
pub use trace::TracedLookup;
pub use trails::LookupKind;
pub use trails::{Call, Trail, Trails};
