//! The keyed part of a table.
//!
//! Entries stand in the order in which their keys were added. That order is what the lens shows.
//! Most objects have a few fields, and are searched from end to end; larger ones also keep a hash
//! index. A removed key stays, with a nil value, until an insertion finds many such.

use crate::cloning::refill;
use crate::code::SlotHint;
use crate::value::Value;

const MAX_UNINDEXED_FIELDS: usize = 8;
const VACANT: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Field {
    pub key: Value,
    pub value: Value,
}

impl Field {
    #[inline(always)]
    fn has_key(&self, key: Value) -> bool {
        self.key.to_bits() == key.to_bits()
    }
}

#[derive(Default)]
pub struct Fields {
    entries: Vec<Field>,
    /// Boxed, so that the many tables with none are a word smaller.
    index: Option<Box<Index>>,
    /// One bit for each key, so that most misses, as on the way to a method, need no search.
    filter: u32,
}

/// Positions in `entries`, by hash and linear probing. At most half full.
#[derive(Clone)]
struct Index(Box<[u32]>);

impl Clone for Fields {
    fn clone(&self) -> Fields {
        Fields { entries: self.entries.clone(), index: self.index.clone(), filter: self.filter }
    }

    #[inline]
    fn clone_from(&mut self, source: &Fields) {
        refill(&mut self.entries, &source.entries);
        self.index.clone_from(&source.index);
        self.filter = source.filter;
    }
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

    /// False only if the key has no `position`.
    #[inline(always)]
    pub fn may_have(&self, key: Value) -> bool {
        self.filter & filter_bit(key) != 0
    }

    #[inline(always)]
    pub fn position(&self, key: Value) -> Option<usize> {
        if !self.may_have(key) {
            return None;
        }
        let Some(Index(index)) = self.index.as_deref() else {
            return self.entries.iter().position(|entry| entry.has_key(key));
        };
        let mut probe = hash(key);
        loop {
            let position = index[probe & (index.len() - 1)] as usize;
            if self.entries.get(position)?.has_key(key) {
                return Some(position);
            }
            probe = probe.wrapping_add(1);
        }
    }

    /// The value of `key`, if a guess at its position is right.
    #[inline(always)]
    pub fn guess(&self, key: Value, position: impl Into<usize>) -> Option<Value> {
        self.entries.get(position.into()).filter(|it| it.has_key(key)).map(|it| it.value)
    }

    #[inline(always)]
    pub fn guess_mut(&mut self, key: Value, position: impl Into<usize>) -> Option<&mut Value> {
        self.entries.get_mut(position.into()).filter(|it| it.has_key(key)).map(|it| &mut it.value)
    }

    /// As `position`, and makes that the next guess.
    #[inline(always)]
    pub fn renew_hint(&self, key: Value, hint: &SlotHint) -> Option<usize> {
        self.position(key).inspect(|&position| hint.set(position as u16))
    }

    #[inline(always)]
    pub fn value_at(&self, position: Option<usize>) -> Value {
        position.and_then(|at| self.entries.get(at)).map_or(Value::NIL, |entry| entry.value)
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
    #[inline(always)]
    pub fn push(&mut self, key: Value, value: Value) {
        let count = self.entries.len();
        if count >= self.index.as_ref().map_or(MAX_UNINDEXED_FIELDS, |index| index.0.len() / 2) {
            self.rebuild();
        }
        self.entries.push(Field { key, value });
        self.register(self.entries.len() - 1, key);
    }

    #[inline]
    fn register(&mut self, position: usize, key: Value) {
        self.filter |= filter_bit(key);
        if let Some(Index(index)) = self.index.as_deref_mut() {
            let mask = index.len() - 1;
            let mut slot = hash(key) & mask;
            while index[slot] != VACANT {
                slot = (slot + 1) & mask;
            }
            index[slot] = position as u32;
        }
    }

    /// Drops the removed keys, and makes an index with room for half as many again as are left.
    #[cold]
    fn rebuild(&mut self) {
        self.entries.retain(|entry| !entry.value.is_nil());
        let count = self.entries.len();
        self.entries.shrink_to(count * 2 + MAX_UNINDEXED_FIELDS);
        let index = || Box::new(Index(vec![VACANT; (count * 3).next_power_of_two()].into()));
        (self.index, self.filter) = ((count >= MAX_UNINDEXED_FIELDS).then(index), 0);
        for position in 0..count {
            self.register(position, self.entries[position].key);
        }
    }

    /// Empties it, keeping a small allocation for the next table.
    pub fn recycle(&mut self) {
        self.entries.clear();
        if self.entries.capacity() > MAX_UNINDEXED_FIELDS {
            self.entries = Vec::new();
        }
        (self.index, self.filter) = (None, 0);
    }
}
