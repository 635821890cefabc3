//! quick 3.3's `cc.NVGDrawNode`: one figure, with a line around it and perhaps a filling.
//!
//! Each `draw…` call replaces the figure. The original moves the figure's points into the world and
//! draws there, so a radius, a rectangle's size and the line's width ignore the node's scale.

use std::f32::consts::TAU;
use std::rc::Rc;

use crate::display::{Figure, Paint, Recorder, Shape, outline};
use crate::{Affine, Bounds, Color, Engine, Links, Measure, Node, NodeClass, Point, Rect, Size};

/// The most points that the figure can have.
pub const MAX_NVG_POINTS: usize = 100_000;

/// How many straight segments stand for a curve.
const SEGMENTS: usize = 64;

/// What is made of the points.
#[derive(Clone, Copy)]
pub enum Form {
    /// A path through them all.
    Path,
    /// A circle of the radius around each.
    Circles,
    /// A rectangle that starts at the first.
    Rectangle(Size),
    /// A curve with three or four control points.
    Bezier,
    /// Part of a circle around the first, from an angle and through a sweep, in clockwise radians.
    Arc(f32, f32),
}

#[derive(Clone)]
pub struct NvgDrawNode {
    pub form: Option<Form>,
    pub points: Vec<Point>,
    pub radius: f32,
    pub is_closed: bool,
    pub line_color: Color,
    pub line_width: f32,
    pub fill_color: Option<Color>,
    pub is_filled: bool,
}

impl Default for NvgDrawNode {
    fn default() -> Self {
        Self {
            form: None,
            points: Vec::new(),
            radius: 0.0,
            is_closed: false,
            line_color: Color::BLACK,
            line_width: 1.0,
            fill_color: None,
            is_filled: false,
        }
    }
}

impl NodeClass for NvgDrawNode {
    fn links(&self, links: &mut Links) {
        links.bytes += size_of_val(&self.points[..]);
    }

    fn draw(&self, _: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let width = if self.line_width > 0.0 { self.line_width } else { 1.0 };
        let in_world = Paint { transform: Affine::IDENTITY, color: Color::WHITE, ..paint };
        for points in self.outlines(paint.transform) {
            let Some(bounds) = Rect::around(&points) else { continue };
            let color = self.fill_color.filter(|_| self.is_filled);
            let filling = color.map(|color| Shape::Fill { points: points.clone(), color });
            let line = Shape::Hairline { points, width, color: self.line_color };
            let shapes = || Figure::Shapes(Rc::new(filling.into_iter().chain([line]).collect()));
            out.draw(bounds.grown(width), in_world, shapes);
        }
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }
}

impl NvgDrawNode {
    /// The paths of the figure, in the world.
    fn outlines(&self, transform: Affine) -> Vec<Vec<Point>> {
        let points: Vec<_> = self.points.iter().map(|&it| transform.transform_point2(it)).collect();
        let closed = |mut path: Vec<Point>| {
            path.extend(path.first().copied());
            path
        };
        let arc = |centre: Point, from: f32, sweep: f32| {
            let angle = |step| from + sweep * step as f32 / SEGMENTS as f32;
            (0..=SEGMENTS).map(|it| centre + Point::from_angle(-angle(it)) * self.radius).collect()
        };
        match (self.form, &points[..]) {
            (Some(Form::Path), _) => vec![if self.is_closed { closed(points) } else { points }],
            (Some(Form::Circles), _) => points.iter().map(|&it| arc(it, 0.0, TAU)).collect(),
            (Some(Form::Arc(from, sweep)), &[centre, ..]) => vec![arc(centre, from, sweep)],
            (Some(Form::Rectangle(size)), &[corner, ..]) => {
                vec![closed(outline::rectangle(corner, corner + size.to_point()))]
            }
            (Some(Form::Bezier), &[a, b, c]) => vec![outline::bezier([a, b, c], SEGMENTS)],
            (Some(Form::Bezier), &[a, b, c, d]) => vec![outline::bezier([a, b, c, d], SEGMENTS)],
            _ => Vec::new(),
        }
    }
}
