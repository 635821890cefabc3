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

/// `field` for the table of globals.
#[inline(never)]
pub fn global(heap: &Heap, globals: TableRef, key: StrRef, hint: &SlotHint) -> Read {
    from_table(heap, globals, key.into(), |table| table.get_hinted(key.into(), hint))
}

/// What a table gets for a name that it lacks.
pub enum Inherited {
    /// With the number of links followed.
    Value(Value, u32),
    FromFunction,
}

/// Nothing if that takes a search: a hint on the way is wrong, or the route is not known.
#[inline(always)]
pub fn guess_inherited(
    heap: &Heap,
    table: &Table,
    key: StrRef,
    hint: &SlotHint,
) -> Option<Inherited> {
    let Some(metatable) = table.metatable() else {
        return Some(Inherited::Value(Value::NIL, 0));
    };
    let handler = Some(&heap[metatable]).filter(|it| !it.is_native_class)?.guess_index_handler()?;
    let Some(first) = handler.as_table() else {
        return handler.as_closure().and(Some(Inherited::FromFunction));
    };
    let class = Some(&heap[first]).filter(|it| !it.is_native_class)?;
    if let Some(value) = class.guess(key, hint) {
        return Some(Inherited::Value(value, 1));
    }
    let Route { holder, links } = heap.routes.get(first, key)?;
    let value = match holder {
        Some(holder) => heap[holder].guess(key, hint)?,
        None => Value::NIL,
    };
    Some(Inherited::Value(value, 1 + links))
}

/// `object[key]`, with any `extra_fuel` added to the links.
#[inline(always)]
pub fn index(heap: &Heap, object: Value, key: Value) -> Read {
    let Some(table) = object.as_table().map(|table| &heap[table]) else {
        return inherited_index(heap, object, key);
    };
    let (value, links) = match table.get(key) {
        value if value.is_nil() && table.metatable().is_some() => {
            inherited_index(heap, object, key)?
        }
        value => (value, 0),
    };
    Some((value, links + table.extra_fuel(key)))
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
    match table.metatable() {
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
    let found = match key.as_string().and_then(|key| heap.routes.get(first, key)) {
        Some(Route { holder: None, links }) => return Some((Value::NIL, 1 + links)),
        Some(Route { holder: Some(holder), links }) => (get(&heap[holder]), 1 + links),
        None => (get(&heap[first]), 1),
    };
    if !found.0.is_nil() {
        return Some(found);
    }
    beyond(heap, first, key).map(|(value, links)| (value, 1 + links))
}

/// The table that a metatable leads to, if any. Nothing at all if only `lookup` can go there.
#[inline(always)]
fn behind(heap: &Heap, metatable: TableRef) -> Option<Option<TableRef>> {
    if heap[metatable].is_native_class {
        return Some(Some(metatable));
    }
    let handler = heap[metatable].index_handler();
    match handler.as_table() {
        Some(table) => (!heap[table].is_native_class).then_some(Some(table)),
        None => handler.is_nil().then_some(None),
    }
}

/// Goes on from a table that lacks `key`, and remembers the way.
#[inline(never)]
fn beyond(heap: &Heap, first: TableRef, key: Value) -> Read {
    let route = walk(heap, first, key)?;
    if let Some(name) = key.as_string() {
        heap.routes.remember(first, name, route);
    }
    Some((route.holder.map_or(Value::NIL, |holder| held(&heap[holder], key)), route.links))
}

fn walk(heap: &Heap, mut table: TableRef, key: Value) -> Option<Route> {
    for links in 0..MAX_LINKS - 1 {
        if !held(&heap[table], key).is_nil() {
            return Some(Route { holder: Some(table), links });
        }
        heap[table].is_on_route.set(true);
        let next = match heap[table].metatable() {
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
            None => return Some(Route { holder: None, links }),
        }
    }
    None
}

/// The value of a name that a plain write may replace, if the table has it where the hint says.
#[inline(always)]
pub fn guess_mut<'a>(table: &'a mut Table, key: StrRef, hint: &SlotHint) -> Option<&'a mut Value> {
    table
        .fields
        .guess_mut(key.into(), hint.get())
        .filter(|old| !old.is_nil() && !steers_routes(key))
}

#[inline(always)]
fn steers_routes(key: StrRef) -> bool {
    Value::from(key).to_bits() == Value::from(Meta::Index).to_bits()
}

/// `object.key = value`. Like `set_index`, it gives the fuel beyond the instruction's.
#[inline(always)]
pub fn set_field(
    heap: &mut Heap,
    object: Value,
    key: StrRef,
    value: Value,
    hint: &SlotHint,
) -> Option<u32> {
    if let Some(table) = object.as_table()
        && !steers_routes(key)
        && heap[table].replace_hinted(key.into(), value, hint).is_some()
    {
        return Some(0);
    }
    let table = written_table(heap, object, key.into())?;
    heap.set_name(table, key, value);
    Some(0)
}

/// `object[key] = value`
#[inline(always)]
pub fn set_index(heap: &mut Heap, object: Value, key: Value, value: Value) -> Option<u32> {
    let (table, fuel) =
        (written_table(heap, object, valid_key(key)?)?, extra_fuel(heap, object, key));
    match key.as_string() {
        Some(name) => heap.set_name(table, name, value),
        None => heap.set(table, key, value),
    }
    Some(fuel)
}

/// The table that takes a write, unless a metatable has a say in that.
#[inline(always)]
fn written_table(heap: &Heap, object: Value, key: Value) -> Option<TableRef> {
    let table = match object.as_table() {
        Some(table) => table,
        None => {
            let userdata = &heap[object.as_userdata()?];
            let class = userdata.metatable.filter(|&class| heap[class].is_native_class)?;
            userdata.peer.filter(|_| heap.setter(class, key).is_none())?
        }
    };
    let is_diverted = match heap[table].metatable().map(|metatable| &heap[metatable]) {
        Some(it) => it.is_native_class || it.metamethod(Meta::NewIndex).is_some(),
        None => false,
    };
    (!is_diverted || !heap[table].lacks(key)).then_some(table)
}

/// The extra fuel of an instruction `object[key]`, as things stand before it.
#[inline(always)]
pub fn extra_fuel(heap: &Heap, object: Value, key: Value) -> u32 {
    match object.as_table() {
        Some(table) => heap[table].extra_fuel(key),
        None => 0,
    }
}

/// The key, unless it is nil or NaN.
#[inline(always)]
pub fn valid_key(key: Value) -> Option<Value> {
    key.non_nil().filter(|key| key.as_number().is_none_or(|number| !number.is_nan()))
}
