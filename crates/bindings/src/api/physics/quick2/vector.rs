//! `CCPhysicsVector`. Its arithmetic changes it in place.

use engine::{Links, Object};

use super::pair;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[VECTOR];

#[derive(Clone)]
pub struct Vector(pub Point);

impl Object for Vector {
    fn links(&self, _: &mut Links) {}
}

/// A vector as an argument: two numbers, a `CCPoint` or a `CCPhysicsVector`.
pub struct Operand(pub Point);

impl FromLua for Operand {
    const MOST: usize = 2;

    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        match cx.convert::<Id<Vector>>(value) {
            Ok(vector) => Ok(Self(cx.get(vector)?.0)),
            Err(_) => cx.convert(value).map(Self),
        }
    }

    fn take(cx: &mut Cx) -> Result<Self, Fault> {
        let first = Value::take(cx)?;
        match cx.convert(first) {
            Ok(x) => Ok(Self(Point::new(x, f32::take(cx)?))),
            Err(_) => Self::from_lua(cx, first),
        }
    }
}

pub fn vector(cx: &mut Cx, value: Point) -> Result<Id<Vector>, EngineError> {
    cx.engine().create("cc.PhysicsVector", Vector(value))
}

const VECTOR: Class = class! { "cc.PhysicsVector": "cc.Ref" in [Quick2], |cx, this: Vector| {
    static create(value: Operand) => vector(cx, value.0)?;
    static createForAngle(angle: f32) => vector(cx, Point::from_angle(angle))?;
    static createForRotation(degrees: f32) => vector(cx, Point::from_angle(degrees.to_radians()))?;
    fn getValue() => pair(cx.get(this)?.0);
    fn equal(other: Operand) => cx.get(this)?.0 == other.0;

    fn add(other: Operand) => cx.get(this)?.0 += other.0;
    fn sub(other: Operand) => cx.get(this)?.0 -= other.0;
    fn negate() => cx.get(this)?.0 *= -1.0;
    fn multi(factor: f32) => cx.get(this)?.0 *= factor;
    fn rotate(other: Operand) => cx.get(this).map(|own| own.0 = own.0.rotate(other.0))?;

    fn perp() => cx.get(this).map(|own| own.0.perp()).map(|it| vector(cx, it))??;
    fn rperp() => cx.get(this).map(|own| -own.0.perp()).map(|it| vector(cx, it))??;
    fn dot(other: Operand) => cx.get(this)?.0.dot(other.0);
    fn cross(other: Operand) => cx.get(this)?.0.perp_dot(other.0);
    fn length() => cx.get(this)?.0.length();
    fn lengthsq() => cx.get(this)?.0.length_squared();
    fn dist(other: Operand) => cx.get(this)?.0.distance(other.0);
    fn distsq(other: Operand) => cx.get(this)?.0.distance_squared(other.0);
    fn angle() => cx.get(this)?.0.to_angle();
    fn rotation() => -cx.get(this)?.0.to_angle().to_degrees();
    fn sum() => cx.get(this)?.0.abs().element_sum();
}};
