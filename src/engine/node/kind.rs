//! What sets one class of node apart from another: the original's virtual methods.

use super::{Lifecycle, NodeId};
use crate::engine::visual::{
    Batch, ClipMask, ClipRect, ColorLayer, DrawNode, Label, NineSlice, Sprite,
};
use crate::engine::{Engine, Links, Operation};

/// A node's own state, beyond what every node has.
#[derive(Clone)]
pub enum NodeKind {
    /// Draws nothing and does nothing: a Node, a Scene or a Layer.
    Plain,
    ColorLayer(ColorLayer),
    Sprite(Sprite),
    NineSlice(Box<NineSlice>),
    Batch(Batch),
    Label(Box<Label>),
    DrawNode(DrawNode),
    ClipRect(ClipRect),
    ClipMask(ClipMask),
}

impl NodeKind {
    /// Lists the objects that the kind has retained and the handlers that it stores.
    pub(super) fn links(&self, links: &mut Links) {
        match self {
            Self::Sprite(sprite) => links.retained([sprite.frame.texture]),
            Self::NineSlice(sliced) => links.retained([sliced.sprite.frame.texture]),
            Self::Batch(batch) => links.retained([batch.texture]),
            Self::Label(label) => links.retained(label.style().texture()),
            Self::ClipMask(clip) => links.retained(clip.stencil),
            _ => {}
        }
    }
}

impl Engine {
    /// What a kind does in each frame while its node is scheduled for updates.
    pub(in crate::engine) fn update_kind(&mut self, _id: NodeId, _dt: f32) -> Operation {
        Operation::done()
    }

    /// What a kind does about a lifecycle event, once the node and its children have heard it.
    pub(super) fn react_to_lifecycle(&mut self, _id: NodeId, _event: Lifecycle) -> Operation {
        Operation::done()
    }
}
