//! `CCPhysicsBody` and `CCPhysicsShape`. Angles and spins are clockwise here, but for `setAngle`.

use engine::physics::{Body, BodyId, Joint, Material, Shape, ShapeId, World};

use super::vector::Operand;
use super::{Vertices, offset, pair, world_of};
use crate::api::physics::body::reset_forces;
use crate::api::physics::shapes::ShapeSpec;
use crate::api::physics::{first_filter, for_shapes, shapes_of};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[BODY, MOTION, SHAPES, SHAPE];

/// What a body with no shapes gives as its elasticity and its friction.
const NO_COEFFICIENT: f32 = -99_999.0;

const BODY: Class = class! { "cc.PhysicsBody": "cc.Ref" in [Quick2], |cx, this: Body| {
    static create(world: NodeId, mass: f32, moment: f32) => create(cx, world, mass, moment)?;
    static createStaticBody | defaultStaticBody(world: NodeId) => {
        let body = create(cx, world, f32::INFINITY, f32::INFINITY)?;
        cx.get(body)?.set_dynamic(false);
        body
    };
    fn removeSelf(unbind: Option<bool>) => remove_self(cx, this, unbind)?;
    fn bind(node: NodeId) => Body::bind(cx.engine(), this, Some(node));
    fn unbind() => Body::bind(cx.engine(), this, None);
    fn getNode() => cx.get(this)?.node();
    fn setName(name: String) => cx.get(this)?.name = name;
    fn getName() => cx.get(this)?.name.clone();
    fn setTag(tag: i32) => cx.get(this)?.tag = tag;
    fn getTag() => cx.get(this)?.tag;
    fn sleep() => cx.get(this)?.is_resting = true;
    fn activate() => cx.get(this)?.is_resting = false;
    fn isSleeping() => cx.get(this)?.is_resting;
    fn setMass(mass: f32) => cx.get(this)?.mass.choose(mass);
    fn getMass() => cx.get(this)?.mass.get();
    fn setInertia(moment: f32) => cx.get(this)?.moment.choose(moment);
    fn getInertia() => cx.get(this)?.moment.get();

    fn setPosition(position: Operand) => put(cx, this, |_| position.0)?;
    fn setPositionX(x: f32) => put(cx, this, |old| old.with_x(x))?;
    fn setPositionY(y: f32) => put(cx, this, |old| old.with_y(y))?;
    fn getPosition() => pair(cx.get(this)?.origin);
    fn getPositionX() => cx.get(this)?.origin.x;
    fn getPositionY() => cx.get(this)?.origin.y;
    fn dist(other: BodyId) => cx.get(this)?.origin.distance(cx.get(other)?.origin);
    fn setRotation(degrees: f32) => turn(cx, this, degrees, degrees)?;
    fn getRotation() => cx.get(this)?.rotation();
    fn setAngle(angle: f32) => turn(cx, this, -angle.to_degrees(), angle.to_degrees())?;
    fn getAngle() => -cx.get(this)?.angle;
}};

/// Makes a body whose shapes will collide at once. It moves only once it has been added.
fn create(cx: &mut Cx, node: NodeId, mass: f32, moment: f32) -> Result<BodyId, Fault> {
    let world = world_of(cx, node)?;
    let body = Body::create(cx.engine(), Some(mass), Some(moment))?;
    World::add_stray(cx.engine(), world, body)?;
    Ok(body)
}

/// Takes bodies out of their world. Unless told not to, they let go of their nodes.
pub fn remove(bodies: Vec<BodyId>, unbind: Option<bool>) -> Operation {
    let removals = bodies.into_iter().map(|body| (body, unbind != Some(false))).collect();
    Operation::each(removals, |engine, (body, unbinds)| {
        if unbinds {
            Body::bind(engine, body, None);
        }
        // The script that removes a body can still use it until the frame is over.
        engine.retain(body);
        engine.autorelease(body);
        World::remove_body(engine, body)
    })
}

fn remove_self(cx: &mut Cx, id: BodyId, unbind: Option<bool>) -> Result<Operation, Fault> {
    for joint in cx.get(id)?.joints().to_vec() {
        Joint::destroy(cx.engine(), joint);
    }
    Ok(remove(vec![id], unbind))
}

fn put(cx: &mut Cx, id: BodyId, place: impl FnOnce(Point) -> Point) -> Result<(), Fault> {
    let body = awake(cx, id)?;
    body.origin = place(body.origin);
    let (position, node) = (body.origin, body.node());
    if let Some(node) = node.and_then(|node| cx.engine().get_mut(node)) {
        node.position = position;
    }
    Ok(())
}

fn turn(cx: &mut Cx, id: BodyId, of_body: f32, of_node: f32) -> Result<(), Fault> {
    let body = awake(cx, id)?;
    body.set_rotation(of_body);
    if let Some(node) = body.node().and_then(|node| cx.engine().get_mut(node)) {
        node.rotation = Point::splat(of_node);
    }
    Ok(())
}

fn awake<'a>(cx: &'a mut Cx, id: BodyId) -> Result<&'a mut Body, Fault> {
    let body = cx.get(id)?;
    body.is_resting = false;
    Ok(body)
}

