//! Frame-by-frame animation: the lists of frames that an `Animate` action shows, and their cache.

mod cache;
mod frames;

pub use cache::{AnimationCache, MAX_CACHED_ANIMATIONS};
pub use frames::{Animation, AnimationFrame, AnimationFrameId, AnimationId, MAX_ANIMATION_FRAMES};
