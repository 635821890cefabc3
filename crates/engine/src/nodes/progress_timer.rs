//! `ProgressTimer`: a sprite of which only a share shows, as a pie or as a bar.

use crate::display::{Paint, Recorder, Sweep};
use crate::{Bounds, Engine, EngineError, Links, Measure, Node, NodeClass, NodeId};

/// The state of a `ProgressTimer`.
#[derive(Clone)]
pub struct ProgressTimer {
    /// It is retained, but is not a child, so its own position and scale have no effect.
    sprite: NodeId,
    pub sweep: Sweep,
}

impl NodeClass for ProgressTimer {
    fn links(&self, links: &mut Links) {
        links.retained([self.sprite]);
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let Some(shown) = engine.get(self.sprite) else {
            return;
        };
        let Some(sprite) = shown.sprite() else { return };
        let outline = self.sweep.outline(sprite.rect());
        out.clip(outline.map(|point| paint.transform.transform_point2(point)).collect());
        let paint = sprite.blended(engine, shown, None, paint.colored(shown.displayed_color()));
        sprite.filtered(engine, None).as_ref().unwrap_or(sprite).draw(engine, paint, out);
        out.end();
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn color_holder(&self) -> Option<NodeId> {
        Some(self.sprite)
    }

    fn sweep_mut(&mut self) -> Option<&mut Sweep> {
        Some(&mut self.sweep)
    }
}

impl ProgressTimer {
    pub fn sprite(&self) -> NodeId {
        self.sprite
    }

    /// An empty pie the size of the sprite.
    pub fn create(engine: &mut Engine, sprite: NodeId) -> Result<NodeId, EngineError> {
        let size = engine.get(sprite).map(|sprite| sprite.size).unwrap_or_default();
        let timer = Self { sprite, sweep: Sweep::pie(false) };
        engine.create("cc.ProgressTimer", Node::centered(timer, size))
    }

    /// Gives a timer another sprite, and that sprite's size.
    pub fn set_sprite(engine: &mut Engine, id: NodeId, sprite: NodeId) {
        let size = engine.get(sprite).map(|sprite| sprite.size).unwrap_or_default();
        let Some(node) = engine.get_mut(id) else { return };
        if let Some(timer) = node.state_mut::<Self>() {
            let old = std::mem::replace(&mut timer.sprite, sprite);
            node.size = size;
            engine.exchange(Some(old), Some(sprite));
        }
    }
}
