//! Draws pictures, plain or tinted.

use engine::display::{Blend, Filter, Paint, Picture};
use engine::{Affine, Color, Point, Rect, Size};
use wasm_bindgen::JsValue;

use super::batch::{self, Stamp};
use super::bitmaps::{Bitmap, Bitmaps};
use super::surface::{Surface, fraction, is_upright, snapped};
use super::tints::{Planes, Tints};

#[derive(Default)]
pub struct Pictures {
    pub bitmaps: Bitmaps,
    tints: Tints,
}

impl Pictures {
    /// Draws pictures that are like `model` and painted like it, each from its own source and with
    /// its own transform. While their image is being decoded, it draws nothing. A render
    /// texture's pixels are `rendered`.
    pub fn draw(
        &mut self,
        surface: &Surface,
        (model, rendered): (&Picture, Option<&Bitmap>),
        paint: Paint,
        places: impl Iterator<Item = (Rect, Affine)>,
    ) -> Result<(), JsValue> {
        let Some(bitmap) = rendered.or_else(|| self.bitmaps.get(&model.image)) else {
            return Ok(());
        };
        let density = bitmap.size / model.image.size.to_point();
        let mut stamps = places.map(|(Rect { origin, size }, mut transform)| {
            if model.abuts {
                transform = seamless(Paint { transform, ..paint }, size);
            }
            let (transform, target) = placement(transform, size);
            let source =
                Rect { origin: origin * density, size: (size.to_point() * density).into() };
            Stamp { transform, source, target }
        });
        let is_plain = model.filter == Filter::None && paint.color.with_alpha(255) == Color::WHITE;
        surface.smoothing(model.smooth, || {
            if is_plain || paint.blend == Blend::Erase {
                return batch::draw(surface, &bitmap.handle, fraction(paint.color.a), stamps);
            }
            stamps.try_for_each(|stamp| {
                tint(surface, self.tints.planes(bitmap, stamp.source, model.filter)?, stamp, paint)
            })
        })
    }
}

fn tint(surface: &Surface, planes: &Planes, mut stamp: Stamp, paint: Paint) -> Result<(), JsValue> {
    let Color { r, g, b, a } = paint.color;
    surface.place(stamp.transform, fraction(a))?;
    stamp.source.origin -= planes.origin;
    let [sx, sy, sw, sh, x, y, width, height] = stamp.arguments().map(f64::from);
    let draw = |plane: &Surface, strength| {
        surface.set_opacity(fraction(a) * fraction(strength));
        surface.context.draw_image_with_offscreen_canvas_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &plane.canvas,
            sx,
            sy,
            sw,
            sh,
            x,
            y,
            width,
            height,
        )
    };
    if surface.is_transparent.get() || paint.blend == Blend::Multiply {
        // Each plane would add its own opacity too, and planes that add up cannot multiply.
        return draw(planes.mixed(paint.color)?, 255);
    }
    let colors = || {
        let mut present = planes.colors.iter().zip([r, g, b]).filter(|&(_, strength)| strength > 0);
        present.try_for_each(|(plane, strength)| draw(plane, strength))
    };
    if paint.blend == Blend::Normal {
        draw(&planes.silhouette, 255)?;
        surface.blending(Blend::Add, colors)
    } else {
        colors()
    }
}

/// Keeps the background from showing between pictures that meet. Turned ones cannot end on whole
/// pixels, so if they are opaque they overlap a little instead.
fn seamless(paint: Paint, size: Size) -> Affine {
    if is_upright(paint.transform) || paint.color.a < 255 || paint.blend != Blend::Normal {
        return snapped(paint.transform, size);
    }
    let axes = paint.transform.matrix2;
    let margin = 0.5 / Point::new(axes.x_axis.length(), axes.y_axis.length());
    let stretch = 1.0 + 2.0 * margin / size.to_point();
    paint.transform * Affine::from_translation(-margin) * Affine::from_scale(stretch)
}

/// The transform and the rectangle with which to draw a picture of this size. Most are only moved
/// and stretched, and those can all share one transform.
fn placement(transform: Affine, size: Size) -> (Affine, Rect) {
    let whole = Rect::of_size(size);
    let [a, b, c, d] = transform.matrix2.to_cols_array();
    if a > 0.0 && d > 0.0 && b == 0.0 && c == 0.0 {
        (Affine::IDENTITY, whole.transformed(transform))
    } else {
        (transform, whole)
    }
}
