//! `cc.EventListener`, and the classes on it.

use engine::systems::events::{Listener, Responder, Topic};

use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[LISTENER, ONE_BY_ONE, ALL_AT_ONCE, KEYBOARD, FOCUS, ACCELERATION, CUSTOM, LISTENERS_STOCK];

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
        static create() => cx.engine().create_listener(without_handlers(Topic::TouchOneByOne))?;
        fn registerScriptHandler(handler: Handler, kind: i32) =>
            register(cx.get(this)?, handler, kind, TOUCH_BEGAN);
        fn setSwallowTouches(on: bool) => cx.get(this)?.swallows = on;
        fn isSwallowTouches() => cx.get(this)?.swallows;
    }
};

const ALL_AT_ONCE: Class = class! {
    "cc.EventListenerTouchAllAtOnce": "cc.EventListener", |cx, this: Listener| {
        static create() => cx.engine().create_listener(without_handlers(Topic::TouchAllAtOnce))?;
        fn registerScriptHandler(handler: Handler, kind: i32) =>
            register(cx.get(this)?, handler, kind, TOUCHES_BEGAN);
    }
};

const KEYBOARD: Class = class! {
    "cc.EventListenerKeyboard": "cc.EventListener", |cx, this: Listener| {
        static create() => cx.engine().create_listener(without_handlers(Topic::Keyboard))?;
        fn registerScriptHandler(handler: Handler, kind: i32) =>
            register(cx.get(this)?, handler, kind, KEYBOARD_PRESSED);
    }
};

const FOCUS: Class = class! {
    "cc.EventListenerFocus": "cc.EventListener" in [Quick3, Cocos3], |cx, this: Listener| {
        static create() => cx.engine().create_listener(without_handlers(Topic::Focus))?;
        fn registerScriptHandler(handler: Handler) => cx.get(this)?.set_handler(0, handler);
    }
};

const LISTENERS_STOCK: Class = class! {
    "cc.EventListenerTouchOneByOne" | "cc.EventListenerTouchAllAtOnce" | "cc.EventListenerKeyboard"
    | "cc.EventListenerMouse" | "cc.EventListenerFocus" in [Cocos3],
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
            cx.engine().create_listener(with_handler(Topic::Acceleration, handler))?;
    }
};

const CUSTOM: Class = class! { "cc.EventListenerCustom": "cc.EventListener", |cx, this: Listener| {
    static create(name: String, handler: Handler) =>
        cx.engine().create_listener(with_handler(Topic::Custom(name.into()), handler))?;
}};

pub fn without_handlers(topic: Topic) -> Listener {
    Listener::new(topic, Responder::Script([None; 4]))
}

pub fn with_handler(topic: Topic, handler: Handler) -> Listener {
    Listener::new(topic, Responder::Script([Some(handler), None, None, None]))
}

pub fn register(listener: &mut Listener, handler: Handler, kind: i32, first_kind: i32) {
    listener.set_handler(kind.wrapping_sub(first_kind) as usize, handler);
}
