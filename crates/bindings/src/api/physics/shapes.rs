//! `cc.PhysicsShape` and its kinds.

use engine::physics::{
    Body, Geometry, Material, Shape, ShapeId, ShapeKind, centroid, polygon_moment, signed_area,
};

use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[SHAPE, SENSOR, CIRCLE, POLYGON, BOX, SEGMENT, EDGE_POLYGON, EDGE_BOX, EDGE_CHAIN];

/// A shape that is yet to be made, by itself or with a body.
pub struct ShapeSpec(ShapeKind, Geometry);

impl ShapeSpec {
    pub fn circle(radius: f32, offset: Option<Point>) -> Self {
        Self(ShapeKind::Circle, Geometry::Circle { center: offset.unwrap_or_default(), radius })
    }

    pub fn solid_box(size: Size, offset: Option<Point>, radius: Option<f32>) -> Self {
        let corners = Geometry::corners(size, offset.unwrap_or_default());
        Self(ShapeKind::Box, Geometry::polygon(corners, radius.unwrap_or_default()))
    }

    pub fn polygon(points: Vec<Point>, offset: Option<Point>) -> Result<Self, Fault> {
        let points =
            non_empty(points)?.into_iter().map(|it| it + offset.unwrap_or_default()).collect();
        Ok(Self(ShapeKind::Polygon, Geometry::polygon(points, 0.0)))
    }

    pub fn segment(a: Point, b: Point, border: Option<f32>) -> Self {
        Self::edges(ShapeKind::EdgeSegment, vec![a, b], border)
    }

    pub fn edge_box(size: Size, border: Option<f32>, offset: Option<Point>) -> Self {
        Self::edges(ShapeKind::EdgeBox, Geometry::corners(size, offset.unwrap_or_default()), border)
    }

    pub fn edge_polygon(points: Vec<Point>, border: Option<f32>) -> Result<Self, Fault> {
        Ok(Self::edges(ShapeKind::EdgePolygon, non_empty(points)?, border))
    }

    pub fn edge_chain(points: Vec<Point>, border: Option<f32>) -> Result<Self, Fault> {
        Ok(Self::edges(ShapeKind::EdgeChain, non_empty(points)?, border))
    }

    fn edges(kind: ShapeKind, points: Vec<Point>, border: Option<f32>) -> Self {
        let is_closed = matches!(kind, ShapeKind::EdgeBox | ShapeKind::EdgePolygon);
        Self(kind, Geometry::Edges { points, is_closed, radius: border.unwrap_or(1.0) })
    }

    pub fn geometry(&self) -> &Geometry {
        &self.1
    }

    pub fn create(self, cx: &mut Cx, material: Option<Material>) -> Result<ShapeId, EngineError> {
        Shape::create(cx.engine(), self.0, self.1, material.unwrap_or(Material::OF_SHAPE))
    }
}

fn non_empty(points: Vec<Point>) -> Result<Vec<Point>, Fault> {
    Some(points).filter(|points| !points.is_empty()).ok_or(Fault::Mismatch)
}

const SHAPE: Class = class! { "cc.PhysicsShape": "cc.Ref" in [Quick3, Cocos3], |cx, this: Shape| {
    static getPolyonCenter(points: Vec<Point>) => centroid(&points);
    static recenterPoints(points: Vec<Point>, center: Option<Point>) => {
        let shift = center.unwrap_or_default() - centroid(&points);
        points.into_iter().map(|point| point + shift).collect::<Vec<_>>()
    };

    fn getBody() => cx.get(this)?.body();
    fn getType() => cx.get(this)?.kind as i32;
    fn setTag(tag: i32) => cx.get(this)?.tag = tag;
    fn getTag() => cx.get(this)?.tag;
    fn getArea() => geometry(cx, this)?.area();
    fn getCenter() => geometry(cx, this)?.center();
    fn getOffset() => match cx.get(this)?.kind {
        ShapeKind::Circle | ShapeKind::Box | ShapeKind::EdgeBox => geometry(cx, this)?.center(),
        _ => Point::ZERO,
    };
    fn containsPoint(point: Point) => contains(cx, this, point)?;

    fn setMass(mass: f32) => Shape::set_mass(cx.engine(), this, mass);
    fn getMass() => cx.get(this)?.mass();
    fn setMoment(moment: f32) => Shape::set_moment(cx.engine(), this, moment);
    fn getMoment() => cx.get(this)?.moment();
    fn calculateDefaultMoment() => {
        let mass = cx.get(this)?.mass();
        geometry(cx, this)?.moment(mass)
    };
    fn setDensity(density: f32) => Shape::set_density(cx.engine(), this, density);
    fn getDensity() => cx.get(this)?.material.density;
    fn setRestitution(restitution: f32) => cx.get(this)?.material.restitution = restitution;
    fn getRestitution() => cx.get(this)?.material.restitution;
    fn setFriction(friction: f32) => cx.get(this)?.material.friction = friction;
    fn getFriction() => cx.get(this)?.material.friction;
    fn setMaterial(material: Material) => set_material(cx, this, material)?;
    fn getMaterial() => cx.get(this)?.material;

    fn setCategoryBitmask(mask: i32) => cx.get(this)?.filter.category = mask;
    fn getCategoryBitmask() => cx.get(this)?.filter.category;
    fn setCollisionBitmask(mask: i32) => cx.get(this)?.filter.collision = mask;
    fn getCollisionBitmask() => cx.get(this)?.filter.collision;
    fn setContactTestBitmask(mask: i32) => cx.get(this)?.filter.contact_test = mask;
    fn getContactTestBitmask() => cx.get(this)?.filter.contact_test;
    fn setGroup(group: i32) => cx.get(this)?.filter.group = group;
    fn getGroup() => cx.get(this)?.filter.group;
}};

