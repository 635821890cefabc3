//! `cc.ClippingRectangleNode` and `cc.ClippingNode`.

use engine::nodes::clipping_node::ClippingNode;
use engine::nodes::clipping_rectangle::ClippingRectangleNode;

use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[CLIP_RECT, CLIP_RECT.also_for(&["cc.ClippingRegionNode"], &[Generation::Quick2]), CLIP_MASK];

const CLIP_RECT: Class = class! {
    "cc.ClippingRectangleNode": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
        static create(region: Option<Rect>) => {
            let clip = ClippingRectangleNode { region: region.unwrap_or_default(), enabled: true };
            let class = cx.class();
            cx.engine().create(class, Node::new(clip))?
        };
        fn getClippingRegion() => scissor(cx, this)?.region;
        fn setClippingRegion(region: Rect) => scissor(cx, this)?.region = region;
        fn isClippingEnabled() => scissor(cx, this)?.enabled;
        fn setClippingEnabled(on: bool) => scissor(cx, this)?.enabled = on;
    }
};

const CLIP_MASK: Class = class! { "cc.ClippingNode": "cc.Node", |cx, this: Node| {
    static create(stencil: Option<OrNil<NodeId>>) => {
        let clip = ClippingNode::new(stencil.and_then(|stencil| stencil.0));
        cx.engine().create("cc.ClippingNode", Node::new(clip))?
    };
    fn getStencil() => mask(cx, this)?.stencil;
    fn setStencil(stencil: OrNil<NodeId>) =>
        ClippingNode::set_stencil(cx.engine(), this, stencil.0);
    fn isInverted() => mask(cx, this)?.inverted;
    fn setInverted(on: bool) => mask(cx, this)?.inverted = on;
    fn getAlphaThreshold() => mask(cx, this)?.alpha_threshold;
    fn setAlphaThreshold(threshold: f32) => mask(cx, this)?.alpha_threshold = threshold;
    fn hasContent() => cx.get(this)?.child_count() > 0;
}};

fn scissor<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut ClippingRectangleNode, Fault> {
    cx.state(node)
}

fn mask<'a>(cx: &'a mut Cx, node: NodeId) -> Result<&'a mut ClippingNode, Fault> {
    cx.state(node)
}
