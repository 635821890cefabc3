//! Mouse listeners. They hear the left button, and movement while it is down.

use engine::TouchPhase;
use engine::systems::events::{Event, EventDetail, Listener, Responder, Topic, Touch};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[LISTENER, EVENT];

const LEFT_BUTTON: i32 = 0;

const LISTENER: Class = class! { "cc.EventListenerMouse": "cc.EventListener", |cx, this: Listener| {
    static create() =>
        cx.engine().create_listener(Listener::new(Topic::Mouse, Responder::Script([None; 4])))?;
    #[partly_ignored("the mouse wheel is not delivered", if phase_of(kind).is_none())]
    fn registerScriptHandler(handler: Handler, kind: i32) => if let Some(phase) = phase_of(kind) {
        cx.get(this)?.set_handler(phase as usize, handler)
    };
}};

/// The phase of one of the `cc.Handler.EVENT_MOUSE_*` numbers.
fn phase_of(kind: i32) -> Option<TouchPhase> {
    match kind {
        48 => Some(TouchPhase::Down),
        49 => Some(TouchPhase::Up),
        50 => Some(TouchPhase::Move),
        _ => None,
    }
}

// The original has a mouse event's two spaces the wrong way round: "in view" has y up.
const EVENT: Class = class! { "cc.EventMouse": "cc.Event", |cx, this: Event| {
    fn getMouseButton() => LEFT_BUTTON;
    fn getCursorX() => pointer(cx, this)?.location.x;
    fn getCursorY() => pointer(cx, this)?.location.y;
    fn getScrollX | getScrollY() => 0;
    fn getLocationInView() => pointer(cx, this)?.location;
    fn getLocation() => flipped(cx, this, |touch| touch.location)?;
    // Each mouse event is a new one, which starts where it is, and has not moved from the corner.
    fn getStartLocationInView() => pointer(cx, this)?.location;
    fn getStartLocation() => flipped(cx, this, |touch| touch.location)?;
    fn getPreviousLocationInView() => Point::ZERO;
    fn getPreviousLocation() => flipped(cx, this, |_| Point::ZERO)?;
    fn getDelta() => pointer(cx, this)?.location * Point::new(1.0, -1.0);
}};

fn flipped(cx: &mut Cx, event: Id<Event>, point: fn(Touch) -> Point) -> Result<Point, Fault> {
    let point = point(pointer(cx, event)?);
    Ok(cx.engine().view.flip(point))
}

fn pointer(cx: &mut Cx, event: Id<Event>) -> Result<Touch, Fault> {
    match cx.get(event)?.detail {
        EventDetail::Mouse { touch, .. } => Ok(touch),
        _ => Err(Fault::Mismatch),
    }
}
