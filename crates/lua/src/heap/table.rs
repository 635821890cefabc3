//! A table, raw: nothing here looks at a metatable.
//!
//! The keys `1..=n` are `items`; all others are `fields`. The key `n + 1` is never a field, so
//! appending is what moves keys from one to the other. That is how we store them. Where real Lua
//! would, which programs can tell by `pairs` and `#`, is followed apart in `parts`.

use std::cell::Cell;
use std::num::NonZero;

use super::arena::Object;
use super::fields::Fields;
use super::part_sizes::Sizes;
use super::parts::{History, Parts};
use super::sizes;
use super::strings::Meta;
use crate::cloning::refill;
use crate::flavor::Flavor;
use crate::value::{TableRef, Value};

/// The fewest items at which a table is checked for having become a queue.
const MIN_QUEUE_LENGTH: usize = 64;
/// The most items whose allocation a dead table passes on.
const MAX_RECYCLED_ITEMS: usize = 8;

/// With more fields than this, a table outgrows the processor's caches.
const HUGE_TABLE_FIELDS: usize = 1 << 17;
const HUGE_TABLE_FUEL: u32 = 14;

/// Programs make these by the hundred thousand, so every byte counts.
#[derive(Default)]
pub struct Table {
    items: Vec<Value>,
    pub(crate) fields: Fields,
    pub(super) parts: Parts,
    pub(super) history: History,
    /// How many items are nil, and how many fields have a key that an item could have.
    strays: u32,
    /// Its handle plus one, which makes `None` take no room.
    metatable: Option<NonZero<u32>>,
    /// A guess at the position of `__index` among the fields.
    pub(super) index_hint: Cell<u8>,
    /// Whether it holds the members of a class of the host's. See `machine::lookup`.
    pub is_native_class: bool,
    /// Whether a remembered route may pass it. See `routes`.
    pub(crate) is_on_route: Cell<bool>,
    pub(super) serial: u32,
    /// Which of its class's instances it is, from 1, or 0 if it is none. See `Heap::number_instance`.
    pub ordinal: u32,
}

#[cfg(target_pointer_width = "32")]
const _: () = assert!(size_of::<Table>() <= 60);

