//! A running program: its frames, what went into them, and the way back to any moment.
//!
//! A [`World`] is deterministic, so a [`Playback`] records only its inputs and a few clones of it.
//! Going back is restoring a clone and running forwards again.

mod booted;
mod checkpoints;
mod gestures;
mod live_input;
mod measurements;
mod recording;
mod replay;
mod rerun;
mod saved;
pub mod script;
mod timeline;
mod world;

pub use checkpoints::MAX_CHECKPOINT_BYTES;
pub use gestures::{GestureError, Gestures};
pub use recording::{Playback, Recording, Target};
pub use replay::Replay;
pub use rerun::Circumstances;
pub use saved::SavedData;
pub use timeline::{Mark, MarkKind, Timeline};
pub use world::{MAX_FRAME_FUEL, Moment, Progress, Setup, World, files_of, flavor_of};
