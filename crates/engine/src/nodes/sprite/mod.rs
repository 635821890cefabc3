//! `cc.Sprite`.

use crate::assets::SpriteFrame;
use crate::display::{Paint, Recorder};
use crate::{Engine, Links, Node, NodeClass, SpriteQuad};

mod batch;

pub use batch::SpriteBatchNode;

/// A picture, shown at its own size whatever the node's content size becomes.
#[derive(Clone)]
pub struct Sprite {
    pub quad: SpriteQuad,
}

impl NodeClass for Sprite {
    fn links(&self, links: &mut Links) {
        links.retained([self.quad.frame.texture]);
    }

    fn draw(&self, engine: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        let batch = node.parent().and_then(|parent| engine.state::<SpriteBatchNode>(parent));
        let blend = batch.map_or(self.quad.blend, |batch| batch.blend);
        self.quad.draw(engine, paint.blended(blend), out);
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

    /// A node that shows this sprite, and has its untrimmed size.
    pub fn into_node(self) -> Node {
        let region = self.quad.frame.region;
        let mut node = Node::centered(self, region.original);
        node.anchor = region.anchor.unwrap_or(node.anchor);
        node
    }
}
