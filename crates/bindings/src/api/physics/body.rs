//! `cc.PhysicsBody`.

use engine::physics::{Body, BodyId, Material, ShapeId, World};

use super::shapes::ShapeSpec;
use super::{first_filter, for_shapes, shapes_of};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[BASE_EARLIER, BASE_LATER, CREATION, BODY, MOTION, SHAPES];

const BASE_EARLIER: Class = class! { "cc.PhysicsBody": "cc.Ref" in [Quick3], |cx, this: Body| {}};

/// By 3.17, a body is a component.
const BASE_LATER: Class = class! { "cc.PhysicsBody": "cc.Component" in [Cocos3], |cx, this: Body| {
    fn setEnabled(on: bool) => Body::set_enabled(cx.engine(), this, on);
    override getOwner() => cx.get(this)?.node();
    override getName() => Body::COMPONENT_NAME;
}};

const CREATION: Class = class! { "cc.PhysicsBody" in [Quick3, Cocos3], |cx, this: Body| {
    static create(mass: Option<f32>, moment: Option<f32>) =>
        Body::create(cx.engine(), mass, moment)?;
    static createCircle(radius: f32, material: Option<Material>, offset: Option<Point>) =>
        create(cx, ShapeSpec::circle(radius, offset), material)?;
    static createBox(size: Size, material: Option<Material>, offset: Option<Point>) =>
        create(cx, ShapeSpec::solid_box(size, offset, None), material)?;
    static createPolygon(points: Vec<Point>, material: Option<Material>, offset: Option<Point>) =>
        create(cx, ShapeSpec::polygon(points, offset)?, material)?;
    static createEdgeSegment(a: Point, b: Point, material: Option<Material>, border: Option<f32>) =>
        create(cx, ShapeSpec::segment(a, b, border), material)?;
    static createEdgeBox(
        size: Size, material: Option<Material>, border: Option<f32>, offset: Option<Point>,
    ) => create(cx, ShapeSpec::edge_box(size, border, offset), material)?;
    static createEdgePolygon(points: Vec<Point>, material: Option<Material>, border: Option<f32>) =>
        create(cx, ShapeSpec::edge_polygon(points, border)?, material)?;
    static createEdgeChain(points: Vec<Point>, material: Option<Material>, border: Option<f32>) =>
        create(cx, ShapeSpec::edge_chain(points, border)?, material)?;
}};

fn create(cx: &mut Cx, spec: ShapeSpec, material: Option<Material>) -> Result<BodyId, EngineError> {
    let shape = spec.create(cx, material.or(Some(Material::OF_BODY)))?;
    Body::of_shape(cx.engine(), shape)
}

const BODY: Class = class! { "cc.PhysicsBody" in [Quick3, Cocos3], |cx, this: Body| {
    fn getNode() => cx.get(this)?.node();
    fn getWorld() => cx.get(this)?.world();
    fn getJoints() => cx.get(this)?.joints().to_vec();
    fn removeFromWorld() => World::remove_body(cx.engine(), this);
    fn setTag(tag: i32) => cx.get(this)?.tag = tag;
    fn getTag() => cx.get(this)?.tag;
    fn setEnable(on: bool) => Body::set_enabled(cx.engine(), this, on);
    fn isEnabled() => cx.get(this)?.is_enabled();
    fn setDynamic(on: bool) => cx.get(this)?.set_dynamic(on);
    fn isDynamic() => cx.get(this)?.is_dynamic();
    fn setGravityEnable(on: bool) => cx.get(this)?.feels_gravity = on;
    fn isGravityEnabled() => cx.get(this)?.feels_gravity;
    fn setRotationEnable(on: bool) => cx.get(this)?.can_rotate = on;
    fn isRotationEnabled() => cx.get(this)?.can_rotate;
    fn setResting(on: bool) => cx.get(this)?.is_resting = on;
    fn isResting() => cx.get(this)?.is_resting;

    fn setMass(mass: f32) => if mass > 0.0 { cx.get(this)?.mass.choose(mass) };
    fn addMass(mass: f32) => cx.get(this)?.mass.add(mass);
    fn getMass() => cx.get(this)?.mass.get();
    fn setMoment(moment: f32) => cx.get(this)?.moment.choose(moment);
    fn addMoment(moment: f32) => cx.get(this)?.moment.add(moment);
    fn getMoment() => cx.get(this)?.moment.get();

    fn getPosition() => placed(cx, this)?.position();
    fn getRotation() => placed(cx, this)?.rotation();
    fn setPositionOffset(offset: Point) => cx.get(this)?.set_position_offset(offset);
    fn getPositionOffset() => cx.get(this)?.position_offset();
    fn setRotationOffset(degrees: f32) => cx.get(this)?.set_rotation_offset(degrees);
    fn getRotationOffset() => cx.get(this)?.rotation_offset();
    fn local2World(point: Point) => placed(cx, this)?.transform().transform_point2(point);
    fn world2Local(point: Point) => placed(cx, this)?.transform().inverse().transform_point2(point);
}};

