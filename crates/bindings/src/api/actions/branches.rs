//! The actions that are made of others.

use engine::systems::actions::{Action, Kind};

use super::arguments::{Finite, Interval, Parts, state};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    class! { "cc.Sequence", |cx, this: Action| {
        static create(parts: Parts) =>
            (!parts.0.is_empty()).then(|| cx.engine().sequence(&parts.0)).transpose()?;
        static createWithTwoActions(first: Finite, second: Finite) =>
            cx.engine().sequence(&[first.0, second.0])?;
    }},
    class! { "cc.Spawn", |cx, this: Action| {
        static create(parts: Parts) =>
            (!parts.0.is_empty()).then(|| cx.engine().spawn(&parts.0)).transpose()?;
        static createWithTwoActions(one: Finite, other: Finite) =>
            cx.engine().spawn(&[one.0, other.0])?;
    }},
    class! { "cc.Repeat", |cx, this: Action| {
        static create(inner: Finite, times: u32) => cx.engine().repeat(inner.0, times)?;
        fn setInnerAction(inner: Finite) => cx.engine().set_inner_action(this, inner.0)?;
    }},
    class! { "cc.RepeatForever", |cx, this: Action| {
        static create(inner: Interval) => cx.engine().action(0.0, Kind::Forever(inner.0))?;
        fn setInnerAction(inner: Interval) => cx.engine().set_inner_action(this, inner.0)?;
    }},
    class! { "cc.Speed", |cx, this: Action| {
        static create(inner: Interval, factor: f32) =>
            cx.engine().action(0.0, Kind::Speed(inner.0, factor))?;
        fn setInnerAction(inner: Interval) => cx.engine().set_inner_action(this, inner.0)?;
        fn getSpeed() => *state(cx, this, speed)?;
        fn setSpeed(factor: f32) => *state(cx, this, speed)? = factor;
    }},
    class! { "cc.Repeat" | "cc.RepeatForever" | "cc.Speed" | "cc.ActionEase", |cx, this: Action| {
        fn getInnerAction() => cx.get(this)?.kind.parts().first().copied();
    }},
    class! { "cc.ReverseTime": "cc.ActionInterval", |cx, this: Action| {
        static create(inner: Finite) => cx.engine().backwards(inner.0)?;
    }},
    class! { "cc.TargetedAction", |cx, this: Action| {
        static create(node: NodeId, inner: Finite) => cx.engine().targeted(node, inner.0)?;
        fn getForcedTarget() => *state(cx, this, forced_target)?;
        fn setForcedTarget(new: NodeId) => {
            let old = std::mem::replace(state(cx, this, forced_target)?, new);
            cx.engine().exchange(Some(old), Some(new))
        };
    }},
];

fn speed(kind: &mut Kind) -> Option<&mut f32> {
    match kind {
        Kind::Speed(_, speed) => Some(speed),
        _ => None,
    }
}

fn forced_target(kind: &mut Kind) -> Option<&mut NodeId> {
    match kind {
        Kind::Targeted(_, node) => Some(node),
        _ => None,
    }
}
