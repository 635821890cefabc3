//! `cc.EventDispatcher`: the director's, and any that a script makes.

use engine::systems::events::{
    DispatcherId, Event, EventId, ListenerId, OwnDispatcher, Priority, Topic,
};
use engine::{Object, ObjectId};

use super::listeners::with_handler;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[DISPATCHER, DISPATCHER_3, NODE, NODE_3];

const DISPATCHER: Class = class! { "cc.EventDispatcher": "cc.Ref", |cx, this: dyn Object| {
    fn addEventListenerWithSceneGraphPriority(listener: ListenerId, node: NodeId) =>
        add(cx, listener, Priority::Node(node))?;
    fn addEventListenerWithFixedPriority(listener: ListenerId, priority: i32) =>
        add(cx, listener, Priority::Fixed(priority))?;
    fn addCustomEventListener(name: String, handler: Handler) => {
        let id = cx.engine().create_listener(with_handler(Topic::Custom(name.into()), handler))?;
        add(cx, id, Priority::Fixed(1)).map(|()| id)?
    };
    fn setPriority(listener: ListenerId, priority: i32) => {
        let own = own(cx);
        cx.engine().set_listener_priority(own, listener, priority)
    };

    fn removeEventListener(listener: OrNil<ListenerId>) => remove(cx, Vec::from_iter(listener.0));
    fn removeAllEventListeners() => {
        let own = own(cx);
        cx.engine().remove_all_listeners(own)
    };
    fn removeCustomEventListeners(name: String) => remove_topic(cx, &Topic::Custom(name.into()));
    fn removeEventListenersForType(kind: i32) => remove_topic(cx, &topic_of_type(kind)?);
    fn removeEventListenersForTarget(node: NodeId, recursive: Option<bool>) =>
        remove_listeners_of(cx, node, recursive);
    fn pauseEventListenersForTarget(node: NodeId, recursive: Option<bool>) =>
        set_paused(cx, node, recursive, true);
    fn resumeEventListenersForTarget(node: NodeId, recursive: Option<bool>) =>
        set_paused(cx, node, recursive, false);

    fn hasEventListener(name: String) => !listeners(cx, &Topic::Custom(name.into())).is_empty();
    fn setEnabled(on: bool) => match own(cx) {
        Some(own) => cx.get(own)?.enabled = on,
        None => cx.engine().dispatcher.disabled = !on,
    };
    fn isEnabled() => {
        let own = own(cx);
        cx.engine().is_dispatching(own)
    };
    fn dispatchEvent(event: EventId) => dispatch(cx, event);
    fn dispatchCustomEvent(name: String) => {
        let event = cx.engine().create("cc.EventCustom", Event::custom(&name))?;
        dispatch(cx, event)
    };
}};

const DISPATCHER_3: Class = class! {
    "cc.EventDispatcher" in [Quick3, Cocos3], |cx, this: dyn Object| {
        static new() => cx.engine().create("cc.EventDispatcher", OwnDispatcher::default())?;
    }
};

const NODE: Class = class! { "cc.Node", |cx, this: Node| {
    fn getEventDispatcher() => match cx.engine().dispatcher_of(this) {
        Some(own) => own.erased(),
        None => cx.singleton("cc.EventDispatcher")?.erased(),
    };
}};

const NODE_3: Class = class! { "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
    fn setEventDispatcher(dispatcher: ObjectId) => {
        let own = cx.expect(dispatcher, "cc.EventDispatcher").map(|it| cx.downcast(it))?;
        cx.engine().set_dispatcher(this, own)
    };
}};

/// The dispatcher that the method was called on, unless that is the director's.
fn own(cx: &mut Cx) -> Option<DispatcherId> {
    cx.downcast(cx.this())
}

fn add(cx: &mut Cx, listener: ListenerId, priority: Priority) -> Result<(), EngineError> {
    let own = own(cx);
    cx.engine().add_listener(own, listener, priority)
}

fn listeners(cx: &mut Cx, topic: &Topic) -> Vec<ListenerId> {
    let (own, engine) = (own(cx), cx.engine());
    let listeners = engine.listeners_in(own, topic);
    engine.charge(listeners.len() / 8);
    listeners
}

fn dispatch(cx: &mut Cx, event: EventId) -> Operation {
    let own = own(cx);
    cx.engine().dispatch(own, event)
}

fn remove(cx: &mut Cx, listeners: Vec<ListenerId>) {
    let own = own(cx);
    cx.engine().remove_listeners_from(own, listeners);
}

fn remove_topic(cx: &mut Cx, topic: &Topic) {
    let listeners = listeners(cx, topic);
    remove(cx, listeners);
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
        remove(cx, listeners);
    }
}

fn set_paused(cx: &mut Cx, node: NodeId, recursive: Option<bool>, paused: bool) {
    let own = own(cx);
    for node in targets(cx, node, recursive) {
        cx.engine().set_listeners_paused(own, node, paused);
    }
}
