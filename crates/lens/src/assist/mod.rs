//! Help while editing: what may follow a dot, what a name is, and where it was defined.
//!
//! Code that is being typed does not parse, so it is read as tokens: `scope` finds the variables at
//! the `cursor`, and `expressions` the expression in front of it. `subjects` finds what that stood
//! for in the last run, and `completions` and `explanations` put it into words. Nothing is ever run.
//!
//! Some strings are names too. `literals` tells which kind the cursor is in, and `modules` and
//! `images` know what such a name can lead to.

mod completions;
mod cursor;
mod definitions;
mod explanations;
mod expressions;
mod glossary;
mod image_arguments;
mod images;
mod literals;
mod modules;
mod scope;
mod subjects;

pub use completions::{Suggestion, SuggestionKind, complete};
pub use explanations::{Explanation, explain};
pub use images::{ImagePreview, image_at};
pub use literals::{StringSuggestion, StringSuggestions, complete_string};
pub use modules::{RequiredModule, required_at};
