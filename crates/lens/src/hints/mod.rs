//! Hints: what went wrong, in the program's own names, where the error is silent or far away.
//!
//! A hint comes from what the program did. There are four times to look: when a probe fires (see
//! the machine's `probes`), when an error is reported, while its calls still stand, when a frame
//! ends, and when a file does not compile. Each rule then asks about the values at hand, and says
//! nothing unless it is sure, because a wrong hint is worse than none. Rules know no class library:
//! the `model` says what a class, an instance and a parent are.
//!
//! Looking runs no Lua of the program's, and allocates nothing in its heap. A hint is an entry of
//! the console, so it is part of the world, and goes back in time with it.
//!
//! The rules for a running program are in `rules`, and those for a file that does not compile are in
//! `syntax`. The other modules are what they work with.
//!
//! A rule only proposes its edits. Whoever shows a hint first runs an edited copy of the project,
//! and `verdict` says whether the edit has earned a button.

mod blanks;
mod edit;
mod findings;
mod hint;
mod history;
mod naming;
mod notes;
mod producers;
mod project_info;
mod rules;
mod scripts;
mod site;
mod syntax;
mod verdict;
mod watch;

pub use edit::Edit;
pub use findings::Findings;
pub use hint::Hint;
pub use project_info::ProjectInfo;
pub use syntax::for_syntax_error;
pub use verdict::{Verdict, judge};
pub use watch::Hints;
