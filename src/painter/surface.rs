//! A canvas with its context, in the engine's own types.
//!
//! Whoever draws calls `place` and sets the styles first. Whoever changes any other state, such as
//! the compositing, puts it back.

use std::cell::Cell;

use engine::display::Blend;
use engine::{Affine, Color, Point, Rect, Size};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context};

pub struct Surface {
    pub canvas: OffscreenCanvas,
    pub context: Context,
    /// Whether it is like a render texture, in which opacity counts as much as colour does.
    pub is_transparent: Cell<bool>,
    /// What the context is known to have. A call to it costs as much as drawing a sprite does.
    transform: Cell<Option<Affine>>,
    opacity: Cell<Option<f32>>,
}

impl Surface {
    pub fn new(width: u32, height: u32) -> Result<Self, JsValue> {
        Self::of(OffscreenCanvas::new(width, height)?)
    }

    pub fn of(canvas: OffscreenCanvas) -> Result<Self, JsValue> {
        let context = canvas.get_context("2d")?.ok_or("this canvas has no 2D context")?;
        let surface = Self {
            context: context.unchecked_into(),
            canvas,
            is_transparent: Cell::default(),
            transform: Cell::default(),
            opacity: Cell::default(),
        };
        surface.prefer_quality();
        Ok(surface)
    }

    /// Text must scale evenly, to be as wide as it was measured, and shrunken images stay clean.
    fn prefer_quality(&self) {
        for (name, value) in
            [("textRendering", "geometricPrecision"), ("imageSmoothingQuality", "medium")]
        {
            _ = Reflect::set(&self.context, &name.into(), &value.into());
        }
    }

    /// All of the canvas, in pixels.
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.canvas.width() as f32, self.canvas.height() as f32)
    }

    pub fn resize(&self, width: u32, height: u32) {
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
            self.forget_placing();
            self.prefer_quality();
        }
    }

    /// Sets where the next drawing goes, and its opacity from 0 to 1.
    pub fn place(&self, transform: Affine, opacity: f32) -> Result<(), JsValue> {
        self.set_opacity(opacity);
        if self.transform.replace(Some(transform)) == Some(transform) {
            return Ok(());
        }
        let [a, b, c, d, e, f] = transform.to_cols_array().map(f64::from);
        self.context.set_transform(a, b, c, d, e, f)
    }

    pub fn set_opacity(&self, opacity: f32) {
        if self.opacity.replace(Some(opacity)) != Some(opacity) {
            self.context.set_global_alpha(opacity.into());
        }
    }

    /// Undoes all since the context's last `save`.
    pub fn restore(&self) {
        self.context.restore();
        self.forget_placing();
    }

    fn forget_placing(&self) {
        self.transform.set(None);
        self.opacity.set(None);
    }

    /// Draws with a blend mode.
    pub fn blending(
        &self,
        blend: Blend,
        draw: impl FnOnce() -> Result<(), JsValue>,
    ) -> Result<(), JsValue> {
        match blend {
            Blend::Normal | Blend::Replace | Blend::Factors(_) => draw(),
            Blend::Erase => self.compositing("destination-out", draw),
            Blend::Add => self.compositing("lighter", draw),
            Blend::Multiply => self.compositing("multiply", draw),
            Blend::Screen => self.compositing("screen", draw),
        }
    }

    /// Draws with one of the canvas's composite operations.
    pub fn compositing(
        &self,
        operation: &str,
        draw: impl FnOnce() -> Result<(), JsValue>,
    ) -> Result<(), JsValue> {
        self.context.set_global_composite_operation(operation)?;
        let drawn = draw();
        self.context.set_global_composite_operation("source-over")?;
        drawn
    }

    /// Draws images with their pixels blended, or left square.
    pub fn smoothing(
        &self,
        is_smooth: bool,
        draw: impl FnOnce() -> Result<(), JsValue>,
    ) -> Result<(), JsValue> {
        if !is_smooth {
            self.context.set_image_smoothing_enabled(false);
        }
        let drawn = draw();
        if !is_smooth {
            self.context.set_image_smoothing_enabled(true);
        }
        drawn
    }

    /// Makes all of the canvas transparent.
    pub fn clear(&self) -> Result<(), JsValue> {
        self.place(Affine::IDENTITY, 1.0)?;
        self.context.clear_rect(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
        Ok(())
    }

    /// Paints all of the canvas.
    pub fn fill(&self, color: Color) -> Result<(), JsValue> {
        self.place(Affine::IDENTITY, 1.0)?;
        self.context.set_fill_style_str(&css(color));
        self.fill_rect(self.area().size);
        Ok(())
    }

    pub fn fill_rect(&self, size: Size) {
        self.context.fill_rect(0.0, 0.0, size.width.into(), size.height.into());
    }

    /// Starts a new path through the points.
    pub fn trace(&self, points: impl IntoIterator<Item = Point>) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x.into(), point.y.into());
        }
    }

    /// Draws the whole of another canvas, pixel for pixel.
    pub fn copy(&self, other: &Self, opacity: f32) -> Result<(), JsValue> {
        self.place(Affine::IDENTITY, opacity)?;
        self.context.draw_image_with_offscreen_canvas(&other.canvas, 0.0, 0.0)
    }

    /// Draws the whole of another canvas, with its corner at this pixel.
    pub fn copy_at(&self, other: &Self, at: Point) -> Result<(), JsValue> {
        self.place(Affine::IDENTITY, 1.0)?;
        self.context.draw_image_with_offscreen_canvas(&other.canvas, at.x.into(), at.y.into())
    }
}

/// A colour as CSS writes it.
pub fn css(Color { r, g, b, a }: Color) -> String {
    format!("#{:08x}", u32::from_be_bytes([r, g, b, a]))
}

/// A channel's value from 0 to 1.
pub fn fraction(channel: u8) -> f32 {
    f32::from(channel) / 255.0
}

/// Whether a rectangle's edges still run along rows and columns of pixels.
pub fn is_upright(transform: Affine) -> bool {
    let axes = [transform.matrix2.x_axis, transform.matrix2.y_axis];
    axes.iter().all(|axis| axis.x == 0.0 || axis.y == 0.0)
}

/// The transform, nudged so that the edges of an upright rectangle of this size fall between
/// pixels. Soft edges would let the background through where two rectangles meet.
pub fn snapped(transform: Affine, size: Size) -> Affine {
    if !is_upright(transform) {
        return transform;
    }
    let centre = transform.transform_point2(size.to_point() / 2.0);
    let corner = |x, y| {
        // Two neighbours can work out their shared edge a hair apart. If it is in doubt, both lean
        // outwards and overlap. The shift keeps the common edge at half a pixel out of doubt.
        let at = transform.transform_point2(Point::new(x, y));
        (at + 0.01 + (at - centre).signum() * 0.002).round()
    };
    let origin = corner(0.0, 0.0);
    let across = corner(size.width, 0.0) - origin;
    let along = corner(0.0, size.height) - origin;
    // Thinner than a pixel, it would vanish.
    if across == Point::ZERO || along == Point::ZERO {
        return transform;
    }
    Affine::from_cols(across / size.width, along / size.height, origin)
}
