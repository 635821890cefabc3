//! `cc.Sprite`.

use crate::assets::SpriteFrame;
use crate::display::{Paint, Recorder};
use crate::{Engine, EngineError, Links, Node, NodeClass, NodeId, Point, SpriteQuad};

mod batch;
mod stretch;

pub use batch::SpriteBatchNode;

/// A picture. In 3.17 it stretches to the node's content size, and before that it keeps its own.
#[derive(Clone)]
pub struct Sprite {
    pub quad: SpriteQuad,
}

impl NodeClass for Sprite {
    fn links(&self, links: &mut Links) {
        links.retained([self.quad.frame.texture]);
    }

    fn draw(&self, engine: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        if let Some(batch) = node.parent().and_then(|it| engine.state::<SpriteBatchNode>(it)) {
            return batch.draw_sprite(&self.quad, engine, node, paint, out);
        }
        let mut paint = self.quad.blended(engine, node, None, paint);
        let filtered = self.quad.filtered(engine, None);
        let quad = filtered.as_ref().unwrap_or(&self.quad);
        if engine.quirks.sprite_stretches {
            if quad.center != SpriteQuad::WHOLE {
                return stretch::draw_sliced(quad, engine, node.size, paint, out);
            }
            if node.size != quad.frame.region.original {
                paint = paint.within(stretch::fit(quad, node.size));
            }
        }
        quad.draw(engine, paint, out);
    }

    fn sprite(&self) -> Option<&SpriteQuad> {
        Some(&self.quad)
    }

    fn sprite_mut(&mut self) -> Option<&mut SpriteQuad> {
        Some(&mut self.quad)
    }
}

impl Sprite {
    pub const CLASS: &str = "cc.Sprite";

    pub fn new(frame: SpriteFrame) -> Self {
        Self { quad: SpriteQuad::new(frame) }
    }

    /// Makes an autoreleased `cc.Sprite` that shows a frame.
    pub fn create(engine: &mut Engine, frame: SpriteFrame) -> Result<NodeId, EngineError> {
        engine.create(Self::CLASS, Self::new(frame).into_node())
    }

    /// Where the trimmed picture of any kind of sprite starts, in the node's space.
    pub fn offset_position(engine: &Engine, id: NodeId) -> Option<Point> {
        let node = engine.get(id)?;
        let quad = node.sprite()?;
        let is_even = engine.quirks.sprite_stretches && quad.center == SpriteQuad::WHOLE;
        let factor = Some(stretch::factor(quad, node.size)).filter(|it| is_even && it.is_finite());
        Some(quad.rect().origin * factor.unwrap_or(Point::ONE))
    }

    /// A node that shows this sprite, and has its untrimmed size.
    pub fn into_node(self) -> Node {
        let region = self.quad.frame.region;
        let mut node = Node::centered(self, region.original);
        node.anchor = region.anchor.unwrap_or(node.anchor);
        node
    }
}
