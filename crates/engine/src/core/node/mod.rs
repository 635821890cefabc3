//! Nodes: their properties, the tree that they form, their spaces and their lifecycle.

mod children;
mod class;
mod color;
mod culling;
mod decorations;
mod depth;
mod lifecycle;
mod order;
mod properties;
mod space;
mod sprite_quad;
mod tree;
mod uncommon;
mod visit;

pub use children::ChildIndex;
pub use class::NodeClass;
pub use color::Tint;
pub use culling::{Bounds, BoundsCache, Measure};
pub use decorations::Decoration;
pub use depth::to_spatial;
pub use lifecycle::Lifecycle;
pub use properties::{NO_TAG, Node, NodeId};
pub use sprite_quad::{Resource, SpriteQuad};
pub use visit::{Placed, Walk};
