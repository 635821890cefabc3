//! `cc.AutoPolygon`, which finds a polygon around what shows of an image.
//!
//! It walks round the first patch of opaque pixels that it meets, so any other patch is left out.
//! Then it drops the corners that hardly matter, and grows the rest outwards by as much as it has
//! allowed itself to cut off.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_3;
use std::rc::Rc;

use formats::AlphaMap;
use glam::IVec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};

use super::TextureId;
use crate::display::outline;
use crate::{Affine, Engine, EngineError, Links, Object, Point, Rect, Size};

/// The most corners that an outline can have as it is traced, and once it has been simplified.
const MAX_TRACED_CORNERS: usize = 200_000;
const MAX_CORNERS: usize = 10_000;

/// The most distances that simplifying one outline can measure.
const MAX_MEASUREMENTS: usize = 50_000_000;

/// The most times that the sides of an outline may cross as it grows.
const MAX_CROSSINGS: usize = 300_000;

/// An outline with fewer corners than this is left as it is.
const FEWEST_TO_SIMPLIFY: usize = 9;

/// The original rounds an outline to tenths of a point.
const STEPS_PER_POINT: f32 = 10.0;

/// How far off a line a corner can be, in points, and still count as on it.
const STRAIGHT: f32 = 0.001;

const PIXELS_PER_WORK: usize = 8;
const WORK_PER_CORNER: usize = 200;

/// `cc.PolygonInfo`.
#[derive(Clone, Default)]
pub struct Polygon {
    pub file: Rc<str>,
    /// The part of the image that was traced, in pixels.
    pub rect: Rect,
    /// In points, from the bottom-left corner of that part.
    pub corners: Rc<[Point]>,
}

impl Object for Polygon {
    fn links(&self, links: &mut Links) {
        links.bytes += self.file.len() + size_of_val(&*self.corners);
    }
}

impl Polygon {
    pub const CLASS: &str = "cc.PolygonInfo";

    pub fn area(&self) -> f32 {
        let following = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(following).map(|(from, &to)| from.perp_dot(to)).sum::<f32>().abs()
            / 2.0
    }

    /// Traces `part` of an image, or all of it. A pixel counts if its alpha is above `threshold`,
    /// and the outline may stray by `tolerance` points.
    pub fn trace(
        engine: &mut Engine,
        file: &str,
        part: Option<Rect>,
        tolerance: f32,
        threshold: f32,
    ) -> Result<Self, EngineError> {
        let texture = engine.load_texture(file)?;
        let part = part.unwrap_or(Rect::of_size(engine.texture_size(texture)));
        let corners = match read_alpha(engine, texture, file)? {
            Some(alpha) => {
                let pixels_per_point = alpha.width as f32 / engine.texture_size(texture).width;
                let edge = Patch::new(&alpha, part.scaled(pixels_per_point), threshold).edge()?;
                let edge: Vec<_> = edge.into_iter().map(|it| it / pixels_per_point).collect();
                let simplified = simplify(engine, edge, tolerance, part.size)?;
                grow(engine, &simplified, tolerance, part.size)?
            }
            None => outline::corners(Rect::of_size(part.size), Affine::IDENTITY),
        };
        let rect = part.scaled(engine.assets.content_scale);
        Ok(Self { file: file.into(), rect, corners: corners.into() })
    }
}

/// `None`, with a warning, if the pixels cannot be read.
fn read_alpha(
    engine: &mut Engine,
    id: TextureId,
    file: &str,
) -> Result<Option<AlphaMap>, EngineError> {
    let Some(texture) = engine.get(id).filter(|it| !it.missing && it.rendering.is_none()) else {
        return Ok(None);
    };
    match AlphaMap::read(&texture.image) {
        Ok(Some(alpha)) => {
            engine.charge(alpha.values.len() / PIXELS_PER_WORK);
            Ok(Some(alpha))
        }
        Ok(None) => {
            Err(EngineError::Assertion("unsupported format, currently only supports rgba8888"))
        }
        Err(cause) => {
            engine.warn_of_file("outline of", file, &cause);
            Ok(None)
        }
    }
}

/// The opaque pixels within a rectangle. Its `y` grows downwards, as an image's does.
struct Patch<'a> {
    alpha: &'a AlphaMap,
    threshold: f32,
    start: IVec2,
    end: IVec2,
}

impl<'a> Patch<'a> {
    fn new(alpha: &'a AlphaMap, rect: Rect, threshold: f32) -> Self {
        let whole = IVec2::new(alpha.width as i32, (alpha.values.len() / alpha.width) as i32);
        let [start, end] =
            [rect.origin, rect.max()].map(|it| it.as_ivec2().clamp(IVec2::ZERO, whole));
        Self { alpha, threshold, start, end }
    }

    /// As in the original, the last row and the last column never count.
    fn has(&self, pixel: IVec2) -> bool {
        let is_within = pixel.cmpge(self.start).all() && pixel.cmplt(self.end - 1).all();
        is_within && f32::from(self.alpha.at(pixel.x, pixel.y)) > self.threshold
    }

