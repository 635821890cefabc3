//! quick 2.x's `CCShapeNode` family: nodes that are each one shape, which can be changed.

use engine::nodes::draw_node::{ShapeKind, ShapeNode};

use super::draw_node::Segments;
use super::values::Ink;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SHAPE, CIRCLE, RECTANGLE, POLYGON, POINT, FILLING];

const SOLID_LINES: &str = "lines are always solid, as they are on a phone";
const SOLID_PATTERN: u32 = 0xffff;

const SHAPE: Class = class! { "cc.ShapeNode": "cc.Node" in [Quick2], |cx, this: Node| {
    fn setLineColor(ink: Ink) => change(cx, this, |shape| shape.color = ink.0)?;
    fn getLineColor() => Ink(shape(cx, this)?.color);
    fn setLineWidth(width: f32) => change(cx, this, |shape| shape.line_width = width)?;
    fn getLineWidth() => shape(cx, this)?.line_width;
    #[ignored(SOLID_LINES, if pattern != SOLID_PATTERN)]
    fn setLineStipple(pattern: u32) => ();
    #[ignored(SOLID_LINES, if on)]
    fn setLineStippleEnabled(on: bool) => ();
}};

const CIRCLE: Class = class! { "cc.CircleShape": "cc.ShapeNode" in [Quick2], |cx, this: Node| {
    static create(radius: f32, filled: Option<bool>) => {
        let shape = ShapeNode::new(ShapeKind::Circle, Size::new(2.0 * radius, 2.0 * radius));
        create(cx, ShapeNode { filled: filled.unwrap_or(false), ..shape })?
    };
    fn setRadius(radius: f32) =>
        change(cx, this, |shape| shape.size = Size::new(2.0 * radius, 2.0 * radius))?;
    fn getRadius() => shape(cx, this)?.size.width / 2.0;
    fn setAngle(angle: f32) => change(cx, this, |shape| shape.angle = angle)?;
    fn getAngle() => shape(cx, this)?.angle;
    fn setSegments(segments: Segments) => change(cx, this, |shape| shape.segments = segments.0)?;
    fn getSegments() => shape(cx, this)?.segments;
    fn setDrawLineToCenter(on: bool) => change(cx, this, |shape| shape.spoke = on)?;
    fn isDrawLineToCenter() => shape(cx, this)?.spoke;
}};

const RECTANGLE: Class = class! { "cc.RectShape": "cc.ShapeNode" in [Quick2], |cx, this: Node| {
    static create(size: Size) => create(cx, ShapeNode::new(ShapeKind::Rectangle, size))?;
    fn setSize(size: Size) => change(cx, this, |shape| shape.size = size)?;
    fn getSize() => shape(cx, this)?.size;
}};

const POLYGON: Class = class! { "cc.PolygonShape": "cc.ShapeNode" in [Quick2], |cx, this: Node| {
    static create(points: Vec<Point>) =>
        create(cx, ShapeNode::new(ShapeKind::Polygon(points.into()), Size::ZERO))?;
    fn setClose(on: bool) => change(cx, this, |shape| shape.closed = on)?;
    fn isClose() => shape(cx, this)?.closed;
}};

const POINT: Class = class! { "cc.PointShape": "cc.ShapeNode" in [Quick2], |cx, this: Node| {
    static create() => {
        let shape = ShapeNode::new(ShapeKind::Rectangle, Size::new(1.0, 1.0));
        create(cx, ShapeNode { filled: true, ..shape })?
    };
}};

const FILLING: Class = class! {
    "cc.CircleShape" | "cc.RectShape" | "cc.PolygonShape" in [Quick2], |cx, this: Node| {
        fn setFill(on: bool) => change(cx, this, |shape| shape.filled = on)?;
        fn isFill() => shape(cx, this)?.filled;
    }
};

fn create(cx: &mut Cx, shape: ShapeNode) -> Result<NodeId, EngineError> {
    let class = cx.class();
    ShapeNode::create(cx.engine(), class, shape)
}

fn change(
    cx: &mut Cx,
    node: NodeId,
    change: impl FnOnce(&mut ShapeNode),
) -> Result<(), EngineError> {
    ShapeNode::change(cx.engine(), node, change)
}

fn shape<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a ShapeNode, Fault> {
    ShapeNode::of(cx.engine(), node).ok_or(Fault::Mismatch)
}
