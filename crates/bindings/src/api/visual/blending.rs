//! Blend functions, for every class that has one.

use engine::display::BlendFunc;

use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    SETTER,
    GETTER,
    Class { names: &["cc.ParticleBatchNode"], ..SETTER }
        .ignored("each emitter is drawn with its own blend function"),
    Class { names: &["cc.ParticleBatchNode"], ..GETTER },
];

pub const SETTER: Class = class! {
    "cc.Sprite" | "cc.SpriteBatchNode" | "cc.LayerColor" | "cc.DrawNode" | "cc.LabelTTF"
        | "cc.LabelBMFont" | "cc.AtlasNode" | "cc.ParticleSystem",
    |cx, this: Node| {
        #[partly_ignored(FEW_MODES, if BlendFunc::new(source, destination).equivalent().is_none())]
        fn setBlendFunc(source: u32, destination: u32) =>
            set_blend(cx, this, BlendFunc::new(source, destination))?;
        #[partly_ignored(FEW_MODES, if table.equivalent().is_none())]
        fn setBlendFunc(table: BlendFunc) => set_blend(cx, this, table)?;
    }
};

pub const GETTER: Class = Class {
    names: SETTER.names,
    ..class! { "cc.Sprite", |cx, this: Node| {
        fn getBlendFunc() => {
            let BlendFunc { source, destination } = *blend(cx, this)?;
            let fields = [("src", source as f32), ("dst", destination as f32)];
            cx.struct_or_record("ccBlendFunc", &fields)
        };
    }}
};

const FEW_MODES: &str = "only ordinary, additive, multiply, screen and erase blending are drawn";

impl FromLua for BlendFunc {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        Ok(Self::new(cx.field(table, "src")?, cx.field(table, "dst")?))
    }
}

fn blend<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut BlendFunc, Fault> {
    cx.get(node)?.class_mut().blend_mut().ok_or(Fault::Mismatch)
}

fn set_blend(cx: &mut Cx, node: NodeId, function: BlendFunc) -> Result<(), Fault> {
    *blend(cx, node)? = function;
    if function.equivalent().is_none() {
        let BlendFunc { source, destination } = function;
        cx.exact_reason = Some(format!(
            "the blend function ({source:#x}, {destination:#x}) is not supported in Moonlens, \
             which draws with ordinary blending instead"
        ));
    }
    Ok(())
}
