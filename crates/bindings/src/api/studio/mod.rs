//! The parts of Cocos Studio that act in every frame. Its loaders, and the components that act only
//! when they are asked, are Lua in `framework/common/studio`, and stand on `host`.

mod frames;
mod host;
mod node_data;
mod nodes;
mod timelines;

pub use host::STUDIO_FUNCTIONS;

use crate::prelude::Class;

pub const CLASSES: &[&[Class]] =
    &[timelines::CLASSES, frames::CLASSES, node_data::CLASSES, nodes::CLASSES];
