//! Colour and opacity, and how they cascade down the tree.
//!
//! A node is displayed in its own colour, multiplied by a tint that it has inherited. As in the
//! original, that tint is stored, and changes only when a setter pushes a new one down. So it can
//! be out of date: a node that is taken from a faded parent stays faded.

use super::{Node, NodeId};
use crate::{Color, Engine};

/// The two halves of a colour, which cascade independently.
#[derive(Clone, Copy, PartialEq)]
pub enum Tint {
    Color,
    Opacity,
}

impl Tint {
    /// `color`, with this half of it taken from `source`.
    fn replace(self, color: Color, source: Color) -> Color {
        match self {
            Self::Color => source.with_alpha(color.a),
            Self::Opacity => color.with_alpha(source.a),
        }
    }
}

impl Node {
    /// The node's colour and opacity after its ancestors' have cascaded into them.
    pub fn displayed_color(&self) -> Color {
        self.color.tinted(self.inherited_color)
    }

    /// What to tint the children with, when this node itself is displayed in `displayed`.
    pub fn cascade(&self, displayed: Color) -> Color {
        let color = if self.cascades_color { displayed } else { Color::WHITE };
        color.with_alpha(if self.cascades_opacity { displayed.a } else { 255 })
    }

    fn cascades(&self, tint: Tint) -> bool {
        match tint {
            Tint::Color => self.cascades_color,
            Tint::Opacity => self.cascades_opacity,
        }
    }
}

impl Engine {
    /// The colour and opacity that the node's getters answer with.
    pub fn own_color(&self, id: NodeId) -> Color {
        self.get(self.color_holder(id)).map_or(Color::WHITE, |node| node.color)
    }

    /// The node's colour and opacity after its ancestors' have cascaded into them.
    pub fn displayed_color(&self, id: NodeId) -> Color {
        self.get(id).map_or(Color::WHITE, Node::displayed_color)
    }

    /// Sets the node's colour, and leaves its opacity.
    pub fn set_color(&mut self, id: NodeId, color: Color) {
        self.set_tint(id, Tint::Color, color);
    }

    pub fn set_opacity(&mut self, id: NodeId, opacity: u8) {
        self.set_tint(id, Tint::Opacity, Color::WHITE.with_alpha(opacity));
    }

    /// Says whether the node passes one half of its colour on to its children.
    pub fn set_cascade(&mut self, id: NodeId, tint: Tint, on: bool) {
        let Some(node) = self.get_mut(id).filter(|node| node.cascades(tint) != on) else { return };
        match tint {
            Tint::Color => node.cascades_color = on,
            Tint::Opacity => node.cascades_opacity = on,
        }
        if !self.quirks.colors_cascade_at_once {
            return;
        }
        if on {
            return self.inherit(id, tint, self.offered_to(id));
        }
        let itself = (tint == Tint::Opacity).then_some(id);
        for id in itself.into_iter().chain(self.children(id)).collect::<Vec<_>>() {
            self.inherit(id, tint, Color::WHITE);
        }
    }

    /// Gives a node one half of `from` as its inherited tint, and cascades the result.
    pub fn inherit(&mut self, id: NodeId, tint: Tint, from: Color) {
        let mut pending = Vec::new();
        let mut next = Some((id, from));
        while let Some((id, from)) = next {
            if let Some(node) = self.get_mut(id) {
                let from = if node.class().inherits_tint() { from } else { Color::WHITE };
                node.inherited_color = tint.replace(node.inherited_color, from);
                let displayed = node.displayed_color();
                let heirs = if node.cascades(tint) {
                    node.children().collect()
                } else {
                    node.class().tinted_children()
                };
                self.charge(heirs.len());
                pending.extend(heirs.into_iter().map(|heir| (heir, displayed)));
            }
            next = pending.pop();
        }
    }

    /// Tints a child that has just been added to a parent that cascades.
    pub(super) fn cascade_to_new_child(&mut self, parent: NodeId, child: NodeId) {
        for tint in [Tint::Color, Tint::Opacity] {
            if !self.get(parent).is_some_and(|parent| parent.cascades(tint)) {
                continue;
            }
            // The original goes through the parent's whole subtree. Starting only where something
            // changes keeps a large tree cheap to build.
            for id in [parent, child] {
                let offered = self.offered_to(id);
                let held = self.get(id).map_or(offered, |node| node.inherited_color);
                if tint.replace(held, offered) != held {
                    self.inherit(id, tint, offered);
                }
            }
        }
    }

    fn set_tint(&mut self, id: NodeId, tint: Tint, to: Color) {
        let id = self.color_holder(id);
        let Some(node) = self.get_mut(id) else { return };
        node.color = tint.replace(node.color, to);
        // In 2.x, a node that does not cascade also forgets what its parent does.
        let asks_parent = node.cascades(tint) || self.quirks.colors_cascade_at_once;
        self.inherit(id, tint, if asks_parent { self.offered_to(id) } else { Color::WHITE });
    }

    /// What the node's parent would tint it with now.
    fn offered_to(&self, id: NodeId) -> Color {
        let parent = self.parent(id).and_then(|parent| self.get(parent));
        parent.map_or(Color::WHITE, |parent| parent.cascade(parent.displayed_color()))
    }

    fn color_holder(&self, id: NodeId) -> NodeId {
        self.get(id).and_then(|node| node.class().color_holder()).unwrap_or(id)
    }
}
