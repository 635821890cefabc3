//! How 3.17 fits a sprite's picture to its content size: evenly, in nine slices, or not at all.

use crate::display::{Paint, Recorder};
use crate::{Affine, Engine, Point, Rect, Size, SpriteQuad};

/// From the picture's own space to that of a node of this size.
pub(super) fn fit(quad: &SpriteQuad, size: Size) -> Affine {
    if quad.stretches {
        Affine::from_scale(factor(quad, size))
    } else {
        Affine::from_translation((size.to_point() - quad.frame.region.original.to_point()) / 2.0)
    }
}

/// How many times larger than its picture a node of this size is.
pub(super) fn factor(quad: &SpriteQuad, size: Size) -> Point {
    (size.to_point() / quad.frame.region.original.to_point()).max(Point::ZERO)
}

/// Draws the picture so that only its centre stretches. The trimmed margin keeps its width too.
pub(super) fn draw_sliced(
    quad: &SpriteQuad,
    engine: &Engine,
    size: Size,
    paint: Paint,
    out: &mut Recorder,
) {
    let region = &quad.frame.region;
    let Some(texture) = engine.get(quad.frame.texture) else { return };
    let (picture, center) = (region.trimmed(), quad.center);
    let growth = size.to_point() - region.original.to_point();
    let before = Point::new(center.origin.x, 1.0 - center.max().y) * picture.size.to_point();
    let after = Point::new(1.0 - center.max().x, center.origin.y) * picture.size.to_point();
    let [columns, rows] = [0, 1].map(|axis| {
        let (start, length) = (picture.origin[axis], picture.size.to_point()[axis]);
        let own = [before[axis], after[axis]];
        // Borders that do not fit share the room equally.
        let room = size.to_point()[axis];
        let shown = if room < own[0] + own[1] { [room / 2.0; 2] } else { own };
        [bands(start, length, own), bands(start, length + growth[axis], shown)]
    });
    let paint = paint.within(quad.flips(size));
    for index in 0..9 {
        let cell = |side: usize| {
            let ((x, width), (y, height)) = (columns[side][index % 3], rows[side][index / 3]);
            Rect::new(x, y, width, height)
        };
        out.slice(texture, region, (cell(0), cell(1)), quad.filter, paint);
    }
}

/// The start and length of each of the three bands that two borders make of a span.
fn bands(start: f32, length: f32, [first, last]: [f32; 2]) -> [(f32, f32); 3] {
    let middle = (length - first - last).max(0.0);
    [(start, first), (start + first, middle), (start + first + middle, last)]
}