const MOTION: Class = class! { "cc.PhysicsBody" in [Quick2], |cx, this: Body| {
    fn setVelocity(velocity: Operand) => awake(cx, this)?.velocity.linear = velocity.0;
    fn getVelocity() => pair(cx.get(this)?.velocity.linear);
    fn setVelocityLimit(limit: f32) => cx.get(this)?.speed_limit = limit;
    fn getVelocityLimit() => cx.get(this)?.speed_limit;
    fn setAngleVelocity(speed: f32) => awake(cx, this)?.velocity.angular = -speed;
    fn getAngleVelocity() => -cx.get(this)?.velocity.angular;
    fn setAngleVelocityLimit(limit: f32) => cx.get(this)?.spin_limit = -limit;
    fn getAngleVelocityLimit() => -cx.get(this)?.spin_limit;
    fn setForce(force: Operand) => awake(cx, this)?.force = force.0;
    fn getForce() => pair(cx.get(this)?.force);
    fn setTorque(torque: f32) => awake(cx, this)?.torque = torque;
    fn getTorque() => cx.get(this)?.torque;
    fn resetForces() => reset_forces(cx, this)?;
    fn applyForce(force: Operand, x: Option<f32>, y: Option<f32>) =>
        Body::apply_force(cx.engine(), this, force.0, offset(x, y));
    fn applyImpulse(impulse: Operand, x: Option<f32>, y: Option<f32>) =>
        Body::apply_impulse(cx.engine(), this, impulse.0, offset(x, y));
}};

const SHAPES: Class = class! { "cc.PhysicsBody" in [Quick2], |cx, this: Body| {
    fn addSegmentShape(a: Point, b: Point, thickness: f32) =>
        add_shape(cx, this, ShapeSpec::segment(a, b, Some(thickness)))?;
    fn addCircleShape(radius: f32, x: Option<f32>, y: Option<f32>) =>
        add_shape(cx, this, ShapeSpec::circle(radius, Some(offset(x, y))))?;
    fn addBoxShape(width: f32, height: f32, x: Option<f32>, y: Option<f32>) => {
        let spec = ShapeSpec::solid_box(Size::new(width, height), Some(offset(x, y)), None);
        add_shape(cx, this, spec)?
    };
    fn addPolygonShape(points: Vertices, x: Option<f32>, y: Option<f32>) =>
        add_shape(cx, this, ShapeSpec::polygon(points.0, Some(offset(x, y)))?)?;
    fn removeShape(shape: ShapeId) => Body::remove_shapes(cx.engine(), this, vec![shape], false);
    fn removeShapeAtIndex(index: i32) => {
        let shape = *cx.get(this)?.shapes().get(index as usize).ok_or(NO_SUCH_SHAPE)?;
        Body::remove_shapes(cx.engine(), this, vec![shape], false)
    };
    fn removeAllShape() => {
        let shapes = cx.get(this)?.shapes().to_vec();
        Body::remove_shapes(cx.engine(), this, shapes, false)
    };

    fn setElasticity(value: f32) => for_shapes(cx, this, |it| it.material.restitution = value)?;
    fn getElasticity() => greatest(cx, this, |material| material.restitution);
    fn setFriction(value: f32) => for_shapes(cx, this, |it| it.material.friction = value)?;
    fn getFriction() => greatest(cx, this, |material| material.friction);
    fn setIsSensor(on: bool) => for_shapes(cx, this, |it| it.is_sensor = on)?;
    fn isSensor() => shapes_of(cx, this).any(|(_, shape)| shape.is_sensor);
    fn setCollisionType(kind: i32) => for_shapes(cx, this, |it| it.filter.collision_type = kind)?;
    fn getCollisionType() => first_filter(cx, this).collision_type;
    fn setCollisionGroup(group: i32) => for_shapes(cx, this, |it| it.filter.group = group)?;
    fn getCollisionGroup() => first_filter(cx, this).group;
    fn setCollisionLayers(layers: i32) => for_shapes(cx, this, |it| it.filter.category = layers)?;
    fn getCollisionLayers() => shapes_of(cx, this).next().map_or(0, |(_, it)| it.filter.category);
}};

const NO_SUCH_SHAPE: EngineError =
    EngineError::Assertion("CCPhysicsBody::removeShapeAtIndex() - Invalid index");

/// A new shape has no mass, no elasticity and no friction.
pub fn add_shape(cx: &mut Cx, body: BodyId, spec: ShapeSpec) -> Result<ShapeId, EngineError> {
    let shape = spec.create(cx, Some(Material::default()))?;
    Body::add_shape(cx.engine(), body, shape, false).map(|()| shape)
}

fn greatest(cx: &mut Cx, body: BodyId, read: fn(Material) -> f32) -> f32 {
    shapes_of(cx, body).map(|(_, shape)| read(shape.material)).fold(NO_COEFFICIENT, f32::max)
}

const SHAPE: Class = class! { "cc.PhysicsShape": "cc.Ref" in [Quick2], |cx, this: Shape| {
    fn setElasticity(value: f32) => cx.get(this)?.material.restitution = value;
    fn getElasticity() => cx.get(this)?.material.restitution;
    fn setFriction(value: f32) => cx.get(this)?.material.friction = value;
    fn getFriction() => cx.get(this)?.material.friction;
    fn setIsSensor(on: bool) => cx.get(this)?.is_sensor = on;
    fn isSensor() => cx.get(this)?.is_sensor;
    fn setCollisionType(kind: i32) => cx.get(this)?.filter.collision_type = kind;
    fn getCollisionType() => cx.get(this)?.filter.collision_type;
    fn setCollisionGroup(group: i32) => cx.get(this)?.filter.group = group;
    fn getCollisionGroup() => cx.get(this)?.filter.group;
    fn setCollisionLayers(layers: i32) => cx.get(this)?.filter.category = layers;
    fn getCollisionLayers() => cx.get(this)?.filter.category;
}};
