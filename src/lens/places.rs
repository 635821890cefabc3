//! Places in source, as an editor counts them.

use serde::Serialize;
use tsify::Tsify;

use crate::lua::{Location, Owner};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Place {
    pub file: String,
    pub line: u32,
    /// Offsets in UTF-16 units, with a line break counting one and a byte order mark none.
    pub from: u32,
    pub to: u32,
    pub framework: bool,
}

impl Place {
    /// Nothing for code that the program loaded from a string.
    pub(super) fn of(location: &Location) -> Option<Place> {
        let Location { chunk, span, line } = location;
        let before = &chunk.source[..span.start as usize];
        let from = editor_length(before.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(before));
        Some(Place {
            file: chunk.path()?.to_owned(),
            line: *line,
            from,
            to: from + editor_length(chunk.text(*span)),
            framework: chunk.owner == Owner::Library,
        })
    }
}

fn editor_length(bytes: &[u8]) -> u32 {
    let text = String::from_utf8_lossy(bytes);
    (text.encode_utf16().count() - text.matches("\r\n").count()) as u32
}
