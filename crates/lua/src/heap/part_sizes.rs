//! How large real Lua would have a table's array part and its hash part. See `parts`.

use super::sizes;
use super::table::item_position;
use crate::flavor::TableRules;
use crate::value::Value;

/// The largest array part. The heap has no room for the keys that would call for more.
pub const MAX_ARRAY: usize = 1 << 25;
/// How many nodes a table's own size covers.
const MAX_UNCOUNTED_NODES: usize = 32;

/// From the top, its bits hold the array part's last key, how many bits the number of nodes has,
/// and whether the array part has a slot for the key 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sizes(u32);

impl Sizes {
    const ARRAY_SHIFT: u32 = 6;
    const NODE_MASK: u32 = 0b11_1110;

    /// With an array part of exactly this size, if any, and nodes for this many keys.
    #[inline]
    pub(crate) fn new(array: Option<usize>, keys: usize, rules: &TableRules) -> Sizes {
        let has_zero = array.is_some() && rules.array_starts_at_zero;
        let array = (array.unwrap_or(0) as u32) << Sizes::ARRAY_SHIFT;
        Sizes(array | u32::from(has_zero)).with_nodes_for(keys, rules)
    }

    #[inline]
    pub(super) fn with_nodes_for(self, keys: usize, rules: &TableRules) -> Sizes {
        let node_bits = usize::BITS - part_for(keys, rules).leading_zeros();
        Sizes(self.0 & !Sizes::NODE_MASK | node_bits << 1)
    }

    #[inline(always)]
    pub fn array(self) -> usize {
        (self.0 >> Sizes::ARRAY_SHIFT) as usize
    }

    #[inline(always)]
    pub fn nodes(self) -> usize {
        1 << ((self.0 & Sizes::NODE_MASK) >> 1) >> 1
    }

    #[inline(always)]
    pub(super) fn has_zero(self) -> bool {
        self.0 & 1 == 1
    }

    /// What the nodes count towards the heap.
    #[inline]
    pub(super) fn bytes(self) -> usize {
        if self.nodes() > MAX_UNCOUNTED_NODES { self.nodes() * sizes::TABLE_NODE } else { 0 }
    }

    /// Whether the key belongs in the array part.
    #[inline]
    pub fn spans(self, key: Value) -> bool {
        item_position(key) < self.array() || (self.has_zero() && key.number_or_nan() == 0.0)
    }

    /// The array part's first key.
    pub fn first_key(self) -> usize {
        usize::from(!self.has_zero())
    }
}

/// The size of a part that has room for this many keys.
pub fn part_for(keys: usize, rules: &TableRules) -> usize {
    if keys == 0 { 0 } else { keys.next_power_of_two().max(rules.least_part) }
}
