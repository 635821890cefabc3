//! What several libraries need.

use crate::number;
use crate::{Call, Machine, Throw, Tracer, Value};

/// Roughly the fuel that a task spends between two pauses.
pub const QUANTUM: usize = 4096;

/// An argument as a whole number, of the width that the library works in.
pub fn whole(call: &mut Call, position: usize) -> Result<i64, Throw> {
    let integer = call.integer(position)?;
    let is_too_wide = i32::try_from(integer).is_err() && call.lua.features().narrow_integers;
    Ok(if is_too_wide { i32::MIN.into() } else { integer })
}

/// An argument as C's `int`, which keeps the low 32 bits.
pub fn int(call: &mut Call, position: usize) -> Result<i32, Throw> {
    Ok(whole(call, position)? as i32)
}

/// Two arguments in one C call, which GCC reads from right to left in Lua 5.1. That decides which
/// is named when both are bad.
pub fn both<A, B>(
    call: &mut Call,
    first: impl Fn(&mut Call) -> Result<A, Throw>,
    second: impl Fn(&mut Call) -> Result<B, Throw>,
) -> Result<(A, B), Throw> {
    if call.lua.features().luajit_messages {
        return Ok((first(call)?, second(call)?));
    }
    let second = second(call)?;
    Ok((first(call)?, second))
}

/// What C sees of `text`: all before its first zero byte.
pub fn c_string(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr(0, text).unwrap_or(text.len())]
}

/// A string being built, which counts towards the heap's limit.
#[derive(Clone, Default)]
pub struct Buffer {
    pub bytes: Vec<u8>,
    /// The length up to which the limit has been checked.
    room: usize,
}

impl Buffer {
    /// Shorter buffers are not worth counting.
    const MAX_UNCOUNTED_BYTES: usize = 4096;

    #[inline]
    pub fn push(&mut self, lua: &mut Machine, bytes: &[u8]) -> Result<(), Throw> {
        self.expect(lua, bytes.len())?;
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// Appends a string or a number. False, with nothing done, for any other value.
    #[inline]
    pub fn push_value(&mut self, lua: &mut Machine, value: Value) -> Result<bool, Throw> {
        if let Some(string) = value.as_string() {
            lua.charge(1);
            self.expect(lua, lua.heap[string].len())?;
            self.bytes.extend_from_slice(&lua.heap[string]);
        } else if let Some(number) = value.as_number() {
            lua.charge(number::fuel_to_write(number));
            self.expect(lua, 0)?;
            lua.heap.write_number(number, &mut self.bytes);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    #[inline]
    fn expect(&mut self, lua: &mut Machine, more: usize) -> Result<(), Throw> {
        let length = self.bytes.len() + more;
        if length > self.room + Self::MAX_UNCOUNTED_BYTES {
            self.make_room(lua, length)
        } else {
            Ok(())
        }
    }

    /// Near the limit a check measures the whole heap, so each one covers some growth to come.
    #[cold]
    fn make_room(&mut self, lua: &mut Machine, length: usize) -> Result<(), Throw> {
        lua.reserve(length)?;
        let room = length + length / 8;
        lua.heap.grow(room - self.room);
        lua.charge_bytes(room - self.room);
        self.room = room;
        self.bytes.reserve_exact(room + 2 * Self::MAX_UNCOUNTED_BYTES - self.bytes.len());
        Ok(())
    }

    pub fn trace(&self, tracer: &mut Tracer) {
        tracer.bytes(self.bytes.len());
    }
}
