//! The actions that change a node themselves. Where a class has no base here, the list of the
//! engine's names gives it the original's.

use engine::assets::animation::AnimationId;
use engine::systems::actions::{
    Action, ActionId, CallFunc, Fade, Follow, Instant, Kind, Movement, Orbit, Property, Spline,
    Trajectory, Tween,
};

use super::arguments::{Curve, aim, state};
use crate::prelude::*;
use crate::values::Vec3;

pub const CLASSES: &[Class] = &[
    class! { "cc.DelayTime", |cx, this: Action| {
        static create(time: f32) => cx.engine().delay(time)?;
    }},
    class! { "cc.MoveTo" | "cc.MoveBy", |cx, this: Action| {
        static create(time: f32, point: Point) => movement(cx, time, Trajectory::Straight, point)?;
    }},
    class! { "cc.JumpTo" | "cc.JumpBy", |cx, this: Action| {
        static create(time: f32, point: Point, height: f32, jumps: i32) => {
            let count = count(jumps, "Number of jumps must be >= 0")?;
            movement(cx, time, Trajectory::Jumps { height, count }, point)?
        };
    }},
    class! { "cc.BezierTo" | "cc.BezierBy", |cx, this: Action| {
        static create(time: f32, curve: Curve) =>
            movement(cx, time, Trajectory::Bezier(curve.0), curve.1)?;
    }},
    class! { "cc.CardinalSplineTo" | "cc.CardinalSplineBy", |cx, this: Action| {
        static create(time: f32, points: Vec<Point>, tension: f32) =>
            spline(cx, time, points, Some(tension))?;
    }},
    class! { "cc.CatmullRomTo" | "cc.CatmullRomBy", |cx, this: Action| {
        static create(time: f32, points: Vec<Point>) => spline(cx, time, points, None)?;
    }},
    class! { "cc.RotateTo" | "cc.RotateBy", |cx, this: Action| {
        static create(time: f32, x: f32, y: f32) => pair(cx, time, Property::Rotation, x, y)?;
        static create(time: f32, both: f32) => pair(cx, time, Property::Rotation, both, both)?;
        static create(time: f32, degrees: Vec3) => {
            let turn = Tween::turn(aim(cx), degrees.flat, degrees.z);
            cx.engine().tween(time, turn)?
        };
    }},
    class! { "cc.ScaleTo" | "cc.ScaleBy", |cx, this: Action| {
        static create(time: f32, x: f32, y: f32, z: Option<f32>) =>
            scale(cx, time, [x, y, z.unwrap_or(1.0)])?;
        static create(time: f32, all: f32) => scale(cx, time, [all; 3])?;
    }},
    class! { "cc.SkewTo" | "cc.SkewBy", |cx, this: Action| {
        static create(time: f32, x: f32, y: f32) => pair(cx, time, Property::Skew, x, y)?;
    }},
    class! { "cc.FadeTo", |cx, this: Action| {
        static create(time: f32, to: u8) => cx.engine().tween(time, Tween::fade(Fade::To(to)))?;
    }},
    class! { "cc.FadeIn", |cx, this: Action| {
        static create(time: f32) => cx.engine().tween(time, Tween::fade(Fade::In(None)))?;
        fn setReverseAction(undone: ActionId) => *state(cx, this, fade)? = Fade::In(Some(undone));
    }},
    class! { "cc.FadeOut", |cx, this: Action| {
        static create(time: f32) => cx.engine().tween(time, Tween::fade(Fade::Out(None)))?;
        fn setReverseAction(undone: ActionId) => *state(cx, this, fade)? = Fade::Out(Some(undone));
    }},
    class! { "cc.TintTo", |cx, this: Action| {
        static create(time: f32, to: Color) => tint(cx, time, [to.r, to.g, to.b].map(i16::from))?;
        static create(time: f32, r: u8, g: u8, b: u8) => tint(cx, time, [r, g, b].map(i16::from))?;
    }},
    class! { "cc.TintBy", |cx, this: Action| {
        static create(time: f32, r: i16, g: i16, b: i16) => tint(cx, time, [r, g, b])?;
    }},
    class! { "cc.Blink", |cx, this: Action| {
        static create(time: f32, blinks: i32) =>
            cx.engine().tween(time, Tween::blink(count(blinks, "blinks should be >= 0")?))?;
    }},
    class! { "cc.ProgressTo", |cx, this: Action| {
        static create(time: f32, to: f32) => cx.engine().tween(time, Tween::progress(None, to))?;
    }},
    class! { "cc.ProgressFromTo", |cx, this: Action| {
        static create(time: f32, from: f32, to: f32) =>
            cx.engine().tween(time, Tween::progress(Some(from), to))?;
    }},
    class! { "cc.OrbitCamera", |cx, this: Action| {
        // The original scales the radius down to next to nothing, so that only its sign counts.
        #[partly_ignored(POSITIVE_RADIUS, if radius.min(radius + radius_by) <= 0.0)]
        static create(
            time: f32, radius: f32, radius_by: f32,
            tilt: f32, tilt_by: f32, towards: f32, towards_by: f32,
        ) => {
            let (from, by) = (Point::new(tilt, towards), Point::new(tilt_by, towards_by));
            cx.engine().tween(time, Tween::Orbit(Orbit { from, by }))?
        };
    }},
    class! { "cc.Animate", |cx, this: Action| {
        static create(played: AnimationId) => cx.engine().animate(played)?;
        fn getAnimation() => *state(cx, this, animation)?;
        fn setAnimation(new: AnimationId) => {
            let old = std::mem::replace(state(cx, this, animation)?, new);
            cx.engine().exchange(Some(old), Some(new))
        };
    }},
    class! { "cc.Follow", |cx, this: Action| {
        static create(leader: NodeId, world: Option<Rect>) =>
            follow(cx, leader, Point::ZERO, world)?;
        fn isBoundarySet() => *state(cx, this, bounded)?;
        fn setBoundarySet | setBoudarySet(on: bool) => *state(cx, this, bounded)? = on;
    }},
    class! { "cc.Follow" in [Cocos3], |cx, this: Action| {
        static createWithOffset(leader: NodeId, x: f32, y: f32, world: Option<Rect>) =>
            follow(cx, leader, Point::new(x, y), world)?;
    }},
    class! { "cc.Animate" in [Cocos3], |cx, this: Action| {
        fn getCurrentFrameIndex() => *state(cx, this, current_frame)?;
    }},
    class! { "cc.Show" | "cc.Hide", |cx, this: Action| {
        static create() => {
            let visible = cx.class() == "cc.Show";
            cx.engine().instant(Instant::SetVisible(visible))?
        };
    }},
    class! { "cc.ToggleVisibility", |cx, this: Action| {
        static create() => cx.engine().instant(Instant::ToggleVisibility)?;
    }},
    class! { "cc.Place", |cx, this: Action| {
        static create(point: Point) => cx.engine().instant(Instant::Place(point))?;
    }},
    class! { "cc.FlipX", |cx, this: Action| {
        static create(flipped: bool) => cx.engine().instant(Instant::FlipX(flipped))?;
    }},
    class! { "cc.FlipY", |cx, this: Action| {
        static create(flipped: bool) => cx.engine().instant(Instant::FlipY(flipped))?;
    }},
    class! { "cc.RemoveSelf", |cx, this: Action| {
        static create(cleanup: Option<bool>) =>
            cx.engine().instant(Instant::RemoveSelf { cleanup: cleanup.unwrap_or(true) })?;
    }},
    class! { "cc.CallFunc" in [Quick3, Cocos3], |cx, this: Action| {
        static create(handler: Handler, data: Option<Value>) => {
            let table = data.map(|data| data.as_table().map(|_| Handler(data.to_bits())));
            let table = table.map(|table| table.ok_or(Fault::Mismatch)).transpose()?;
            cx.engine().instant(Instant::CallFunc(CallFunc::new(handler, table)))?
        };
        fn execute() => engine::Engine::update_action(this, 1.0);
    }},
    class! { "cc.CallFunc" in [Quick2], |cx, this: Action| {
        static create(handler: Handler) => cx.engine().instant(Instant::CallBare(handler))?;
    }},
    class! { "cc.CallFuncN" in [Quick2], |cx, this: Action| {
        static create(handler: Handler) => cx.engine().instant(Instant::CallWithTarget(handler))?;
    }},
];

