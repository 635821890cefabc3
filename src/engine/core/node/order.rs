//! Which node lies in front of which.

use rustc_hash::FxHashMap;

use super::{Node, NodeId};
use crate::engine::{Engine, Generation, ranked};

impl Engine {
    /// Changes the local z order. In 3.x, setting the same one again does nothing.
    pub fn set_z(&mut self, id: NodeId, z: i32) {
        if self.generation == Generation::Quick2 || self.get(id).is_some_and(|node| node.z != z) {
            self.reorder(id, z);
        }
    }

    /// Sets the local z order, and puts the node after those siblings that have the same.
    pub fn reorder(&mut self, id: NodeId, z: i32) {
        let arrival = self.next_arrival();
        let Some(node) = self.get_mut(id) else { return };
        node.z = z;
        let Some(seat) = &mut node.seat else { return };
        seat.arrival = arrival;
        let parent = seat.parent;
        if let Some(parent) = self.get_mut(parent) {
            parent.children.unsorted = true;
        }
    }

    pub(super) fn next_arrival(&mut self) -> u64 {
        self.arrivals += 1;
        self.arrivals
    }

    /// The node's children from back to front. Those with a negative z go behind the node itself.
    pub fn children_in_draw_order(&self, node: &Node) -> Vec<NodeId> {
        let listed: Vec<_> = node.children().collect();
        if !node.children.unsorted {
            return listed;
        }
        let rank = |child: &Node| (child.z.into(), child.seat.map_or(0, |seat| seat.arrival));
        ranked(&listed, |id| self.get(id).map(rank).unwrap_or_default())
    }

    /// Puts the node's list of children in the order of drawing.
    pub fn sort_children(&mut self, id: NodeId) {
        let Some(node) = self.get(id).filter(|node| node.children.unsorted) else {
            return;
        };
        let order = self.children_in_draw_order(node);
        self.charge(order.len());
        for (place, &child) in (0..).zip(&order) {
            if let Some(seat) = self.get_mut(child).and_then(|child| child.seat.as_mut()) {
                seat.place = place;
            }
        }
        if let Some(node) = self.get_mut(id) {
            node.children.by_place.clear();
            node.children.by_place.extend((0..).zip(order));
            node.children.unsorted = false;
        }
    }

    /// Does to the visible nodes what the original does while it draws them.
    pub(in crate::engine) fn settle_for_drawing(&mut self, root: NodeId) {
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            let Some(node) = self.get(id).filter(|node| node.visible) else {
                continue;
            };
            if node.child_count() > 0 {
                self.charge(node.child_count());
                pending.extend(node.children());
            }
            let (unsorted, is_widget) = (node.children.unsorted, node.widget().is_some());
            if node.normalized_position.is_some() {
                self.apply_normalized_position(id);
            }
            if unsorted {
                self.sort_children(id);
            }
            if is_widget {
                self.settle_widget(id);
            }
        }
    }

    fn apply_normalized_position(&mut self, id: NodeId) -> Option<()> {
        let extent = self.get(self.parent(id)?)?.size.to_point();
        let node = self.get_mut(id)?;
        node.position = node.normalized_position? * extent;
        Some(())
    }

    /// Every node of the running scene, seen or not, from back to front.
    pub fn back_to_front(&self) -> Vec<NodeId> {
        enum Next {
            Subtree(NodeId),
            Itself(NodeId),
        }
        let mut order = Vec::new();
        let mut pending = Vec::from_iter(self.running_scene().map(Next::Subtree));
        while let Some(next) = pending.pop() {
            match next {
                Next::Itself(id) => order.push(id),
                Next::Subtree(id) => {
                    let Some(node) = self.get(id) else { continue };
                    let children = self.children_in_draw_order(node);
                    let behind = children
                        .partition_point(|&id| self.get(id).is_some_and(|child| child.z < 0));
                    pending.extend(children[behind..].iter().rev().copied().map(Next::Subtree));
                    pending.push(Next::Itself(id));
                    pending.extend(children[..behind].iter().rev().copied().map(Next::Subtree));
                }
            }
        }
        self.charge(order.len());
        ranked(&order, |id| (self.get(id).map_or(0.0, |node| node.global_z.into()), 0))
    }

    /// For each node of the running scene, how many are in front of it.
    pub(in crate::engine) fn depths(&self) -> FxHashMap<NodeId, usize> {
        self.back_to_front().into_iter().rev().zip(0..).collect()
    }
}
