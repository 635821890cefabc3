//! `cc.RenderTexture`, and the `visit` that draws a node into one.

use engine::nodes::render_texture::{CLEARS_COLOR, RenderTexture};

use super::image::{Image, NO_FILE};
use crate::api::visual::values::Name;
use crate::api::visual::writable_path;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[NODE, TARGET, TARGET_3];

const CLEARS_DEPTH: u32 = 0x100;
const CLEARS_STENCIL: u32 = 0x400;

const NODE: Class = class! { "cc.Node", |cx, this: Node| {
    #[ignored(ONLY_INTO_TEXTURES, if !RenderTexture::is_any_open(cx.engine()))]
    fn visit() => _ = RenderTexture::visit_node(cx.engine(), this);
    #[ignored("a node is drawn with the rest of its scene, or by its `visit`")]
    fn draw() => ();
}};

const ONLY_INTO_TEXTURES: &str = "it draws only between a render texture's begin and its end";

const TARGET: Class = class! { "cc.RenderTexture", |cx, this: Node| {
    static create(width: i32, height: i32, _format: Option<i32>, _buffers: Option<u32>) =>
        RenderTexture::create(cx.engine(), Size::new(width as f32, height as f32))?;
    fn getSprite() => target(cx, this)?.sprite();

    fn begin() => RenderTexture::begin(cx.engine(), this);
    fn beginWithClear(r: f32, g: f32, b: f32, a: f32, depth: Option<f32>, stencil: Option<i32>) => {
        clear(cx, this, [r, g, b, a], depth, stencil)?;
        RenderTexture::begin(cx.engine(), this)
    };
    fn endToLua | end() => RenderTexture::end(cx.engine(), this);
    fn clear(r: f32, g: f32, b: f32, a: f32) => clear(cx, this, [r, g, b, a], None, None)?;

    fn isAutoDraw() => target(cx, this)?.draws_children;
    fn setAutoDraw(on: bool) => target(cx, this)?.draws_children = on;
    fn getClearFlags() => target(cx, this)?.clear_flags;
    fn setClearFlags(flags: u32) => target(cx, this)?.clear_flags = flags;
    fn getClearColor() => ColorF(target(cx, this)?.clear_color);
    fn setClearColor(color: ColorF) => target(cx, this)?.clear_color = color.0;
    fn getClearDepth() => target(cx, this)?.clear_depth;
    fn setClearDepth | clearDepth(depth: f32) => target(cx, this)?.clear_depth = depth;
    fn getClearStencil() => target(cx, this)?.clear_stencil;
    fn setClearStencil(stencil: i32) => target(cx, this)?.clear_stencil = stencil;
    // Every mask starts with a clear stencil.
    fn clearStencil(_stencil: i32) => ();

    fn newImage | newCCImage(is_upright: Option<bool>) => {
        let texture = RenderTexture::snapshot(cx.engine(), this, is_upright != Some(false));
        cx.engine().create_owned(Image::CLASS, Image(texture))?
    };
    #[partly_ignored(NO_FILE)]
    fn saveToFile(name: Name, _format_and_alpha: Rest<Value>) => {
        let picture = RenderTexture::snapshot(cx.engine(), this, true).ok_or(Fault::Null)?;
        save(cx, &name, picture)
    };
}};

const TARGET_3: Class = class! { "cc.RenderTexture" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => RenderTexture::create(cx.engine(), Size::new(2.0, 2.0))?;
    fn initWithWidthAndHeight(width: i32, height: i32, _format: i32, _buffers: Option<u32>) => {
        let old = target(cx, this)?.sprite();
        RenderTexture::resize(cx.engine(), this, Size::new(width as f32, height as f32))?;
        After(cx.engine().remove_from_parent(old, true), true)
    };
    fn setSprite(sprite: NodeId) => {
        let sprite = cx.expect(sprite, "cc.Sprite")?;
        RenderTexture::set_sprite(cx.engine(), this, sprite)
    };
    fn setKeepMatrix(on: bool) => target(cx, this)?.keeps_matrix = on;
    fn setVirtualViewport(start: Point, whole: Rect, pixels: Rect) => {
        let origin = (whole.origin - start) * pixels.size.to_point() / whole.size.to_point();
        target(cx, this)?.viewport = Rect { origin, size: pixels.size }
    };
}};

fn target<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut RenderTexture, Fault> {
    cx.state(id)
}

fn clear(
    cx: &mut Cx,
    id: NodeId,
    color: [f32; 4],
    depth: Option<f32>,
    stencil: Option<i32>,
) -> Result<(), Fault> {
    let target = target(cx, id)?;
    target.clear_flags =
        CLEARS_COLOR | depth.map_or(0, |_| CLEARS_DEPTH) | stencil.map_or(0, |_| CLEARS_STENCIL);
    target.clear_color = color;
    (target.clear_depth, target.clear_stencil) = (depth.unwrap_or(0.0), stencil.unwrap_or(0));
    RenderTexture::clear(cx.engine(), id);
    Ok(())
}

/// It cannot fail, and says so.
fn save(cx: &mut Cx, name: &str, picture: engine::assets::Texture) -> bool {
    let path = writable_path(cx) + name;
    cx.engine().save_picture(&path, picture);
    true
}
