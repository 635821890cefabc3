//! Where 2.x's nodes and touches differ from later ones.

use super::array::Array;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[NODE, SCENE, DIRECTOR, TOUCH_DISPATCHER];

const NODE: Class = class! { "cc.Node" in [Quick2], |cx, this: Node| {
    fn getChildren() => {
        let children = cx.engine().create("cc.Array", Array::ChildrenOf(this, Default::default()))?;
        cx.give_to_lua(children)
    };
    fn setCascadeBoundingBox(area: Rect) => cx.engine().fix_cascade_box(this, area);
    fn resetCascadeBoundingBox() => cx.engine().fix_cascade_box(this, Rect::ZERO);
    // Our own: a 2.2.1 layer hears every touch, wherever it falls.
    fn setTouchUnbounded_(on: bool) =>
        cx.engine().configure_touch(this, |touch| touch.unbounded = on)?;
}};

const SCENE: Class = class! { "cc.Scene": "cc.Layer" in [Quick2], |cx, this: Node| {}};

const DIRECTOR: Class = class! { "cc.Director" in [Quick2], |cx, this: Singleton| {
    fn getTouchDispatcher() => cx.singleton("cc.TouchDispatcher")?;
}};

/// These are 2.2.1's.
const TOUCH_DISPATCHER: Class = class! {
    "cc.TouchDispatcher": "cc.Ref" in [Quick2], |cx, this: Singleton| {
        fn isDispatchEvents() => !cx.engine().dispatcher.disabled;
        fn setDispatchEvents(on: bool) => cx.engine().dispatcher.disabled = !on;
        #[partly_ignored("the node in front is tried first, at any priority", if priority != 0)]
        fn addTargetedDelegate(node: NodeId, priority: i32, swallows: bool) =>
            cx.engine().configure_touch(node, |touch| {
                (touch.enabled, touch.unbounded, touch.swallows) = (true, true, swallows);
            })?;
        fn removeDelegate(node: NodeId) =>
            cx.engine().configure_touch(node, |touch| touch.enabled = false)?;
    }
};
