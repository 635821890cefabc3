//! `cc.ParticleBatchNode`. It draws no faster here, but has the original's rules.

use super::ParticleSystem;
use crate::assets::{SpriteFrame, TextureId};
use crate::display::BlendFunc;
use crate::{Engine, EngineError, Links, NodeClass, NodeId, Rect};

#[derive(Clone)]
pub struct ParticleBatchNode {
    /// Its children are drawn with this texture and this blend function, and not with their own.
    pub texture: TextureId,
    pub blend: BlendFunc,
}

impl NodeClass for ParticleBatchNode {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }

    /// The first child sets the blending, and the others must share it.
    fn admit_child(engine: &mut Engine, id: NodeId, child: NodeId) -> Result<(), EngineError> {
        let &ParticleSystem { picture, blend, .. } =
            engine.state(child).ok_or(EngineError::Assertion(
                "CCParticleBatchNode only supports QuadParticleSystems as children",
            ))?;
        let is_first = engine.get(id).is_some_and(|node| node.child_count() == 0);
        let Some(batch) = engine.state_mut::<Self>(id) else { return Ok(()) };
        let same_texture = picture.is_some_and(|picture| picture.texture == batch.texture);
        EngineError::assert(same_texture, "CCParticleSystem is not using the same texture id")?;
        if is_first {
            batch.blend = blend;
        }
        EngineError::assert(
            batch.blend == blend,
            "Can't add a ParticleSystem that uses a different blending function",
        )
    }
}

impl ParticleBatchNode {
    /// The same share of the batch's texture as a child's picture is of its own.
    pub(super) fn picture_for(&self, engine: &Engine, own: SpriteFrame) -> SpriteFrame {
        let [old, new] = [own.texture, self.texture].map(|it| engine.texture_size(it).to_point());
        let (ratio, Rect { origin, size }) = (new / old, own.region.rect);
        let rect = Rect { origin: origin * ratio, size: (size.to_point() * ratio).into() };
        engine.frame_of_texture(self.texture, Some(rect))
    }
}
