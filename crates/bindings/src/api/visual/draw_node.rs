//! `cc.DrawNode`.

use engine::display::{Shape, outline};
use engine::nodes::draw_node::DrawNode;

use super::values::Ink;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[DRAW_NODE, DRAW_NODE_3, DRAW_NODE_STOCK];

const DRAW_NODE: Class = class! { "cc.DrawNode": "cc.Node", |cx, this: Node| {
    static create(line_width: Option<f32>) => {
        let usual = cx.engine().quirks.draw_node_line_width;
        let drawing = DrawNode::new(line_width.unwrap_or(usual));
        cx.engine().create(DrawNode::CLASS, Node::new(drawing))?
    };
    fn clear() => DrawNode::clear(cx.engine(), this);
    fn drawDot(center: Point, radius: f32, ink: Ink) =>
        capsule(cx, this, [center; 2], radius, ink)?;
    fn drawSegment(from: Point, to: Point, radius: f32, ink: Ink) =>
        capsule(cx, this, [from, to], radius, ink)?;
    fn drawPolygon(points: Vec<Point>, count: u32, fill: Ink, border_width: f32, border: Ink) => {
        let points = first(points, count)?;
        DrawNode::add_polygon(cx.engine(), this, points, fill.0, (border_width, border.0))?
    };
}};

const DRAW_NODE_3: Class = class! { "cc.DrawNode" in [Quick3, Cocos3], |cx, this: Node| {
    fn getLineWidth() => drawing(cx, this)?.line_width;
    fn setLineWidth(width: f32) => drawing(cx, this)?.line_width = width;

    fn drawTriangle(a: Point, b: Point, c: Point, ink: Ink) => fill(cx, this, vec![a, b, c], ink)?;
    fn drawSolidRect(from: Point, to: Point, ink: Ink) =>
        fill(cx, this, outline::rectangle(from, to), ink)?;
    fn drawSolidPoly(points: Vec<Point>, count: u32, ink: Ink) =>
        fill(cx, this, first(points, count)?, ink)?;
    fn drawSolidCircle(center: Point, radius: f32, angle: f32, segments: Segments, ink: Ink) =>
        fill(cx, this, outline::ellipse(center, Point::splat(radius), angle, segments.0), ink)?;
    fn drawSolidCircle(
        center: Point, radius: f32, angle: f32, segments: Segments, x: f32, y: f32, ink: Ink,
    ) => {
        let points = outline::ellipse(center, Point::new(x, y) * radius, angle, segments.0);
        fill(cx, this, points, ink)?
    };
    fn drawPoint(point: Point, size: f32, ink: Ink) => squares(cx, this, &[point], size, ink)?;
    fn drawPoints(points: Vec<Point>, count: u32, ink: Ink) =>
        squares(cx, this, &first(points, count)?, 1.0, ink)?;
    fn drawPoints(points: Vec<Point>, count: u32, size: f32, ink: Ink) =>
        squares(cx, this, &first(points, count)?, size, ink)?;

    fn drawLine(from: Point, to: Point, ink: Ink) => stroke(cx, this, vec![from, to], false, ink)?;
    fn drawRect(from: Point, to: Point, ink: Ink) =>
        stroke(cx, this, outline::rectangle(from, to), true, ink)?;
    fn drawRect(a: Point, b: Point, c: Point, d: Point, ink: Ink) =>
        stroke(cx, this, vec![a, b, c, d], true, ink)?;
    fn drawPoly(points: Vec<Point>, count: u32, closed: bool, ink: Ink) =>
        stroke(cx, this, first(points, count)?, closed, ink)?;
    fn drawCircle(
        center: Point, radius: f32, angle: f32, segments: Segments, spoke: bool, ink: Ink,
    ) => {
        let points = outline::wheel(center, Point::splat(radius), angle, segments.0, spoke);
        stroke(cx, this, points, false, ink)?
    };
    fn drawCircle(
        center: Point, radius: f32, angle: f32, segments: Segments, spoke: bool,
        x: f32, y: f32, ink: Ink,
    ) => {
        let points = outline::wheel(center, Point::new(x, y) * radius, angle, segments.0, spoke);
        stroke(cx, this, points, false, ink)?
    };
    fn drawQuadBezier | drawQuadraticBezier(
        from: Point, control: Point, to: Point, segments: Segments, ink: Ink,
    ) => stroke(cx, this, outline::bezier([from, control, to], segments.0), false, ink)?;
    fn drawCubicBezier(from: Point, a: Point, b: Point, to: Point, segments: Segments, ink: Ink) =>
        stroke(cx, this, outline::bezier([from, a, b, to], segments.0), false, ink)?;
    fn drawCardinalSpline(points: Vec<Point>, tension: f32, segments: Segments, ink: Ink) =>
        stroke(cx, this, outline::spline(&points, tension, segments.0), false, ink)?;
    fn drawCatmullRom(points: Vec<Point>, segments: Segments, ink: Ink) =>
        stroke(cx, this, outline::spline(&points, 0.5, segments.0), false, ink)?;
}};

const DRAW_NODE_STOCK: Class = class! { "cc.DrawNode" in [Cocos3], |cx, this: Node| {
    fn isIsolated() => drawing(cx, this)?.is_isolated;
    fn setIsolated(on: bool) => drawing(cx, this)?.is_isolated = on;
}};

/// How many segments a curve has. It is checked against the limit before any is made.
pub(super) struct Segments(pub usize);

impl FromLua for Segments {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let count = cx.convert::<f64>(value)? as usize;
        DrawNode::check_room(cx.engine(), count)?;
        Ok(Self(count))
    }
}

fn drawing<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut DrawNode, Fault> {
    cx.state(node)
}

/// The first `count` points. The original fails on a list that is shorter.
fn first(mut points: Vec<Point>, count: u32) -> Result<Vec<Point>, Fault> {
    if points.len() < count as usize {
        return Err(Fault::Mismatch);
    }
    points.truncate(count as usize);
    Ok(points)
}

fn fill(cx: &mut Cx, node: NodeId, points: Vec<Point>, ink: Ink) -> Result<(), EngineError> {
    DrawNode::add_polygon(cx.engine(), node, points, ink.0, (0.0, ink.0))
}

fn stroke(
    cx: &mut Cx,
    node: NodeId,
    points: Vec<Point>,
    closed: bool,
    ink: Ink,
) -> Result<(), EngineError> {
    DrawNode::add_hairline(cx.engine(), node, points, closed, ink.0)
}

fn capsule(
    cx: &mut Cx,
    node: NodeId,
    ends: [Point; 2],
    radius: f32,
    ink: Ink,
) -> Result<(), EngineError> {
    DrawNode::add_shape(cx.engine(), node, Shape::Capsule { ends, radius, color: ink.0 })
}

/// OpenGL draws a point as a square, which keeps its size whatever the node's scale.
fn squares(
    cx: &mut Cx,
    node: NodeId,
    centers: &[Point],
    size: f32,
    ink: Ink,
) -> Result<(), EngineError> {
    centers.iter().try_for_each(|&center| {
        let square = Shape::Hairline { points: vec![center], width: size, color: ink.0 };
        DrawNode::add_shape(cx.engine(), node, square)
    })
}
