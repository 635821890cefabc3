//! `cc.SpriteBatchNode`. It draws no faster here, but has the original's rules.

use super::Sprite;
use crate::assets::TextureId;
use crate::display::{BlendFunc, Paint, Recorder};
use crate::{Engine, EngineError, Links, Node, NodeClass, NodeId, SpriteQuad};

#[derive(Clone)]
pub struct SpriteBatchNode {
    /// Its children are drawn with this texture and this blend function, and not with their own.
    pub texture: TextureId,
    pub blend: BlendFunc,
}

impl NodeClass for SpriteBatchNode {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
    }

    fn is_container(&self) -> bool {
        true
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }

    fn admit_child(engine: &mut Engine, id: NodeId, child: NodeId) -> Result<(), EngineError> {
        let refusal = EngineError::Assertion("CCSpriteBatchNode only supports Sprites as children");
        let texture = engine.state::<Sprite>(child).ok_or(refusal)?.quad.frame.texture;
        let is_same = engine.state::<Self>(id).is_some_and(|batch| batch.texture == texture);
        EngineError::assert(is_same, "CCSprite is not using the same texture id")
    }
}

impl SpriteBatchNode {
    /// Gives a batch another texture, and the blend function that suits it.
    pub fn set_texture(engine: &mut Engine, id: NodeId, texture: TextureId) -> Option<()> {
        let blend = engine.blend_for(texture);
        let old = std::mem::replace(engine.state_mut::<Self>(id)?, Self { texture, blend });
        engine.exchange(Some(old.texture), Some(texture));
        Some(())
    }

    /// Draws the picture of one of its children, which never stretches.
    pub(super) fn draw_sprite(
        &self,
        own: &SpriteQuad,
        engine: &Engine,
        node: &Node,
        paint: Paint,
        out: &mut Recorder,
    ) {
        let moved = (own.frame.texture != self.texture).then(|| {
            let mut moved = own.clone();
            moved.frame.texture = self.texture;
            moved
        });
        let quad = moved.as_ref().unwrap_or(own);
        let paint = quad.blended(engine, node, Some(self.blend), paint);
        quad.filtered(engine, Some(self.blend)).as_ref().unwrap_or(quad).draw(engine, paint, out);
    }
}
