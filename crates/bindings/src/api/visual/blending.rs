//! Blend functions, for every class that has one.

use engine::display::BlendFunc;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[SETTER, GETTER];

pub const SETTER: Class = class! {
    "cc.Sprite" | "cc.SpriteBatchNode" | "cc.LayerColor" | "cc.DrawNode" | "cc.LabelTTF"
        | "cc.LabelBMFont" | "cc.AtlasNode" | "cc.ParticleSystem" | "cc.ParticleBatchNode",
    |cx, this: Node| {
        #[partly_ignored(ODD_FACTOR, if !BlendFunc::new(source, destination).is_drawn())]
        fn setBlendFunc(source: u32, destination: u32) =>
            set_blend(cx, this, BlendFunc::new(source, destination))?;
        #[partly_ignored(ODD_FACTOR, if !table.is_drawn())]
        fn setBlendFunc(table: BlendFunc) => set_blend(cx, this, table)?;
    }
};

pub const GETTER: Class = Class {
    names: SETTER.names,
    ..class! { "cc.Sprite", |cx, this: Node| {
        fn getBlendFunc() => blend_of(cx, this)?;
    }}
};

pub const ODD_FACTOR: &str =
    "a constant factor, or a number that is no factor, gives ordinary blending";

impl FromLua for BlendFunc {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        Ok(Self::new(cx.field(table, "src")?, cx.field(table, "dst")?))
    }
}

impl IntoLua for BlendFunc {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let fields = [("src", self.source as f32), ("dst", self.destination as f32)];
        cx.struct_or_record("ccBlendFunc", &fields)
    }
}

pub fn blend_of(cx: &mut Cx, id: NodeId) -> Result<BlendFunc, Fault> {
    let engine = &*cx.engine();
    match engine.get(id).and_then(Node::sprite) {
        Some(sprite) => Ok(sprite.blend_func(engine)),
        None => cx.get(id)?.class_mut().blend_mut().copied().ok_or(Fault::Mismatch),
    }
}

pub fn set_blend(cx: &mut Cx, node: NodeId, function: BlendFunc) -> Result<(), Fault> {
    cx.get(node)?.class_mut().blend_mut().map(|own| *own = function).ok_or(Fault::Mismatch)
}
