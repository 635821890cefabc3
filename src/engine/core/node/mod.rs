//! Nodes: their properties, the tree that they form, their spaces and their lifecycle.

mod children;
mod kind;
mod lifecycle;
mod order;
mod properties;
mod space;
mod tree;

pub use children::ChildIndex;
pub use kind::NodeKind;
pub use lifecycle::Lifecycle;
pub use properties::{NO_TAG, Node, NodeId};
