//! Sprites, and the batch nodes that hold them.

use crate::engine::assets::{SpriteFrame, TextureId};
use crate::engine::display::{BlendFunc, Filter, Paint, Recorder};
use crate::engine::{Affine, Engine, EngineError, Node, NodeId, NodeKind, Point, Rect, Size};
use crate::formats::Region;

/// A picture, shown at its own size whatever the node's content size becomes.
#[derive(Clone)]
pub struct Sprite {
    /// Its texture is retained, so change it with [`Engine::set_sprite_frame`].
    pub frame: SpriteFrame,
    pub flip_x: bool,
    pub flip_y: bool,
    pub blend: BlendFunc,
    pub filter: Filter,
}

/// A SpriteBatchNode. It draws no faster here, but has the original's rules.
#[derive(Clone)]
pub struct Batch {
    pub texture: TextureId,
    /// Overrides the children's own.
    pub blend: BlendFunc,
}

impl Sprite {
    pub const CLASS: &str = "cc.Sprite";

    pub fn new(frame: SpriteFrame) -> Self {
        Self {
            frame,
            flip_x: false,
            flip_y: false,
            blend: BlendFunc::default(),
            filter: Filter::None,
        }
    }

    /// A node that shows this sprite, and has its untrimmed size.
    pub fn into_node(self) -> Node {
        let size = self.frame.region.original;
        Node::centered(NodeKind::Sprite(self), size)
    }

    /// Where the trimmed picture lies in the node's space.
    pub fn quad(&self) -> Rect {
        let region = self.frame.region;
        region.trimmed().transformed(self.flips(region.original))
    }

    /// Mirrors a box of this size within itself, as the sprite is flipped.
    pub(in crate::engine) fn flips(&self, size: Size) -> Affine {
        mirror([self.flip_x, self.flip_y], size)
    }

    /// Draws the picture in the node's space.
    pub fn draw(&self, engine: &Engine, paint: Paint, out: &mut Recorder) {
        let SpriteFrame { texture, region } = &self.frame;
        if let Some(texture) = engine.get(*texture) {
            out.frame(texture, region, self.filter, paint.within(self.flips(region.original)));
        }
    }
}

/// Mirrors a box of this size within itself, on each axis that is true.
pub(in crate::engine) fn mirror(axes: [bool; 2], size: Size) -> Affine {
    let [x, y] = axes.map(|flipped| if flipped { -1.0 } else { 1.0 });
    let shift = Point::new(1.0 - x, 1.0 - y) * size.to_point() / 2.0;
    Affine::from_cols(Point::X * x, Point::Y * y, shift)
}

impl Node {
    /// The picture of a Sprite or a Scale9Sprite.
    pub fn sprite(&self) -> Option<&Sprite> {
        match &self.kind {
            NodeKind::Sprite(sprite) => Some(sprite),
            NodeKind::Scale9Sprite(sliced) => Some(&sliced.sprite),
            _ => None,
        }
    }

    /// The picture of a Sprite or a Scale9Sprite.
    pub fn sprite_mut(&mut self) -> Option<&mut Sprite> {
        match &mut self.kind {
            NodeKind::Sprite(sprite) => Some(sprite),
            NodeKind::Scale9Sprite(sliced) => Some(&mut sliced.sprite),
            _ => None,
        }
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

    /// What a sprite is showing.
    pub fn sprite_frame(&self, id: NodeId) -> Option<SpriteFrame> {
        Some(self.get(id)?.sprite()?.frame)
    }

    /// Shows another frame, and takes its untrimmed size.
    pub fn set_sprite_frame(&mut self, id: NodeId, frame: SpriteFrame) {
        self.set_sprite_texture(id, frame.texture);
        let Some(node) = self.get_mut(id) else { return };
        if let Some(sprite) = node.sprite_mut() {
            sprite.frame = frame;
            node.size = frame.region.original;
        }
    }

    /// Shows the same rectangle of another texture. As in the original, that resets the blending.
    pub fn set_sprite_texture(&mut self, id: NodeId, texture: TextureId) {
        let sprite = self.get_mut(id).and_then(Node::sprite_mut);
        if let Some(sprite) = sprite.filter(|sprite| sprite.frame.texture != texture) {
            let old = std::mem::replace(&mut sprite.frame.texture, texture);
            sprite.blend = BlendFunc::default();
            self.exchange(Some(old), Some(texture));
        }
    }

    /// Refuses a child that a batch node could not draw.
    pub(in crate::engine) fn check_batch(
        &self,
        parent: NodeId,
        child: NodeId,
    ) -> Result<(), EngineError> {
        let kind = |id: NodeId| self.get(id).map(|node| &node.kind);
        match (kind(parent), kind(child)) {
            (Some(NodeKind::Batch(batch)), Some(NodeKind::Sprite(sprite))) => EngineError::assert(
                sprite.frame.texture == batch.texture,
                "CCSprite is not using the same texture id",
            ),
            (Some(NodeKind::Batch(_)), _) => {
                Err(EngineError::Assertion("CCSpriteBatchNode only supports Sprites as children"))
            }
            _ => Ok(()),
        }
    }
}
