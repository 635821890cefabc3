//! What a shape covers, in its body's space, and the convex parts in which it collides.

use std::f32::consts::PI;

use rapier2d::prelude::SharedShape;

use super::{in_range, to_vector};
use crate::{Point, Rect, Size};

/// The most points that one polygon or chain of edges can have.
pub const MAX_SHAPE_POINTS: usize = 10_000;

/// A part is at least this thick, so that a line or a point still has a side to push from.
const MIN_THICKNESS: f32 = 0.01;

/// Everything within `radius` of a point, of a convex polygon, or of a line through points.
#[derive(Clone, Debug)]
pub enum Geometry {
    Circle {
        center: Point,
        radius: f32,
    },
    /// The points go anticlockwise.
    Polygon {
        points: Vec<Point>,
        radius: f32,
    },
    Edges {
        points: Vec<Point>,
        is_closed: bool,
        radius: f32,
    },
}

/// A convex piece of a shape: the whole of it, or one of its edges.
#[derive(Clone)]
pub(super) struct Part {
    pub shape: SharedShape,
    /// Where the origin of `shape` lies in the body's space.
    pub offset: Point,
}

impl Geometry {
    /// The smallest convex polygon around the points.
    pub fn polygon(points: Vec<Point>, radius: f32) -> Self {
        Self::Polygon { points: convex_hull(points), radius }
    }

    /// The corners of a box, anticlockwise from the bottom left.
    pub fn corners(size: Size, center: Point) -> Vec<Point> {
        let half = size.to_point() / 2.0;
        [-half, half.with_y(-half.y), half, half.with_x(-half.x)].map(|it| it + center).into()
    }

    pub fn points(&self) -> &[Point] {
        match self {
            Self::Circle { center, .. } => std::slice::from_ref(center),
            Self::Polygon { points, .. } | Self::Edges { points, .. } => points,
        }
    }

    pub fn radius(&self) -> f32 {
        let (Self::Circle { radius, .. }
        | Self::Polygon { radius, .. }
        | Self::Edges { radius, .. }) = self;
        *radius
    }

    /// Edges have none.
    pub fn area(&self) -> f32 {
        match self {
            Self::Circle { radius, .. } => PI * radius * radius,
            Self::Polygon { points, radius } => {
                let perimeter: f32 = sides(points).map(|[a, b]| a.distance(b)).sum();
                signed_area(points) + radius * (PI * radius + perimeter)
            }
            Self::Edges { .. } => 0.0,
        }
    }

    /// The moment of inertia about the body's origin, for this mass spread evenly.
    pub fn moment(&self, mass: f32) -> f32 {
        match self {
            Self::Edges { .. } => 0.0,
            _ if mass >= f32::MAX => mass,
            Self::Circle { center, radius } => {
                mass * (radius * radius / 2.0 + center.length_squared())
            }
            Self::Polygon { points, .. } => polygon_moment(mass, points),
        }
    }

    pub fn center(&self) -> Point {
        match *self.points() {
            [only] => only,
            [a, b] => a.midpoint(b),
            _ => centroid(self.points()),
        }
    }

    /// Only a circle's radius scales. It takes its factor from `by.x`.
    pub(super) fn scaled(&self, by: Point) -> Self {
        let scaled = self.points().iter().map(|&point| point * by).collect();
        match *self {
            Self::Circle { center, radius } => {
                Self::Circle { center: center * by.x.abs(), radius: radius * by.x.abs() }
            }
            Self::Polygon { radius, .. } => Self::polygon(scaled, radius),
            Self::Edges { is_closed, radius, .. } => {
                Self::Edges { points: scaled, is_closed, radius }
            }
        }
    }

