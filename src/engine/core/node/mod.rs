//! Nodes: their properties, the tree that they form, their spaces and their lifecycle.

mod children;
mod class;
mod culling;
mod lifecycle;
mod order;
mod properties;
mod space;
mod tree;
mod visit;

pub use children::ChildIndex;
pub use class::NodeKind;
pub use culling::BoundsCache;
pub use lifecycle::Lifecycle;
pub use properties::{NO_TAG, Node, NodeId};
