//! Scale9Sprite: a picture that fills any size while its corners keep theirs.

use crate::assets::SpriteFrame;
use crate::display::{Paint, Recorder};
use crate::{Affine, Engine, Links, Node, NodeClass, NodeId, Point, Rect, Size, SpriteQuad};

/// A picture cut into three columns and three rows, of which the middle ones stretch.
#[derive(Clone)]
pub struct Scale9Sprite {
    pub sprite: SpriteQuad,
    /// The widths of the left, top, right and bottom borders. `None` cuts the picture in thirds.
    borders: Option<[f32; 4]>,
    /// The size of the picture that the borders were measured on. Another is cut in proportion.
    measured_on: Size,
    pub sliced: bool,
    /// Whether it fills the node when it is not sliced. If not, it keeps its size, in the middle.
    pub stretches: bool,
    /// The size last given to `setPreferredSize`.
    pub preferred: Size,
}

impl NodeClass for Scale9Sprite {
    fn links(&self, links: &mut Links) {
        links.retained([self.sprite.frame.texture]);
    }

    fn draw(&self, engine: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        let (size, paint) = (node.size, paint.blended(self.sprite.blend));
        let SpriteFrame { texture, region } = &self.sprite.frame;
        let Some(texture) = engine.get(*texture).filter(|_| !region.original.is_empty()) else {
            return;
        };
        let own = region.original.to_point();
        if !self.sliced {
            let place = if self.stretches && engine.quirks.unsliced_picture_stretches {
                Affine::from_scale(size.to_point() / own)
            } else {
                Affine::from_translation((size.to_point() - own) / 2.0)
            };
            return self.sprite.draw(engine, paint.within(place), out);
        }
        // The placeholder is not the picture that the borders were meant for.
        let (low, high) = match self.borders.filter(|_| !texture.missing) {
            Some([left, top, right, bottom]) if !self.measured_on.is_empty() => {
                let scale = own / self.measured_on.to_point();
                (Point::new(left, bottom) * scale, Point::new(right, top) * scale)
            }
            Some(_) => (Point::ZERO, Point::ZERO),
            None => (own / 3.0, own / 3.0),
        };
        let (low, high) = (low.max(Point::ZERO), high.max(Point::ZERO));
        let [columns, rows] = [0, 1].map(|axis| {
            let (first, last, length) = (low[axis], high[axis], size.to_point()[axis]);
            let shrinks = length < first + last && engine.quirks.small_nine_slice_shrinks_corners;
            let half = length / 2.0;
            let target =
                if shrinks { bands(half, half, length) } else { bands(first, last, length) };
            bands(first, last, own[axis]).into_iter().zip(target)
        });
        let paint = paint.within(self.sprite.flips(size));
        for (row, target_row) in rows {
            for (column, target_column) in columns.clone() {
                let slice = (cell(column, row), cell(target_column, target_row));
                out.slice(texture, region, slice, self.sprite.filter, paint);
            }
        }
    }

    fn sprite(&self) -> Option<&SpriteQuad> {
        Some(&self.sprite)
    }

    fn sprite_mut(&mut self) -> Option<&mut SpriteQuad> {
        Some(&mut self.sprite)
    }
}

impl Scale9Sprite {
    pub const CLASS: &str = "ccui.Scale9Sprite";

    /// A node that shows the frame at its own size, until it is given another.
    pub fn node(frame: SpriteFrame, insets: Rect) -> Node {
        let size = frame.region.original;
        let mut sliced = Self {
            sprite: SpriteQuad::new(frame),
            borders: None,
            measured_on: size,
            sliced: true,
            stretches: true,
            preferred: size,
        };
        sliced.cut(insets);
        Node::centered(sliced, size)
    }

    /// The widths of the left, top, right and bottom borders, as `getInsetLeft` and the rest say.
    pub fn borders(&self) -> [f32; 4] {
        self.borders.unwrap_or_default()
    }

    /// The middle slice, from the untrimmed picture's top-left corner.
    pub fn insets(&self) -> Rect {
        self.borders.map_or(Rect::ZERO, |borders| self.middle(borders))
    }

    /// The middle slice that these borders leave.
    pub fn middle(&self, [left, top, right, bottom]: [f32; 4]) -> Rect {
        let Size { width, height } = self.sprite.frame.region.original;
        Rect::new(left, top, width - left - right, height - top - bottom)
    }

    /// Sets the middle slice. Zero means the middle third.
    pub fn set_insets(engine: &mut Engine, id: NodeId, mut insets: Rect) -> Option<()> {
        let fits = engine.quirks.cap_insets_are_fitted;
        let sliced = engine.state_mut::<Self>(id)?;
        let own = sliced.sprite.frame.region.original.to_point();
        if fits && insets == Rect::ZERO {
            insets = Rect { origin: own / 3.0, size: (own / 3.0).into() };
        } else if fits {
            let size = insets.size.to_point();
            insets.origin = Point::select(insets.origin.cmpgt(own), Point::ZERO, insets.origin);
            insets.size = Point::select(size.cmpgt(own), Point::ONE, size).into();
        }
        sliced.cut(insets);
        sliced.borders = sliced.borders.or(fits.then_some([0.0; 4]));
        Some(())
    }

    fn cut(&mut self, insets: Rect) {
        self.measured_on = self.sprite.frame.region.original;
        let far = self.measured_on.to_point() - insets.origin - insets.size.to_point();
        let borders = [insets.origin.x, insets.origin.y, far.x, far.y];
        self.borders = (insets != Rect::ZERO).then_some(borders);
    }

    /// Insets that are too large for a picture give way to one point in its middle.
    pub fn restrict(insets: Rect, picture: Size) -> Rect {
        let (own, size) = (picture.to_point(), insets.size.to_point());
        let too_large = size.cmpgt(own);
        let point = Point::select(own.cmpgt(Point::ZERO), Point::ONE, Point::ZERO);
        Rect {
            origin: Point::select(too_large, own / 2.0, insets.origin),
            size: Point::select(too_large, point, size).into(),
        }
    }
}

/// The start and length of each of the three bands that two borders make of `length`.
fn bands(first: f32, last: f32, length: f32) -> [(f32, f32); 3] {
    [(0.0, first), (first, length - first - last), (length - last, last)]
}

fn cell((x, width): (f32, f32), (y, height): (f32, f32)) -> Rect {
    Rect::new(x, y, width, height)
}
