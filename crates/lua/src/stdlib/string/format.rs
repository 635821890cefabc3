//! `string.format`.

use super::printf::{Conversion, invalid_option};
use crate::stdlib::support::{Buffer, int};
use crate::{Call, Meta, Outcome, Task, Text, Throw, Tracer, Value, number};

/// Fuel for describing a value that is neither a string nor a number.
const DESCRIPTION_FUEL: usize = 60;

pub fn format(call: &mut Call) -> Outcome {
    let mut format = Format::default();
    match format.advance(call, None)? {
        Some(_) => call.start(format),
        None => call.ret_string(format.out.bytes),
    }
}

/// The work so far. It becomes a task only for LuaJIT's `%s` and `%q`, which take any value and so
/// may have to call a `__tostring`.
#[derive(Clone, Default)]
struct Format {
    template_done: usize,
    arguments_done: usize,
    out: Buffer,
    has_invoked: bool,
}

impl Task for Format {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        let answer = std::mem::replace(&mut self.has_invoked, true).then(|| call.result());
        match self.advance(call, answer)? {
            Some((handler, argument)) => call.invoke(handler, &[argument]),
            None => call.ret_string(&self.out.bytes),
        }
    }

    fn trace(&self, tracer: &mut Tracer) {
        tracer.bytes(self.out.bytes.len());
    }
}

impl Format {
    /// Goes on to the end, or gives the `__tostring` and the argument that it has stopped at.
    /// `answer` is what the last such call returned.
    fn advance(
        &mut self,
        call: &mut Call,
        mut answer: Option<Value>,
    ) -> Result<Option<(Value, Value)>, Throw> {
        let template = call.text(1)?;
        let (mut rest, out) = (&template[self.template_done..], &mut self.out);
        let mut piece = Vec::new();
        while let Some(percent) = memchr::memchr(b'%', rest) {
            call.lua.charge(10);
            if rest.get(percent + 1) == Some(&b'%') {
                out.push(call.lua, &rest[..=percent])?;
                rest = &rest[percent + 2..];
                continue;
            }
            out.push(call.lua, &rest[..percent])?;
            self.template_done = template.len() - rest.len() + percent;
            let position = self.arguments_done + 2;
            let features = call.lua.features();
            if position > call.count() && !features.own_formatter {
                return Err(call.bad_argument(position, "no value"));
            }
            let conversion;
            (conversion, rest) = Conversion::parse(&rest[percent + 1..], features)
                .map_err(|problem| call.error(problem))?;
            call.lua.charge((template.len() - rest.len() - self.template_done) / 8);
            let argument = call.any(position)?;
            match conversion.letter {
                b's' | b'q' => {
                    let text = if argument.as_string().is_some() || !features.own_formatter {
                        call.text(position)?
                    } else {
                        let handler = call.lua.heap.metamethod(argument, Meta::ToString);
                        if let (Some(handler), None) = (handler, answer) {
                            return Ok(Some((handler, argument)));
                        }
                        describe(call, answer.take().unwrap_or(argument))
                    };
                    match conversion.letter {
                        b'q' => quote(call, &text, out)?,
                        _ => out.push(call.lua, conversion.text(&text, &mut piece))?,
                    }
                }
                b'p' if features.own_formatter => {
                    let address = address(call, argument);
                    out.push(call.lua, address.as_bytes())?;
                }
                _ => {
                    convert_number(call, conversion, position, &mut piece)?;
                    out.push(call.lua, &piece)?;
                }
            }
            self.arguments_done += 1;
            piece.clear();
        }
        out.push(call.lua, rest)?;
        Ok(None)
    }
}

fn describe(call: &mut Call, value: Value) -> Text {
    let mut text = Vec::new();
    call.lua.heap.write_plainly(value, &mut text);
    call.lua.charge(value.as_number().map_or(DESCRIPTION_FUEL + text.len(), number::fuel_to_write));
    text.into()
}

/// `%p`. A string has no serial number, so its hash stands in.
fn address(call: &Call, value: Value) -> String {
    let heap = &call.lua.heap;
    let address = heap.serial(value).or_else(|| Some(heap.order_hash(value.as_string()?)));
    address.map_or("NULL".into(), |address| format!("{address:#010x}"))
}

fn convert_number(
    call: &mut Call,
    conversion: Conversion,
    position: usize,
    out: &mut Vec<u8>,
) -> Result<(), Throw> {
    let is_own = call.lua.features().own_formatter;
    match conversion.letter {
        b'c' => conversion.byte(int(call, position)? as u8, out),
        b'd' | b'i' => conversion.signed(call.integer(position)?, out),
        b'o' | b'u' | b'x' | b'X' => {
            conversion.unsigned(to_unsigned(call.number(position)?, is_own), out);
        }
        letter if is_own || b"eEfgG".contains(&letter) => {
            let number = call.number(position)?;
            conversion.float(number, out);
            call.lua.charge(conversion.float_fuel(number));
        }
        letter => return Err(call.error(invalid_option(&[letter]))),
    }
    Ok(())
}

/// C's cast to `unsigned long`, as x86-64 does it for numbers that do not fit.
fn to_unsigned(number: f64, wraps_once: bool) -> u64 {
    match number {
        _ if number.is_nan() => i64::MIN as u64,
        ..0.0 => number as i64 as u64,
        _ if number < u64::MAX as f64 => number as u64,
        _ if wraps_once => (number - u64::MAX as f64).min(-(i64::MIN as f64)) as u64,
        _ => 0,
    }
}

/// `%q`: a string literal.
fn quote(call: &mut Call, text: &[u8], out: &mut Buffer) -> Result<(), Throw> {
    let escapes_controls = call.lua.features().own_formatter;
    call.lua.charge(text.len() / 2);
    out.push(call.lua, b"\"")?;
    for (index, &byte) in text.iter().enumerate() {
        match byte {
            b'"' | b'\\' | b'\n' => out.push(call.lua, &[b'\\', byte]),
            _ if escapes_controls && byte.is_ascii_control() => {
                call.lua.charge(8);
                let width = if text.get(index + 1).is_some_and(u8::is_ascii_digit) { 3 } else { 1 };
                out.push(call.lua, format!("\\{byte:0width$}").as_bytes())
            }
            b'\r' => out.push(call.lua, b"\\r"),
            0 => out.push(call.lua, b"\\000"),
            _ => out.push(call.lua, &[byte]),
        }?;
    }
    out.push(call.lua, b"\"")
}