    /// The ends of each straight piece of the outline.
    pub fn segments(&self) -> impl Iterator<Item = [Point; 2]> + '_ {
        let is_closed = matches!(self, Self::Polygon { .. } | Self::Edges { is_closed: true, .. });
        sides(self.points()).take(self.points().len().saturating_sub(usize::from(!is_closed)))
    }

    /// There are none if any number is out of range.
    pub(super) fn parts(&self) -> Vec<Part> {
        let radius = self.radius();
        if !self.points().iter().chain([&Point::splat(radius)]).all(|&point| in_range(point)) {
            return Vec::new();
        }
        match self {
            Self::Circle { center, .. } => vec![capsule([*center; 2], radius)],
            Self::Polygon { points, .. } => Vec::from_iter(convex_part(points, radius)),
            Self::Edges { .. } => self.segments().map(|ends| capsule(ends, radius)).collect(),
        }
    }
}

fn capsule([a, b]: [Point; 2], radius: f32) -> Part {
    let (half, radius) = (to_vector((b - a) / 2.0), radius.max(MIN_THICKNESS));
    let shape = if half.length() < MIN_THICKNESS {
        SharedShape::ball(radius)
    } else {
        SharedShape::capsule(-half, half, radius)
    };
    Part { shape, offset: a.midpoint(b) }
}

fn convex_part(points: &[Point], radius: f32) -> Option<Part> {
    let bounds = Rect::around(points)?;
    let (size, offset) = (bounds.size.to_point(), bounds.origin.midpoint(bounds.max()));
    let centered: Vec<_> = points.iter().map(|&point| point - offset).collect();
    let is_box = points.len() == 4 && sides(points).all(|[a, b]| a.x == b.x || a.y == b.y);
    let outline = centered.iter().copied().map(to_vector).collect();
    let shape = if signed_area(&centered) <= size.length() * MIN_THICKNESS {
        None
    } else if radius > 0.0 {
        SharedShape::round_convex_polyline(outline, radius)
    } else if is_box {
        Some(SharedShape::cuboid(size.x / 2.0, size.y / 2.0))
    } else {
        SharedShape::convex_polyline(outline)
    };
    // A polygon with no area, such as the box of a node with no size, is a line or a point.
    let along = |point: &&Point| if size.x > size.y { point.x } else { point.y };
    let by_place = |a: &&Point, b: &&Point| along(a).total_cmp(&along(b));
    let ends = [*points.iter().min_by(by_place)?, *points.iter().max_by(by_place)?];
    Some(shape.map_or_else(|| capsule(ends, radius), |shape| Part { shape, offset }))
}

/// Each point with the next, and the last with the first.
fn sides(points: &[Point]) -> impl Iterator<Item = [Point; 2]> + '_ {
    points.iter().zip(points.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

/// It is negative if the points go clockwise.
pub fn signed_area(points: &[Point]) -> f32 {
    sides(points).map(|[a, b]| a.perp_dot(b)).sum::<f32>() / 2.0
}

pub fn centroid(points: &[Point]) -> Point {
    let weighted: Point = sides(points).map(|[a, b]| (a + b) * a.perp_dot(b)).sum();
    weighted / (6.0 * signed_area(points))
}

/// The moment of inertia about the origin, for this mass spread evenly over a polygon.
pub fn polygon_moment(mass: f32, points: &[Point]) -> f32 {
    let spread = |[a, b]: [Point; 2]| a.perp_dot(b) * (a.dot(a) + a.dot(b) + b.dot(b));
    mass * (sides(points).map(spread).sum::<f32>() / (12.0 * signed_area(points)))
}

/// Anticlockwise from the leftmost point. Rapier's own panics when the points are all in a line.
fn convex_hull(mut points: Vec<Point>) -> Vec<Point> {
    // Adding zero makes -0 sort as 0 does.
    points.iter_mut().for_each(|point| *point += Point::ZERO);
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let mut hull = half_hull(points.iter());
    hull.extend(half_hull(points.iter().rev()));
    hull
}

/// The points at which a walk turns left, leaving out the last.
fn half_hull<'a>(sorted: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut hull: Vec<Point> = Vec::new();
    for &point in sorted {
        while matches!(hull[..], [.., a, b] if (b - a).perp_dot(point - b) <= 0.0) {
            hull.pop();
        }
        hull.push(point);
    }
    hull.pop();
    hull
}
