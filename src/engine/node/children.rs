//! A parent's list of children. It is a map, so that removing one does not shift the others.

use std::collections::BTreeMap;

use super::NodeId;

/// Where a child sits in its parent.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub parent: NodeId,
    /// Its key in the list: its arrival, or its rank when the list was last sorted.
    pub place: u64,
    /// When it was added, or last had its z order set.
    pub arrival: u64,
}

#[derive(Clone, Default)]
pub(super) struct Children {
    pub by_place: BTreeMap<u64, NodeId>,
    /// Whether the list may differ from the order of drawing.
    pub unsorted: bool,
}
