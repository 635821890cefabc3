//! Clips, masks and fades.
//!
//! A mask or a fade draws on a layer: a spare canvas that starts as a copy of the one below, so
//! that blending within it sees the true background. At its end, the layer is cut by its stencil
//! and laid back over the one below.

use engine::display::Blend;
use engine::display::outline::rectangle;
use engine::{Affine, Color, Point, Rect};
use wasm_bindgen::JsValue;

use super::surface::Surface;

/// An effect that has begun and not ended.
enum Open {
    Clip,
    /// Has one layer.
    Fade(f32),
    /// Has two layers: the stencil, and above it the contents.
    Mask {
        inverted: bool,
    },
}

/// The stage's canvas, and the layers above it.
pub struct Effects {
    /// The first is the stage's own. Those above `top` are spare.
    surfaces: Vec<Surface>,
    top: usize,
    open: Vec<Open>,
}

impl Effects {
    pub fn new(stage: Surface) -> Self {
        Self { surfaces: vec![stage], top: 0, open: Vec::new() }
    }

    /// Where drawings go now.
    pub fn surface(&self) -> &Surface {
        &self.surfaces[self.top]
    }

    /// Starts a frame of this size.
    pub fn begin(&mut self, width: u32, height: u32, background: Color) {
        self.top = 0;
        self.open.clear();
        let stage = self.surface();
        stage.resize(width, height);
        _ = stage.fill(background);
    }

    /// Draws on a clear layer, and blends the part of it within `bounds`, in pixels, as one picture.
    pub fn grouped(
        &mut self,
        bounds: Rect,
        blend: Blend,
        draw: impl FnOnce(&mut Self) -> Result<(), JsValue>,
    ) -> Result<(), JsValue> {
        self.clip(&rectangle(bounds.origin.floor(), bounds.max().ceil()), Affine::IDENTITY)?;
        self.raise()?;
        self.surface().is_transparent.set(true);
        let drawn = draw(self);
        self.surface().restore();
        self.top -= 1;
        let (below, layer) = (self.surface(), &self.surfaces[self.top + 1]);
        let laid = below.blending(blend, || below.copy(layer, 1.0));
        self.end().and(laid).and(drawn)
    }

    pub fn clip(&mut self, polygon: &[Point], view: Affine) -> Result<(), JsValue> {
        self.open.push(Open::Clip);
        self.surface().context.save();
        // A clip on whole pixels is sharp, as a scissor is, and much faster.
        let mut edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
        let upright = edges.all(|(from, to)| from.cmpeq(*to).any());
        let corners = polygon.iter().map(|&corner| view.transform_point2(corner));
        self.clip_to(corners.map(|corner| if upright { corner.round() } else { corner }))
    }

    pub fn fade(&mut self, opacity: f32) -> Result<(), JsValue> {
        self.open.push(Open::Fade(opacity));
        self.raise()?;
        self.surface().copy(&self.surfaces[self.top - 1], 1.0)
    }

    pub fn stencil(&mut self) -> Result<(), JsValue> {
        self.raise()
    }

    /// `bounds` is in pixels.
    pub fn mask(&mut self, inverted: bool, bounds: Rect) -> Result<(), JsValue> {
        self.open.push(Open::Mask { inverted });
        self.raise()?;
        self.clip_to(rectangle(bounds.origin.floor(), bounds.max().ceil()))?;
        self.surface().copy(&self.surfaces[self.top.saturating_sub(2)], 1.0)
    }

    pub fn end(&mut self) -> Result<(), JsValue> {
        match self.open.pop() {
            Some(Open::Fade(opacity)) => self.lower(1, opacity),
            Some(Open::Mask { inverted }) => {
                let (layer, stencil) = (self.surface(), &self.surfaces[self.top.saturating_sub(1)]);
                let operation = if inverted { "destination-out" } else { "destination-in" };
                let cut = layer.compositing(operation, || layer.copy(stencil, 1.0));
                self.lower(2, 1.0).and(cut)
            }
            Some(Open::Clip) | None => {
                self.surface().restore();
                Ok(())
            }
        }
    }

    fn clip_to(&self, corners: impl IntoIterator<Item = Point>) -> Result<(), JsValue> {
        let surface = self.surface();
        surface.place(Affine::IDENTITY, 1.0)?;
        surface.trace(corners);
        surface.context.clip();
        Ok(())
    }

    /// Moves up to a clear layer.
    fn raise(&mut self) -> Result<(), JsValue> {
        let stage = &self.surfaces[0].canvas;
        let (width, height) = (stage.width(), stage.height());
        if self.top + 1 == self.surfaces.len() {
            self.surfaces.push(Surface::new(width, height)?);
        }
        let is_transparent = self.surface().is_transparent.get();
        self.top += 1;
        let layer = self.surface();
        layer.is_transparent.set(is_transparent);
        layer.resize(width, height);
        layer.context.save();
        layer.clear()
    }

    /// Moves down this many layers, and lays the one that was on top over the one that now is.
    fn lower(&mut self, layers: usize, opacity: f32) -> Result<(), JsValue> {
        let finished = self.top;
        self.top = finished.saturating_sub(layers);
        for layer in &self.surfaces[self.top + 1..=finished] {
            layer.restore();
        }
        self.surface().copy(&self.surfaces[finished], opacity)
    }
}
