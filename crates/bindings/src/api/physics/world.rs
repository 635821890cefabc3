//! `cc.PhysicsWorld`, and what scenes and nodes have to do with physics.

use engine::physics::{Body, BodyId, Joint, JointId, World, WorldId};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[SCENE, SCENE_LATER, NODE, WORLD, WORLD_LATER];

const SCENE: Class = class! { "cc.Scene" in [Quick3, Cocos3], |cx, this: Node| {
    static createWithPhysics() => World::create_scene(cx.engine())?;
    fn getPhysicsWorld() => cx.get(this)?.physics_world;
}};

const SCENE_LATER: Class = class! { "cc.Scene" in [Cocos3], |cx, this: Node| {
    fn initWithPhysics() => World::install(cx.engine(), this, World::SCENE_GRAVITY).map(|()| true)?;
    fn stepPhysicsAndNavigation(dt: f32) => {
        let world = cx.get(this)?.physics_world;
        world.map(|world| World::update(cx.engine(), world, dt)).unwrap_or_default()
    };
}};

const NODE: Class = class! { "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    fn setPhysicsBody(body: OrNil<BodyId>) => Body::mount(cx.engine(), this, body.0);
    fn getPhysicsBody() => cx.get(this)?.body;
    fn removeFromPhysicsWorld() => World::remove_bodies_under(cx.engine(), this);
}};

const WORLD: Class = class! { "cc.PhysicsWorld": "" in [Quick3, Cocos3], |cx, this: World| {
    fn getScene() => cx.get(this)?.node;
    fn setGravity(gravity: Point) => cx.get(this)?.gravity = gravity;
    fn getGravity() => cx.get(this)?.gravity;
    fn setDebugDrawMask(mask: i32) => World::set_debug_mask(cx.engine(), this, mask);
    fn getDebugDrawMask() => cx.get(this)?.debug_mask();

    fn setSpeed(speed: f32) => if speed >= 0.0 { cx.get(this)?.timestep.speed = speed };
    fn getSpeed() => cx.get(this)?.timestep.speed;
    fn setUpdateRate(frames: i32) =>
        if frames > 0 { cx.get(this)?.timestep.update_rate = frames as u32 };
    fn getUpdateRate() => cx.get(this)?.timestep.update_rate;
    fn setSubsteps(steps: i32) => set_substeps(cx.get(this)?, steps);
    fn getSubsteps() => cx.get(this)?.timestep.substeps;
    fn setAutoStep(on: bool) => cx.get(this)?.timestep.is_automatic = on;
    fn isAutoStep() => cx.get(this)?.timestep.is_automatic;
    fn step(dt: f32) => step(cx, this, dt)?;

    fn getAllBodies() => cx.get(this)?.bodies().collect::<Vec<_>>();
    fn getBody(tag: i32) => World::find_body(cx.engine(), this, tag);
    fn removeBody(tag: i32) => {
        let body = World::find_body(cx.engine(), this, tag);
        body.map(|body| World::remove_body(cx.engine(), body)).unwrap_or_default()
    };
    fn removeBody(body: BodyId) => remove_body(cx, this, body)?;
    fn removeAllBodies() => Operation::each(cx.get(this)?.bodies().collect(), World::remove_body);

    fn addJoint(joint: OrNil<JointId>) =>
        joint.0.map_or(Ok(()), |joint| Joint::set_world(cx.engine(), joint, Some(this)))?;
    fn removeJoint(joint: OrNil<JointId>, destroy: Option<bool>) =>
        remove_joints(cx, this, Vec::from_iter(joint.0), destroy)?;
    fn removeAllJoints(destroy: Option<bool>) => {
        let joints = cx.get(this)?.joints().to_vec();
        remove_joints(cx, this, joints, destroy)?
    };

    fn getShape(point: Point) => World::shape_at(cx.engine(), this, point);
    fn getShapes(point: Point) => World::shapes_at(cx.engine(), this, point);
    fn queryPoint(handler: Handler, point: Point) =>
        World::query_point(cx.engine(), this, handler, point);
    fn queryRect(handler: Handler, rect: Rect) =>
        World::query_rect(cx.engine(), this, handler, rect);
    fn rayCast(handler: Handler, from: Point, to: Point) =>
        World::ray_cast(cx.engine(), this, handler, [from, to]);
}};

const WORLD_LATER: Class = class! { "cc.PhysicsWorld" in [Cocos3], |cx, this: World| {
    fn setFixedUpdateRate(rate: i32) =>
        if rate > 0 { cx.get(this)?.timestep.fixed_rate = rate as u32 };
    fn getFixedUpdateRate() => cx.get(this)?.timestep.fixed_rate;
}};

fn set_substeps(world: &mut World, steps: i32) {
    if steps > 0 {
        world.timestep.substeps = steps as u32;
    }
    if steps > 1 {
        world.timestep.update_rate = 1;
    }
}

fn step(cx: &mut Cx, world: WorldId, dt: f32) -> Result<Operation, Fault> {
    if cx.get(world)?.timestep.is_automatic {
        cx.engine().warn("cc.PhysicsWorld:step does nothing until setAutoStep(false) is called");
        return Ok(Operation::done());
    }
    Ok(World::step(cx.engine(), world, dt))
}

/// Does nothing to a body of another world.
fn remove_body(cx: &mut Cx, world: WorldId, body: BodyId) -> Result<Operation, Fault> {
    let is_own = cx.get(body)?.world() == Some(world);
    Ok(if is_own { World::remove_body(cx.engine(), body) } else { Operation::done() })
}

fn remove_joints(
    cx: &mut Cx,
    world: WorldId,
    joints: Vec<JointId>,
    destroy: Option<bool>,
) -> Result<(), Fault> {
    for joint in joints {
        match (cx.get(joint)?.world() == Some(world), destroy) {
            (false, _) => {}
            (true, Some(false)) => Joint::set_world(cx.engine(), joint, None)?,
            (true, _) => Joint::destroy(cx.engine(), joint),
        }
    }
    Ok(())
}
