//! `string.format`.

use super::printf::Conversion;
use crate::stdlib::support::{Buffer, c_string, int};
use crate::{Call, Outcome, Throw};

pub fn format(call: &mut Call) -> Outcome {
    let template = call.text(1)?;
    let (mut rest, mut position) = (&*template, 1);
    let (mut out, mut piece) = (Buffer::default(), Vec::new());
    while let Some(percent) = memchr::memchr(b'%', rest) {
        call.lua.charge(10);
        if rest.get(percent + 1) == Some(&b'%') {
            out.push(call.lua, &rest[..=percent])?;
            rest = &rest[percent + 2..];
            continue;
        }
        out.push(call.lua, &rest[..percent])?;
        position += 1;
        if position > call.count() {
            return Err(call.bad_argument(position, "no value"));
        }
        let conversion;
        (conversion, rest) = Conversion::parse(&rest[percent + 1..])
            .map_err(|error| call.error(error.to_string()))?;
        match conversion.letter {
            b'q' => quote(call, position, &mut out)?,
            b's' => {
                let text = call.text(position)?;
                out.push(call.lua, conversion.text(&text, &mut piece))?;
            }
            _ => {
                convert_number(call, conversion, position, &mut piece)?;
                out.push(call.lua, &piece)?;
            }
        }
        piece.clear();
    }
    out.push(call.lua, rest)?;
    call.ret_string(out.bytes)
}

fn convert_number(
    call: &mut Call,
    conversion: Conversion,
    position: usize,
    out: &mut Vec<u8>,
) -> Result<(), Throw> {
    match conversion.letter {
        b'c' => conversion.byte(int(call, position)? as u8, out),
        b'd' | b'i' => conversion.signed(call.integer(position)?, out),
        b'o' | b'u' | b'x' | b'X' => conversion.unsigned(to_unsigned(call.number(position)?), out),
        b'e' | b'E' | b'f' | b'g' | b'G' => {
            let number = call.number(position)?;
            conversion.float(number, out);
            call.lua.charge(conversion.float_fuel(number));
        }
        letter => {
            let message = [b"invalid option '%", c_string(&[letter]), b"' to 'format'"].concat();
            return Err(call.error(message));
        }
    }
    Ok(())
}

/// C's cast to `unsigned long`, as x86-64 does it for numbers that do not fit.
fn to_unsigned(number: f64) -> u64 {
    match number {
        _ if number.is_nan() => i64::MIN as u64,
        ..0.0 => number as i64 as u64,
        _ if number < u64::MAX as f64 => number as u64,
        _ => 0,
    }
}

/// `%q`: the argument as a string literal.
fn quote(call: &mut Call, position: usize, out: &mut Buffer) -> Result<(), Throw> {
    let text = call.text(position)?;
    call.lua.charge(text.len() / 2);
    out.push(call.lua, b"\"")?;
    for byte in text.iter() {
        let written: &[u8] = match byte {
            b'"' | b'\\' | b'\n' => &[b'\\', *byte],
            b'\r' => b"\\r",
            0 => b"\\000",
            _ => &[*byte],
        };
        out.push(call.lua, written)?;
    }
    out.push(call.lua, b"\"")
}
