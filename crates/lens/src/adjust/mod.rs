//! Changing a node by changing the code that set it up.
//!
//! The source stays the only truth, so nothing here touches the run. An [`Adjustment`] takes a
//! [`Wish`], such as "40 points to the right", and looks for an edit that would have made it so:
//!
//! 1. `changes` finds the call that last set each component, such as the x of the position.
//! 2. `origins` follows that call's argument back, through variables and sums, to a literal.
//! 3. A `trial` runs the project with the literals rewritten, up to the same frame.
//!
//! Only an edit that passes its trial is offered. If it fails, as when the literal is the step of a
//! loop, the search goes on to the next literal. Where none is left, `sentences` says where the
//! value came from.

mod goal;
mod search;
mod sentences;
mod trial;

pub use search::{Adjustment, AdjustmentView, Wish};
