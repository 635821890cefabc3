//! `cc.Texture2D` and `cc.TextureCache`.

use engine::Engine;
use engine::assets::{Texture, TextureId};

use super::values::Name;
use crate::api::effects::Image;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[TEXTURE, TEXTURE_3, CACHE, CACHE_STOCK, DIRECTOR];

const GL_NEAREST: u32 = 0x2600;
const GL_REPEAT: u32 = 0x2901;
const GL_CLAMP_TO_EDGE: u32 = 0x812f;

const TEXTURE: Class = class! { "cc.Texture2D": "cc.Ref", |cx, this: Texture| {
    fn getContentSize() => cx.get(this)?.image.size;
    fn getContentSizeInPixels() => pixels(cx, this);
    fn getPixelsWide() => pixels(cx, this).width.round();
    fn getPixelsHigh() => pixels(cx, this).height.round();
    fn getMaxS | getMaxT() => 1.0_f32;
    fn getName() => this.serial();
    fn getPath() => full_path(&cx.get(this)?.image.name);

    fn setAliasTexParameters() => cx.get(this)?.smooth = false;
    fn setAntiAliasTexParameters() => cx.get(this)?.smooth = true;
    #[partly_ignored(PLAIN_SAMPLING, if !Sampling { min, mag, wrap_s, wrap_t }.is_drawn())]
    fn setTexParameters(min: u32, mag: u32, wrap_s: u32, wrap_t: u32) =>
        Sampling { min, mag, wrap_s, wrap_t }.apply(cx.get(this)?);
    #[partly_ignored(PLAIN_SAMPLING, if !table.is_drawn())]
    fn setTexParameters(table: Sampling) => table.apply(cx.get(this)?);
    #[ignored("the browser decides how a shrunken image is smoothed")]
    fn generateMipmap() => cx.get(this)?.has_mipmaps = true;
    fn hasMipmaps() => cx.get(this)?.has_mipmaps;
}};

const TEXTURE_3: Class = class! { "cc.Texture2D" in [Quick3, Cocos3], |cx, this: Texture| {
    fn getDescription() => describe(cx, this);
}};

const CACHE: Class = class! { "cc.TextureCache": "cc.Ref", |cx, this: Singleton| {
    static getInstance | sharedTextureCache() => cx.singleton("cc.TextureCache")?;
    static destroyInstance | purgeSharedTextureCache() => cx.engine().uncache_textures(|_, _| true);

    fn addImage | addPVRImage(image: Id<Image>, key: Name) => Image::cache(cx, image, &key)?;
    fn addImage | addPVRImage(name: Name) => cx.engine().load_texture(&name)?;
    fn addImageAsync(name: Name, handler: Handler) =>
        cx.engine().load_texture_async(&name, handler)?;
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
    fn getTextureFilePath(texture: OrNil<TextureId>) => {
        let mut cached = cx.engine().cached_textures();
        cached.find(|&(_, it)| Some(it) == texture.0).map_or(String::new(), |it| full_path(it.0))
    };
    fn getCachedTextureInfo() => inventory(cx.engine());
    fn getDescription() =>
        format!("<TextureCache | Number of textures = {}>", cx.engine().cached_textures().count());
}};

const CACHE_STOCK: Class = class! { "cc.TextureCache" in [Cocos3], |cx, this: Singleton| {
    fn renameTextureWithKey(from: Name, to: Name) => _ = cx.engine().rename_texture(&from, &to);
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

/// A path as `fullPathForFilename` gives it. Only a file has a name with no slash first.
fn full_path(name: &str) -> String {
    let is_file = !name.is_empty() && !name.starts_with('/');
    if is_file { format!("/{name}") } else { name.to_owned() }
}

fn pixels(cx: &mut Cx, texture: TextureId) -> Size {
    let engine = cx.engine();
    (engine.texture_size(texture).to_point() * engine.assets.content_scale).into()
}

fn describe(cx: &mut Cx, texture: TextureId) -> String {
    let (name, Point { x, y }) = (texture.serial(), pixels(cx, texture).to_point().round());
    format!("<Texture2D | Name = {name} | Dimensions = {x} x {y} | Coordinates = (1.00, 1.00)>")
}

const PLAIN_SAMPLING: &str =
    "one filter serves for shrinking and enlarging, and both axes either repeat or do not";

/// OpenGL's filters for shrinking and enlarging a texture, and how it wraps on each axis.
struct Sampling {
    min: u32,
    mag: u32,
    wrap_s: u32,
    wrap_t: u32,
}

impl Sampling {
    /// Whether a canvas can do just what is asked.
    fn is_drawn(&self) -> bool {
        self.min == self.mag
            && self.wrap_s == self.wrap_t
            && matches!(self.wrap_s, GL_REPEAT | GL_CLAMP_TO_EDGE)
    }

    fn apply(self, texture: &mut Texture) {
        texture.smooth = self.mag != GL_NEAREST;
        texture.repeats = [self.wrap_s, self.wrap_t] != [GL_CLAMP_TO_EDGE; 2];
    }
}

impl FromLua for Sampling {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        let mag = cx.field(table, "magFilter")?;
        Ok(Self {
            min: cx.field::<Option<u32>>(table, "minFilter")?.unwrap_or(mag),
            mag,
            wrap_s: cx.field(table, "wrapS")?,
            wrap_t: cx.field(table, "wrapT")?,
        })
    }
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
        let key = full_path(key);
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
