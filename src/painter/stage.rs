use std::rc::Rc;

use engine::display::{Blend, DisplayList, Drawing, Figure, Item, Paint};
use engine::{Affine, Color, Files, Point, Rect, TextMeasure};
use js_sys::{Array, Promise};
use wasm_bindgen::JsValue;
use web_sys::OffscreenCanvas;

use super::effects::Effects;
use super::figures;
use super::fonts::{BrowserMetrics, Fonts};
use super::pictures::Pictures;
use super::surface::Surface;

/// The most pixels that the canvas is given on a side.
const MAX_CANVAS_SIDE: u32 = 8192;

/// Owns the stage's canvas, and all that has been decoded for it.
pub struct Painter {
    effects: Effects,
    pictures: Pictures,
    fonts: Fonts,
    metrics: Rc<BrowserMetrics>,
}

impl Painter {
    /// Fails if the browser gives no 2D context.
    pub fn new(canvas: OffscreenCanvas) -> Result<Self, JsValue> {
        Ok(Self {
            effects: Effects::new(Surface::of(canvas)?),
            pictures: Pictures::default(),
            fonts: Fonts::default(),
            metrics: Rc::new(BrowserMetrics::new()?),
        })
    }

    /// Starts on a project's images and fonts, keeping those that have not changed since the last
    /// call. The promise resolves when they are ready, and never rejects.
    pub fn load(&mut self, files: &Files) -> Promise {
        let mut waits = vec![self.fonts.load(files)];
        self.pictures.bitmaps.load(files);
        waits.extend(self.pending());
        all(&waits)
    }

    /// Resolves when the images that are still being decoded are ready, if there are any. A paint
    /// leaves them out. They are those of a large project, or those embedded in other files.
    pub fn pending(&self) -> Option<Promise> {
        let waits = self.pictures.bitmaps.pending();
        (!waits.is_empty()).then(|| all(&waits))
    }

    /// Measures text as this painter will draw it.
    pub fn text_measure(&self) -> Rc<dyn TextMeasure> {
        self.metrics.clone()
    }

    /// Gives the canvas this many device pixels, and fills it with the stage.
    pub fn paint(&mut self, list: &DisplayList, width: u32, height: u32) {
        let [width, height] = [width, height].map(|side| side.clamp(1, MAX_CANVAS_SIDE));
        let view = view(list.stage, Point::new(width as f32, height as f32));
        self.effects.begin(width, height, list.background);
        for run in list.items.chunk_by(Item::batches_with) {
            _ = self.apply(run, view);
        }
    }

    /// A run is one item, or several pictures.
    fn apply(&mut self, run: &[Item], view: Affine) -> Result<(), JsValue> {
        match &run[0] {
            Item::Draw(first) => self.draw(first, run, view),
            Item::Clip(polygon) => self.effects.clip(polygon, view),
            Item::Fade(opacity) => self.effects.fade(*opacity),
            Item::Stencil => self.effects.stencil(),
            Item::Mask { inverted, bounds } => {
                self.effects.mask(*inverted, bounds.transformed(view))
            }
            Item::End => self.effects.end(),
        }
    }

    fn draw(&mut self, first: &Drawing, run: &[Item], view: Affine) -> Result<(), JsValue> {
        let (Drawing { figure, paint }, surface) = (first, self.effects.surface());
        let mut paint = Paint { transform: view * paint.transform, ..*paint };
        if paint.blend == Blend::Erase {
            (paint.blend, paint.color) = (Blend::Normal, Color::BLACK.with_alpha(paint.color.a));
        }
        surface.blending(paint.blend, || match figure {
            Figure::Fill(size) => figures::fill(surface, *size, paint),
            Figure::Gradient(stops) => figures::gradient(surface, stops, paint),
            Figure::Picture(model) => {
                let pictures = run.iter().filter_map(Item::as_picture);
                let places = pictures.map(|(it, paint)| (it.source, view * paint.transform));
                self.pictures.draw(surface, model, paint, places)
            }
            Figure::Text(block) => figures::text(surface, block, paint),
            Figure::Shapes(shapes) => figures::shapes(surface, shapes, paint, view),
        })
    }
}

/// From the scene, with y up, to the canvas's pixels, with y down.
fn view(stage: Rect, pixels: Point) -> Affine {
    let scale = pixels / stage.size.to_point() * Point::new(1.0, -1.0);
    Affine::from_scale(scale) * Affine::from_translation(-Point::new(stage.origin.x, stage.max().y))
}

fn all(promises: &[Promise]) -> Promise {
    Promise::all(&Array::from_iter(promises))
}
