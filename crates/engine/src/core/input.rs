use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Point;

/// Something that the user did. A run is replayed by giving each frame the same inputs again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Input {
    /// A finger or the mouse, in scene coordinates. `id` tells fingers apart.
    Touch { phase: TouchPhase, id: i32, x: f32, y: f32 },
    /// A key, named as the browser's `KeyboardEvent.code` names it: `"ArrowLeft"`, `"KeyA"`.
    Key { code: String, down: bool },
    /// All the text of the widget that is being edited, after the user has changed it.
    Text { text: String },
    /// The user has pressed Enter in that widget, or has left it.
    EndText,
}

/// Where a finger is in its gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    Cancel,
}

impl TouchPhase {
    /// The name that scripts know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Down => "began",
            Self::Move => "moved",
            Self::Up => "ended",
            Self::Cancel => "cancelled",
        }
    }
}

/// What the node that has the keyboard is told.
#[derive(Clone, Copy)]
pub enum TextInput<'a> {
    /// All its text, after the user has changed it.
    Text(&'a str),
    /// A finger has landed at this point of the world.
    Touch(Point),
    /// The user has pressed Enter, or has left it.
    End,
}
