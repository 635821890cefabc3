//! `bit`, LuaJIT's operations on signed 32-bit numbers.

use crate::lua::{Call, Native, Outcome, Throw};

pub const FUNCTIONS: &[(&str, Native)] = &[
    ("tobit", |call| unary(call, |word| word)),
    ("bnot", |call| unary(call, |word| !word)),
    ("bswap", |call| unary(call, u32::swap_bytes)),
    ("band", |call| fold(call, |a, b| a & b)),
    ("bor", |call| fold(call, |a, b| a | b)),
    ("bxor", |call| fold(call, |a, b| a ^ b)),
    ("lshift", |call| binary(call, u32::wrapping_shl)),
    ("rshift", |call| binary(call, u32::wrapping_shr)),
    ("arshift", |call| {
        binary(call, |word, by| (word as i32).wrapping_shr(by) as u32)
    }),
    ("rol", |call| binary(call, u32::rotate_left)),
    ("ror", |call| binary(call, u32::rotate_right)),
    ("tohex", to_hex),
];

/// Adding this rounds a number to a whole one, and leaves its low 32 bits in the sum's.
const ROUNDING_BIAS: f64 = (3_u64 << 51) as f64;

fn word(call: &mut Call, position: usize) -> Result<u32, Throw> {
    Ok((call.number(position)? + ROUNDING_BIAS).to_bits() as u32)
}

fn give(call: &mut Call, word: u32) -> Outcome {
    call.ret(f64::from(word as i32))
}

fn unary(call: &mut Call, operation: fn(u32) -> u32) -> Outcome {
    let result = operation(word(call, 1)?);
    give(call, result)
}

fn binary(call: &mut Call, operation: fn(u32, u32) -> u32) -> Outcome {
    let result = operation(word(call, 1)?, word(call, 2)?);
    give(call, result)
}

fn fold(call: &mut Call, operation: fn(u32, u32) -> u32) -> Outcome {
    call.lua.charge(call.count());
    let mut result = word(call, 1)?;
    for position in 2..=call.count() {
        result = operation(result, word(call, position)?);
    }
    give(call, result)
}

/// The second argument is the number of digits; a negative one asks for upper case.
fn to_hex(call: &mut Call) -> Outcome {
    let digits = format!("{:08x}", word(call, 1)?);
    let count = call.optional(2, word)?.map_or(8, |count| count as i32);
    let kept = &digits[8 - count.unsigned_abs().min(8) as usize..];
    call.ret_string(if count < 0 {
        kept.to_ascii_uppercase()
    } else {
        kept.to_owned()
    })
}
