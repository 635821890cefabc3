//! What every action has.

use engine::Engine;
use engine::systems::actions::Action;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[ACTION, ACTION_STOCK, FINITE, INTERVAL, INTERVAL_3, INSTANT];

const ACTION: Class = class! { "cc.Action": "cc.Ref", |cx, this: Action| {
    fn clone | copy() => cx.engine().copy_action(this)?;
    fn reverse() => cx.engine().reverse_action(this)?;
    fn getTag() => cx.get(this)?.tag;
    fn setTag(tag: i32) => cx.get(this)?.tag = tag;
    fn getTarget() => cx.get(this)?.target;
    fn setTarget(node: OrNil<NodeId>) => cx.get(this)?.target = node.0;
    fn getOriginalTarget() => cx.get(this)?.original_target;
    fn setOriginalTarget(node: OrNil<NodeId>) => cx.get(this)?.original_target = node.0;
    fn isDone() => cx.engine().is_action_done(this);
    fn startWithTarget(node: NodeId) => cx.engine().start_action(this, node);
    fn step(dt: f32) => Engine::step_action(this, dt);
    fn update(t: f32) => Engine::update_action(this, t);
    fn stop() => Engine::finish_action(this);
}};

const ACTION_STOCK: Class = class! { "cc.Action" in [Cocos3], |cx, this: Action| {
    fn getFlags() => cx.get(this)?.flags;
    fn setFlags(flags: u32) => cx.get(this)?.flags = flags;
}};

const FINITE: Class = class! { "cc.FiniteTimeAction": "cc.Action", |cx, this: Action| {
    fn getDuration() => cx.get(this)?.duration;
    fn setDuration(seconds: f32) => cx.get(this)?.duration = seconds;
}};

const INTERVAL: Class = class! { "cc.ActionInterval": "cc.FiniteTimeAction", |cx, this: Action| {
    fn getElapsed() => cx.get(this)?.elapsed();
}};

/// Only the grid effects that have an amplitude have these, and each declares its own.
const INTERVAL_3: Class = class! { "cc.ActionInterval" in [Quick3, Cocos3], |cx, this: Action| {
    fn getAmplitudeRate() => Err::<f32, _>(NOT_IMPLEMENTED)?;
    fn setAmplitudeRate(_rate: f32) => Err::<(), _>(NOT_IMPLEMENTED)?;
}};

const NOT_IMPLEMENTED: EngineError =
    EngineError::Assertion("Subclass should implement this method!");

const INSTANT: Class = class! { "cc.ActionInstant": "cc.FiniteTimeAction", |cx, this: Action| {}};
