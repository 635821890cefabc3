//! Collects the items of a display list, and leaves out what could not be seen.

use std::rc::Rc;

use glam::{Mat4, Vec3};

use super::{Blend, Blended, Drawing, Figure, Filter, Item, Paint, Plane, Shape, outline};
use crate::{Affine, Color, Point, Rect};

/// How many items are recorded before the rest of a frame is given up.
const MAX_ITEMS: usize = 1_000_000;

/// How deeply masks and fades can nest. The original's stencil buffer has as many bits. Each level
/// costs the painter canvases of its own.
const MAX_LAYERS: usize = 8;

/// How many drawings of a frame can have a blending that a canvas has no mode for, and how many
/// pictures can be cut up for perspective. Each costs the painter a layer or more.
const MAX_BLENDS: usize = 500;
const MAX_MESHES: usize = 100;

/// The effects in force, each level within the one before.
#[derive(Clone, Copy)]
struct Level {
    /// Nothing outside this can show.
    visible: Rect,
    layers: usize,
    /// While a stencil is being drawn, how opaque a pixel must be to count, from 0 to 1.
    threshold: Option<f32>,
    /// Around all that has been drawn at this level.
    drawn: Option<Rect>,
}

/// What nodes draw on.
pub struct Recorder {
    pub(crate) items: Vec<Item>,
    level: Level,
    outer: Vec<Level>,
    /// Whether it is for a texture, which unlike the stage can be transparent.
    is_offscreen: bool,
    /// The last of these stands for the scene, in all that is drawn and asked.
    planes: Vec<Plane>,
    spare_blends: usize,
    spare_meshes: usize,
}

impl Recorder {
    pub(crate) fn new(stage: Rect) -> Self {
        Self {
            items: Vec::new(),
            level: Level { visible: stage, layers: 0, threshold: None, drawn: None },
            outer: Vec::new(),
            is_offscreen: false,
            planes: Vec::new(),
            spare_blends: MAX_BLENDS,
            spare_meshes: MAX_MESHES,
        }
    }

    /// A recorder for drawing into a texture.
    pub(crate) fn offscreen(area: Rect) -> Self {
        Self { is_offscreen: true, ..Self::new(area) }
    }

