//! Tinting, which a canvas cannot do.
//!
//! A tinted picture is its silhouette in black, plus its red, green and blue parts, each added as
//! strongly as the tint has that colour. The four planes are made once for a picture, and then
//! serve for every colour, so a tint that changes in each frame costs nothing more.

use std::cell::{Cell, OnceCell};

use engine::display::{Blend, Filter};
use engine::{Color, Point, Rect};
use rustc_hash::FxHashMap;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::ImageData;

use super::bitmaps::Bitmap;
use super::surface::Surface;

/// When the planes hold this many pixels, which is 128 MB of them, all are dropped.
const MAX_PLANE_PIXELS: f32 = 32.0 * 1024.0 * 1024.0;

/// What a set of planes costs beyond its pixels, so that small ones are bounded too.
const PIXELS_OF_OVERHEAD: f32 = 16.0 * 1024.0;

/// An image of up to this many pixels is split whole. A larger atlas is split a frame at a time.
const MAX_WHOLE_PIXELS: f32 = 512.0 * 512.0;

/// Part of a bitmap, as a canvas for each of its planes.
pub struct Planes {
    /// Where the part starts in the bitmap, in pixels.
    pub origin: Point,
    filter: Filter,
    pub silhouette: Surface,
    /// Red, green and blue.
    pub colors: [Surface; 3],
    /// Made for the first picture that needs [`mixed`](Self::mixed).
    mixing: OnceCell<Mixing>,
}

/// Where a tinted copy is put together.
struct Mixing {
    /// The picture's colours, with no transparency.
    opaque: Surface,
    copy: Surface,
    /// The tint that the copy has.
    tint: Cell<Option<Color>>,
}

impl Planes {
    fn split(bitmap: &Bitmap, area: Rect, filter: Filter) -> Result<Self, JsValue> {
        let rgba = read(bitmap, area)?;
        let (width, height) = (area.size.width as u32, area.size.height as u32);
        let plane = |channel: Option<usize>| {
            let pixels = rgba.as_chunks().0.iter();
            let kept: Vec<_> = pixels.map(|&pixel| share(filter, channel, pixel)).collect();
            let data = ImageData::new_with_u8_clamped_array(Clamped(kept.as_flattened()), width)?;
            let surface = Surface::new(width, height)?;
            surface.context.put_image_data(&data, 0.0, 0.0).map(|()| surface)
        };
        Ok(Self {
            origin: area.origin,
            filter,
            silhouette: plane(None)?,
            colors: [plane(Some(0))?, plane(Some(1))?, plane(Some(2))?],
            mixing: OnceCell::new(),
        })
    }

    /// The part in one tint, as a single picture. That is slower than drawing the planes.
    pub fn mixed(&self, tint: Color) -> Result<&Surface, JsValue> {
        let mut tint = tint.with_alpha(255);
        if self.filter == Filter::Gray {
            // The channels have been added up, so they can only be dimmed together.
            let gray = (0..3).map(|it| gray_share(it, [tint.r, tint.g, tint.b][it])).sum();
            tint = Color::rgb(gray, gray, gray);
        }
        let Mixing { opaque, copy, tint: had } = match self.mixing.get() {
            Some(mixing) => mixing,
            None => self.start_mixing().map(|mixing| self.mixing.get_or_init(|| mixing))?,
        };
        if had.replace(Some(tint)) != Some(tint) {
            copy.copy(opaque, 1.0)?;
            copy.blending(Blend::Multiply, || copy.fill(tint))?;
            copy.compositing("destination-in", || copy.copy(&self.silhouette, 1.0))?;
        }
        Ok(copy)
    }

    fn start_mixing(&self) -> Result<Mixing, JsValue> {
        let size = self.silhouette.area().size;
        let mut rgba = [0, 0, 0, 255].repeat((size.width * size.height) as usize);
        for plane in &self.colors {
            let data =
                plane.context.get_image_data(0.0, 0.0, size.width.into(), size.height.into());
            for (sum, own) in rgba.iter_mut().zip(data?.data().0) {
                *sum = u8::saturating_add(*sum, own);
            }
        }
        let blank = || Surface::new(size.width as u32, size.height as u32);
        let data = ImageData::new_with_u8_clamped_array(Clamped(&rgba), size.width as u32)?;
        let opaque = blank()?;
        opaque.context.put_image_data(&data, 0.0, 0.0)?;
        Ok(Mixing { opaque, copy: blank()?, tint: Cell::default() })
    }
}

#[derive(Default)]
pub struct Tints {
    planes: FxHashMap<(u32, [u32; 4], Filter), Planes>,
    pixels: f32,
}

impl Tints {
    /// The planes that hold `source`, in the bitmap's pixels.
    pub fn planes(
        &mut self,
        bitmap: &Bitmap,
        source: Rect,
        filter: Filter,
    ) -> Result<&Planes, JsValue> {
        let (mut from, mut to) = (Point::ZERO, bitmap.size);
        if bitmap.size.element_product() > MAX_WHOLE_PIXELS {
            from = source.origin.floor().max(from).min(to);
            to = source.max().ceil().max(from).min(to);
        }
        let key = (bitmap.serial, [from.x, from.y, to.x, to.y].map(|at| at as u32), filter);
        if !self.planes.contains_key(&key) {
            let size = (to - from).max(Point::ONE);
            let cost = 4.0 * size.element_product() + PIXELS_OF_OVERHEAD;
            if self.pixels + cost > MAX_PLANE_PIXELS {
                *self = Self::default();
            }
            let area = Rect { origin: from, size: size.into() };
            self.planes.insert(key, Planes::split(bitmap, area, filter)?);
            self.pixels += cost;
        }
        Ok(&self.planes[&key])
    }
}

/// Part of a bitmap, in RGBA that is not premultiplied.
fn read(bitmap: &Bitmap, Rect { origin, size }: Rect) -> Result<Vec<u8>, JsValue> {
    let context = Surface::new(size.width as u32, size.height as u32)?.context;
    context.draw_image_with_image_bitmap(&bitmap.handle, (-origin.x).into(), (-origin.y).into())?;
    let data = context.get_image_data(0.0, 0.0, size.width.into(), size.height.into())?;
    Ok(data.data().0)
}

/// What one channel of a pixel adds to the picture. With no channel, that is black.
fn share(filter: Filter, channel: Option<usize>, pixel: [u8; 4]) -> [u8; 4] {
    let mut share = match filter {
        Filter::Cutout(threshold) => [0, 0, 0, if pixel[3] > threshold { 255 } else { 0 }],
        Filter::None | Filter::Gray | Filter::Dimmed => [0, 0, 0, pixel[3]],
    };
    match channel {
        Some(it) if filter == Filter::Gray => share[..3].fill(gray_share(it, pixel[it])),
        Some(it) if filter == Filter::Dimmed => {
            share[it] = (u16::from(pixel[it]) * u16::from(pixel[3]) / 255) as u8;
        }
        Some(it) => share[it] = pixel[it],
        None => {}
    }
    share
}

/// How much grey a channel makes, by the weights of the original's shader.
fn gray_share(channel: usize, value: u8) -> u8 {
    ([0.2126, 0.7152, 0.0722][channel] * f32::from(value)).round() as u8
}
