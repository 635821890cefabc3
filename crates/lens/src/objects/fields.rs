//! A card's fields, and where each comes from.

use lua::{TableRef, Value};
use rustc_hash::FxHashSet;

use super::links::{named_parents, slots};
use super::records::FieldOrigin;
use crate::model::{Names, ObjectModel, is_bookkeeping};

#[derive(Clone, Copy)]
pub struct Field {
    pub key: Value,
    pub value: Value,
    pub origin: FieldOrigin,
    /// What it is inherited or copied from, or shadows.
    pub source: Option<TableRef>,
    /// The table that holds it, and where.
    pub table: TableRef,
    pub slot: usize,
}

/// The tables that a read searches after this one. The engine's members are too many for a card.
fn tables_above(objects: ObjectModel, table: TableRef) -> Vec<TableRef> {
    let above = objects.search_order(table.into()).into_iter().skip(1);
    above.filter(|&it| !objects.0.heap[it].is_native_class).collect()
}

/// The fields that a table holds itself.
pub fn own(objects: ObjectModel, table: TableRef) -> Vec<Field> {
    let heap = &objects.0.heap;
    let (chain, parents) = (tables_above(objects, table), named_parents(objects, table));
    let field = |(slot, key, value): (usize, Value, Value)| {
        let hidden = chain.iter().copied().find(|&above| !heap[above].get(key).is_nil());
        let mut parents = parents.iter().map(|&(_, parent)| parent);
        let original = parents.find(|&parent| heap[parent].get(key) == value);
        // A number that equals the one it hides is more likely assigned than copied.
        let (origin, source) = match (original, hidden) {
            (Some(_), None) => (FieldOrigin::Copied, original),
            (Some(_), Some(_)) if value.is_function() => (FieldOrigin::Copied, original),
            (_, Some(_)) => (FieldOrigin::Shadows, hidden),
            (None, None) => (FieldOrigin::Own, None),
        };
        Field { key, value, origin, source, table, slot }
    };
    slots(heap, table).map(field).collect()
}

/// The fields that `__index` finds for a table, nearest first.
pub fn inherited(objects: ObjectModel, table: TableRef) -> Vec<Field> {
    let heap = &objects.0.heap;
    let mut seen = FxHashSet::default();
    let above = tables_above(objects, table).into_iter();
    let fields = above.flat_map(|above| {
        slots(heap, above).map(move |(slot, key, value)| Field {
            key,
            value,
            origin: FieldOrigin::Inherited,
            source: Some(above),
            table: above,
            slot,
        })
    });
    fields
        .filter(|field| heap[table].get(field.key).is_nil() && seen.insert(field.key.to_bits()))
        .collect()
}

/// Orders fields by how much they say about the program, and by name. A class library's come last.
pub fn sort(names: Names, fields: &mut [Field]) {
    fields.sort_by_cached_key(|field| {
        let name = field.key.as_string().map(|_| names.key(field.key));
        let distance = match field.origin {
            FieldOrigin::Own | FieldOrigin::Shadows => 0,
            FieldOrigin::Copied => 1,
            FieldOrigin::Inherited => 2,
        };
        let is_librarys = name.as_deref().is_some_and(is_bookkeeping);
        (is_librarys, distance, name.is_none(), field.value.is_function(), name)
    });
}
