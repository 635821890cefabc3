//! Drawing part of a texture. Turned frames, flips and stretching all become one transform.

use formats::{Pixels, Region};

use super::{Figure, Filter, Paint, Recorder};
use crate::assets::Texture;
use crate::{Affine, Point, Rect, Size};

/// The most copies of a repeating texture that one sprite shows.
const MAX_TILES: usize = 20_000;

impl Recorder {
    /// Draws a frame so that its untrimmed picture has its bottom-left corner at the origin.
    pub fn frame(&mut self, texture: &Texture, region: &Region, filter: Filter, paint: Paint) {
        if texture.repeats && !region.rotated && !texture.covers(region.rect) {
            return self.tiles(texture, region, filter, paint);
        }
        let part = Rect::of_size(region.rect.size);
        let (source, placement) = locate(region, part, region.trimmed());
        let Some(outline) = texture.outline_of(region) else {
            return self.picture(texture, source, false, filter, paint.within(placement));
        };
        let placed = paint.transform * Affine::from_translation(region.trimmed().origin);
        self.clip(outline.iter().map(|&point| placed.transform_point2(point)).collect());
        self.picture(texture, source, false, filter, paint.within(placement));
        self.end();
    }

    /// Draws the `slice` of a frame's untrimmed picture, stretched over `target`. Both have y up.
    pub fn slice(
        &mut self,
        texture: &Texture,
        region: &Region,
        (slice, target): (Rect, Rect),
        filter: Filter,
        paint: Paint,
    ) {
        let trimmed = region.trimmed();
        let kept = slice.intersection(trimmed);
        if kept.size.is_empty() {
            return;
        }
        let part = Rect {
            origin: Point::new(kept.origin.x - trimmed.origin.x, trimmed.max().y - kept.max().y),
            size: kept.size,
        };
        let (source, placement) = locate(region, part, kept);
        let paint = paint.within(mapping(slice, target) * placement);
        self.picture(texture, source, true, filter, paint);
    }

    fn tiles(&mut self, texture: &Texture, region: &Region, filter: Filter, paint: Paint) {
        // In this space, the texture's copies lie at whole multiples of its size.
        let (_, placement) = locate(region, Rect::of_size(region.rect.size), region.trimmed());
        let paint = paint.within(placement * Affine::from_translation(-region.rect.origin));
        let seen = self.visible().transformed(paint.transform.inverse()).intersection(region.rect);
        let size = texture.image.size;
        let first = (seen.origin / size.to_point()).floor();
        let count = (seen.max() / size.to_point()).ceil() - first;
        let columns = (count.x as usize).min(MAX_TILES);
        for index in 0..columns.saturating_mul(count.y as usize).min(MAX_TILES) {
            let place = Point::new((index % columns) as f32, (index / columns) as f32);
            let origin = (first + place) * size.to_point();
            let tile = Rect { origin, size }.intersection(region.rect);
            let source = Rect { origin: tile.origin - origin, size: tile.size };
            let paint = paint.within(Affine::from_translation(tile.origin));
            self.picture(texture, source, true, filter, paint);
        }
    }

    fn picture(
        &mut self,
        texture: &Texture,
        source: Rect,
        abuts: bool,
        filter: Filter,
        paint: Paint,
    ) {
        let (mut source, mut paint) = (source, paint);
        if texture.missing && !(abuts && texture.covers(source)) {
            let whole = Rect::of_size(texture.image.size);
            // Each frame of a missing atlas shows all of the placeholder, and not some part of it.
            paint = paint.within(mapping(whole, Rect::of_size(source.size)));
            source = whole;
        }
        self.draw(Rect::of_size(source.size), paint, || match texture.image.pixels {
            Pixels::White => Figure::Fill(source.size),
            _ => Figure::Picture(texture.picture(source, abuts, filter)),
        });
    }
}

/// Where `part` of a frame's upright, trimmed picture (y down) lies in the texture, and the map
/// from there onto `target` (y up), which is of the same size.
fn locate(region: &Region, part: Rect, target: Rect) -> (Rect, Affine) {
    let Size { width, height } = part.size;
    if region.rotated {
        let stored = Point::new(region.rect.size.height - part.max().y, part.origin.x);
        let source = Rect { origin: region.rect.origin + stored, size: Size::new(height, width) };
        (source, Affine::from_cols(Point::Y, Point::X, target.origin))
    } else {
        let source = Rect { origin: region.rect.origin + part.origin, size: part.size };
        let top_left = target.origin + Point::new(0.0, height);
        (source, Affine::from_cols(Point::X, Point::NEG_Y, top_left))
    }
}

/// The stretch that takes one rectangle onto another.
fn mapping(from: Rect, to: Rect) -> Affine {
    let scale = to.size.to_point() / from.size.to_point();
    Affine::from_translation(to.origin - from.origin * scale) * Affine::from_scale(scale)
}

/// Mirrors a box of this size within itself, on each axis that is true.
pub fn mirror(axes: [bool; 2], size: Size) -> Affine {
    let [x, y] = axes.map(|flipped| if flipped { -1.0 } else { 1.0 });
    let shift = Point::new(1.0 - x, 1.0 - y) * size.to_point() / 2.0;
    Affine::from_cols(Point::X * x, Point::Y * y, shift)
}
