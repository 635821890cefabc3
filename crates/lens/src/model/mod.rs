//! The object model: what is a class, what is an instance, and what each is called.
//!
//! Lua has only tables and metatables, and every class library arranges them in its own way. All
//! that the lens believes about those arrangements is here, so that the panes, the hints and the
//! editor's help agree. It rests on two kinds of evidence:
//!
//! - **Links.** Where a read looks is a fact, which the machine's `Heap::walk` supplies.
//! - **Conventions.** A class that copies its parent's fields has no link to it. Libraries record
//!   such ties in fields like `class` and `super`, which `conventions` lists.
//!
//! `lookups` says what a read would find, `classes` how tables are related, `methods` what their
//! functions do, and `names`, `titles`, `holders` and `file_locals` what to call them.
//! Nothing here runs Lua or changes the heap.

mod classes;
mod conventions;
mod file_locals;
mod holders;
mod lookups;
mod methods;
mod names;
mod titles;
mod upvalues;

use lua::Machine;

pub use classes::Sort;
pub use conventions::{CONSTRUCTORS, is_bookkeeping};
pub use file_locals::{FileLocals, is_written};
pub use lookups::is_object;
pub use names::{Names, Role, clip, clip_source};
pub use upvalues::Captures;

/// The most tables that are followed from one object, which is as many as Lua itself follows.
const MAX_TABLES: usize = lua::limits::MAX_CHAIN_LENGTH as usize;

/// A machine's heap, seen as classes and instances.
#[derive(Clone, Copy)]
pub struct ObjectModel<'a>(pub &'a Machine);
