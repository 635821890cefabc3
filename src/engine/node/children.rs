//! A parent's list of children. Removing one leaves a gap, so that it takes constant time.

use super::NodeId;

/// Where a child sits in its parent.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub parent: NodeId,
    pub index: usize,
    pub arrival: u64,
}

#[derive(Clone, Default)]
pub(super) struct Children {
    seats: Vec<Option<NodeId>>,
    gaps: usize,
    /// Whether the list may differ from the order of drawing.
    pub unsorted: bool,
}

impl Children {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = NodeId> + '_ {
        self.seats.iter().flatten().copied()
    }

    pub fn len(&self) -> usize {
        self.seats.len() - self.gaps
    }

    /// Appends a child and returns its index.
    pub fn push(&mut self, child: NodeId) -> usize {
        self.unsorted = true;
        self.seats.push(Some(child));
        self.seats.len() - 1
    }

    pub fn remove(&mut self, index: usize) {
        if self.seats.get_mut(index).and_then(Option::take).is_some() {
            self.gaps += 1;
        }
    }

    /// Whether closing the gaps would now pay for itself.
    pub fn is_sparse(&self) -> bool {
        self.gaps > self.len()
    }

    /// Replaces the list. The caller tells each child its new index.
    pub fn rearrange(&mut self, order: &[NodeId]) {
        self.seats = order.iter().copied().map(Some).collect();
        self.gaps = 0;
    }
}
