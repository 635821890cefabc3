//! LuaJIT's `bit` library: operations on signed 32-bit integers.

use super::{add_library, shortcuts};
use crate::{Call, Machine, Outcome, TableRef, Throw};

/// LuaJIT has it from the start. Elsewhere it waits to be required.
pub(super) fn open(lua: &mut Machine, preload: TableRef) {
    if lua.features().extended_library {
        make(lua);
    } else {
        lua.register(
            preload,
            &[("bit", |call| {
                let bit = make(call.lua);
                call.ret(bit)
            })],
        );
    }
}

fn make(lua: &mut Machine) -> TableRef {
    let bit = add_library(
        lua,
        "bit",
        &[
            ("arshift", |call| shift(call, |bits, count| bits >> count)),
            ("band", |call| fold(call, |a, b| a & b)),
            ("bnot", |call| unary(call, |bits| !bits)),
            ("bor", |call| fold(call, |a, b| a | b)),
            ("bswap", |call| unary(call, i32::swap_bytes)),
            ("bxor", |call| fold(call, |a, b| a ^ b)),
            ("lshift", |call| shift(call, |bits, count| bits << count)),
            ("rol", |call| shift(call, i32::rotate_left)),
            ("ror", |call| shift(call, i32::rotate_right)),
            ("rshift", |call| shift(call, |bits, count| (bits as u32 >> count) as i32)),
            ("tobit", |call| unary(call, |bits| bits)),
            ("tohex", tohex),
        ],
    );
    shortcuts::install(lua, bit, shortcuts::BIT);
    bit
}

/// A number rounded, modulo 2^32. Adding 2^52 + 2^51 leaves that in the sum's lowest bits.
#[inline(always)]
pub(super) fn to_bits(number: f64) -> i32 {
    const SHIFTER: f64 = (3u64 << 51) as f64;
    (number + SHIFTER).to_bits() as i32
}

fn bits(call: &mut Call, position: usize) -> Result<i32, Throw> {
    call.number(position).map(to_bits)
}

fn unary(call: &mut Call, operation: fn(i32) -> i32) -> Outcome {
    let operand = bits(call, 1)?;
    call.ret(operation(operand))
}

fn shift(call: &mut Call, operation: fn(i32, u32) -> i32) -> Outcome {
    let (operand, count) = (bits(call, 1)?, bits(call, 2)?);
    call.ret(operation(operand, count as u32 % i32::BITS))
}

fn fold(call: &mut Call, operation: fn(i32, i32) -> i32) -> Outcome {
    call.lua.charge(call.count());
    let mut result = bits(call, 1)?;
    for position in 2..=call.count() {
        result = operation(result, bits(call, position)?);
    }
    call.ret(result)
}

/// A negative number of digits asks for capitals.
fn tohex(call: &mut Call) -> Outcome {
    let number = bits(call, 1)?;
    let digits = if call.count() < 2 { 8 } else { bits(call, 2)? };
    // LuaJIT keeps the count in a byte.
    let width = usize::from(digits.unsigned_abs() as u8);
    let kept = if digits.unsigned_abs() < 8 { number & ((1 << (4 * width)) - 1) } else { number };
    let mut text = if (width, kept) == (0, 0) { String::new() } else { format!("{kept:0width$x}") };
    if digits < 0 {
        text.make_ascii_uppercase();
    }
    call.lua.charge(8);
    call.ret_string(text)
}
