//! `cc.Touch`.

use engine::systems::events::Touch;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[TOUCH, TOUCH_3];

const TOUCH: Class = class! { "cc.Touch": "cc.Ref", |cx, this: Touch| {
    fn getId | getID() => cx.get(this)?.number;
    fn getCurrentForce() => cx.get(this)?.force[0];
    fn getMaxForce() => cx.get(this)?.force[1];
    fn getLocation() => cx.get(this)?.location;
    fn getPreviousLocation() => cx.get(this)?.previous;
    fn getStartLocation() => cx.get(this)?.start;
    fn getDelta() => cx.get(this).map(|touch| touch.location - touch.previous)?;
    fn getLocationInView() => in_view(cx, this, |touch| touch.location)?;
    fn getPreviousLocationInView() => in_view(cx, this, |touch| touch.previous)?;
    fn getStartLocationInView() => in_view(cx, this, |touch| touch.start)?;
}};

const TOUCH_3: Class = class! { "cc.Touch" in [Quick3, Cocos3], |cx, this: Touch| {
    static new() => {
        let corner = cx.engine().view.flip(Point::ZERO);
        cx.engine().create("cc.Touch", Touch::hovering(corner))?
    };
    fn setTouchInfo(number: i32, x: f32, y: f32, force: f32, most: f32) =>
        put(cx, this, number, Point::new(x, y))?.force = [force, most];
    fn setTouchInfo(number: i32, x: f32, y: f32) => _ = put(cx, this, number, Point::new(x, y))?;
}};

fn put<'a>(
    cx: &'a mut Cx,
    id: Id<Touch>,
    number: i32,
    in_view: Point,
) -> Result<&'a mut Touch, Fault> {
    let at = cx.engine().view.flip(in_view);
    let touch = cx.get(id)?;
    touch.put(number, at);
    Ok(touch)
}

fn in_view(cx: &mut Cx, touch: Id<Touch>, point: fn(&Touch) -> Point) -> Result<Point, Fault> {
    let point = point(cx.get(touch)?);
    Ok(cx.engine().view.flip(point))
}
