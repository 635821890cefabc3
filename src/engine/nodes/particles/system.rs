//! Emitters as nodes of the tree.

use glam::Mat2;

use super::emitter::Origin;
use super::rng::Rng;
use super::{ParticleSystem, PositionType};
use crate::engine::assets::SpriteFrame;
use crate::engine::{
    Engine, EngineError, Generation, Lifecycle, Node, NodeId, NodeKind, Operation, Point,
    UpdateListener,
};

/// The most particles that all live emitters together can have room for.
pub const MAX_PARTICLES: usize = 500_000;

/// Particles move after the nodes that scripts update, so that they start from where those are.
const PRIORITY: i32 = 1;

impl Engine {
    /// Makes a node of an emitter, with room for `capacity` particles.
    pub fn create_emitter(
        &mut self,
        class: &'static str,
        emitter: ParticleSystem,
        capacity: usize,
    ) -> Result<NodeId, EngineError> {
        let id = self.create(class, Node::new(NodeKind::ParticleSystem(Box::new(emitter))))?;
        self.budget.replace_particles(0, capacity)?;
        if let Some(emitter) = self.emitter_mut(id) {
            (emitter.capacity, emitter.rng) = (capacity, Rng(id.serial()));
        }
        Ok(id)
    }

    pub fn emitter(&self, id: NodeId) -> Option<&ParticleSystem> {
        match &self.get(id)?.kind {
            NodeKind::ParticleSystem(emitter) => Some(emitter),
            _ => None,
        }
    }

    pub fn emitter_mut(&mut self, id: NodeId) -> Option<&mut ParticleSystem> {
        match &mut self.get_mut(id)?.kind {
            NodeKind::ParticleSystem(emitter) => Some(emitter),
            _ => None,
        }
    }

    /// Changes how many particles there is room for, paces the emitter to match, and restarts it.
    pub fn resize_emitter(&mut self, id: NodeId, capacity: usize) -> Result<(), EngineError> {
        let Some(old) = self.emitter(id).map(ParticleSystem::capacity) else {
            return Ok(());
        };
        self.budget.replace_particles(old, capacity)?;
        self.charge(old);
        if let Some(emitter) = self.emitter_mut(id) {
            emitter.resize(capacity);
        }
        Ok(())
    }

    /// Starts emitting afresh. The living particles die in the next update.
    pub fn restart_emitter(&mut self, id: NodeId) {
        let living = self.emitter(id).map_or(0, ParticleSystem::count);
        self.charge(living);
        self.emitter_mut(id).map(ParticleSystem::restart);
    }

    pub fn set_particle_picture(&mut self, id: NodeId, picture: SpriteFrame) {
        if let Some(emitter) = self.emitter_mut(id) {
            let old = emitter.picture.replace(picture);
            self.exchange(old.map(|old| old.texture), Some(picture.texture));
        }
    }

    /// Gives birth to one particle now, and tells whether there was room.
    pub fn emit_particle(&mut self, id: NodeId) -> bool {
        let at = self.origin(id);
        at.zip(self.emitter_mut(id)).is_some_and(|(at, emitter)| emitter.emit(at))
    }

    /// Lets time pass for an emitter, which may then remove itself.
    pub fn update_emitter(&mut self, id: NodeId, dt: f32) -> Option<Operation> {
        let at = self.origin(id)?;
        let emitter = self.emitter_mut(id)?;
        let moved = emitter.advance(at, dt);
        let leaves = emitter.removes_itself && moved > 0 && emitter.count() == 0;
        self.charge(moved);
        leaves.then(|| self.remove_from_parent(id, true))
    }

    pub(in crate::engine) fn schedule_emitter(&mut self, id: NodeId, event: Lifecycle) {
        match event {
            Lifecycle::Enter => self.schedule_update(id, PRIORITY, UpdateListener::Nobody),
            Lifecycle::Exit => self.unschedule_update(id),
            _ => {}
        }
    }

    fn origin(&self, id: NodeId) -> Option<Origin> {
        let (position, to_own) = match self.emitter(id)?.settings.position_type {
            PositionType::Grouped => (Point::ZERO, Mat2::IDENTITY),
            PositionType::Relative => (self.get(id)?.position, Mat2::IDENTITY),
            PositionType::Free => {
                let world = self.world_transform(id);
                // 2.x takes no account of the emitter's scale and rotation here.
                let naive =
                    self.generation == Generation::Quick2 || world.matrix2.determinant() == 0.0;
                (world.translation, if naive { Mat2::IDENTITY } else { world.matrix2.inverse() })
            }
        };
        Some(Origin { position, to_own })
    }

    /// Refuses a child that a `ParticleBatchNode` could not draw. The first sets its blending.
    pub(in crate::engine) fn admit_to_particle_batch(
        &mut self,
        parent: NodeId,
        child: NodeId,
    ) -> Result<(), EngineError> {
        let look = self.emitter(child).map(|emitter| (emitter.picture, emitter.blend));
        let Some(node) = self.get_mut(parent) else {
            return Ok(());
        };
        let is_first = node.child_count() == 0;
        let NodeKind::ParticleBatch(batch) = &mut node.kind else {
            return Ok(());
        };
        let (picture, blend) = look.ok_or(EngineError::Assertion(
            "CCParticleBatchNode only supports QuadParticleSystems as children",
        ))?;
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
