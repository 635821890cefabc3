//! Finding the shapes that overlap, and where.

use rapier2d::math::Pose;
use rapier2d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier2d::parry::partitioning::{Bvh, BvhBuildStrategy};
use rapier2d::parry::query::{ContactManifold, DefaultQueryDispatcher, PersistentQueryDispatcher};

use super::filter::{Fixture, exclusion};
use super::geometry::Part;
use super::{BodyId, Geometry, ShapeId, World, to_point, to_vector};
use crate::{Engine, EngineError, Point};

/// The most shapes that one world can have, counting each edge as one.
pub const MAX_PARTS: usize = 50_000;

/// The most pairs of shapes whose boxes can overlap at once. A polygon of many points counts more.
pub const MAX_OVERLAPS: usize = 100_000;

/// Shapes this near are neighbours. It covers the slack in the solver's own search for pairs, so
/// that the limit on overlaps bounds that search too.
const NEIGHBORHOOD: f32 = 2.0;

/// Flat sides that lie exactly together are touching, whatever the rounding.
pub(super) const TOUCHING: f32 = 1e-4;

const POINTS_PER_OVERLAP: usize = 16;
const WORK_PER_PART: usize = 4;
const WORK_PER_OVERLAP: usize = 4;

/// One part of a shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PartId {
    pub shape: ShapeId,
    pub index: u32,
}

#[derive(Clone, Copy, Default)]
pub struct ContactPoint {
    /// On the surface of the first shape.
    pub position: Point,
    /// To the surface of the second, along the normal. It is negative where they overlap.
    pub distance: f32,
}

/// Where two convex shapes touch, in the world's space.
#[derive(Clone, Copy, Default)]
pub struct Manifold {
    /// From the first shape to the second.
    pub normal: Point,
    points: [ContactPoint; 2],
    count: usize,
}

impl Manifold {
    pub fn points(&self) -> &[ContactPoint] {
        &self.points[..self.count]
    }

    /// The same, with the shapes the other way round.
    pub(super) fn flipped(self) -> Self {
        let across = |it: ContactPoint| ContactPoint {
            position: it.position + self.normal * it.distance,
            ..it
        };
        Self { normal: -self.normal, points: self.points.map(across), ..self }
    }
}

/// A part, where its body now stands.
pub(super) struct PlacedPart<'a> {
    pub id: PartId,
    pub body: BodyId,
    pub fixture: Fixture<'a>,
    pub part: &'a Part,
    pub pose: Pose,
}

impl PlacedPart<'_> {
    pub fn bounds(&self) -> Aabb {
        self.part.shape.compute_aabb(&self.pose)
    }

    /// Of two shapes in contact, the one of lower rank is the first.
    fn rank(&self) -> u8 {
        match self.fixture.0.geometry() {
            Geometry::Circle { .. } => 0,
            Geometry::Edges { .. } => 1,
            Geometry::Polygon { .. } => 2,
        }
    }

    /// How many points a test for contact must look at.
    fn complexity(&self) -> usize {
        match self.fixture.0.geometry() {
            Geometry::Polygon { points, .. } => points.len(),
            Geometry::Circle { .. } | Geometry::Edges { .. } => 1,
        }
    }
}

/// Two parts that touch.
pub(super) struct ContactPair {
    pub parts: [PartId; 2],
    pub bodies: [BodyId; 2],
    pub manifold: Manifold,
}

/// Every part that can be touched.
pub(super) fn placed_parts<'a>(
    engine: &'a Engine,
    world: &'a World,
) -> impl Iterator<Item = PlacedPart<'a>> {
    let bodies = world.participants(engine).filter_map(|(id, body)| Some((id, body, body.pose()?)));
    bodies.flat_map(move |(body_id, body, pose)| {
        let shapes = body.shapes.iter().filter_map(|&id| Some((id, engine.get(id)?)));
        shapes.flat_map(move |(id, shape)| {
            engine.charge(1 + shape.parts.len() * WORK_PER_PART);
            (0..).zip(shape.parts.iter()).map(move |(index, part)| PlacedPart {
                id: PartId { shape: id, index },
                body: body_id,
                fixture: (shape, body),
                part,
                pose: pose.prepend_translation(to_vector(part.offset)),
            })
        })
    })
}

/// The pairs that touch, in the order of their bodies.
pub(super) fn find_contacts(
    engine: &Engine,
    world: &World,
) -> Result<Vec<ContactPair>, EngineError> {
    let parts: Vec<_> = placed_parts(engine, world).take(MAX_PARTS + 1).collect();
    EngineError::at_most(parts.len(), MAX_PARTS, "shapes and edges in a physics world")?;
    let bounds: Vec<_> = parts.iter().map(|part| part.bounds().loosened(NEIGHBORHOOD)).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds);
    let (mut pairs, mut neighbors, mut overlaps) = (Vec::new(), Vec::new(), 0);
    for (index, part) in parts.iter().enumerate() {
        neighbors.clear();
        neighbors.extend(tree.intersect_aabb(&bounds[index]).filter(|&it| it as usize > index));
        neighbors.sort_unstable();
        for other in neighbors.iter().map(|&other| &parts[other as usize]) {
            overlaps += 1 + (part.complexity() + other.complexity()) / POINTS_PER_OVERLAP;
            EngineError::at_most(overlaps, MAX_OVERLAPS, "overlapping pairs of physics shapes")?;
            if part.body != other.body && exclusion(engine, [part.fixture, other.fixture]).is_none()
            {
                let pair = if part.rank() <= other.rank() { [part, other] } else { [other, part] };
                pairs.extend(contact_between(pair));
            }
        }
    }
    engine.charge(overlaps * WORK_PER_OVERLAP);
    Ok(pairs)
}

fn contact_between([a, b]: [&PlacedPart; 2]) -> Option<ContactPair> {
    let mut found = ContactManifold::<(), ()>::new();
    let (first, second, relative) = (&*a.part.shape, &*b.part.shape, a.pose.inv_mul(&b.pose));
    DefaultQueryDispatcher
        .contact_manifold_convex_convex(&relative, first, second, None, None, TOUCHING, &mut found)
        .ok()?;
    // A circle must really overlap.
    let is_circle = matches!(a.fixture.0.geometry(), Geometry::Circle { .. });
    let reach = if is_circle { 0.0 } else { TOUCHING };
    let normal = to_point(a.pose.rotation * found.local_n1);
    let mut manifold = Manifold { normal, ..Manifold::default() };
    for point in found.points.iter().filter(|point| point.dist < reach).take(2) {
        let position = to_point(a.pose * point.local_p1);
        manifold.points[manifold.count] = ContactPoint { position, distance: point.dist };
        manifold.count += 1;
    }
    (manifold.count > 0 && normal.is_finite()).then_some(ContactPair {
        parts: [a.id, b.id],
        bodies: [a.body, b.body],
        manifold,
    })
}
