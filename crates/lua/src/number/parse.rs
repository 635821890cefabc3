//! Text to number.

use crate::flavor::Features;

/// LuaJIT refuses an exponent from this size up.
const MAX_EXPONENT: i64 = 1 << 20;

/// Reads `text` as Lua 5.1 does when it coerces a string: decimal, hexadecimal, `inf` or `nan`,
/// with spaces around it. A zero byte ends the text, as it ends a C string.
pub fn parse(text: &[u8]) -> Option<f64> {
    let (number, length) = parse_prefix(text)?;
    only_spaces_follow(&text[length..]).then_some(number)
}

pub fn parse_as(text: &[u8], features: &Features) -> Option<f64> {
    if features.own_number_scanner { parse_as_luajit(text) } else { parse(text) }
}

/// LuaJIT also reads `0b101`. It takes no zero byte, no `nan(…)` and no vast exponent.
fn parse_as_luajit(text: &[u8]) -> Option<f64> {
    let (negative, unsigned) = split_sign(skip(text, is_space));
    let (number, length) = match binary(unsigned) {
        Some((number, rest)) => (if negative { -number } else { number }, text.len() - rest.len()),
        None => parse_prefix(text)?,
    };
    let (numeral, rest) = text.split_at(length);
    let letter = if strip_word(unsigned, b"0x").is_some() { b'p' } else { b'e' };
    let mark = numeral.iter().rposition(|byte| byte.to_ascii_lowercase() == letter);
    let exponent = mark.map_or(0, |mark| split_exponent(&numeral[mark..], &[letter]).0);
    let is_whole = skip(rest, is_space).is_empty() && !numeral.ends_with(b")");
    (is_whole && exponent.abs() < MAX_EXPONENT).then_some(number)
}

/// Whether a numeral is one that LuaJIT makes a C value of, as `1LL`, `1ULL` or `2i`.
pub fn is_ffi_literal(text: &[u8]) -> bool {
    let text = text.to_ascii_lowercase();
    let integer = [&b"ull"[..], b"llu", b"ll"].into_iter().find_map(|it| text.strip_suffix(it));
    let marks: &[u8] = if text.starts_with(b"0x") { b".p" } else { b".e" };
    let integer = integer.filter(|digits| !digits.iter().any(|byte| marks.contains(byte)));
    integer.or(text.strip_suffix(b"i")).and_then(parse_as_luajit).is_some()
}

/// C's `strtod`: the longest number at the start of `text`, and how many bytes it takes.
pub fn parse_prefix(text: &[u8]) -> Option<(f64, usize)> {
    let (negative, rest) = split_sign(skip(text, is_space));
    let (magnitude, rest) = hexadecimal(rest).or_else(|| decimal(rest)).or_else(|| word(rest))?;
    let flip = negative && !magnitude.is_nan();
    Some((if flip { -magnitude } else { magnitude }, text.len() - rest.len()))
}

/// Reads an integer as `tonumber(text, base)` does, through a 64-bit `strtoul`: one too large
/// saturates, and in Lua 5.1 a negative one wraps around. `base` is from 2 to 36.
pub fn parse_in_base(text: &[u8], base: u32, features: &Features) -> Option<f64> {
    let (negative, mut rest) = split_sign(skip(text, is_space));
    if base == 16 {
        rest = strip_word(rest, b"0x").unwrap_or(rest);
    }
    let digits = rest.iter().map_while(|&byte| char::from(byte).to_digit(base));
    let count = digits.clone().count();
    if count == 0 || !only_spaces_follow(&rest[count..]) {
        return None;
    }
    let push = |sum: u64, digit| sum.checked_mul(base.into())?.checked_add(u64::from(digit));
    Some(match { digits }.try_fold(0, push) {
        sum if negative && features.own_number_scanner => -(sum.unwrap_or(u64::MAX) as f64),
        Some(sum) if negative => sum.wrapping_neg() as f64,
        sum => sum.unwrap_or(u64::MAX) as f64,
    })
}

/// C's `isspace`, which unlike Rust's includes the vertical tab.
pub const fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn only_spaces_follow(rest: &[u8]) -> bool {
    matches!(skip(rest, is_space), [] | [0, ..])
}

fn skip(text: &[u8], test: impl Fn(u8) -> bool) -> &[u8] {
    &text[text.iter().take_while(|&&byte| test(byte)).count()..]
}

fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

