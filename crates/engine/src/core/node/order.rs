//! Which node lies in front of which.

use rustc_hash::FxHashMap;

use super::{Node, NodeId};
use crate::Engine;

impl Node {
    /// What siblings are sorted by: the z order, and then the order of arrival.
    pub(crate) fn rank(&self) -> (i32, u64) {
        (self.z, self.parent_link.map_or(0, |link| link.arrival))
    }

    /// When it was added or reordered, by a count that all nodes share. Zero without a parent.
    pub fn arrival(&self) -> u64 {
        self.rank().1
    }

    /// As in the original, this counts only once something else makes the parent sort its list.
    pub fn set_arrival(&mut self, arrival: u64) {
        if let Some(link) = &mut self.parent_link {
            link.arrival = arrival;
        }
    }
}

impl Engine {
    /// Changes the local z order. In 3.x, setting the same one again does nothing.
    pub fn set_z(&mut self, id: NodeId, z: i32) {
        if self.quirks.same_z_order_reorders || self.get(id).is_some_and(|node| node.z != z) {
            self.reorder(id, z);
        }
    }

    /// Sets the local z order, and puts the node after those siblings that have the same.
    pub fn reorder(&mut self, id: NodeId, z: i32) {
        let arrival = self.next_arrival();
        let Some(node) = self.get_mut(id) else { return };
        node.z = z;
        let Some(parent_link) = &mut node.parent_link else { return };
        parent_link.arrival = arrival;
        let parent = parent_link.parent;
        if let Some(parent) = self.get_mut(parent) {
            parent.children.unsorted = true;
        }
    }

    /// Takes a number that is later than every order of arrival so far.
    pub fn next_arrival(&mut self) -> u64 {
        self.arrivals += 1;
        self.arrivals
    }

    /// The node's children from back to front. Those with a negative z go behind the node itself.
    pub fn children_in_draw_order(&self, node: &Node) -> Vec<NodeId> {
        let mut children: Vec<_> = node.children().collect();
        if node.children.unsorted {
            children.sort_by_cached_key(|&id| self.get(id).map(Node::rank).unwrap_or_default());
        }
        children
    }

    /// Puts the node's list of children in the order of drawing.
    pub fn sort_children(&mut self, id: NodeId) {
        let Some(node) = self.get(id).filter(|node| node.children.unsorted) else {
            return;
        };
        let order = self.children_in_draw_order(node);
        self.charge(order.len());
        for (place, &child) in (0..).zip(&order) {
            if let Some(parent_link) =
                self.get_mut(child).and_then(|child| child.parent_link.as_mut())
            {
                parent_link.place = place;
            }
        }
        if let Some(node) = self.get_mut(id) {
            node.children.by_place.clear();
            node.children.by_place.extend((0..).zip(order));
            node.children.unsorted = false;
        }
    }

    /// Does to the visible nodes what the original does while it draws them.
    pub(crate) fn settle_for_drawing(&mut self, root: NodeId) {
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            let Some(node) = self.get(id) else { continue };
            if !node.visible {
                let hooks = node.class.hooks;
                if node.class().settles_when_hidden() {
                    (hooks.before_draw)(self, id);
                }
                continue;
            }
            if node.child_count() > 0 {
                self.charge(node.child_count());
                pending.extend(node.children());
            }
            let (unsorted, hooks) = (node.children.unsorted, node.class.hooks);
            if node.is_normalized {
                self.apply_normalized_position(id);
            }
            if unsorted {
                self.sort_children(id);
            }
            (hooks.before_draw)(self, id);
        }
    }

    fn apply_normalized_position(&mut self, id: NodeId) -> Option<()> {
        let extent = self.get(self.parent(id)?)?.size.to_point();
        let node = self.get_mut(id)?;
        node.position = node.uncommon().normalized_position * extent;
        Some(())
    }

    /// Every node of the running scene, seen or not, from back to front.
    pub fn back_to_front(&self) -> Vec<NodeId> {
        enum Next {
            Subtree(NodeId),
            Itself(NodeId, f32),
        }
        let mut order = Vec::new();
        let mut pending = Vec::from_iter(self.running_scene().map(Next::Subtree));
        while let Some(next) = pending.pop() {
            match next {
                // Adding zero makes -0 equal to 0, which `total_cmp` would tell apart.
                Next::Itself(id, global_z) => order.push((id, global_z + 0.0)),
                Next::Subtree(id) => {
                    let Some(node) = self.get(id) else { continue };
                    let children = self.children_in_draw_order(node);
                    let behind = children
                        .partition_point(|&id| self.get(id).is_some_and(|child| child.z < 0));
                    pending.extend(children[behind..].iter().rev().copied().map(Next::Subtree));
                    pending.push(Next::Itself(id, node.global_z));
                    pending.extend(children[..behind].iter().rev().copied().map(Next::Subtree));
                }
            }
        }
        self.charge(order.len());
        order.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        order.into_iter().map(|(id, _)| id).collect()
    }

    /// For each node of the running scene, how many are in front of it.
    pub(crate) fn depths(&self) -> FxHashMap<NodeId, usize> {
        self.back_to_front().into_iter().rev().zip(0..).collect()
    }
}
