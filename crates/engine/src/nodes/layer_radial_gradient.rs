//! `cc.LayerRadialGradient`: a disc that changes colour towards its rim.

use crate::display::{BlendFunc, Figure, Paint, Recorder, outline};
use crate::{Affine, Color, Engine, Links, Node, NodeClass, Point, Rect};

#[derive(Clone)]
pub struct LayerRadialGradient {
    pub blend: BlendFunc,
    pub start: Color,
    pub end: Color,
    pub center: Point,
    pub radius: f32,
    /// The share of the radius that is all of the first colour.
    pub expand: f32,
}

impl Default for LayerRadialGradient {
    fn default() -> Self {
        let (blend, start, end) = (BlendFunc::STRAIGHT, Color::BLACK, Color::BLACK);
        Self { blend, start, end, center: Point::ZERO, radius: 0.0, expand: 0.0 }
    }
}

impl NodeClass for LayerRadialGradient {
    fn links(&self, _: &mut Links) {}

    /// The node's own colour and opacity have no part in it.
    fn draw(&self, _: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        let Self { blend, start, end, center, radius, expand } = *self;
        out.clip(outline::corners(Rect::of_size(node.size), paint.transform));
        let paint = paint.within(Affine::from_translation(center)).colored(Color::WHITE);
        let disc = Figure::Glow { radius, core: expand.clamp(0.0, 1.0), colors: [start, end] };
        out.draw(Rect::ZERO.grown(radius.max(0.0)), paint.blended(blend), || disc);
        out.end();
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }
}
