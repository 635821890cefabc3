//! Which line last changed something in the engine, found by replay.
//!
//! The engine does not remember who set what. But anything that can be read from it can be watched
//! while a copy of the run is played again. A [`Watch`] is such a reading, and [`Property`] has one
//! for each property of a node. [`ChangeSearch`] finds the last step that altered it, and the
//! [`Author`] of that step: a line of the user's, an action that a line started, or the engine.

mod author;
mod component;
mod property;
mod search;
mod watch;

pub use author::Author;
pub use component::{Component, Scalar};
pub use property::Property;
pub use search::{Change, ChangeSearch};
pub use watch::Watch;
