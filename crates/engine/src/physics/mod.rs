//! Rigid bodies: 3.x's `PhysicsWorld`, and quick 2's `CCPhysicsWorld`.
//!
//! Both wrap Chipmunk, and games are tuned to how it behaves. Here, worlds, bodies, shapes and
//! joints are ordinary engine objects that hold the whole truth, and a step keeps Chipmunk's order:
//!
//! 1. Bodies move by the velocities that they already have (`step`).
//! 2. The shapes that now overlap are found (`collision`), and their masks are compared (`filter`).
//! 3. Scripts hear of contacts that begin, go on or end, and may veto them (`contact`).
//! 4. Gravity and forces act, and contacts and joints correct the velocities (`solver`).
//! 5. Scripts hear of the contacts that were solved.
//!
//! Rapier does the geometry of 2 and the solving of 4. It is never running while a script is, so a
//! handler can be paused, and the world cloned, like any other. It is also given only numbers that
//! are [`in_range`], because a panic inside it would end the run.
//!
//! The core knows physics only as the function that hears its [`Cue`](crate::Cue)s. The first world
//! installs that, so a program without one runs nothing in this module.

mod body;
mod collision;
mod contact;
mod debug_draw;
mod filter;
mod geometry;
mod joint;
mod listener;
mod mount;
mod query;
mod quirks;
mod shape;
mod solver;
mod step;
mod world;

pub use body::{Body, BodyId, Inertia, Velocity};
pub use collision::{ContactPoint, MAX_OVERLAPS, MAX_PARTS, Manifold};
pub use contact::{Contact, ContactId, Meeting, Phase, Response, Solve};
pub use debug_draw::DebugDraw;
pub use filter::{Blocker, Filter, Verdict};
pub use geometry::{Geometry, MAX_SHAPE_POINTS, centroid, polygon_moment, signed_area};
pub use joint::{Joint, JointId, JointKind, MAX_JOINTS};
pub use listener::{ContactListener, Interest, TypeHandler};
pub use quirks::PhysicsQuirks;
pub(crate) use quirks::{COCOS3, QUICK2, QUICK3};
pub use shape::{Material, Shape, ShapeId, ShapeKind};
pub use step::Timestep;
pub use world::{MAX_BODIES, World, WorldId};

use rapier2d::math::Vector;

use crate::Point;

/// The largest length or speed that takes part in collisions. Its square fits a float many times.
const MAX_MAGNITUDE: f32 = 1e9;

/// Whether a position, size or velocity is one that can be simulated. NaN is not.
fn in_range(vector: Point) -> bool {
    vector.x.abs() <= MAX_MAGNITUDE && vector.y.abs() <= MAX_MAGNITUDE
}

fn to_vector(point: Point) -> Vector {
    Vector::new(point.x, point.y)
}

fn to_point(vector: Vector) -> Point {
    Point::new(vector.x, vector.y)
}
