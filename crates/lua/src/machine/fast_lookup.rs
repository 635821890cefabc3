//! Shortcuts past `lookup`, for when nobody is watching and no function needs calling.
//!
//! Each gives exactly what the hops would, or gives nothing and changes nothing. The language
//! tests run both ways to hold them to that.

use crate::code::SlotHint;
use crate::heap::{Heap, Meta, Route, Table};
use crate::value::{StrRef, TableRef, Value};

/// The longest chain followed here. A longer one is left to the routine that counts its links.
pub const MAX_LINKS: u32 = 24;

/// The value that a read gives, and how many links it followed to get there.
type Read = Option<(Value, u32)>;

/// `object.key`
#[inline(always)]
pub fn field(heap: &Heap, object: Value, key: StrRef, hint: &SlotHint) -> Read {
    read(
        heap,
        object,
        key.into(),
        #[inline(always)]
        |table| table.get_hinted(key.into(), hint),
    )
}

/// `object:key`. Most metatables are classes that are their own `__index`. A route that starts at
/// one says where the method is, without a look at the class itself.
#[inline(always)]
pub fn method(heap: &Heap, object: Value, key: StrRef, hint: &SlotHint) -> Read {
    if let Some(table) = object.as_table().map(|table| &heap[table])
        && let Some(route) = table.metatable.and_then(|class| heap.routes.get(class, key))
        && let Route { holder: Some(holder), links, starts_at_own_index: true } = route
        && table.get_hinted(key.into(), hint).is_nil()
        && let Some(value) = heap[holder].get_hinted(key.into(), hint).non_nil()
    {
        return Some((value, 1 + links));
    }
    field(heap, object, key, hint)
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
    read(heap, object, key, |table| held(table, key))
}

/// What a table on a chain has for `key`. Native classes treat numbers apart.
fn held(table: &Table, key: Value) -> Value {
    if table.is_native_class && key.as_number().is_some() { Value::NIL } else { table.get(key) }
}

/// `get` gives what one table has for `key`.
#[inline(always)]
fn read(heap: &Heap, object: Value, key: Value, get: impl Fn(&Table) -> Value + Copy) -> Read {
    match object.as_table() {
        Some(table) => from_table(heap, table, key, get),
        None => from_other(heap, object, key, get),
    }
}

#[inline(always)]
fn from_table(heap: &Heap, table: TableRef, key: Value, get: impl Fn(&Table) -> Value) -> Read {
    let (table, value) = (&heap[table], get(&heap[table]));
    match table.metatable {
        // A table does not reach the bases of a native class, so a miss there is left to `lookup`.
        Some(class) if value.is_nil() && heap[class].is_native_class => {
            Some((get(&heap[class]).non_nil()?, 1))
        }
        Some(metatable) if value.is_nil() => inherited(heap, metatable, key, get),
        _ => Some((value, 0)),
    }
}

/// A string's methods, or a native object's.
#[inline(never)]
fn from_other(
    heap: &Heap,
    object: Value,
    key: Value,
    get: impl Fn(&Table) -> Value + Copy,
) -> Read {
    let metatable = heap.metatable(object).filter(|_| !heap.is_watched(object, key))?;
    let peer = object.as_userdata().and_then(|userdata| heap[userdata].peer);
    let (value, links) = match peer.filter(|_| heap[metatable].is_native_class) {
        Some(peer) => match from_table(heap, peer, key, get)? {
            (value, links) if !value.is_nil() => (value, 1 + links),
            (_, links) => inherited(heap, metatable, key, get)
                .map(|(value, more)| (value, 1 + links + more))?,
        },
        None => inherited(heap, metatable, key, get)?,
    };
    // With no link to follow, the object cannot be indexed at all.
    (1..MAX_LINKS).contains(&links).then_some((value, links))
}

/// What the chain behind `metatable` has for `key`.
#[inline(always)]
fn inherited(heap: &Heap, metatable: TableRef, key: Value, get: impl Fn(&Table) -> Value) -> Read {
    let Some(first) = behind(heap, metatable)? else {
        return Some((Value::NIL, 0));
    };
    if let Some(value) = get(&heap[first]).non_nil() {
        return Some((value, 1));
    }
    if let Some(route) = key.as_string().and_then(|key| heap.routes.get(first, key))
        && let Some(holder) = route.holder
        && let Some(value) = get(&heap[holder]).non_nil()
    {
        return Some((value, 1 + route.links));
    }
    beyond(heap, first, key).map(|(value, links)| (value, 1 + links))
}

/// The table that a metatable leads to, if any. Nothing at all if only `lookup` can go there.
#[inline(always)]
fn behind(heap: &Heap, metatable: TableRef) -> Option<Option<TableRef>> {
    if heap[metatable].is_native_class {
        return Some(Some(metatable));
    }
    let handler = heap[metatable].fields.index_handler();
    match handler.as_table() {
        Some(table) => (!heap[table].is_native_class).then_some(Some(table)),
        None => handler.is_nil().then_some(None),
    }
}

/// Goes on from a table that lacks `key`, and remembers the way.
#[inline(never)]
fn beyond(heap: &Heap, first: TableRef, key: Value) -> Read {
    let name = key.as_string();
    let known = name.and_then(|name| heap.routes.get(first, name));
    let route = known.filter(|route| route.holder.is_none()).or_else(|| walk(heap, first, key))?;
    if let Some(name) = name {
        heap.routes.remember(first, name, route);
    }
    Some((route.holder.map_or(Value::NIL, |holder| held(&heap[holder], key)), route.links))
}

fn walk(heap: &Heap, mut table: TableRef, key: Value) -> Option<Route> {
    let starts_at_own_index = behind(heap, table) == Some(Some(table));
    for links in 0..MAX_LINKS - 1 {
        if !held(&heap[table], key).is_nil() {
            return Some(Route { holder: Some(table), links, starts_at_own_index });
        }
        heap[table].is_on_route.set(true);
        let next = match heap[table].metatable {
            _ if heap[table].is_native_class => {
                heap[table].get(Meta::Getters).is_nil().then(|| heap.base_class(table))?
            }
            Some(class) if heap[class].is_native_class => return None,
            Some(metatable) => {
                heap[metatable].is_on_route.set(true);
                behind(heap, metatable)?
            }
            None => None,
        };
        match next {
            Some(next) => table = next,
            None => return Some(Route { holder: None, links, starts_at_own_index }),
        }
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
    // Routes depend on the value of `__index`.
    if let Some(table) = object.as_table()
        && Value::from(key) != Meta::Index.into()
        && heap[table].replace_hinted(key.into(), value, hint).is_some()
    {
        return Some(());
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
    (!is_diverted || !heap[table].get(key).is_nil()).then(|| match key.as_string() {
        Some(name) => heap.set_name(table, name, value),
        None => heap.set(table, key, value),
    })
}

/// The extra fuel of an instruction `object[key]`, as things stand before it.
#[inline(always)]
pub fn extra_fuel(heap: &Heap, object: Value, key: Value) -> u32 {
    object.as_table().map_or(0, |table| heap[table].extra_fuel(key))
}

/// The key, unless it is nil or NaN.
#[inline(always)]
pub fn valid_key(key: Value) -> Option<Value> {
    key.non_nil().filter(|key| key.as_number().is_none_or(|number| !number.is_nan()))
}
