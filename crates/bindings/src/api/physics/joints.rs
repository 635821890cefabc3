//! `cc.PhysicsJoint` and its kinds.

use engine::physics::{BodyId, Joint, JointId, JointKind};

use super::body::placed;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    JOINT,
    FIXED,
    PIN,
    LIMIT,
    DISTANCE,
    SPRING,
    GROOVE,
    ROTARY_SPRING,
    ROTARY_LIMIT,
    RATCHET,
    GEAR,
    MOTOR,
];

/// The place of one of a joint's numbers, in whichever of the named kinds it is.
macro_rules! field {
    ($cx:ident, $joint:ident, $($kind:ident)|+, $field:ident) => {
        match &mut $cx.get($joint)?.kind {
            $(JointKind::$kind { $field, .. })|+ => $field,
            _ => Err(Fault::Mismatch)?,
        }
    };
}
pub(super) use field;

const JOINT: Class = class! { "cc.PhysicsJoint": "" in [Quick3, Cocos3], |cx, this: Joint| {
    static destroy(joint: JointId) => Joint::destroy(cx.engine(), joint);
    fn getBodyA() => cx.get(this)?.bodies[0];
    fn getBodyB() => cx.get(this)?.bodies[1];
    fn getWorld() => cx.get(this)?.world();
    fn removeFormWorld() => Joint::set_world(cx.engine(), this, None)?;
    fn setTag(tag: i32) => cx.get(this)?.tag = tag;
    fn getTag() => cx.get(this)?.tag;
    fn setEnable(on: bool) => if std::mem::replace(&mut cx.get(this)?.is_enabled, on) && !on {
        Joint::set_world(cx.engine(), this, None)?
    };
    fn isEnabled() => cx.get(this)?.is_enabled;
    fn setCollisionEnable(on: bool) => cx.get(this)?.lets_collide = on;
    fn isCollisionEnabled() => cx.get(this)?.lets_collide;
    fn setMaxForce(force: f32) => cx.get(this)?.max_force = force;
    fn getMaxForce() => cx.get(this)?.max_force;
}};

/// Makes a joint of the class whose `construct` was called.
fn make(cx: &mut Cx, joint: Joint) -> Result<JointId, EngineError> {
    let class = cx.class();
    joint.create(cx.engine(), class)
}

/// A joint that concerns only angles.
fn rotary(cx: &mut Cx, kind: JointKind, bodies: [BodyId; 2]) -> Result<JointId, EngineError> {
    make(cx, Joint::new(kind, bodies, [Point::ZERO; 2]))
}

/// Keeps a joint from measuring, at its first step, the length or angle that a script has just set.
fn skip_measuring(cx: &mut Cx, id: JointId) -> Result<(), Fault> {
    cx.get(id).map(|joint| joint.is_unmeasured = false)
}

const FIXED: Class = class! {
    "cc.PhysicsJointFixed": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, pivot: Point) =>
            make(cx, Joint::around(JointKind::Fixed, [a, b], pivot))?;
    }
};

const PIN: Class = class! {
    "cc.PhysicsJointPin": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, first: Point, second: Point) =>
            make(cx, Joint::new(JointKind::Pin, [a, b], [first, second]))?;
        static construct(a: BodyId, b: BodyId, pivot: Point) =>
            make(cx, Joint::around(JointKind::Pin, [a, b], pivot))?;
    }
};

const LIMIT: Class = class! {
    "cc.PhysicsJointLimit": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, first: Point, second: Point, min: f32, max: f32) =>
            make(cx, Joint::new(JointKind::Limit { min, max }, [a, b], [first, second]))?;
        static construct(a: BodyId, b: BodyId, first: Point, second: Point) =>
            rope(cx, [a, b], [first, second])?;
        fn setAnchr1(anchor: Point) => cx.get(this)?.anchors[0] = anchor;
        fn getAnchr1() => cx.get(this)?.anchors[0];
        fn setAnchr2(anchor: Point) => cx.get(this)?.anchors[1] = anchor;
        fn getAnchr2() => cx.get(this)?.anchors[1];
        fn setMin(length: f32) => *field!(cx, this, Limit, min) = length;
        fn getMin() => *field!(cx, this, Limit, min);
        fn setMax(length: f32) => *field!(cx, this, Limit, max) = length;
        fn getMax() => *field!(cx, this, Limit, max);
    }
};

/// A limit as long as its bodies are apart, as far as they know yet.
fn rope(cx: &mut Cx, bodies: [BodyId; 2], anchors: [Point; 2]) -> Result<JointId, Fault> {
    for body in bodies {
        placed(cx, body)?;
    }
    let max = Joint::new(JointKind::Pin, bodies, anchors).span(cx.engine()).unwrap_or_default();
    Ok(make(cx, Joint::new(JointKind::Limit { min: 0.0, max }, bodies, anchors))?)
}

const DISTANCE: Class = class! {
    "cc.PhysicsJointDistance": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, first: Point, second: Point) =>
            make(cx, Joint::new(JointKind::Distance { length: 0.0 }, [a, b], [first, second]))?;
        fn setDistance(distance: f32) => {
            *field!(cx, this, Distance, length) = distance;
            skip_measuring(cx, this)?
        };
        fn getDistance() => *field!(cx, this, Distance, length);
    }
};

