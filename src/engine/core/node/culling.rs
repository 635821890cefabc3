//! Finds which of a long list's rows could be in sight, without visiting the rest.
//!
//! A node's *reach* is a box, in its parent's space, around all that it and its descendants draw.
//! Reaches are measured when a crowded node is first drawn under a clip, and kept until a node
//! that went into them changes. Every change goes through `Engine::get_mut`, which reports it here.
//! Scrolling moves only the rows' parent, so it costs no measuring.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{Blend, Paint, Recorder};
use crate::engine::{Affine, Color, Engine, Node, NodeId, NodeKind, ObjectId, Rect};

/// Below this, measuring children saves less than it costs.
pub(super) const FEWEST_ROWS: usize = 64;
/// Measuring is recursive, so a deeper tree is taken to reach everywhere.
const MOST_DEPTH: usize = 16;
const EVERYWHERE: Rect = Rect::new(-1e9, -1e9, 2e9, 2e9);

#[derive(Clone, Copy)]
enum Reach {
    Nothing,
    Within(Rect),
    /// It depends on more than its own subtree.
    Anywhere,
}

impl Reach {
    fn union(self, other: Reach) -> Reach {
        match (self, other) {
            (Reach::Within(one), Reach::Within(other)) => Reach::Within(one.union(other)),
            (Reach::Nothing, reach) | (reach, Reach::Nothing) => reach,
            _ => Reach::Anywhere,
        }
    }

    fn transformed(self, transform: Affine) -> Reach {
        match self {
            Reach::Within(_) if !transform.is_finite() => Reach::Anywhere,
            Reach::Within(area) => Reach::Within(area.transformed(transform)),
            other => other,
        }
    }

    fn meets(self, window: Rect) -> bool {
        match self {
            Reach::Nothing => false,
            Reach::Within(area) => {
                !(area.origin.cmpgt(window.max()) | area.max().cmplt(window.origin)).any()
            }
            Reach::Anywhere => true,
        }
    }
}

#[derive(Clone, Copy)]
struct Measured {
    node: NodeId,
    reach: Reach,
    /// The node whose own reach, or whose rows, it went into.
    owner: NodeId,
}

/// What has been measured and still holds.
#[derive(Default)]
pub struct Reaches {
    by_slot: RefCell<Vec<Option<Measured>>>,
    /// The children of crowded nodes, in the order of drawing.
    rows: RefCell<FxHashMap<NodeId, Vec<(NodeId, Reach)>>>,
}

/// A checkpoint can measure again.
impl Clone for Reaches {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Reaches {
    /// Forgets all that depends on an object which is about to change, or has been freed.
    #[inline]
    pub(in crate::engine) fn forget(&mut self, changed: ObjectId) {
        let mut slot = changed.slot();
        while let Some(stale) = self.by_slot.get_mut().get_mut(slot).and_then(Option::take) {
            self.forget_rows(stale.owner);
            slot = stale.owner.slot();
        }
    }

    pub(in crate::engine) fn forget_rows(&mut self, parent: NodeId) {
        self.rows.get_mut().remove(&parent);
    }

    fn known(&self, node: NodeId) -> Option<Reach> {
        let measured = (*self.by_slot.borrow().get(node.slot())?)?;
        (measured.node == node).then_some(measured.reach)
    }

    fn keep(&self, measured: Measured) {
        let (mut by_slot, slot) = (self.by_slot.borrow_mut(), measured.node.slot());
        if by_slot.len() <= slot {
            by_slot.resize(slot + 1, None);
        }
        by_slot[slot] = Some(measured);
    }
}

impl Engine {
    /// The children that may draw within `window` of their parent's space, from back to front.
    pub(super) fn children_reaching(&self, id: NodeId, node: &Node, window: Rect) -> Vec<NodeId> {
        let mut known = self.reaches.rows.borrow_mut();
        let rows = known.entry(id).or_insert_with(|| {
            let children = self.children_in_draw_order(node).into_iter();
            children.map(|child| (child, self.reach(child, id, 0))).collect()
        });
        rows.iter().filter(|(_, reach)| reach.meets(window)).map(|&(child, _)| child).collect()
    }

    fn reach(&self, id: NodeId, owner: NodeId, depth: usize) -> Reach {
        let reach = self.reaches.known(id).unwrap_or_else(|| self.measure(id, depth));
        self.reaches.keep(Measured { node: id, reach, owner });
        reach
    }

    fn measure(&self, id: NodeId, depth: usize) -> Reach {
        let Some(node) = self.get(id).filter(|node| node.visible) else {
            return Reach::Nothing;
        };
        let draws_others = matches!(
            node.kind,
            NodeKind::Emitter(_) | NodeKind::ProgressTimer(_) | NodeKind::Transition(_)
        );
        // A global z lifts a node out of the clip.
        if draws_others || node.global_z != 0.0 || depth == MOST_DEPTH {
            return Reach::Anywhere;
        }
        let mut sketch = Recorder::new(EVERYWHERE);
        let paint =
            Paint { transform: Affine::IDENTITY, color: Color::WHITE, blend: Blend::Normal };
        self.draw_node(node, paint, &mut sketch);
        let own = sketch.drawn().map_or(Reach::Nothing, Reach::Within);

        let parts = node.widget().into_iter().flat_map(|widget| widget.parts());
        let below = node.children().chain(parts.map(|(part, _)| part));
        let whole = below.map(|it| self.reach(it, id, depth + 1)).fold(own, Reach::union);
        whole.transformed(node.transform())
    }
}
