//! Emitters as nodes of the tree.

use glam::Mat2;

use super::emitter::Origin;
use super::rng::Rng;
use super::{ParticleSystem, PositionType};
use crate::assets::SpriteFrame;
use crate::display::{BlendFunc, Paint, Recorder};
use crate::{
    Bounds, Budget, Engine, EngineError, Lifecycle, Links, Measure, Node, NodeClass, NodeId,
    Operation, Point, Quota, UpdateListener,
};

/// The most particles that all live emitters together can have room for.
pub const MAX_PARTICLES: usize = 500_000;

const PARTICLES: Quota = Quota { what: "particles in all emitters", limit: MAX_PARTICLES };

/// Particles move after the nodes that scripts update, so that they start from where those are.
const PRIORITY: i32 = 1;

impl NodeClass for ParticleSystem {
    fn links(&self, links: &mut Links) {
        links.retained(self.picture.map(|picture| picture.texture));
    }

    fn refund(&self, budget: &mut Budget) {
        budget.refund(PARTICLES, self.capacity);
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        self.draw_particles(engine, paint, out);
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }

    /// Moves the particles. The node may then remove itself.
    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let at = Self::origin(engine, id)?;
        let emitter = engine.state_mut::<Self>(id)?;
        let moved = emitter.advance(at, dt);
        let leaves = emitter.removes_itself && moved > 0 && emitter.count() == 0;
        engine.charge(moved);
        leaves.then(|| engine.remove_from_parent(id, true))
    }

    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        match event {
            Lifecycle::Enter => engine.schedule_update(id, PRIORITY, UpdateListener::Nobody),
            Lifecycle::Exit => engine.unschedule_update(id),
            _ => {}
        }
        None
    }
}

impl ParticleSystem {
    /// Makes a node of an emitter, with room for `capacity` particles.
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        emitter: Self,
        capacity: usize,
    ) -> Result<NodeId, EngineError> {
        let id = engine.create(class, Node::new(emitter))?;
        engine.budget.replace(PARTICLES, 0, capacity)?;
        if let Some(emitter) = engine.state_mut::<Self>(id) {
            (emitter.capacity, emitter.rng) = (capacity, Rng(id.serial()));
        }
        Ok(id)
    }

    /// Changes how many particles there is room for, paces the emitter to match, and restarts it.
    pub fn set_capacity(
        engine: &mut Engine,
        id: NodeId,
        capacity: usize,
    ) -> Result<(), EngineError> {
        let Some(old) = engine.state::<Self>(id).map(Self::capacity) else {
            return Ok(());
        };
        engine.budget.replace(PARTICLES, old, capacity)?;
        engine.charge(old);
        if let Some(emitter) = engine.state_mut::<Self>(id) {
            emitter.resize(capacity);
        }
        Ok(())
    }

    /// Starts emitting afresh. The living particles die in the next update.
    pub fn reset(engine: &mut Engine, id: NodeId) {
        let living = engine.state::<Self>(id).map_or(0, Self::count);
        engine.charge(living);
        engine.state_mut::<Self>(id).map(Self::restart);
    }

    pub fn set_picture(engine: &mut Engine, id: NodeId, picture: SpriteFrame) {
        if let Some(emitter) = engine.state_mut::<Self>(id) {
            let old = emitter.picture.replace(picture);
            engine.exchange(old.map(|old| old.texture), Some(picture.texture));
        }
    }

    /// Gives birth to one particle now, and tells whether there was room.
    pub fn add_particle(engine: &mut Engine, id: NodeId) -> bool {
        let at = Self::origin(engine, id);
        at.zip(engine.state_mut::<Self>(id)).is_some_and(|(at, emitter)| emitter.emit(at))
    }

    fn origin(engine: &Engine, id: NodeId) -> Option<Origin> {
        let (position, to_own) = match engine.state::<Self>(id)?.settings.position_type {
            PositionType::Grouped => (Point::ZERO, Mat2::IDENTITY),
            PositionType::Relative => (engine.get(id)?.position, Mat2::IDENTITY),
            PositionType::Free => {
                let world = engine.world_transform(id);
                let naive = engine.quirks.free_particles_ignore_transform
                    || world.matrix2.determinant() == 0.0;
                (world.translation, if naive { Mat2::IDENTITY } else { world.matrix2.inverse() })
            }
        };
        Some(Origin { position, to_own })
    }
}
