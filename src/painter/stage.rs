use std::rc::Rc;

use engine::display::{Blend, Blended, DisplayList, Drawing, Figure, Item, Mesh, Paint, Rendering};
use engine::{Affine, Color, Files, Point, Rect, TextMeasure};
use js_sys::{Array, Promise};
use wasm_bindgen::JsValue;
use web_sys::{ImageBitmap, OffscreenCanvas};

use super::bitmaps::Bitmap;
use super::blending::Layers;
use super::effects::Effects;
use super::figures;
use super::fonts::{BrowserMetrics, Fonts};
use super::pictures::Pictures;
use super::renderings::{Rendered, Renderings};
use super::surface::Surface;

/// The most pixels that the canvas is given on a side.
const MAX_CANVAS_SIDE: u32 = 8192;

/// Owns the stage's canvas, and all that has been decoded for it.
pub struct Painter {
    effects: Effects,
    pictures: Pictures,
    renderings: Renderings,
    /// Canvases that render textures have been painted on, and can be again.
    spare: Vec<Effects>,
    /// Canvases that drawings have been blended on, and can be again.
    scratch: Vec<Effects>,
    fonts: Fonts,
    metrics: Rc<BrowserMetrics>,
}

impl Painter {
    /// Fails if the browser gives no 2D context.
    pub fn new(canvas: OffscreenCanvas) -> Result<Self, JsValue> {
        Ok(Self {
            effects: Effects::new(Surface::of(canvas)?),
            pictures: Pictures::default(),
            renderings: Renderings::default(),
            spare: Vec::new(),
            scratch: Vec::new(),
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
        self.paint_items(&list.items, view);
        self.renderings.sweep();
    }

    /// Paints on a canvas of its own, and gives the picture unless it lacks an image.
    pub fn picture(
        &mut self,
        list: &DisplayList,
        width: u32,
        height: u32,
    ) -> Result<Option<ImageBitmap>, JsValue> {
        let stage = std::mem::replace(&mut self.effects, Effects::new(Surface::new(1, 1)?));
        self.paint(list, width, height);
        let own = std::mem::replace(&mut self.effects, stage);
        let is_whole = self.pictures.bitmaps.pending().is_empty();
        is_whole.then(|| own.surface().canvas.transfer_to_image_bitmap()).transpose()
    }

    fn paint_items(&mut self, items: &[Item], view: Affine) {
        for run in items.chunk_by(Item::batches_with) {
            _ = self.apply(run, view);
        }
    }

    /// The pixels of a render texture. Only the passes that they have not had yet are painted.
    fn render(&mut self, rendering: &Rendering) -> Result<Rc<Rendered>, JsValue> {
        let (earlier, done) = self.renderings.take(rendering).unzip();
        if let Some(pixels) = earlier.clone().filter(|_| done == Some(rendering.passes().len())) {
            self.renderings.keep(rendering, pixels.clone());
            return Ok(pixels);
        }
        let [width, height] = rendering.pixels.to_array().map(|side| side as u32);
        let fresh = || Surface::new(width, height).map(Effects::new);
        let mut canvas = self.spare.pop().map_or_else(fresh, Ok)?;
        canvas.begin(width, height, Color::BLACK.with_alpha(0));
        canvas.surface().is_transparent.set(true);
        if let Some(Rendered(bitmap)) = earlier.as_deref() {
            canvas.surface().context.draw_image_with_image_bitmap(&bitmap.handle, 0.0, 0.0)?;
        }

        std::mem::swap(&mut self.effects, &mut canvas);
        for pass in rendering.passes().range(done.unwrap_or(0)..) {
            self.paint_items(&pass.items, Affine::IDENTITY);
        }
        std::mem::swap(&mut self.effects, &mut canvas);

        // This also leaves the canvas clear for the next texture.
        let handle = canvas.surface().canvas.transfer_to_image_bitmap()?;
        self.spare.push(canvas);
        let pixels = Rc::new(Rendered(self.pictures.bitmaps.adopt(handle)));
        // An image that is still being decoded may have been left out.
        if self.pictures.bitmaps.pending().is_empty() {
            self.renderings.keep(rendering, pixels.clone());
        }
        Ok(pixels)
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
        let Drawing { figure, paint } = first;
        let rendered = match figure.picture().and_then(|picture| picture.rendering.as_ref()) {
            Some(rendering) if rendering.passes().is_empty() => return Ok(()),
            Some(rendering) => Some(self.render(rendering)?),
            None => None,
        };
        let (rendered, surface) = (rendered.as_deref().map(|it| &it.0), self.effects.surface());
        let mut paint = Paint { transform: view * paint.transform, ..*paint };
        if paint.blend == Blend::Erase && !surface.is_transparent.get() {
            (paint.blend, paint.color) = (Blend::Normal, Color::BLACK.with_alpha(paint.color.a));
        }
        let blend = paint.blend;
        match figure {
            Figure::Fill(size) => surface.blending(blend, || figures::fill(surface, *size, paint)),
            Figure::Gradient(stops) => {
                surface.blending(blend, || figures::gradient(surface, stops, paint))
            }
            &Figure::Glow { radius, core, colors } => {
                surface.blending(blend, || figures::glow(surface, (radius, core), colors, paint))
            }
            Figure::Picture(model) => surface.blending(blend, || {
                let pictures = run.iter().filter_map(Item::as_picture);
                let places = pictures.map(|(it, paint)| (it.source, view * paint.transform));
                self.pictures.draw(surface, (model, rendered), paint, places)
            }),
            Figure::Text(block) => surface.blending(blend, || figures::text(surface, block, paint)),
            Figure::Shapes(shapes) => {
                surface.blending(blend, || figures::shapes(surface, shapes, paint, view))
            }
            Figure::Mesh(mesh) => self.draw_mesh(mesh, rendered, paint),
            Figure::Blended(blended) => self.draw_blended(blended, view),
        }
    }

    fn draw_blended(&mut self, blended: &Blended, view: Affine) -> Result<(), JsValue> {
        let Blended { equation, source, geometry, bounds } = blended;
        let target = self.effects.surface();
        let area = bounds.transformed(view).grown(1.0).intersection(target.area());
        let at = area.origin.floor();
        let (size, view) = (area.max().ceil() - at, Affine::from_translation(-at) * view);
        // A canvas that stays transparent cannot hold more colour than alpha.
        let mut undimmed = source.clone();
        if equation.is_straight && !target.is_transparent.get() {
            undimmed.paint.color.a = u8::MAX;
        }
        let drawings = [undimmed, source.clone(), geometry.clone()].map(Some);
        let canvases = drawings.into_iter().chain([const { None }; 4]);
        let canvases: Vec<_> = canvases
            .map(|drawing| self.draw_alone(drawing, size, view))
            .collect::<Result<_, _>>()?;
        let [source, source_alpha, geometry, spare @ ..]: [_; 7] =
            std::array::from_fn(|index| canvases[index].surface());
        let layers = Layers { source, source_alpha, geometry, spare };
        let done = layers.blend(self.effects.surface(), at, *equation);
        self.scratch.extend(canvases);
        done
    }

    /// A transparent canvas of this many pixels, with at most one drawing on it.
    fn draw_alone(
        &mut self,
        drawing: Option<Drawing>,
        size: Point,
        view: Affine,
    ) -> Result<Effects, JsValue> {
        let [width, height] = size.to_array().map(|side| (side as u32).max(1));
        let fresh = || Surface::new(width, height).map(Effects::new);
        let mut canvas = self.scratch.pop().map_or_else(fresh, Ok)?;
        canvas.surface().resize(width, height);
        canvas.surface().clear()?;
        canvas.surface().is_transparent.set(true);
        std::mem::swap(&mut self.effects, &mut canvas);
        self.paint_items(drawing.map(Item::Draw).as_slice(), view);
        std::mem::swap(&mut self.effects, &mut canvas);
        Ok(canvas)
    }

    /// Each triangle is the whole picture, stretched and clipped. They are added up on a clear
    /// layer, where the soft edges of two neighbours make one whole pixel and leave no seam.
    fn draw_mesh(
        &mut self,
        Mesh { picture, bounds, triangles }: &Mesh,
        rendered: Option<&Bitmap>,
        paint: Paint,
    ) -> Result<(), JsValue> {
        let frame = |[a, b, c]: [Point; 3]| Affine::from_cols(b - a, c - a, a);
        self.effects.grouped(bounds.transformed(paint.transform), paint.blend, |effects| {
            triangles.iter().try_for_each(|triangle| {
                let stretch = frame(triangle.corners) * frame(triangle.sources).inverse();
                let color = triangle.color.tinted(paint.color);
                let own = Paint { transform: paint.transform * stretch, color, blend: Blend::Add };
                let clipped = effects.clip(&triangle.corners, paint.transform);
                let (surface, place) = (effects.surface(), [(picture.source, own.transform)]);
                let drawn = surface.blending(own.blend, || {
                    self.pictures.draw(surface, (picture, rendered), own, place.into_iter())
                });
                effects.end().and(clipped).and(drawn)
            })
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
