//! Lookups, from the machine's events (`observer`) to what people read: `cards` and `sentences` in
//! the page, and `trace` in the command.

mod binding;
mod cards;
mod observer;
mod sentences;
mod trace;

pub use binding::{Binding, CallView};
pub use cards::{Card, FieldView, HopOutcome, HopView, LookupView};
pub use observer::LookupKind;
pub use observer::{Call, LookupObserver, ObservedLookup};
pub use trace::TracedLookup;
