//! `cc.Control`, and what the bindings of all controls share.

use engine::nodes::controls::control::{Control, ControlClass, Part, PlainControl};
use engine::systems::events::TouchId;
use engine::{ObjectId, TouchPhase};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[CONTROL, CONTROL_3, TOUCHES];

const CONTROL: Class = class! { "cc.Control", |cx, this: Node| {
    fn getState() => control(cx, this)?.state;
    fn isEnabled() => control(cx, this)?.enabled;
    fn setEnabled(on: bool) => _ = Control::set_enabled(cx.engine(), this, on);
    fn isSelected() => control(cx, this)?.selected;
    fn setSelected(on: bool) => control(cx, this)?.selected = on;
    fn isHighlighted() => control(cx, this)?.highlighted;
    fn setHighlighted(on: bool) => control(cx, this)?.highlighted = on;
    fn hasVisibleParents() => has_visible_parents(cx, this);

    fn sendActionsForControlEvents(events: i32) => Control::send(cx.engine(), this, events);
    fn registerControlEventHandler | addHandleOfControlEvent(handler: Handler, events: i32) =>
        Control::listen(cx.engine(), this, events, Some(handler));
    fn unregisterControlEventHandler | removeHandleOfControlEvent(events: i32) =>
        Control::listen(cx.engine(), this, events, None);
}};

const CONTROL_3: Class = class! { "cc.Control" in [Quick3, Cocos3], |cx, this: Node| {
    static create | new() => blank::<PlainControl>(cx)?;
    fn needsLayout() => _ = Control::lay_out(cx.engine(), this);
    fn getTouchLocation(touch: TouchId) => locate(cx, this, touch)?;
    fn isTouchInside(touch: TouchId) => {
        let at = cx.get(touch)?.location;
        Control::contains(cx.engine(), this, at)
    };
}};

const TOUCHES: Class = class! { "cc.Control" in [Quick3], |cx, this: Node| {
    fn onTouchBegan(touch: TouchId, _event: OrNil<ObjectId>) => {
        let response = Control::touch(cx.engine(), this, TouchPhase::Down, touch);
        let is_taken = response.is_some();
        After(response.unwrap_or_default(), is_taken)
    };
    fn onTouchMoved(touch: TouchId, _event: OrNil<ObjectId>) =>
        Control::touch(cx.engine(), this, TouchPhase::Move, touch).unwrap_or_default();
    fn onTouchEnded(touch: TouchId, _event: OrNil<ObjectId>) =>
        Control::touch(cx.engine(), this, TouchPhase::Up, touch).unwrap_or_default();
    fn onTouchCancelled(touch: TouchId, _event: OrNil<ObjectId>) =>
        Control::touch(cx.engine(), this, TouchPhase::Cancel, touch).unwrap_or_default();
}};

/// A control of the class being called, with no parts yet.
pub(super) fn blank<T: ControlClass + Default>(cx: &mut Cx) -> Result<NodeId, EngineError> {
    let class = cx.class();
    Control::create::<T>(cx.engine(), class)
}

pub(super) fn control<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Control, Fault> {
    cx.state(id)
}

pub(super) fn class_of<'a, T: ControlClass>(
    cx: &'a mut Cx,
    id: NodeId,
) -> Result<&'a mut T, Fault> {
    Control::class_mut(cx.engine(), id).ok_or(Fault::Mismatch)
}

pub(super) fn part(cx: &mut Cx, id: NodeId, part: Part) -> Option<NodeId> {
    Control::part(cx.engine(), id, part)
}

pub(super) fn set_part(cx: &mut Cx, id: NodeId, part: Part, node: NodeId) {
    Control::set_part(cx.engine(), id, part, node);
}

pub(super) fn has_visible_parents(cx: &mut Cx, id: NodeId) -> bool {
    let engine = cx.engine();
    engine.parent(id).is_none_or(|parent| engine.is_shown(parent))
}

/// Where a finger is in a node's space.
pub(super) fn locate(cx: &mut Cx, id: NodeId, touch: TouchId) -> Result<Point, Fault> {
    let at = cx.get(touch)?.location;
    Ok(cx.engine().to_node_space(id, at))
}
