//! `cc.Event`, and the classes on it.

use engine::systems::events::{Event, EventDetail};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[EVENT, KEY_EVENT, KEY_EVENT_3, TOUCH_EVENT, CUSTOM_EVENT];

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
        EventDetail::Mouse(_) => 3,
        EventDetail::Focus(_) => 4,
        EventDetail::Custom { .. } => 6,
    }
}

const KEY_EVENT: Class = class! { "cc.EventKeyboard": "cc.Event", |cx, this: Event| {}};

const KEY_EVENT_3: Class = class! { "cc.EventKeyboard" in [Quick3, Cocos3], |cx, this: Event| {
    static new(code: i32, down: bool) =>
        cx.engine().create("cc.EventKeyboard", Event::new(EventDetail::Key { code, down }))?;
}};

const TOUCH_EVENT: Class = class! { "cc.EventTouch": "cc.Event", |cx, this: Event| {
    fn getEventCode() => match cx.get(this)?.detail {
        EventDetail::Touch { phase, .. } => phase as i32,
        _ => Err(Fault::Mismatch)?,
    };
}};

const CUSTOM_EVENT: Class = class! { "cc.EventCustom": "cc.Event", |cx, this: Event| {
    static new(name: String) => {
        let event = cx.engine().create("cc.EventCustom", Event::custom(&name))?;
        cx.give_to_lua(event)
    };
    fn getEventName() => custom_parts(cx.get(this)?)?.0.to_owned();
    fn getDataString() => custom_parts(cx.get(this)?)?.1.clone();
    fn setDataString(data: String) => *custom_parts(cx.get(this)?)?.1 = data;
}};

fn custom_parts(event: &mut Event) -> Result<(&str, &mut String), Fault> {
    match &mut event.detail {
        EventDetail::Custom { name, data } => Ok((name, data)),
        _ => Err(Fault::Mismatch),
    }
}
