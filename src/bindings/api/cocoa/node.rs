//! Where 2.x's nodes differ from later ones.

use super::array::Array;
use crate::bindings::prelude::*;

pub const CLASSES: &[Class] = &[NODE, SCENE];

const NODE: Class = class! { "cc.Node" in [Quick2], |cx, this: Node| {
    fn getChildren() => {
        let children = cx.engine().create("cc.Array", Array::ChildrenOf(this, Default::default()))?;
        cx.give_to_lua(children)
    };
    fn setCascadeBoundingBox(area: Rect) => cx.engine().fix_cascade_box(this, area);
    fn resetCascadeBoundingBox() => cx.engine().fix_cascade_box(this, Rect::ZERO);
    // Our own: a 2.2.1 layer hears every touch, wherever it falls.
    fn setTouchUnbounded_(on: bool) => cx.engine().configure_touch(this, |touch| touch.unbounded = on)?;
}};

const SCENE: Class = class! { "cc.Scene": "cc.Layer" in [Quick2], |cx, this: Node| {}};
