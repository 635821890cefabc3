//! Armatures. Where 2.x has another name for a member, it follows the name that 3.x gave it.

mod animation;
mod bone;
mod library;
mod node;
mod skin;

use engine::nodes::armature::Proxy;

use crate::prelude::*;

pub const CLASSES: &[&[Class]] =
    &[library::CLASSES, node::CLASSES, animation::CLASSES, bone::CLASSES, skin::CLASSES];

/// The node that an animation or a display manager belongs to, which a script may have outlived.
fn owner(cx: &mut Cx, proxy: Id<Proxy>) -> Result<NodeId, Fault> {
    let owner = cx.get(proxy)?.owner;
    cx.get(owner).map(|_| owner)
}

/// A table of objects under their names.
fn by_name<T>(cx: &mut Cx, entries: Vec<(String, Id<T>)>) -> Value {
    cx.engine().charge(entries.len());
    let table = cx.lua().heap.new_table();
    for (name, object) in entries {
        let object = object.into_lua(cx);
        cx.lua().heap.set_field(table, name, object);
    }
    table.into()
}
