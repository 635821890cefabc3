//! DrawNode: shapes that accumulate until cleared, and never change the node's content size.

mod shape_node;

use std::rc::Rc;

use crate::engine::display::{BlendFunc, Figure, Paint, Recorder, Shape, outline};
use crate::engine::{Color, Engine, EngineError, Generation, Node, NodeId, NodeKind, Point, Rect};

pub use shape_node::{Form, ShapeNode};

/// How far a border's sharp corner can reach, in widths. A canvas cuts off longer ones.
const MITER_REACH: f32 = 5.0;

/// A DrawNode's own state. The lists are shared between checkpoints until they change.
#[derive(Clone)]
pub struct DrawNode {
    pub blend: BlendFunc,
    /// The width of hairlines.
    pub line_width: f32,
    /// For a shape node, what it is to show.
    pub(in crate::engine) description: Option<Rc<ShapeNode>>,
    solids: Rc<Vec<Shape>>,
    /// The original keeps its GL lines apart, and draws them over everything else.
    hairlines: Rc<Vec<Shape>>,
    bounds: Option<Rect>,
    point_count: usize,
}

impl DrawNode {
    pub const CLASS: &str = "cc.DrawNode";

    pub fn new(line_width: f32) -> Self {
        Self {
            blend: BlendFunc::default(),
            line_width,
            description: None,
            solids: Rc::default(),
            hairlines: Rc::default(),
            bounds: None,
            point_count: 0,
        }
    }

    pub(in crate::engine) fn point_count(&self) -> usize {
        self.point_count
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

    pub(in crate::engine) fn draw(&self, generation: Generation, paint: Paint, out: &mut Recorder) {
        // Its shader ignores the node's colour, and in quick the opacity too.
        let opacity = if generation == Generation::Cocos3 { paint.color.a } else { 255 };
        let paint = paint.colored(Color::WHITE.with_alpha(opacity));
        for shapes in [&self.solids, &self.hairlines] {
            if let Some(bounds) = self.bounds.filter(|_| !shapes.is_empty()) {
                out.draw(bounds, paint, || Figure::Shapes(shapes.clone()));
            }
        }
    }
}

impl Engine {
    /// Adds a shape to a DrawNode.
    pub fn add_shape(&mut self, id: NodeId, shape: Shape) -> Result<(), EngineError> {
        let count = shape.points().len();
        self.charge(count);
        if self.draw_node_mut(id).is_some() {
            self.budget.add_points(count)?;
        }
        if let Some(drawing) = self.draw_node_mut(id) {
            drawing.push(shape);
        }
        Ok(())
    }

    /// Adds a filled polygon, whose border reaches `border_width` to either side of its edges.
    pub fn add_polygon(
        &mut self,
        id: NodeId,
        points: Vec<Point>,
        fill: Color,
        (border_width, border): (f32, Color),
    ) -> Result<(), EngineError> {
        let inside = outline::fan(&points);
        let bordered = border_width > 0.0 && border.a > 0;
        self.budget.check_points(inside.len() + if bordered { points.len() } else { 0 })?;
        self.add_shape(id, Shape::Fill { points: inside, color: fill })?;
        if bordered {
            self.add_shape(id, Shape::Border { points, width: 2.0 * border_width, color: border })?;
        }
        Ok(())
    }

    /// Adds a thin line through the points, and back to the first if `closed`.
    pub fn add_hairline(
        &mut self,
        id: NodeId,
        mut points: Vec<Point>,
        closed: bool,
        color: Color,
    ) -> Result<(), EngineError> {
        points.extend(points.first().copied().filter(|_| closed));
        let width = self.draw_node_mut(id).map_or(0.0, |drawing| drawing.line_width);
        self.add_shape(id, Shape::Hairline { points, width, color })
    }

    /// Removes all of a DrawNode's shapes.
    pub fn clear_shapes(&mut self, id: NodeId) {
        let Some(drawing) = self.draw_node_mut(id) else {
            return;
        };
        let count = drawing.point_count;
        *drawing = DrawNode { blend: drawing.blend, ..DrawNode::new(drawing.line_width) };
        self.budget.remove_points(count);
    }

    /// A DrawNode's own state.
    pub fn draw_node_mut(&mut self, id: NodeId) -> Option<&mut DrawNode> {
        match self.get_mut::<Node>(id)?.kind {
            NodeKind::DrawNode(ref mut drawing) => Some(drawing),
            _ => None,
        }
    }
}