    /// What `draw` records here and now, to be put elsewhere in the list.
    pub(crate) fn aside(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Item> {
        let start = self.items.len();
        draw(self);
        self.items.split_off(start)
    }

    /// The part of the scene in which a drawing could show.
    pub fn visible(&self) -> Rect {
        self.planes.last().map_or(self.level.visible, Plane::visible)
    }

    pub(crate) fn is_offscreen(&self) -> bool {
        self.is_offscreen
    }

    /// Whether a plane stands for the scene.
    pub(crate) fn is_on_plane(&self) -> bool {
        !self.planes.is_empty()
    }

    /// Whether nothing drawn now could show.
    pub fn is_closed(&self) -> bool {
        self.level.visible.size.is_empty() || self.items.len() >= MAX_ITEMS
    }

    /// Whether another mask or fade can begin.
    pub fn has_spare_layer(&self) -> bool {
        self.level.layers < MAX_LAYERS
    }

    /// Whether a clip, fade or mask is in force.
    pub(crate) fn is_confined(&self) -> bool {
        !self.outer.is_empty()
    }

    /// The box around all that has been drawn.
    pub(crate) fn drawn(&self) -> Option<Rect> {
        self.level.drawn
    }

    pub(crate) fn is_layered(&self) -> bool {
        self.level.layers > 0
    }

    /// Draws a figure that lies within `bounds` of its own space, unless it could not be seen.
    pub fn draw(&mut self, bounds: Rect, paint: Paint, figure: impl FnOnce() -> Figure) {
        let shown = self.on_stage(bounds, paint.transform).intersection(self.level.visible);
        if shown.size.is_empty() || !paint.transform.is_finite() || self.is_closed() {
            return;
        }
        let drawing = match self.level.threshold {
            Some(threshold) => as_stencil(figure(), paint, threshold),
            None if matches!(paint.blend, Blend::Replace | Blend::Factors(_)) => {
                return self.blend(Drawing { figure: figure(), paint }, bounds, shown);
            }
            None => (paint.color.a > 0).then(|| Drawing { figure: figure(), paint }),
        };
        if let Some(drawing) = drawing {
            self.push(drawing, bounds);
            self.note_drawn(shown);
        }
    }

    /// Shows only what is inside a polygon of the scene, until [`end`](Self::end).
    pub fn clip(&mut self, mut polygon: Vec<Point>) {
        if let Some(plane) = self.planes.last() {
            polygon = plane.polygon(polygon);
        }
        let bounds = Rect::around(&polygon).unwrap_or_default();
        self.begin(Item::Clip(polygon), bounds, 0);
    }

    /// Makes a plane stand for the scene, until [`leave_plane`](Self::leave_plane). `placement`
    /// puts it in the space that stands for the scene now.
    pub(crate) fn enter_plane(&mut self, placement: Mat4, eye: Vec3) {
        let outer = self.planes.last().map_or(Mat4::IDENTITY, |plane| plane.placement);
        self.planes.push(Plane::new(outer * placement, eye, self.level.visible));
    }

    pub(crate) fn leave_plane(&mut self) {
        self.planes.pop();
    }

    /// Fades what is drawn until [`end`](Self::end) as one picture. It needs a spare layer.
    pub fn fade(&mut self, opacity: f32) {
        self.begin(Item::Fade(opacity), self.level.visible, 1);
    }

    /// Makes a stencil of what is drawn until [`mask`](Self::mask). It needs a spare layer.
    pub fn stencil(&mut self, threshold: f32) {
        self.begin(Item::Stencil, self.level.visible, 1);
        self.level.threshold = Some(threshold);
    }

    /// Shows only what is inside the stencil, or else outside, until [`end`](Self::end).
    pub fn mask(&mut self, inverted: bool) {
        let stencil = self.level.drawn.unwrap_or_default();
        self.level = self.outer.pop().unwrap_or(self.level);
        let bounds = if inverted { self.level.visible } else { stencil };
        self.begin(Item::Mask { inverted, bounds }, bounds, 1);
    }

    /// Ends the latest clip, fade or mask.
    pub fn end(&mut self) {
        let drawn = self.level.drawn;
        self.level = self.outer.pop().unwrap_or(self.level);
        if let Some(drawn) = drawn {
            self.note_drawn(drawn);
        }
        // An effect with nothing in it, as in the rows of a list that are out of sight, goes.
        match self.items[..] {
            [.., Item::Stencil, Item::Mask { .. }] => self.items.truncate(self.items.len() - 2),
            [.., Item::Clip(_) | Item::Fade(_)] => drop(self.items.pop()),
            _ => self.items.push(Item::End),
        }
    }

    /// A box around where part of a figure's space lies on the stage.
    fn on_stage(&self, bounds: Rect, transform: Affine) -> Rect {
        let Some(plane) = self.planes.last() else { return bounds.transformed(transform) };
        Rect::around(&plane.polygon(outline::corners(bounds, transform))).unwrap_or_default()
    }

    #[inline]
    fn push(&mut self, drawing: Drawing, bounds: Rect) {
        if self.planes.is_empty() {
            return self.items.push(Item::Draw(drawing));
        }
        match self.projected(drawing, bounds) {
            (drawing, None) => self.items.push(Item::Draw(drawing)),
            (drawing, Some(clip)) => {
                self.items.extend([Item::Clip(clip), Item::Draw(drawing), Item::End]);
            }
        }
    }

    fn projected(&mut self, drawing: Drawing, bounds: Rect) -> (Drawing, Option<Vec<Point>>) {
        match self.planes.last() {
            Some(plane) => plane.drawing(drawing, bounds, &mut self.spare_meshes),
            None => (drawing, None),
        }
    }

    /// Draws with a blending in which even transparent pixels count.
    #[cold]
    fn blend(&mut self, mut source: Drawing, bounds: Rect, shown: Rect) {
        let Some(mut geometry) = as_stencil(source.figure.clone(), source.paint, 1.0) else {
            return;
        };
        let blend = std::mem::take(&mut source.paint.blend);
        match if self.is_offscreen { blend } else { blend.on_opaque() } {
            Blend::Replace => {
                geometry.paint.blend = Blend::Erase;
                self.push(geometry, bounds);
                self.push(source, bounds);
            }
            Blend::Factors(equation) if self.spare_blends > 0 => {
                self.spare_blends -= 1;
                let paint = Paint { transform: Affine::IDENTITY, color: Color::WHITE, blend };
                let [source, geometry] = [source, geometry].map(|it| self.projected(it, bounds).0);
                let blended = Blended { equation, source, geometry, bounds: shown };
                let figure = Figure::Blended(Rc::new(blended));
                self.items.push(Item::Draw(Drawing { figure, paint }));
            }
            Blend::Factors(_) => self.push(source, bounds),
            simple => {
                source.paint.blend = simple;
                self.push(source, bounds);
            }
        }
        self.note_drawn(shown);
    }

    fn begin(&mut self, item: Item, bounds: Rect, layers: usize) {
        self.items.push(item);
        self.outer.push(self.level);
        self.level.visible = self.level.visible.intersection(bounds);
        self.level.layers += layers;
        self.level.drawn = None;
    }

    fn note_drawn(&mut self, bounds: Rect) {
        self.level.drawn = Some(self.level.drawn.map_or(bounds, |drawn| drawn.union(bounds)));
    }
}

/// A stencil is all or nothing: a pixel counts if its alpha passes the threshold. At a threshold
/// of 1, the whole geometry counts, however transparent.
fn as_stencil(figure: Figure, paint: Paint, threshold: f32) -> Option<Drawing> {
    let counts = |color: Color| threshold >= 1.0 || f32::from(color.a) > threshold * 255.0;
    let figure = match figure {
        Figure::Picture(picture) if threshold >= 1.0 => Figure::Fill(picture.source.size),
        Figure::Picture(mut picture) => {
            picture.filter = Filter::Cutout((threshold * 255.0) as u8);
            Figure::Picture(picture)
        }
        Figure::Glow { radius, core, colors } if threshold >= 1.0 => {
            Figure::Glow { radius, core, colors: colors.map(|color| color.with_alpha(255)) }
        }
        Figure::Gradient(_) => Figure::Fill(Point::ONE.into()),
        Figure::Shapes(shapes) if shapes.iter().any(|shape| shape.color().a < 255) => {
            let counted = shapes.iter().filter(|shape| counts(shape.color()));
            Figure::Shapes(Rc::new(counted.cloned().map(opaque).collect()))
        }
        other => other,
    };
    counts(paint.color).then_some(Drawing {
        figure,
        paint: Paint { color: Color::WHITE, blend: Blend::Normal, ..paint },
    })
}

fn opaque(mut shape: Shape) -> Shape {
    let (Shape::Fill { color, .. }
    | Shape::Border { color, .. }
    | Shape::Capsule { color, .. }
    | Shape::Hairline { color, .. }) = &mut shape;
    color.a = 255;
    shape
}