    /// The corners of the way round the first patch, in pixels from the bottom-left corner.
    fn edge(&self) -> Result<Vec<Point>, EngineError> {
        let row = |y| (self.start.x..self.end.x).map(move |x| IVec2::new(x, y));
        let first = (self.start.y..self.end.y).flat_map(row).find(|&pixel| self.has(pixel));
        let start = first.ok_or(EngineError::Assertion("image is all transparent!"))? + IVec2::Y;
        let (mut corners, mut crossings) = (Vec::new(), BTreeSet::new());
        let (mut at, mut heading) = (start, IVec2::ZERO);
        while corners.is_empty() || at != start {
            let step = self.step_from(at, &mut crossings);
            if std::mem::replace(&mut heading, step) == step {
                corners.pop();
            }
            at += step;
            corners.push(IVec2::new(at.x - self.start.x, self.end.y - at.y).as_vec2());
            EngineError::at_most(corners.len(), MAX_TRACED_CORNERS, "corners in a traced outline")?;
        }
        Ok(corners)
    }

    /// The way on from the top-left corner of a pixel, which keeps the patch on the left. Where two
    /// pixels touch only at that corner there are two ways, and they are taken in turn.
    fn step_from(&self, at: IVec2, crossings: &mut BTreeSet<[i32; 2]>) -> IVec2 {
        let [top_left, top_right, bottom_left, bottom_right] =
            [(-1, -1), (0, -1), (-1, 0), (0, 0)].map(|offset| self.has(at + IVec2::from(offset)));
        let ways = [
            (top_left && !top_right, IVec2::NEG_Y),
            (top_right && !bottom_right, IVec2::X),
            (bottom_right && !bottom_left, IVec2::Y),
            (bottom_left && !top_left, IVec2::NEG_X),
        ];
        let mut open = ways.into_iter().filter_map(|(is_open, way)| is_open.then_some(way));
        match (open.next(), open.next()) {
            (_, Some(second)) if crossings.remove(&at.to_array()) => second,
            (Some(first), Some(_)) => {
                crossings.insert(at.to_array());
                first
            }
            (only, _) => only.unwrap_or_default(),
        }
    }
}

/// Douglas and Peucker's method: a stretch keeps its farthest corner, if that is too far from the
/// line between its ends.
fn simplify(
    engine: &Engine,
    corners: Vec<Point>,
    tolerance: f32,
    size: Size,
) -> Result<Vec<Point>, EngineError> {
    if corners.len() < FEWEST_TO_SIMPLIFY {
        return Ok(corners);
    }
    let tolerance = tolerance.min(size.to_point().min_element() / 2.0).max(0.0);
    let (mut kept, mut from, mut measured) = (vec![corners[0]], 0, 0);
    let mut ends = vec![corners.len() - 1];
    while let Some(&to) = ends.last() {
        let along = (corners[to] - corners[from]).normalize_or(Point::Y);
        let distance = |index: usize| along.perp_dot(corners[index] - corners[from]).abs();
        let farthest = (from + 1..to).rev().max_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        measured += to - from;
        EngineError::at_most(measured, MAX_MEASUREMENTS, "steps in simplifying an outline")?;
        EngineError::at_most(kept.len(), MAX_CORNERS, "corners in a polygon")?;
        match farthest.filter(|&index| distance(index) > tolerance) {
            Some(index) => ends.push(index),
            None => {
                kept.push(corners[to]);
                (from, _) = (to, ends.pop());
            }
        }
    }
    if let [first, .., last] = &mut kept[..]
        && last.y > first.y
        && last.distance(*first) < tolerance / 2.0
    {
        first.y = last.y;
        kept.pop();
    }
    engine.charge(measured / 4);
    Ok(kept)
}

/// Moves an outline outwards, and cuts off what then lies beyond the picture.
fn grow(
    engine: &Engine,
    corners: &[Point],
    distance: f32,
    size: Size,
) -> Result<Vec<Point>, EngineError> {
    let bounded = |it: Point| it.clamp(Point::ZERO, Point::splat(f32::from(i16::MAX))).to_array();
    let path: Vec<_> = corners.iter().copied().map(bounded).collect();
    let frame: Vec<_> =
        outline::corners(Rect::of_size(size), Affine::IDENTITY).into_iter().map(bounded).collect();
    let distance = if distance.is_nan() { 0.0 } else { distance.clamp(0.0, f32::from(i16::MAX)) };
    // Each side may come to cross all that lie within the distance.
    let reach = (distance
        / Rect::around(corners).unwrap_or_default().size.to_point().max_element())
    .min(1.0);
    let crossings = (corners.len().pow(2) as f32 * reach) as usize;
    EngineError::at_most(crossings, MAX_CROSSINGS, "crossings in growing an outline")?;
    engine.charge((corners.len() + crossings) * WORK_PER_CORNER);
    let style =
        OutlineStyle::new(distance).line_join(LineJoin::Miter(FRAC_PI_3)).miter_min_turn(0.0);
    let grown = path.simplify_shape(FillRule::NonZero).outline(&style);
    let shapes = grown.overlay(&frame, OverlayRule::Intersect, FillRule::NonZero);
    let outer = shapes.into_iter().flatten().next().unwrap_or_default();
    let outer = without_straight_corners(outer.into_iter().map(Point::from_array).collect());
    Ok(outer.into_iter().map(|it| (it * STEPS_PER_POINT).round() / STEPS_PER_POINT).collect())
}

/// Growing leaves corners that only rounding has kept off the line between their neighbours.
fn without_straight_corners(corners: Vec<Point>) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let before = *kept.last().unwrap_or(&corners[corners.len() - 1]);
        let after = *corners.get(index + 1).or(kept.first()).unwrap_or(&corner);
        if (after - before).normalize_or_zero().perp_dot(corner - before).abs() > STRAIGHT {
            kept.push(corner);
        }
    }
    kept
}
