//! `CCPhysicsWorld`, and the event that its listeners are given.

use engine::UpdateListener;
use engine::physics::{
    Body, BodyId, Contact, ContactId, ContactPoint, DebugDraw, TypeHandler, World,
};

use super::body::{add_shape, remove};
use super::{Vertices, offset, pair, world_of};
use crate::api::physics::shapes::ShapeSpec;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[WORLD, DEBUG_NODE, EVENT];

/// The most pairs of collision types that one world can listen for.
const MAX_HANDLERS: usize = 10_000;

const WORLD: Class = class! { "cc.PhysicsWorld": "cc.Node" in [Quick2], |cx, this: Node| {
    static create(x: f32, y: f32) => World::create_node(cx.engine(), Point::new(x, y))?;
    static create() => World::create_node(cx.engine(), Point::ZERO)?;
    fn createDebugNode() => world_of(cx, this).map(|it| DebugDraw::create(cx.engine(), it))??;
    fn start() => cx.engine().schedule_update(this, i32::MIN, UpdateListener::Nobody);
    fn stop() => cx.engine().unschedule_update(this);
    fn step(dt: f32) => world_of(cx, this).map(|world| World::step(cx.engine(), world, dt))?;

    fn setGravity(x: f32, y: f32) => world(cx, this)?.gravity = Point::new(x, y);
    fn getGravity() => pair(world(cx, this)?.gravity);
    fn setDamping(damping: f32) => world(cx, this)?.damping = damping;
    fn getDamping() => world(cx, this)?.damping;
    fn setIdleSpeedThreshold(speed: f32) => world(cx, this)?.idle_speed = speed;
    fn getIdleSpeedThreshold() => world(cx, this)?.idle_speed;

    fn createCircleBody(mass: f32, radius: f32, x: Option<f32>, y: Option<f32>) =>
        create_body(cx, this, mass, ShapeSpec::circle(radius, Some(offset(x, y))))?;
    fn createBoxBody(mass: f32, width: f32, height: f32) =>
        create_body(cx, this, mass, ShapeSpec::solid_box(Size::new(width, height), None, None))?;
    fn createPolygonBody(mass: f32, points: Vertices, x: Option<f32>, y: Option<f32>) =>
        create_body(cx, this, mass, ShapeSpec::polygon(points.0, Some(offset(x, y)))?)?;
    fn addBody(body: BodyId) =>
        world_of(cx, this).map(|it| World::add_body(cx.engine(), it, body))??;
    fn getAllBodies() => Objects(world(cx, this)?.bodies().collect());
    fn getBodyByTag(tag: i32) => tagged(cx, this, tag)?;
    fn removeBody(body: BodyId, unbind: Option<bool>) => remove(vec![body], unbind);
    fn removeBodyByTag(tag: i32, unbind: Option<bool>) =>
        remove(Vec::from_iter(tagged(cx, this, tag)?), unbind);
    fn removeAllBodies(unbind: Option<bool>) => remove(world(cx, this)?.bodies().collect(), unbind);

    fn addCollisionScriptListener(handler: Handler, first: i32, second: i32) =>
        listen(cx, this, [first, second], Some(handler))?;
    fn removeCollisionScriptListener(first: i32, second: i32) =>
        listen(cx, this, [first, second], None)?;
    fn removeAllCollisionListeners() => world(cx, this)?.handlers.clear();
}};

const DEBUG_NODE: Class =
    class! { "cc.PhysicsDebugNode": "cc.Node" in [Quick2], |cx, this: Node| {}};

fn world<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut World, Fault> {
    let world = world_of(cx, node)?;
    cx.get(world)
}

fn tagged(cx: &mut Cx, node: NodeId, tag: i32) -> Result<Option<BodyId>, Fault> {
    world_of(cx, node).map(|world| World::find_body(cx.engine(), world, tag))
}

/// A body with no mass is static.
fn create_body(cx: &mut Cx, node: NodeId, mass: f32, spec: ShapeSpec) -> Result<BodyId, Fault> {
    let (world, is_dynamic) = (world_of(cx, node)?, mass > 0.0);
    let mass = if is_dynamic { mass } else { f32::INFINITY };
    let body = Body::create(cx.engine(), Some(mass), Some(spec.geometry().moment(mass)))?;
    cx.get(body)?.set_dynamic(is_dynamic);
    add_shape(cx, body, spec)?;
    World::add_body(cx.engine(), world, body)?;
    Ok(body)
}

/// Replaces the listener for two collision types.
fn listen(cx: &mut Cx, node: NodeId, types: [i32; 2], new: Option<Handler>) -> Result<(), Fault> {
    let handlers = &mut world(cx, node)?.handlers;
    handlers.retain(|listener| !listener.is_for(types));
    let count = handlers.len();
    EngineError::at_most(count + 1, MAX_HANDLERS, "collision listeners")?;
    handlers.extend(new.map(|handler| TypeHandler { types, handler }));
    cx.engine().charge(count / 4);
    Ok(())
}

const EVENT: Class = class! {
    "cc.PhysicsCollisionEvent": "cc.Ref" in [Quick2], |cx, this: Contact| {
        fn getWorld() => {
            let world = cx.get(this)?.world;
            cx.get(world)?.node
        };
        fn getBody1() => cx.get(this)?.bodies[0];
        fn getBody2() => cx.get(this)?.bodies[1];
        fn isFirstContact() => cx.get(this)?.is_new;
        fn setElasticity(value: f32) => cx.get(this)?.response.restitution = value;
        fn getElasticity() => cx.get(this)?.response.restitution;
        fn setFriction(value: f32) => cx.get(this)?.response.friction = value;
        fn getFriction() => cx.get(this)?.response.friction;
        fn setSurfaceVelocities(x: f32, y: f32) =>
            cx.get(this)?.response.surface_velocity = Point::new(x, y);
        fn setSurfaceVelocities(value: Point) => cx.get(this)?.response.surface_velocity = value;
        fn getSurfaceVelocities() => cx.get(this)?.response.surface_velocity;
        fn getCount() => cx.get(this)?.manifold.points().len();
        fn getNormal(index: i32) => point(cx, this, index).and(cx.get(this))?.manifold.normal;
        fn getPoint(index: i32) => point(cx, this, index)?.position;
        fn getDepth(index: i32) => point(cx, this, index)?.distance;
        fn setUserData(data: Value) => cx.get(this)?.user_data = Some(Handler(data.to_bits()));
        fn getUserData() => cx.get(this)?.user_data;
    }
};

fn point(cx: &mut Cx, contact: ContactId, index: i32) -> Result<ContactPoint, Fault> {
    let point = cx.get(contact)?.manifold.points().get(index as usize).copied();
    Ok(point.ok_or(EngineError::Assertion("the contact has no point with that index"))?)
}
