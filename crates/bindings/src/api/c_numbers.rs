//! Numbers read from text as C reads them: as much of its start as spells one, or else 0.

use lua::number::{is_space, parse_prefix};

pub fn atof(text: &[u8]) -> f64 {
    parse_prefix(text).map_or(0.0, |(number, _)| number)
}

/// It stops at the first character that is no decimal digit, and wraps past the range of an `int`.
pub fn atoi(text: &[u8]) -> i32 {
    let spaces = text.iter().take_while(|&&byte| is_space(byte)).count();
    let start = spaces + usize::from(matches!(text.get(spaces), Some(b'-' | b'+')));
    let digits = text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    atof(&text[..start + digits]) as i64 as i32
}
