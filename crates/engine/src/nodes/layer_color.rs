//! LayerColor and LayerGradient.

use crate::display::{BlendFunc, Figure, Paint, Recorder};
use crate::{Affine, Color, Engine, Links, Node, NodeClass, Point, Rect};

/// A rectangle of the node's colour.
#[derive(Clone)]
pub struct LayerColor {
    pub blend: BlendFunc,
    /// Makes the node's colour the start of a gradient.
    pub gradient: Option<Gradient>,
}

impl NodeClass for LayerColor {
    fn links(&self, _: &mut Links) {}

    fn draw(&self, _: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        let (size, blend) = (node.size, self.blend.straight_mode(paint.color.a));
        let paint = Paint { blend, ..paint };
        let Some(gradient) = self.gradient.filter(|it| it.vector != Point::ZERO) else {
            return out.draw(Rect::of_size(size), paint, || Figure::Fill(size));
        };
        let stops = gradient.stops(paint.color);
        let paint = paint
            .within(Affine::from_scale(size.to_point()))
            .colored(Color::WHITE.with_alpha(paint.color.a));
        out.draw(Rect::new(0.0, 0.0, 1.0, 1.0), paint, || Figure::Gradient(stops));
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }
}

/// The rest of a gradient that starts in the node's colour.
#[derive(Clone, Copy)]
pub struct Gradient {
    pub start_opacity: u8,
    pub end: Color,
    /// Points from the start to the end.
    pub vector: Point,
    /// Whether the corners reach both colours, whichever way the vector points.
    pub compressed: bool,
}

impl LayerColor {
    pub fn new(gradient: Option<Gradient>) -> Self {
        Self { blend: BlendFunc::STRAIGHT, gradient }
    }
}

impl Gradient {
    /// Where in the unit square the two colours are reached.
    fn stops(&self, start: Color) -> [(Point, Color); 2] {
        let direction = self.vector.normalize_or_zero();
        let length =
            if self.compressed { direction.abs().element_sum() } else { std::f32::consts::SQRT_2 };
        let (center, reach) = (Point::splat(0.5), direction * length / 2.0);
        let start = start.with_alpha(self.start_opacity);
        [(center - reach, start), (center + reach, self.end)]
    }
}