const POSITIVE_RADIUS: &str = "the radius is always taken to be positive";

type Made = Result<ActionId, EngineError>;

fn movement(cx: &mut Cx, time: f32, route: Trajectory, point: Point) -> Made {
    let movement = Movement::new(aim(cx), route, point);
    cx.engine().tween(time, Tween::Movement(movement))
}

fn spline(cx: &mut Cx, time: f32, points: Vec<Point>, tension: Option<f32>) -> Made {
    let spline = Spline::new(aim(cx), points.into(), tension)?;
    cx.engine().tween(time, Tween::Spline(spline))
}

fn pair(cx: &mut Cx, time: f32, property: Property, x: f32, y: f32) -> Made {
    let tween = Tween::pair(property, aim(cx), Point::new(x, y));
    cx.engine().tween(time, tween)
}

fn scale(cx: &mut Cx, time: f32, axes: [f32; 3]) -> Made {
    let tween = Tween::scale(aim(cx), axes.into());
    cx.engine().tween(time, tween)
}

fn tint(cx: &mut Cx, time: f32, channels: [i16; 3]) -> Made {
    let tween = Tween::tint(aim(cx), channels);
    cx.engine().tween(time, tween)
}

fn follow(cx: &mut Cx, leader: NodeId, offset: Point, world: Option<Rect>) -> Made {
    let follow = Follow::new(leader, offset, world.unwrap_or_default(), cx.engine().win_size());
    cx.engine().action(0.0, Kind::Follow(follow))
}

fn count(number: i32, if_negative: &'static str) -> Result<u32, EngineError> {
    number.try_into().map_err(|_| EngineError::Assertion(if_negative))
}

fn fade(kind: &mut Kind) -> Option<&mut Fade> {
    match kind {
        Kind::Tween(Tween::Fade { fade, .. }) => Some(fade),
        _ => None,
    }
}

fn animation(kind: &mut Kind) -> Option<&mut AnimationId> {
    match kind {
        Kind::Tween(Tween::Animate(animate)) => Some(&mut animate.animation),
        _ => None,
    }
}

fn current_frame(kind: &mut Kind) -> Option<&mut usize> {
    match kind {
        Kind::Tween(Tween::Animate(animate)) => Some(&mut animate.current),
        _ => None,
    }
}

fn bounded(kind: &mut Kind) -> Option<&mut bool> {
    match kind {
        Kind::Follow(follow) => Some(&mut follow.bounded),
        _ => None,
    }
}
