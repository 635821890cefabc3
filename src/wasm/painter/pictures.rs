//! Draws pictures, plain or tinted.

use wasm_bindgen::JsValue;

use super::bitmaps::Bitmaps;
use super::surface::{Surface, fraction, snapped};
use super::tints::{Plane, Planes, Tints};
use crate::engine::display::{Blend, Filter, Paint, Picture};
use crate::engine::{Color, Rect, Size};

#[derive(Default)]
pub struct Pictures {
    pub bitmaps: Bitmaps,
    tints: Tints,
}

impl Pictures {
    /// Draws a picture, unless its image is still being decoded.
    pub fn draw(
        &mut self,
        surface: &Surface,
        picture: &Picture,
        mut paint: Paint,
    ) -> Result<(), JsValue> {
        if picture.abuts {
            paint.transform = snapped(paint.transform, picture.source.size);
        }
        if picture.smooth {
            return self.stamp(surface, picture, paint);
        }
        surface.context.set_image_smoothing_enabled(false);
        let drawn = self.stamp(surface, picture, paint);
        surface.context.set_image_smoothing_enabled(true);
        drawn
    }

    fn stamp(&mut self, surface: &Surface, picture: &Picture, paint: Paint) -> Result<(), JsValue> {
        let Some(bitmap) = self.bitmaps.get(&picture.image) else {
            return Ok(());
        };
        let density = bitmap.size / picture.image.size.to_point();
        let source = Rect {
            origin: picture.source.origin * density,
            size: (picture.source.size.to_point() * density).into(),
        };
        surface.place(paint.transform, fraction(paint.color.a))?;
        // Planes add up, so they cannot multiply: such a picture goes without its tint.
        let plain = picture.filter == Filter::None && paint.color.with_alpha(255) == Color::WHITE;
        if plain || paint.blend == Blend::Multiply {
            let [x, y, width, height, across, down] = arguments(source, picture.source.size);
            return surface
                .context
                .draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &bitmap.handle,
                    x,
                    y,
                    width,
                    height,
                    0.0,
                    0.0,
                    across,
                    down,
                );
        }
        let planes = self.tints.planes(bitmap, source, picture.filter)?;
        tint(surface, planes, (source, picture.source.size), paint)
    }
}

fn tint(
    surface: &Surface,
    planes: &Planes,
    (source, size): (Rect, Size),
    paint: Paint,
) -> Result<(), JsValue> {
    let Color { r, g, b, a } = paint.color;
    let draw = |plane, strength| {
        let [x, y, width, height, across, down] = arguments(planes.locate(plane, source), size);
        surface
            .context
            .set_global_alpha((fraction(a) * fraction(strength)).into());
        surface
            .context
            .draw_image_with_offscreen_canvas_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &planes.surface.canvas,
                x,
                y,
                width,
                height,
                0.0,
                0.0,
                across,
                down,
            )
    };
    let colors = || {
        let parts = [(Plane::Red, r), (Plane::Green, g), (Plane::Blue, b)].into_iter();
        let mut present = parts.filter(|&(_, strength)| strength > 0);
        present.try_for_each(|(plane, strength)| draw(plane, strength))
    };
    if paint.blend == Blend::Normal {
        draw(Plane::Silhouette, 255)?;
        surface.blending(Blend::Add, colors)
    } else {
        colors()
    }
}

/// A source rectangle and a target size, as `drawImage` takes them.
fn arguments(Rect { origin, size }: Rect, target: Size) -> [f64; 6] {
    [
        origin.x,
        origin.y,
        size.width,
        size.height,
        target.width,
        target.height,
    ]
    .map(f64::from)
}
