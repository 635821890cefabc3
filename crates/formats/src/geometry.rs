//! Points, sizes, rectangles and colours. Lengths are `f32`, as in cocos2d-x, and y points up.

/// A position or a displacement.
pub type Point = glam::Vec2;

/// A map from one node's space to another's.
pub type Affine = glam::Affine2;

/// A width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }

    /// The corner opposite the origin.
    pub const fn to_point(self) -> Point {
        Point::new(self.width, self.height)
    }

    /// Whether it encloses no area.
    pub fn is_empty(self) -> bool {
        !(self.width > 0.0 && self.height > 0.0)
    }
}

impl From<Point> for Size {
    fn from(corner: Point) -> Self {
        Self::new(corner.x, corner.y)
    }
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub origin: Point,
    pub size: Size,
}

impl Rect {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0, 0.0);

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { origin: Point::new(x, y), size: Size::new(width, height) }
    }

    /// The rectangle of this size at the origin.
    pub const fn of_size(size: Size) -> Self {
        Self { origin: Point::ZERO, size }
    }

    fn spanning(min: Point, max: Point) -> Self {
        Self { origin: min, size: (max - min).into() }
    }

    /// The corner opposite the origin.
    pub fn max(self) -> Point {
        self.origin + self.size.to_point()
    }

    /// Whether the point is inside or on an edge.
    pub fn contains(self, point: Point) -> bool {
        point.cmpge(self.origin).all() && point.cmple(self.max()).all()
    }

    /// Whether they overlap or touch.
    pub fn intersects(self, other: Self) -> bool {
        self.origin.cmple(other.max()).all() && other.origin.cmple(self.max()).all()
    }

    /// The smallest rectangle that covers both.
    pub fn union(self, other: Self) -> Self {
        Self::spanning(self.origin.min(other.origin), self.max().max(other.max()))
    }

    /// The smallest rectangle that covers the points, if there are any.
    pub fn around(points: &[Point]) -> Option<Self> {
        let points = points.iter().copied();
        Some(Self::spanning(points.clone().reduce(Point::min)?, points.reduce(Point::max)?))
    }

    /// What both cover. Its size is empty if they do not overlap.
    pub fn intersection(self, other: Self) -> Self {
        Self::spanning(self.origin.max(other.origin), self.max().min(other.max()))
    }

    /// The rectangle with this margin added on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self::spanning(self.origin - margin, self.max() + margin)
    }

    /// The rectangle with every length multiplied.
    pub fn scaled(self, by: f32) -> Self {
        Self { origin: self.origin * by, size: (self.size.to_point() * by).into() }
    }

    /// The smallest rectangle that covers this one once it is transformed.
    pub fn transformed(self, transform: Affine) -> Self {
        let (min, max) = (self.origin, self.max());
        let [a, b, c, d] = [min, Point::new(max.x, min.y), Point::new(min.x, max.y), max]
            .map(|corner| transform.transform_point2(corner));
        Self::spanning(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }
}

/// Red, green, blue and alpha, each from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Color {
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    pub const BLACK: Self = Self::rgb(0, 0, 0);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// The same colour with another alpha.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// Multiplies each channel by the other's, truncating as the original's cascade does.
    pub fn tinted(self, by: Self) -> Self {
        let scale = |own: u8, by: u8| (u16::from(own) * u16::from(by) / 255) as u8;
        Self {
            r: scale(self.r, by.r),
            g: scale(self.g, by.g),
            b: scale(self.b, by.b),
            a: scale(self.a, by.a),
        }
    }
}