fn strip_word<'a>(text: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// Splits off the digits before and after an optional point. There must be at least one.
fn split_digits(text: &[u8], is_digit: fn(u8) -> bool) -> Option<[&[u8]; 3]> {
    let run = |text: &[u8]| text.len() - skip(text, is_digit).len();
    let (whole, rest) = text.split_at(run(text));
    let (fraction, rest) = match rest {
        [b'.', rest @ ..] => rest.split_at(run(rest)),
        _ => (&[][..], rest),
    };
    (whole.len() + fraction.len() > 0).then_some([whole, fraction, rest])
}

/// Splits off an exponent. An incomplete one, as in `1e+`, is no part of the number.
fn split_exponent<'a>(text: &'a [u8], letter: &[u8]) -> (i64, &'a [u8]) {
    let Some((negative, digits)) = strip_word(text, letter).map(split_sign) else {
        return (0, text);
    };
    let rest = skip(digits, |byte| byte.is_ascii_digit());
    if rest.len() == digits.len() {
        return (0, text);
    }
    let push = |sum: i64, digit: &u8| (sum * 10 + i64::from(digit - b'0')).min(1 << 40);
    let magnitude = digits[..digits.len() - rest.len()].iter().fold(0, push);
    (if negative { -magnitude } else { magnitude }, rest)
}

fn decimal(text: &[u8]) -> Option<(f64, &[u8])> {
    let [_, _, rest] = split_digits(text, |byte| byte.is_ascii_digit())?;
    let (_, rest) = split_exponent(rest, b"e");
    let numeral = str::from_utf8(&text[..text.len() - rest.len()]).ok()?;
    Some((numeral.parse().ok()?, rest))
}

fn binary(text: &[u8]) -> Option<(f64, &[u8])> {
    let digits = strip_word(text, b"0b")?;
    let rest = skip(digits, |byte| matches!(byte, b'0' | b'1'));
    let digits = str::from_utf8(&digits[..digits.len() - rest.len()]).ok()?;
    Some((u64::from_str_radix(digits, 2).ok()? as f64, rest))
}

fn hexadecimal(text: &[u8]) -> Option<(f64, &[u8])> {
    let digits = strip_word(text, b"0x")?;
    let [whole, fraction, rest] = split_digits(digits, |byte| byte.is_ascii_hexdigit())?;
    let (mut exponent, rest) = split_exponent(rest, b"p");
    exponent -= 4 * fraction.len() as i64;
    let mut mantissa = 0u64;
    for &byte in whole.iter().chain(fraction) {
        let digit = u64::from(char::from(byte).to_digit(16)?);
        if mantissa >> 60 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            // A digit that does not fit can only break a tie, which the lowest bit does as well.
            mantissa |= u64::from(digit != 0);
            exponent += 4;
        }
    }
    Some((scale(mantissa, exponent), rest))
}

/// `mantissa` × 2^`exponent`, rounded once.
fn scale(mantissa: u64, exponent: i64) -> f64 {
    const MIN_EXPONENT: i64 = -1074;
    let bits = i64::from(u64::BITS - mantissa.leading_zeros());
    if exponent + bits - i64::from(f64::MANTISSA_DIGITS) >= MIN_EXPONENT {
        return libm::scalbn(mantissa as f64, exponent.min(2048) as i32);
    }
    // A subnormal number is a count of the smallest step.
    let shift = (MIN_EXPONENT - exponent + 64).min(192) as u32;
    let fixed = u128::from(mantissa) << 64;
    let steps = fixed.checked_shr(shift).unwrap_or(0);
    let remainder = fixed - steps.checked_shl(shift).unwrap_or(0);
    let half = 1u128.checked_shl(shift - 1).unwrap_or(u128::MAX);
    let round_up = remainder > half || (remainder == half && steps % 2 == 1);
    f64::from_bits(steps as u64 + u64::from(round_up))
}

fn word(text: &[u8]) -> Option<(f64, &[u8])> {
    if let Some(rest) = strip_word(text, b"inf") {
        return Some((f64::INFINITY, strip_word(rest, b"inity").unwrap_or(rest)));
    }
    let rest = strip_word(text, b"nan")?;
    let after_payload = rest
        .strip_prefix(b"(")
        .map(|payload| skip(payload, |byte| byte.is_ascii_alphanumeric() || byte == b'_'))
        .and_then(|rest| rest.strip_prefix(b")"));
    Some((f64::NAN, after_payload.unwrap_or(rest)))
}
