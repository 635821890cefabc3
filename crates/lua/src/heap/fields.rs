//! The keyed part of a table.
//!
//! Entries stand in the order in which their keys were added. That order is what the lens shows.
//! Most objects have a few fields, and are searched from end to end; larger ones also keep a hash
//! index. A removed key stays, with a nil value, until an insertion finds many such.

use super::strings::Meta;
use crate::code::SlotHint;
use crate::value::Value;

const MAX_UNINDEXED_FIELDS: usize = 8;
const VACANT: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Field {
    pub key: Value,
    pub value: Value,
}

#[derive(Clone, Default)]
pub struct Fields {
    entries: Vec<Field>,
    /// Positions in `entries`, by hash and linear probing. At most half full.
    index: Box<[u32]>,
    /// One bit for each key, so that most misses, as on the way to a method, need no search.
    filter: u32,
    /// The position of `__index` plus one, or 0.
    after_index_key: u32,
}

#[inline(always)]
fn filter_bit(key: Value) -> u32 {
    1 << (key.to_bits() & 31)
}

#[inline(always)]
fn hash(key: Value) -> usize {
    let bits = key.to_bits();
    let mixed = (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed >> 32 ^ mixed >> 48) as usize
}

impl Fields {
    pub fn entries(&self) -> &[Field] {
        &self.entries
    }

    pub fn entries_mut(&mut self) -> &mut [Field] {
        &mut self.entries
    }

    /// Makes room for a few at most: the values may be nil, and empty room is not counted.
    pub fn reserve(&mut self, count: usize) {
        self.entries.reserve_exact(count.min(MAX_UNINDEXED_FIELDS));
    }

    #[inline]
    pub fn position(&self, key: Value) -> Option<usize> {
        if self.filter & filter_bit(key) == 0 {
            return None;
        }
        let holds_key = |entry: &Field| entry.key.to_bits() == key.to_bits();
        if self.index.is_empty() {
            return self.entries.iter().position(holds_key);
        }
        let mut probe = hash(key);
        loop {
            let position = self.index[probe & (self.index.len() - 1)] as usize;
            if holds_key(self.entries.get(position)?) {
                return Some(position);
            }
            probe = probe.wrapping_add(1);
        }
    }

    /// As `position`, trying first where the same instruction found the key last time.
    #[inline(always)]
    pub fn hinted_position(&self, key: Value, hint: &SlotHint) -> Option<usize> {
        let guess = usize::from(hint.get());
        if self.entries.get(guess).is_some_and(|entry| entry.key.to_bits() == key.to_bits()) {
            return Some(guess);
        }
        if self.filter & filter_bit(key) == 0 {
            return None;
        }
        self.position(key).inspect(|&position| hint.set(position as u16))
    }

    #[inline(always)]
    pub fn value_at(&self, position: Option<usize>) -> Value {
        position.and_then(|at| self.entries.get(at)).map_or(Value::NIL, |entry| entry.value)
    }

    /// The value of `__index`.
    #[inline(always)]
    pub fn index_handler(&self) -> Value {
        self.value_at(Some(self.after_index_key.wrapping_sub(1) as usize))
    }

    #[inline]
    pub fn set(&mut self, key: Value, value: Value) {
        match self.position(key) {
            Some(position) => self.entries[position].value = value,
            None if value.is_nil() => {}
            None => self.push(key, value),
        }
    }

    /// Removes a key without trace, and gives its value.
    pub fn take(&mut self, key: Value) -> Option<Value> {
        let position = self.position(key)?;
        let gone = Field { key: Value::NIL, value: Value::NIL };
        std::mem::replace(&mut self.entries[position], gone).value.non_nil()
    }

    /// Adds a key that has no `position`.
    #[inline]
    pub fn push(&mut self, key: Value, value: Value) {
        let count = self.entries.len();
        if count >= MAX_UNINDEXED_FIELDS && count * 2 >= self.index.len() {
            self.rebuild();
        }
        self.entries.push(Field { key, value });
        self.register(self.entries.len() - 1, key);
    }

    #[inline]
    fn register(&mut self, position: usize, key: Value) {
        self.filter |= filter_bit(key);
        if key.to_bits() == Value::from(Meta::Index).to_bits() {
            self.after_index_key = position as u32 + 1;
        }
        if let Some(mask) = self.index.len().checked_sub(1) {
            let mut slot = hash(key) & mask;
            while self.index[slot] != VACANT {
                slot = (slot + 1) & mask;
            }
            self.index[slot] = position as u32;
        }
    }

    /// Drops the removed keys, and makes an index with room for half as many again as are left.
    #[cold]
    fn rebuild(&mut self) {
        self.entries.retain(|entry| !entry.value.is_nil());
        let count = self.entries.len();
        self.entries.shrink_to(count * 2 + MAX_UNINDEXED_FIELDS);
        let slots = if count < MAX_UNINDEXED_FIELDS { 0 } else { (count * 3).next_power_of_two() };
        self.index = vec![VACANT; slots].into();
        (self.filter, self.after_index_key) = (0, 0);
        for position in 0..count {
            self.register(position, self.entries[position].key);
        }
    }

    /// Empties it, keeping a small allocation for the next table.
    pub fn recycle(&mut self) {
        let mut entries = std::mem::take(&mut self.entries);
        entries.clear();
        let is_small = entries.capacity() <= MAX_UNINDEXED_FIELDS;
        *self =
            Fields { entries: if is_small { entries } else { Vec::new() }, ..Fields::default() };
    }
}
