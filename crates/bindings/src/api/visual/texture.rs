//! `cc.Texture2D` and `cc.TextureCache`.

use engine::Engine;
use engine::assets::{Texture, TextureId};

use super::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[TEXTURE, CACHE, DIRECTOR];

const GL_NEAREST: u32 = 0x2600;
const GL_CLAMP_TO_EDGE: u32 = 0x812f;

const TEXTURE: Class = class! { "cc.Texture2D": "cc.Ref", |cx, this: Texture| {
    fn getContentSize() => cx.get(this)?.image.size;
    fn getContentSizeInPixels() => pixels(cx, this);
    fn getPixelsWide() => pixels(cx, this).width.round();
    fn getPixelsHigh() => pixels(cx, this).height.round();
    fn getMaxS | getMaxT() => 1.0_f32;
    fn getName() => this.serial();
    fn getPath() => cx.get(this)?.image.name.to_string();

    fn setAliasTexParameters() => cx.get(this)?.smooth = false;
    fn setAntiAliasTexParameters() => cx.get(this)?.smooth = true;
    fn setTexParameters(_shrinking: u32, magnifying: u32, wrap_x: u32, wrap_y: u32) =>
        set_parameters(cx.get(this)?, magnifying, [wrap_x, wrap_y]);
    fn setTexParameters(table: Value) => {
        let magnifying = cx.field(table, "magFilter")?;
        let wraps = [cx.field(table, "wrapS")?, cx.field(table, "wrapT")?];
        set_parameters(cx.get(this)?, magnifying, wraps)
    };

    // These trade quality against video memory. A canvas always has full colour and mipmaps.
    static setDefaultAlphaPixelFormat(_format: i32) => ();
    static getDefaultAlphaPixelFormat | defaultAlphaPixelFormat() => cx.engine().quirks.rgba8888_format;
    fn getPixelFormat() => cx.engine().quirks.rgba8888_format;
    fn getStringForFormat | stringForFormat() => "RGBA8888";
    fn getBitsPerPixelForFormat | bitsPerPixelForFormat() => 32;
    fn generateMipmap() => ();
    fn hasMipmaps | hasPremultipliedAlpha() => true;
}};

const CACHE: Class = class! { "cc.TextureCache": "cc.Ref", |cx, this: Singleton| {
    static getInstance | sharedTextureCache() => cx.singleton("cc.TextureCache")?;
    static destroyInstance | purgeSharedTextureCache() => cx.engine().uncache_textures(|_, _| true);

    fn addImage | addPVRImage(name: Name) => cx.engine().load_texture(&name)?;
    fn addImageAsync(name: Name, handler: Handler) => cx.engine().load_texture_async(&name, handler)?;
    fn unbindImageAsync(name: Name) => cx.engine().unbind_async_textures(Some(&name));
    fn unbindAllImageAsync() => cx.engine().unbind_async_textures(None);
    fn getTextureForKey | textureForKey(name: Name) => cx.engine().cached_texture(&name);
    // A project's files never change while it runs.
    fn reloadTexture(name: Name) => {
        let texture = cx.engine().load_texture(&name)?;
        !cx.get(texture)?.missing
    };

    fn removeAllTextures() => cx.engine().uncache_textures(|_, _| true);
    fn removeUnusedTextures() =>
        cx.engine().uncache_textures(|engine, texture| engine.objects.references(texture) == 1);
    fn removeTexture(texture: OrNil<TextureId>) => uncache(cx, texture.0);
    fn removeTextureForKey(name: Name) => {
        let texture = cx.engine().cached_texture(&name);
        uncache(cx, texture)
    };
    fn getCachedTextureInfo() => inventory(cx.engine());
    fn getDescription() =>
        format!("<TextureCache | Number of textures = {}>", cx.engine().cached_textures().count());
}};

const DIRECTOR: Class = class! { "cc.Director", |cx, this: Singleton| {
    fn getTextureCache() => cx.singleton("cc.TextureCache")?;
    fn getContentScaleFactor() => cx.engine().assets.content_scale;
    fn setContentScaleFactor(factor: f32) => if factor.is_normal() && factor > 0.0 {
        cx.engine().assets.content_scale = factor;
    };
    fn purgeCachedData() => {
        cx.engine().uncache_frames(|engine, frame| engine.objects.references(frame) == 1);
        cx.engine().uncache_textures(|engine, texture| engine.objects.references(texture) == 1)
    };
}};

fn pixels(cx: &mut Cx, texture: TextureId) -> Size {
    let engine = cx.engine();
    (engine.texture_size(texture).to_point() * engine.assets.content_scale).into()
}

fn set_parameters(texture: &mut Texture, magnifying: u32, wraps: [u32; 2]) {
    texture.smooth = magnifying != GL_NEAREST;
    texture.repeats = wraps != [GL_CLAMP_TO_EDGE; 2];
}

fn uncache(cx: &mut Cx, texture: Option<TextureId>) {
    cx.engine().uncache_textures(|_, cached| Some(cached) == texture);
}

/// A line for each cached texture, and their total, as the original words them.
fn inventory(engine: &Engine) -> String {
    let (mut lines, mut count, mut total) = (String::new(), 0, 0.0);
    for (key, texture) in engine.cached_textures() {
        let pixels = engine.texture_size(texture).to_point() * engine.assets.content_scale;
        let kilobytes = (pixels.element_product() * 4.0 / 1024.0).floor();
        let (references, id) = (engine.objects.references(texture), texture.serial());
        lines += &format!(
            "\"{key}\" rc={references} id={id} {} x {} @ 32 bpp => {kilobytes} KB\n",
            pixels.x, pixels.y
        );
        (count, total) = (count + 1, total + kilobytes);
    }
    let megabytes = total / 1024.0;
    lines
        + &format!(
            "TextureCache dumpDebugInfo: {count} textures, for {total} KB ({megabytes:.2} MB)\n"
        )
}
