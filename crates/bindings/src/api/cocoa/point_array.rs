//! `CCPointArray`, for splines and polygons.

use engine::{Links, Object};

use super::check_size;
use crate::prelude::*;

#[derive(Clone)]
pub struct PointArray(pub Vec<Point>);

impl Object for PointArray {
    fn links(&self, links: &mut Links) {
        links.bytes += self.0.len() * 8;
    }
}

const OUT_OF_RANGE: EngineError = EngineError::Assertion("Invalid index. Out of bounds");

pub const POINT_ARRAY: Class = class! {
    "cc.PointArray": "cc.Ref" in [Quick2], |cx, this: PointArray| {
        static create(_capacity: u32) =>
            cx.engine().create("cc.PointArray", PointArray(Vec::new()))?;
        fn count() => cx.get(this)?.0.len();
        // An index past the end gives the last point, as splines need.
        fn get | getControlPointAtIndex(index: u32) =>
            cx.get(this).map(|array| array.0.get(index as usize).or(array.0.last()).copied())?;
        // The original gives a pointer to its first point, which only `drawPolygon` can use.
        fn fetchPoints() => this;

        fn add | addControlPoint(point: Point) => {
            check_size(cx.get(this)?.0.len() + 1)?;
            cx.get(this)?.0.push(point)
        };
        fn insert | insertControlPoint(point: Point, index: u32) =>
            insert(all(cx, this)?, point, index as usize)?;
        fn replace | replaceControlPoint(point: Point, index: u32) =>
            *cx.get(this)?.0.get_mut(index as usize).ok_or(OUT_OF_RANGE)? = point;
        fn remove | removeControlPointAtIndex(index: u32) => {
            let points = all(cx, this)?;
            points.get(index as usize).ok_or(OUT_OF_RANGE)?;
            _ = points.remove(index as usize)
        };
        fn removeAll() => cx.get(this)?.0.clear();
        fn reverseInline() => all(cx, this)?.reverse();
        fn reverse() => {
            let reversed = all(cx, this)?.iter().rev().copied().collect();
            cx.engine().create("cc.PointArray", PointArray(reversed))?
        };
    }
};

/// The points, for work that may touch every one of them.
fn all<'a>(cx: &'a mut Cx, id: Id<PointArray>) -> Result<&'a mut Vec<Point>, Fault> {
    let count = cx.get(id)?.0.len();
    cx.engine().charge(count / 8);
    Ok(&mut cx.get(id)?.0)
}

fn insert(points: &mut Vec<Point>, point: Point, index: usize) -> Result<(), EngineError> {
    check_size(points.len() + 1)?;
    points.get(..index).ok_or(OUT_OF_RANGE)?;
    points.insert(index, point);
    Ok(())
}
