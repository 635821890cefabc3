//! The constructors and methods of 2.x's structs. Their fields are in `bindings::structs`.

use crate::prelude::*;

pub const CLASSES: &[Class] = &[POINT, SIZE, RECT, PLAIN, COLORS, DELETION];

const POINT: Class = class! { "cc.Point": "" in [Quick2], |cx, this: Node| {
    static new | new_local | __call() => Point::ZERO;
    static new | new_local | __call(other: Point) => other;
    static new | new_local | __call(size: Size) => size.to_point();
    static new | new_local | __call(x: f32, y: f32) => Point::new(x, y);
    fn setPoint(x: f64, y: f64) => cx.refill(&[x, y])?;
    fn equals(other: Point) => point(cx)?.abs_diff_eq(other, f32::EPSILON);
    fn fuzzyEquals(other: Point, tolerance: f32) => point(cx)?.abs_diff_eq(other, tolerance);

    fn getLength() => point(cx)?.length();
    fn getLengthSq() => point(cx)?.length_squared();
    fn getDistance(other: Point) => point(cx)?.distance(other);
    fn getDistanceSq(other: Point) => point(cx)?.distance_squared(other);
    fn getAngle(other: Point) => angle_between(point(cx)?, other);
    fn getAngle() => point(cx).map(|point| libm::atan2f(point.y, point.x))?;
    fn dot(other: Point) => point(cx)?.dot(other);
    fn cross(other: Point) => point(cx)?.perp_dot(other);

    fn getPerp() => point(cx)?.perp();
    fn getRPerp() => point(cx).map(|point| Point::new(point.y, -point.x))?;
    fn project(onto: Point) => onto * (point(cx)?.dot(onto) / onto.dot(onto));
    fn rotate(by: Point) => point(cx)?.rotate(by);
    fn unrotate(by: Point) => point(cx)?.rotate(by.with_y(-by.y));
    fn normalize() => direction(point(cx)?);
    fn lerp(other: Point, fraction: f32) => point(cx)? * (1.0 - fraction) + other * fraction;
    fn rotateByAngle(pivot: Point, radians: f32) =>
        pivot + (point(cx)? - pivot).rotate(heading(radians));
    fn forAngle(radians: f32) => heading(radians);
}};

const SIZE: Class = class! { "cc.Size": "" in [Quick2], |cx, this: Node| {
    static new | new_local | __call() => Size::ZERO;
    static new | new_local | __call(other: Size) => other;
    static new | new_local | __call(point: Point) => Size::new(point.x, point.y);
    static new | new_local | __call(width: f32, height: f32) => Size::new(width, height);
    fn setSize(width: f64, height: f64) => cx.refill(&[width, height])?;
    fn equals(other: Size) =>
        own::<Size>(cx)?.to_point().abs_diff_eq(other.to_point(), f32::EPSILON);
}};

const RECT: Class = class! { "cc.Rect": "" in [Quick2], |cx, this: Node| {
    static new | new_local | __call() => Rect::ZERO;
    static new | new_local | __call(other: Rect) => other;
    static new | new_local | __call(x: f32, y: f32, width: f32, height: f32) =>
        Rect::new(x, y, width, height);
    fn setRect(x: f64, y: f64, width: f64, height: f64) => cx.refill(&[x, y, width, height])?;
    fn getMinX() => rect(cx)?.origin.x;
    fn getMinY() => rect(cx)?.origin.y;
    fn getMidX() => rect(cx).map(|rect| rect.origin.x + rect.size.width / 2.0)?;
    fn getMidY() => rect(cx).map(|rect| rect.origin.y + rect.size.height / 2.0)?;
    fn getMaxX() => rect(cx)?.max().x;
    fn getMaxY() => rect(cx)?.max().y;
    fn containsPoint(point: Point) => rect(cx)?.contains(point);
    fn intersectsRect(other: Rect) => rect(cx)?.intersects(other);
    fn equals(other: Rect) => rect(cx).map(|rect| {
        rect.origin.abs_diff_eq(other.origin, f32::EPSILON)
            && rect.size.to_point().abs_diff_eq(other.size.to_point(), f32::EPSILON)
    })?;
}};

const PLAIN: Class = class! {
    "ccBlendFunc" | "ccTexParams" | "ccBezierConfig" | "cc_timeval": "" in [Quick2],
    |cx, this: Node| {
        static new | new_local | __call() => cx.new_struct(cx.class(), []);
    }
};

/// The channels as arguments are our own addition, on which `ccc3` and its fellows stand.
const COLORS: Class = class! {
    "ccColor3B" | "ccColor4B" | "ccColor4F": "" in [Quick2], |cx, this: Node| {
        static new | new_local | __call(channels: Rest<f64>) =>
            cx.new_struct(cx.class(), channels.0);
    }
};

/// Structs belong to Lua's collector, also those that `new` made.
const DELETION: Class = class! {
    "cc.Point" | "cc.Size" | "cc.Rect" | "ccColor3B" | "ccColor4B" | "ccColor4F"
        | "ccBlendFunc" | "ccTexParams" | "ccBezierConfig" | "cc_timeval" in [Quick2],
    |cx, this: Node| {
        fn delete() => ();
    }
};

/// The struct that the method was called on.
fn own<T: FromLua>(cx: &mut Cx) -> Result<T, Fault> {
    cx.convert(cx.call.arg(1))
}

fn point(cx: &mut Cx) -> Result<Point, Fault> {
    own(cx)
}

fn rect(cx: &mut Cx) -> Result<Rect, Fault> {
    own(cx)
}

/// A point with no length has the direction of the x axis.
fn direction(point: Point) -> Point {
    match point.length() {
        0.0 => Point::X,
        length => point / length,
    }
}

fn heading(radians: f32) -> Point {
    Point::new(libm::cosf(radians), libm::sinf(radians))
}

fn angle_between(from: Point, to: Point) -> f32 {
    let (from, to) = (direction(from), direction(to));
    let angle = libm::atan2f(from.perp_dot(to), from.dot(to));
    if angle.abs() < f32::EPSILON { 0.0 } else { angle }
}