const SENSOR: Class = class! { "cc.PhysicsShape" in [Cocos3], |cx, this: Shape| {
    static getPolygonCenter(points: Vec<Point>) => centroid(&points);
    fn setSensor(on: bool) => cx.get(this)?.is_sensor = on;
    fn isSensor() => cx.get(this)?.is_sensor;
}};

/// The geometry, for work that may touch each of its points.
fn geometry<'a>(cx: &'a mut Cx, id: ShapeId) -> Result<&'a Geometry, Fault> {
    let count = cx.get(id)?.geometry().points().len();
    cx.engine().charge(count / 4);
    Ok(cx.get(id)?.geometry())
}

fn contains(cx: &mut Cx, id: ShapeId, point: Point) -> Result<bool, Fault> {
    if let Some(body) = cx.get(id)?.body() {
        Body::follow_node(cx.engine(), body);
    }
    let engine = &*cx.engine();
    Ok(engine.get(id).is_some_and(|shape| shape.contains(engine, point)))
}

fn set_material(cx: &mut Cx, id: ShapeId, material: Material) -> Result<(), Fault> {
    Shape::set_density(cx.engine(), id, material.density);
    let own = &mut cx.get(id)?.material;
    *own = Material { density: own.density, ..material };
    Ok(())
}

fn point(cx: &mut Cx, id: ShapeId, index: i32) -> Result<Point, Fault> {
    let point = cx.get(id)?.geometry().points().get(index as usize).copied();
    Ok(point.ok_or(EngineError::Assertion("Index out of range."))?)
}

const CIRCLE: Class = class! {
    "cc.PhysicsShapeCircle": "cc.PhysicsShape" in [Quick3, Cocos3], |cx, this: Shape| {
        static create(radius: f32, material: Option<Material>, offset: Option<Point>) =>
            ShapeSpec::circle(radius, offset).create(cx, material)?;
        static calculateArea(radius: f32) => ShapeSpec::circle(radius, None).geometry().area();
        static calculateMoment(mass: f32, radius: f32, offset: Option<Point>) =>
            ShapeSpec::circle(radius, offset).geometry().moment(mass);
        fn getRadius() => cx.get(this)?.geometry().radius();
    }
};

const POLYGON: Class = class! {
    "cc.PhysicsShapePolygon": "cc.PhysicsShape" in [Quick3, Cocos3], |cx, this: Shape| {
        static create(points: Vec<Point>, material: Option<Material>, offset: Option<Point>) =>
            ShapeSpec::polygon(points, offset)?.create(cx, material)?;
        static calculateArea(points: Vec<Point>) => signed_area(&points);
        static calculateMoment(mass: f32, points: Vec<Point>) => polygon_moment(mass, &points);
        fn getPoint(index: i32) => point(cx, this, index)?;
        fn getPoints() => cx.get(this)?.geometry().points().to_vec();
        fn getPointsCount() => cx.get(this)?.geometry().points().len();
    }
};

const BOX: Class = class! {
    "cc.PhysicsShapeBox": "cc.PhysicsShapePolygon" in [Quick3, Cocos3], |cx, this: Shape| {
        static create(
            size: Size, material: Option<Material>, offset: Option<Point>, radius: Option<f32>,
        ) => ShapeSpec::solid_box(size, offset, radius).create(cx, material)?;
        fn getSize() => box_size(cx, this)?;
    }
};

fn box_size(cx: &mut Cx, id: ShapeId) -> Result<Size, Fault> {
    let size = Rect::around(cx.get(id)?.geometry().points()).unwrap_or_default().size;
    let is_swapped = cx.engine().quirks.physics.box_size_is_swapped;
    Ok(if is_swapped { Size::new(size.height, size.width) } else { size })
}

const SEGMENT: Class = class! {
    "cc.PhysicsShapeEdgeSegment": "cc.PhysicsShape" in [Quick3, Cocos3], |cx, this: Shape| {
        static create(a: Point, b: Point, material: Option<Material>, border: Option<f32>) =>
            ShapeSpec::segment(a, b, border).create(cx, material)?;
        fn getPointA() => point(cx, this, 0)?;
        fn getPointB() => point(cx, this, 1)?;
    }
};

const EDGE_POLYGON: Class = class! {
    "cc.PhysicsShapeEdgePolygon": "cc.PhysicsShape" in [Quick3, Cocos3], |cx, this: Shape| {
        static create(points: Vec<Point>, material: Option<Material>, border: Option<f32>) =>
            ShapeSpec::edge_polygon(points, border)?.create(cx, material)?;
        fn getPoints() => cx.get(this)?.geometry().points().to_vec();
        fn getPointsCount() => cx.get(this)?.geometry().points().len();
    }
};

// Made by itself, an edge box has no border by default.
const EDGE_BOX: Class = class! {
    "cc.PhysicsShapeEdgeBox": "cc.PhysicsShapeEdgePolygon" in [Quick3, Cocos3], |cx, this: Shape| {
        static create(
            size: Size, material: Option<Material>, border: Option<f32>, offset: Option<Point>,
        ) => ShapeSpec::edge_box(size, border.or(Some(0.0)), offset).create(cx, material)?;
    }
};

const EDGE_CHAIN: Class = class! {
    "cc.PhysicsShapeEdgeChain": "cc.PhysicsShape" in [Quick3, Cocos3], |cx, this: Shape| {
        static create(points: Vec<Point>, material: Option<Material>, border: Option<f32>) =>
            ShapeSpec::edge_chain(points, border)?.create(cx, material)?;
        fn getPoints() => cx.get(this)?.geometry().points().to_vec();
        fn getPointsCount() => cx.get(this)?.geometry().points().len();
    }
};
