//! The functions that treat a string as a row of bytes.

use crate::stdlib::support::{int, whole};
use crate::{Call, Outcome, Value};

/// A position from 1, given one that may count back from the end.
pub fn from_start(position: i64, text: &[u8]) -> i64 {
    if position < 0 { (position + text.len() as i64 + 1).max(0) } else { position }
}

/// The bytes from position `first` to position `last`, as far as there are any.
fn between(text: &[u8], first: i64, last: i64) -> &[u8] {
    let (first, last) = (first.max(1), last.min(text.len() as i64));
    if first <= last { &text[first as usize - 1..last as usize] } else { &[] }
}

pub fn len(call: &mut Call) -> Outcome {
    let string = call.string(1)?;
    call.ret(call.lua.heap[string].len())
}

pub fn sub(call: &mut Call) -> Outcome {
    let text = call.text(1)?;
    let first = from_start(whole(call, 2)?, &text);
    let last = from_start(call.optional(3, whole)?.unwrap_or(-1), &text);
    call.ret_string(between(&text, first, last))
}

pub fn byte(call: &mut Call) -> Outcome {
    let text = call.text(1)?;
    let first = from_start(call.optional(2, whole)?.unwrap_or(1), &text);
    let last = from_start(call.optional(3, whole)?.unwrap_or(first), &text);
    match between(&text, first, last) {
        [byte] => call.ret(*byte),
        bytes if call.has_room_for(bytes.len()) => {
            call.lua.charge(bytes.len());
            call.ret_all(&bytes.iter().copied().map(Value::from).collect::<Vec<_>>())
        }
        _ if call.lua.features().luajit_messages => Err(call.error("string slice too long")),
        _ => Err(call.error("stack overflow (string slice too long)")),
    }
}

pub fn char(call: &mut Call) -> Outcome {
    call.lua.charge(call.count());
    let mut text = Vec::with_capacity(call.count());
    for position in 1..=call.count() {
        let byte = u8::try_from(int(call, position)?);
        text.push(byte.map_err(|_| call.bad_argument(position, "invalid value"))?);
    }
    call.ret_string(text)
}

pub fn rep(call: &mut Call) -> Outcome {
    let text = call.text(1)?;
    let count = usize::try_from(whole(call, 2)?.max(0)).unwrap_or(usize::MAX);
    let takes_separator = call.lua.features().extended_library;
    let separator = if takes_separator { call.optional(3, Call::text)? } else { None };
    let separator = separator.filter(|_| count > 0).unwrap_or_default();
    let length = (text.len() + separator.len()).saturating_mul(count);
    call.lua.reserve(length)?;
    call.lua.charge_bytes(length);
    let repeated = if count > 0 { [&*text, &separator].concat().repeat(count) } else { Vec::new() };
    call.ret_string(&repeated[..length - separator.len()])
}

pub fn lower(call: &mut Call) -> Outcome {
    changed_copy(call, <[u8]>::make_ascii_lowercase)
}

pub fn upper(call: &mut Call) -> Outcome {
    changed_copy(call, <[u8]>::make_ascii_uppercase)
}

pub fn reverse(call: &mut Call) -> Outcome {
    changed_copy(call, <[u8]>::reverse)
}

fn changed_copy(call: &mut Call, change: fn(&mut [u8])) -> Outcome {
    let text = call.text(1)?;
    call.lua.reserve(text.len())?;
    call.lua.charge(text.len() / 4);
    let mut copy = text.to_vec();
    change(&mut copy);
    call.ret_string(copy)
}
