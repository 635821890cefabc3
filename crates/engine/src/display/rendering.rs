//! What has been drawn into a texture.
//!
//! The engine has no pixels. It keeps the display lists that were drawn, in order, and the painter
//! makes pixels of them. So a rendering is a value like the rest of the world, and goes back in time
//! with it. To stay bounded, it forgets its oldest lists.

use std::collections::VecDeque;
use std::rc::Rc;

use super::{Drawing, Figure, Item, Shape};
use crate::Point;

/// How much one texture remembers. That is about 40,000 sprites.
pub const MAX_RENDERING_BYTES: usize = 8 << 20;

/// How many renderings can lie inside one another, through one being drawn into the next.
pub const MAX_RENDERING_DEPTH: usize = 16;

/// One display list that was drawn. Its space is the texture's, in pixels from the first row.
#[derive(Debug, PartialEq)]
pub struct Pass {
    pub items: Vec<Item>,
    bytes: usize,
}

/// A transparent picture, and the passes that were drawn on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rendering {
    /// Its width and height.
    pub pixels: Point,
    passes: VecDeque<Rc<Pass>>,
    bytes: usize,
    /// How many renderings lie inside one another in it.
    depth: usize,
}

/// What a rendering had to give up for a new pass.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    /// Its oldest passes, or a new one that is too large by itself.
    pub drawings: bool,
    /// The new pass's pictures of renderings that lie too deep.
    pub deep_pictures: bool,
}

impl Rendering {
    pub fn blank(pixels: Point) -> Self {
        Self { pixels, passes: VecDeque::new(), bytes: 0, depth: 0 }
    }

    /// From the oldest to the newest. No other picture has had the same newest pass.
    pub fn passes(&self) -> &VecDeque<Rc<Pass>> {
        &self.passes
    }

    /// Roughly how much memory it keeps in use, with the renderings inside it.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// What a display list takes by itself, leaving out the renderings inside it.
    pub fn bytes_for(items: &[Item]) -> usize {
        items.iter().map(bytes_of).fold(PASS_BYTES, usize::saturating_add)
    }

    /// Draws a display list over what is there.
    pub fn add(&mut self, mut items: Vec<Item>) -> Losses {
        let count = items.len();
        items.retain(|item| inner(item).is_none_or(|it| it.depth + 1 < MAX_RENDERING_DEPTH));
        items.shrink_to_fit();
        let mut losses = Losses { deep_pictures: items.len() < count, ..Losses::default() };
        let own = Self::bytes_for(&items);
        losses.drawings = own > MAX_RENDERING_BYTES;
        if items.is_empty() || losses.drawings {
            return losses;
        }

        let mut inside: Vec<_> = items.iter().filter_map(inner).collect();
        inside.dedup_by(|one, other| Rc::ptr_eq(one, other));
        self.depth = inside.iter().map(|it| it.depth + 1).fold(self.depth, usize::max);
        let bytes = inside.iter().map(|it| it.bytes).fold(own, usize::saturating_add);

        while self.bytes.saturating_add(bytes) > MAX_RENDERING_BYTES
            && let Some(oldest) = self.passes.pop_front()
        {
            self.bytes -= oldest.bytes;
            losses.drawings = true;
        }
        self.bytes += bytes;
        self.passes.push_back(Rc::new(Pass { items, bytes }));
        losses
    }
}

/// Sizes are stated and not measured, so that every platform forgets at the same moment.
const PASS_BYTES: usize = 96;
const ITEM_BYTES: usize = 112;
const POINT_BYTES: usize = 8;

fn inner(item: &Item) -> Option<&Rc<Rendering>> {
    let Item::Draw(drawing) = item else { return None };
    drawing.figure.picture()?.rendering.as_ref()
}

fn bytes_of(item: &Item) -> usize {
    ITEM_BYTES
        + match item {
            Item::Clip(polygon) => polygon.len() * POINT_BYTES,
            Item::Draw(drawing) => bytes_of_figure(drawing),
            _ => 0,
        }
}

fn bytes_of_figure(Drawing { figure, .. }: &Drawing) -> usize {
    let of_shape = |shape: &Shape| ITEM_BYTES + shape.points().len() * POINT_BYTES;
    match figure {
        Figure::Text(block) => block.runs.iter().map(|it| ITEM_BYTES + it.text.len()).sum(),
        Figure::Shapes(shapes) => shapes.iter().map(of_shape).sum(),
        Figure::Mesh(mesh) => mesh.triangles.len() * ITEM_BYTES,
        Figure::Blended(blended) => 2 * (ITEM_BYTES + bytes_of_figure(&blended.source)),
        _ => 0,
    }
}
