//! Moving through a run, and asking about it.
//!
//! Of all the machine's steps, a few are *stops*: the start of a statement, each hop of a notable
//! lookup, and an error (`stops`). A command is a search for the next or the last step that meets
//! some goal (`goals`, `stepper`). Questions that need a replay of their own run on a copy
//! (`occurrences`, `question`, `position`), so that looking changes nothing.
//!
//! An edit keeps the moment. It is noted in terms that outlast the edit (`bookmark`), and a run of
//! the new code is taken there (`catch_up`).

mod anchor;
mod answered;
mod bookmark;
mod breakpoints;
mod call_entries;
mod catch_up;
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
mod visits;

pub use anchor::Anchor;
pub(super) use bookmark::Bookmark;
pub use breakpoints::Breakpoint;
pub(super) use catch_up::CatchUp;
pub use catch_up::{Arrival, ReplayProgress};
pub use commands::{Command, StepKind};
pub use occurrences::{Occurrence, OccurrenceSearch, Occurrences};
pub use position::Position;
pub use question::Answer;
pub(super) use question::ask;
pub use stack::{StackLevel, Variable};
pub(super) use stack::{current_call, lua_calls, stack};
pub(super) use stepper::Stepper;
