//! `cc.RenderTexture`: a texture that nodes can be drawn into, and a sprite that shows it.
//!
//! Between `begin` and `end`, each `visit` of a node adds that node's display list to the texture's
//! [`Rendering`]. As in OpenGL, the texture's first row is the bottom of what was drawn, so a sprite
//! must be flipped to show it upright.

use std::rc::Rc;

use super::sprite::Sprite;
use crate::assets::{Texture, TextureId};
use crate::display::{
    Blend, Figure, Filter, MAX_RENDERING_BYTES, MAX_RENDERING_DEPTH, Paint, Recorder, Rendering,
    mirror,
};
use crate::{
    Affine, Bounds, Color, Engine, EngineError, Links, Measure, Node, NodeClass, NodeId, Placed,
    Rect, Size, System, Walk,
};

/// OpenGL's flag for clearing the colours.
pub const CLEARS_COLOR: u32 = 0x4000;

#[derive(Clone)]
pub struct RenderTexture {
    texture: TextureId,
    /// The only node that it shows. Its other children are drawn into the texture, or not at all.
    sprite: NodeId,
    /// Whether it is cleared and its children are drawn into it in every frame.
    pub draws_children: bool,
    pub clear_flags: u32,
    pub clear_color: [f32; 4],
    /// Only remembered: there is no depth or stencil buffer.
    pub clear_depth: f32,
    pub clear_stencil: i32,
    /// Whether the whole stage fills the viewport, rather than as much as the texture's size.
    pub keeps_matrix: bool,
    /// The pixels of the texture onto which that is drawn.
    pub viewport: Rect,
}

impl NodeClass for RenderTexture {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
        links.retained([self.sprite]);
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        walk.subtree(self.sprite, placed.paint.transform, Color::WHITE);
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn before_draw(engine: &mut Engine, id: NodeId) {
        let Some(this) = engine.state::<Self>(id).filter(|this| this.draws_children) else {
            return;
        };
        let (sprite, transform) = (this.sprite, engine.world_transform(id));
        Self::clear(engine, id);
        for child in Vec::from_iter(engine.children(id).filter(|&child| child != sprite)) {
            Self::draw_node(engine, id, child, transform);
        }
    }
}

impl RenderTexture {
    pub fn create(engine: &mut Engine, size: Size) -> Result<NodeId, EngineError> {
        let (texture, sprite, viewport) = Self::make_parts(engine, size)?;
        let this = Self {
            texture,
            sprite,
            draws_children: false,
            clear_flags: 0,
            clear_color: [0.0; 4],
            clear_depth: 0.0,
            clear_stencil: 0,
            keeps_matrix: false,
            viewport,
        };
        let id = engine.create("cc.RenderTexture", Node::new(this))?;
        engine.attach(id, sprite, 0).map(|()| id)
    }

    /// Starts again with a new texture and a new sprite.
    pub fn resize(engine: &mut Engine, id: NodeId, size: Size) -> Result<(), EngineError> {
        let (texture, sprite, viewport) = Self::make_parts(engine, size)?;
        if let Some(this) = engine.state_mut::<Self>(id) {
            this.viewport = viewport;
            let old = std::mem::replace(&mut this.texture, texture);
            engine.exchange(Some(old), Some(texture));
        }
        Self::set_sprite(engine, id, sprite);
        engine.attach(id, sprite, 0)
    }

    fn make_parts(
        engine: &mut Engine,
        size: Size,
    ) -> Result<(TextureId, NodeId, Rect), EngineError> {
        let pixels = (size.to_point() * engine.assets.content_scale).floor();
        let side = pixels.max_element() as usize;
        EngineError::at_most(side, formats::MAX_IMAGE_SIDE, "pixels on a render texture's side")?;
        EngineError::assert(pixels.min_element() > 0.0, "Could not attach texture to framebuffer")?;
        let texture = Texture::rendered(size, Rendering::blank(pixels));
        let texture = engine.create(Texture::CLASS, texture)?;
        let mut sprite = Sprite::new(engine.frame_of_texture(texture, None));
        sprite.quad.flip_y = true;
        let sprite = engine.create(Sprite::CLASS, sprite.into_node())?;
        Ok((texture, sprite, Rect::of_size(pixels.into())))
    }

    pub fn sprite(&self) -> NodeId {
        self.sprite
    }

    pub fn set_sprite(engine: &mut Engine, id: NodeId, sprite: NodeId) {
        if let Some(this) = engine.state_mut::<Self>(id) {
            let old = std::mem::replace(&mut this.sprite, sprite);
            engine.exchange(Some(old), Some(sprite));
        }
    }

