//! Number to text.

use std::io::Write as _;

use crate::flavor::Features;

/// Significant digits in Lua's own number format, `%.14g`.
const DIGITS: usize = 14;

/// The three ways in which `printf` writes a floating-point number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `%f`: the precision counts decimals.
    Fixed,
    /// `%e`: the precision counts decimals.
    Scientific,
    /// `%g`: the precision counts significant digits, and the number's size picks the form.
    General,
}

/// How a number is rounded that lies just halfway, as 2.5 does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    ToEven,
    AwayFromZero,
}

impl Ties {
    pub fn of(features: &Features) -> Ties {
        if features.own_formatter { Ties::AwayFromZero } else { Ties::ToEven }
    }

    /// `digits` end with `number` rounded to even at this many decimals, which may be fewer than
    /// none. A digit that was rounded down to even can go up with no carry.
    fn settle(self, number: f64, decimals: i32, digits: &mut [u8]) {
        if self == Ties::ToEven {
            return;
        }
        // Twice a tie is an odd number of last places. Ten is two times five, and a power of five
        // leaves 1 when divided by 4, so the twos alone tell which way it went.
        let halves = libm::ldexp(number.abs(), decimals + 1);
        let is_whole = decimals >= 0 || halves % libm::pow(5.0, f64::from(-decimals)) == 0.0;
        if halves % 4.0 == 1.0
            && is_whole
            && let Some(last) = digits.last_mut()
        {
            *last += 1;
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub notation: Notation,
    pub precision: usize,
    /// `printf`'s `#` flag, which keeps the point and the zeros that would be dropped.
    pub alternate: bool,
    pub ties: Ties,
}

/// Appends `number` as Lua 5.1's `tostring` shows it.
pub fn write(number: f64, out: &mut Vec<u8>) {
    write_with(number, Ties::ToEven, out);
}

/// NaN has no sign here, since wasm leaves its sign open.
pub fn write_with(number: f64, ties: Ties, out: &mut Vec<u8>) {
    if number.is_sign_negative() && !number.is_nan() {
        out.push(b'-');
    }
    let magnitude = number.abs();
    let integer = magnitude as u64;
    if integer as f64 == magnitude && integer < 10u64.pow(DIGITS as u32) {
        out.extend_from_slice(itoa::Buffer::new().format(integer).as_bytes());
    } else {
        let style =
            Style { notation: Notation::General, precision: DIGITS, alternate: false, ties };
        write_magnitude(magnitude, style, out);
    }
}

/// What `write` costs, in instructions' worth.
pub fn fuel_to_write(number: f64) -> usize {
    if f64::from(number as i32) == number { 8 } else { 56 }
}

/// Appends `number` without its sign.
pub fn write_magnitude(number: f64, style: Style, out: &mut Vec<u8>) {
    let Style { notation, precision, alternate, ties } = style;
    if !number.is_finite() {
        return out.extend_from_slice(if number.is_nan() { b"nan" } else { b"inf" });
    }
    let start = out.len();
    let exponent = match notation {
        Notation::Fixed => {
            append(out, format_args!("{:.precision$}", number.abs()));
            ties.settle(number, precision as i32, out);
            None
        }
        Notation::Scientific => Some(write_mantissa(number, precision, ties, out)),
        Notation::General => write_significant(number, precision.max(1), ties, out),
    };
    match (out[start..].contains(&b'.'), alternate) {
        (false, true) => out.push(b'.'),
        (true, false) if notation == Notation::General => {
            while out.pop_if(|byte| *byte == b'0').is_some() {}
            out.pop_if(|byte| *byte == b'.');
        }
        _ => {}
    }
    if let Some(exponent) = exponent {
        append(out, format_args!("e{exponent:+03}"));
    }
}

/// Appends `d.ddd` and returns the power of ten that goes with it.
fn write_mantissa(number: f64, decimals: usize, ties: Ties, out: &mut Vec<u8>) -> i32 {
    append(out, format_args!("{:.decimals$e}", number.abs()));
    let letter = out.iter().rposition(|&byte| byte == b'e').unwrap_or(0);
    let exponent = str::from_utf8(&out[letter + 1..]).map_or(0, |text| text.parse().unwrap_or(0));
    out.truncate(letter);
    ties.settle(number, decimals as i32 - exponent, out);
    exponent
}

/// Appends `digits` significant digits, and returns the exponent if one has to follow them.
fn write_significant(number: f64, digits: usize, ties: Ties, out: &mut Vec<u8>) -> Option<i32> {
    let start = out.len();
    let exponent = write_mantissa(number, digits - 1, ties, out);
    if exponent < -4 || exponent >= digits as i32 {
        return Some(exponent);
    }
    if digits > 1 {
        out.remove(start + 1);
    }
    let distance = exponent.unsigned_abs() as usize;
    if exponent < 0 {
        out.splice(start..start, b"0.000"[..=distance].iter().copied());
    } else if distance + 1 < digits {
        out.insert(start + distance + 1, b'.');
    }
    None
}

/// Appends a finite `number` as `%a` does, without its sign and its `0x`.
pub fn write_hexadecimal(
    number: f64,
    precision: Option<usize>,
    alternate: bool,
    out: &mut Vec<u8>,
) {
    const FRACTION_DIGITS: usize = 13;
    let (mantissa, exponent) = libm::frexp(number.abs());
    let mut bits = libm::ldexp(mantissa, f64::MANTISSA_DIGITS as i32) as u64;
    let needed = FRACTION_DIGITS.saturating_sub(bits.trailing_zeros() as usize / 4);
    let digits = precision.unwrap_or(needed);
    bits += 1 << (4 * FRACTION_DIGITS.saturating_sub(digits)) >> 1;
    let point = if digits > 0 || alternate { "." } else { "" };
    let fraction = format!("{:013x}", bits & ((1 << 52) - 1));
    let (first, exponent) = (bits >> 52, if number == 0.0 { 0 } else { exponent - 1 });
    append(out, format_args!("{first}{point}{fraction:0<digits$.digits$}p{exponent:+}"));
}

fn append(out: &mut Vec<u8>, text: std::fmt::Arguments) {
    out.write_fmt(text).expect("a vector takes every byte");
}
