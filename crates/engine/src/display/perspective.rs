//! Perspective, which a canvas does not have.
//!
//! A node that is tilted, or that has a z position, lies on a [`Plane`] of its own. It and its
//! descendants draw on that plane as they would on the stage, and each drawing is then projected.
//! Polygons project exactly. A picture is cut into triangles, each of which a canvas can stretch.
//! Whatever is too small for the difference to show is only stretched, as a whole.

use std::rc::Rc;

use glam::{Mat3, Mat4, Vec3, Vec3Swizzles};

use super::{Drawing, Figure, Mesh, Paint, Picture, Shape, Triangle, outline};
use crate::{Affine, Color, Point, Rect};

/// The camera sees nothing that is nearer to it than this.
const NEAREST: f32 = 10.0;

/// How far a point may be drawn from where it belongs.
const TOLERANCE: f32 = 0.75;

/// The most columns, and the most rows, that a picture is cut into.
const MAX_CELLS: f32 = 12.0;

/// A plane is taken to end at these edges.
const EXTENT: Rect = Rect::new(-1e5, -1e5, 2e5, 2e5);

/// A flat space, and how the camera sees it.
#[derive(Clone, Copy)]
pub(crate) struct Plane {
    /// From its space to the scene's three dimensions.
    pub placement: Mat4,
    /// From its space to the stage, in homogeneous coordinates. The third of those is a point's
    /// distance from the camera, as a share of the stage's.
    homography: Mat3,
    /// The least and the greatest such distance that the camera sees.
    range: [f32; 2],
    /// The part of the stage that is being drawn.
    window: Rect,
}

impl Plane {
    /// The camera is at `eye`, over the middle of the stage, and looks straight down.
    pub fn new(placement: Mat4, eye: Vec3, window: Rect) -> Self {
        let seen = |from_eye: Vec3| {
            let distance = -from_eye.z / eye.z;
            (from_eye.xy() + eye.xy() * distance).extend(distance)
        };
        let [x, y, _, origin] = [0, 1, 2, 3].map(|column| placement.col(column).truncate());
        let homography = Mat3::from_cols(seen(x), seen(y), seen(origin - eye));
        // It sees as far behind the stage as half the stage's height.
        Self { placement, homography, range: [NEAREST / eye.z, 1.0 + eye.y / eye.z], window }
    }

    /// A box around the part of the plane that is in sight.
    pub(super) fn visible(&self) -> Rect {
        Rect::around(&self.cut(corners(EXTENT))).map_or(Rect::ZERO, |seen| seen.grown(1.0))
    }

    /// What is in sight of a polygon, on the stage.
    pub(super) fn polygon(&self, points: Vec<Point>) -> Vec<Point> {
        self.cut(points).into_iter().map(|point| self.point(point)).collect()
    }

    /// A drawing that lies within `bounds` of its own space, as the camera sees it. It may need a
    /// polygon to clip it. A picture is cut up only if there are `spare_meshes`.
    pub(super) fn drawing(
        &self,
        Drawing { figure, paint }: Drawing,
        bounds: Rect,
        spare_meshes: &mut usize,
    ) -> (Drawing, Option<Vec<Point>>) {
        let own = Self { homography: self.homography * Mat3::from(paint.transform), ..*self };
        let seen = own.cut(corners(bounds));
        let tangent = own.tangent(seen.iter().sum::<Point>() / seen.len() as f32);
        let slips = seen.iter().map(|&it| own.point(it).distance(tangent.transform_point2(it)));
        let error = slips.fold(0.0, f32::max);
        let placed = |figure, transform| Drawing { figure, paint: Paint { transform, ..paint } };
        let outline = || seen.iter().map(|&point| own.point(point)).collect::<Vec<_>>();
        let projected = match figure {
            _ if error <= TOLERANCE => return (placed(figure, tangent), None),
            Figure::Fill(_) => Figure::Shapes(Rc::new(vec![Shape::Fill {
                points: outline(),
                color: Color::WHITE,
            }])),
            Figure::Gradient(stops) => {
                let area = Rect::around(&outline()).unwrap_or_default();
                let square = Affine::from_translation(area.origin)
                    * Affine::from_scale(area.size.to_point());
                let place = |at| square.inverse().transform_point2(own.point(at));
                let figure = Figure::Gradient(stops.map(|(at, color)| (place(at), color)));
                return (placed(figure, square), Some(outline()));
            }
            Figure::Shapes(shapes) => {
                let zoom = tangent.matrix2.determinant().abs().sqrt();
                Figure::Shapes(Rc::new(shapes.iter().map(|it| own.shape(it, zoom)).collect()))
            }
            Figure::Picture(picture) if *spare_meshes > 0 => {
                *spare_meshes -= 1;
                // Halving a cell's sides quarters its error.
                let cells = (error / TOLERANCE).sqrt().ceil().min(MAX_CELLS) as usize;
                own.mesh(picture, &seen, cells)
            }
            _ => return (placed(figure, tangent), None),
        };
        (placed(projected, Affine::IDENTITY), None)
    }