const SPRING: Class = class! {
    "cc.PhysicsJointSpring": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(
            a: BodyId, b: BodyId, first: Point, second: Point, stiffness: f32, damping: f32,
        ) => {
            let kind = JointKind::Spring { rest_length: 0.0, stiffness, damping };
            make(cx, Joint::new(kind, [a, b], [first, second]))?
        };
        fn setAnchr1(anchor: Point) => cx.get(this)?.anchors[0] = anchor;
        fn getAnchr1() => cx.get(this)?.anchors[0];
        fn setAnchr2(anchor: Point) => cx.get(this)?.anchors[1] = anchor;
        fn getAnchr2() => cx.get(this)?.anchors[1];
        fn setRestLength(length: f32) => {
            *field!(cx, this, Spring, rest_length) = length;
            skip_measuring(cx, this)?
        };
        fn getRestLength() => *field!(cx, this, Spring, rest_length);
        fn setStiffness(value: f32) => *field!(cx, this, Spring, stiffness) = value;
        fn getStiffness() => *field!(cx, this, Spring, stiffness);
        fn setDamping(value: f32) => *field!(cx, this, Spring, damping) = value;
        fn getDamping() => *field!(cx, this, Spring, damping);
    }
};

const GROOVE: Class = class! {
    "cc.PhysicsJointGroove": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, start: Point, end: Point, anchor: Point) =>
            make(cx, Joint::new(JointKind::Groove { end }, [a, b], [start, anchor]))?;
        fn setGrooveA(point: Point) => cx.get(this)?.anchors[0] = point;
        fn getGrooveA() => cx.get(this)?.anchors[0];
        fn setGrooveB(point: Point) => *field!(cx, this, Groove, end) = point;
        fn getGrooveB() => *field!(cx, this, Groove, end);
        fn setAnchr2(anchor: Point) => cx.get(this)?.anchors[1] = anchor;
        fn getAnchr2() => cx.get(this)?.anchors[1];
    }
};

const ROTARY_SPRING: Class = class! {
    "cc.PhysicsJointRotarySpring": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, stiffness: f32, damping: f32) =>
            rotary(cx, JointKind::RotarySpring { rest_angle: 0.0, stiffness, damping }, [a, b])?;
        fn setRestAngle(angle: f32) => {
            *field!(cx, this, RotarySpring, rest_angle) = angle;
            skip_measuring(cx, this)?
        };
        fn getRestAngle() => *field!(cx, this, RotarySpring, rest_angle);
        fn setStiffness(value: f32) => *field!(cx, this, RotarySpring, stiffness) = value;
        fn getStiffness() => *field!(cx, this, RotarySpring, stiffness);
        fn setDamping(value: f32) => *field!(cx, this, RotarySpring, damping) = value;
        fn getDamping() => *field!(cx, this, RotarySpring, damping);
    }
};

const ROTARY_LIMIT: Class = class! {
    "cc.PhysicsJointRotaryLimit": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, min: f32, max: f32) =>
            rotary(cx, JointKind::RotaryLimit { min, max }, [a, b])?;
        static construct(a: BodyId, b: BodyId) =>
            rotary(cx, JointKind::RotaryLimit { min: 0.0, max: 0.0 }, [a, b])?;
        fn setMin(angle: f32) => *field!(cx, this, RotaryLimit, min) = angle;
        fn getMin() => *field!(cx, this, RotaryLimit, min);
        fn setMax(angle: f32) => *field!(cx, this, RotaryLimit, max) = angle;
        fn getMax() => *field!(cx, this, RotaryLimit, max);
    }
};

const RATCHET: Class = class! {
    "cc.PhysicsJointRatchet": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, phase: f32, ratchet: f32) =>
            rotary(cx, JointKind::Ratchet { angle: 0.0, phase, pitch: ratchet }, [a, b])?;
        fn setAngle(value: f32) => {
            *field!(cx, this, Ratchet, angle) = value;
            skip_measuring(cx, this)?
        };
        fn getAngle() => *field!(cx, this, Ratchet, angle);
        fn setPhase(value: f32) => *field!(cx, this, Ratchet, phase) = value;
        fn getPhase() => *field!(cx, this, Ratchet, phase);
        fn setRatchet(value: f32) => *field!(cx, this, Ratchet, pitch) = value;
        fn getRatchet() => *field!(cx, this, Ratchet, pitch);
    }
};

const GEAR: Class = class! {
    "cc.PhysicsJointGear": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, phase: f32, ratio: f32) =>
            rotary(cx, JointKind::Gear { phase, ratio }, [a, b])?;
        fn setPhase(value: f32) => *field!(cx, this, Gear, phase) = value;
        fn getPhase() => *field!(cx, this, Gear, phase);
        fn setRatio(value: f32) => *field!(cx, this, Gear, ratio) = value;
        fn getRatio() => *field!(cx, this, Gear, ratio);
    }
};

const MOTOR: Class = class! {
    "cc.PhysicsJointMotor": "cc.PhysicsJoint" in [Quick3, Cocos3], |cx, this: Joint| {
        static construct(a: BodyId, b: BodyId, rate: f32) =>
            rotary(cx, JointKind::Motor { rate }, [a, b])?;
        fn setRate(value: f32) => *field!(cx, this, Motor, rate) = value;
        fn getRate() => *field!(cx, this, Motor, rate);
    }
};
