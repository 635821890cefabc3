//! Emitters as nodes of the tree.

use std::collections::BTreeMap;

use glam::Mat2;

use super::emitter::Origin;
use super::rng::Rng;
use super::{ParticleSystem, PositionType, Settings};
use crate::assets::{SpriteFrame, TextureId};
use crate::display::{BlendFunc, Paint, Recorder};
use crate::{
    Bounds, Budget, Engine, EngineError, Lifecycle, Links, Measure, Node, NodeClass, NodeId,
    Operation, Point, Quota, System, UpdateListener,
};

/// The most particles that all live emitters together can have room for.
pub const MAX_PARTICLES: usize = 500_000;

const PARTICLES: Quota = Quota { what: "particles in all emitters", limit: MAX_PARTICLES };

/// Particles move after the nodes that scripts update, so that they start from where those are.
const PRIORITY: i32 = 1;

/// All that a file or a preset says of an emitter.
pub(super) struct Template {
    pub settings: Settings,
    pub blend: BlendFunc,
    pub texture: TextureId,
    pub capacity: usize,
    /// Where the node goes, if it moves.
    pub position: Option<Point>,
}

impl NodeClass for ParticleSystem {
    fn links(&self, links: &mut Links) {
        links.retained(self.picture.map(|picture| picture.texture));
    }

    fn refund(&self, budget: &mut Budget) {
        budget.refund(PARTICLES, self.capacity);
    }

    fn draw(&self, engine: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        let batch = node.parent().and_then(|parent| engine.state(parent));
        self.draw_particles(engine, batch, paint, out);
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
            Lifecycle::Enter => {
                engine.schedule_update(id, PRIORITY, UpdateListener::Nobody);
                let running = &mut engine.running_emitters;
                running.entered += 1;
                running.places.insert(id, running.entered);
            }
            Lifecycle::Exit => {
                engine.unschedule_update(id);
                engine.running_emitters.places.remove(&id);
            }
            _ => {}
        }
        None
    }
}

impl ParticleSystem {
    /// Makes a blank emitter, with room for `capacity` particles.
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        capacity: usize,
    ) -> Result<NodeId, EngineError> {
        let id = engine.create(class, Node::new(Self::default()))?;
        engine.budget.replace(PARTICLES, 0, capacity)?;
        if let Some(emitter) = engine.state_mut::<Self>(id) {
            (emitter.capacity, emitter.rng) = (capacity, Rng(id.serial()));
        }
        Ok(id)
    }

    /// Starts an emitter afresh with room for `capacity` particles, as `initWithTotalParticles`
    /// does. It keeps its quantities and its rate.
    pub fn init(engine: &mut Engine, id: NodeId, capacity: usize) -> Result<(), EngineError> {
        let Some(rate) = engine.state::<Self>(id).map(|it| it.settings.emission_rate) else {
            return Ok(());
        };
        Self::set_capacity(engine, id, capacity)?;
        if let Some(emitter) = engine.state_mut::<Self>(id) {
            emitter.settings.emission_rate = rate;
            (emitter.settings.mode, emitter.settings.position_type) = Default::default();
            (emitter.blend, emitter.removes_itself) = (BlendFunc::default(), false);
        }
        Ok(())
    }

    /// Makes an emitter what a template says.
    pub(super) fn apply(
        engine: &mut Engine,
        id: NodeId,
        template: Template,
    ) -> Result<(), EngineError> {
        Self::init(engine, id, template.capacity)?;
        let Some(node) = engine.get_mut(id) else { return Ok(()) };
        node.position = template.position.unwrap_or(node.position);
        if let Some(emitter) = node.state_mut::<Self>() {
            (emitter.settings, emitter.blend) = (template.settings, template.blend);
        }
        Self::set_picture(engine, id, engine.frame_of_texture(template.texture, None));
        Ok(())
    }

    /// The emitters that are on the stage, in the order in which they entered.
    pub fn running(engine: &Engine) -> Vec<NodeId> {
        let mut places = Vec::from_iter(&engine.running_emitters.places);
        engine.charge(places.len());
        places.sort_by_key(|&(_, place)| place);
        places.into_iter().map(|(&id, _)| id).filter(|&id| engine.is_running(id)).collect()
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
        Self::suit_blending_to_texture(engine, id);
    }

    /// Has an emitter blend additively, or else in the ordinary way.
    pub fn set_additive(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        let blend = if on { BlendFunc::ADDITIVE } else { BlendFunc::default() };
        engine.state_mut::<Self>(id)?.blend = blend;
        Self::suit_blending_to_texture(engine, id)
    }

    /// Ordinary blending has other factors for a texture that is not premultiplied.
    fn suit_blending_to_texture(engine: &mut Engine, id: NodeId) -> Option<()> {
        let emitter = engine.state::<Self>(id).filter(|it| it.blend == BlendFunc::default())?;
        if !engine.get(emitter.picture?.texture)?.is_premultiplied()? {
            engine.state_mut::<Self>(id)?.blend = BlendFunc::STRAIGHT;
        }
        Some(())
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

/// The emitters that have entered and not exited, each with its place in the order of entering.
#[derive(Clone, Default)]
pub struct RunningEmitters {
    places: BTreeMap<NodeId, u64>,
    entered: u64,
}

impl System for RunningEmitters {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.places.len() * Links::ITEM_BYTES
    }
}
