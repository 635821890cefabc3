//! `ProgressTimer`: a sprite of which only a share shows, as a pie or as a bar.

use crate::engine::display::{Paint, Recorder, Sweep};
use crate::engine::{Engine, EngineError, Node, NodeId, NodeKind};

/// The state of a `ProgressTimer`.
#[derive(Clone)]
pub struct ProgressTimer {
    /// It is retained, but is not a child, so its own position and scale have no effect.
    pub(in crate::engine) sprite: NodeId,
    pub sweep: Sweep,
}

impl ProgressTimer {
    pub fn sprite(&self) -> NodeId {
        self.sprite
    }

    pub(in crate::engine) fn draw(
        &self,
        engine: &Engine,
        own: &Node,
        paint: Paint,
        out: &mut Recorder,
    ) {
        let Some(node) = engine.get(self.sprite) else {
            return;
        };
        let Some(sprite) = node.sprite() else { return };
        let outline = self.sweep.outline(sprite.quad());
        out.clip(outline.map(|point| paint.transform.transform_point2(point)).collect());
        let paint =
            Paint { color: node.color.tinted(own.color), blend: sprite.blend.mode(), ..paint };
        sprite.draw(engine, paint, out);
        out.end();
    }
}

impl Node {
    /// The percentage that progress actions change: a timer's, or a scene transition's.
    pub fn sweep_mut(&mut self) -> Option<&mut Sweep> {
        match &mut self.kind {
            NodeKind::ProgressTimer(timer) => Some(&mut timer.sweep),
            NodeKind::Transition(transition) => Some(&mut transition.sweep),
            _ => None,
        }
    }
}

impl Engine {
    /// An empty pie the size of the sprite.
    pub fn create_progress_timer(&mut self, sprite: NodeId) -> Result<NodeId, EngineError> {
        let size = self.get(sprite).map(|sprite| sprite.size).unwrap_or_default();
        let timer = ProgressTimer { sprite, sweep: Sweep::pie(false) };
        self.create("cc.ProgressTimer", Node::centered(NodeKind::ProgressTimer(timer), size))
    }

    /// Gives a timer another sprite, and that sprite's size.
    pub fn set_progress_sprite(&mut self, id: NodeId, sprite: NodeId) {
        let size = self.get(sprite).map(|sprite| sprite.size).unwrap_or_default();
        if let Some(Node { kind: NodeKind::ProgressTimer(timer), size: own, .. }) = self.get_mut(id)
        {
            *own = size;
            let old = std::mem::replace(&mut timer.sprite, sprite);
            self.exchange(Some(old), Some(sprite));
        }
    }
}
