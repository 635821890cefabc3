//! What quick-cocos2d-x adds to `cc.Node`.

use engine::UpdateListener;
use engine::systems::events::TouchMode;
use engine::systems::quick::{NodeEvent, QuickNode, TouchSettings};
use lua::Machine;

use crate::EngineHost;
use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[LISTENERS, LISTENERS.also_for(&["cc.ScriptEventDispatcher"], &[Generation::Quick2]), NODE];

const LISTENERS: Class = class! { "cc.Node" in [Quick3], |cx, this: Node| {
    // A listener that is no function fails only when its event comes.
    fn addNodeEventListener(
        event: i32, listener: Value, tag: Option<Value>, _priority: Option<Value>,
    ) => {
        let tag = tag.and_then(Value::as_number).unwrap_or_default() as i32;
        cx.engine().add_node_listener(this, NodeEvent(event), Handler(listener.to_bits()), tag)?
    };
    fn removeNodeEventListener(handle: Option<Value>) => {
        let handle = handle.and_then(Value::as_number);
        cx.engine().remove_node_listeners(this, |listener| Some(listener.handle.into()) == handle)
    };
    fn removeNodeEventListenersByEvent(event: i32) =>
        cx.engine().remove_node_listeners(this, |listener| listener.event == NodeEvent(event));
    fn removeNodeEventListenersByTag(tag: i32) =>
        cx.engine().remove_node_listeners(this, |listener| listener.tag == tag);
    fn removeAllNodeEventListeners() => cx.engine().remove_node_listeners(this, |_| true);
}};

const NODE: Class = class! { "cc.Node" in [Quick2, Quick3], |cx, this: Node| {
    fn scheduleUpdate() => cx.engine().schedule_update(this, 0, UpdateListener::Quick);
    fn scheduleUpdateWithPriority(priority: i32) =>
        cx.engine().schedule_update(this, priority, UpdateListener::Quick);
    fn setKeypadEnabled(on: bool) =>
        if on { cx.engine().enable_keypad(this)? } else { cx.engine().disable_keypad(this) };
    fn isKeypadEnabled() => cx.engine().quick(this).is_some_and(QuickNode::is_keypad_enabled);

    fn setTouchEnabled(on: bool) => configure_touch(cx, this, |touch| touch.enabled = on)?;
    fn setTouchSwallowEnabled(on: bool) => configure_touch(cx, this, |touch| touch.swallows = on)?;
    fn setTouchCaptureEnabled(on: bool) => configure_touch(cx, this, |touch| touch.captures = on)?;
    fn setTouchMode(mode: TouchMode) =>
        configure_touch(cx, this, |touch| touch.mode = mode)?;
    fn isTouchEnabled() => settings(cx, this).is_some_and(|touch| touch.enabled);
    fn isTouchSwallowEnabled() => settings(cx, this).is_some_and(|touch| touch.swallows);
    fn isTouchCaptureEnabled() => settings(cx, this).is_some_and(|touch| touch.captures);
    fn getTouchMode() => settings(cx, this).unwrap_or_default().mode as i32;
    fn removeTouchEvent() => cx.engine().remove_touch_settings(this);
    fn getCascadeBoundingBox() => cx.engine().cascade_bounding_box(this);
}};

fn configure_touch(
    cx: &mut Cx,
    node: NodeId,
    change: impl FnOnce(&mut TouchSettings),
) -> Result<(), EngineError> {
    find_script_dispatcher(cx.lua());
    cx.engine().configure_touch(node, change)
}

/// Tells the engine of `cc.Node.EventDispatcher`, which 3.3 reads from the class itself.
pub fn find_script_dispatcher(lua: &mut Machine) {
    let host = lua.host::<EngineHost>();
    let class =
        host.classes.table("cc.Node").filter(|_| host.engine.quirks.framework_dispatches_touches);
    let function = class.map(|class| lua.heap.field(class, "EventDispatcher"));
    lua.host_mut::<EngineHost>().engine.gesture.script_dispatcher =
        function.filter(|function| function.is_function()).map(|it| Handler(it.to_bits()));
}

/// In 2.x every node has touch settings from the start.
fn settings(cx: &mut Cx, node: NodeId) -> Option<TouchSettings> {
    let engine = cx.engine();
    let built_in = engine.quirks.nodes_start_with_touch_settings.then(TouchSettings::default);
    engine.touch_settings(node).or(built_in)
}
