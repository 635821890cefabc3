//! Shortcuts past `lookup`, for when nobody is watching and no function needs calling.
//!
//! Each gives exactly what the hops would, or gives nothing and changes nothing. The language
//! tests run both ways to hold them to that.

use crate::lua::code::SlotHint;
use crate::lua::heap::{Heap, Meta, Table};
use crate::lua::value::{StrRef, TableRef, Value};

/// The longest chain followed here. A longer one is left to the routine that counts its links.
pub const MOST_LINKS: u32 = 24;

/// The value that a read gives, and how many links it followed to get there.
type Read = Option<(Value, u32)>;

/// `object.key`
#[inline(always)]
pub fn field(heap: &Heap, object: Value, key: StrRef, hint: &SlotHint) -> Read {
    if heap.is_watched(object, key.into()) {
        return None;
    }
    read(heap, object, |table| table.get_hinted(key.into(), hint))
}

/// `object[key]`
#[inline(always)]
pub fn index(heap: &Heap, object: Value, key: Value) -> Read {
    if let Some(table) = object.as_table()
        && let Some(value) = heap[table].get(key).non_nil()
    {
        return Some((value, 0));
    }
    inherited_index(heap, object, key)
}

#[inline(never)]
fn inherited_index(heap: &Heap, object: Value, key: Value) -> Read {
    if heap.is_watched(object, key) {
        return None;
    }
    // Native classes treat numbers apart.
    let skips_members = key.as_number().is_some();
    read(heap, object, |table| {
        if skips_members && table.is_native_class { Value::NIL } else { table.get(key) }
    })
}

#[inline(always)]
fn read(heap: &Heap, object: Value, get: impl Fn(&Table) -> Value + Copy) -> Read {
    match object.as_table() {
        Some(table) => through_tables(heap, table, 0, get),
        None => through_metatable(heap, object, get),
    }
}

#[inline(always)]
fn through_tables(
    heap: &Heap,
    first: TableRef,
    followed: u32,
    get: impl Fn(&Table) -> Value + Copy,
) -> Read {
    let mut table = &heap[first];
    for links in followed..MOST_LINKS {
        let value = get(table);
        if !value.is_nil() {
            return Some((value, links));
        }
        let Some(metatable) = table.metatable else {
            return Some((value, links));
        };
        if heap[metatable].is_native_class {
            return through_classes(heap, metatable, links + 1, get);
        }
        let handler = heap[metatable].fields.index_handler();
        match handler.as_table() {
            Some(next) => table = &heap[next],
            None => return handler.is_nil().then_some((value, links)),
        }
    }
    None
}

/// A string's methods, or a native object's.
#[inline(never)]
fn through_metatable(heap: &Heap, object: Value, get: impl Fn(&Table) -> Value + Copy) -> Read {
    let metatable = heap.metatable(object)?;
    if !heap[metatable].is_native_class {
        let table = heap[metatable].fields.index_handler().as_table()?;
        return through_tables(heap, table, 1, get);
    }
    let (value, links) = match object.as_userdata().and_then(|userdata| heap[userdata].peer) {
        Some(peer) => through_tables(heap, peer, 1, get)?,
        None => (Value::NIL, 0),
    };
    if !value.is_nil() {
        return Some((value, links));
    }
    through_classes(heap, metatable, links + 1, get)
}

#[inline(never)]
fn through_classes(
    heap: &Heap,
    first: TableRef,
    followed: u32,
    get: impl Fn(&Table) -> Value,
) -> Read {
    let mut class = first;
    for links in followed..MOST_LINKS {
        let value = get(&heap[class]);
        if !value.is_nil() {
            return Some((value, links));
        }
        if !heap[class].get(Meta::Getters).is_nil() {
            return None;
        }
        let Some(base) = heap.base_class(class) else {
            return Some((value, links));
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
            let class = userdata.metatable.filter(|&class| heap[class].is_native_class)?;
            userdata.peer.filter(|_| heap.setter(class, key).is_none())?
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
    key.non_nil().filter(|key| key.as_number().is_none_or(|number| !number.is_nan()))
}
