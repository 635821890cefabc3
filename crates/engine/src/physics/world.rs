//! `cc.PhysicsWorld`: which bodies and joints take part, and the nodes that step it.
//!
//! A body that is removed during a step leaves the list at once, but its shapes go on colliding
//! until that step is over. This is why a handler can meet a body whose node has gone.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::contact::Arbiter;
use super::solver::Solver;
use super::{Body, BodyId, Joint, JointId, Timestep, TypeHandler, mount};
use crate::nodes::scene::create_scene;
use crate::systems::events::ListenerId;
use crate::{
    Engine, EngineError, FRAME_TIME, Id, Lifecycle, Links, Node, NodeClass, NodeId, Object,
    Operation, Point, UpdateListener,
};

pub type WorldId = Id<World>;

/// The most bodies that one world can have.
pub const MAX_BODIES: usize = 20_000;

#[derive(Clone)]
pub struct World {
    /// The scene that it belongs to, or in quick 2 the node that stands for it.
    pub node: NodeId,
    pub gravity: Point,
    /// How much of its velocity a body keeps after one second.
    pub damping: f32,
    /// Only remembered, since quick 2 never lets a body fall asleep by itself.
    pub idle_speed: f32,
    pub timestep: Timestep,
    /// quick 2's listeners.
    pub handlers: Vec<TypeHandler>,
    pub(super) debug_mask: i32,
    pub(super) debug_node: Option<NodeId>,
    /// By *place*, a number that counts the bodies as they arrive.
    bodies: BTreeMap<u64, BodyId>,
    arrivals: u64,
    /// The last place that takes part in the update under way, or `u64::MAX` between updates. So a
    /// body that is added during one update waits for the next.
    admitted: u64,
    /// In quick 2, bodies that were made for it and not added. They collide, but do not move.
    pub(super) strays: Vec<BodyId>,
    /// Those that have been removed, and whose contacts have yet to end.
    leaving: Vec<BodyId>,
    pub(super) joints: Vec<JointId>,
    pub(super) arbiters: Vec<Arbiter>,
    /// The contact listeners in their order, once this step has needed them.
    pub(super) listeners: Option<Rc<[ListenerId]>>,
    pub(super) solver: Option<Box<Solver>>,
}

impl Object for World {
    fn links(&self, links: &mut Links) {
        links.retained(self.bodies().chain(self.leaving.iter().copied()));
        links.retained(self.joints.iter().copied());
        links.retained(self.arbiters.iter().filter_map(|arbiter| arbiter.contact));
        links.stored(self.handlers.iter().map(|listener| listener.handler));
        links.bytes += self.arbiters.len() * Arbiter::BYTES
            + (self.bodies.len() + self.strays.len()) * Links::ITEM_BYTES
            + self.solver.as_ref().map_or(0, |solver| solver.size());
    }
}

/// A node whose updates step its world: a scene in 3.3, or quick 2's `CCPhysicsWorld`.
#[derive(Clone)]
struct Stepper;

impl NodeClass for Stepper {
    fn links(&self, _: &mut Links) {}

    fn is_container(&self) -> bool {
        true
    }

    fn update(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let (quirks, world) = (engine.quirks.physics, engine.get(id)?.physics_world?);
        if quirks.world_is_node {
            return Some(World::step(engine, world, FRAME_TIME));
        }
        (!quirks.director_steps_world).then(|| World::update(engine, world, dt))
    }

    fn lifecycle(engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<Operation> {
        if event == Lifecycle::Exit && engine.quirks.physics.world_is_node {
            engine.unschedule_update(id);
        }
        None
    }
}

impl World {
    pub const CLASS: &str = "cc.PhysicsWorld";
    pub const SCENE_GRAVITY: Point = Point::new(0.0, -98.0);

    /// Makes a scene that has a world.
    pub fn create_scene(engine: &mut Engine) -> Result<NodeId, EngineError> {
        let scene = create_scene(engine, "cc.Scene", Stepper)?;
        Self::install(engine, scene, Self::SCENE_GRAVITY)?;
        if !engine.quirks.physics.director_steps_world {
            engine.schedule_update(scene, 0, UpdateListener::Nobody);
        }
        Ok(scene)
    }

    /// Makes quick 2's world, which is a node.
    pub fn create_node(engine: &mut Engine, gravity: Point) -> Result<NodeId, EngineError> {
        let node = engine.create(Self::CLASS, Node::new(Stepper))?;
        Self::install(engine, node, gravity).map(|()| node)
    }

    /// Gives a node a new world.
    pub fn install(engine: &mut Engine, node: NodeId, gravity: Point) -> Result<(), EngineError> {
        let world = Self {
            node,
            gravity,
            damping: 1.0,
            idle_speed: 0.0,
            timestep: Timestep::default(),
            handlers: Vec::new(),
            debug_mask: 0,
            debug_node: None,
            bodies: BTreeMap::new(),
            arrivals: 0,
            admitted: u64::MAX,
            strays: Vec::new(),
            leaving: Vec::new(),
            joints: Vec::new(),
            arbiters: Vec::new(),
            listeners: None,
            solver: None,
        };
        let world = engine.create_owned(Self::CLASS, world)?;
        let old = engine.get_mut(node).and_then(|node| node.physics_world.replace(world));
        engine.exchange(old, None);
        engine.physics_hook = Some(mount::respond);
        Ok(())
    }

