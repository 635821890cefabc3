//! `cc.ControlSwitch`.

use engine::nodes::controls::control::Switch;
use engine::systems::events::TouchId;

use super::control::{blank, class_of, locate};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SWITCH, SWITCH_3];

const SWITCH: Class = class! { "cc.ControlSwitch", |cx, this: Node| {
    static create(
        mask: NodeId, on: NodeId, off: NodeId, thumb: NodeId,
        on_label: Option<OrNil<NodeId>>, off_label: Option<OrNil<NodeId>>,
    ) => {
        let id = blank::<Switch>(cx)?;
        Switch::init(cx.engine(), id, [mask, on, off, thumb], labels(on_label, off_label))?;
        id
    };
    fn isOn() => class_of::<Switch>(cx, this)?.is_on;
    fn setOn(on: bool, slides: Option<bool>) =>
        Switch::set_on(cx.engine(), this, on, slides == Some(true)).unwrap_or_default();
    fn hasMoved() => class_of::<Switch>(cx, this)?.has_moved;
}};

const SWITCH_3: Class = class! { "cc.ControlSwitch" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => blank::<Switch>(cx)?;
    fn initWithMaskSprite(
        mask: NodeId, on: NodeId, off: NodeId, thumb: NodeId,
        on_label: Option<OrNil<NodeId>>, off_label: Option<OrNil<NodeId>>,
    ) => {
        Switch::init(cx.engine(), this, [mask, on, off, thumb], labels(on_label, off_label))?;
        true
    };
    fn locationFromTouch(touch: TouchId) => locate(cx, this, touch)?;
}};

fn labels(on: Option<OrNil<NodeId>>, off: Option<OrNil<NodeId>>) -> [Option<NodeId>; 2] {
    [on, off].map(|label| label?.0)
}
