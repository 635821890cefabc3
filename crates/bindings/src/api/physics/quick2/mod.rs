//! quick 2's own wrapper of Chipmunk, in which a world is a node and nodes are bound to bodies.

pub mod body;
pub mod joints;
pub mod vector;
pub mod world;

use engine::physics::WorldId;

use crate::api::cocoa::point_array::PointArray;
use crate::prelude::*;

/// The world that a `CCPhysicsWorld` stands for.
fn world_of(cx: &mut Cx, node: NodeId) -> Result<WorldId, Fault> {
    cx.get(node)?.physics_world.ok_or(Fault::Mismatch)
}

/// A polygon's points: a `CCPointArray`, or a table of x, y, x, y and so on.
struct Vertices(Vec<Point>);

impl FromLua for Vertices {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        if value.as_table().is_none() {
            let array: Id<PointArray> = cx.convert(value)?;
            return Ok(Self(cx.get(array)?.0.clone()));
        }
        let numbers: Vec<f32> = cx.convert(value)?;
        Ok(Self(numbers.chunks_exact(2).map(Point::from_slice).collect()))
    }
}

/// An optional offset, given as two numbers.
fn offset(x: Option<f32>, y: Option<f32>) -> Point {
    Point::new(x.unwrap_or_default(), y.unwrap_or_default())
}

/// A point as two results.
fn pair(point: Point) -> (f32, f32) {
    point.into()
}
