//! `cc.ParticleBatchNode`. It draws no faster here, but has the original's rules.

use super::ParticleSystem;
use crate::assets::TextureId;
use crate::display::BlendFunc;
use crate::{Engine, EngineError, Links, NodeClass, NodeId};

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
