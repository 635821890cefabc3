//! File names as text, whatever their bytes.
//!
//! A zip made on a Chinese Windows has names in GBK, and so may the scripts that ask for them. We
//! do not guess at encodings. Each byte that is not UTF-8 is written as U+FFFD and two hexadecimal
//! digits, so different names stay different, equal names stay equal, and the bytes can be had back.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

const ESCAPE: char = char::REPLACEMENT_CHARACTER;

pub fn from_bytes(bytes: &[u8]) -> String {
    let (mut name, mut follows_escape) = (String::new(), false);
    for chunk in bytes.utf8_chunks() {
        // In GBK and Shift JIS, a character's second byte can be that of a backslash.
        match chunk.valid().strip_prefix('\\').filter(|_| follows_escape) {
            Some(rest) => _ = write!(name, "{ESCAPE}5C{rest}"),
            None => name.push_str(chunk.valid()),
        }
        chunk.invalid().iter().for_each(|&byte| escape(byte, &mut name));
        follows_escape = true;
    }
    name
}

/// The name with its control characters escaped too.
pub fn printable(name: &str) -> String {
    let mut printable = String::new();
    for character in name.chars() {
        if character.is_control() {
            character.to_string().bytes().for_each(|byte| escape(byte, &mut printable));
        } else {
            printable.push(character);
        }
    }
    printable
}

pub fn to_bytes(name: &str) -> Vec<u8> {
    let mut pieces = name.split(ESCAPE);
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        // Anywhere else, an escaped backslash could smuggle `..\` into an export.
        let follows_high_byte = bytes.last().is_some_and(|byte| !byte.is_ascii());
        match escaped_byte(piece).filter(|&(byte, _)| byte != b'\\' || follows_high_byte) {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend(format!("{ESCAPE}{piece}").bytes()),
        }
    }
    bytes
}

/// One spelling for the composed and the decomposed form of a name. macOS stores the latter.
pub fn canonical(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { decomposed(name) }
}

/// Not inlined, so that Unicode's tables stay out of the first download.
#[inline(never)]
fn decomposed(name: &str) -> String {
    name.nfd().collect()
}

/// What a name has in common with its other forms, in any letter case.
pub fn folded(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { decomposed(name).to_lowercase() }
}

fn escape(byte: u8, name: &mut String) {
    _ = write!(name, "{ESCAPE}{byte:02X}");
}

/// Only bytes that we escape count, so that no name can hide a slash or a dot.
fn escaped_byte(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at_checked(2)?;
    let byte = u8::from_str_radix(digits, 16).ok()?;
    (!byte.is_ascii() || byte.is_ascii_control() || byte == b'\\').then_some((byte, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_its_bytes_back() {
        let names: [&[u8]; 5] = [
            b"\xd3\xa2\xd0\xdb.png",
            b"\x95\\.png",
            b"a\tb",
            "图/\u{fffd}.png".as_bytes(),
            b"\xff",
        ];
        for name in names {
            let text = printable(&from_bytes(name));
            assert!(!text.contains(['\\', '\t']), "{text}");
            assert_eq!(to_bytes(&text), name);
        }
    }

    #[test]
    fn no_escape_stands_for_a_way_out() {
        let name = "\u{fffd}2E\u{fffd}2E\u{fffd}2Fa";
        assert_eq!(to_bytes(name), name.as_bytes());
    }
}
