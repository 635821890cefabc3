//! A texture's pixel format. A canvas always draws in full colour, so the format exists only for
//! the getters, which work out what the original would have chosen.

use engine::assets::{Texture, TextureId};

use crate::prelude::*;

pub const TEXTURE: Class = class! { "cc.Texture2D", |cx, this: Texture| {
    #[ignored("images are always drawn in full colour", if format > rgba8888(cx))]
    static setDefaultAlphaPixelFormat(format: i32) =>
        cx.engine().assets.pixel_format = format.wrapping_sub(rgba8888(cx));
    static getDefaultAlphaPixelFormat | defaultAlphaPixelFormat() =>
        cx.engine().assets.pixel_format.wrapping_add(rgba8888(cx));
    fn getPixelFormat() => format_of(cx, this)? as i32 + rgba8888(cx);
    fn getStringForFormat | stringForFormat() => FORMATS[format_of(cx, this)?].0;
    fn getBitsPerPixelForFormat | bitsPerPixelForFormat(format: Option<i32>) =>
        bits_per_pixel(cx, this, format)?;
    fn hasPremultipliedAlpha() => known(cx.get(this)?.is_premultiplied())?;
}};

/// The formats that an image can be converted to, with their bits per pixel. Every generation
/// numbers them in this order.
const FORMATS: [(&str, u32); 8] = [
    ("RGBA8888", 32),
    ("RGB888", 24),
    ("RGB565", 16),
    ("A8", 8),
    ("I8", 8),
    ("AI88", 16),
    ("RGBA4444", 16),
    ("RGB5A1", 16),
];

/// Indices into [`FORMATS`].
const RGBA8888: usize = 0;
const RGB888: usize = 1;

/// The running generation's number for the first of the [`FORMATS`].
fn rgba8888(cx: &mut Cx) -> i32 {
    cx.engine().quirks.rgba8888_format
}

pub fn known(answer: Option<bool>) -> Result<bool, Fault> {
    answer.ok_or_else(|| Fault::Unsupported("the pixel format of a grey, WebP or PVR image".into()))
}

/// An index into [`FORMATS`].
fn format_of(cx: &mut Cx, texture: TextureId) -> Result<usize, Fault> {
    let own = if known(cx.get(texture)?.image.has_alpha())? { RGBA8888 } else { RGB888 };
    let asked = cx.get(texture)?.asked_format as usize;
    let converts =
        asked < FORMATS.len() && (own == RGBA8888 || cx.engine().quirks.converts_opaque_images);
    Ok(if converts { asked } else { own })
}

fn bits_per_pixel(cx: &mut Cx, texture: TextureId, format: Option<i32>) -> Result<u32, Fault> {
    let format = match format.map(|format| format.wrapping_sub(rgba8888(cx)) as usize) {
        None => format_of(cx, texture)?,
        Some(format) if format < FORMATS.len() => format,
        Some(_) => Err(Fault::Unsupported("the size of a compressed pixel format".into()))?,
    };
    Ok(if format == RGB888 { cx.engine().quirks.rgb888_bits } else { FORMATS[format].1 })
}
