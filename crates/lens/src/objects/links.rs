//! The arrows that leave a table, a userdata or a function.

use lua::{Heap, Meta, TableRef, Value};

use super::closures;
use super::records::ArrowKind;
use crate::model::ObjectModel;

/// A larger table is judged by its first so many slots.
const MAX_SLOTS: usize = 512;

/// A table's first fields, each with its slot.
pub fn slots(heap: &Heap, table: TableRef) -> impl Iterator<Item = (usize, Value, Value)> {
    let table = &heap[table];
    // Items come first, and there may be millions. Named fields say more about an object.
    let (items, count) = (table.items().len(), table.slot_count());
    let chosen = (items..count).take(MAX_SLOTS).chain((0..items).take(MAX_SLOTS));
    chosen.filter_map(|slot| table.slot(slot).map(|(key, value)| (slot, key, value)))
}

/// The tables that this one names as its class or its parents, as nearly all libraries do.
pub fn named_parents(objects: ObjectModel, table: TableRef) -> Vec<(ArrowKind, TableRef)> {
    let class = objects.declared_class(table).map(|class| (ArrowKind::Class, class));
    let parents = objects.declared_parents(table).into_iter().map(|it| (ArrowKind::Super, it));
    class.into_iter().chain(parents).collect()
}

pub fn arrows(objects: ObjectModel, from: Value) -> Vec<(ArrowKind, Value)> {
    if let Some(closure) = from.as_closure() {
        return closures::arrows_from(objects, closure);
    }
    let to_tables = arrows_to_tables(objects, from).into_iter().map(|(kind, to)| (kind, to.into()));
    let to_closures = from.as_table().map(|table| closures::arrows_to(objects, table));
    to_tables.chain(to_closures.unwrap_or_default()).collect()
}

fn arrows_to_tables(objects: ObjectModel, from: Value) -> Vec<(ArrowKind, TableRef)> {
    let heap = &objects.0.heap;
    let metatable = heap.metatable(from);
    let Some(table) = from.as_table() else {
        let ends = [(ArrowKind::Peer, objects.own_table(from)), (ArrowKind::Metatable, metatable)];
        return ends.into_iter().filter_map(|(kind, to)| Some((kind, to?))).collect();
    };
    if heap[table].is_native_class {
        return Vec::from_iter(metatable.map(|base| (ArrowKind::Base, base)));
    }
    let mut arrows = Vec::from_iter(metatable.map(|to| match is_own_index(heap, to) {
        true => (ArrowKind::MetatableIndex, to),
        false => (ArrowKind::Metatable, to),
    }));
    // An `__index` that was only copied along with the other fields leads no lookup anywhere.
    let parents = named_parents(objects, table);
    let index = heap[table].get(Meta::Index).as_table();
    let index = index.filter(|index| parents.iter().all(|(_, parent)| parent != index));
    arrows.extend(index.map(|to| (ArrowKind::Index, to)));
    for (kind, parent) in parents.into_iter().filter(|&(_, it)| !objects.leads_to(table, it)) {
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
