//! A sprite frame: one picture among the many that a texture may hold.

use formats::Region;

use super::TextureId;
use crate::{Engine, EngineError, Id, Links, Object, Point, Rect};

pub type SpriteFrameId = Id<SpriteFrame>;

/// A picture in a texture. It retains the texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteFrame {
    pub texture: TextureId,
    pub region: Region,
}

impl SpriteFrame {
    pub const CLASS: &str = "cc.SpriteFrame";

    /// The part that stretches, in fractions of the picture, if the frame says.
    pub fn center(&self) -> Option<Rect> {
        self.region.fraction(self.region.center?)
    }
}

impl Object for SpriteFrame {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
    }
}

impl Engine {
    /// The frame that shows all of a texture, or only `rect` of it.
    pub fn frame_of_texture(&self, texture: TextureId, rect: Option<Rect>) -> SpriteFrame {
        let rect = rect.unwrap_or_else(|| Rect::of_size(self.texture_size(texture)));
        SpriteFrame { texture, region: Region::plain(rect) }
    }

    /// The frame that covers the same share of another texture, as a batch node draws it.
    pub fn frame_moved_to(&self, frame: SpriteFrame, texture: TextureId) -> SpriteFrame {
        let [old, new] = [frame.texture, texture].map(|it| self.texture_size(it).to_point());
        let (ratio, mut region) = (new / old, frame.region);
        let upright = if region.rotated { Point::new(ratio.y, ratio.x) } else { ratio };
        let size = (region.rect.size.to_point() * upright).into();
        region.rect = Rect { origin: region.rect.origin * ratio, size };
        region.original = (region.original.to_point() * upright).into();
        region.offset *= upright;
        SpriteFrame { texture, region }
    }

    /// The frame of a sprite that was given no picture.
    pub fn empty_frame(&mut self) -> Result<SpriteFrame, EngineError> {
        let texture = self.white_texture()?;
        Ok(self.frame_of_texture(texture, Some(Rect::ZERO)))
    }
}
