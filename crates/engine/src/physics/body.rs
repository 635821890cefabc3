//! `cc.PhysicsBody`: shapes that move as one.
//!
//! A body turns about its own origin, wherever its shapes lie. Its angle is anticlockwise and in
//! radians, while the rotation that scripts see is a node's: clockwise, and in degrees.

use std::ops::{Add, Mul};

use rapier2d::math::Pose;

use super::contact::Arbiter;
use super::mount::Mount;
use super::{Geometry, JointId, ShapeId, World, WorldId, in_range, to_vector};
use crate::{Affine, Engine, EngineError, Id, Links, Object, Operation, Point};

pub type BodyId = Id<Body>;

/// A mass or a moment beyond this counts as infinite, and one below its inverse as that.
const MAX_INERTIA: f32 = 1e18;

const MAX_SHAPES: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    pub linear: Point,
    /// Anticlockwise, in radians a second.
    pub angular: f32,
}

impl Velocity {
    /// That of the point at `arm` from the body's origin.
    pub fn at(self, arm: Point) -> Point {
        self.linear + arm.perp() * self.angular
    }

    pub(super) fn is_in_range(self) -> bool {
        in_range(self.linear) && in_range(Point::splat(self.angular))
    }
}

impl Add for Velocity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { linear: self.linear + other.linear, angular: self.angular + other.angular }
    }
}

impl Mul<f32> for Velocity {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { linear: self.linear * factor, angular: self.angular * factor }
    }
}

/// A body's mass or its moment: the sum of its shapes', or a stand-in while that is not positive.
#[derive(Clone, Copy)]
pub struct Inertia {
    sum: Option<f32>,
    stand_in: f32,
    /// Whether a script has set it, so that scaling the shapes leaves it alone.
    is_chosen: bool,
}

impl Inertia {
    const fn or(stand_in: f32) -> Self {
        Self { sum: None, stand_in, is_chosen: false }
    }

    pub fn get(self) -> f32 {
        self.sum.unwrap_or(self.stand_in)
    }

    pub fn choose(&mut self, value: f32) {
        (self.sum, self.is_chosen) = (Some(value), true);
    }

    /// Once it is infinite, it stays so.
    pub fn add(&mut self, more: f32) {
        if more >= f32::MAX {
            self.sum = Some(more);
        } else if more > -f32::MAX || more.is_nan() {
            self.sum = Some(self.sum.unwrap_or(0.0) + more).filter(|&sum| sum > 0.0);
        }
    }

    pub(super) fn exchange(&mut self, old: f32, new: f32) {
        self.add(-old);
        self.add(new);
    }

    fn inverse(self) -> f32 {
        let value = self.get();
        if value > 0.0 && value < MAX_INERTIA { value.recip().min(MAX_INERTIA) } else { 0.0 }
    }
}

#[derive(Clone)]
pub struct Body {
    pub tag: i32,
    pub name: String,
    pub mass: Inertia,
    pub moment: Inertia,
    /// Where its origin is in the world.
    pub origin: Point,
    pub angle: f32,
    pub velocity: Velocity,
    pub force: Point,
    pub torque: f32,
    pub speed_limit: f32,
    pub spin_limit: f32,
    pub linear_damping: f32,
    pub angular_damping: f32,
    pub feels_gravity: bool,
    pub can_rotate: bool,
    /// Whether it stands still until it is pushed or hit.
    pub is_resting: bool,
    pub(super) is_dynamic: bool,
    pub(super) is_enabled: bool,
    /// What moves it out of other shapes in the next step, without becoming its speed.
    pub(super) correction: Velocity,
    pub(super) shapes: Vec<ShapeId>,
    pub(super) joints: Vec<JointId>,
    /// Its world, and its place in that world's list.
    pub(super) membership: Option<(WorldId, u64)>,
    pub(super) mount: Mount,
}

impl Object for Body {
    fn links(&self, links: &mut Links) {
        links.retained(self.shapes.iter().copied());
        links.retained(self.joints.iter().copied());
        links.retained(self.mount.node.filter(|_| self.mount.retains_node));
        links.bytes += self.name.len();
    }
}

impl Body {
    pub const CLASS: &str = "cc.PhysicsBody";
    pub const COMPONENT_NAME: &str = "PhysicsBody";

