//! A table, raw: nothing here looks at a metatable.
//!
//! The keys `1..=n` are `items`; all others are `fields`. The key `n + 1` is never a field, so
//! appending is what moves keys from one part to the other.

use std::cell::Cell;

use super::arena::Object;
use super::fields::Fields;
use super::sizes;
use crate::code::SlotHint;
use crate::value::{TableRef, Value};

/// The fewest items at which a table is checked for having become a queue.
const MIN_QUEUE_LENGTH: usize = 64;
/// The most items whose allocation a dead table passes on.
const MAX_RECYCLED_ITEMS: usize = 8;

/// With more fields than this, a table outgrows the processor's caches.
const HUGE_TABLE_FIELDS: usize = 1 << 17;
const HUGE_TABLE_FUEL: u32 = 14;

#[derive(Clone, Default)]
pub struct Table {
    items: Vec<Value>,
    pub(crate) fields: Fields,
    pub(crate) metatable: Option<TableRef>,
    /// Whether it holds the members of a class of the host's. See `machine::lookup`.
    pub is_native_class: bool,
    /// Whether a remembered route may pass it. See `routes`.
    pub(crate) is_on_route: Cell<bool>,
    pub(super) serial: u32,
    /// Which of its class's instances it is, from 1, or 0 if it is none. See `Heap::number_instance`.
    pub ordinal: u32,
}

/// The position in `items` that a key would have. Out of range unless it is a whole number.
#[inline(always)]
fn item_position(key: Value) -> usize {
    let number = key.number_or_nan();
    let whole = number as u32;
    if f64::from(whole) == number { whole.wrapping_sub(1) as usize } else { usize::MAX }
}

/// `-0` is the key `0`.
#[inline(always)]
fn field_key(key: Value) -> Value {
    if key.number_or_nan() == 0.0 { Value::from(0.0) } else { key }
}

impl Table {
    pub(super) fn reserve(&mut self, items: usize, fields: usize) {
        self.items.reserve_exact(items);
        self.fields.reserve(fields);
    }

    #[inline]
    pub fn metatable(&self) -> Option<TableRef> {
        self.metatable
    }

    #[inline]
    pub fn get(&self, key: impl Into<Value>) -> Value {
        let key = key.into();
        match self.items.get(item_position(key)) {
            Some(&item) => item,
            None if key.is_nil() => key,
            None => self.fields.value_at(self.fields.position(field_key(key))),
        }
    }

    /// The extra fuel that `table[key]` costs, so that fuel keeps step with time.
    #[inline(always)]
    pub(crate) fn extra_fuel(&self, key: Value) -> u32 {
        let is_vast = self.fields.entries().len() > HUGE_TABLE_FIELDS;
        if is_vast && item_position(key) >= self.items.len() { HUGE_TABLE_FUEL } else { 0 }
    }

    /// `get` for a key that is not a number.
    #[inline(always)]
    pub(crate) fn get_hinted(&self, key: Value, hint: &SlotHint) -> Value {
        self.fields.value_at(self.fields.hinted_position(key, hint))
    }

    /// The values of the keys from 1 up to some `n`. They may include nils, and stop short of `#`.
    #[inline(always)]
    pub fn items(&self) -> &[Value] {
        &self.items
    }

    #[inline(always)]
    pub fn items_mut(&mut self) -> &mut [Value] {
        &mut self.items
    }

    /// The slot of `key`, if it is one of the items.
    #[inline(always)]
    pub(crate) fn item_mut(&mut self, key: Value) -> Option<&mut Value> {
        self.items.get_mut(item_position(key))
    }

    /// The key must be neither nil nor NaN.
    #[inline]
    pub(super) fn set(&mut self, key: Value, value: Value) {
        let (position, count) = (item_position(key), self.items.len());
        if position > count {
            self.fields.set(field_key(key), value);
        } else if position == count {
            if !value.is_nil() {
                self.append(value);
            }
        } else if position + 1 == count && value.is_nil() {
            self.items.pop();
            if count * 4 < self.items.capacity() && count > MAX_RECYCLED_ITEMS {
                self.items.shrink_to(count * 2);
            }
        } else {
            self.items[position] = value;
        }
    }

