//! Lookups, from the machine's events (`observer`) to what people read: `cards`, `exits` and
//! `sentences` in the page, and `trace` in the command.

mod binding;
mod cards;
mod exits;
mod nesting;
mod observer;
mod sample;
mod sentences;
mod trace;

pub use binding::{Binding, CallView};
pub use cards::{
    Card, FieldView, HopOutcome, HopView, InnerHopView, InnerLookupView, LookupView, Unsearched,
};
pub use exits::Exit;
pub use observer::LookupKind;
pub use observer::{Call, LookupObserver, ObservedLookup};
pub use sample::Sample;
pub use trace::TracedLookup;
