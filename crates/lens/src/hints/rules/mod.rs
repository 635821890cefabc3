//! The rules that look at a running program, one file for each family of mistakes.
//!
//! By custom, a rule's `examine` or `observe` is called while the program runs, and its `explain`
//! after an error. `watch` says which are called when, and in what order.

pub mod actions;
pub mod callbacks;
pub mod calls;
pub mod clones;
pub mod constructors;
pub mod dialects;
pub mod fragments;
pub mod globals;
pub mod landing;
pub mod listeners;
pub mod loops;
pub mod metamethods;
pub mod metatables;
pub mod methods;
pub mod misses;
pub mod modules;
pub mod newer_names;
pub mod nodes;
pub mod overrides;
pub mod overwritten;
pub mod results;
pub mod returned;
pub mod sharing;
pub mod silence;
pub mod spelling;
pub mod touches;