    /// In the order in which they were added.
    pub fn bodies(&self) -> impl Iterator<Item = BodyId> + '_ {
        self.bodies.values().copied()
    }

    /// Those that move in the update under way.
    pub(super) fn admitted(&self) -> impl Iterator<Item = BodyId> + '_ {
        self.bodies.range(..=self.admitted).map(|(_, &body)| body)
    }

    pub(super) fn is_updating(&self) -> bool {
        self.admitted != u64::MAX
    }

    pub(super) fn set_updating(&mut self, is_updating: bool) {
        self.admitted = if is_updating { self.arrivals } else { u64::MAX };
        self.listeners = None;
    }

    pub fn joints(&self) -> &[JointId] {
        &self.joints
    }

    /// The first body with this tag.
    pub fn find_body(engine: &Engine, id: WorldId, tag: i32) -> Option<BodyId> {
        let mut bodies = engine.get(id)?.bodies().inspect(|_| engine.charge(1));
        bodies.find(|&body| engine.get(body).is_some_and(|body| body.tag == tag))
    }

    /// Every body whose shapes can be touched.
    pub(super) fn participants<'a>(
        &'a self,
        engine: &'a Engine,
    ) -> impl Iterator<Item = (BodyId, &'a Body)> {
        let all = self.admitted().chain(self.strays.iter().copied()).inspect(|_| engine.charge(1));
        all.filter_map(|id| Some((id, engine.get(id).filter(|body| body.is_enabled)?)))
    }

    /// In quick 2, has a new body's shapes collide although it has not been added.
    pub fn add_stray(engine: &mut Engine, id: WorldId, body: BodyId) -> Result<(), EngineError> {
        let Some(world) = engine.get_mut(id) else { return Ok(()) };
        EngineError::at_most(world.strays.len() + 1, MAX_BODIES, "bodies in a physics world")?;
        world.strays.push(body);
        if let Some(body) = engine.get_mut(body) {
            body.membership = Some((id, 0));
        }
        Ok(())
    }

    /// Takes the body from any other world.
    pub fn add_body(engine: &mut Engine, id: WorldId, body: BodyId) -> Result<(), EngineError> {
        let membership = engine.get(body).and_then(|body| body.membership);
        let Some(world) = engine.get_mut(id) else { return Ok(()) };
        if membership.is_some_and(|(_, place)| world.bodies.get(&place) == Some(&body)) {
            return Ok(());
        }
        EngineError::at_most(world.bodies.len() + 1, MAX_BODIES, "bodies in a physics world")?;
        world.arrivals += 1;
        let place = world.arrivals;
        world.bodies.insert(place, body);
        engine.retain(body);
        Self::unlist(engine, body);
        if let Some(body) = engine.get_mut(body) {
            body.membership = Some((id, place));
        }
        Ok(())
    }

    /// Takes a body off its world's list, and says which world that was.
    fn unlist(engine: &mut Engine, body: BodyId) -> Option<WorldId> {
        let (id, place) = engine.get_mut(body)?.membership.take()?;
        let world = engine.get_mut(id)?;
        world.leaving.extend(world.bodies.remove(&place));
        world.strays.retain(|&stray| stray != body);
        let work = world.strays.len() / 16;
        engine.charge(work);
        Some(id)
    }

    /// Takes a body out of its world, and destroys its joints.
    pub fn remove_body(engine: &mut Engine, body: BodyId) -> Operation {
        let Some(id) = Self::unlist(engine, body) else { return Operation::done() };
        for joint in engine.get(body).map(|body| body.joints.clone()).unwrap_or_default() {
            Joint::destroy(engine, joint);
        }
        let world = engine.get_mut(id).filter(|world| !world.is_updating());
        let held = world.and_then(|world| world.leaving.pop_if(|last| *last == body));
        Self::end_contacts_of(engine, id, body).and(release_all(Vec::from_iter(held)))
    }

    pub(super) fn end_contacts_of(engine: &mut Engine, id: WorldId, body: BodyId) -> Operation {
        Self::end_contacts(engine, id, |_, arbiter| arbiter.bodies.contains(&body))
    }

    /// Removes the bodies of a node and of all below it.
    pub fn remove_bodies_under(engine: &mut Engine, root: NodeId) -> Operation {
        let bodies = engine.subtree(root).filter_map(|node| engine.get(node)?.body);
        Operation::each(bodies.collect(), Self::remove_body)
    }

    /// Ends the contacts of the bodies that dropped out during the last update, and releases them.
    pub(super) fn flush_removals(engine: &mut Engine, id: WorldId) -> Operation {
        let Some(world) = engine.get_mut(id).filter(|world| !world.is_updating()) else {
            return Operation::done();
        };
        let leaving = std::mem::take(&mut world.leaving);
        let takes_part = |body: &Body| body.is_enabled && body.world() == Some(id);
        let separations = Self::end_contacts(engine, id, |engine, arbiter| {
            !arbiter.bodies.iter().all(|&body| engine.get(body).is_some_and(takes_part))
        });
        separations.and(release_all(leaving))
    }
}

fn release_all(bodies: Vec<BodyId>) -> Operation {
    Operation::each(bodies, |engine, body| {
        engine.release(body);
        Operation::done()
    })
}
