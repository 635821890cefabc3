//! quick 2.x's shape nodes. Each is a DrawNode that keeps a description of its one shape, and is
//! drawn afresh whenever that changes.

use std::rc::Rc;

use super::DrawNode;
use crate::engine::display::outline;
use crate::engine::{Color, Engine, EngineError, Node, NodeId, NodeKind, Point, Size};

#[derive(Clone)]
pub enum Form {
    Circle,
    Rectangle,
    Polygon(Rc<[Point]>),
}

/// The description of a shape that is centred on its node's position.
#[derive(Clone)]
pub struct ShapeNode {
    pub form: Form,
    /// Of a circle or a rectangle.
    pub size: Size,
    pub color: Color,
    pub line_width: f32,
    pub filled: bool,
    /// Whether a polygon's line returns to its start.
    pub closed: bool,
    /// Where a circle starts, in radians.
    pub angle: f32,
    pub segments: usize,
    /// Whether a circle has a line to its centre.
    pub spoke: bool,
}

impl ShapeNode {
    /// A thin black outline.
    pub fn new(form: Form, size: Size) -> Self {
        Self {
            form,
            size,
            color: Color::BLACK,
            line_width: 1.0,
            filled: false,
            closed: false,
            angle: 0.0,
            segments: 32,
            spoke: false,
        }
    }

    /// Its points, and whether a line through them is closed.
    fn outline(&self) -> (Vec<Point>, bool) {
        let half = self.size.to_point() / 2.0;
        match &self.form {
            Form::Circle => {
                let spoke = self.spoke && !self.filled;
                (outline::wheel(Point::ZERO, half, self.angle, self.segments, spoke), false)
            }
            Form::Rectangle => (outline::rectangle(-half, half), true),
            Form::Polygon(points) => (points.to_vec(), self.closed),
        }
    }
}

impl Engine {
    /// Makes an autoreleased shape node of the script class `class`.
    pub fn create_shape_node(
        &mut self,
        class: &'static str,
        shape: ShapeNode,
    ) -> Result<NodeId, EngineError> {
        let id = self.create(class, Node::new(NodeKind::DrawNode(DrawNode::new(1.0))))?;
        self.draw_shape(id, shape).map(|()| id)
    }

    pub fn shape_node(&self, id: NodeId) -> Option<&ShapeNode> {
        match &self.get(id)?.kind {
            NodeKind::DrawNode(drawing) => drawing.description.as_deref(),
            _ => None,
        }
    }

    /// Changes a shape node's description.
    pub fn reshape(
        &mut self,
        id: NodeId,
        change: &dyn Fn(&mut ShapeNode),
    ) -> Result<(), EngineError> {
        let Some(mut shape) = self.shape_node(id).cloned() else {
            return Ok(());
        };
        change(&mut shape);
        self.draw_shape(id, shape)
    }

    fn draw_shape(&mut self, id: NodeId, shape: ShapeNode) -> Result<(), EngineError> {
        let ((points, closed), color, filled) = (shape.outline(), shape.color, shape.filled);
        self.budget.check_points(points.len())?;
        self.clear_shapes(id);
        if let Some(drawing) = self.draw_node_mut(id) {
            drawing.line_width = shape.line_width;
            drawing.description = Some(Rc::new(shape));
        }
        if filled {
            self.add_polygon(id, points, color, (0.0, color))
        } else {
            self.add_hairline(id, points, closed, color)
        }
    }
}
