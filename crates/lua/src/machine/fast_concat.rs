//! A shortcut for `..`, when it makes a short string of strings and whole numbers.
//!
//! It gives the string and takes the fuel that `operators` would, or else changes nothing.

use super::slow_path::RARE_FUEL;
use super::state::{BYTES_PER_FUEL, STRING_FUEL};
use crate::heap::Heap;
use crate::number;
use crate::value::{StrRef, Value};

const MAX_BYTES: usize = 96;

/// The joined string, and the fuel for it.
#[inline(never)]
pub fn join(heap: &mut Heap, pieces: &[Value]) -> Option<(StrRef, usize)> {
    let (mut text, mut length, mut fuel) = ([0; MAX_BYTES], 0, RARE_FUEL + STRING_FUEL);
    let mut digits = itoa::Buffer::new();
    for piece in pieces {
        let (bytes, cost) = match piece.as_string() {
            Some(string) => (&*heap[string], 1),
            None => {
                let whole = piece.number_or_nan() as i32;
                // By their bits, since -0 has a sign.
                (Value::from(whole).to_bits() == piece.to_bits()).then_some(())?;
                (digits.format(whole).as_bytes(), number::fuel_to_write(whole.into()))
            }
        };
        // In wasm, a copy of a slice leaves the module, which costs more than a few bytes do.
        for &byte in bytes {
            *text.get_mut(length)? = byte;
            length += 1;
        }
        fuel += cost;
    }
    Some((heap.intern(&text[..length]), fuel + length / BYTES_PER_FUEL))
}
