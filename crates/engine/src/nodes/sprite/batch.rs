//! `cc.SpriteBatchNode`. It draws no faster here, but has the original's rules.

use super::Sprite;
use crate::assets::TextureId;
use crate::display::BlendFunc;
use crate::{Engine, EngineError, Links, NodeClass, NodeId};

#[derive(Clone)]
pub struct SpriteBatchNode {
    pub texture: TextureId,
    /// Overrides the children's own.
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
