//! Number to text.

use std::io::Write as _;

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

/// Appends `number` as `tostring` shows it. NaN has no sign here, since wasm leaves its sign open.
pub fn write(number: f64, out: &mut Vec<u8>) {
    if number.is_sign_negative() && !number.is_nan() {
        out.push(b'-');
    }
    let magnitude = number.abs();
    let integer = magnitude as u64;
    if integer as f64 == magnitude && integer < 10u64.pow(DIGITS as u32) {
        out.extend_from_slice(itoa::Buffer::new().format(integer).as_bytes());
    } else {
        write_magnitude(magnitude, Notation::General, DIGITS, false, out);
    }
}

/// What `write` costs, in instructions' worth.
pub fn fuel_to_write(number: f64) -> usize {
    if f64::from(number as i32) == number { 8 } else { 56 }
}

/// Appends `number` without its sign. `alternate` is `printf`'s `#` flag, which keeps the point
/// and the zeros that would be dropped.
pub fn write_magnitude(
    number: f64,
    notation: Notation,
    precision: usize,
    alternate: bool,
    out: &mut Vec<u8>,
) {
    if !number.is_finite() {
        return out.extend_from_slice(if number.is_nan() { b"nan" } else { b"inf" });
    }
    let start = out.len();
    let exponent = match notation {
        Notation::Fixed => {
            append(out, format_args!("{:.precision$}", number.abs()));
            None
        }
        Notation::Scientific => Some(write_mantissa(number, precision, out)),
        Notation::General => write_significant(number, precision.max(1), out),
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
fn write_mantissa(number: f64, decimals: usize, out: &mut Vec<u8>) -> i32 {
    append(out, format_args!("{:.decimals$e}", number.abs()));
    let letter = out.iter().rposition(|&byte| byte == b'e').unwrap_or(0);
    let exponent = str::from_utf8(&out[letter + 1..]).map_or(0, |text| text.parse().unwrap_or(0));
    out.truncate(letter);
    exponent
}

/// Appends `digits` significant digits, and returns the exponent if one has to follow them.
fn write_significant(number: f64, digits: usize, out: &mut Vec<u8>) -> Option<i32> {
    let start = out.len();
    let exponent = write_mantissa(number, digits - 1, out);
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

fn append(out: &mut Vec<u8>, text: std::fmt::Arguments) {
    out.write_fmt(text).expect("a vector takes every byte");
}
