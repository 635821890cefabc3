//! `cc.ProgressTimer`.

use std::mem::replace;

use engine::display::Sweep;
use engine::nodes::progress_timer::ProgressTimer;
use engine::nodes::sprite::Sprite;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[TIMER, OLD_TIMER, TIMER_STOCK];

/// `cc.PROGRESS_TIMER_TYPE_RADIAL`. The other type is the bar.
const RADIAL: i32 = 0;

const TIMER: Class = class! { "cc.ProgressTimer": "cc.Node", |cx, this: Node| {
    static create(sprite: NodeId) => {
        let sprite = cx.expect(sprite, "cc.Sprite")?;
        ProgressTimer::create(cx.engine(), sprite)?
    };
    fn getSprite() => cx.state::<ProgressTimer>(this)?.sprite();
    fn setSprite(sprite: NodeId) => {
        let sprite = cx.expect(sprite, "cc.Sprite")?;
        ProgressTimer::set_sprite(cx.engine(), this, sprite)
    };
    fn getPercentage() => sweep(cx, this)?.percent();
    fn setPercentage(percent: f32) => sweep(cx, this)?.set_percent(percent);
    fn getType() => i32::from(!sweep(cx, this)?.form.radial);
    fn setType(kind: i32) => set_radial(sweep(cx, this)?, kind == RADIAL);
    fn getMidpoint() => sweep(cx, this)?.form.midpoint;
    fn setMidpoint(point: Point) =>
        sweep(cx, this)?.form.midpoint = point.max(Point::ZERO).min(Point::ONE);
    fn getBarChangeRate() => sweep(cx, this)?.form.change_rate;
    fn setBarChangeRate(rate: Point) => sweep(cx, this)?.form.change_rate = rate;
    fn isReverseDirection() => sweep(cx, this)?.form.reversed;
    fn setReverseDirection | setReverseProgress(on: bool) => set_reversed(sweep(cx, this)?, on);
}};

const OLD_TIMER: Class = class! { "cc.ProgressTimer" in [Quick2, Quick3], |cx, this: Node| {
    fn setReverseDirection(on: bool) => sweep(cx, this)?.form.reversed = on;
}};

const TIMER_STOCK: Class = class! { "cc.ProgressTimer" in [Cocos3], |cx, this: Node| {
    static new() => {
        let engine = cx.engine();
        let blank = engine.empty_frame().and_then(|frame| Sprite::create(engine, frame))?;
        ProgressTimer::create(engine, blank)?
    };
    fn initWithSprite(sprite: NodeId) => init(cx, this, sprite)?;
}};

fn init(cx: &mut Cx, timer: NodeId, sprite: NodeId) -> Result<bool, Fault> {
    let sprite = cx.expect(sprite, "cc.Sprite")?;
    *sweep(cx, timer)? = Sweep::pie(false);
    cx.get(timer)?.anchor = Point::splat(0.5);
    ProgressTimer::set_sprite(cx.engine(), timer, sprite);
    Ok(true)
}

fn set_radial(sweep: &mut Sweep, radial: bool) {
    if replace(&mut sweep.form.radial, radial) != radial {
        sweep.blank();
    }
}

fn set_reversed(sweep: &mut Sweep, reversed: bool) {
    if replace(&mut sweep.form.reversed, reversed) != reversed {
        sweep.blank();
    }
}

fn sweep<'a>(cx: &'a mut Cx, timer: NodeId) -> Result<&'a mut Sweep, Fault> {
    cx.get(timer)?.class_mut().sweep_mut().ok_or(Fault::Mismatch)
}
