//! Blend functions, for every class that has one.

use engine::display::BlendFunc;

use crate::prelude::*;

pub const BLENDING: Class = class! {
    "cc.Sprite" | "cc.SpriteBatchNode" | "cc.LayerColor" | "cc.DrawNode"
        | "cc.LabelTTF" | "cc.LabelBMFont" | "cc.LabelAtlas" | "cc.ParticleSystem" | "cc.ParticleBatchNode",
    |cx, this: Node| {
        fn setBlendFunc(source: u32, destination: u32) =>
            set_blend(cx, this, BlendFunc::new(source, destination))?;
        fn setBlendFunc(table: Value) => {
            let blend = BlendFunc::new(cx.field(table, "src")?, cx.field(table, "dst")?);
            set_blend(cx, this, blend)?
        };
        fn getBlendFunc() => {
            let BlendFunc { source, destination } = *blend(cx, this)?;
            cx.struct_or_record("ccBlendFunc", &[("src", source as f32), ("dst", destination as f32)])
        };
    }
};

fn blend<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut BlendFunc, Fault> {
    cx.get(node)?.class_mut().blend_mut().ok_or(Fault::Mismatch)
}

fn set_blend(cx: &mut Cx, node: NodeId, function: BlendFunc) -> Result<(), Fault> {
    *blend(cx, node)? = function;
    if function.equivalent().is_none() {
        let BlendFunc { source, destination } = function;
        cx.engine().warn_once(format!(
            "the blend function ({source:#x}, {destination:#x}) is not supported in Moonlens, \
             which draws with ordinary blending instead"
        ));
    }
    Ok(())
}