impl Clone for Table {
    fn clone(&self) -> Table {
        self.copy_with(self.items.clone(), self.fields.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Table) {
        refill(&mut self.items, &source.items);
        self.fields.clone_from(&source.fields);
        *self = source.copy_with(std::mem::take(&mut self.items), std::mem::take(&mut self.fields));
    }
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
    whole_key(key).map_or(usize::MAX, |whole| whole.wrapping_sub(1) as usize)
}

#[inline(always)]
pub(super) fn whole_key(key: Value) -> Option<u32> {
    // A sum this large has no fraction, so its lowest bits are the number. A cast is slower.
    let whole = (key.number_or_nan() + (1u64 << 52) as f64).to_bits() as u32;
    (Value::from(whole).to_bits() == key.to_bits()).then_some(whole)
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
    #[inline(always)]
    fn copy_with(&self, items: Vec<Value>, fields: Fields) -> Table {
        let (index_hint, is_on_route) = (self.index_hint.clone(), self.is_on_route.clone());
        Table { items, fields, parts: self.parts.clone(), index_hint, is_on_route, ..*self }
    }

    #[inline(always)]
    pub(super) fn reserve(&mut self, items: usize, fields: usize) {
        self.items.reserve_exact(items);
        self.fields.reserve(fields);
    }

    #[inline(always)]
    pub fn metatable(&self) -> Option<TableRef> {
        self.metatable.map(|handle| TableRef(handle.get() - 1))
    }

    #[inline(always)]
    pub(super) fn set_metatable(&mut self, metatable: Option<TableRef>) {
        self.metatable = metatable.and_then(|handle| NonZero::new(handle.0 + 1));
    }

    #[inline(always)]
    pub fn get(&self, key: impl Into<Value>) -> Value {
        self.search(key.into())
    }

    fn search(&self, key: Value) -> Value {
        match self.items.get(item_position(key)) {
            Some(&item) => item,
            None if key.is_nil() => key,
            None => self.fields.value_at(self.fields.position(field_key(key))),
        }
    }

    /// Whether `get` gives nil. For most names that takes no search.
    #[inline(always)]
    pub(crate) fn lacks(&self, key: Value) -> bool {
        (key.as_string().is_some() && !self.fields.may_have(key)) || self.get(key).is_nil()
    }

    /// The extra fuel that `table[key]` costs, so that fuel keeps step with time.
    #[inline(always)]
    pub(crate) fn extra_fuel(&self, key: Value) -> u32 {
        let is_vast = self.fields.entries().len() > HUGE_TABLE_FIELDS;
        if is_vast && item_position(key) >= self.items.len() { HUGE_TABLE_FUEL } else { 0 }
    }

    /// What it has for an event, as a metatable.
    #[inline(always)]
    pub(crate) fn metamethod(&self, meta: Meta) -> Option<Value> {
        self.fields.value_at(self.fields.position(meta.into())).non_nil()
    }

    /// The values of the keys from 1 up to some `n`. They may include nils, and stop short of `#`.
    #[inline(always)]
    pub fn items(&self) -> &[Value] {
        &self.items
    }

    /// Whether its positive whole keys are just those from 1 up to some `n`.
    #[inline(always)]
    pub(crate) fn is_sequence(&self) -> bool {
        self.strays == 0
    }

    /// The first items, as many as can change places with nothing noted.
    #[inline(always)]
    pub(crate) fn items_to_reorder(&mut self) -> &mut [Value] {
        let most = if self.is_sequence() { usize::MAX } else { self.parts.sizes.array() };
        let count = self.items.len().min(most);
        &mut self.items[..count]
    }

    /// The value of an item, or of a key that is no number, if it has one that costs no `extra_fuel`.
    #[inline(always)]
    pub(crate) fn plain_value(&self, key: Value) -> Option<Value> {
        if key.as_number().is_some() {
            return self.items.get(whole_key(key)?.wrapping_sub(1) as usize)?.non_nil();
        }
        let entries = Some(self.fields.entries()).filter(|it| it.len() <= HUGE_TABLE_FIELDS)?;
        entries.get(self.fields.position(key)?)?.value.non_nil()
    }

    /// The slot of `key`, if it is one of the items.
    #[inline(always)]
    pub(crate) fn item_mut(&mut self, key: Value) -> Option<&mut Value> {
        self.items.get_mut(whole_key(key)?.wrapping_sub(1) as usize)
    }

    /// The key must be neither nil nor NaN. A new one may have to be admitted by `parts` first, and
    /// then this does nothing and gives false.
    #[inline]
    pub(super) fn set(&mut self, key: Value, value: Value, admission: Admission) -> bool {
        let (position, count) = (item_position(key), self.items.len());
        let admission = if self.is_untracked() { Admission::Granted } else { admission };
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
                if value.is_nil() {
                    self.history.note_removal();
                }
                was_nil
            }
        };
        if !is_name && is_item_key(key) {
            self.strays = self.strays + u32::from(was_nil) - u32::from(value.is_nil());
        }
        true
    }

    /// Whether its parts will be worked out afresh when they are next needed.
    #[inline(always)]
    pub(super) fn is_untracked(&self) -> bool {
        self.history == History::Worn && self.parts.nodes.is_none()
    }

    /// Whether it is regular, and no removal stands in the way of its staying so.
    #[inline(always)]
    fn is_regular(&self) -> bool {
        self.history == History::OnlyGrown && self.parts.nodes.is_none()
    }

    /// Whether one more field needs no admission. A rehash leaves a record's array part empty.
    #[inline(always)]
    fn has_room_for(&self, key: Value) -> bool {
        let Parts { sizes, .. } = self.parts;
        self.is_regular()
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
            && (self.fields.entries().is_empty() || self.history == History::OnlyGrown)
            && self.parts.grow_list(self.fields.entries().len(), &flavor.features().tables)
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
            self.items.reserve(values.len());
            // In wasm, a copy of a slice leaves the module, which costs more than a few values do.
            values.iter().for_each(|&value| self.items.push(value));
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
            entry.value = Value::NIL;
            self.history.note_removal();
        }
        self.count_strays();
    }

    /// Removes every key, and leaves parts of these sizes.
    pub(super) fn clear(&mut self, sizes: Sizes) {
        self.items.clear();
        self.fields.recycle();
        self.parts = Parts { sizes, nodes: None };
        (self.history, self.strays) = (History::OnlyGrown, 0);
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
