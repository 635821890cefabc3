//! A table, raw: nothing here looks at a metatable.
//!
//! The keys `1..=n` are `items`; all others are `fields`. The key `n + 1` is never a field, so
//! appending is what moves keys from one to the other. That is how we store them. Where real Lua
//! would, which programs can tell by `pairs` and `#`, is followed apart in `parts`.

use std::cell::Cell;

use super::arena::Object;
use super::fields::Fields;
use super::parts::{Parts, Sizes};
use super::sizes;
use crate::code::SlotHint;
use crate::flavor::Flavor;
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
    pub(super) parts: Parts,
    /// How many items are nil, and how many fields have a key that an item could have.
    strays: u32,
    pub(crate) metatable: Option<TableRef>,
    /// Whether it holds the members of a class of the host's. See `machine::lookup`.
    pub is_native_class: bool,
    /// Whether a remembered route may pass it. See `routes`.
    pub(crate) is_on_route: Cell<bool>,
    pub(super) serial: u32,
    /// Which of its class's instances it is, from 1, or 0 if it is none. See `Heap::number_instance`.
    pub ordinal: u32,
}

/// Whether `Parts` has found a place for a key.
#[derive(Clone, Copy)]
pub(super) enum Admission {
    Due(Flavor),
    Granted,
}

/// The position in `items` that a key would have. Out of range unless it is a whole number.
#[inline(always)]
pub(super) fn item_position(key: Value) -> usize {
    let number = key.number_or_nan();
    // A sum this large has no fraction, so its lowest bits are the number. A cast is slower.
    let whole = (number + (1u64 << 52) as f64).to_bits() as u32;
    if f64::from(whole) == number { whole.wrapping_sub(1) as usize } else { usize::MAX }
}

fn is_item_key(key: Value) -> bool {
    item_position(key) < u32::MAX as usize
}

