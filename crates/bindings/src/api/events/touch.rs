//! `cc.Touch`.

use engine::systems::events::Touch;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[TOUCH, TOUCH_3];

const TOUCH: Class = class! { "cc.Touch": "cc.Ref", |cx, this: Touch| {
    fn getId | getID() => cx.get(this)?.number;
    fn getCurrentForce | getMaxForce() => 0;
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
    fn setTouchInfo(number: i32, x: f32, y: f32) => {
        let at = cx.engine().view.flip(Point::new(x, y));
        cx.get(this)?.put(number, at)
    };
}};

fn in_view(cx: &mut Cx, touch: Id<Touch>, point: fn(&Touch) -> Point) -> Result<Point, Fault> {
    let point = point(cx.get(touch)?);
    Ok(cx.engine().view.flip(point))
}
