//! Mouse listeners and events. Of the user's mouse, they hear the left button and its drags.

use engine::systems::events::{Event, EventDetail, Listener, Mouse, MouseAction, Topic};

use super::listeners::{register, without_handlers};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[LISTENER, EVENT, EVENT_3];

// The first and the last of the `cc.Handler` numbers that a mouse listener takes.
const MOUSE_DOWN: i32 = 48;
const MOUSE_SCROLL: i32 = 51;

const LISTENER: Class = class! { "cc.EventListenerMouse": "cc.EventListener", |cx, this: Listener| {
    static create() => cx.engine().create_listener(without_handlers(Topic::Mouse))?;
    #[partly_ignored("the mouse wheel is not delivered", if kind == MOUSE_SCROLL)]
    fn registerScriptHandler(handler: Handler, kind: i32) =>
        register(cx.get(this)?, handler, kind, MOUSE_DOWN);
}};

// The original has a mouse event's two spaces the wrong way round: "in view" has y up.
const EVENT: Class = class! { "cc.EventMouse": "cc.Event", |cx, this: Event| {
    fn getMouseButton() => mouse(cx)?.button;
    fn getCursorX() => mouse(cx)?.cursor.x;
    fn getCursorY() => mouse(cx)?.cursor.y;
    fn getScrollX() => mouse(cx)?.scroll.x;
    fn getScrollY() => mouse(cx)?.scroll.y;
    fn getLocationInView() => mouse(cx)?.cursor;
    fn getLocation() => flipped(cx, |mouse| mouse.cursor)?;
    fn getStartLocationInView() => mouse(cx)?.start.unwrap_or_default();
    fn getStartLocation() => flipped(cx, |mouse| mouse.start.unwrap_or_default())?;
    fn getPreviousLocationInView() => mouse(cx)?.previous;
    fn getPreviousLocation() => flipped(cx, |mouse| mouse.previous)?;
    fn getDelta() => mouse(cx).map(|it| (it.cursor - it.previous) * Point::new(1.0, -1.0))?;
}};

const EVENT_3: Class = class! { "cc.EventMouse" in [Quick3, Cocos3], |cx, this: Event| {
    static new(kind: i32) => {
        let detail = EventDetail::Mouse(Mouse::new(action_of_type(kind)));
        cx.engine().create("cc.EventMouse", Event::new(detail))?
    };
    fn setMouseButton(button: i32) => mouse(cx)?.button = button;
    fn setCursorPosition(x: f32, y: f32) => mouse(cx)?.move_cursor(Point::new(x, y));
    fn setScrollData(x: f32, y: f32) => mouse(cx)?.scroll = Point::new(x, y);
}};

/// The action of one of the original's `MouseEventType` numbers.
fn action_of_type(kind: i32) -> Option<MouseAction> {
    match kind {
        1 => Some(MouseAction::Down),
        2 => Some(MouseAction::Up),
        3 => Some(MouseAction::Move),
        4 => Some(MouseAction::Scroll),
        _ => None,
    }
}

fn flipped(cx: &mut Cx, point: fn(&Mouse) -> Point) -> Result<Point, Fault> {
    let point = point(mouse(cx)?);
    Ok(cx.engine().view.flip(point))
}

/// What the event tells that the method was called on.
fn mouse<'a>(cx: &'a mut Cx) -> Result<&'a mut Mouse, Fault> {
    match &mut cx.get::<Event>(cx.this())?.detail {
        EventDetail::Mouse(mouse) => Ok(mouse),
        _ => Err(Fault::Mismatch),
    }
}