    /// Makes a body with no shapes. Any that it is given add to `mass` and `moment`.
    pub fn create(
        engine: &mut Engine,
        mass: Option<f32>,
        moment: Option<f32>,
    ) -> Result<BodyId, EngineError> {
        let infinity = engine.quirks.physics.infinity;
        let body = Self {
            tag: 0,
            name: String::new(),
            mass: Inertia { sum: mass, ..Inertia::or(1.0) },
            moment: Inertia { sum: moment, ..Inertia::or(200.0) },
            origin: Point::ZERO,
            angle: 0.0,
            velocity: Velocity::default(),
            force: Point::ZERO,
            torque: 0.0,
            speed_limit: infinity,
            spin_limit: infinity,
            linear_damping: 0.0,
            angular_damping: 0.0,
            feels_gravity: true,
            can_rotate: true,
            is_resting: false,
            is_dynamic: true,
            is_enabled: true,
            correction: Velocity::default(),
            shapes: Vec::new(),
            joints: Vec::new(),
            membership: None,
            mount: Mount::default(),
        };
        engine.create(Self::CLASS, body)
    }

    /// Makes a body of one shape. If that is made of edges, the body is not dynamic.
    pub fn of_shape(engine: &mut Engine, shape: ShapeId) -> Result<BodyId, EngineError> {
        let id = Self::create(engine, None, None)?;
        Self::add_shape(engine, id, shape, true)?;
        let geometry = engine.get(shape).map(|shape| shape.geometry());
        let is_edge = matches!(geometry, Some(Geometry::Edges { .. }));
        if let Some(body) = engine.get_mut(id) {
            body.is_dynamic = !is_edge;
        }
        Ok(id)
    }

    pub fn shapes(&self) -> &[ShapeId] {
        &self.shapes
    }

    pub fn joints(&self) -> &[JointId] {
        &self.joints
    }

    pub fn world(&self) -> Option<WorldId> {
        self.membership.map(|(world, _)| world)
    }

    pub fn is_dynamic(&self) -> bool {
        self.is_dynamic
    }

    pub fn is_enabled(&self) -> bool {
        self.is_enabled
    }

    /// Making it static stops it.
    pub fn set_dynamic(&mut self, is_dynamic: bool) {
        if std::mem::replace(&mut self.is_dynamic, is_dynamic) && !is_dynamic {
            (self.velocity, self.force, self.torque) = Default::default();
        }
    }

    /// A body that is not enabled stays in its world, but takes no part in it.
    pub fn set_enabled(engine: &mut Engine, id: BodyId, is_enabled: bool) -> Operation {
        let Some(body) = engine.get_mut(id) else { return Operation::done() };
        body.is_enabled = is_enabled;
        let world = body.world().filter(|_| !is_enabled);
        world.map(|world| World::end_contacts_of(engine, world, id)).unwrap_or_default()
    }

    /// From its own space to the world's.
    pub fn transform(&self) -> Affine {
        Affine::from_angle_translation(self.angle, self.origin)
    }

    /// Where it is, unless that is out of range.
    pub(super) fn pose(&self) -> Option<Pose> {
        let is_somewhere = in_range(self.origin) && in_range(Point::splat(self.angle));
        is_somewhere.then(|| Pose::new(to_vector(self.origin), self.angle))
    }

    pub(super) fn inverse_mass(&self) -> f32 {
        if self.is_dynamic { self.mass.inverse() } else { 0.0 }
    }

    pub(super) fn inverse_moment(&self) -> f32 {
        if self.is_dynamic && self.can_rotate { self.moment.inverse() } else { 0.0 }
    }

    /// Wakes a body, and gives a push and the arm at which it acts as the world sees them.
    fn orient(
        engine: &mut Engine,
        id: BodyId,
        push: [Point; 2],
    ) -> Option<(&mut Self, [Point; 2])> {
        let turns = engine.quirks.physics.pushes_turn_with_body;
        let body = engine.get_mut(id)?;
        body.is_resting = false;
        let turn = Point::from_angle(if turns { body.angle } else { 0.0 });
        Some((body, push.map(|vector| turn.rotate(vector))))
    }