/// `-0` is the key `0`.
#[inline(always)]
pub(super) fn field_key(key: Value) -> Value {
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

    /// Whether its positive whole keys are just those from 1 up to some `n`.
    #[inline(always)]
    pub(super) fn is_sequence(&self) -> bool {
        self.strays == 0
    }

    /// The first items, as many as can change places with nothing noted.
    #[inline(always)]
    pub(crate) fn items_to_reorder(&mut self) -> &mut [Value] {
        let most = if self.is_sequence() { usize::MAX } else { self.parts.sizes.array() };
        let count = self.items.len().min(most);
        &mut self.items[..count]
    }

    /// Gives another value, or nil, to a key that is not a number. Nothing if it has none now.
    #[inline(always)]
    pub(crate) fn replace_hinted(
        &mut self,
        key: Value,
        value: Value,
        hint: &SlotHint,
    ) -> Option<()> {
        let position = self.fields.hinted_position(key, hint)?;
        let entry = self.fields.entries_mut().get_mut(position).filter(|it| !it.value.is_nil())?;
        entry.value = value;
        if value.is_nil() {
            self.parts.has_removed = true;
        }
        Some(())
    }

    /// The slot of `key`, if it is one of the items.
    #[inline(always)]
    pub(crate) fn item_mut(&mut self, key: Value) -> Option<&mut Value> {
        self.items.get_mut(item_position(key))
    }

    /// The key must be neither nil nor NaN. A new one may have to be admitted by `parts` first, and
    /// then this does nothing and gives false.
    #[inline]
    pub(super) fn set(&mut self, key: Value, value: Value, admission: Admission) -> bool {
        let (position, count) = (item_position(key), self.items.len());
        let is_admitted = matches!(admission, Admission::Granted);
        if position > count {
            return self.set_field(field_key(key), value, is_admitted);
        }
        let has_slot = position < self.parts.sizes.array();
        match (self.items.get(position).map(|item| item.is_nil()), value.is_nil()) {
            (None | Some(true), true) => {}
            (None, false) => match admission {
                Admission::Due(flavor) if !self.can_append(has_slot, flavor) => return false,
                _ => self.append(value),
            },
            (Some(true), false) if !has_slot && !is_admitted => return false,
            (Some(false), true) if position + 1 == count => self.pop(),
            (Some(was_nil), is_nil) => {
                self.items[position] = value;
                self.strays = self.strays + u32::from(is_nil) - u32::from(was_nil);
            }
        }
        true
    }

    /// `set` for a key that is no item's.
    #[inline(always)]
    pub(super) fn set_field(&mut self, key: Value, value: Value, is_admitted: bool) -> bool {
        let is_name = key.as_number().is_none();
        let was_nil = match self.fields.position(key) {
            None if value.is_nil() => return true,
            None if is_admitted || self.has_room_for(key) => {
                self.fields.push(key, value);
                true
            }
            None => return false,
            Some(position) => {
                let entry = &mut self.fields.entries_mut()[position];
                let was_nil = entry.value.is_nil();
                // Another key may have taken its node.
                if was_nil && !value.is_nil() && self.parts.nodes.is_some() && !is_admitted {
                    return false;
                }
                entry.value = value;
                self.parts.has_removed |= value.is_nil();
                was_nil
            }
        };
        if !is_name && is_item_key(key) {
            self.strays = self.strays + u32::from(was_nil) - u32::from(value.is_nil());
        }
        true
    }

    /// Whether one more field needs no admission. A rehash leaves a record's array part empty.
    #[inline(always)]
    fn has_room_for(&self, key: Value) -> bool {
        let Parts { sizes, .. } = self.parts;
        self.parts.is_regular()
            && match key.as_number() {
                None if sizes.array() == 0 && self.is_sequence() => true,
                Some(0.0) => false,
                _ => !sizes.spans(key) && !self.parts.may_be_full(self.fields.entries().len()),
            }
    }

    /// Whether one more item needs no admission. In a sequence it moves no other key.
    #[inline(always)]
    fn can_append(&mut self, has_slot: bool, flavor: Flavor) -> bool {
        if has_slot {
            return self.is_sequence() || self.parts.nodes.is_some();
        }
        self.is_sequence()
            && self.fields.entries().is_empty()
            && self.parts.grow_if_only_array(&flavor.features().tables)
    }

    #[inline]
    fn append(&mut self, value: Value) {
        self.items.push(value);
        if self.is_sequence() {
            return;
        }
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

    fn pop(&mut self) {
        let count = self.items.len();
        self.items.pop();
        if count * 4 < self.items.capacity() && count > MAX_RECYCLED_ITEMS {
            self.items.shrink_to(count * 2);
        }
    }

    fn adopt_following_fields(&mut self) {
        while let Some(value) = self.fields.take(Value::from(self.items.len() + 1)) {
            self.items.push(value);
            self.strays -= 1;
        }
    }

    /// A queue empties its front as it grows, and would otherwise take ever more room.
    #[cold]
    fn turn_items_into_fields(&mut self) {
        for (position, value) in std::mem::take(&mut self.items).into_iter().enumerate() {
            self.fields.set(Value::from(position + 1), value);
        }
        self.count_strays();
    }

    fn count_strays(&mut self) {
        let holes = self.items.iter().filter(|item| item.is_nil());
        let fields = self.fields.entries().iter();
        let numbered = fields.filter(|field| !field.value.is_nil() && is_item_key(field.key));
        self.strays = (holes.count() + numbered.count()) as u32;
    }

    /// Stores a constructor's items after the first `skip`, nils included, as Lua does. The array
    /// part must reach that far, and the table must have its nodes unless it is a sequence.
    #[inline]
    pub(super) fn set_items(&mut self, skip: usize, values: &[Value]) {
        let holes = |items: &[Value]| items.iter().filter(|item| item.is_nil()).count() as u32;
        if skip == self.items.len() && self.is_sequence() {
            self.items.extend_from_slice(values);
            self.strays = holes(values);
            return;
        }
        let end = skip + values.len();
        for key in self.items.len() + 1..=end {
            let field = self.fields.take(key.into());
            self.items.push(field.unwrap_or_default());
            self.strays = if field.is_some() { self.strays - 1 } else { self.strays + 1 };
        }
        self.strays = self.strays + holes(values) - holes(&self.items[skip..end]);
        self.items[skip..end].copy_from_slice(values);
        self.adopt_following_fields();
    }

    /// Removes the entries that a collection has ended.
    pub(super) fn remove_where(&mut self, is_lost: impl Fn(Value, Value) -> bool) {
        for item in self.items.iter_mut().filter(|item| is_lost(Value::NIL, **item)) {
            *item = Value::NIL;
        }
        for entry in self.fields.entries_mut().iter_mut().filter(|it| is_lost(it.key, it.value)) {
            (entry.value, self.parts.has_removed) = (Value::NIL, true);
        }
        self.count_strays();
    }

    /// Removes every key, and leaves parts of these sizes.
    pub(super) fn clear(&mut self, sizes: Sizes) {
        self.items.clear();
        self.fields.recycle();
        (self.parts, self.strays) = (Parts { sizes, ..Parts::default() }, 0);
    }

    /// What `#` gives: an index whose value is not nil, before one whose value is.
    #[inline(always)]
    pub fn length(&self) -> usize {
        if self.is_sequence() { self.items.len() } else { self.border() }
    }

    /// Real Lua searches the array part if that ends in nil, and otherwise looks beyond it in
    /// ever longer strides.
    #[inline(never)]
    fn border(&self) -> usize {
        let is_nil = |key: usize| self.get(key).is_nil();
        let (mut filled, mut empty) = (0, self.parts.sizes.array());
        if empty == 0 || !is_nil(empty) {
            (filled, empty) = (empty, empty + 1);
            while !is_nil(empty) {
                if empty > i32::MAX as usize / 2 {
                    // Lua would now count from 1. This finds the same, unless items are missing.
                    (filled, empty) = (0, self.items.len() + 1);
                    break;
                }
                (filled, empty) = (empty, empty * 2);
            }
        }
        while empty - filled > 1 {
            let middle = filled.midpoint(empty);
            if is_nil(middle) { empty = middle } else { filled = middle }
        }
        filled
    }

    #[inline(always)]
    pub(super) fn size_of_entries(&self) -> usize {
        self.items.len() * sizes::TABLE_ITEM + self.fields.entries().len() * sizes::TABLE_FIELD
    }

    /// How many slots it has: first the items, then the fields as they were added. Some may be empty.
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

    /// The slot that follows that of `key`, or nothing if that was never a key.
    #[inline]
    pub fn slot_after(&self, key: Value) -> Option<usize> {
        let (position, items) = (item_position(key), self.items.len());
        if key.is_nil() {
            return Some(0);
        }
        if position < items {
            return Some(position + 1);
        }
        Some(items + self.fields.position(field_key(key))? + 1)
    }

    /// Every key and value, in the order of the slots. `Heap::traverse` has the order of `pairs`.
    pub fn pairs(&self) -> impl Iterator<Item = (Value, Value)> {
        (0..self.slot_count()).filter_map(|slot| self.slot(slot))
    }
}

impl Object for Table {
    #[inline(always)]
    fn size(&self) -> usize {
        sizes::TABLE + self.size_of_entries() + self.parts.sizes.bytes()
    }

    fn recycle(&mut self) {
        self.clear(Sizes::default());
        if self.items.capacity() > MAX_RECYCLED_ITEMS {
            self.items = Vec::new();
        }
        self.is_on_route.set(false);
        (self.metatable, self.is_native_class, self.ordinal) = (None, false, 0);
    }
}
