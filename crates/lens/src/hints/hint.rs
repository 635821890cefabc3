use std::rc::Rc;

use super::edit::Edit;
use crate::bindings::{Advice, Entry, EntryKind};
use crate::lua::Location;

/// Formats a text in English and in Chinese.
macro_rules! both {
    ($english:literal, $chinese:literal $(,)?) => {
        [format!($english), format!($chinese)]
    };
}

pub(super) use both;

/// What a rule says of a mistake.
#[derive(Clone)]
pub struct Hint {
    pub code: &'static str,
    pub location: Location,
    /// In English and in Chinese.
    pub(super) text: [String; 2],
    /// What might mend it, the likeliest first. None of them is shown before it has been tried.
    pub edits: Vec<Edit>,
    /// The frame in which it was given, or nothing if it is about a file that does not compile.
    pub frame: Option<u32>,
}

impl Hint {
    pub(super) fn new(code: &'static str, location: Location, text: [String; 2]) -> Self {
        Self { code, location, text, edits: Vec::new(), frame: None }
    }

    pub(super) fn with_edits(self, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { edits: edits.into_iter().collect(), ..self }
    }

    /// Whether it has this code, and points at this place.
    pub fn is_at(&self, code: &str, at: &Location) -> bool {
        let own = &self.location;
        self.code == code && own.span == at.span && own.chunk.name == at.chunk.name
    }

    pub fn entry(&self) -> Entry {
        let [english, chinese] = &self.text;
        Entry {
            location: Some(self.location.clone()),
            advice: Some(Rc::new(Advice { code: self.code, chinese: chinese.clone() })),
            ..Entry::new(EntryKind::Hint, english.as_bytes())
        }
    }
}
