//! The project's files that the user has marked as libraries, which stepping passes over.
//!
//! The mark is a comment on a file's first or last line. So it goes wherever the file goes, through
//! links, exports and renames, and the program runs exactly as it would without it.

use lua::{Chunk, Owner};

const MARK: &[u8] = b"-- moonlens: library";

/// Whether a chunk is the user's own code: in the project, and neither a framework nor a library.
pub fn is_users_own(chunk: &Chunk) -> bool {
    chunk.owner == Owner::Project && !is_marked(&chunk.source)
}

pub fn is_marked(source: &[u8]) -> bool {
    unmarked_parts(source).is_some()
}

/// A file with the mark, or without it. A new mark goes last, where it moves no line.
pub fn with_mark(source: &[u8], is_library: bool) -> Vec<u8> {
    let mut text = source.to_vec();
    while let Some(parts) = unmarked_parts(&text) {
        text = parts.concat();
    }
    if is_library {
        let line_break: &[u8] =
            if memchr::memmem::find(source, b"\r\n").is_some() { b"\r\n" } else { b"\n" };
        if !text.is_empty() && !text.ends_with(b"\n") {
            text.extend(line_break);
        }
        text.extend([MARK, line_break].concat());
    }
    text
}

/// What comes before the mark's line and after it, if the file has one.
fn unmarked_parts(source: &[u8]) -> Option<[&[u8]; 2]> {
    let text = source.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(source);
    let first = text.strip_prefix(MARK).and_then(|rest| {
        let end = memchr::memchr(b'\n', rest).map_or(rest.len(), |at| at + 1);
        let is_whole_line = rest[..end].trim_ascii().is_empty();
        is_whole_line.then(|| [&source[..source.len() - text.len()], &rest[end..]])
    });
    let last = || source.trim_ascii_end().strip_suffix(MARK).filter(|it| it.ends_with(b"\n"));
    first.or_else(|| Some([last()?, &[]]))
}
