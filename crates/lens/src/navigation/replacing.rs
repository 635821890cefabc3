//! Edits a file's bytes by offsets in the editor's text. Every other byte stays as it is, so the
//! file keeps its byte order mark, each of its line breaks, and an encoding that we do not know.

use std::ops::Range;

use serde::Deserialize;
use tsify::Tsify;

use crate::places::boundaries;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Replacement {
    pub from: u32,
    pub to: u32,
    pub insert: String,
}

/// Makes the replacements, which must be in order. Also gives how many were left out, because they
/// might have harmed a file that is not UTF-8.
pub fn replace(source: &[u8], replacements: &[Replacement]) -> (Vec<u8>, usize) {
    let is_utf8 = str::from_utf8(source).is_ok();
    let first_line = source.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let line_break = if first_line.ends_with(b"\r\n") { "\r\n" } else { "\n" };
    let mut boundaries = boundaries(source).peekable();
    let mut byte_at = |offset: u32| {
        while boundaries.next_if(|&(_, units)| units < offset as usize).is_some() {}
        boundaries.peek().map_or(source.len(), |&(byte, _)| byte)
    };

    let (mut bytes, mut copied, mut left_out) = (Vec::new(), 0, 0);
    for Replacement { from, to, insert } in replacements {
        let old = byte_at(*from)..byte_at(*to);
        if is_utf8 || insert.is_ascii() && is_plainly_ascii(source, old.clone()) {
            bytes.extend(&source[copied..old.start]);
            bytes.extend(insert.replace('\n', line_break).as_bytes());
            copied = old.end;
        } else {
            left_out += 1;
        }
    }
    bytes.extend(&source[copied..]);
    (bytes, left_out)
}

/// In GBK, Big5 and Shift JIS, a character's second byte may look like a letter. It then follows
/// an odd number of bytes that are not ASCII, and is never a digit, a space or a quote.
fn is_plainly_ascii(source: &[u8], range: Range<usize>) -> bool {
    let before = source[..range.start].iter().rev().take_while(|byte| !byte.is_ascii());
    let may_be_second = source.get(range.start).is_some_and(|&byte| byte >= b'@');
    source[range].is_ascii() && !(may_be_second && before.count() % 2 == 1)
}