    fn point(&self, point: Point) -> Point {
        let seen = self.homography * point.extend(1.0);
        seen.xy() / seen.z.max(self.range[0])
    }

    /// The stretch that agrees with the projection at one point.
    fn tangent(&self, at: Point) -> Affine {
        let (image, distance) = (self.point(at), (self.homography * at.extend(1.0)).z);
        let [x, y] = [self.homography.x_axis, self.homography.y_axis]
            .map(|axis| (axis.xy() - image * axis.z) / distance);
        Affine::from_cols(x, y, image - x * at.x - y * at.y)
    }

    /// The part of a polygon that is in sight, still in the plane's space.
    fn cut(&self, polygon: Vec<Point>) -> Vec<Point> {
        let (low, high, [near, far]) = (self.window.origin, self.window.max(), self.range);
        let sides = [
            (Vec3::Z, -near),
            (Vec3::NEG_Z, far),
            (Vec3::new(1.0, 0.0, -low.x), 0.0),
            (Vec3::new(-1.0, 0.0, high.x), 0.0),
            (Vec3::new(0.0, 1.0, -low.y), 0.0),
            (Vec3::new(0.0, -1.0, high.y), 0.0),
        ];
        sides.into_iter().fold(polygon, |polygon, (inwards, offset)| {
            inside(&polygon, |point| inwards.dot(self.homography * point.extend(1.0)) + offset)
        })
    }

    fn shape(&self, shape: &Shape, zoom: f32) -> Shape {
        let path = || shape.points().iter().map(|&point| self.point(point)).collect();
        match *shape {
            Shape::Fill { ref points, color } => {
                Shape::Fill { points: self.polygon(points.clone()), color }
            }
            Shape::Border { width, color, .. } => {
                Shape::Border { points: path(), width: width * zoom, color }
            }
            Shape::Capsule { ends, radius, color } => {
                Shape::Fill { points: self.polygon(outline::capsule(ends, radius)), color }
            }
            Shape::Hairline { width, color, .. } => {
                Shape::Hairline { points: path(), width, color }
            }
        }
    }

    /// The polygon `seen` of a picture, cut into this many columns and as many rows.
    fn mesh(&self, picture: Picture, seen: &[Point], cells: usize) -> Figure {
        let area = Rect::around(seen).unwrap_or_default();
        let step = area.size.to_point() / cells as f32;
        let mut triangles = Vec::new();
        for index in 0..cells * cells {
            let place = Point::new((index % cells) as f32, (index / cells) as f32);
            let [from, to] = [place, place + 1.0].map(|it| area.origin + it * step);
            let cell = self.cut(outline::rectangle(from, to));
            triangles.extend(cell.windows(2).skip(1).map(|edge| {
                let sources = [cell[0], edge[0], edge[1]];
                Triangle { corners: sources.map(|it| self.point(it)), sources, color: Color::WHITE }
            }));
        }
        let bounds = Rect::around(&self.polygon(seen.to_vec())).unwrap_or_default();
        Figure::Mesh(Rc::new(Mesh { picture, bounds, triangles }))
    }
}

fn corners(rect: Rect) -> Vec<Point> {
    outline::rectangle(rect.origin, rect.max())
}

/// The part of a polygon where a linear function is not negative.
fn inside(polygon: &[Point], height: impl Fn(Point) -> f32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&from, &to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (here, there) = (height(from), height(to));
        kept.extend((here >= 0.0).then_some(from));
        kept.extend((here * there < 0.0).then(|| from.lerp(to, here / (here - there))));
    }
    kept
}
