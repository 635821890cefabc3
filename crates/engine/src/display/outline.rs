//! The points of figures and clips. Curves are straight segments, as many as asked.

use std::f32::consts::TAU;

use crate::{Affine, Point, Rect};

/// The corners of the upright rectangle between two opposite ones.
pub fn rectangle(from: Point, to: Point) -> Vec<Point> {
    vec![from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]
}

/// Points around an ellipse, anticlockwise from `angle` radians.
pub fn ellipse(center: Point, radii: Point, angle: f32, segments: usize) -> Vec<Point> {
    let point = |index| Point::from_angle(angle + TAU * index as f32 / segments as f32);
    (0..segments).map(|index| center + radii * point(index)).collect()
}

/// Points around all that is within `radius` of a line segment.
pub fn capsule([from, to]: [Point; 2], radius: f32) -> Vec<Point> {
    const SEGMENTS: usize = 24;
    let start = (to - from).to_angle() - TAU / 4.0;
    let rim = ellipse(Point::ZERO, Point::splat(radius), start, SEGMENTS);
    let half = |end: Point, first: usize| {
        rim.iter().cycle().skip(first).take(SEGMENTS / 2 + 1).map(move |&point| end + point)
    };
    half(to, 0).chain(half(from, SEGMENTS / 2)).collect()
}

/// A line all the way around an ellipse, and then if `spoke`, to its centre.
pub fn wheel(center: Point, radii: Point, angle: f32, segments: usize, spoke: bool) -> Vec<Point> {
    let mut points = ellipse(center, radii, angle, segments);
    points.extend(points.first().copied());
    points.extend(spoke.then_some(center));
    points
}

/// Points along the Bézier curve that has these control points, with both its ends.
pub fn bezier<const N: usize>(controls: [Point; N], segments: usize) -> Vec<Point> {
    sample(segments, |t| {
        let mut points = controls;
        for round in (1..N).rev() {
            for index in 0..round {
                points[index] = points[index].lerp(points[index + 1], t);
            }
        }
        points[0]
    })
}

/// Points along the cardinal spline through `controls`. A tension of 0.5 makes it Catmull-Rom.
pub fn spline(controls: &[Point], tension: f32, segments: usize) -> Vec<Point> {
    let Some(last) = controls.len().checked_sub(1) else {
        return Vec::new();
    };
    sample(segments, |t| {
        // The original gives each point a span, so the last span runs from the last point to itself.
        let along = t * controls.len() as f32;
        let span = (along as usize).min(last);
        spline_point(controls, tension, span as i32, along - span as f32)
    })
}

/// The point at share `t` of one span of a cardinal spline. Its end points stand in for any beyond.
pub(crate) fn spline_point(controls: &[Point], tension: f32, span: i32, t: f32) -> Point {
    let [before, from, to, after] = [-1, 0, 1, 2].map(|step| {
        let control = controls.get(span.saturating_add(step).max(0) as usize);
        control.or(controls.last()).copied().unwrap_or_default()
    });
    let pull = (1.0 - tension) / 2.0;
    let (leaving, arriving, rest) = ((to - before) * pull, (after - from) * pull, 1.0 - t);
    from.lerp(to, t * t * (3.0 - 2.0 * t)) + (leaving * rest - arriving * t) * t * rest
}

fn sample(segments: usize, point: impl Fn(f32) -> Point) -> Vec<Point> {
    let segments = segments.max(1);
    (0..=segments).map(|index| point(index as f32 / segments as f32)).collect()
}

/// The outline of what the original fills for a polygon: a fan of triangles from its first point.
/// That is the polygon itself if it is convex, but spills over a concave one's hollows.
pub(crate) fn fan(points: &[Point]) -> Vec<Point> {
    let Some((&hub, rim)) = points.split_first() else {
        return Vec::new();
    };
    let edges = || rim.iter().copied().zip(rim.iter().copied().skip(1));
    let turn = |(from, to): (Point, Point)| (from - hub).perp_dot(to - hub);
    if edges().all(|edge| turn(edge) >= 0.0) || edges().all(|edge| turn(edge) <= 0.0) {
        return points.to_vec();
    }
    let anticlockwise = |(from, to)| match turn((from, to)) >= 0.0 {
        true => [hub, from, to],
        false => [hub, to, from],
    };
    edges().flat_map(anticlockwise).collect()
}

/// Where the corners of a rectangle lie once it is transformed.
pub fn corners(rect: Rect, transform: Affine) -> Vec<Point> {
    let corners = rectangle(rect.origin, rect.max()).into_iter();
    corners.map(|corner| transform.transform_point2(corner)).collect()
}

/// As [`corners`], for a scissor. That cannot turn: its first corner goes where the transform
/// takes it, and its sides only scale.
pub fn scissor(rect: Rect, transform: Affine) -> Vec<Point> {
    let axes = transform.matrix2;
    let scale = if axes.x_axis.y == 0.0 && axes.y_axis.x == 0.0 && axes.determinant() < 0.0 {
        Point::new(axes.x_axis.x, axes.y_axis.y)
    } else {
        Point::new(axes.x_axis.length(), axes.y_axis.length())
    };
    let corner = transform.transform_point2(rect.origin);
    rectangle(corner, corner + rect.size.to_point() * scale)
}

/// One outline around all of some triangles. It goes out to each from the first corner, and comes
/// back the same way, so the lines between them enclose nothing.
pub(crate) fn union_of_triangles(triangles: impl Iterator<Item = [Point; 3]>) -> Vec<Point> {
    let mut outline = Vec::new();
    for [a, b, c] in triangles {
        let hub = outline.first().copied().unwrap_or(a);
        let [b, c] = if (b - a).perp_dot(c - a) >= 0.0 { [b, c] } else { [c, b] };
        outline.extend([hub, a, b, c, a]);
    }
    outline
}
