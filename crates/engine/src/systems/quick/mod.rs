//! What quick-cocos2d-x adds to a node: `addNodeEventListener`, and its own touch model.

mod listeners;
mod search;
mod touch;

pub use listeners::{MAX_NODE_LISTENERS, NodeEvent, NodeListener, QuickNode};
pub use touch::{Gesture, TouchSettings};
