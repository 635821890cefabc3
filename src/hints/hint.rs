use std::rc::Rc;

use crate::bindings::{Advice, Edit, Entry, EntryKind};
use crate::lua::{Location, Span};

/// Formats a text in English and in Chinese.
macro_rules! both {
    ($english:literal, $chinese:literal $(,)?) => {
        [format!($english), format!($chinese)]
    };
}

pub(super) use both;

/// A hint on its way to the console.
pub struct Hint {
    code: &'static str,
    location: Location,
    text: [String; 2],
    edit: Option<Edit>,
}

impl Hint {
    pub(super) fn new(code: &'static str, location: Location, text: [String; 2]) -> Self {
        Self { code, location, text, edit: None }
    }

    pub(super) fn with_edit(self, edit: impl Into<Option<Edit>>) -> Self {
        Self { edit: edit.into(), ..self }
    }

    pub fn into_entry(self) -> Entry {
        let [english, chinese] = self.text;
        let advice = Advice { code: self.code, chinese, edit: self.edit };
        Entry {
            location: Some(self.location),
            advice: Some(Rc::new(advice)),
            ..Entry::new(EntryKind::Hint, english.as_bytes())
        }
    }
}

/// The edit that replaces the bytes from `start` to `end` of a place's file.
pub(super) fn replace(
    label: [String; 2],
    within: &Location,
    start: u32,
    end: u32,
    text: &str,
) -> Edit {
    let place = Location { span: Span { start, end }, ..within.clone() };
    Edit { label, changes: vec![(place, text.to_owned())], new_files: Vec::new() }
}

/// The edit that puts `text` there, and is called by it.
pub(super) fn write(within: &Location, start: u32, end: u32, text: &str) -> Edit {
    let shown = text.trim();
    replace(both!("Write {shown}", "改为 {shown}"), within, start, end, text)
}
