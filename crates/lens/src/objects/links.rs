//! The arrows that leave a table or a userdata.

use lua::limits::MAX_CHAIN_LENGTH;
use lua::{Heap, Meta, TableRef, Value};

use super::records::ArrowKind;

/// A larger table is judged by its first so many slots.
const MAX_SLOTS: usize = 512;
/// The most parents followed in stock cocos2d-x's `__supers`.
const MAX_SUPERS: usize = 8;

/// A table's first fields, each with its slot.
pub fn slots(heap: &Heap, table: TableRef) -> impl Iterator<Item = (usize, Value, Value)> {
    let table = &heap[table];
    // Items come first, and there may be millions. Named fields say more about an object.
    let (items, count) = (table.items().len(), table.slot_count());
    let chosen = (items..count).take(MAX_SLOTS).chain((0..items).take(MAX_SLOTS));
    chosen.filter_map(|slot| table.slot(slot).map(|(key, value)| (slot, key, value)))
}

/// The tables that a lookup tries after this one, as far as `__index` is a table of Lua's own.
pub fn chain(heap: &Heap, table: TableRef) -> Vec<TableRef> {
    let mut chain = Vec::new();
    let mut at = table;
    while let Some(next) = heap.metamethod(at.into(), Meta::Index).and_then(Value::as_table) {
        if next == table || chain.contains(&next) || chain.len() == MAX_CHAIN_LENGTH as usize {
            break;
        }
        chain.push(next);
        at = next;
    }
    chain
}

/// The tables that this one names as its class or its parents, as nearly all libraries do.
pub fn named_parents(heap: &Heap, table: TableRef) -> Vec<(ArrowKind, TableRef)> {
    let field = |name| heap.field(table, name).as_table();
    // A copied instance has its class's `super` too, which is not its own parent.
    let mut parents = match field("class") {
        Some(class) => vec![(ArrowKind::Class, class)],
        None => {
            let several = field("__supers").map(|list| heap[list].items());
            let several = several.unwrap_or_default().iter().take(MAX_SUPERS);
            let all = field("super").into_iter().chain(several.filter_map(|it| it.as_table()));
            all.map(|parent| (ArrowKind::Super, parent)).collect()
        }
    };
    parents.dedup();
    parents.retain(|&(_, parent)| parent != table);
    parents
}

pub fn arrows(heap: &Heap, from: Value) -> Vec<(ArrowKind, TableRef)> {
    let metatable = heap.metatable(from);
    let Some(table) = from.as_table() else {
        let peer = from.as_userdata().and_then(|userdata| heap[userdata].peer);
        let ends = [(ArrowKind::Peer, peer), (ArrowKind::Metatable, metatable)];
        return ends.into_iter().filter_map(|(kind, to)| Some((kind, to?))).collect();
    };
    if heap[table].is_native_class {
        return Vec::from_iter(metatable.map(|base| (ArrowKind::Base, base)));
    }
    let mut arrows = Vec::from_iter(metatable.map(|to| match is_own_index(heap, to) {
        true => (ArrowKind::MetatableIndex, to),
        false => (ArrowKind::Metatable, to),
    }));
    let chain = chain(heap, table);
    // An `__index` that was only copied along with the other fields leads no lookup anywhere.
    let parents = named_parents(heap, table);
    let index = heap[table].get(Meta::Index).as_table();
    let index = index.filter(|index| parents.iter().all(|(_, parent)| parent != index));
    arrows.extend(index.map(|to| (ArrowKind::Index, to)));
    for (kind, parent) in parents.into_iter().filter(|(_, parent)| !chain.contains(parent)) {
        let is_shared = |(_, key, value): (_, Value, Value)| {
            value.is_function() && heap[parent].get(key) == value
        };
        let kind = if slots(heap, table).any(is_shared) { ArrowKind::Copied } else { kind };
        arrows.push((kind, parent));
    }
    arrows.retain(|&(_, to)| to != table);
    arrows
}

fn is_own_index(heap: &Heap, table: TableRef) -> bool {
    heap[table].get(Meta::Index) == table.into()
}

/// Whether a table presents itself as a class. A peer has a copy of `__cname`, but also a `class`.
pub fn is_class(heap: &Heap, table: TableRef) -> bool {
    is_own_index(heap, table)
        || !heap.field(table, "__cname").is_nil() && heap.field(table, "class").is_nil()
}

/// The table that an object has in common with the others of its kind.
pub fn class_of(heap: &Heap, object: Value) -> Option<TableRef> {
    let table = object.as_table().or_else(|| heap[object.as_userdata()?].peer)?;
    let named = heap.field(table, "class").as_table();
    named.or_else(|| {
        let metatable = heap[table].metatable()?;
        Some(heap[metatable].get(Meta::Index).as_table().unwrap_or(metatable))
    })
}
