//! quick 3.3's `cc.NVGDrawNode`.

use std::f32::consts::TAU;

use engine::nodes::nvg_draw_node::{Form, MAX_NVG_POINTS, NvgDrawNode};

use crate::api::visual::values::Ink;
use crate::prelude::*;

const CLOCKWISE: i32 = 2;

pub const DRAW_NODE: Class = class! { "cc.NVGDrawNode": "cc.Node" in [Quick3], |cx, this: Node| {
    static create() => cx.engine().create("cc.NVGDrawNode", Node::new(NvgDrawNode::default()))?;
    fn clear() => {
        let figure = outline(cx, this, Form::Path, Vec::new(), Ink(Color::BLACK))?;
        figure.form = None
    };

    fn drawPoint(point: Point, ink: Ink) =>
        outline(cx, this, Form::Circles, vec![point], ink)?.radius = 1.0;
    fn drawPoints(points: Vec<Point>, count: u32, ink: Ink) =>
        outline(cx, this, Form::Circles, first(points, count), ink)?.radius = 1.0;
    fn drawLine(from: Point, to: Point, ink: Ink) =>
        _ = outline(cx, this, Form::Path, vec![from, to], ink)?;
    fn drawQuadBezier(from: Point, control: Point, to: Point, ink: Ink) =>
        _ = outline(cx, this, Form::Bezier, vec![from, control, to], ink)?;
    fn drawCubicBezier(from: Point, leaving: Point, arriving: Point, to: Point, ink: Ink) =>
        _ = outline(cx, this, Form::Bezier, vec![from, leaving, arriving, to], ink)?;
    fn drawCircle(centre: Point, radius: f32, ink: Ink) =>
        outline(cx, this, Form::Circles, vec![centre], ink)?.radius = radius;
    fn drawCircle(
        centre: Point, radius: f32, _angle: f32, _segments: u32, _spoke: bool,
        _scale_x: f32, _scale_y: f32, ink: Ink,
    ) => outline(cx, this, Form::Circles, vec![centre], ink)?.radius = radius;
    fn drawDot | drawSolidCircle(centre: Point, radius: f32, ink: Ink) =>
        fill(outline(cx, this, Form::Circles, vec![centre], ink)?, ink).radius = radius;
    fn drawArc(centre: Point, radius: f32, from: f32, to: f32, way: i32, ink: Ink) => {
        let figure = shape(cx, this, arc(from, to, way == CLOCKWISE), vec![centre])?;
        (figure.radius, figure.line_color) = (radius, ink.0)
    };

    fn drawRect(rect: Rect, ink: Ink) =>
        rectangle(cx, this, rect.origin, rect.max())?.line_color = ink.0;
    fn drawRect(from: Point, to: Point, ink: Ink) =>
        rectangle(cx, this, from, to)?.line_color = ink.0;
    fn drawRect(from: Point, _above: Point, to: Point, _beside: Point, ink: Ink) =>
        rectangle(cx, this, from, to)?.line_color = ink.0;
    fn drawSolidRect(from: Point, to: Point, ink: Ink) =>
        _ = fill(rectangle(cx, this, from, to)?, ink);
    fn drawPolygon(points: Vec<Point>, count: u32, is_closed: bool, ink: Ink) => {
        let figure = shape(cx, this, Form::Path, first(points, count))?;
        (figure.is_closed, figure.line_color) = (is_closed, ink.0)
    };
    fn drawSolidPolygon(points: Vec<Point>, count: u32, ink: Ink) =>
        fill(shape(cx, this, Form::Path, first(points, count))?, ink).is_closed = true;

    fn addPoint(point: Point) => {
        let points = &mut figure(cx, this)?.points;
        check_room(points.len() + 1)?;
        points.push(point)
    };
    fn setPoints(points: Vec<Point>, count: u32) => {
        check_room(points.len())?;
        figure(cx, this)?.points = first(points, count)
    };
    fn setRadius(radius: f32) => figure(cx, this)?.radius = radius;
    fn setLineColor | setColor(ink: Ink) => figure(cx, this)?.line_color = ink.0;
    fn setLineWidth(width: f32) => figure(cx, this)?.line_width = width;
    fn setFill(on: bool) => figure(cx, this)?.is_filled = on;
    fn setFillColor(ink: Ink) => figure(cx, this)?.fill_color = Some(ink.0);
    fn setOpacityf(opacity: f32) => {
        let (figure, alpha) = (figure(cx, this)?, (opacity * 255.0) as u8);
        figure.line_color.a = alpha;
        figure.fill_color = figure.fill_color.map(|color| color.with_alpha(alpha))
    };
}};

type Drawn<'a> = Result<&'a mut NvgDrawNode, Fault>;

fn figure<'a>(cx: &'a mut Cx, id: NodeId) -> Drawn<'a> {
    cx.state(id)
}

fn check_room(points: usize) -> Result<(), EngineError> {
    EngineError::at_most(points, MAX_NVG_POINTS, "points in an NVGDrawNode")
}

fn first(mut points: Vec<Point>, count: u32) -> Vec<Point> {
    points.truncate(count as usize);
    points
}

/// Replaces the figure, and keeps its colours.
fn shape<'a>(cx: &'a mut Cx, id: NodeId, form: Form, points: Vec<Point>) -> Drawn<'a> {
    check_room(points.len())?;
    let figure = figure(cx, id)?;
    (figure.form, figure.points) = (Some(form), points);
    Ok(figure)
}

/// Replaces the figure with one that has a line and no filling.
fn outline<'a>(cx: &'a mut Cx, id: NodeId, form: Form, points: Vec<Point>, ink: Ink) -> Drawn<'a> {
    let figure = shape(cx, id, form, points)?;
    (figure.line_color, figure.fill_color) = (ink.0, None);
    Ok(figure)
}

fn rectangle<'a>(cx: &'a mut Cx, id: NodeId, from: Point, to: Point) -> Drawn<'a> {
    shape(cx, id, Form::Rectangle((to - from).into()), vec![from])
}

fn fill(figure: &mut NvgDrawNode, ink: Ink) -> &mut NvgDrawNode {
    (figure.fill_color, figure.is_filled) = (Some(ink.0), true);
    figure
}

/// The arc between two angles in degrees, which go clockwise from the right.
fn arc(from: f32, to: f32, is_clockwise: bool) -> Form {
    let way = if is_clockwise { 1.0 } else { -1.0 };
    let turn = (to - from).to_radians() * way;
    let sweep = if turn.abs() >= TAU { TAU } else { turn.rem_euclid(TAU) };
    Form::Arc(from.to_radians(), sweep * way)
}
