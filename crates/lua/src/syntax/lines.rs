//! Between lines and offsets in source.

use crate::source::{Chunk, Span};

impl Span {
    /// The line with this number, without its indentation and its line break.
    pub fn of_line(source: &[u8], line: u32) -> Option<Span> {
        let mut lines = source.split_inclusive(|&byte| byte == b'\n');
        let above = lines.by_ref().take(line.checked_sub(1)? as usize);
        let start: usize = above.map(<[u8]>::len).sum();
        let text = lines.next()?.trim_ascii_end();
        let indent = text.len() - text.trim_ascii_start().len();
        Some(Span { start: (start + indent) as u32, end: (start + text.len()) as u32 })
    }
}

impl Chunk {
    /// The text of a line, trimmed. Empty if there is none of that number.
    pub fn line(&self, line: u32) -> &[u8] {
        self.text(Span::of_line(&self.source, line).unwrap_or_default())
    }

    /// The number of the line that a byte is on.
    pub fn line_at(&self, offset: u32) -> u32 {
        1 + memchr::memchr_iter(b'\n', &self.source[..offset as usize]).count() as u32
    }
}
