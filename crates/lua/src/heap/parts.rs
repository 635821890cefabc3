//! Where real Lua would keep a table's keys, which decides the order of `pairs` and, when there
//! are holes, what `#` gives. The values themselves are stored in another way: see `table`.
//!
//! Real Lua has an array part for the keys from 1 up to some size, and a hash part of `Nodes` for
//! the rest. When a new key finds the hash part full, it *rehashes*: it counts the keys, makes the
//! largest array part that would be dense enough, and gives the others just enough nodes.
//!
//! Most tables are never traversed, so nodes are made only when needed. Until then the table is
//! *regular*: its items are all in the array part, its fields are the hash part's keys in the order
//! of their coming, and that part has only ever doubled. So its nodes can be worked out afterwards.
//! Whatever would make that untrue makes the nodes first.
//!
//! Keys come and go in a queue for ever, and following them is dear. We do so only until the table
//! is *worn*. Then its nodes are dropped, and only a traversal makes new ones.

use std::rc::Rc;

use super::census::Census;
use super::fields::Field;
use super::nodes::Nodes;
use super::part_sizes::{Sizes, part_for};
use super::store::Heap;
use super::table::{Table, item_position};
use crate::flavor::TableRules;
use crate::value::Value;

/// A table is worn after this much work that made it no larger, besides a unit for each node.
const MAX_WEAR: usize = 1 << 13;
/// The work of a rehash, besides that of visiting each key.
const REHASH_WORK: usize = 32;
const MIN_SPARE_NODES: usize = 32;

/// What has happened to a table's fields.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum History {
    #[default]
    OnlyGrown,
    /// One was removed, and a new key might take its node.
    Shrunk,
    Worn,
}

impl History {
    #[inline(always)]
    pub fn note_removal(&mut self) {
        *self = History::Shrunk.max(*self);
    }
}

#[derive(Clone, Default)]
pub struct Parts {
    /// While the table is regular, the hash part's size is the one that it began with.
    pub sizes: Sizes,
    /// Nothing while the table is regular, or is worn and has yet to be traversed.
    pub nodes: Option<Rc<Nodes>>,
}

impl Parts {
    /// Whether a regular table with this many fields might have no node to spare.
    #[inline(always)]
    pub fn may_be_full(&self, fields: usize) -> bool {
        fields >= self.sizes.nodes() && fields.count_ones() <= 1
    }

    /// Grows the full array part of a list with this many fields, if a rehash would do no more. So
    /// it is when no node is free, and there are too few to change places.
    #[inline]
    pub fn grow_list(&mut self, fields: usize, rules: &TableRules) -> bool {
        let nodes = self.sizes.nodes();
        let only_grows =
            self.nodes.is_none() && fields <= 1 && nodes.max(part_for(fields, rules)) == fields;
        if only_grows {
            self.sizes = Sizes::new(Some(part_for(self.sizes.array() + 1, rules)), nodes, rules);
        }
        only_grows
    }

    pub fn present_sizes(&self, table: &Table, heap: &Heap) -> Sizes {
        let regular = self.sizes.nodes().max(table.fields.entries().len());
        let keys = self.nodes.as_ref().map_or(regular, |nodes| nodes.nodes.len());
        self.sizes.with_nodes_for(keys, &heap.features().tables)
    }

    /// Finds a place for a key that `table` is about to gain, and gives its history with that.
    pub fn admit(&mut self, key: Value, table: &Table, heap: &Heap) -> History {
        if self.nodes.is_none()
            && (table.history == History::Worn
                || self.admit_regularly(key, table, &heap.features().tables))
        {
            return table.history;
        }
        // Only a key that was removed can have a node already. Nothing is noted when an item is.
        let may_return = table.history != History::OnlyGrown || key.as_number().is_some();
        let sizes = self.sizes;
        let nodes = self.make_nodes(table, heap);
        let has_place = sizes.spans(key)
            || (may_return && nodes.find(key, heap).is_some())
            || Rc::make_mut(nodes).insert(key, heap, |key| !table.get(key).is_nil());
        let is_worn_out = nodes.wear > MAX_WEAR + nodes.nodes.len();
        if is_worn_out || (!has_place && table.history == History::Worn) {
            self.nodes = None;
            return History::Worn;
        }
        if !has_place {
            self.rehash(key, table, heap);
        }
        table.history
    }

    /// Does the same, if the table will still be regular.
    fn admit_regularly(&mut self, key: Value, table: &Table, rules: &TableRules) -> bool {
        let is_item = item_position(key) <= table.items().len();
        let has_shrunk = table.history != History::OnlyGrown;
        if has_shrunk || is_item || self.sizes.spans(key) || key.number_or_nan() == 0.0 {
            return false;
        }
        let fields = table.fields.entries().len();
        if fields < self.sizes.nodes().max(part_for(fields, rules)) {
            return true;
        }
        let (array, in_array) = Census::of(table, Some(key), rules).best_array(rules);
        let items = table.items();
        let has_holes = !table.is_sequence() && items.iter().any(|item| item.is_nil());
        let keeps_items = in_array == items.len() && !has_holes;
        if keeps_items {
            self.sizes = Sizes::new(array, self.sizes.nodes(), rules);
        }
        keeps_items
    }

