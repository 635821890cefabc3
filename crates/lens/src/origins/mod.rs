//! Why a value is what it is: a backward slice, found by replay.
//!
//! A value stays the same while it is copied from one *slot* to another: a register, a cell, a
//! field, or the list that a call passes or returns. So its history is one chain of *transfers*,
//! which ends at something that made it.
//!
//! Play keeps no history. `search` has `rewind` bring back the stretch of the run before the moment
//! in question, and `recorder` steps through it and lists every transfer. `trail` reads that list
//! from its end: the last transfer into the slot that it seeks names the next slot to seek. When
//! the list runs out, the stretch before it is next. `culprit` says which slot an error is about,
//! and `sentences` words the result. `terms` goes on through sums, to the literals in them.

mod builtins;
mod culprit;
mod recorder;
mod refused;
mod report;
mod rethrown;
mod rewind;
mod search;
mod sentences;
mod subject;
mod terms;
mod trail;
mod transfer;

pub(crate) use culprit::is_about_a_value;
pub use report::{ErrorOrigins, OriginRecord};
pub use search::{Origin, OriginSearch};
pub use sentences::OriginStep;
pub use subject::OriginSubject;
pub(crate) use terms::{Expected, TermSearch};
