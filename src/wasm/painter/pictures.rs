//! Draws pictures, plain or tinted.

use wasm_bindgen::JsValue;

use super::bitmaps::Bitmaps;
use super::surface::{Surface, fraction, is_upright, snapped};
use super::tints::{Planes, Tints};
use crate::engine::display::{Blend, Filter, Paint, Picture};
use crate::engine::{Affine, Color, Point, Rect, Size};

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
            paint.transform = seamless(paint, picture.source.size);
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
        let (transform, target) = placement(paint.transform, picture.source.size);
        surface.place(transform, fraction(paint.color.a))?;
        // Planes add up, so they cannot multiply: such a picture goes without its tint.
        let plain = picture.filter == Filter::None && paint.color.with_alpha(255) == Color::WHITE;
        if plain || paint.blend == Blend::Multiply {
            let [sx, sy, sw, sh, x, y, width, height] = arguments(source, target);
            return surface
                .context
                .draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &bitmap.handle,
                    sx,
                    sy,
                    sw,
                    sh,
                    x,
                    y,
                    width,
                    height,
                );
        }
        let planes = self.tints.planes(bitmap, source, picture.filter)?;
        tint(surface, planes, [source, target], paint)
    }
}

fn tint(
    surface: &Surface,
    planes: &Planes,
    [source, target]: [Rect; 2],
    paint: Paint,
) -> Result<(), JsValue> {
    let Color { r, g, b, a } = paint.color;
    let source = Rect { origin: source.origin - planes.origin, ..source };
    let [sx, sy, sw, sh, x, y, width, height] = arguments(source, target);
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

/// A source and a target, as `drawImage` takes them.
fn arguments(source: Rect, target: Rect) -> [f64; 8] {
    let numbers = |Rect { origin, size }| [origin.x, origin.y, size.width, size.height];
    let ([a, b, c, d], [e, f, g, h]) = (numbers(source), numbers(target));
    [a, b, c, d, e, f, g, h].map(f64::from)
}
