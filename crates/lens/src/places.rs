//! Places in source, as an editor counts them.

use std::rc::Rc;

use lua::{Chunk, Location, Owner, Proto, Span};
use serde::Serialize;
use tsify::Tsify;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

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
    /// The same, on the line where its text begins, and not the one that Lua would blame.
    pub(super) fn from_start_of(location: &Location) -> Option<Place> {
        Some(Place { line: location.chunk.line_at(location.span.start), ..Place::of(location)? })
    }

    pub(super) fn of_line(chunk: &Rc<Chunk>, line: u32) -> Option<Place> {
        let span = Span::of_line(&chunk.source, line)?;
        Place::of(&Location { chunk: chunk.clone(), span, line })
    }

    /// The line on which a function begins.
    pub(super) fn of_function(proto: &Proto) -> Option<Place> {
        Place::of_line(&proto.chunk, proto.first_line.max(1))
    }

    /// Nothing for code that the program loaded from a string.
    pub(super) fn of(location: &Location) -> Option<Place> {
        let Location { chunk, span, line } = location;
        let before = &chunk.source[..span.start as usize];
        let from = editor_length(before.strip_prefix(BYTE_ORDER_MARK).unwrap_or(before));
        Some(Place {
            file: chunk.path()?.to_owned(),
            line: *line,
            from,
            to: from + editor_length(chunk.text(*span)),
            framework: chunk.owner == Owner::Library,
        })
    }

    /// Whether it is in the code that starts the main file, which is no part of the program.
    pub(super) fn is_in_boot(&self) -> bool {
        self.framework && self.file.ends_with("/boot.lua")
    }
}

fn editor_length(bytes: &[u8]) -> u32 {
    let text = String::from_utf8_lossy(bytes);
    (text.encode_utf16().count() - text.matches("\r\n").count()) as u32
}

/// The byte at which an editor's `offset` lies.
pub(super) fn byte_offset(source: &[u8], offset: u32) -> u32 {
    let found = boundaries(source).find(|&(_, units)| units >= offset as usize);
    found.map_or(source.len(), |(byte, _)| byte) as u32
}

/// Where each character begins, in bytes and as an editor counts, and then where the text ends.
pub(super) fn boundaries(source: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    let text = source.strip_prefix(BYTE_ORDER_MARK).unwrap_or(source);
    let widths = text.utf8_chunks().flat_map(|chunk| {
        let broken = (!chunk.invalid().is_empty()).then_some((chunk.invalid().len(), 1));
        chunk.valid().chars().map(|c| (c.len_utf8(), c.len_utf16())).chain(broken)
    });
    let (mut byte, mut units) = (source.len() - text.len(), 0);
    widths.chain([(0, 0)]).map(move |(bytes, width)| {
        let start = (byte, units);
        units += if source[byte..].starts_with(b"\r\n") { 0 } else { width };
        byte += bytes;
        start
    })
}
