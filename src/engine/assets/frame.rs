//! A sprite frame: one picture among the many that a texture may hold.

use super::TextureId;
use crate::engine::{Id, Links, Object};
use crate::formats::Region;

pub type SpriteFrameId = Id<SpriteFrame>;

/// A picture in a texture. It retains the texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteFrame {
    pub texture: TextureId,
    pub region: Region,
}

impl SpriteFrame {
    pub const CLASS: &str = "cc.SpriteFrame";
}

impl Object for SpriteFrame {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
    }
}
