//! `cc.PhysicsShape`: a geometry, what it is made of, and what it may touch.

use std::rc::Rc;

use super::geometry::Part;
use super::{Body, BodyId, Filter, Geometry, MAX_SHAPE_POINTS};
use crate::{Engine, EngineError, Id, Links, Object, Point};

pub type ShapeId = Id<Shape>;

/// What a part takes, with the library's copy of its geometry.
const PART_BYTES: usize = 96;

#[derive(Clone, Copy, Debug, Default)]
pub struct Material {
    pub density: f32,
    /// Those of two shapes are multiplied, and so are their frictions.
    pub restitution: f32,
    pub friction: f32,
}

impl Material {
    /// For a shape that comes with its body.
    pub const OF_BODY: Self = Self { density: 0.1, restitution: 0.5, friction: 0.5 };
    /// For a shape that is made by itself.
    pub const OF_SHAPE: Self = Self { density: 0.0, ..Self::OF_BODY };
}

/// How the shape was made. The numbers are those of `getType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    Circle = 1,
    Box,
    Polygon,
    EdgeSegment,
    EdgeBox,
    EdgePolygon,
    EdgeChain,
}

impl ShapeKind {
    pub fn class(self) -> &'static str {
        match self {
            Self::Circle => "cc.PhysicsShapeCircle",
            Self::Box => "cc.PhysicsShapeBox",
            Self::Polygon => "cc.PhysicsShapePolygon",
            Self::EdgeSegment => "cc.PhysicsShapeEdgeSegment",
            Self::EdgeBox => "cc.PhysicsShapeEdgeBox",
            Self::EdgePolygon => "cc.PhysicsShapeEdgePolygon",
            Self::EdgeChain => "cc.PhysicsShapeEdgeChain",
        }
    }
}

#[derive(Clone)]
pub struct Shape {
    pub kind: ShapeKind,
    pub tag: i32,
    pub filter: Filter,
    /// Whether it reports contacts without pushing anything.
    pub is_sensor: bool,
    /// Its density goes through [`set_density`](Self::set_density).
    pub material: Material,
    pub(super) body: Option<BodyId>,
    pub(super) mass: f32,
    pub(super) moment: f32,
    pub(super) parts: Rc<[Part]>,
    /// Counts the changes to `parts`.
    pub(super) revision: u32,
    unscaled: Rc<Geometry>,
    geometry: Rc<Geometry>,
}

impl Object for Shape {
    fn links(&self, links: &mut Links) {
        links.bytes += self.parts.len() * PART_BYTES + self.geometry.points().len() * 32;
    }
}

impl Shape {
    pub fn create(
        engine: &mut Engine,
        kind: ShapeKind,
        geometry: Geometry,
        material: Material,
    ) -> Result<ShapeId, EngineError> {
        let points = geometry.points().len();
        EngineError::at_most(points, MAX_SHAPE_POINTS, "points in a physics shape")?;
        engine.charge_bytes(points * PART_BYTES);
        let (quirks, geometry) = (engine.quirks.physics, Rc::new(geometry));
        let is_edge = matches!(*geometry, Geometry::Edges { .. });
        let is_immovable = is_edge || material.density >= f32::MAX;
        let mass = if is_immovable { quirks.infinity } else { material.density * geometry.area() };
        let shape = Self {
            kind,
            tag: 0,
            filter: Filter::default(),
            is_sensor: false,
            material,
            body: None,
            mass,
            moment: if is_immovable { mass } else { geometry.moment(mass) },
            parts: geometry.parts().into(),
            revision: 0,
            unscaled: geometry.clone(),
            geometry,
        };
        let class = if quirks.filters_by_layers { "cc.PhysicsShape" } else { kind.class() };
        engine.create(class, shape)
    }

    /// As it is now, at its node's scale.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub fn body(&self) -> Option<BodyId> {
        self.body
    }

    pub fn mass(&self) -> f32 {
        self.mass
    }

    pub fn moment(&self) -> f32 {
        self.moment
    }

    /// Changes the mass, but not the moment.
    pub fn set_density(engine: &mut Engine, id: ShapeId, density: f32) {
        let Some(shape) = engine.get_mut(id).filter(|_| density >= 0.0) else { return };
        shape.material.density = density;
        let area = shape.geometry.area();
        if density >= f32::MAX {
            Self::set_mass(engine, id, density);
        } else if area > 0.0 {
            Self::set_mass(engine, id, density * area);
        }
    }

    pub fn set_mass(engine: &mut Engine, id: ShapeId, mass: f32) {
        let Some(shape) = engine.get_mut(id).filter(|_| mass >= 0.0) else { return };
        let old = std::mem::replace(&mut shape.mass, mass);
        if let Some(body) = Self::body_mut(engine, id) {
            body.mass.exchange(old, mass);
        }
    }

    pub fn set_moment(engine: &mut Engine, id: ShapeId, moment: f32) {
        let Some(shape) = engine.get_mut(id).filter(|_| moment >= 0.0) else { return };
        let old = std::mem::replace(&mut shape.moment, moment);
        if let Some(body) = Self::body_mut(engine, id) {
            body.moment.exchange(old, moment);
        }
    }

    fn body_mut(engine: &mut Engine, id: ShapeId) -> Option<&mut Body> {
        engine.get_mut(engine.get(id)?.body?)
    }

    /// A circle ignores a scale that would make it an ellipse.
    pub(super) fn set_scale(&mut self, scale: Point) {
        if self.kind == ShapeKind::Circle && scale.x != scale.y {
            return;
        }
        self.geometry = Rc::new(self.unscaled.scaled(scale));
        self.parts = self.geometry.parts().into();
        self.revision = self.revision.wrapping_add(1);
        self.mass = self.material.density * self.geometry.area();
        self.moment = self.geometry.moment(self.mass);
    }
}
