//! Moving through a run, and asking about it.
//!
//! Of all the machine's steps, a few are *stops*: the start of a statement, each hop of a notable
//! lookup, and an error (`stops`). A command is a search for the next or the last step that meets
//! some goal (`goals`, `stepper`). Questions that need a replay of their own run on a copy
//! (`occurrences`, `question`, `position`), so that looking changes nothing.

mod anchor;
mod answered;
mod breakpoints;
mod call_entries;
mod commands;
mod enclosing;
mod file_scope;
mod goals;
mod occurrences;
mod position;
mod question;
mod scope;
mod stack;
mod stepper;
mod stops;

pub use anchor::Anchor;
pub use breakpoints::Breakpoint;
pub use commands::{Command, StepKind};
pub use occurrences::{Occurrence, OccurrenceSearch, Occurrences};
pub use position::Position;
pub use question::Answer;
pub(super) use question::ask;
pub use stack::{StackLevel, Variable};
pub(super) use stack::{current_call, lua_calls, stack};
pub(super) use stepper::Stepper;
