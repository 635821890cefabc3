//! Shortcuts past `lookup`, for when nobody is watching and no function needs calling.
//!
//! Each gives exactly what the hops would, or gives nothing and changes nothing. The language
//! tests run both ways to hold them to that.

use crate::lua::code::SlotHint;
use crate::lua::heap::{Heap, Meta, Table};
use crate::lua::value::{StrRef, TableRef, Value};

/// The longest chain followed here. A longer one is left to the routine that counts its links.
const MOST_LINKS: usize = 24;

/// `object.key`
#[inline(always)]
pub fn field(heap: &Heap, object: Value, key: StrRef, hint: &SlotHint) -> Option<Value> {
    read(heap, object, |table| table.get_hinted(key.into(), hint))
}

/// `object[key]`
#[inline(always)]
pub fn index(heap: &Heap, object: Value, key: Value) -> Option<Value> {
    if let Some(table) = object.as_table()
        && let Some(value) = heap[table].get(key).non_nil()
    {
        return Some(value);
    }
    inherited_index(heap, object, key)
}

#[inline(never)]
fn inherited_index(heap: &Heap, object: Value, key: Value) -> Option<Value> {
    // Native classes treat numbers apart.
    let skips_members = key.as_number().is_some();
    read(heap, object, |table| {
        if skips_members && table.is_native_class {
            Value::NIL
        } else {
            table.get(key)
        }
    })
}

#[inline(always)]
fn read(heap: &Heap, object: Value, get: impl Fn(&Table) -> Value + Copy) -> Option<Value> {
    match object.as_table() {
        Some(table) => through_tables(heap, table, get),
        None => through_metatable(heap, object, get),
    }
}

#[inline(always)]
fn through_tables(
    heap: &Heap,
    first: TableRef,
    get: impl Fn(&Table) -> Value + Copy,
) -> Option<Value> {
    let mut table = &heap[first];
    for _ in 0..MOST_LINKS {
        let value = get(table);
        if !value.is_nil() {
            return Some(value);
        }
        let Some(metatable) = table.metatable else {
            return Some(value);
        };
        if heap[metatable].is_native_class {
            return through_classes(heap, metatable, get);
        }
        let handler = heap[metatable].fields.index_handler();
        match handler.as_table() {
            Some(next) => table = &heap[next],
            None => return handler.is_nil().then_some(value),
        }
    }
    None
}

/// A string's methods, or a native object's.
#[inline(never)]
fn through_metatable(
    heap: &Heap,
    object: Value,
    get: impl Fn(&Table) -> Value + Copy,
) -> Option<Value> {
    let metatable = heap.metatable(object)?;
    if !heap[metatable].is_native_class {
        return through_tables(
            heap,
            heap[metatable].fields.index_handler().as_table()?,
            get,
        );
    }
    if let Some(peer) = object
        .as_userdata()
        .and_then(|userdata| heap[userdata].peer)
        && let Some(value) = through_tables(heap, peer, get)?.non_nil()
    {
        return Some(value);
    }
    through_classes(heap, metatable, get)
}

#[inline(never)]
fn through_classes(heap: &Heap, first: TableRef, get: impl Fn(&Table) -> Value) -> Option<Value> {
    let mut class = first;
    for _ in 0..MOST_LINKS {
        let value = get(&heap[class]);
        if !value.is_nil() {
            return Some(value);
        }
        if !heap[class].get(Meta::Getters).is_nil() {
            return None;
        }
        let Some(base) = heap.base_class(class) else {
            return Some(value);
        };
        class = base;
    }
    None
}

/// `object.key = value`
#[inline(always)]
pub fn set_field(
    heap: &mut Heap,
    object: Value,
    key: StrRef,
    value: Value,
    hint: &SlotHint,
) -> Option<()> {
    if let Some(table) = object.as_table() {
        let fields = &mut heap[table].fields;
        if let Some(position) = fields.hinted_position(key.into(), hint)
            && let Some(entry) = fields.entries_mut().get_mut(position)
            && !entry.value.is_nil()
        {
            entry.value = value;
            return Some(());
        }
    }
    write(heap, object, key.into(), value)
}

/// `object[key] = value`
#[inline(always)]
pub fn set_index(heap: &mut Heap, object: Value, key: Value, value: Value) -> Option<()> {
    if let Some(table) = object.as_table()
        && let Some(item) = heap[table].item_mut(key)
        && !item.is_nil()
        && !value.is_nil()
    {
        *item = value;
        return Some(());
    }
    write(heap, object, valid_key(key)?, value)
}

#[inline(never)]
fn write(heap: &mut Heap, object: Value, key: Value, value: Value) -> Option<()> {
    let table = match object.as_table() {
        Some(table) => table,
        None => {
            let userdata = &heap[object.as_userdata()?];
            let class = userdata
                .metatable
                .filter(|&class| heap[class].is_native_class)?;
            userdata
                .peer
                .filter(|_| heap.setter(class, key).is_none())?
        }
    };
    let is_diverted = heap[table].metatable.is_some_and(|metatable| {
        heap[metatable].is_native_class || !heap[metatable].get(Meta::NewIndex).is_nil()
    });
    (!is_diverted || !heap[table].get(key).is_nil()).then(|| heap.set(table, key, value))
}

/// The key, unless it is nil or NaN.
#[inline(always)]
pub fn valid_key(key: Value) -> Option<Value> {
    key.non_nil()
        .filter(|key| key.as_number().is_none_or(|number| !number.is_nan()))
}
