//! `cc.ProgressTimer`.

use engine::display::Sweep;
use engine::nodes::progress_timer::ProgressTimer;

use crate::prelude::*;

/// `cc.PROGRESS_TIMER_TYPE_RADIAL`. The other type is the bar.
const RADIAL: i32 = 0;

pub const TIMER: Class = class! { "cc.ProgressTimer": "cc.Node", |cx, this: Node| {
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
    fn getType() => i32::from(!sweep(cx, this)?.radial);
    fn setType(kind: i32) => sweep(cx, this)?.radial = kind == RADIAL;
    fn getMidpoint() => sweep(cx, this)?.midpoint;
    fn setMidpoint(point: Point) =>
        sweep(cx, this)?.midpoint = point.max(Point::ZERO).min(Point::ONE);
    fn getBarChangeRate() => sweep(cx, this)?.change_rate;
    fn setBarChangeRate(rate: Point) => sweep(cx, this)?.change_rate = rate;
    fn isReverseDirection() => sweep(cx, this)?.reversed;
    fn setReverseDirection | setReverseProgress(on: bool) => sweep(cx, this)?.reversed = on;
}};

fn sweep<'a>(cx: &'a mut Cx, timer: NodeId) -> Result<&'a mut Sweep, Fault> {
    cx.get(timer)?.class_mut().sweep_mut().ok_or(Fault::Mismatch)
}
