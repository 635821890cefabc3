//! Contact listeners, and what their handlers are given.

use engine::physics::{BodyId, Contact, ContactListener, Interest, Manifold, ShapeId, Solve};
use engine::systems::events::{Event, EventId, Listener, ListenerId, Responder};

use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[LISTENER, WITH_BODIES, WITH_SHAPES, WITH_GROUP, CONTACT, PRE_SOLVE, POST_SOLVE];

/// The first of the four `cc.Handler` numbers.
const CONTACT_BEGIN: i32 = 53;

/// How many points the original has room for.
const POINT_MAX: f32 = 4.0;

const LISTENER: Class = class! {
    "cc.EventListenerPhysicsContact": "cc.EventListenerCustom" in [Quick3, Cocos3],
    |cx, this: Listener| {
        static create() => create(cx, Interest::All)?;
        fn registerScriptHandler(handler: Handler, kind: i32) =>
            cx.get(this)?.set_handler(kind.wrapping_sub(CONTACT_BEGIN) as usize, handler);
        fn clone() => {
            let (interest, responder) = (interest(cx, this)?, cx.get(this)?.responder);
            ContactListener::create(cx.engine(), interest, responder)?
        };
    }
};

const WITH_BODIES: Class = class! {
    "cc.EventListenerPhysicsContactWithBodies": "cc.EventListenerPhysicsContact"
    in [Quick3, Cocos3], |cx, this: Listener| {
        static create(a: BodyId, b: BodyId) => create(cx, Interest::Bodies([a, b]))?;
        fn hitTest(a: ShapeId, b: ShapeId) => interest(cx, this)?.covers(cx.engine(), [a, b]);
    }
};

const WITH_SHAPES: Class = class! {
    "cc.EventListenerPhysicsContactWithShapes": "cc.EventListenerPhysicsContact"
    in [Quick3, Cocos3], |cx, this: Listener| {
        static create(a: ShapeId, b: ShapeId) => create(cx, Interest::Shapes([a, b]))?;
        fn hitTest(a: ShapeId, b: ShapeId) => interest(cx, this)?.covers(cx.engine(), [a, b]);
    }
};

const WITH_GROUP: Class = class! {
    "cc.EventListenerPhysicsContactWithGroup": "cc.EventListenerPhysicsContact"
    in [Quick3, Cocos3], |cx, this: Listener| {
        static create(group: i32) => create(cx, Interest::Group(group))?;
        fn hitTest(a: ShapeId, b: ShapeId) => interest(cx, this)?.covers(cx.engine(), [a, b]);
    }
};

fn create(cx: &mut Cx, interest: Interest) -> Result<ListenerId, EngineError> {
    ContactListener::create(cx.engine(), interest, Responder::Script([None; 4]))
}

fn interest(cx: &mut Cx, listener: ListenerId) -> Result<Interest, Fault> {
    ContactListener::interest(cx.engine(), listener).ok_or(Fault::Mismatch)
}

const CONTACT: Class = class! {
    "cc.PhysicsContact": "cc.EventCustom" in [Quick3, Cocos3], |cx, this: Event| {
        fn getShapeA() => contact(cx, this)?.shapes[0];
        fn getShapeB() => contact(cx, this)?.shapes[1];
        fn getEventCode() => contact(cx, this)?.phase as i32 + 1;
        fn getContactData() => contact(cx, this)?.seen[0];
        fn getPreContactData() => contact(cx, this)?.seen[1];
    }
};

fn contact<'a>(cx: &'a mut Cx, event: EventId) -> Result<&'a mut Contact, Fault> {
    let contact = cx.get(event)?.subject.ok_or(Fault::Mismatch)?;
    cx.get(contact.cast())
}

impl IntoLua for Manifold {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let points: Vec<_> = self.points().iter().map(|point| point.position).collect();
        let (points, normal) = (points.into_lua(cx), self.normal.into_lua(cx));
        let data = cx.record(&[("POINT_MAX", POINT_MAX)]);
        if let Some(table) = data.as_table() {
            cx.lua().heap.set_field(table, "points", points);
            cx.lua().heap.set_field(table, "normal", normal);
        }
        data
    }
}

const PRE_SOLVE: Class = class! {
    "cc.PhysicsContactPreSolve": "" in [Quick3, Cocos3], |cx, this: Solve| {
        fn setRestitution(value: f32) => solved(cx, this)?.response.restitution = value;
        fn getRestitution() => solved(cx, this)?.response.restitution;
        fn setFriction(value: f32) => solved(cx, this)?.response.friction = value;
        fn getFriction() => solved(cx, this)?.response.friction;
        fn setSurfaceVelocity(value: Point) => solved(cx, this)?.response.surface_velocity = value;
        fn getSurfaceVelocity() => solved(cx, this)?.response.surface_velocity;
        fn ignore() => solved(cx, this)?.is_ignored = true;
    }
};

const POST_SOLVE: Class = class! {
    "cc.PhysicsContactPostSolve": "" in [Quick3, Cocos3], |cx, this: Solve| {
        fn getRestitution() => solved(cx, this)?.response.restitution;
        fn getFriction() => solved(cx, this)?.response.friction;
        fn getSurfaceVelocity() => solved(cx, this)?.response.surface_velocity;
    }
};

fn solved<'a>(cx: &'a mut Cx, solve: Id<Solve>) -> Result<&'a mut Contact, Fault> {
    let contact = cx.get(solve)?.0;
    cx.get(contact)
}
