//! Draws many parts of one image with few calls out of wasm.

use engine::{Affine, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{ImageBitmap, OffscreenCanvasRenderingContext2d as Context};

use super::surface::Surface;

#[wasm_bindgen(module = "/src/painter/batch.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = drawImages)]
    fn draw_images(context: &Context, image: &ImageBitmap, numbers: &[f32]) -> Result<(), JsValue>;
}

/// One `drawImage`, and the transform that it needs.
pub struct Stamp {
    pub transform: Affine,
    /// In the image's pixels.
    pub source: Rect,
    pub target: Rect,
}

impl Stamp {
    /// The source and the target, as `drawImage` takes them.
    #[inline(always)]
    pub fn arguments(&self) -> [f32; 8] {
        let numbers = |Rect { origin, size }| [origin.x, origin.y, size.width, size.height];
        let ([a, b, c, d], [e, f, g, h]) = (numbers(self.source), numbers(self.target));
        [a, b, c, d, e, f, g, h]
    }
}

/// Stamps that follow each other with one transform go in one call.
pub fn draw(
    surface: &Surface,
    image: &ImageBitmap,
    opacity: f32,
    stamps: impl Iterator<Item = Stamp>,
) -> Result<(), JsValue> {
    let (mut stamps, mut numbers) = (stamps.peekable(), Vec::new());
    while let Some(stamp) = stamps.next() {
        numbers.extend_from_slice(&stamp.arguments());
        if stamps.peek().is_none_or(|next| next.transform != stamp.transform) {
            surface.place(stamp.transform, opacity)?;
            draw_images(&surface.context, image, &numbers)?;
            numbers.clear();
        }
    }
    Ok(())
}
