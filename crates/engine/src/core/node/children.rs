//! A parent's list of children. It is a map, so that removing one does not shift the others.

use std::collections::BTreeMap;

use super::NodeId;
use crate::Engine;

/// Where a child sits in its parent.
#[derive(Clone, Copy)]
pub(super) struct ParentLink {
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

/// Finds children by position. It remembers the list, so that a loop over them all stays linear.
#[derive(Clone, Default)]
pub struct ChildIndex(Vec<(u64, NodeId)>);

impl ChildIndex {
    pub fn child_at(&mut self, engine: &Engine, parent: NodeId, index: usize) -> Option<NodeId> {
        let children = &engine.get(parent)?.children.by_place;
        let (&last_place, &last) = children.last_key_value()?;
        match index {
            0 => return children.values().next().copied(),
            _ if index >= children.len() - 1 => return (index < children.len()).then_some(last),
            _ => {}
        }
        // A removal changes the length, an addition the last place, and a sort what a place holds.
        let is_current = self.0.len() == children.len()
            && self.0.last() == Some(&(last_place, last))
            && children.get(&self.0[index].0) == Some(&self.0[index].1);
        if !is_current {
            engine.charge(children.len());
            self.0 = children.iter().map(|(&place, &id)| (place, id)).collect();
        }
        Some(self.0[index].1)
    }

    pub fn bytes(&self) -> usize {
        self.0.len() * 16
    }
}
