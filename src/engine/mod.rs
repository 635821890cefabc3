//! The node tree and all that moves it. Knows no Lua values and no browser.
//!
//! [`Engine`] is one plain value. Everything that a script can hold is an [`Object`] in its arena,
//! named by an [`Id`] that goes stale when the object is freed. Whatever may call a script back
//! does not do so itself: it returns an [`Operation`], which its caller drives.

mod error;
pub mod files;
mod generation;
mod geometry;
mod input;
pub mod node;
mod object;
mod operation;
pub mod text;
mod world;

pub use error::EngineError;
pub use files::Files;
pub use generation::Generation;
pub use geometry::{Affine, Color, Point, Rect, Size};
pub use input::{Input, TouchPhase};
pub use node::{Lifecycle, Node, NodeId, NodeKind};
pub use object::{Id, Links, MAX_NODES, MAX_OBJECTS, Object, ObjectId, Objects};
pub use operation::{Arg, Callback, Handler, Job, Operation, Progress};
pub use text::{FixedMetrics, Font, TextMeasure};
pub use world::Engine;
