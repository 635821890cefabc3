//! Scale9Sprite: a picture that fills any size while its corners keep theirs.
//!
//! Where sprites can stretch, it is a sprite whose centre follows from its borders. Before that, it
//! draws its own slices, and lets the corners overlap if there is no room for them.

use super::sprite::Sprite;
use crate::assets::SpriteFrame;
use crate::display::{Paint, Recorder};
use crate::{Affine, Engine, Links, Node, NodeClass, NodeId, Point, Rect, Size, SpriteQuad};

const MIDDLE_THIRD: Rect = Rect::new(1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0);

/// A picture cut into three columns and three rows, of which the middle ones stretch.
#[derive(Clone)]
pub struct Scale9Sprite {
    pub sprite: SpriteQuad,
    /// The widths of the left, top, right and bottom borders. `None` cuts the picture in thirds.
    borders: Option<[f32; 4]>,
    sliced: bool,
    /// The size last given to `setPreferredSize`.
    pub preferred: Size,
}

impl NodeClass for Scale9Sprite {
    fn links(&self, links: &mut Links) {
        links.retained([self.sprite.frame.texture]);
    }

    fn draw(&self, engine: &Engine, node: &Node, paint: Paint, out: &mut Recorder) {
        let Some(texture) = engine.get(self.sprite.frame.texture) else { return };
        // The placeholder is not the picture that the borders were meant for.
        let borders = self.borders.filter(|_| !texture.missing);
        if engine.quirks.sprite_stretches {
            let mut quad = self.sprite.clone();
            quad.center = if self.sliced && borders.is_none() { MIDDLE_THIRD } else { quad.center };
            return Sprite::from(quad).draw(engine, node, paint, out);
        }
        let (size, paint) = (node.size, self.sprite.blended(engine, node, None, paint));
        let region = &self.sprite.frame.region;
        let Size { width, height } = region.original;
        if !self.sliced {
            let margin = (size.to_point() - region.original.to_point()) / 2.0;
            return self.sprite.draw(engine, paint.within(Affine::from_translation(margin)), out);
        }
        let thirds = [width, height, width, height].map(|length| length / 3.0);
        let [left, top, right, bottom] = borders.unwrap_or(thirds);
        let paint = paint.within(self.sprite.flips(size));
        for (row, target_row) in
            bands(bottom, top, height).into_iter().zip(bands(bottom, top, size.height))
        {
            for (column, target_column) in
                bands(left, right, width).into_iter().zip(bands(left, right, size.width))
            {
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
        let mut sliced =
            Self { sprite: SpriteQuad::new(frame), borders: None, sliced: true, preferred: size };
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
        let far = self.sprite.frame.region.original.to_point() - insets.max();
        let borders = [insets.origin.x, insets.origin.y, far.x, far.y];
        self.borders = (insets != Rect::ZERO).then_some(borders);
        self.center_sprite();
    }

    pub fn is_sliced(&self) -> bool {
        self.sliced
    }

    pub fn set_sliced(&mut self, on: bool) {
        if std::mem::replace(&mut self.sliced, on) != on {
            self.center_sprite();
        }
    }

    /// A sprite's centre is measured on the trimmed picture.
    fn center_sprite(&mut self) {
        let region = self.sprite.frame.region;
        let (trimmed, insets) = (region.trimmed(), self.insets());
        let corner = Point::new(trimmed.origin.x, region.original.height - trimmed.max().y);
        let [from, to] = [insets.origin, insets.max()]
            .map(|at| ((at - corner) / trimmed.size.to_point()).max(Point::ZERO).min(Point::ONE));
        let center = Rect { origin: from, size: (to - from).into() };
        let is_cut = self.sliced && self.borders.is_some() && !trimmed.size.is_empty();
        self.sprite.center = if is_cut { center } else { SpriteQuad::WHOLE };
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
