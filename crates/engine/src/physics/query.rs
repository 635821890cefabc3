//! Asking a world what lies at a point, in a rectangle or along a line.
//!
//! Each edge of a shape answers for itself, so a shape of many edges can be found more than once.

use rapier2d::math::Pose;
use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::query::Ray;

use super::collision::{PlacedPart, placed_parts};
use super::geometry::Part;
use super::mount::place_bodies;
use super::{Shape, ShapeId, World, WorldId, in_range, to_point, to_vector};
use crate::{Arg, Engine, Handler, Job, Links, Operation, Point, Rect};

/// Where a line enters a shape.
#[derive(Clone, Copy)]
struct Hit {
    shape: ShapeId,
    line: [Point; 2],
    fraction: f32,
    normal: Point,
}

impl From<Hit> for Arg {
    fn from(Hit { shape, line: [start, end], fraction, normal }: Hit) -> Self {
        let point = |at: Point| Self::record([("x", at.x.into()), ("y", at.y.into())]);
        // A line that starts inside the shape has its contact at its far end.
        let contact = if fraction > 0.0 { start.lerp(end, fraction) } else { end };
        Self::record([
            ("shape", shape.into()),
            ("start", point(start)),
            ("ended", point(end)),
            ("contact", point(contact)),
            ("normal", point(normal)),
            ("fraction", fraction.into()),
        ])
    }
}

/// Hands a script the results of a query, one at a time.
#[derive(Clone)]
struct Results<T> {
    world: WorldId,
    handler: Handler,
    results: std::vec::IntoIter<T>,
    /// Whether the script must return true to be given another.
    can_stop: bool,
    has_begun: bool,
}

impl<T: Clone + Into<Arg> + 'static> Results<T> {
    fn tell(world: WorldId, handler: Handler, results: Vec<T>, can_stop: bool) -> Operation {
        let results = results.into_iter();
        Operation::job(Self { world, handler, results, can_stop, has_begun: false })
    }
}

impl<T: Clone + Into<Arg>> Job for Results<T> {
    fn next(&mut self, _: &mut Engine, reply: bool) -> Option<Operation> {
        let is_stopped = std::mem::replace(&mut self.has_begun, true) && self.can_stop && !reply;
        let result = self.results.next().filter(|_| !is_stopped)?;
        Some(Operation::call(self.handler, [self.world.into(), result.into()]))
    }

    fn links(&self, links: &mut Links) {
        links.stored([self.handler]);
        links.bytes += self.results.len() * Links::ITEM_BYTES;
    }
}

/// What `test` finds of each of a world's parts.
fn search<T>(engine: &mut Engine, id: WorldId, test: impl Fn(&PlacedPart) -> Option<T>) -> Vec<T> {
    let follows_setters = !engine.quirks.physics.body_is_component;
    if let Some(world) = engine.get(id).filter(|world| follows_setters && !world.is_updating()) {
        place_bodies(engine, world.node);
    }
    let parts = engine.get(id).into_iter().flat_map(|world| placed_parts(engine, world));
    parts.filter_map(|part| test(&part)).collect()
}

/// How far inside a part a point is, if it is inside.
fn depth(part: &Part, pose: &Pose, point: Point) -> Option<f32> {
    let point = to_vector(Some(point).filter(|&point| in_range(point))?);
    let is_inside = part.shape.contains_point(pose, point);
    is_inside.then(|| -part.shape.distance_to_point(pose, point, false)).filter(|&it| it > 0.0)
}

fn cast(placed: &PlacedPart, line: [Point; 2]) -> Option<Hit> {
    let [start, end] = Some(line).filter(|line| line.iter().all(|&point| in_range(point)))?;
    let (shape, solid) = (placed.id.shape, &placed.part.shape);
    if depth(placed.part, &placed.pose, start).is_some() {
        let nearest = solid.project_point(&placed.pose, to_vector(start), false).point;
        let normal = (start - to_point(nearest)).normalize_or_zero();
        return Some(Hit { shape, line, fraction: 0.0, normal });
    }
    let (direction, length) = ((end - start).try_normalize()?, start.distance(end));
    let ray = Ray::new(to_vector(start), to_vector(direction));
    let hit = solid.cast_ray_and_get_normal(&placed.pose, &ray, length, true)?;
    Some(Hit { shape, line, fraction: hit.time_of_impact / length, normal: to_point(hit.normal) })
}

impl World {
    /// The shapes that hold a point.
    pub fn shapes_at(engine: &mut Engine, id: WorldId, point: Point) -> Vec<ShapeId> {
        search(engine, id, |it| depth(it.part, &it.pose, point).map(|_| it.id.shape))
    }

    /// The shape that a point is deepest in, leaving out sensors.
    pub fn shape_at(engine: &mut Engine, id: WorldId, point: Point) -> Option<ShapeId> {
        let holders = search(engine, id, |it| {
            let depth = depth(it.part, &it.pose, point).filter(|_| !it.fixture.0.is_sensor)?;
            Some((depth, it.id.shape))
        });
        holders.into_iter().min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, shape)| shape)
    }

    /// Tells a script of every shape that holds a point, whatever it returns.
    pub fn query_point(engine: &mut Engine, id: WorldId, handler: Handler, at: Point) -> Operation {
        Results::tell(id, handler, Self::shapes_at(engine, id, at), false)
    }

    /// Tells a script of the shapes whose boxes meet a rectangle, while it returns true.
    pub fn query_rect(engine: &mut Engine, id: WorldId, handler: Handler, rect: Rect) -> Operation {
        let area = Aabb::new(to_vector(rect.origin), to_vector(rect.max()));
        let shapes = search(engine, id, |it| it.bounds().intersects(&area).then_some(it.id.shape));
        Results::tell(id, handler, shapes, true)
    }

    /// Tells a script of the shapes that a line enters, nearest first, while it returns true.
    pub fn ray_cast(
        engine: &mut Engine,
        id: WorldId,
        handler: Handler,
        line: [Point; 2],
    ) -> Operation {
        let mut hits = search(engine, id, |part| cast(part, line));
        hits.sort_by(|a, b| a.fraction.total_cmp(&b.fraction));
        Results::tell(id, handler, hits, true)
    }
}

impl Shape {
    /// Whether it holds a point of the world.
    pub fn contains(&self, engine: &Engine, point: Point) -> bool {
        let body = self.body.and_then(|body| engine.get(body));
        let Some(pose) = body.map_or(Some(Pose::IDENTITY), |body| body.pose()) else {
            return false;
        };
        engine.charge(self.geometry().points().len());
        let holds =
            |part: &Part| depth(part, &pose.prepend_translation(to_vector(part.offset)), point);
        self.parts.iter().any(|part| holds(part).is_some())
    }
}
