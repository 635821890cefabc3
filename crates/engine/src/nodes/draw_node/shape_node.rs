//! quick 2.x's shape nodes. Each is a DrawNode that keeps a description of its one shape, and is
//! drawn afresh whenever that changes.

use std::rc::Rc;

use super::DrawNode;
use crate::display::outline;
use crate::{Color, Engine, EngineError, Node, NodeId, Point, Size};

#[derive(Clone)]
pub enum ShapeKind {
    Circle,
    Rectangle,
    Polygon(Rc<[Point]>),
}

/// The description of a shape that is centred on its node's position.
#[derive(Clone)]
pub struct ShapeNode {
    pub form: ShapeKind,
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
    pub fn new(form: ShapeKind, size: Size) -> Self {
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
            ShapeKind::Circle => {
                let spoke = self.spoke && !self.filled;
                (outline::wheel(Point::ZERO, half, self.angle, self.segments, spoke), false)
            }
            ShapeKind::Rectangle => (outline::rectangle(-half, half), true),
            ShapeKind::Polygon(points) => (points.to_vec(), self.closed),
        }
    }

    /// Makes an autoreleased shape node of the script class `class`.
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        shape: Self,
    ) -> Result<NodeId, EngineError> {
        let id = engine.create(class, Node::new(DrawNode::new(1.0)))?;
        Self::redraw(engine, id, shape).map(|()| id)
    }

    pub fn of(engine: &Engine, id: NodeId) -> Option<&Self> {
        engine.state::<DrawNode>(id)?.description.as_deref()
    }

    /// Changes a shape node's description.
    pub fn change(
        engine: &mut Engine,
        id: NodeId,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), EngineError> {
        let Some(mut shape) = Self::of(engine, id).cloned() else {
            return Ok(());
        };
        change(&mut shape);
        Self::redraw(engine, id, shape)
    }

    fn redraw(engine: &mut Engine, id: NodeId, shape: Self) -> Result<(), EngineError> {
        let ((points, closed), color, filled) = (shape.outline(), shape.color, shape.filled);
        DrawNode::check_room(engine, points.len())?;
        DrawNode::clear(engine, id);
        if let Some(drawing) = engine.state_mut::<DrawNode>(id) {
            drawing.line_width = shape.line_width;
            drawing.description = Some(Rc::new(shape));
        }
        if filled {
            DrawNode::add_polygon(engine, id, points, color, (0.0, color))
        } else {
            DrawNode::add_hairline(engine, id, points, closed, color)
        }
    }
}
