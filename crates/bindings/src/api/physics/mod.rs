//! 3.x's physics classes, and in `quick2` those that have the same names there.

mod body;
mod contact;
mod joints;
mod quick2;
mod shapes;
mod world;

use engine::physics::{BodyId, Material, Shape};

use crate::prelude::*;

pub const CLASSES: &[&[Class]] = &[
    world::CLASSES,
    body::CLASSES,
    shapes::CLASSES,
    joints::CLASSES,
    contact::CLASSES,
    quick2::world::CLASSES,
    quick2::body::CLASSES,
    quick2::joints::CLASSES,
    quick2::vector::CLASSES,
];

/// Whatever is missing counts as 0.
impl FromLua for Material {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let mut read = |name| cx.field(value, name).map(|it| cx.convert(it).unwrap_or_default());
        Ok(Self {
            density: read("density")?,
            restitution: read("restitution")?,
            friction: read("friction")?,
        })
    }
}

impl IntoLua for Material {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let Self { density, restitution, friction } = self;
        cx.record(&[("density", density), ("restitution", restitution), ("friction", friction)])
    }
}

/// A body's setter for something that each of its shapes has.
fn for_shapes(cx: &mut Cx, body: BodyId, change: impl Fn(&mut Shape)) -> Result<(), Fault> {
    for shape in cx.get(body)?.shapes().to_vec() {
        cx.engine().charge(1);
        if let Some(shape) = cx.engine().get_mut(shape) {
            change(shape);
        }
    }
    Ok(())
}

fn shapes_of<'a>(cx: &'a mut Cx, body: BodyId) -> impl Iterator<Item = (Id<Shape>, &'a Shape)> {
    let engine = &*cx.engine();
    let shapes = engine.get(body).into_iter().flat_map(|body| body.shapes());
    shapes.inspect(|_| engine.charge(1)).filter_map(|&id| Some((id, engine.get(id)?)))
}

/// A body's getters answer for its first shape, or as a new shape would if it has none.
fn first_filter(cx: &mut Cx, body: BodyId) -> engine::physics::Filter {
    shapes_of(cx, body).next().map(|(_, shape)| shape.filter).unwrap_or_default()
}
