//! A running program: its frames, what went into them, and the way back to any moment.
//!
//! A [`World`] is deterministic, so a [`Playback`] records only its inputs and a few clones of it.
//! Going back is restoring a clone and running forwards again.

mod checkpoints;
mod gestures;
mod measurements;
mod recording;
pub mod script;
mod world;

pub use gestures::{GestureError, Gestures};
pub use recording::Playback;
pub use world::{MAX_FRAME_FUEL, Moment, Progress, Setup, World, files_of, flavor_of};