/// The body, for a question about where it is.
pub fn placed<'a>(cx: &'a mut Cx, id: BodyId) -> Result<&'a mut Body, Fault> {
    Body::follow_node(cx.engine(), id);
    cx.get(id)
}

const MOTION: Class = class! { "cc.PhysicsBody" in [Quick3, Cocos3], |cx, this: Body| {
    fn setVelocity(velocity: Point) =>
        set_motion(cx, this, |body| body.velocity.linear = velocity)?;
    fn getVelocity() => cx.get(this)?.velocity.linear;
    fn setAngularVelocity(speed: f32) =>
        set_motion(cx, this, |body| body.velocity.angular = speed)?;
    fn getAngularVelocity() => cx.get(this)?.velocity.angular;
    fn getVelocityAtLocalPoint(point: Point) =>
        placed(cx, this).map(|it| it.velocity.at(it.transform().transform_vector2(point)))?;
    fn getVelocityAtWorldPoint(point: Point) =>
        placed(cx, this).map(|body| body.velocity.at(point - body.origin))?;
    fn setVelocityLimit(limit: f32) => cx.get(this)?.speed_limit = limit;
    fn getVelocityLimit() => cx.get(this)?.speed_limit;
    fn setAngularVelocityLimit(limit: f32) => cx.get(this)?.spin_limit = limit;
    fn getAngularVelocityLimit() => cx.get(this)?.spin_limit;
    fn setLinearDamping(damping: f32) => cx.get(this)?.linear_damping = damping;
    fn getLinearDamping() => cx.get(this)?.linear_damping;
    fn setAngularDamping(damping: f32) => cx.get(this)?.angular_damping = damping;
    fn getAngularDamping() => cx.get(this)?.angular_damping;

    fn applyForce(force: Point, offset: Option<Point>) =>
        Body::apply_force(cx.engine(), this, force, offset.unwrap_or_default());
    fn applyImpulse(impulse: Point, offset: Option<Point>) =>
        Body::apply_impulse(cx.engine(), this, impulse, offset.unwrap_or_default());
    fn applyTorque(torque: f32) => cx.get(this)?.torque = torque;
    fn resetForces() => reset_forces(cx, this)?;
}};

fn set_motion(cx: &mut Cx, id: BodyId, change: impl FnOnce(&mut Body)) -> Result<(), Fault> {
    if cx.engine().quirks.physics.static_bodies_move || cx.get(id)?.is_dynamic() {
        let body = cx.get(id)?;
        change(body);
        body.is_resting = false;
    } else {
        cx.engine().warn("a physics body that is not dynamic cannot be given a velocity");
    }
    Ok(())
}

/// Where the torque would be forgotten after a step anyway, it is left alone.
pub fn reset_forces(cx: &mut Cx, id: BodyId) -> Result<(), Fault> {
    cx.get(id)?.force = Point::ZERO;
    if !cx.engine().quirks.physics.forces_last_one_step {
        cx.get(id)?.torque = 0.0;
    }
    Ok(())
}

const SHAPES: Class = class! { "cc.PhysicsBody" in [Quick3, Cocos3], |cx, this: Body| {
    fn addShape(shape: ShapeId, adds_mass: Option<bool>) =>
        Body::add_shape(cx.engine(), this, shape, adds_mass != Some(false)).map(|()| shape)?;
    fn getShapes() => cx.get(this)?.shapes().to_vec();
    fn getFirstShape() => cx.get(this)?.shapes().first().copied();
    fn getShape(tag: i32) => tagged(cx, this, tag);
    fn removeShape(tag: i32, reduces_mass: Option<bool>) => {
        let shapes = Vec::from_iter(tagged(cx, this, tag));
        Body::remove_shapes(cx.engine(), this, shapes, reduces_mass != Some(false))
    };
    fn removeShape(shape: ShapeId, reduces_mass: Option<bool>) =>
        Body::remove_shapes(cx.engine(), this, vec![shape], reduces_mass != Some(false));
    fn removeAllShapes(reduces_mass: Option<bool>) => {
        let shapes = cx.get(this)?.shapes().to_vec();
        Body::remove_shapes(cx.engine(), this, shapes, reduces_mass != Some(false))
    };

    fn setCategoryBitmask(mask: i32) => for_shapes(cx, this, |it| it.filter.category = mask)?;
    fn getCategoryBitmask() => first_filter(cx, this).category;
    fn setCollisionBitmask(mask: i32) => for_shapes(cx, this, |it| it.filter.collision = mask)?;
    fn getCollisionBitmask() => first_filter(cx, this).collision;
    fn setContactTestBitmask(mask: i32) =>
        for_shapes(cx, this, |it| it.filter.contact_test = mask)?;
    fn getContactTestBitmask() => first_filter(cx, this).contact_test;
    fn setGroup(group: i32) => for_shapes(cx, this, |it| it.filter.group = group)?;
    fn getGroup() => first_filter(cx, this).group;
}};

fn tagged(cx: &mut Cx, body: BodyId, tag: i32) -> Option<ShapeId> {
    shapes_of(cx, body).find(|(_, shape)| shape.tag == tag).map(|(id, _)| id)
}
