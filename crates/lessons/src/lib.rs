//! Lessons, and marking a solution against one.
//!
//! A lesson's `checks.lua` runs in a machine of its own and only gives data (`spec`). Each check
//! then plays the solution in a world of its own, and Rust compares what happened with what was
//! expected (`marking`). So nothing that a solution defines can reach the judgement.
//!
//! `inbox` finds the answers in a chat's log, and `writing` adds a check to a `checks.lua`.

mod inbox;
mod lesson;
mod marking;
mod spec;
mod writing;

pub use inbox::{FoundLink, LinkKind, find_links};
pub use lesson::{Lesson, LessonFault, LessonView, exercise_id, is_exercise};
pub use marking::{
    CheckResult, Example, LinkMarking, Marking, Mistake, Play, ShownCheck, find_moment, mark,
    mark_link, observe, show_check,
};
pub use spec::{MAX_CHECK_FRAMES, MAX_CHECKS};
pub use writing::{Acts, Expectation, add_checks};
