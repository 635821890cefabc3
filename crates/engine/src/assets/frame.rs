//! A sprite frame: one picture among the many that a texture may hold.

use formats::Region;

use super::TextureId;
use crate::{Engine, EngineError, Id, Links, Object, Rect};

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

    /// The frame of a sprite that was given no picture.
    pub fn empty_frame(&mut self) -> Result<SpriteFrame, EngineError> {
        let texture = self.white_texture()?;
        Ok(self.frame_of_texture(texture, Some(Rect::ZERO)))
    }
}
