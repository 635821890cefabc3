//! Help while editing: what may follow a dot, what a name is, and where it was defined.
//!
//! Code that is being typed does not parse, so `reading` picks out only the expression before the
//! cursor. `subjects` finds what that stood for in the last run, and lists the tables that a lookup
//! on it would search. `completions` and `explanations` put into words what is found there.
//! Nothing is ever run.

mod completions;
mod definitions;
mod explanations;
mod glossary;
mod reading;
mod subjects;

pub use completions::{Suggestion, SuggestionKind, complete};
pub use explanations::{Explanation, explain};
