//! Tile maps. Where 2.x has another name for a member, it follows the name that 3.x gave it.

mod atlas;
mod info;
mod layer;
mod map;
mod values;

use formats::tile_map::Orientation;

use crate::prelude::*;

pub const CLASSES: &[&[Class]] = &[map::CLASSES, layer::CLASSES, info::CLASSES, atlas::CLASSES];

const VERSION_3: &[Generation] = &[Generation::Quick3, Generation::Cocos3];

impl FromLua for Orientation {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let all = [Self::Hexagonal, Self::Isometric, Self::Staggered];
        let number: i32 = cx.convert(value)?;
        Ok(all.into_iter().find(|&it| it as i32 == number).unwrap_or_default())
    }
}

/// A name from a map's file, with the bytes that it has there.
fn text(cx: &mut Cx, name: &str) -> Value {
    cx.engine().charge_bytes(name.len());
    cx.lua().string(formats::file_name::to_bytes(name)).into()
}

/// The state of a node, which is left shared with the checkpoints that have it.
fn look<'a, T: NodeClass>(cx: &'a mut Cx, id: NodeId) -> Result<&'a T, Fault> {
    cx.engine().state(id).ok_or(Fault::Mismatch)
}

/// Retains the objects of a new list, and releases those of the list that it has replaced.
fn exchange_all<T>(cx: &mut Cx, old: Vec<Id<T>>, new: &[Id<T>]) {
    new.iter().for_each(|&object| cx.engine().retain(object));
    old.into_iter().for_each(|object| cx.engine().release(object));
}
