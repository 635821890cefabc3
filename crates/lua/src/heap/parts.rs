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

use std::cell::Cell;
use std::rc::Rc;

use super::fields::Field;
use super::nodes::Nodes;
use super::sizes;
use super::store::Heap;
use super::table::{Table, item_position};
use crate::flavor::TableRules;
use crate::value::Value;

/// After this much work on rehashes that gained nothing, a table is given nodes to spare. Real Lua
/// may rehash a queue at every other step, for ever.
const MAX_WEAR: usize = 1 << 13;
/// The work of a rehash, besides that of visiting each key.
const REHASH_WORK: usize = 32;
const MIN_SPARE_NODES: usize = 32;

/// The sizes of a table's two parts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sizes {
    /// The array part's last key.
    array: u32,
    /// How many bits the number of nodes has.
    node_bits: u8,
    /// Whether the array part has a slot for the key 0.
    has_zero: bool,
}

impl Sizes {
    /// With an array part of exactly this size, if any, and nodes for this many keys.
    pub(crate) fn new(array: Option<usize>, keys: usize, rules: &TableRules) -> Sizes {
        Sizes {
            array: array.unwrap_or(0) as u32,
            node_bits: (usize::BITS - part_for(keys, rules).leading_zeros()) as u8,
            has_zero: array.is_some() && rules.array_starts_at_zero,
        }
    }

    #[inline(always)]
    pub fn array(self) -> usize {
        self.array as usize
    }

    pub fn nodes(self) -> usize {
        1 << self.node_bits >> 1
    }

    /// What the nodes count towards the heap. A few are covered by the table's own size.
    #[inline]
    pub(super) fn bytes(self) -> usize {
        if self.nodes() > MIN_SPARE_NODES { self.nodes() * sizes::TABLE_NODE } else { 0 }
    }

    /// Whether the key belongs in the array part.
    #[inline]
    pub fn spans(self, key: Value) -> bool {
        item_position(key) < self.array() || (self.has_zero && key.number_or_nan() == 0.0)
    }

    /// The array part's first key.
    pub fn first_key(self) -> usize {
        usize::from(!self.has_zero)
    }
}

/// The size of a part that has room for this many keys.
fn part_for(keys: usize, rules: &TableRules) -> usize {
    if keys == 0 { 0 } else { keys.next_power_of_two().max(rules.least_part) }
}

#[derive(Clone, Default)]
pub struct Parts {
    /// While the table is regular, the hash part's size is the one that it began with.
    pub sizes: Sizes,
    /// Whether a field was ever removed. A new key might take its node.
    pub has_removed: bool,
    /// Nothing while the table is regular.
    pub nodes: Option<Rc<Nodes>>,
    /// The node whose key `next` gave last, which it is likely to be asked about.
    pub cursor: Cell<u32>,
}

impl Parts {
    /// Whether it is regular, and no removal stands in the way of its staying so.
    #[inline(always)]
    pub fn is_regular(&self) -> bool {
        !self.has_removed && self.nodes.is_none()
    }

    /// Whether a regular table with this many fields might have no node to spare.
    #[inline(always)]
    pub fn may_be_full(&self, fields: usize) -> bool {
        fields >= self.sizes.nodes() && fields.count_ones() <= 1
    }

    /// Grows the full array part of a list that has no hash part, if that is what the table is.
    #[inline]
    pub fn grow_if_only_array(&mut self, rules: &TableRules) -> bool {
        let is_only_array = self.sizes.node_bits == 0 && self.nodes.is_none();
        if is_only_array {
            self.sizes = Sizes::new(Some(part_for(self.sizes.array() + 1, rules)), 0, rules);
        }
        is_only_array
    }

    pub fn present_sizes(&self, table: &Table, heap: &Heap) -> Sizes {
        let regular = self.sizes.nodes().max(table.fields.entries().len());
        let keys = self.nodes.as_ref().map_or(regular, |nodes| nodes.nodes.len());
        Sizes { node_bits: Sizes::new(None, keys, &heap.features().tables).node_bits, ..self.sizes }
    }

    /// Finds a place for a key that `table` is about to gain.
    pub fn admit(&mut self, key: Value, table: &Table, heap: &Heap) {
        if self.nodes.is_none() && self.admit_regularly(key, table, &heap.features().tables) {
            return;
        }
        // Only a key that was removed can have a node already. Nothing is noted when an item is.
        let (sizes, may_return) = (self.sizes, self.has_removed || key.as_number().is_some());
        let nodes = self.make_nodes(table, heap);
        let has_place = sizes.spans(key)
            || (may_return && nodes.find(key, heap).is_some())
            || Rc::make_mut(nodes).insert(key, heap, |key| !table.get(key).is_nil());
        if !has_place {
            self.rehash(key, table, heap);
        }
    }

