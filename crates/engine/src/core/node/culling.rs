//! Finds which of a long list's rows could be in sight, without visiting the rest.
//!
//! A node's *bounds* are a box, in its parent's space, around all that it and its descendants draw.
//! Bounds are measured when a crowded node is first drawn under a clip, and kept until a node
//! that went into them changes. Every change goes through `Engine::get_mut`, which reports it here.
//! Scrolling moves only the rows' parent, so it costs no measuring.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::display::{Blend, Paint, Recorder};
use crate::{Affine, Color, Engine, Node, NodeId, ObjectId, Rect};

/// Below this, measuring children saves less than it costs.
pub(crate) const MIN_CULLED_CHILDREN: usize = 64;
/// Measuring is recursive, so a deeper tree is taken to be unbounded.
const MAX_MEASURED_DEPTH: usize = 16;
const EVERYWHERE: Rect = Rect::new(-1e9, -1e9, 2e9, 2e9);

/// Where a node may draw.
#[derive(Clone, Copy)]
pub enum Bounds {
    Empty,
    Within(Rect),
    /// It depends on more than its own subtree.
    Unbounded,
}

impl Bounds {
    /// Around both.
    pub fn union(self, other: Bounds) -> Bounds {
        match (self, other) {
            (Bounds::Within(one), Bounds::Within(other)) => Bounds::Within(one.union(other)),
            (Bounds::Empty, bounds) | (bounds, Bounds::Empty) => bounds,
            _ => Bounds::Unbounded,
        }
    }

    fn transformed(self, transform: Affine) -> Bounds {
        match self {
            Bounds::Within(_) if !transform.is_finite() => Bounds::Unbounded,
            Bounds::Within(area) => Bounds::Within(area.transformed(transform)),
            other => other,
        }
    }

    fn meets(self, window: Rect) -> bool {
        match self {
            Bounds::Empty => false,
            Bounds::Within(area) => {
                !(area.origin.cmpgt(window.max()) | area.max().cmplt(window.origin)).any()
            }
            Bounds::Unbounded => true,
        }
    }
}

#[derive(Clone, Copy)]
struct Measured {
    node: NodeId,
    bounds: Bounds,
    /// The node whose own bounds, or whose rows, it went into.
    owner: NodeId,
}

/// What has been measured and still holds.
#[derive(Default)]
pub struct BoundsCache {
    by_slot: RefCell<Vec<Option<Measured>>>,
    /// The children of crowded nodes, in the order of drawing.
    rows: RefCell<FxHashMap<NodeId, Vec<(NodeId, Bounds)>>>,
}

/// A checkpoint can measure again.
impl Clone for BoundsCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl BoundsCache {
    /// Forgets all that depends on an object which is about to change, or has been freed.
    #[inline]
    pub(crate) fn forget(&mut self, changed: ObjectId) {
        let mut slot = changed.slot();
        while let Some(stale) = self.by_slot.get_mut().get_mut(slot).and_then(Option::take) {
            self.forget_rows(stale.owner);
            slot = stale.owner.slot();
        }
    }

    pub(crate) fn forget_rows(&mut self, parent: NodeId) {
        self.rows.get_mut().remove(&parent);
    }

    fn known(&self, node: NodeId) -> Option<Bounds> {
        let measured = (*self.by_slot.borrow().get(node.slot())?)?;
        (measured.node == node).then_some(measured.bounds)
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
    pub(crate) fn children_within(&self, id: NodeId, node: &Node, window: Rect) -> Vec<NodeId> {
        let mut known = self.bounds.rows.borrow_mut();
        let rows = known.entry(id).or_insert_with(|| {
            let children = self.children_in_draw_order(node).into_iter();
            children.map(|child| (child, self.bounds(child, id, 0))).collect()
        });
        rows.iter().filter(|(_, bounds)| bounds.meets(window)).map(|&(child, _)| child).collect()
    }

    fn bounds(&self, id: NodeId, owner: NodeId, depth: usize) -> Bounds {
        let bounds = self.bounds.known(id).unwrap_or_else(|| self.measure(id, depth));
        self.bounds.keep(Measured { node: id, bounds, owner });
        bounds
    }

    fn measure(&self, id: NodeId, depth: usize) -> Bounds {
        let Some(node) = self.get(id).filter(|node| node.visible) else {
            return Bounds::Empty;
        };
        // A global z lifts a node out of the clip, and perspective moves it by where it is.
        if node.global_z != 0.0 || node.has_depth() || depth == MAX_MEASURED_DEPTH {
            return Bounds::Unbounded;
        }
        let measure = Measure { engine: self, id, node, depth };
        let own = node.class().bounds(&measure);
        if let Bounds::Unbounded = own {
            return own;
        }
        let whole = node.children().map(|child| measure.part(child)).fold(own, Bounds::union);
        whole.transformed(node.transform())
    }
}

/// Measures one node, in its own space.
pub struct Measure<'a> {
    engine: &'a Engine,
    id: NodeId,
    node: &'a Node,
    depth: usize,
}

impl Measure<'_> {
    /// Around what the node's class draws.
    pub fn drawing(&self) -> Bounds {
        let mut sketch = Recorder::new(EVERYWHERE);
        let paint =
            Paint { transform: Affine::IDENTITY, color: Color::WHITE, blend: Blend::Normal };
        self.node.class().draw(self.engine, self.node, paint, &mut sketch);
        sketch.drawn().map_or(Bounds::Empty, Bounds::Within)
    }

    /// Around another node, which this one alone shows, as it would a child.
    pub fn part(&self, part: NodeId) -> Bounds {
        self.engine.bounds(part, self.id, self.depth + 1)
    }
}
