//! One conversion of C's `printf`, as glibc writes it on a 64-bit machine, or as LuaJIT does.

use std::io::Write as _;

use crate::flavor::Features;
use crate::number::{self, Notation, Style, Ties};
use crate::stdlib::support::c_string;

const FLAGS: &[u8] = b"-+ #0";

/// The letters that LuaJIT knows.
const LUAJIT_LETTERS: &[u8] = b"AEFGXacdefgiopqsux";

/// What is wrong with a conversion, in Lua's words.
type Problem = Vec<u8>;

pub fn invalid_option(option: &[u8]) -> Problem {
    [b"invalid option '%", c_string(option), b"' to 'format'"].concat()
}

/// What follows a `%`.
#[derive(Clone, Copy, Debug)]
pub struct Conversion<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    /// Zero if the format ends first.
    pub letter: u8,
    features: &'static Features,
}

impl<'a> Conversion<'a> {
    /// Reads the conversion at the start of `text`, and returns the rest too.
    pub fn parse(text: &'a [u8], features: &'static Features) -> Result<(Self, &'a [u8]), Problem> {
        let (flags, rest) = text.split_at(text.iter().take_while(|b| FLAGS.contains(b)).count());
        let (width, rest) = two_digits(rest);
        let (precision, rest) = match rest.strip_prefix(b".").map(two_digits) {
            Some((count, rest)) => (Some(count), rest),
            None => (None, rest),
        };
        let before_letter = text.len() - rest.len();
        let (&letter, rest) = rest.split_first().unwrap_or((&0, &[]));
        if features.own_formatter {
            if !LUAJIT_LETTERS.contains(&letter) {
                return Err(invalid_option(&text[..before_letter + usize::from(letter >= b' ')]));
            }
        } else if flags.len() > FLAGS.len() {
            return Err(b"invalid format (repeated flags)".into());
        } else if letter.is_ascii_digit() {
            return Err(b"invalid format (width or precision too long)".into());
        }
        Ok((Self { flags, width, precision, letter, features }, rest))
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

    /// `%f`, `%e`, `%g` and `%a`, in either case.
    pub fn float(&self, number: f64, out: &mut Vec<u8>) {
        let notation = match self.letter.to_ascii_lowercase() {
            b'f' => Notation::Fixed,
            b'e' => Notation::Scientific,
            _ => Notation::General,
        };
        let start = out.len();
        out.extend(if number.is_nan() && self.features.own_formatter {
            self.has(b' ').then_some(b' ')
        } else {
            self.sign(number.is_sign_negative() && !number.is_nan())
        });
        let is_hexadecimal = self.letter.eq_ignore_ascii_case(&b'a') && number.is_finite();
        if is_hexadecimal {
            out.extend(b"0x");
        }
        let digits = out.len();
        let precision = self.precision.unwrap_or(6);
        let (alternate, ties) = (self.has(b'#'), Ties::of(self.features));
        if is_hexadecimal {
            number::write_hexadecimal(number, self.precision, alternate, out);
        } else {
            number::write_magnitude(number, Style { notation, precision, alternate, ties }, out);
        }
        if self.letter.is_ascii_uppercase() {
            out[start..].make_ascii_uppercase();
        }
        self.pad(start, number.is_finite().then_some(digits), out);
    }

    /// `%c`. Lua 5.1 keeps what comes before a zero byte.
    pub fn byte(&self, byte: u8, out: &mut Vec<u8>) {
        let start = out.len();
        out.push(byte);
        self.pad(start, None, out);
        if !self.features.own_formatter {
            out.truncate(start + c_string(&out[start..]).len());
        }
    }

    /// `%s`. Lua 5.1 keeps a long string whole, and hands a short one to C, which stops at a zero.
    pub fn text<'t>(&self, text: &'t [u8], scratch: &'t mut Vec<u8>) -> &'t [u8] {
        const LONG: usize = 100;
        let text = match self.precision {
            most if self.features.own_formatter => {
                &text[..most.map_or(text.len(), |it| it.min(text.len()))]
            }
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
        let whole_digits = if self.letter.eq_ignore_ascii_case(&b'f') { exponent / 3 } else { 0 };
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

fn two_digits(text: &[u8]) -> (usize, &[u8]) {
    let count = text.iter().take(2).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = text.split_at(count);
    (digits.iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0')), rest)
}

fn insert(out: &mut Vec<u8>, at: usize, byte: u8, count: usize) {
    out.resize(out.len() + count, byte);
    out[at..].rotate_right(count);
}
