//! Working out the velocities with which bodies leave a step.
//!
//! Rapier is used as a solver of velocities and nothing else (`rapier`). What the original would
//! have each contact and each joint achieve is worked out here, as a speed: a contact is to part at
//! its bounce, and a joint is to undo a share of its error (`joints`). Overlap is undone apart from
//! all that, so that it never turns into speed (`overlap`).

mod joints;
mod overlap;
mod rapier;

use rapier2d::math::Pose;
use rustc_hash::FxHashMap;

pub(super) use self::rapier::Solver;
use super::collision::PartId;
use super::geometry::Part;
use super::{Body, BodyId, Manifold, Response, Velocity, World, WorldId};
use crate::{Engine, Point};

/// How often the original goes over all the contacts and joints in one step.
const ITERATIONS: usize = 10;

const WORK_PER_BODY: usize = 8;
const WORK_PER_CONSTRAINT: usize = 24;

/// A body, for the length of one solve.
#[derive(Clone, Copy)]
struct Mover {
    id: BodyId,
    pose: Pose,
    origin: Point,
    angle: f32,
    inverse_mass: f32,
    inverse_moment: f32,
    /// Its velocity before this step's gravity and forces, which is what it bounces with.
    incoming: Velocity,
    velocity: Velocity,
    correction: Velocity,
}

impl Mover {
    /// What an impulse at `arm` from its origin adds to its velocity.
    fn response_to(&self, impulse: Point, arm: Point) -> Velocity {
        let angular = arm.perp_dot(impulse) * self.inverse_moment;
        Velocity { linear: impulse * self.inverse_mass, angular }
    }

    /// How fast the point at `arm` goes along `direction` after a unit impulse that way.
    fn inverse_mass_along(&self, direction: Point, arm: Point) -> f32 {
        self.response_to(direction, arm).at(arm).dot(direction)
    }
}

/// Two parts that are to push each other.
struct Collision {
    /// Indices of movers.
    movers: [usize; 2],
    /// Each with its shape's revision.
    parts: [(PartId, u32, Part); 2],
    manifold: Manifold,
    response: Response,
}

/// The bodies that contacts and joints involve, in the order in which they were first needed.
#[derive(Default)]
struct Movers {
    list: Vec<Mover>,
    indices: FxHashMap<BodyId, usize>,
}

impl Movers {
    /// There is none for a body that takes no part, or whose numbers are out of range.
    fn index(&mut self, engine: &Engine, id: BodyId, forces: Forces) -> Option<usize> {
        if let Some(&index) = self.indices.get(&id) {
            return Some(index);
        }
        let body = engine.get(id)?;
        let velocity = forces.accelerate(body);
        let is_sound = velocity.is_in_range() && body.velocity.is_in_range();
        self.list.push(Mover {
            id,
            pose: body.pose().filter(|_| is_sound)?,
            origin: body.origin,
            angle: body.angle,
            inverse_mass: if body.is_resting { 0.0 } else { body.inverse_mass() },
            inverse_moment: if body.is_resting { 0.0 } else { body.inverse_moment() },
            incoming: body.velocity,
            velocity,
            correction: Velocity::default(),
        });
        self.indices.insert(id, self.list.len() - 1);
        Some(self.list.len() - 1)
    }

    fn pair(&mut self, engine: &Engine, [a, b]: [BodyId; 2], forces: Forces) -> Option<[usize; 2]> {
        Some([self.index(engine, a, forces)?, self.index(engine, b, forces)?])
    }
}

/// What acts on every body in one step.
#[derive(Clone, Copy)]
struct Forces {
    gravity: Point,
    /// The share of its velocity that a body keeps.
    kept: f32,
    dt: f32,
}

