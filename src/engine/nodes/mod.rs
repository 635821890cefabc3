//! The kinds of node that show something: their own state, and how each draws itself.

mod blend;
mod budget;
mod clipping;
mod draw;
mod draw_node;
mod label;
mod layer;
mod nine_slice;
pub mod outline;
mod shape_node;
mod sprite;
mod typeset;

pub use blend::BlendFunc;
pub use budget::{Budget, MAX_LABEL_BYTES, MAX_TOTAL_LABEL_BYTES, MAX_TOTAL_POINTS};
pub use clipping::{ClipMask, ClipRect};
pub use draw_node::DrawNode;
pub use label::{Edge, Label, LabelFont, Shadow, TextStyle};
pub use layer::{ColorLayer, Gradient};
pub use nine_slice::NineSlice;
pub use shape_node::{Form, ShapeNode};
pub use sprite::{Batch, Sprite};