    /// The nodes, which are worked out now if there are none.
    #[inline]
    pub fn make_nodes(&mut self, table: &Table, heap: &Heap) -> &mut Rc<Nodes> {
        self.nodes.get_or_insert_with(|| {
            let (count, fields) = (self.sizes.nodes(), table.fields.entries());
            match table.history {
                History::OnlyGrown => {
                    heap.layouts.nodes_for(count, fields, || replay(count, fields, heap))
                }
                History::Shrunk => {
                    let mut nodes = replay(count, fields, heap);
                    let freed = nodes.nodes.iter_mut().filter(|node| heap.is_freed(node.key));
                    freed.for_each(|node| node.forget_key());
                    Rc::new(nodes)
                }
                History::Worn => {
                    let nodes;
                    (self.sizes, nodes) = start_afresh(table, heap);
                    Rc::new(nodes)
                }
            }
        })
    }

    fn rehash(&mut self, key: Value, table: &Table, heap: &Heap) {
        let rules = &heap.features().tables;
        let census = Census::of(table, Some(key), rules);
        let (array, in_array) = census.best_array(rules);
        let old = self.make_nodes(table, heap);
        let (old_nodes, mut wear) = (old.nodes.len(), old.wear);
        let sizes = Sizes::new(array, census.keys - in_array, rules);
        if sizes.array() + sizes.nodes() <= self.sizes.array() + old_nodes {
            wear = wear.saturating_add(REHASH_WORK + census.work);
        }
        self.resize(sizes, Some(key), table, heap).wear = wear;
    }

    /// Makes the array part reach the key `last`, as a constructor does that ends in a call.
    pub fn extend_array(&mut self, last: usize, table: &Table, heap: &Heap) {
        let rules = &heap.features().tables;
        let array = Some(last + rules.spare_slots);
        if table.fields.entries().is_empty() && self.nodes.is_none() {
            self.sizes = Sizes::new(array, self.sizes.nodes(), rules);
        } else {
            let nodes = self.make_nodes(table, heap).nodes.len();
            self.resize(Sizes::new(array, nodes, rules), None, table, heap);
        }
    }

    /// Moves the keys to parts of these sizes, which have room for them and for `newcomer`.
    fn resize(
        &mut self,
        sizes: Sizes,
        newcomer: Option<Value>,
        table: &Table,
        heap: &Heap,
    ) -> &mut Nodes {
        let old_sizes = std::mem::replace(&mut self.sizes, sizes);
        let own = self.make_nodes(table, heap);
        let old = std::mem::replace(own, Rc::new(Nodes::new(sizes.nodes())));
        let nodes = Rc::make_mut(own);
        let zero = old_sizes.has_zero().then_some(0);
        let cut_off = zero.into_iter().chain(sizes.array() + 1..=old_sizes.array());
        let moving = cut_off.map(Value::from).chain(old.keys_to_move(heap));
        for key in moving.filter(|&key| !table.get(key).is_nil()).chain(newcomer) {
            if !sizes.spans(key) {
                nodes.insert(key, heap, |_| true);
            }
        }
        nodes
    }
}

/// The nodes of a regular table that began with `count` of them.
fn replay(count: usize, fields: &[Field], heap: &Heap) -> Nodes {
    let mut nodes = Nodes::new(count);
    for field in fields {
        if !nodes.insert(field.key, heap, |_| true) {
            let more = part_for(nodes.nodes.len() + 1, &heap.features().tables);
            let old = std::mem::replace(&mut nodes, Nodes::new(more));
            for key in old.keys_to_move(heap).chain([field.key]) {
                nodes.insert(key, heap, |_| true);
            }
        }
    }
    nodes
}

/// Parts for a worn table, with enough nodes to spare that they will pay for the work.
fn start_afresh(table: &Table, heap: &Heap) -> (Sizes, Nodes) {
    let rules = &heap.features().tables;
    let census = Census::of(table, None, rules);
    let (array, in_array) = census.best_array(rules);
    let room = ((census.keys - in_array) * 2).max(MIN_SPARE_NODES).max(census.work / 8);
    let sizes = Sizes::new(array, room, rules);
    let mut nodes = Nodes::new(sizes.nodes());
    let beyond_array = sizes.array().min(table.items().len())..table.slot_count();
    for (key, _) in beyond_array.filter_map(|slot| table.slot(slot)) {
        if !sizes.spans(key) {
            nodes.insert(key, heap, |_| true);
        }
    }
    (sizes, nodes)
}
