//! The picture of a sprite. Several classes hold one, and actions change it whatever the class.

use std::rc::Rc;

use super::{Node, NodeId};
use crate::assets::{SpriteFrame, SpriteFrameId, TextureId};
use crate::display::{Blend, BlendFunc, Filter, Paint, Recorder, mirror};
use crate::{Affine, Engine, EngineError, Rect, Size};

/// A frame of a texture, and how to show it.
#[derive(Clone)]
pub struct SpriteQuad {
    /// Its texture is retained, so change it with [`Engine::set_sprite_frame`].
    pub frame: SpriteFrame,
    pub flip_x: bool,
    pub flip_y: bool,
    /// `None` for the one that suits the texture.
    pub blend: Option<BlendFunc>,
    pub filter: Filter,
    /// Whether the picture may stretch to the node's size, in a version whose sprites do.
    pub stretches: bool,
    /// The part that stretches, in fractions of the picture from its top-left corner.
    pub center: Rect,
    /// What the sprite was made from.
    pub resource: Option<Resource>,
    /// The object that the frame was last copied from. The node retains it.
    pub(super) frame_object: Option<SpriteFrameId>,
}

/// The name of an image's file, or of a cached frame.
#[derive(Clone)]
pub struct Resource {
    pub name: Rc<str>,
    pub is_frame: bool,
}

impl SpriteQuad {
    /// The centre of a picture that stretches evenly.
    pub const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

    pub fn new(frame: SpriteFrame) -> Self {
        Self {
            frame,
            flip_x: false,
            flip_y: false,
            blend: None,
            filter: Filter::None,
            stretches: true,
            center: frame.center().unwrap_or(Self::WHOLE),
            resource: None,
            frame_object: None,
        }
    }

    /// Where the trimmed picture lies in the node's space.
    pub fn rect(&self) -> Rect {
        let region = self.frame.region;
        region.trimmed().transformed(self.flips(region.original))
    }

    pub fn blend_func(&self, engine: &Engine) -> BlendFunc {
        self.blend.unwrap_or_else(|| engine.blend_for(self.frame.texture))
    }

    /// Whether the node's opacity dims the picture's colours. `None` where we cannot tell.
    pub fn opacity_modifies_rgb(&self, engine: &Engine, node: &Node) -> Option<bool> {
        let own = node.uncommon().opacity_modifies_rgb;
        own.or_else(|| engine.get(self.frame.texture)?.is_premultiplied())
    }

    /// The paint for a node's picture, with its own blend function unless it is given another.
    #[inline]
    pub fn blended(
        &self,
        engine: &Engine,
        node: &Node,
        function: Option<BlendFunc>,
        paint: Paint,
    ) -> Paint {
        if function.or(self.blend).is_none() && node.uncommon().opacity_modifies_rgb.is_none() {
            return Paint { blend: Blend::Normal, ..paint };
        }
        let function = function.unwrap_or_else(|| self.blend_func(engine));
        match self.opacity_modifies_rgb(engine, node) {
            Some(true) => {
                paint.blended(function).colored(function.color_for_premultiplied(paint.color))
            }
            Some(false) => Paint { blend: function.straight_mode(paint.color.a), ..paint },
            None => paint.blended(function),
        }
    }

    /// A copy with the filter that its blend function, or this other one, needs. Most need none.
    #[inline]
    pub fn filtered(&self, engine: &Engine, function: Option<BlendFunc>) -> Option<Self> {
        let function = function.or(self.blend).filter(|_| self.filter == Filter::None)?;
        let filter = engine.get(self.frame.texture)?.filter_for(function);
        (filter != Filter::None).then(|| Self { filter, ..self.clone() })
    }

    /// Mirrors a box of this size within itself, as the sprite is flipped.
    pub(crate) fn flips(&self, size: Size) -> Affine {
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

impl Node {
    /// The picture of a node that is some kind of sprite.
    pub fn sprite(&self) -> Option<&SpriteQuad> {
        self.class().sprite()
    }

    /// The picture of a node that is some kind of sprite.
    pub fn sprite_mut(&mut self) -> Option<&mut SpriteQuad> {
        self.class_mut().sprite_mut()
    }

    /// Leaves a sprite's blending to its texture again.
    pub fn reset_blending(&mut self) {
        if let Some(sprite) = self.sprite_mut() {
            sprite.blend = None;
        }
        if let Some(uncommon) = self.uncommon_if_set() {
            uncommon.opacity_modifies_rgb = None;
        }
    }
}

impl Engine {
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
            sprite.center = frame.center().unwrap_or(sprite.center);
            node.size = frame.region.original;
            node.anchor = frame.region.anchor.unwrap_or(node.anchor);
        }
    }

    /// Shows the frame that an object describes now.
    pub fn show_frame_object(&mut self, id: NodeId, object: SpriteFrameId) {
        let Some(&frame) = self.get(object) else { return };
        self.set_sprite_frame(id, frame);
        let keeps = self.quirks.sprite_keeps_frame_object;
        if let Some(sprite) = self.get_mut(id).and_then(Node::sprite_mut).filter(|_| keeps) {
            let old = sprite.frame_object.replace(object);
            self.exchange(old, Some(object));
        }
    }

    /// The frame object that a sprite keeps, or else a new one for what it is showing.
    pub fn frame_object_of(&mut self, id: NodeId) -> Result<Option<SpriteFrameId>, EngineError> {
        let Some((node, sprite)) = self.get(id).and_then(|node| Some((node, node.sprite()?)))
        else {
            return Ok(None);
        };
        if sprite.frame_object.is_some() {
            return Ok(sprite.frame_object);
        }
        let mut frame = sprite.frame;
        if !self.quirks.sprite_stretches {
            frame.region.original = node.size;
        }
        self.create(SpriteFrame::CLASS, frame).map(Some)
    }

    /// Shows the same rectangle of another texture. As in the original, that resets the blending.
    pub fn set_sprite_texture(&mut self, id: NodeId, texture: TextureId) {
        let Some(node) = self.get_mut(id) else { return };
        if let Some(sprite) = node.sprite_mut().filter(|sprite| sprite.frame.texture != texture) {
            let old = std::mem::replace(&mut sprite.frame.texture, texture);
            node.reset_blending();
            self.exchange(Some(old), Some(texture));
        }
    }
}
