//! Lua patterns.
//!
//! A pattern has no alternatives and no repeated groups, so it compiles to a flat list of items,
//! and which capture a bracket opens or closes is known beforehand. Matching walks that list with
//! a stack of the choices that repetitions made, at most one for each item. Nothing recurses, and
//! the walk can stop after any step, which is how fuel bounds a match that would take years.

mod byte_set;
mod compile;
mod matcher;

pub(crate) use byte_set::Classes;
pub use compile::Pattern;
pub use matcher::{Capture, Matcher, Progress};
