//! The order of `next` and `pairs`: the array part from its first key up, and then the nodes.
//!
//! A *place* counts through both. The array part's places are its keys, and the nodes follow.

use std::cell::Cell;

use super::nodes::Node;
use super::parts::Parts;
use super::store::Heap;
use super::table::{Table, item_position, whole_key};
use crate::value::{TableRef, Value};

const CURSORS: usize = 256;

/// For each table under traversal, the node whose key `next` gave last, which it is likely to be
/// asked about. Few are at once, so tables share these by their serial numbers.
#[derive(Clone)]
pub(super) struct Cursors(Box<[Cell<u32>; CURSORS]>);

impl Default for Cursors {
    fn default() -> Cursors {
        Cursors(Box::new([0; CURSORS].map(Cell::new)))
    }
}

impl Cursors {
    #[inline(always)]
    fn of(&self, table: &Table) -> &Cell<u32> {
        &self.0[table.serial as usize % CURSORS]
    }
}

/// What a traversal meets next.
pub(crate) enum Met {
    Entry(Value, Value),
    End,
    /// Only empty places, as far as it was allowed to look.
    Nothing,
}

impl Heap {
    /// What a traversal meets after `key`, or nothing if the table has no place for that key.
    /// `patience` counts down for each empty place.
    #[inline(always)]
    pub(crate) fn entry_after(
        &mut self,
        handle: TableRef,
        key: Value,
        patience: &mut usize,
    ) -> Option<Met> {
        let table = &self[handle];
        let cursor = self.cursors.of(table);
        let at = cursor.get() as usize;
        let given = table.parts.nodes.as_ref().and_then(|nodes| nodes.nodes.get(at)?.key.non_nil());
        if given.is_some_and(|given| given.to_bits() == key.to_bits()) {
            return Some(table.entry_from_node(at + 1, cursor, patience));
        }
        let place = self.place_after(handle, key)?;
        Some(self.entry_from(handle, place, patience))
    }

    /// The first entry from the place `first` on.
    #[inline(never)]
    pub(crate) fn entry_from(&self, table: TableRef, first: usize, patience: &mut usize) -> Met {
        let table = &self[table];
        let array = table.parts.sizes.array();
        for key in first..table.last_key_within(array) + 1 {
            match table.get(key).non_nil() {
                Some(value) => return Met::Entry(key.into(), value),
                None if *patience == 0 => return Met::Nothing,
                None => *patience -= 1,
            }
        }
        table.entry_from_node(first.saturating_sub(array + 1), self.cursors.of(table), patience)
    }

    #[inline(never)]
    fn place_after(&mut self, handle: TableRef, key: Value) -> Option<usize> {
        let table = &self[handle];
        if table.is_untracked() || table.parts.nodes.is_none() && !table.fields.entries().is_empty()
        {
            self.make_nodes(handle);
        }
        let Parts { sizes, nodes } = &self[handle].parts;
        match key.non_nil() {
            None => Some(sizes.first_key()),
            Some(key) if sizes.spans(key) => Some(key.number_or_nan() as usize + 1),
            Some(key) if key.as_number().is_some_and(f64::is_nan) => None,
            Some(key) => {
                let key = key.as_number().map_or(key, |number| (number + 0.0).into());
                Some(sizes.array() + nodes.as_ref()?.find(key, self)? + 2)
            }
        }
    }

    /// Where a loop goes on whose key a rehash has dropped.
    pub(crate) fn place_after_lost(&self, table: TableRef, key: Value) -> usize {
        let (sizes, cursor) = (self[table].parts.sizes, self.cursors.of(&self[table]));
        let after_node = cursor.get() as usize + 1;
        sizes.array() + 1 + if item_position(key) < u32::MAX as usize { 0 } else { after_node }
    }

    /// Every key and value, in the order of `pairs`, and how many places that took a look at.
    pub fn traverse(&self, table: TableRef) -> (Vec<(Value, Value)>, usize) {
        let (table, mut parts) = (&self[table], self[table].parts.clone());
        let nodes = &parts.make_nodes(table, self).clone().nodes;
        let array = parts.sizes.first_key()..table.last_key_within(parts.sizes.array()) + 1;
        let places = array.len() + nodes.len();
        let keys = array.map(Value::from).chain(nodes.iter().map(|node| node.key));
        (keys.filter_map(|key| Some((key, table.get(key).non_nil()?))).collect(), places)
    }
}

impl Table {
    /// The entry that follows `key`, if both are items of the array part.
    #[inline(always)]
    pub(crate) fn item_after(&self, key: Value) -> Option<(Value, Value)> {
        let position = whole_key(key)? as usize;
        let has_slot = (1..self.parts.sizes.array()).contains(&position);
        let item = self.items().get(position).filter(|_| has_slot)?;
        Some((Value::from(key.number_or_nan() + 1.0), item.non_nil()?))
    }

    #[inline(always)]
    fn entry_from_node(&self, mut at: usize, cursor: &Cell<u32>, patience: &mut usize) -> Met {
        let nodes = self.parts.nodes.as_ref().map_or(&[][..], |nodes| &nodes.nodes);
        while let Some(Node { key, hint, .. }) = nodes.get(at) {
            let value = match key.as_number() {
                Some(_) => self.get(*key),
                None if key.is_nil() => Value::NIL,
                None => self.get_hinted(*key, hint),
            };
            if !value.is_nil() {
                cursor.set(at as u32);
                return Met::Entry(*key, value);
            }
            if *patience == 0 {
                return Met::Nothing;
            }
            (at, *patience) = (at + 1, *patience - 1);
        }
        Met::End
    }

    /// The last key that may be present in an array part of this size.
    #[inline(always)]
    fn last_key_within(&self, array: usize) -> usize {
        if self.is_sequence() { array.min(self.items().len()) } else { array }
    }
}
