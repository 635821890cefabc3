//! A sprite frame: one picture among the many that a texture may hold.

use super::TextureId;
use crate::engine::{Id, Links, Object, Point, Rect, Size};

pub type SpriteFrameId = Id<SpriteFrame>;

/// A picture in a texture. It retains the texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteFrame {
    pub texture: TextureId,
    pub cut: Cut,
}

impl SpriteFrame {
    pub const CLASS: &str = "cc.SpriteFrame";
}

impl Object for SpriteFrame {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
    }
}

/// Where a picture lies in its texture, and how to undo what the packer did to save room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cut {
    /// The trimmed picture's upright size, and its place from the texture's top-left corner.
    pub rect: Rect,
    /// Whether it is stored a quarter turn clockwise, so that it occupies height × width.
    pub rotated: bool,
    /// From the centre of the untrimmed picture to that of the trimmed one, with y up.
    pub offset: Point,
    /// The size before transparent margins were trimmed.
    pub original: Size,
}

impl Cut {
    /// A picture that is neither turned nor trimmed.
    pub fn plain(rect: Rect) -> Self {
        Self { rect, original: rect.size, ..Self::default() }
    }

    /// Where the trimmed picture lies within the untrimmed one, with y up.
    pub fn trimmed(&self) -> Rect {
        let margins = self.original.to_point() - self.rect.size.to_point();
        Rect { origin: margins / 2.0 + self.offset, size: self.rect.size }
    }

    /// The same cut with every length multiplied, as from points to pixels.
    pub fn scaled(self, by: f32) -> Self {
        Self {
            rect: self.rect.scaled(by),
            rotated: self.rotated,
            offset: self.offset * by,
            original: (self.original.to_point() * by).into(),
        }
    }
}
