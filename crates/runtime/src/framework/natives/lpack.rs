//! `string.pack` and `string.unpack` as quick has them, from lpack. They are not Lua 5.3's.
//!
//! A format is a row of letters, each with an optional count. Sizes are those of a 64-bit,
//! little-endian machine.

use lua::{Call, Outcome, Throw, Value};

use super::Functions;

pub const FUNCTIONS: Functions = &[("pack", pack), ("unpack", unpack)];

/// Fuel for one value, besides that for its bytes.
const VALUE_FUEL: usize = 4;

#[derive(Clone, Copy)]
enum Field {
    Integer {
        size: usize,
        is_signed: bool,
    },
    Float,
    Double,
    /// A string after its length, which has this size.
    Counted(usize),
    ZeroTerminated,
    /// A string alone. When it is read, the letter's count is its length.
    Bare,
}

/// A field, so many times over.
struct Item {
    field: Field,
    count: usize,
    is_big_endian: bool,
}

/// The items of a format, up to the first letter that means nothing.
fn items(format: &[u8]) -> impl Iterator<Item = Result<Item, u8>> {
    let format = format.split(|&byte| byte == 0).next().unwrap_or_default();
    let mut is_big_endian = false;
    format.chunk_by(|_, next| next.is_ascii_digit()).filter_map(move |chunk| {
        let (&letter, digits) = chunk.split_first()?;
        let push =
            |sum: usize, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
        let count = if digits.is_empty() { 1 } else { digits.iter().fold(0, push) };
        let integer = |size| Field::Integer { size, is_signed: letter.is_ascii_lowercase() };
        let field = match letter {
            b'A' => Field::Bare,
            _ if count == 0 => return None,
            b' ' | b',' => return None,
            b'<' | b'=' | b'>' => {
                is_big_endian = letter == b'>';
                return None;
            }
            b'b' => Field::Integer { size: 1, is_signed: false },
            b'c' => integer(1),
            b'h' | b'H' => integer(2),
            b'i' | b'I' => integer(4),
            b'l' | b'L' => integer(8),
            b'f' => Field::Float,
            b'd' | b'n' => Field::Double,
            b'p' => Field::Counted(1),
            b'P' => Field::Counted(2),
            b'a' => Field::Counted(8),
            b'z' => Field::ZeroTerminated,
            _ => return Some(Err(letter)),
        };
        Some(Ok(Item { field, count, is_big_endian }))
    })
}

fn bad_code(call: &mut Call, letter: u8) -> Throw {
    call.bad_argument(1, &format!("bad code `{}'", char::from(letter)))
}

/// Takes a format and the values.
fn pack(call: &mut Call) -> Outcome {
    let format = call.text(1)?;
    call.lua.charge(format.len());
    let (mut out, mut position) = (Vec::new(), 1);
    for item in items(&format) {
        let item = item.map_err(|letter| bad_code(call, letter))?;
        for _ in 0..item.count {
            position += 1;
            item.write(call, position, &mut out)?;
        }
    }
    call.ret_string(out)
}

/// Takes a string, a format and where to start. Gives where it stopped, and then the values that
/// the string was long enough for.
fn unpack(call: &mut Call) -> Outcome {
    let (text, format) = (call.text(1)?, call.text(2)?);
    let start = call.optional(3, Call::integer)?.unwrap_or(1);
    let mut offset = start.saturating_sub(1);
    call.lua.charge(format.len());
    let mut values = vec![Value::NIL];
    'format: for item in items(&format) {
        let item = item.map_err(|letter| bad_code(call, letter))?;
        for _ in 0..if matches!(item.field, Field::Bare) { 1 } else { item.count } {
            if !call.has_room_for(values.len() + 1) {
                return Err(call.error("too many results to unpack"));
            }
            let rest = usize::try_from(offset).ok().and_then(|offset| text.get(offset..));
            let Some((value, length)) = rest.and_then(|rest| item.read(call, rest)) else {
                break 'format;
            };
            values.push(value);
            offset += length as i64;
        }
    }
    values[0] = (offset + 1).into();
    call.ret_all(&values)
}

