//! Hands each kind of node to its own way of drawing.

use crate::engine::display::{BlendFunc, Paint, Recorder};
use crate::engine::{Engine, Node, NodeKind};

impl NodeKind {
    /// The blend function, for the kinds that have one.
    pub fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        match self {
            Self::LayerColor(layer) => Some(&mut layer.blend),
            Self::Sprite(sprite) => Some(&mut sprite.blend),
            Self::Scale9Sprite(sliced) => Some(&mut sliced.sprite.blend),
            Self::Batch(batch) | Self::ParticleBatch(batch) => Some(&mut batch.blend),
            Self::ParticleSystem(emitter) => Some(&mut emitter.blend),
            Self::Label(label) => Some(&mut label.blend),
            Self::DrawNode(drawing) => Some(&mut drawing.blend),
            _ => None,
        }
    }
}

impl Engine {
    /// Draws a node alone, without its children.
    pub(in crate::engine) fn draw_node(&self, node: &Node, paint: Paint, out: &mut Recorder) {
        let blended = |blend: BlendFunc| Paint { blend: blend.mode(), ..paint };
        match &node.kind {
            NodeKind::LayerColor(layer) => layer.draw(node.size, blended(layer.blend), out),
            NodeKind::Sprite(sprite) => {
                let blend = self.batch_blend(node).unwrap_or(sprite.blend);
                sprite.draw(self, blended(blend), out);
            }
            NodeKind::Scale9Sprite(sliced) => {
                sliced.draw(self, node.size, blended(sliced.sprite.blend), out)
            }
            NodeKind::Label(label) => label.draw(self, blended(label.blend), out),
            NodeKind::DrawNode(drawing) => {
                drawing.draw(self.generation, blended(drawing.blend), out)
            }
            NodeKind::ProgressTimer(timer) => timer.draw(self, node, paint, out),
            NodeKind::ParticleSystem(emitter) => emitter.draw(self, paint, out),
            NodeKind::Transition(transition) => transition.draw(node.size, paint, out),
            _ => {}
        }
    }

    fn batch_blend(&self, sprite: &Node) -> Option<BlendFunc> {
        match &self.get(sprite.parent()?)?.kind {
            NodeKind::Batch(batch) => Some(batch.blend),
            _ => None,
        }
    }
}
