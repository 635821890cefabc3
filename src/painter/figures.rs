//! Draws all figures but pictures. Each paint's transform leads to the canvas's pixels.

use std::f64::consts::TAU;

use engine::display::outline::rectangle;
use engine::display::{Paint, Shape, TextBlock};
use engine::{Affine, Color, Point, Size};
use wasm_bindgen::JsValue;

use super::fonts::css_font;
use super::surface::{Surface, css, fraction, snapped};

pub fn fill(surface: &Surface, size: Size, paint: Paint) -> Result<(), JsValue> {
    surface.place(snapped(paint.transform, size), 1.0)?;
    surface.context.set_fill_style_str(&css(paint.color));
    surface.fill_rect(size);
    Ok(())
}

pub fn gradient(
    surface: &Surface,
    stops: &[(Point, Color); 2],
    paint: Paint,
) -> Result<(), JsValue> {
    let [(from, first), (to, last)] = *stops;
    let [x0, y0, x1, y1] = [from.x, from.y, to.x, to.y].map(f64::from);
    let gradient = surface.context.create_linear_gradient(x0, y0, x1, y1);
    gradient.add_color_stop(0.0, &css(first))?;
    gradient.add_color_stop(1.0, &css(last))?;
    let square = Size::new(1.0, 1.0);
    surface.place(snapped(paint.transform, square), fraction(paint.color.a))?;
    surface.context.set_fill_style_canvas_gradient(&gradient);
    surface.fill_rect(square);
    Ok(())
}

pub fn glow(
    surface: &Surface,
    (radius, core): (f32, f32),
    [inner, outer]: [Color; 2],
    paint: Paint,
) -> Result<(), JsValue> {
    let gradient =
        surface.context.create_radial_gradient(0.0, 0.0, 0.0, 0.0, 0.0, radius.into())?;
    gradient.add_color_stop(core, &css(inner))?;
    gradient.add_color_stop(1.0, &css(outer))?;
    surface.place(paint.transform, fraction(paint.color.a))?;
    trace_capsule(surface, [Point::ZERO; 2], radius)?;
    surface.context.set_fill_style_canvas_gradient(&gradient);
    surface.context.fill();
    Ok(())
}

pub fn text(surface: &Surface, block: &TextBlock, paint: Paint) -> Result<(), JsValue> {
    let context = &surface.context;
    let color = css(paint.color);
    // A canvas writes with y down.
    surface.place(paint.transform * Affine::from_scale(Point::new(1.0, -1.0)), 1.0)?;
    context.set_font(&css_font(&block.font));
    context.set_fill_style_str(&color);
    if block.spread > 0.0 {
        context.set_stroke_style_str(&color);
        context.set_line_width((2.0 * block.spread).into());
        context.set_line_join("round");
    }
    if block.blur > 0.0 {
        context.set_shadow_color(&color);
        context.set_shadow_blur((block.blur * magnification(paint.transform)).into());
    }
    let written = block.runs.iter().try_for_each(|run| {
        let (x, y) = (run.origin.x.into(), (-run.origin.y).into());
        if block.spread > 0.0 {
            context.stroke_text(&run.text, x, y)
        } else {
            context.fill_text(&run.text, x, y)
        }
    });
    if block.blur > 0.0 {
        context.set_shadow_blur(0.0);
    }
    written
}

/// `view` leads from the scene to the canvas's pixels.
pub fn shapes(
    surface: &Surface,
    shapes: &[Shape],
    paint: Paint,
    view: Affine,
) -> Result<(), JsValue> {
    let context = &surface.context;
    let opacity = fraction(paint.color.a);
    surface.place(paint.transform, opacity)?;
    context.set_line_join("miter");
    for shape in shapes.iter().filter(|shape| shape.color().a > 0) {
        let color = css(shape.color().tinted(paint.color.with_alpha(255)));
        let points = shape.points().iter().copied();
        match *shape {
            Shape::Fill { .. } => {
                surface.trace(points);
                fill_path(surface, &color);
            }
            Shape::Border { width, .. } => {
                surface.trace(points);
                context.close_path();
                stroke_path(surface, &color, width);
            }
            Shape::Capsule { ends, radius, .. } => {
                trace_capsule(surface, ends, radius)?;
                fill_path(surface, &color);
            }
            Shape::Hairline { width, .. } => {
                // The path keeps the node's transform, and the pen does without it.
                surface.trace(points);
                surface.place(Affine::IDENTITY, opacity)?;
                let width = (width * magnification(view)).max(1.0);
                if let [point] = *shape.points() {
                    let center = paint.transform.transform_point2(point);
                    surface.trace(rectangle(center - width / 2.0, center + width / 2.0));
                    fill_path(surface, &color);
                } else {
                    stroke_path(surface, &color, width);
                }
                surface.place(paint.transform, opacity)?;
            }
        }
    }
    Ok(())
}

/// Half a circle around each end, joined up.
fn trace_capsule(surface: &Surface, [from, to]: [Point; 2], radius: f32) -> Result<(), JsValue> {
    let heading = f64::from((to - from).to_angle());
    surface.context.begin_path();
    for (end, start) in [(to, heading - TAU / 4.0), (from, heading + TAU / 4.0)] {
        let [x, y, radius] = [end.x, end.y, radius.abs()].map(f64::from);
        surface.context.arc(x, y, radius, start, start + TAU / 2.0)?;
    }
    Ok(())
}

fn fill_path(surface: &Surface, color: &str) {
    surface.context.set_fill_style_str(color);
    surface.context.fill();
}

fn stroke_path(surface: &Surface, color: &str, width: f32) {
    surface.context.set_stroke_style_str(color);
    surface.context.set_line_width(width.into());
    surface.context.stroke();
}

/// How many times longer a transform makes things, on average.
fn magnification(transform: Affine) -> f32 {
    transform.matrix2.determinant().abs().sqrt()
}
