//! Mouse events. On a desktop, the first finger is really the mouse's left button.

use super::{Event, EventDetail};
use crate::{Engine, Operation, Point, TouchPhase};

const LEFT_BUTTON: i32 = 0;
const NO_BUTTON: i32 = -1;

/// In the order of a mouse listener's handlers.
#[derive(Clone, Copy)]
pub enum MouseAction {
    Down,
    Up,
    Move,
    Scroll,
}

/// What a `cc.EventMouse` tells.
#[derive(Clone, Copy, Default)]
pub struct Mouse {
    /// `None` for an event that no listener hears.
    pub action: Option<MouseAction>,
    pub button: i32,
    pub scroll: Point,
    pub cursor: Point,
    pub previous: Point,
    /// Where the cursor was first put.
    pub start: Option<Point>,
}

impl Mouse {
    /// An event whose cursor is in the corner, with no button down.
    pub fn new(action: Option<MouseAction>) -> Self {
        Self { action, button: NO_BUTTON, ..Self::default() }
    }

    pub fn move_cursor(&mut self, to: Point) {
        self.previous = std::mem::replace(&mut self.cursor, to);
        self.start.get_or_insert(to);
    }
}

impl Engine {
    /// As in the original, each event is a new one, which knows nothing of where the last was.
    pub(super) fn deliver_as_mouse(&mut self, (phase, at): (TouchPhase, Point)) -> Operation {
        let action = match phase {
            TouchPhase::Down => Some(MouseAction::Down),
            TouchPhase::Move => Some(MouseAction::Move),
            TouchPhase::Up => Some(MouseAction::Up),
            TouchPhase::Cancel => None,
        };
        let mut mouse = Mouse { button: LEFT_BUTTON, ..Mouse::new(action) };
        mouse.move_cursor(at);
        let event = self.create("cc.EventMouse", Event::new(EventDetail::Mouse(mouse)));
        event.map(|event| self.dispatch(None, event)).unwrap_or_default()
    }
}
