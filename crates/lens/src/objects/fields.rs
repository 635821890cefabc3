//! A card's fields, and where each comes from.

use lua::{Heap, TableRef, Value};
use rustc_hash::FxHashSet;

use super::links::{chain, named_parents, slots};
use super::records::FieldOrigin;
use crate::names::{Names, is_bookkeeping};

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

/// The fields that a table holds itself.
pub fn own(heap: &Heap, table: TableRef) -> Vec<Field> {
    let (chain, parents) = (chain(heap, table), named_parents(heap, table));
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
pub fn inherited(heap: &Heap, table: TableRef) -> Vec<Field> {
    let mut seen = FxHashSet::default();
    let above = chain(heap, table).into_iter();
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
pub fn in_order(names: Names, fields: &[Field]) -> Vec<Field> {
    let mut fields = fields.to_vec();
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
    fields
}
