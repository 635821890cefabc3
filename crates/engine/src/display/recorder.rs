//! Collects the items of a display list, and leaves out what could not be seen.

use std::rc::Rc;

use super::{Blend, Drawing, Figure, Filter, Item, Paint, Shape};
use crate::{Color, Point, Rect};

/// How many items are recorded before the rest of a frame is given up.
const MAX_ITEMS: usize = 1_000_000;

/// How deeply masks and fades can nest. The original's stencil buffer has as many bits. Each level
/// costs the painter canvases of its own.
const MAX_LAYERS: usize = 8;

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
}

impl Recorder {
    pub(crate) fn new(stage: Rect) -> Self {
        Self {
            items: Vec::new(),
            level: Level { visible: stage, layers: 0, threshold: None, drawn: None },
            outer: Vec::new(),
            is_offscreen: false,
        }
    }

    /// A recorder for drawing into a texture.
    pub(crate) fn offscreen(area: Rect) -> Self {
        Self { is_offscreen: true, ..Self::new(area) }
    }

    /// The part of the scene in which a drawing could show.
    pub fn visible(&self) -> Rect {
        self.level.visible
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
        let shown = bounds.transformed(paint.transform).intersection(self.level.visible);
        if shown.size.is_empty() || !paint.transform.is_finite() || self.is_closed() {
            return;
        }
        let drawing = match self.level.threshold {
            Some(threshold) => as_stencil(figure(), paint, threshold),
            None if matches!(paint.blend, Blend::Replace | Blend::Inside) => {
                self.against_transparency(figure(), paint)
            }
            None => (paint.color.a > 0).then(|| Drawing { figure: figure(), paint }),
        };
        if let Some(drawing) = drawing {
            self.items.push(Item::Draw(drawing));
            self.note_drawn(shown);
        }
    }

    /// Shows only what is inside a polygon of the scene, until [`end`](Self::end).
    pub fn clip(&mut self, polygon: Vec<Point>) {
        let bounds = Rect::around(&polygon).unwrap_or_default();
        self.begin(Item::Clip(polygon), bounds, 0);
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

    /// The drawing for a blend mode that differs from the ordinary one only in a texture.
    fn against_transparency(&mut self, figure: Figure, mut paint: Paint) -> Option<Drawing> {
        if self.is_offscreen && paint.blend == Blend::Replace {
            let mut erasure = as_stencil(figure.clone(), paint, 1.0)?;
            erasure.paint.blend = Blend::Erase;
            self.items.push(Item::Draw(erasure));
        }
        if !self.is_offscreen || paint.blend == Blend::Replace {
            paint.blend = Blend::Normal;
        }
        (paint.color.a > 0).then_some(Drawing { figure, paint })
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