    pub fn apply_force(engine: &mut Engine, id: BodyId, force: Point, arm: Point) {
        if let Some((body, [force, arm])) = Self::orient(engine, id, [force, arm])
            && body.inverse_mass() > 0.0
        {
            body.force += force;
            body.torque += arm.perp_dot(force);
        }
    }

    pub fn apply_impulse(engine: &mut Engine, id: BodyId, impulse: Point, arm: Point) {
        if let Some((body, [impulse, arm])) = Self::orient(engine, id, [impulse, arm]) {
            body.velocity.linear += impulse * body.inverse_mass();
            body.velocity.angular += arm.perp_dot(impulse) * body.inverse_moment();
        }
    }

    /// Takes the shape from any other body. If it `counts`, it adds its mass and its moment.
    pub fn add_shape(
        engine: &mut Engine,
        id: BodyId,
        shape_id: ShapeId,
        counts: bool,
    ) -> Result<(), EngineError> {
        let shapes = engine.get(id).map_or(0, |body| body.shapes.len());
        EngineError::at_most(shapes + 1, MAX_SHAPES, "shapes in a physics body")?;
        let Some(shape) = engine.get(shape_id).filter(|shape| shape.body != Some(id)) else {
            return Ok(());
        };
        let (owner, mass, moment) = (shape.body, shape.mass, shape.moment);
        engine.retain(shape_id);
        if let Some(owner) = owner {
            Self::drop_shape(engine, owner, shape_id, true);
        }
        if let Some(shape) = engine.get_mut(shape_id) {
            shape.body = Some(id);
        }
        if let Some(body) = engine.get_mut(id) {
            body.shapes.push(shape_id);
            if counts {
                body.mass.add(mass);
                body.moment.add(moment);
            }
        }
        Ok(())
    }

    /// Ends the shapes' contacts, and lets them go. If they `count`, their mass goes with them.
    pub fn remove_shapes(
        engine: &mut Engine,
        id: BodyId,
        shapes: Vec<ShapeId>,
        count: bool,
    ) -> Operation {
        let own = |&shape: &ShapeId| engine.get(shape).is_some_and(|it| it.body == Some(id));
        let mut shapes: Vec<_> = shapes.into_iter().filter(own).collect();
        shapes.sort();
        let world = engine.get(id).and_then(Self::world);
        let is_leaving = |_: &Engine, arbiter: &Arbiter| {
            arbiter.shapes().iter().any(|shape| shapes.binary_search(shape).is_ok())
        };
        let separations = world.map(|world| World::end_contacts(engine, world, is_leaving));
        let removals = shapes.into_iter().map(|shape| (id, shape, count)).collect();
        let removing = Operation::each(removals, |engine, (id, shape, count)| {
            Self::drop_shape(engine, id, shape, count);
            Operation::done()
        });
        separations.unwrap_or_default().and(removing)
    }

    fn drop_shape(engine: &mut Engine, id: BodyId, shape_id: ShapeId, counts: bool) {
        let Some(shape) = engine.get_mut(shape_id).filter(|shape| shape.body == Some(id)) else {
            return;
        };
        shape.body = None;
        let (mass, moment) = (shape.mass, shape.moment);
        let Some(body) = engine.get_mut(id) else { return };
        body.shapes.retain(|&shape| shape != shape_id);
        if counts {
            body.mass.add(-mass);
            body.moment.add(-moment);
        }
        let work = body.shapes.len() / 16;
        engine.charge(work);
        engine.release(shape_id);
    }

    /// Scales the shapes. If `reweighs`, the mass and the moment follow, unless a script set them.
    pub(super) fn scale_shapes(engine: &mut Engine, id: BodyId, scale: Point, reweighs: bool) {
        for shape in engine.get(id).map(|body| body.shapes.clone()).unwrap_or_default() {
            let Some(shape) = engine.get_mut(shape) else { continue };
            let old = [shape.mass, shape.moment];
            shape.set_scale(scale);
            let (new, work) = ([shape.mass, shape.moment], shape.geometry().points().len());
            engine.charge(4 * work);
            let Some(body) = engine.get_mut(id).filter(|_| reweighs) else { continue };
            for (index, inertia) in [&mut body.mass, &mut body.moment].into_iter().enumerate() {
                if !inertia.is_chosen {
                    inertia.exchange(old[index], new[index]);
                }
            }
        }
    }
}
