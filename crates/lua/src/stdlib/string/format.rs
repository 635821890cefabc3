//! `string.format`.

use super::printf::Conversion;
use crate::stdlib::support::{Buffer, c_string, int};
use crate::{Call, Flavor, Meta, Outcome, Task, Throw, Tracer, Value};

/// Fuel for describing a value that is neither a string nor a number.
const DESCRIPTION_FUEL: usize = 60;

pub fn format(call: &mut Call) -> Outcome {
    let mut format = Format::default();
    match format.advance(call, None)? {
        Some(_) => call.start(format),
        None => call.ret_string(format.out.bytes),
    }
}

/// The work so far. It becomes a task only for LuaJIT's `%s`, which takes any value and so may
/// have to call a `__tostring`.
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
            if position > call.count() {
                return Err(call.bad_argument(position, "no value"));
            }
            let conversion;
            (conversion, rest) = Conversion::parse(&rest[percent + 1..])
                .map_err(|error| call.error(error.to_string()))?;
            match conversion.letter {
                b'q' => quote(call, position, out)?,
                b's' if needs_describing(call, position) => {
                    let (heap, argument) = (&call.lua.heap, call.arg(position));
                    let handler = heap.metamethod(argument, Meta::ToString);
                    if let (Some(handler), None) = (handler, answer) {
                        return Ok(Some((handler, argument)));
                    }
                    let mut text = Vec::new();
                    heap.write_plainly(answer.take().unwrap_or(argument), &mut text);
                    call.lua.charge(DESCRIPTION_FUEL + text.len());
                    out.push(call.lua, conversion.text(&text, &mut piece))?;
                }
                b's' => {
                    let text = call.text(position)?;
                    out.push(call.lua, conversion.text(&text, &mut piece))?;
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

fn needs_describing(call: &Call, position: usize) -> bool {
    let argument = call.arg(position);
    let is_text = argument.as_string().is_some() || argument.as_number().is_some();
    !is_text && call.lua.flavor() == Flavor::LuaJit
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
