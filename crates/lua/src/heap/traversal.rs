//! The order of `next` and `pairs`: the array part from its first key up, and then the nodes.
//!
//! A *place* counts through both. The array part's places are its keys, and the nodes follow.

use super::parts::Parts;
use super::store::Heap;
use super::table::{Table, item_position};
use crate::value::{TableRef, Value};

/// What a traversal meets next.
pub(crate) enum Met {
    Entry(Value, Value),
    End,
    /// Only empty places, as far as it was allowed to look.
    Nothing,
}

impl Heap {
    /// The place at which a traversal goes on after `key`, or nothing if the table has none for it.
    #[inline]
    pub(crate) fn place_after(&mut self, handle: TableRef, key: Value) -> Option<usize> {
        if self[handle].parts.nodes.is_none() && !self[handle].fields.entries().is_empty() {
            self.make_nodes(handle);
        }
        let Parts { sizes, nodes, .. } = &self[handle].parts;
        if let Some(nodes) = nodes
            && let Some(node) = nodes.nodes.get(nodes.cursor.get())
            && node.key.to_bits() == key.to_bits()
            && !key.is_nil()
        {
            return Some(sizes.array() + nodes.cursor.get() + 2);
        }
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
        let Parts { sizes, nodes, .. } = &self[table].parts;
        let after_node = nodes.as_ref().map_or(0, |nodes| nodes.cursor.get() + 1);
        sizes.array() + 1 + if item_position(key) < u32::MAX as usize { 0 } else { after_node }
    }

    /// Every key and value, in the order of `pairs`, and how many places that took a look at.
    pub fn traverse(&self, table: TableRef) -> (Vec<(Value, Value)>, usize) {
        let (table, mut parts) = (&self[table], self[table].parts.clone());
        let array = parts.sizes.first_key()..table.last_array_key() + 1;
        let nodes = &parts.make_nodes(table, self).nodes;
        let places = array.len() + nodes.len();
        let keys = array.map(Value::from).chain(nodes.iter().map(|node| node.key));
        (keys.filter_map(|key| Some((key, table.get(key).non_nil()?))).collect(), places)
    }
}

impl Table {
    /// The entry that follows `key`, if both are items of the array part.
    #[inline(always)]
    pub(crate) fn item_after(&self, key: Value) -> Option<(Value, Value)> {
        let position = item_position(key).checked_add(1)?;
        let item = self.items().get(position).filter(|_| position < self.parts.sizes.array())?;
        Some((Value::from(key.number_or_nan() + 1.0), item.non_nil()?))
    }

    /// The first entry from the place `first` on. Counts down `patience` for each empty place.
    #[inline]
    pub(crate) fn entry_from(&self, first: usize, patience: &mut usize) -> Met {
        let mut is_out_of_patience = || patience.checked_sub(1).map(|it| *patience = it).is_none();
        for key in first..self.last_array_key() + 1 {
            match self.get(key).non_nil() {
                Some(value) => return Met::Entry(key.into(), value),
                None if is_out_of_patience() => return Met::Nothing,
                None => {}
            }
        }
        let Some(nodes) = &self.parts.nodes else {
            return Met::End;
        };
        let first_node = first.saturating_sub(self.parts.sizes.array() + 1);
        for at in first_node..nodes.nodes.len() {
            let node = &nodes.nodes[at];
            let value = match node.key.as_string() {
                Some(_) => self.get_hinted(node.key, &node.hint),
                None => self.get(node.key),
            };
            if !value.is_nil() {
                nodes.cursor.set(at);
                return Met::Entry(node.key, value);
            }
            if is_out_of_patience() {
                return Met::Nothing;
            }
        }
        Met::End
    }

    /// The last key of the array part that may be present.
    #[inline(always)]
    fn last_array_key(&self) -> usize {
        let array = self.parts.sizes.array();
        if self.is_sequence() { array.min(self.items().len()) } else { array }
    }
}
