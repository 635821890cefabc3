//! DrawNode: shapes that accumulate until cleared, and never change the node's content size.

mod shape_node;

use std::rc::Rc;

use crate::display::{BlendFunc, Figure, Paint, Recorder, Shape, outline};
use crate::{
    Bounds, Budget, Color, Engine, EngineError, Links, Measure, Node, NodeClass, NodeId, Placed,
    Point, Quota, Rect, Walk,
};

pub use shape_node::{ShapeKind, ShapeNode};

/// The most points that the shapes of all live DrawNodes can have together.
pub const MAX_TOTAL_POINTS: usize = 1_000_000;

const POINTS: Quota = Quota { what: "points in all DrawNodes", limit: MAX_TOTAL_POINTS };

/// How far a border's sharp corner can reach, in widths. A canvas cuts off longer ones.
const MITER_REACH: f32 = 5.0;

/// A DrawNode's own state. The lists are shared between checkpoints until they change.
#[derive(Clone)]
pub struct DrawNode {
    pub blend: BlendFunc,
    /// The width of hairlines.
    pub line_width: f32,
    /// Whether it is drawn as if its ancestors had not been moved, turned or scaled.
    pub is_isolated: bool,
    /// For a shape node, what it is to show.
    description: Option<Rc<ShapeNode>>,
    solids: Rc<Vec<Shape>>,
    /// The original keeps its GL lines apart, and draws them over everything else.
    hairlines: Rc<Vec<Shape>>,
    bounds: Option<Rect>,
    point_count: usize,
}

impl NodeClass for DrawNode {
    fn links(&self, _: &mut Links) {}

    fn refund(&self, budget: &mut Budget) {
        budget.refund(POINTS, self.point_count);
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        // Its shader ignores the node's colour.
        let opacity = if engine.quirks.draw_node_heeds_opacity { paint.color.a } else { 255 };
        let paint = paint.colored(Color::WHITE.with_alpha(opacity)).blended(self.blend);
        for shapes in [&self.solids, &self.hairlines] {
            if let Some(bounds) = self.bounds.filter(|_| !shapes.is_empty()) {
                out.draw(bounds, paint, || Figure::Shapes(shapes.clone()));
            }
        }
    }

    fn visit<'a>(&self, mut placed: Placed<'a>, walk: &mut Walk<'a>) {
        if self.is_isolated {
            placed.paint.transform = placed.node.transform();
        }
        walk.family(placed);
    }

    fn bounds(&self, measure: &Measure) -> Bounds {
        if self.is_isolated { Bounds::Unbounded } else { measure.drawing() }
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }
}

impl DrawNode {
    pub const CLASS: &str = "cc.DrawNode";

    pub fn new(line_width: f32) -> Self {
        Self {
            blend: BlendFunc::default(),
            line_width,
            is_isolated: false,
            description: None,
            solids: Rc::default(),
            hairlines: Rc::default(),
            bounds: None,
            point_count: 0,
        }
    }

    fn push(&mut self, shape: Shape) {
        let Some(bounds) = Rect::around(shape.points()) else {
            return;
        };
        let (list, reach) = match shape {
            Shape::Fill { .. } => (&mut self.solids, 0.0),
            Shape::Border { width, .. } => (&mut self.solids, width * MITER_REACH),
            Shape::Capsule { radius, .. } => (&mut self.solids, radius),
            Shape::Hairline { width, .. } => (&mut self.hairlines, width),
        };
        let bounds = bounds.grown(reach.abs());
        self.bounds = Some(self.bounds.map_or(bounds, |all| all.union(bounds)));
        self.point_count += shape.points().len();
        Rc::make_mut(list).push(shape);
    }

    /// Fails if there is no room for this many more points.
    pub fn check_room(engine: &Engine, points: usize) -> Result<(), EngineError> {
        engine.budget.check(POINTS, points)
    }

    /// Adds a shape to a DrawNode.
    pub fn add_shape(engine: &mut Engine, id: NodeId, shape: Shape) -> Result<(), EngineError> {
        let count = shape.points().len();
        engine.charge(count);
        if engine.state_mut::<Self>(id).is_some() {
            engine.budget.replace(POINTS, 0, count)?;
        }
        if let Some(drawing) = engine.state_mut::<Self>(id) {
            drawing.push(shape);
        }
        Ok(())
    }

    /// Adds a filled polygon, whose border reaches `border_width` to either side of its edges.
    pub fn add_polygon(
        engine: &mut Engine,
        id: NodeId,
        points: Vec<Point>,
        fill: Color,
        (border_width, border): (f32, Color),
    ) -> Result<(), EngineError> {
        let inside = outline::fan(&points);
        let bordered = border_width > 0.0 && border.a > 0;
        Self::check_room(engine, inside.len() + if bordered { points.len() } else { 0 })?;
        Self::add_shape(engine, id, Shape::Fill { points: inside, color: fill })?;
        if bordered {
            Self::add_shape(
                engine,
                id,
                Shape::Border { points, width: 2.0 * border_width, color: border },
            )?;
        }
        Ok(())
    }

    /// Adds a thin line through the points, and back to the first if `closed`.
    pub fn add_hairline(
        engine: &mut Engine,
        id: NodeId,
        mut points: Vec<Point>,
        closed: bool,
        color: Color,
    ) -> Result<(), EngineError> {
        points.extend(points.first().copied().filter(|_| closed));
        let width = engine.state_mut::<Self>(id).map_or(0.0, |drawing| drawing.line_width);
        Self::add_shape(engine, id, Shape::Hairline { points, width, color })
    }

    /// Removes all of a DrawNode's shapes.
    pub fn clear(engine: &mut Engine, id: NodeId) {
        let Some(drawing) = engine.state_mut::<Self>(id) else {
            return;
        };
        let Self { blend, line_width, is_isolated, point_count: count, .. } = *drawing;
        *drawing = Self { blend, is_isolated, ..Self::new(line_width) };
        engine.budget.refund(POINTS, count);
    }
}
