//! Tinting, which a canvas cannot do.
//!
//! A tinted picture is its silhouette in black, plus its red, green and blue parts, each added as
//! strongly as the tint has that colour. The four planes are made once for a picture, and then
//! serve for every colour, so a tint that changes in each frame costs nothing more.

use rustc_hash::FxHashMap;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::ImageData;

use super::bitmaps::Bitmap;
use super::surface::Surface;
use crate::engine::display::Filter;
use crate::engine::{Point, Rect};

/// When the planes hold this many pixels, which is 128 MB of them, all are dropped.
const MAX_PLANE_PIXELS: f32 = 32.0 * 1024.0 * 1024.0;

/// What a canvas of planes costs beyond its pixels, so that small ones are bounded too.
const PIXELS_OF_OVERHEAD: f32 = 8192.0;

/// Which part of a picture a plane holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Plane {
    Red,
    Green,
    Blue,
    Silhouette,
}

/// The four planes of part of a bitmap, two by two on one canvas.
pub struct Planes {
    pub surface: Surface,
    /// The part, in whole pixels of the bitmap.
    area: Rect,
}

impl Planes {
    /// Where `source`, in the bitmap's pixels, lies in one of the planes.
    pub fn locate(&self, plane: Plane, source: Rect) -> Rect {
        let cell = Point::new((plane as u8 % 2).into(), (plane as u8 / 2).into());
        // The gap keeps one plane's edge from bleeding into the next.
        let corner = cell * (self.area.size.to_point() + 1.0);
        Rect {
            origin: corner + source.origin - self.area.origin,
            size: source.size,
        }
    }

    fn split(bitmap: &Bitmap, area: Rect, filter: Filter) -> Result<Self, JsValue> {
        let [width, height] = area.size.to_point().to_array().map(|side| side as u32);
        let planes = Self {
            surface: Surface::new(2 * width + 1, 2 * height + 1)?,
            area,
        };
        let rgba = read(bitmap, area)?;
        for plane in [Plane::Red, Plane::Green, Plane::Blue, Plane::Silhouette] {
            let (pixels, _) = rgba.as_chunks();
            let kept = pixels
                .iter()
                .map(|&pixel| isolate(plane, filtered(filter, pixel)));
            let kept: Vec<_> = kept.collect();
            let data = ImageData::new_with_u8_clamped_array(Clamped(kept.as_flattened()), width)?;
            let corner = planes.locate(plane, area).origin;
            planes
                .surface
                .context
                .put_image_data(&data, corner.x.into(), corner.y.into())?;
        }
        Ok(planes)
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
        let from = source.origin.floor().clamp(Point::ZERO, bitmap.size);
        let to = source.max().ceil().clamp(Point::ZERO, bitmap.size);
        let key = (
            bitmap.serial,
            [from.x, from.y, to.x, to.y].map(|at| at as u32),
            filter,
        );
        if !self.planes.contains_key(&key) {
            let size = (to - from).max(Point::ONE);
            let cost = 4.0 * size.element_product() + PIXELS_OF_OVERHEAD;
            if self.pixels + cost > MAX_PLANE_PIXELS {
                *self = Self::default();
            }
            let area = Rect {
                origin: from,
                size: size.into(),
            };
            self.planes
                .insert(key, Planes::split(bitmap, area, filter)?);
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

fn filtered(filter: Filter, [r, g, b, a]: [u8; 4]) -> [u8; 4] {
    match filter {
        Filter::None => [r, g, b, a],
        Filter::Gray => {
            let gray =
                (0.2126 * f32::from(r) + 0.7152 * f32::from(g) + 0.0722 * f32::from(b)) as u8;
            [gray, gray, gray, a]
        }
        Filter::Cutout(threshold) => [r, g, b, if a > threshold { 255 } else { 0 }],
    }
}

fn isolate(plane: Plane, [r, g, b, a]: [u8; 4]) -> [u8; 4] {
    match plane {
        Plane::Red => [r, 0, 0, a],
        Plane::Green => [0, g, 0, a],
        Plane::Blue => [0, 0, b, a],
        Plane::Silhouette => [0, 0, 0, a],
    }
}