impl Item {
    fn write(&self, call: &mut Call, position: usize, out: &mut Vec<u8>) -> Result<(), Throw> {
        call.lua.charge(VALUE_FUEL);
        match self.field {
            Field::Integer { size, is_signed } => {
                let bits = cast(call.number(position)?, size, is_signed);
                self.write_bits(bits, size, out);
            }
            Field::Float => {
                self.write_bits((call.number(position)? as f32).to_bits().into(), 4, out)
            }
            Field::Double => self.write_bits(call.number(position)?.to_bits(), 8, out),
            Field::Counted(_) | Field::ZeroTerminated | Field::Bare => {
                let text = call.text(position)?;
                call.lua.reserve(out.len() + text.len())?;
                if let Field::Counted(size) = self.field {
                    self.write_bits(text.len() as u64, size, out);
                }
                out.extend_from_slice(&text);
                out.extend(matches!(self.field, Field::ZeroTerminated).then_some(0));
            }
        }
        Ok(())
    }

    fn write_bits(&self, bits: u64, size: usize, out: &mut Vec<u8>) {
        let bytes = &mut bits.to_le_bytes()[..size];
        if self.is_big_endian {
            bytes.reverse();
        }
        out.extend_from_slice(bytes);
    }

    /// The value at the start of `text`, and how many bytes it takes.
    fn read(&self, call: &mut Call, text: &[u8]) -> Option<(Value, usize)> {
        call.lua.charge(VALUE_FUEL);
        // The bits of a NaN could pass for those of any other value.
        let number = |number: f64| Value::from(if number.is_nan() { f64::NAN } else { number });
        let (string, length) = match self.field {
            Field::Integer { size, is_signed } => {
                let (bits, unused) = (self.read_bits(text, size)?, 64 - 8 * size);
                let signed = (bits << unused) as i64 >> unused;
                return Some((number(if is_signed { signed as f64 } else { bits as f64 }), size));
            }
            Field::Float => {
                return Some((number(f32::from_bits(self.read_bits(text, 4)? as u32).into()), 4));
            }
            Field::Double => return Some((number(f64::from_bits(self.read_bits(text, 8)?)), 8)),
            Field::Counted(size) => {
                let length = usize::try_from(self.read_bits(text, size)?).ok()?;
                (text[size..].get(..length)?, size + length)
            }
            // The end of the text serves as a zero byte too.
            Field::ZeroTerminated => {
                let string = text.split(|&byte| byte == 0).next().filter(|_| !text.is_empty())?;
                (string, string.len() + 1)
            }
            Field::Bare => (text.get(..self.count)?, self.count),
        };
        Some((call.lua.string(string).into(), length))
    }

    fn read_bits(&self, text: &[u8], size: usize) -> Option<u64> {
        let (bytes, push) = (text.get(..size)?.iter(), |bits, &byte| bits << 8 | u64::from(byte));
        Some(if self.is_big_endian { bytes.fold(0, push) } else { bytes.rfold(0, push) })
    }
}

/// C's cast to an integer, as x86-64 does it: through the narrowest signed register that can hold
/// the type, where a number that does not fit becomes the least.
fn cast(number: f64, size: usize, is_signed: bool) -> u64 {
    let is_narrow = size < 4 || (size == 4 && is_signed);
    let least = if is_narrow { i64::from(i32::MIN) } else { i64::MIN };
    match number.trunc() {
        whole if size == 8 && !is_signed && whole >= 0.0 => {
            if whole < u64::MAX as f64 {
                whole as u64
            } else {
                0
            }
        }
        whole if (least as f64..-(least as f64)).contains(&whole) => whole as i64 as u64,
        _ => least as u64,
    }
}