    fn append(&mut self, value: Value) {
        self.items.push(value);
        self.adopt_following_fields();
        let count = self.items.len();
        let is_empty_at = |position: usize| self.items[position].is_nil();
        if count >= MIN_QUEUE_LENGTH
            && count.is_power_of_two()
            && [0, count / 4, count / 2].into_iter().all(is_empty_at)
        {
            self.turn_items_into_fields();
        }
    }

    fn adopt_following_fields(&mut self) {
        if self.fields.entries().is_empty() {
            return;
        }
        while let Some(value) = self.fields.take(Value::from(self.items.len() + 1)) {
            self.items.push(value);
        }
    }

    /// A queue empties its front as it grows, and would otherwise take ever more room.
    #[cold]
    fn turn_items_into_fields(&mut self) {
        for (position, value) in std::mem::take(&mut self.items).into_iter().enumerate() {
            self.fields.set(Value::from(position + 1), value);
        }
    }

    /// Stores a constructor's items after the first `skip`, nils included, as Lua does.
    pub(super) fn set_items(&mut self, skip: usize, values: &[Value]) {
        let end = skip + values.len();
        for key in self.items.len() + 1..=end {
            self.fields.take(key.into());
        }
        self.items.resize(end.max(self.items.len()), Value::NIL);
        self.items[skip..end].copy_from_slice(values);
        self.adopt_following_fields();
    }

    /// What `#` gives: an index whose value is not nil, before one whose value is.
    #[inline]
    pub fn length(&self) -> usize {
        let (mut filled, mut empty) = (0, self.items.len());
        if self.items.last().is_none_or(|last| !last.is_nil()) {
            return empty;
        }
        while empty - filled > 1 {
            let middle = filled.midpoint(empty);
            if self.items[middle - 1].is_nil() { empty = middle } else { filled = middle }
        }
        filled
    }

    /// How many places a traversal visits. Some may be empty.
    pub fn slot_count(&self) -> usize {
        self.items.len() + self.fields.entries().len()
    }

    /// The key and value in a slot, unless it is empty.
    #[inline]
    pub fn slot(&self, slot: usize) -> Option<(Value, Value)> {
        let (key, value) = match self.items.get(slot) {
            Some(&item) => (Value::from(slot + 1), item),
            None => {
                let entry = self.fields.entries().get(slot - self.items.len())?;
                (entry.key, entry.value)
            }
        };
        Some((key, value.non_nil()?))
    }

    /// The slot at which a traversal goes on after `key`, or nothing if that was never a key.
    #[inline]
    pub fn slot_after(&self, key: Value) -> Option<usize> {
        let (position, items) = (item_position(key), self.items.len());
        if key.is_nil() {
            return Some(0);
        }
        if position < items {
            return Some(position + 1);
        }
        match self.fields.position(field_key(key)) {
            Some(field) => Some(items + field + 1),
            // Clearing the last item during a traversal shortens the items.
            None => (position < u32::MAX as usize).then_some(items),
        }
    }

    /// Every key and value, in the order of `pairs`.
    pub fn pairs(&self) -> impl Iterator<Item = (Value, Value)> {
        (0..self.slot_count()).filter_map(|slot| self.slot(slot))
    }
}

impl Object for Table {
    #[inline(always)]
    fn size(&self) -> usize {
        let fields = self.fields.entries().len();
        sizes::TABLE + self.items.len() * sizes::TABLE_ITEM + fields * sizes::TABLE_FIELD
    }

    fn recycle(&mut self) {
        self.items.clear();
        if self.items.capacity() > MAX_RECYCLED_ITEMS {
            self.items = Vec::new();
        }
        self.fields.recycle();
        self.is_on_route.set(false);
        (self.metatable, self.is_native_class, self.ordinal) = (None, false, 0);
    }
}
