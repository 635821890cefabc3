//! `cc.EventDispatcher`.

use engine::systems::events::{EventId, ListenerId, Priority, Topic};

use super::event::custom;
use super::listeners::with_handler;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[DISPATCHER];

const DISPATCHER: Class = class! { "cc.EventDispatcher": "cc.Ref", |cx, this: Singleton| {
    fn addEventListenerWithSceneGraphPriority(listener: ListenerId, node: NodeId) =>
        cx.engine().add_listener(listener, Priority::Node(node))?;
    fn addEventListenerWithFixedPriority(listener: ListenerId, priority: i32) =>
        cx.engine().add_listener(listener, Priority::Fixed(priority))?;
    fn addCustomEventListener(name: String, handler: Handler) =>
        cx.engine().listen(with_handler(Topic::Custom(name.into()), handler), Priority::Fixed(1))?;
    fn setPriority(listener: ListenerId, priority: i32) =>
        cx.engine().set_listener_priority(listener, priority);

    fn removeEventListener(listener: OrNil<ListenerId>) =>
        cx.engine().remove_listeners(Vec::from_iter(listener.0));
    fn removeAllEventListeners() => {
        let all = cx.engine().listeners();
        cx.engine().remove_listeners(all)
    };
    fn removeCustomEventListeners(name: String) => remove_topic(cx, &Topic::Custom(name.into()));
    fn removeEventListenersForType(kind: i32) => remove_topic(cx, &topic_of_type(kind)?);
    fn removeEventListenersForTarget(node: NodeId, recursive: Option<bool>) =>
        remove_listeners_of(cx, node, recursive);
    fn pauseEventListenersForTarget(node: NodeId, recursive: Option<bool>) =>
        set_paused(cx, node, recursive, true);
    fn resumeEventListenersForTarget(node: NodeId, recursive: Option<bool>) =>
        set_paused(cx, node, recursive, false);

    fn hasEventListener(name: String) =>
        !cx.engine().listeners_for(&Topic::Custom(name.into())).is_empty();
    fn setEnabled(on: bool) => cx.engine().dispatcher.disabled = !on;
    fn isEnabled() => !cx.engine().dispatcher.disabled;
    fn dispatchEvent(event: EventId) => cx.engine().dispatch(event);
    fn dispatchCustomEvent(name: String) => {
        let event = cx.engine().create("cc.EventCustom", custom(name))?;
        cx.engine().dispatch(event)
    };
}};

fn remove_topic(cx: &mut Cx, topic: &Topic) {
    let listeners = cx.engine().listeners_for(topic);
    cx.engine().remove_listeners(listeners);
}

/// The topic of one of the `cc.EVENT_*` listener types.
fn topic_of_type(kind: i32) -> Result<Topic, EngineError> {
    match kind {
        1 => Ok(Topic::TouchOneByOne),
        2 => Ok(Topic::TouchAllAtOnce),
        3 => Ok(Topic::Keyboard),
        4 => Ok(Topic::Mouse),
        5 => Ok(Topic::Acceleration),
        _ => Err(EngineError::Assertion("Invalid listener type!")),
    }
}

fn targets(cx: &mut Cx, node: NodeId, recursive: Option<bool>) -> Vec<NodeId> {
    if recursive == Some(true) { cx.engine().subtree(node).collect() } else { vec![node] }
}

fn remove_listeners_of(cx: &mut Cx, node: NodeId, recursive: Option<bool>) {
    for node in targets(cx, node, recursive) {
        let listeners = cx.engine().listeners_of(node);
        cx.engine().remove_listeners(listeners);
    }
}

fn set_paused(cx: &mut Cx, node: NodeId, recursive: Option<bool>, paused: bool) {
    for node in targets(cx, node, recursive) {
        cx.engine().set_listeners_paused(node, paused);
    }
}
