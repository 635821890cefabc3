//! `cc.EventDispatcher`, its listeners, and the events and touches that they hear of.

use engine::systems::events::{
    Event, EventDetail, EventId, Listener, ListenerId, Priority, Responder, Topic, Touch,
};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    DISPATCHER,
    LISTENER,
    ONE_BY_ONE,
    ALL_AT_ONCE,
    KEYBOARD,
    ACCELERATION,
    CUSTOM,
    EVENT,
    KEY_EVENT,
    TOUCH_EVENT,
    CUSTOM_EVENT,
    TOUCH_3,
    LISTENERS_STOCK,
    TOUCH,
];

const DISPATCHER: Class = class! { "cc.EventDispatcher": "cc.Ref", |cx, this: Singleton| {
    fn addEventListenerWithSceneGraphPriority(listener: ListenerId, node: NodeId) =>
        cx.engine().add_listener(listener, Priority::Node(node))?;
    fn addEventListenerWithFixedPriority(listener: ListenerId, priority: i32) =>
        cx.engine().add_listener(listener, Priority::Fixed(priority))?;
    fn addCustomEventListener(name: String, handler: Handler) =>
        cx.engine().listen(single(Topic::Custom(name.into()), handler), Priority::Fixed(1))?;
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

const LISTENER: Class = class! { "cc.EventListener": "cc.Ref", |cx, this: Listener| {
    fn setEnabled(on: bool) => cx.get(this)?.enabled = on;
    fn isEnabled() => cx.get(this)?.enabled;
    fn checkAvailable() => cx.get(this)?.check().map(|()| true).map_err(EngineError::Assertion)?;
    fn clone() => {
        let copy = cx.get(this)?.unregistered();
        cx.engine().create_listener(copy)?
    };
}};

// The first of the `cc.Handler` numbers that each class of listener takes.
const KEYBOARD_PRESSED: i32 = 38;
const TOUCH_BEGAN: i32 = 40;
const TOUCHES_BEGAN: i32 = 44;

const ONE_BY_ONE: Class = class! {
    "cc.EventListenerTouchOneByOne": "cc.EventListener", |cx, this: Listener| {
        static create() => cx.engine().create_listener(silent(Topic::TouchOneByOne))?;
        fn registerScriptHandler(handler: Handler, kind: i32) =>
            register(cx.get(this)?, handler, kind, TOUCH_BEGAN);
        fn setSwallowTouches(on: bool) => cx.get(this)?.swallows = on;
        fn isSwallowTouches() => cx.get(this)?.swallows;
    }
};

const ALL_AT_ONCE: Class = class! {
    "cc.EventListenerTouchAllAtOnce": "cc.EventListener", |cx, this: Listener| {
        static create() => cx.engine().create_listener(silent(Topic::TouchAllAtOnce))?;
        fn registerScriptHandler(handler: Handler, kind: i32) =>
            register(cx.get(this)?, handler, kind, TOUCHES_BEGAN);
    }
};

const KEYBOARD: Class = class! {
    "cc.EventListenerKeyboard": "cc.EventListener", |cx, this: Listener| {
        static create() => cx.engine().create_listener(silent(Topic::Keyboard))?;
        fn registerScriptHandler(handler: Handler, kind: i32) =>
            register(cx.get(this)?, handler, kind, KEYBOARD_PRESSED);
    }
};

const LISTENERS_STOCK: Class = class! {
    "cc.EventListenerTouchOneByOne" | "cc.EventListenerTouchAllAtOnce" | "cc.EventListenerKeyboard"
    | "cc.EventListenerMouse" in [Cocos3],
    |cx, this: Listener| {
        // `new` has left nothing to do.
        fn init() => true;
    }
};

pub const NO_ACCELEROMETER: &str = "as on a desktop, no acceleration is ever reported";

const ACCELERATION: Class = class! {
    "cc.EventListenerAcceleration": "cc.EventListener", |cx, this: Listener| {
        #[ignored(NO_ACCELEROMETER)]
        static create(handler: Handler) =>
            cx.engine().create_listener(single(Topic::Acceleration, handler))?;
    }
};

const CUSTOM: Class = class! { "cc.EventListenerCustom": "cc.EventListener", |cx, this: Listener| {
    static create(name: String, handler: Handler) =>
        cx.engine().create_listener(single(Topic::Custom(name.into()), handler))?;
}};

fn silent(topic: Topic) -> Listener {
    Listener::new(topic, Responder::Script([None; 4]))
}

fn single(topic: Topic, handler: Handler) -> Listener {
    Listener::new(topic, Responder::Script([Some(handler), None, None, None]))
}

fn register(listener: &mut Listener, handler: Handler, kind: i32, first_kind: i32) {
    listener.set_handler(kind.wrapping_sub(first_kind) as usize, handler);
}

const EVENT: Class = class! { "cc.Event": "cc.Ref", |cx, this: Event| {
    fn getCurrentTarget() => cx.get(this)?.current_target;
    fn stopPropagation() => cx.get(this)?.stopped = true;
    fn isStopped() => cx.get(this)?.stopped;
    fn getType() => type_of(cx.get(this)?);
}};

/// One of the `cc.EventType` numbers.
fn type_of(event: &Event) -> i32 {
    match event.detail {
        EventDetail::Touch { .. } => 0,
        EventDetail::Key { .. } => 1,
        EventDetail::Mouse { .. } => 3,
        EventDetail::Custom { .. } => 6,
    }
}

const KEY_EVENT: Class = class! { "cc.EventKeyboard": "cc.Event", |cx, this: Event| {}};

const TOUCH_EVENT: Class = class! { "cc.EventTouch": "cc.Event", |cx, this: Event| {
    fn getEventCode() => match cx.get(this)?.detail {
        EventDetail::Touch { phase, .. } => phase as i32,
        _ => Err(Fault::Mismatch)?,
    };
}};

const CUSTOM_EVENT: Class = class! { "cc.EventCustom": "cc.Event", |cx, this: Event| {
    static new(name: String) => {
        let event = cx.engine().create("cc.EventCustom", custom(name))?;
        cx.give_to_lua(event)
    };
    fn getEventName() => custom_parts(cx.get(this)?)?.0.to_owned();
    fn getDataString() => custom_parts(cx.get(this)?)?.1.clone();
    fn setDataString(data: String) => *custom_parts(cx.get(this)?)?.1 = data;
}};

fn custom(name: String) -> Event {
    Event::new(EventDetail::Custom { name: name.into(), data: String::new() })
}

fn custom_parts(event: &mut Event) -> Result<(&str, &mut String), Fault> {
    match &mut event.detail {
        EventDetail::Custom { name, data } => Ok((name, data)),
        _ => Err(Fault::Mismatch),
    }
}

const TOUCH: Class = class! { "cc.Touch": "cc.Ref", |cx, this: Touch| {
    fn getId | getID() => cx.get(this)?.number;
    fn getCurrentForce | getMaxForce() => 0;
    fn getLocation() => cx.get(this)?.location;
    fn getPreviousLocation() => cx.get(this)?.previous;
    fn getStartLocation() => cx.get(this)?.start;
    fn getDelta() => cx.get(this).map(|touch| touch.location - touch.previous)?;
    fn getLocationInView() => in_view(cx, this, |touch| touch.location)?;
    fn getPreviousLocationInView() => in_view(cx, this, |touch| touch.previous)?;
    fn getStartLocationInView() => in_view(cx, this, |touch| touch.start)?;
}};

const TOUCH_3: Class = class! { "cc.Touch" in [Quick3, Cocos3], |cx, this: Touch| {
    static new() => {
        let corner = cx.engine().view.flip(Point::ZERO);
        cx.engine().create("cc.Touch", Touch::hovering(corner))?
    };
    fn setTouchInfo(number: i32, x: f32, y: f32) => {
        let at = cx.engine().view.flip(Point::new(x, y));
        cx.get(this)?.put(number, at)
    };
}};

fn in_view(cx: &mut Cx, touch: Id<Touch>, point: fn(&Touch) -> Point) -> Result<Point, Fault> {
    let point = point(cx.get(touch)?);
    Ok(cx.engine().view.flip(point))
}
