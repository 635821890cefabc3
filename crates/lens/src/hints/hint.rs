use project::Message;
use std::rc::Rc;

use lua::Location;
use runtime::{HintText, LogEntry, LogKind};

use super::edit::Edit;

/// What a rule says of a mistake.
#[derive(Clone)]
pub struct Hint {
    pub code: &'static str,
    pub location: Location,
    pub(super) text: Message,
    /// What might mend it, the likeliest first. None of them is shown before it has been tried.
    pub edits: Vec<Edit>,
    /// The frame in which it was given, or nothing if it is about a file that does not compile.
    pub frame: Option<u32>,
}

impl Hint {
    pub(super) fn new(code: &'static str, location: Location, text: Message) -> Self {
        Self { code, location, text, edits: Vec::new(), frame: None }
    }

    pub(super) fn with_edits(self, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { edits: edits.into_iter().collect(), ..self }
    }

    /// Whether it has this code, and points at this place.
    pub fn is_at(&self, code: &str, at: &Location) -> bool {
        self.code == code && self.location.is_same_place(at)
    }

    pub fn entry(&self) -> LogEntry {
        LogEntry {
            location: Some(self.location.clone()),
            hint: Some(Rc::new(HintText { code: self.code, message: self.text.clone() })),
            ..LogEntry::new(LogKind::Hint, self.text.en.as_bytes())
        }
    }
}