    /// Makes this the texture that visited nodes are drawn into, until its `end`.
    pub fn begin(engine: &mut Engine, id: NodeId) {
        let mut open = std::mem::take(&mut engine.render_targets.0);
        engine.charge(open.len());
        open.retain(|&other| other != id && engine.objects.is_alive(other));
        open.push(id);
        engine.render_targets.0 = open;
    }

    pub fn end(engine: &mut Engine, id: NodeId) {
        engine.charge(engine.render_targets.0.len());
        engine.render_targets.0.retain(|&other| other != id);
    }

    /// Whether any texture is between its `begin` and its `end`.
    pub fn is_any_open(engine: &Engine) -> bool {
        !engine.render_targets.0.is_empty()
    }

    /// Draws a node and all below it into the open texture, as if it had no parent.
    pub fn visit_node(engine: &mut Engine, node: NodeId) -> Option<()> {
        let id = *engine.render_targets.0.last()?;
        engine.settle_for_drawing(node);
        Self::draw_node(engine, id, node, Affine::IDENTITY)
    }

    /// Fills the texture with the clear colour, if the flags ask for that.
    pub fn clear(engine: &mut Engine, id: NodeId) -> Option<()> {
        let this = engine.state::<Self>(id).filter(|it| it.clear_flags & CLEARS_COLOR != 0)?;
        let (texture, [r, g, b, a]) = (this.texture, this.clear_color);
        // The texture's colours count as premultiplied.
        let [r, g, b, a] = [r / a, g / a, b / a, a].map(|it| (it * 255.0).round() as u8);
        let rendering = engine.get_mut(texture)?.rendering.as_mut()?;
        let area = Rect::of_size(rendering.pixels.into());
        let mut cleared = Rendering::blank(rendering.pixels);
        let mut out = Recorder::offscreen(area);
        out.draw(area, plain_paint().colored(Color { r, g, b, a }), || Figure::Fill(area.size));
        cleared.add(out.items);
        *rendering = Rc::new(cleared);
        Some(())
    }

    /// A copy of the picture as it is now, turned upright unless it is to stay as it is stored.
    pub fn snapshot(engine: &Engine, id: NodeId, is_upright: bool) -> Option<Texture> {
        let texture = engine.get(engine.state::<Self>(id)?.texture)?;
        let (size, pixels) = (texture.image.size, texture.rendering.as_ref()?.pixels);
        let mut out = Recorder::offscreen(Rect::of_size(pixels.into()));
        // A frame is drawn with its first row at the top, which is the copy's last row.
        let scale = Affine::from_scale(pixels / size.to_point());
        let paint = plain_paint().within(scale * mirror([false, !is_upright], size));
        out.frame(texture, &formats::Region::plain(Rect::of_size(size)), Filter::None, paint);
        let mut copy = Rendering::blank(pixels);
        copy.add(out.items);
        Some(Texture::rendered(size, copy))
    }

    fn draw_node(engine: &mut Engine, id: NodeId, node: NodeId, transform: Affine) -> Option<()> {
        let &Self { texture, keeps_matrix, viewport, .. } = engine.state(id)?;
        let shown = if keeps_matrix { engine.win_size() } else { engine.texture_size(texture) };
        let view = Affine::from_translation(viewport.origin)
            * Affine::from_scale(viewport.size.to_point() / shown.to_point());
        let pixels = engine.get(texture)?.rendering.as_ref()?.pixels;
        let out = Recorder::offscreen(Rect::of_size(pixels.into()));
        let items = engine.record(node, view * transform, out);
        engine.charge_bytes(Rendering::bytes_for(&items));

        let rendering = engine.get_mut(texture)?.rendering.as_mut()?;
        let losses = Rc::make_mut(rendering).add(items);
        if losses.drawings {
            engine.warn_once(format!(
                "a render texture remembers {} MB of what is drawn into it, so some of its \
                 drawings may vanish",
                MAX_RENDERING_BYTES >> 20
            ));
        }
        if losses.deep_pictures {
            engine.warn_once(format!(
                "a picture that has passed through {MAX_RENDERING_DEPTH} render textures is not \
                 drawn into another"
            ));
        }
        Some(())
    }
}

fn plain_paint() -> Paint {
    Paint { transform: Affine::IDENTITY, color: Color::WHITE, blend: Blend::Normal }
}

/// The render textures that have begun and not ended, with the latest last.
#[derive(Clone, Default)]
pub struct RenderTargets(Vec<NodeId>);

impl System for RenderTargets {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        self.0.len() * Links::ITEM_BYTES
    }
}
