//! quick 2's four joints. It calls them by Chipmunk's names, so its pin is 3.x's distance joint.

use engine::physics::{Body, BodyId, Joint, JointId, JointKind};

use super::vector::{Operand, Vector, vector};
use crate::api::physics::joints::field;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[BODY, JOINT, ANCHORED, PIN, SLIDE];

type Anchor = Id<Vector>;

const ROD: JointKind = JointKind::Distance { length: 0.0 };

const BODY: Class = class! { "cc.PhysicsBody" in [Quick2], |cx, this: Body| {
    fn pinJoint(other: BodyId, first: Anchor, second: Anchor) =>
        join(cx, ROD, [this, other], Some([first, second]))?;
    fn pinJoint(other: BodyId) => join(cx, ROD, [this, other], None)?;
    fn slideJoint(other: BodyId, first: Anchor, second: Anchor, min: f32, max: f32) =>
        join(cx, JointKind::Limit { min, max }, [this, other], Some([first, second]))?;
    fn slideJoint(other: BodyId, min: f32, max: f32) =>
        join(cx, JointKind::Limit { min, max }, [this, other], None)?;
    fn pivotJoint(other: BodyId, first: Anchor, second: Anchor) =>
        join(cx, JointKind::Pin, [this, other], Some([first, second]))?;
    fn pivotJoint(other: BodyId, pivot: Anchor) => {
        let joint = Joint::around(JointKind::Pin, [this, other], cx.get(pivot)?.0);
        add(cx, joint)?
    };
    fn pivotJoint(other: BodyId) => join(cx, JointKind::Pin, [this, other], None)?;
    fn dampedSpringJoint(
        other: BodyId, first: Anchor, second: Anchor,
        length: f32, stiffness: Option<f32>, damping: Option<f32>,
    ) => join(cx, spring(length, stiffness, damping), [this, other], Some([first, second]))?;
    fn dampedSpringJoint(
        other: BodyId, length: f32, stiffness: Option<f32>, damping: Option<f32>,
    ) => join(cx, spring(length, stiffness, damping), [this, other], None)?;

    fn getJointsWith(other: BodyId) =>
        Objects(joints(cx, this, |joint| other != this && joint.bodies.contains(&other)));
    fn breakAllJoints() => break_joints(cx, this, |_| true);
    fn breakJointByType(kind: i32) => break_joints(cx, this, |it| describe(it.kind).1 == kind);
}};

fn spring(rest_length: f32, stiffness: Option<f32>, damping: Option<f32>) -> JointKind {
    let [stiffness, damping] = [stiffness, damping].map(Option::unwrap_or_default);
    JointKind::Spring { rest_length, stiffness, damping }
}

/// A joint's class, and its `JointType`.
fn describe(kind: JointKind) -> (&'static str, i32) {
    match kind {
        JointKind::Distance { .. } => ("cc.PinJoint", 1),
        JointKind::Limit { .. } => ("cc.SlideJoint", 2),
        JointKind::Spring { .. } => ("cc.DampedSpringJoint", 5),
        _ => ("cc.PivotJoint", 3),
    }
}

fn join(
    cx: &mut Cx,
    kind: JointKind,
    bodies: [BodyId; 2],
    anchors: Option<[Anchor; 2]>,
) -> Result<JointId, Fault> {
    let anchors = match anchors {
        Some([first, second]) => [cx.get(first)?.0, cx.get(second)?.0],
        None => [Point::ZERO; 2],
    };
    let mut joint = Joint::new(kind, bodies, anchors);
    joint.is_unmeasured = matches!(kind, JointKind::Distance { .. });
    add(cx, joint)
}

/// A joint acts as soon as it is made.
fn add(cx: &mut Cx, joint: Joint) -> Result<JointId, Fault> {
    let (world, (class, _)) = (cx.get(joint.bodies[0])?.world(), describe(joint.kind));
    let id = joint.create(cx.engine(), class)?;
    Joint::set_world(cx.engine(), id, world)?;
    Ok(id)
}

fn joints(cx: &mut Cx, body: BodyId, test: impl Fn(&Joint) -> bool) -> Vec<JointId> {
    let engine = &*cx.engine();
    let all = engine.get(body).into_iter().flat_map(Body::joints).inspect(|_| engine.charge(1));
    all.copied().filter(|&joint| engine.get(joint).is_some_and(&test)).collect()
}

fn break_joints(cx: &mut Cx, body: BodyId, test: impl Fn(&Joint) -> bool) {
    for joint in joints(cx, body, test) {
        Joint::destroy(cx.engine(), joint);
    }
}

const JOINT: Class = class! { "cc.Joint": "cc.Ref" in [Quick2], |cx, this: Joint| {
    fn getBodyA() => cx.get(this)?.bodies[0];
    fn getBodyB() => cx.get(this)?.bodies[1];
    fn getJointType() => describe(cx.get(this)?.kind).1;
    fn breakJoint() => Joint::destroy(cx.engine(), this);
}};

const ANCHORED: Class = class! {
    "cc.PinJoint" | "cc.SlideJoint" | "cc.PivotJoint" | "cc.DampedSpringJoint": "cc.Joint"
    in [Quick2], |cx, this: Joint| {
        fn setAnchrA(anchor: Operand) => cx.get(this)?.anchors[0] = anchor.0;
        fn getAnchrA() => cx.get(this).map(|it| it.anchors[0]).map(|it| vector(cx, it))??;
        fn setAnchrB(anchor: Operand) => cx.get(this)?.anchors[1] = anchor.0;
        fn getAnchrB() => cx.get(this).map(|it| it.anchors[1]).map(|it| vector(cx, it))??;
    }
};

const PIN: Class = class! { "cc.PinJoint" in [Quick2], |cx, this: Joint| {
    fn setDist(distance: f32) => *field!(cx, this, Distance, length) = distance;
    fn getDist() => *field!(cx, this, Distance, length);
}};

const SLIDE: Class = class! { "cc.SlideJoint" in [Quick2], |cx, this: Joint| {
    fn setMin(length: f32) => *field!(cx, this, Limit, min) = length;
    fn getMin() => *field!(cx, this, Limit, min);
    fn setMax(length: f32) => *field!(cx, this, Limit, max) = length;
    fn getMax() => *field!(cx, this, Limit, max);
}};
