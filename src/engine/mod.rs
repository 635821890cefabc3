//! The node tree and all that moves it. Knows no Lua values and no browser.
//!
//! [`Engine`] is one plain value. Everything that a script can hold is an [`Object`] in its arena,
//! named by an [`Id`] that goes stale when the object is freed. Whatever may call a script back
//! does not do so itself: it returns an [`Operation`], which its caller drives.

pub mod actions;
pub mod animation;
pub mod assets;
mod director;
pub mod display;
mod error;
pub mod events;
pub mod files;
mod generation;
mod geometry;
mod happening;
mod id;
mod input;
mod memory;
mod news;
pub mod node;
mod object;
mod operation;
pub mod particles;
pub mod progress;
pub mod quick;
mod scheduler;
mod sorting;
pub mod sound;
pub mod text;
pub mod transition;
pub mod ui;
mod user_default;
mod view;
pub mod visual;
pub mod widgets;
mod world;

pub use director::{Director, FRAME_TIME, MAX_SCENES};
pub use display::DisplayList;
pub use error::EngineError;
pub use files::Files;
pub use generation::Generation;
pub use geometry::{Affine, Color, Point, Rect, Size};
pub use happening::{Happening, Holder};
pub use id::{Id, ObjectId};
pub use input::{Input, TouchPhase};
pub use memory::MAX_HELD_BYTES;
pub use node::{Lifecycle, Node, NodeId, NodeKind};
pub use object::{Links, MAX_NODES, MAX_OBJECTS, Object, Objects};
pub use operation::{Arg, Callback, Handler, Job, Operation, Progress};
pub use scheduler::{MAX_TIMERS, Scheduler, UpdateListener};
pub use sorting::{ranked, sorted};
pub use text::{FixedMetrics, Font, TextMeasure};
pub use user_default::{MAX_USER_DEFAULT_BYTES, UserDefault};
pub use view::{ResolutionPolicy, View};
pub use world::Engine;
