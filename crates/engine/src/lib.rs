//! The node tree and all that moves it. Knows no Lua values and no browser.
//!
//! [`Engine`] is one plain value. Everything that a script can hold is an [`Object`] in its arena,
//! named by an [`Id`] that goes stale when the object is freed. Whatever may call a script back
//! does not do so itself: it returns an [`Operation`], which its caller drives.

pub mod assets;
mod core;
pub mod display;
pub mod files;
pub mod nodes;
pub mod physics;
mod quirks;
pub mod studio;
pub mod systems;
pub mod text;
mod world;

pub use self::core::*;
pub use display::DisplayList;
pub use files::Files;
pub use formats::{Affine, Color, Point, Rect, Size};
pub use quirks::{Generation, Quirks};
pub use systems::scheduler::{Scheduler, UpdateListener};
pub use systems::timers::{MAX_TIMERS, Timers};
pub use systems::user_default::{MAX_USER_DEFAULT_BYTES, UserDefault};
pub use text::{FixedMetrics, Font, TextMeasure};
pub use world::Engine;
