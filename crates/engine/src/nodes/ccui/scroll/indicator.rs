//! A page view's row of dots, one for each page.

use std::rc::Rc;

use crate::assets::SpriteFrame;
use crate::display::{Figure, Paint, Recorder, Shape};
use crate::{Affine, Color, Engine, Links, Node, NodeClass, Point, Rect, Size, SpriteQuad};

/// The room that a dot of the built-in kind takes, and its radius within that.
const DOT: Size = Size::new(32.0, 32.0);
const RADIUS: f32 = 16.0;

/// The dots, about the node's position.
#[derive(Clone)]
pub struct Indicator {
    pub gap: f32,
    pub scale: f32,
    pub color: Color,
    pub current_color: Color,
    /// Shown in place of each dot. Its texture is retained.
    pub picture: Option<SpriteFrame>,
    pub(super) is_row: bool,
    pub(super) count: usize,
    pub(super) current: usize,
}

impl Default for Indicator {
    fn default() -> Self {
        Self {
            gap: 23.0,
            scale: 1.0,
            color: Color::WHITE.with_alpha(76),
            current_color: Color::rgb(100, 100, 255),
            picture: None,
            is_row: true,
            count: 0,
            current: 0,
        }
    }
}

impl NodeClass for Indicator {
    fn links(&self, links: &mut Links) {
        links.retained(self.picture.map(|frame| frame.texture));
    }

    /// As in the original, the dots do not take the colour of their view.
    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let size = self.picture.map_or(DOT, |frame| frame.region.original).to_point();
        let (along, across) =
            if self.is_row { (Point::X, Point::Y) } else { (Point::NEG_Y, Point::X) };
        for index in 0..self.count {
            let steps = index as f32 - (self.count - 1) as f32 / 2.0;
            let center = along * (size + self.gap) * steps + across * size / 2.0;
            let place = Affine::from_scale_angle_translation(Point::splat(self.scale), 0.0, center);
            let color = if index == self.current { self.current_color } else { self.color };
            let paint = paint.within(place);
            match self.picture {
                Some(frame) => {
                    let paint = paint.within(Affine::from_translation(-size / 2.0)).colored(color);
                    SpriteQuad::new(frame).draw(engine, paint, out);
                }
                None => out.draw(Rect::ZERO.grown(RADIUS), paint.colored(Color::WHITE), || {
                    let dot = Shape::Capsule { ends: [Point::ZERO; 2], radius: RADIUS, color };
                    Figure::Shapes(Rc::new(vec![dot]))
                }),
            }
        }
    }
}
