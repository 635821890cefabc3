//! The engine as Lua sees it: the `cc` classes, `tolua`, and the peers of native objects.
//!
//! `api` is the bulk: tables of classes and methods, written with [`class!`]. The rest is what
//! makes a line of such a table enough: `dispatch` checks a call as tolua does, `convert` and
//! `values` carry its arguments and results, `objects` keeps one userdata for each engine object,
//! and `drive` makes the callbacks that the engine asks for.

#[macro_use]
mod class;

mod api;
mod argument_errors;
mod call_counter;
mod context;
mod convention;
mod convert;
#[cfg(feature = "coverage")]
pub mod coverage;
mod disk;
mod dispatch;
mod drive;
mod errors;
mod fields;
mod host;
mod ignored;
mod install;
mod missing;
mod objects;
mod observer;
mod optional;
mod signatures;
mod structs;
mod tolua;
mod values;

pub use api::STUDIO_FUNCTIONS;
pub use call_counter::CallCounter;
pub use context::{Cx, Fault};
pub use convert::{FromLua, Reply};
pub use disk::{OnDisk, search_disk};
pub use dispatch::method_title;
pub use drive::{start_chunk, start_frame};
pub use errors::project_location;
pub use host::EngineHost;
pub use ignored::Ignored;
pub use install::install;
pub use missing::{Missing, is_stand_in, unsupported};
pub use objects::{class_name, object_of, peer_of, userdata_of};
pub use observer::{Event, Observer, report_events, warn};
pub use signatures::signatures;
pub use structs::fields_of;

/// What a table of bindings usually needs.
pub mod prelude {
    pub use super::class::Class;
    pub use super::context::{Cx, Fault};
    pub use super::convert::{After, FromLua, IntoLua, Objects, OrNil, Rest};
    pub use super::objects::Singleton;
    pub use super::values::{ColorF, Rgb};
    pub use engine::{
        Color, EngineError, Generation, Handler, Id, Node, NodeClass, NodeId, Operation, Point,
        Rect, Size,
    };
    pub use lua::Value;
}
