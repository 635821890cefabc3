//! The engine as Lua sees it: the `cc` classes, `tolua`, and the peers of native objects.
//!
//! `api` is the bulk: tables of classes and methods, written with [`class!`]. The rest is what
//! makes a line of such a table enough: `dispatch` checks a call as tolua does, `convert` and
//! `values` carry its arguments and results, `objects` keeps one userdata for each engine object,
//! and `drive` makes the callbacks that the engine asks for.

#[macro_use]
mod class;

mod api;
mod console;
mod context;
mod convert;
mod dispatch;
mod drive;
mod errors;
mod install;
mod journal;
mod missing;
mod objects;
mod runtime;
mod signatures;
mod structs;
mod tolua;
mod values;
mod watching;

pub use api::WRITABLE_PATH;
pub use console::{
    Advice, Console, Entry, EntryKind, Log, MAX_CONSOLE_BYTES, MAX_CONSOLE_ENTRIES, MAX_ENTRY_BYTES,
};
pub use context::{Cx, Fault};
pub use convert::{FromLua, Reply};
pub use drive::{start_chunk, start_frame};
pub use errors::{report_error, report_warnings, warn};
pub use install::install;
pub use journal::{Incident, Journal, Lane, MAX_LANES, Mark, mark};
pub use missing::{Missing, is_stand_in, unsupported};
pub use objects::{class_name, object_of, peer_of, userdata_of};
pub use runtime::Runtime;
pub use signatures::signatures;
pub use watching::{FreeRecord, Occasion, Watching, tell};

/// What a table of bindings usually needs.
pub mod prelude {
    pub use super::class::Class;
    pub use super::context::{Cx, Fault};
    pub use super::convert::{After, FromLua, IntoLua, Objects, OrNil, Rest};
    pub use super::objects::Singleton;
    pub use super::values::{ColorF, Rgb};
    pub use crate::engine::{
        Color, EngineError, Generation, Handler, Id, Node, NodeClass, NodeId, Operation, Point,
        Rect, Size,
    };
    pub use crate::lua::Value;
}