    /// Does the same, if the table will still be regular.
    fn admit_regularly(&mut self, key: Value, table: &Table, rules: &TableRules) -> bool {
        let is_item = item_position(key) <= table.items().len();
        if self.has_removed || is_item || self.sizes.spans(key) || key.number_or_nan() == 0.0 {
            return false;
        }
        let fields = table.fields.entries().len();
        if fields < self.sizes.nodes().max(part_for(fields, rules)) {
            return true;
        }
        let (array, in_array) = Census::of(table, key, rules).best_array(rules);
        let items = table.items();
        let has_holes = !table.is_sequence() && items.iter().any(|item| item.is_nil());
        let keeps_items = in_array == items.len() && !has_holes;
        if keeps_items {
            self.sizes = Sizes::new(array, self.sizes.nodes(), rules);
        }
        keeps_items
    }

    /// The nodes, which are worked out now if the table has been regular.
    #[inline]
    pub fn make_nodes(&mut self, table: &Table, heap: &Heap) -> &mut Rc<Nodes> {
        self.nodes.get_or_insert_with(|| {
            let (count, fields) = (self.sizes.nodes(), table.fields.entries());
            if !self.has_removed {
                return heap.layouts.nodes_for(count, fields, || replay(count, fields, heap));
            }
            let mut nodes = replay(count, fields, heap);
            let freed = nodes.nodes.iter_mut().filter(|node| heap.is_freed(node.key));
            freed.for_each(|node| node.forget_key());
            Rc::new(nodes)
        })
    }

    fn rehash(&mut self, key: Value, table: &Table, heap: &Heap) {
        let rules = &heap.features().tables;
        let census = Census::of(table, key, rules);
        let (array, in_array) = census.best_array(rules);
        let old = self.make_nodes(table, heap);
        let (old_nodes, mut wear, mut keys) = (old.nodes.len(), old.wear, census.keys - in_array);
        if wear > MAX_WEAR {
            keys = (keys * 2).max(MIN_SPARE_NODES).max(census.work / 8);
        }
        let sizes = Sizes::new(array, keys, rules);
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
        let zero = old_sizes.has_zero.then_some(0);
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

/// A count of a table's keys.
struct Census {
    /// For each power of two, the keys for which it is the smallest array part.
    by_size: [u32; 32],
    integers: usize,
    keys: usize,
    /// How many slots were visited.
    work: usize,
}

impl Census {
    fn of(table: &Table, newcomer: Value, rules: &TableRules) -> Census {
        let (items, fields) = (table.items(), table.fields.entries());
        let mut census = Census { by_size: [0; 32], integers: 0, keys: 0, work: fields.len() };
        let mut counted = 0;
        while counted < items.len() {
            let size = part_for(counted + 1, rules);
            let run = &items[counted..size.min(items.len())];
            let holes = if table.is_sequence() { &[][..] } else { run };
            census.add(size, run.len() - holes.iter().filter(|item| item.is_nil()).count());
            (census.work, counted) = (census.work + holes.len(), size);
        }
        let present = fields.iter().filter(|field| !field.value.is_nil());
        for key in present.map(|field| field.key).chain([newcomer]) {
            match item_position(key) {
                position @ ..0x400_0000 => census.add(part_for(position + 1, rules), 1),
                _ if rules.array_starts_at_zero && key.number_or_nan() == 0.0 => {
                    census.add(rules.least_part, 1);
                }
                _ => census.keys += 1,
            }
        }
        census
    }

    fn add(&mut self, size: usize, keys: usize) {
        self.by_size[size.ilog2() as usize] += keys as u32;
        self.integers += keys;
        self.keys += keys;
    }

    /// The largest array part that is dense enough, and how many keys it takes.
    fn best_array(&self, rules: &TableRules) -> (Option<usize>, usize) {
        let (mut best, mut within) = ((None, 0), 0);
        for (power, &keys) in self.by_size.iter().enumerate() {
            if self.integers * rules.slots_per_key <= 1 << power {
                break;
            }
            within += keys as usize;
            if keys > 0 && within * rules.slots_per_key > 1 << power {
                best = (Some(1 << power), within);
            }
        }
        best
    }
}
