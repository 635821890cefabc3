//! One conversion of C's `printf`, as glibc writes it on a 64-bit machine.

use std::io::Write as _;

use crate::number::{self, Notation};
use crate::stdlib::support::c_string;

const FLAGS: &[u8] = b"-+ #0";

/// What is wrong with a conversion, in Lua's words.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum ConversionError {
    #[error("invalid format (repeated flags)")]
    RepeatedFlags,
    #[error("invalid format (width or precision too long)")]
    TooLong,
}

/// What follows a `%`.
#[derive(Clone, Copy, Debug)]
pub struct Conversion<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    /// Zero if the format ends first.
    pub letter: u8,
}

impl<'a> Conversion<'a> {
    /// Reads the conversion at the start of `text`, and returns the rest too.
    pub fn parse(text: &'a [u8]) -> Result<(Self, &'a [u8]), ConversionError> {
        let (flags, rest) = text.split_at(text.iter().take_while(|b| FLAGS.contains(b)).count());
        if flags.len() > FLAGS.len() {
            return Err(ConversionError::RepeatedFlags);
        }
        let (width, rest) = two_digits(rest)?;
        let (precision, rest) = match rest {
            [b'.', rest @ ..] => two_digits(rest).map(|(count, rest)| (Some(count), rest))?,
            _ => (None, rest),
        };
        let (&letter, rest) = rest.split_first().unwrap_or((&0, &[]));
        Ok((Self { flags, width, precision, letter }, rest))
    }

    /// `%d` and `%i`.
    pub fn signed(&self, integer: i64, out: &mut Vec<u8>) {
        let start = out.len();
        out.extend(self.sign(integer < 0));
        let digits = out.len();
        out.extend_from_slice(itoa::Buffer::new().format(integer.unsigned_abs()).as_bytes());
        self.fit_precision(digits, out);
        self.pad(start, self.precision.is_none().then_some(digits), out);
    }

    /// `%u`, `%o`, `%x` and `%X`.
    pub fn unsigned(&self, integer: u64, out: &mut Vec<u8>) {
        let start = out.len();
        if self.has(b'#') && integer != 0 && self.letter.eq_ignore_ascii_case(&b'x') {
            out.extend([b'0', self.letter]);
        }
        let digits = out.len();
        let written = match self.letter {
            b'o' => write!(out, "{integer:o}"),
            b'x' => write!(out, "{integer:x}"),
            b'X' => write!(out, "{integer:X}"),
            _ => write!(out, "{integer}"),
        };
        written.expect("a vector takes every byte");
        self.fit_precision(digits, out);
        if self.has(b'#') && self.letter == b'o' && out.get(digits) != Some(&b'0') {
            out.insert(digits, b'0');
        }
        self.pad(start, self.precision.is_none().then_some(digits), out);
    }

    /// `%f`, `%e`, `%E`, `%g` and `%G`.
    pub fn float(&self, number: f64, out: &mut Vec<u8>) {
        let notation = match self.letter.to_ascii_lowercase() {
            b'f' => Notation::Fixed,
            b'e' => Notation::Scientific,
            _ => Notation::General,
        };
        let start = out.len();
        out.extend(self.sign(number.is_sign_negative() && !number.is_nan()));
        let digits = out.len();
        let precision = self.precision.unwrap_or(6);
        number::write_magnitude(number, notation, precision, self.has(b'#'), out);
        if self.letter.is_ascii_uppercase() {
            out[digits..].make_ascii_uppercase();
        }
        self.pad(start, number.is_finite().then_some(digits), out);
    }

    /// `%c`. Lua keeps what comes before a zero byte.
    pub fn byte(&self, byte: u8, out: &mut Vec<u8>) {
        let start = out.len();
        out.push(byte);
        self.pad(start, None, out);
        out.truncate(start + c_string(&out[start..]).len());
    }

    /// `%s`. Lua keeps a long string whole, and hands a short one to C, which stops at a zero byte.
    pub fn text<'t>(&self, text: &'t [u8], scratch: &'t mut Vec<u8>) -> &'t [u8] {
        const LONG: usize = 100;
        let text = match self.precision {
            Some(most) => c_string(&text[..most.min(text.len())]),
            None if text.len() >= LONG => text,
            None => c_string(text),
        };
        if text.len() >= self.width {
            return text;
        }
        scratch.extend_from_slice(text);
        self.pad(0, None, scratch);
        scratch
    }

    /// Fuel for `float`. Digits beyond a double's own take arithmetic on big numbers.
    pub fn float_fuel(&self, number: f64) -> usize {
        let exponent = libm::frexp(number).1.unsigned_abs() as usize;
        let whole_digits = if self.letter == b'f' { exponent / 3 } else { 0 };
        match whole_digits + self.precision.unwrap_or(0) {
            ..=17 => 32,
            digits => digits * (4 + exponent / 128),
        }
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, negative: bool) -> Option<u8> {
        if negative {
            return Some(b'-');
        }
        [b'+', b' '].into_iter().find(|&flag| self.has(flag))
    }

    /// An integer's precision is its least number of digits, and zero needs none.
    fn fit_precision(&self, digits: usize, out: &mut Vec<u8>) {
        match self.precision {
            Some(0) if out[digits..] == *b"0" => out.truncate(digits),
            Some(least) => insert(out, digits, b'0', least.saturating_sub(out.len() - digits)),
            None => {}
        }
    }

    /// Widens what was written from `start`. `zeros_at` is where the `0` flag may put its zeros.
    fn pad(&self, start: usize, zeros_at: Option<usize>, out: &mut Vec<u8>) {
        let missing = self.width.saturating_sub(out.len() - start);
        match zeros_at {
            _ if missing == 0 => {}
            _ if self.has(b'-') => insert(out, out.len(), b' ', missing),
            Some(digits) if self.has(b'0') => insert(out, digits, b'0', missing),
            _ => insert(out, start, b' ', missing),
        }
    }
}

fn two_digits(text: &[u8]) -> Result<(usize, &[u8]), ConversionError> {
    let count = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if count > 2 {
        return Err(ConversionError::TooLong);
    }
    let (digits, rest) = text.split_at(count);
    let push = |sum, digit: &u8| sum * 10 + usize::from(digit - b'0');
    Ok((digits.iter().fold(0, push), rest))
}

fn insert(out: &mut Vec<u8>, at: usize, byte: u8, count: usize) {
    out.resize(out.len() + count, byte);
    out[at..].rotate_right(count);
}
