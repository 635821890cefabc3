//! Making an action as C++ does, with `new` and then an `init…`.
//!
//! An `init…` takes the same arguments as its class's `create`. So it has that make a model, and
//! then makes its own action like the model.

use engine::systems::actions::{Action, ActionId, Fade, Tween};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    class! {
        "cc.DelayTime" | "cc.MoveTo" | "cc.MoveBy" | "cc.JumpTo" | "cc.JumpBy"
        | "cc.RotateTo" | "cc.RotateBy" | "cc.ScaleTo" | "cc.ScaleBy" | "cc.SkewTo" | "cc.SkewBy"
        | "cc.FadeTo" | "cc.FadeIn" | "cc.FadeOut" | "cc.TintTo" | "cc.TintBy" | "cc.Blink"
        | "cc.ProgressTo" | "cc.ProgressFromTo" | "cc.OrbitCamera" | "cc.Animate" | "cc.Follow"
        | "cc.Place" | "cc.FlipX" | "cc.FlipY"
        | "cc.Sequence" | "cc.Spawn" | "cc.Repeat" | "cc.RepeatForever" | "cc.Speed"
        | "cc.TargetedAction"
        | "cc.EaseSineIn" | "cc.EaseSineOut" | "cc.EaseSineInOut"
        | "cc.EaseExponentialIn" | "cc.EaseExponentialOut" | "cc.EaseExponentialInOut"
        | "cc.EaseBackIn" | "cc.EaseBackOut" | "cc.EaseBackInOut"
        | "cc.EaseBounceIn" | "cc.EaseBounceOut" | "cc.EaseBounceInOut"
        | "cc.EaseCircleActionIn" | "cc.EaseCircleActionOut" | "cc.EaseCircleActionInOut"
        | "cc.EaseQuadraticActionIn" | "cc.EaseQuadraticActionOut" | "cc.EaseQuadraticActionInOut"
        | "cc.EaseCubicActionIn" | "cc.EaseCubicActionOut" | "cc.EaseCubicActionInOut"
        | "cc.EaseQuarticActionIn" | "cc.EaseQuarticActionOut" | "cc.EaseQuarticActionInOut"
        | "cc.EaseQuinticActionIn" | "cc.EaseQuinticActionOut" | "cc.EaseQuinticActionInOut"
        | "cc.EaseElasticIn" | "cc.EaseElasticOut" | "cc.EaseElasticInOut"
        | "cc.EaseIn" | "cc.EaseOut" | "cc.EaseInOut" | "cc.EaseBezierAction"
        | "cc.BezierTo" | "cc.BezierBy" | "cc.CallFunc" | "cc.ReuseGrid"
        | "cc.FlipX3D" | "cc.FlipY3D" | "cc.Lens3D" | "cc.Liquid" | "cc.Ripple3D" | "cc.Shaky3D"
        | "cc.Twirl" | "cc.Waves" | "cc.Waves3D" | "cc.SplitRows" | "cc.SplitCols"
        | "cc.FadeOutTRTiles" | "cc.FadeOutBLTiles" | "cc.FadeOutUpTiles" | "cc.FadeOutDownTiles"
        | "cc.JumpTiles3D" | "cc.ShakyTiles3D" | "cc.ShatteredTiles3D" | "cc.ShuffleTiles"
        | "cc.TurnOffTiles" | "cc.WavesTiles3D"
        in [Cocos3],
        |cx, this: Action| {
            static new() => {
                let class = cx.class();
                cx.engine().blank_action(class)?
            };
        }
    },
    class! { "cc.ActionInterval" in [Cocos3], |cx, this: Action| {
        fn initWithDuration(_as_for_create: Rest<Value>) => init_by(cx, "create")?;
    }},
    class! {
        "cc.ActionEase" | "cc.Repeat" | "cc.RepeatForever" | "cc.Speed" in [Cocos3],
        |cx, this: Action| {
            fn initWithAction(_as_for_create: Rest<Value>) => init_by(cx, "create")?;
        }
    },
    class! { "cc.Sequence" | "cc.Spawn" | "cc.RemoveSelf" in [Cocos3], |cx, this: Action| {
        fn init(_as_for_create: Value) => init_by(cx, "create")?;
    }},
    class! { "cc.Sequence" | "cc.Spawn" in [Cocos3], |cx, this: Action| {
        fn initWithTwoActions(_one: ActionId, _other: ActionId) => init_by(cx, "create")?;
    }},
    class! { "cc.TargetedAction" | "cc.Follow" in [Cocos3], |cx, this: Action| {
        fn initWithTarget(_as_for_create: Rest<Value>) => init_by(cx, "create")?;
    }},
    class! { "cc.Follow" in [Cocos3], |cx, this: Action| {
        fn initWithTargetAndOffset(_as_for_create: Rest<Value>) => init_by(cx, "createWithOffset")?;
    }},
    class! { "cc.Animate" in [Cocos3], |cx, this: Action| {
        fn initWithAnimation(_animation: Value) => init_by(cx, "create")?;
    }},
    class! { "cc.Place" in [Cocos3], |cx, this: Action| {
        fn initWithPosition(_position: Point) => init_by(cx, "create")?;
    }},
    class! { "cc.FlipX" in [Cocos3], |cx, this: Action| {
        fn initWithFlipX(_flipped: bool) => init_by(cx, "create")?;
    }},
    class! { "cc.FlipY" in [Cocos3], |cx, this: Action| {
        fn initWithFlipY(_flipped: bool) => init_by(cx, "create")?;
    }},
    class! { "cc.ReuseGrid" in [Cocos3], |cx, this: Action| {
        fn initWithTimes(_times: i32) => init_by(cx, "create")?;
    }},
    // The original wants a struct that only C++ has, so it refuses every curve.
    class! { "cc.BezierTo" | "cc.BezierBy" in [Cocos3], |cx, this: Action| {
        fn initWithDuration(_time: f32, _curve: Value) => Err::<bool, _>(Fault::Mismatch)?;
    }},
    // These have `FadeTo`'s method, and then pay no heed to its opacity.
    class! { "cc.FadeIn" in [Cocos3], |cx, this: Action| {
        override initWithDuration(time: f32, _opacity: u8) => init_fade(cx, time, Fade::In(None))?;
    }},
    class! { "cc.FadeOut" in [Cocos3], |cx, this: Action| {
        override initWithDuration(time: f32, _opacity: u8) => init_fade(cx, time, Fade::Out(None))?;
    }},
];

/// Returns whether `creator` made anything.
fn init_by(cx: &mut Cx, creator: &str) -> Result<bool, Fault> {
    let (this, model): (ActionId, _) = (cx.this(), cx.create_alike(creator)?);
    Ok(model.map(|model| cx.engine().initialize_action(this, model.cast())).transpose()?.is_some())
}

fn init_fade(cx: &mut Cx, time: f32, fade: Fade) -> Result<bool, EngineError> {
    let (this, model) = (cx.this(), cx.engine().tween(time, Tween::fade(fade))?);
    cx.engine().initialize_action(this, model).map(|()| true)
}
