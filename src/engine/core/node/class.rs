//! What sets one class of node apart from another: the original's virtual methods.

use super::{Lifecycle, NodeId};
use crate::engine::nodes::ccui::Widget;
use crate::engine::nodes::clipping::{ClippingNode, ClippingRectangleNode};
use crate::engine::nodes::controls::{ControlSlider, Menu, MenuItem, ScrollView};
use crate::engine::nodes::draw_node::DrawNode;
use crate::engine::nodes::label::Label;
use crate::engine::nodes::layer_color::LayerColor;
use crate::engine::nodes::layer_multiplex::LayerMultiplex;
use crate::engine::nodes::particles::ParticleSystem;
use crate::engine::nodes::progress_timer::ProgressTimer;
use crate::engine::nodes::scale9_sprite::Scale9Sprite;
use crate::engine::nodes::sprite::{Batch, Sprite};
use crate::engine::nodes::transition::Transition;
use crate::engine::systems::events::TouchId;
use crate::engine::{Engine, EngineError, Links, Node, Operation, TouchPhase};

/// A node's own state, beyond what every node has.
#[derive(Clone)]
pub enum NodeKind {
    /// Draws nothing and does nothing: a Node, a Scene or a Layer.
    Plain,
    LayerColor(LayerColor),
    Sprite(Sprite),
    Scale9Sprite(Box<Scale9Sprite>),
    Batch(Batch),
    Label(Box<Label>),
    DrawNode(DrawNode),
    ClippingRectangleNode(ClippingRectangleNode),
    ClippingNode(ClippingNode),
    Menu(Menu),
    MenuItem(Box<MenuItem>),
    ScrollView(Box<ScrollView>),
    ControlSlider(Box<ControlSlider>),
    LayerMultiplex(LayerMultiplex),
    Widget(Box<Widget>),
    ProgressTimer(ProgressTimer),
    ParticleSystem(Box<ParticleSystem>),
    ParticleBatch(Batch),
    Transition(Box<Transition>),
}

impl NodeKind {
    /// Lists the objects that the kind has retained and the handlers that it stores.
    pub(super) fn links(&self, links: &mut Links) {
        match self {
            Self::Sprite(sprite) => links.retained([sprite.frame.texture]),
            Self::Scale9Sprite(sliced) => links.retained([sliced.sprite.frame.texture]),
            Self::Batch(batch) | Self::ParticleBatch(batch) => links.retained([batch.texture]),
            Self::Label(label) => links.retained(label.style().texture()),
            Self::ClippingNode(clip) => links.retained(clip.stencil),
            Self::MenuItem(item) => item.links(links),
            Self::ScrollView(view) => view.links(links),
            Self::ControlSlider(slider) => slider.links(links),
            Self::Widget(widget) => widget.links(links),
            Self::LayerMultiplex(multiplex) => multiplex.links(links),
            Self::ProgressTimer(timer) => links.retained([timer.sprite]),
            Self::ParticleSystem(emitter) => links.retained(emitter.picture().map(|it| it.texture)),
            Self::Transition(transition) => {
                links.retained([transition.incoming, transition.outgoing])
            }
            _ => {}
        }
    }
}

impl Engine {
    /// The node that really takes a child which a script adds to `parent`.
    pub fn parent_for(&self, parent: NodeId, child: NodeId) -> Result<NodeId, EngineError> {
        match self.get(parent).map(|node| &node.kind) {
            Some(NodeKind::ScrollView(view)) if view.container != child => Ok(view.container),
            Some(NodeKind::Widget(_)) => Ok(self.inner_container(parent).unwrap_or(parent)),
            Some(NodeKind::Menu(_)) if self.get(child).and_then(Node::menu_item).is_none() => {
                Err(EngineError::Assertion("Menu only supports MenuItem objects as children"))
            }
            _ => Ok(parent),
        }
    }

    /// What a kind does about a finger. `None` declines one that has just landed.
    pub(in crate::engine) fn touch_kind(
        &mut self,
        id: NodeId,
        phase: TouchPhase,
        touch: TouchId,
    ) -> Option<Operation> {
        match self.get(id)?.kind {
            NodeKind::Menu(_) => self.touch_menu(id, phase, self.get(touch)?.location),
            NodeKind::ControlSlider(_) => self.touch_slider(id, phase, self.get(touch)?.location),
            NodeKind::Widget(_) => self.touch_widget(id, phase, self.get(touch)?.location),
            NodeKind::ScrollView(_) => self.touch_scroll_view(id, phase, touch),
            _ => None,
        }
    }

    /// What a kind does in each frame while its node is scheduled for updates.
    pub(in crate::engine) fn update_kind(&mut self, id: NodeId, dt: f32) -> Operation {
        let operation = match self.get(id).map(|node| &node.kind) {
            Some(NodeKind::ParticleSystem(_)) => self.update_emitter(id, dt),
            Some(NodeKind::Widget(_)) => self.glide_on(id, dt),
            Some(NodeKind::Transition(_)) => self.hand_over_stage(id),
            _ => None,
        };
        operation.unwrap_or_default()
    }

    /// What a kind does about a lifecycle event, once the node and its children have heard it.
    pub(super) fn react_to_lifecycle(&mut self, id: NodeId, event: Lifecycle) -> Operation {
        match self.get(id).map(|node| &node.kind) {
            Some(NodeKind::Menu(_)) if event == Lifecycle::Exit => _ = self.release_menu(id),
            Some(NodeKind::Widget(_)) if event == Lifecycle::Enter => {
                _ = self.follow_parent(id, true)
            }
            Some(NodeKind::ParticleSystem(_)) => self.schedule_emitter(id, event),
            Some(NodeKind::Transition(_)) => {
                return self.relay_lifecycle(id, event).unwrap_or_default();
            }
            _ => {}
        }
        self.notify_stencil(id, event)
    }
}