impl Forces {
    /// The velocity that a body would leave the step with, if nothing were in its way.
    fn accelerate(self, body: &Body) -> Velocity {
        if !body.is_dynamic || body.is_resting {
            return body.velocity;
        }
        let gravity = if body.feels_gravity { self.gravity } else { Point::ZERO };
        let acceleration = Velocity {
            linear: gravity + body.force * body.inverse_mass(),
            angular: body.torque * body.inverse_moment(),
        };
        let Velocity { linear, angular } = body.velocity * self.kept + acceleration * self.dt;
        let speed = linear.length();
        Velocity {
            linear: if speed > body.speed_limit {
                linear * (body.speed_limit / speed)
            } else {
                linear
            },
            angular: angular.max(-body.spin_limit).min(body.spin_limit),
        }
    }
}

/// Lets gravity, forces, contacts and joints act for `dt` seconds.
pub(super) fn solve(engine: &mut Engine, id: WorldId, dt: f32) -> Option<()> {
    wake_touched(engine, id);
    let world = engine.get(id)?;
    let forces = Forces { gravity: world.gravity, kept: libm::powf(world.damping, dt), dt };
    let bodies: Vec<_> = world.admitted().collect();
    let mut movers = Movers::default();
    let collisions = collisions(engine, world, &mut movers, forces);
    let (constraints, gears) = joints::constrain(engine, id, &mut movers, forces);
    let mut movers = movers.list;
    let count = collisions.len() + constraints.len() + gears.len();
    engine.charge(bodies.len() + movers.len() * WORK_PER_BODY + count * WORK_PER_CONSTRAINT);

    gears.iter().for_each(|gear| gear.mesh(&mut movers));
    let solver = &mut engine.get_mut(id)?.solver;
    let is_sound = movers.iter().all(|mover| mover.velocity.is_in_range());
    let is_needed = is_sound && !(collisions.is_empty() && constraints.is_empty());
    if !(is_needed && solver.get_or_insert_default().solve(&mut movers, &collisions, &constraints))
    {
        *solver = None;
    }
    gears.iter().for_each(|gear| gear.mesh(&mut movers));
    overlap::correct(&mut movers, &collisions, dt);

    let forgets_forces = engine.quirks.physics.forces_last_one_step;
    for body in bodies {
        let Some(body) = engine.get_mut(body).filter(|body| body.is_enabled) else { continue };
        body.velocity = forces.accelerate(body);
        if forgets_forces {
            (body.force, body.torque) = Default::default();
        }
    }
    for mover in movers {
        if let Some(body) = engine.get_mut(mover.id).filter(|body| body.is_dynamic) {
            (body.velocity, body.correction) = (mover.velocity, mover.correction);
        }
    }
    Some(())
}

/// Wakes each resting body that a moving one has hit.
fn wake_touched(engine: &mut Engine, id: WorldId) -> Option<()> {
    let is_moving =
        |body| engine.get(body).is_some_and(|it: &Body| it.is_dynamic && !it.is_resting);
    let is_resting = |body| engine.get(body).is_some_and(|it: &Body| it.is_resting);
    let mut woken = Vec::new();
    for [a, b] in engine.get(id)?.arbiters.iter().filter(|it| it.is_solved).map(|it| it.bodies) {
        woken.extend(
            [(a, b), (b, a)].into_iter().filter(|&(it, by)| is_resting(it) && is_moving(by)),
        );
    }
    for (body, _) in woken {
        engine.get_mut(body)?.is_resting = false;
    }
    Some(())
}

fn collisions(
    engine: &Engine,
    world: &World,
    movers: &mut Movers,
    forces: Forces,
) -> Vec<Collision> {
    let part = |id: PartId, body| {
        let shape = engine.get(id.shape).filter(|shape| shape.body == Some(body))?;
        Some((id, shape.revision, shape.parts.get(id.index as usize)?.clone()))
    };
    let solved = world.arbiters.iter().filter(|arbiter| arbiter.is_solved);
    let collisions = solved.filter_map(|it| {
        Some(Collision {
            parts: [part(it.parts[0], it.bodies[0])?, part(it.parts[1], it.bodies[1])?],
            movers: movers.pair(engine, it.bodies, forces)?,
            manifold: it.manifold,
            response: it.response,
        })
    });
    collisions.collect()
}
