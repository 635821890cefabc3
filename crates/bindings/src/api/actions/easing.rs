//! The easings. A class's name says which curve it has.

use engine::systems::actions::{Action, ActionId, Easing, Family, Kind, Side};

use super::arguments::{Interval, state};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    class! {
        "cc.EaseSineIn" | "cc.EaseSineOut" | "cc.EaseSineInOut"
        | "cc.EaseExponentialIn" | "cc.EaseExponentialOut" | "cc.EaseExponentialInOut"
        | "cc.EaseBackIn" | "cc.EaseBackOut" | "cc.EaseBackInOut"
        | "cc.EaseBounceIn" | "cc.EaseBounceOut" | "cc.EaseBounceInOut",
        |cx, this: Action| {
            static create(inner: Interval) => ease(cx, inner, None)?;
        }
    },
    class! {
        "cc.EaseCircleActionIn" | "cc.EaseCircleActionOut" | "cc.EaseCircleActionInOut"
        | "cc.EaseQuadraticActionIn" | "cc.EaseQuadraticActionOut" | "cc.EaseQuadraticActionInOut"
        | "cc.EaseCubicActionIn" | "cc.EaseCubicActionOut" | "cc.EaseCubicActionInOut"
        | "cc.EaseQuarticActionIn" | "cc.EaseQuarticActionOut" | "cc.EaseQuarticActionInOut"
        | "cc.EaseQuinticActionIn" | "cc.EaseQuinticActionOut" | "cc.EaseQuinticActionInOut"
        in [Quick3, Cocos3],
        |cx, this: Action| {
            static create(inner: Interval) => ease(cx, inner, None)?;
        }
    },
    class! { "cc.EaseIn" | "cc.EaseOut" | "cc.EaseInOut", |cx, this: Action| {
        static create(inner: Interval, rate: f32) => ease(cx, inner, Some(rate))?;
    }},
    class! { "cc.EaseRateAction", |cx, this: Action| {
        fn getRate() => *state(cx, this, parameter)?;
        fn setRate(rate: f32) => *state(cx, this, parameter)? = rate;
    }},
    class! { "cc.EaseElasticIn" | "cc.EaseElasticOut" | "cc.EaseElasticInOut", |cx, this: Action| {
        static create(inner: Interval, period: Option<f32>) => ease(cx, inner, period)?;
    }},
    class! { "cc.EaseElastic", |cx, this: Action| {
        fn getPeriod() => *state(cx, this, parameter)?;
        fn setPeriod(period: f32) => *state(cx, this, parameter)? = period;
    }},
    class! { "cc.EaseBezierAction" in [Quick3, Cocos3], |cx, this: Action| {
        static create(inner: Interval) =>
            cx.engine().ease(inner.0, Easing::new(Family::Bezier([0.0; 4]), Side::In))?;
        fn setBezierParamer(a: f32, b: f32, c: f32, d: f32) =>
            state(cx, this, curve)?.family = Family::Bezier([a, b, c, d]);
    }},
    // 2.x can make the families' base classes too, which ease nothing.
    class! {
        "cc.ActionEase" | "cc.EaseRateAction" | "cc.EaseElastic" | "cc.EaseBounce" in [Quick2],
        |cx, this: Action| {
            static create(inner: Interval, _parameter: Option<f32>) => ease(cx, inner, None)?;
        }
    },
];

fn ease(cx: &mut Cx, inner: Interval, given: Option<f32>) -> Result<ActionId, EngineError> {
    let mut easing = Easing::of_class(cx.class());
    if let Some((parameter, given)) = easing.parameter().zip(given) {
        *parameter = given;
    }
    cx.engine().ease(inner.0, easing)
}

fn curve(kind: &mut Kind) -> Option<&mut Easing> {
    match kind {
        Kind::Ease(_, easing) => Some(easing),
        _ => None,
    }
}

fn parameter(kind: &mut Kind) -> Option<&mut f32> {
    curve(kind)?.parameter()
}
