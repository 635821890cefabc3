//! Lessons, and marking a solution against one.
//!
//! A lesson's `checks.lua` runs in a machine of its own and only gives data (`spec`). Each check
//! then plays the solution in a world of its own (`trial`), and Rust compares what happened with
//! what was expected (`marking`). So nothing that a solution defines can reach the judgement.

mod landmarks;
mod lesson;
mod marking;
mod spec;
mod trial;

pub use landmarks::find_moment;
pub use lesson::{Lesson, LessonFault, LessonView};
pub use marking::{CheckResult, Marking};
pub use spec::{MAX_CHECK_FRAMES, MAX_CHECKS};
pub use trial::MAX_CHECK_FUEL;
