//! Scale9Sprite: a picture that fills any size while its corners keep theirs.

use crate::assets::SpriteFrame;
use crate::display::{Paint, Recorder};
use crate::{Affine, Engine, Links, Node, NodeClass, Rect, Size, SpriteQuad};

/// A picture cut into three columns and three rows, of which the middle ones stretch.
#[derive(Clone)]
pub struct Scale9Sprite {
    pub sprite: SpriteQuad,
    /// The middle slice, from the untrimmed picture's top-left corner. Zero means the middle third.
    pub insets: Rect,
    /// Unsliced, the picture keeps its own size, in the middle of the node.
    pub sliced: bool,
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
        let Some(texture) = engine.get(*texture) else {
            return;
        };
        let Size { width, height } = region.original;
        if !self.sliced {
            let margin = (size.to_point() - region.original.to_point()) / 2.0;
            let paint = paint.within(Affine::from_translation(margin));
            return self.sprite.draw(engine, paint, out);
        }
        // The placeholder is not the picture that the insets were meant for.
        let [left, top, right, bottom] = if self.insets == Rect::ZERO || texture.missing {
            [width, height, width, height].map(|length| length / 3.0)
        } else {
            self.borders()
        };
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
    /// A node that shows the frame at its own size, until it is given another.
    pub fn node(frame: SpriteFrame, insets: Rect) -> Node {
        let sliced = Self {
            sprite: SpriteQuad::new(frame),
            insets,
            sliced: true,
            preferred: frame.region.original,
        };
        Node::centered(sliced, frame.region.original)
    }

    /// The widths of the left, top, right and bottom borders, as `getInsetLeft` and the rest say.
    pub fn borders(&self) -> [f32; 4] {
        if self.insets == Rect::ZERO {
            return [0.0; 4];
        }
        let far = self.sprite.frame.region.original.to_point() - self.insets.max();
        [self.insets.origin.x, self.insets.origin.y, far.x, far.y]
    }

    pub fn set_borders(&mut self, borders: [f32; 4]) {
        let [left, top, right, bottom] = borders;
        let Size { width, height } = self.sprite.frame.region.original;
        self.insets = if borders == [0.0; 4] {
            Rect::ZERO
        } else {
            Rect::new(left, top, width - left - right, height - top - bottom)
        };
    }
}

/// The start and length of each of the three bands that two borders make of `length`.
fn bands(first: f32, last: f32, length: f32) -> [(f32, f32); 3] {
    [(0.0, first), (first, length - first - last), (length - last, last)]
}

fn cell((x, width): (f32, f32), (y, height): (f32, f32)) -> Rect {
    Rect::new(x, y, width, height)
}
