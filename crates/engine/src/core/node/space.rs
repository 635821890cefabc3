//! Where a node is, in its parent's space and in the world's.

use glam::Mat2;
use rustc_hash::FxHashMap;

use super::depth::to_flat;
use super::{Node, NodeId};
use crate::{Affine, Engine, Point, Rect};

/// How many claimed parents a walk upwards follows. A script can make them a circle.
const MAX_CLAIMED_PARENTS: usize = 8;

impl Node {
    /// The anchor in the node's own space.
    pub fn anchor_in_points(&self) -> Point {
        self.anchor * self.size.to_point()
    }

    /// From the node's space to its parent's.
    pub fn transform(&self) -> Affine {
        let own = self.own_transform();
        let Some(uncommon) = &self.uncommon else { return own };
        let own = match uncommon.forced_transform {
            Some([replaced, forced]) if replaced == own => forced,
            _ => own,
        };
        uncommon.additional_transform.map_or(own, |additional| own * additional)
    }

    /// Gives the node a transform outright, until it is next moved, turned or scaled.
    pub fn force_transform(&mut self, transform: Affine) {
        self.uncommon_mut().forced_transform = Some([self.own_transform(), transform]);
    }

    /// About the anchor: skew, then scale, then rotate.
    #[inline]
    fn own_transform(&self) -> Affine {
        if self.is_tilted() {
            return to_flat(self.tilted_transform());
        }
        let turn = self.turn();
        let (mut x_axis, mut y_axis) = (turn.x_axis * self.scale.x, turn.y_axis * self.scale.y);
        if self.skew != Point::ZERO {
            let slope = self.skew_slope();
            (x_axis, y_axis) = (x_axis + y_axis * slope.y, y_axis + x_axis * slope.x);
        }
        let anchor = self.anchor_in_points();
        Affine::from_cols(x_axis, y_axis, self.pivot() - (x_axis * anchor.x + y_axis * anchor.y))
    }

    /// Where the rotation takes each axis.
    #[inline]
    pub(super) fn turn(&self) -> Mat2 {
        if self.rotation == Point::ZERO {
            return Mat2::IDENTITY;
        }
        let axis = |degrees: f32| Point::from_angle(-degrees.to_radians());
        Mat2::from_cols(axis(self.rotation.y), axis(self.rotation.x).perp())
    }

    pub(super) fn skew_slope(&self) -> Point {
        self.skew.map(|degrees| degrees.to_radians().tan())
    }

    /// Where the anchor lies in the parent's space.
    #[inline]
    pub(super) fn pivot(&self) -> Point {
        let position = self.position + self.parent_origin;
        if self.ignores_anchor { position + self.anchor_in_points() } else { position }
    }

    /// The content's box in the parent's space.
    pub fn bounding_box(&self) -> Rect {
        Rect::of_size(self.size).transformed(self.transform())
    }
}

impl Engine {
    /// From the node's space to the world's.
    pub fn world_transform(&self, id: NodeId) -> Affine {
        self.transform_to(id, None)
    }

    /// From the node's space to an ancestor's, or else to the world's.
    pub fn transform_to(&self, id: NodeId, ancestor: Option<NodeId>) -> Affine {
        self.nodes_up_to(id, ancestor)
            .fold(Affine::IDENTITY, |below, node| node.transform() * below)
    }

    /// The node, and its ancestors below this one.
    pub(super) fn nodes_up_to(
        &self,
        id: NodeId,
        ancestor: Option<NodeId>,
    ) -> impl Iterator<Item = &Node> {
        let mut claims = 0..MAX_CLAIMED_PARENTS;
        std::iter::successors(self.get(id), move |node| {
            self.charge(1);
            let claimed = || node.uncommon().claimed_parent.filter(|_| claims.next().is_some());
            self.get(node.parent().or_else(claimed).filter(|&above| Some(above) != ancestor)?)
        })
    }

    /// Where a point of the node's space lies in the world.
    pub fn to_world_space(&self, id: NodeId, point: Point) -> Point {
        self.world_transform(id).transform_point2(point)
    }

    /// Whether the node and all its ancestors are visible.
    pub fn is_shown(&self, id: NodeId) -> bool {
        self.lineage(id).all(|id| self.get(id).is_some_and(|node| node.visible))
    }

    /// Where a point of the world lies in the node's space.
    pub fn to_node_space(&self, id: NodeId, point: Point) -> Point {
        let transform = self.world_transform(id);
        // The original leaves a matrix as it is when it has no inverse.
        let flat = transform.matrix2.determinant() == 0.0;
        (if flat { transform } else { transform.inverse() }).transform_point2(point)
    }

    /// The box, in the world, around the node and its visible descendants. Empty boxes don't count.
    pub fn cascade_bounding_box(&self, id: NodeId) -> Rect {
        let boxes = self.cascade_bounding_boxes(id);
        boxes.get(&id).copied().unwrap_or_default()
    }

    /// The cascade boxes of a whole visible subtree, in one pass. Nodes with no area are left out.
    pub(crate) fn cascade_bounding_boxes(&self, root: NodeId) -> FxHashMap<NodeId, Rect> {
        let mut boxes = FxHashMap::<NodeId, Rect>::default();
        for (id, own) in self.world_boxes(root).into_iter().rev() {
            let below = boxes.get(&id).copied();
            let fixed = self.quick(id).and_then(|quick| quick.cascade_box);
            let Some(area) = fixed.or(own.into_iter().chain(below).reduce(Rect::union)) else {
                continue;
            };
            boxes.insert(id, area);
            if let Some(parent) = self.parent(id) {
                boxes
                    .entry(parent)
                    .and_modify(|others| *others = others.union(area))
                    .or_insert(area);
            }
        }
        boxes
    }

    /// The content boxes of `root` and its visible descendants, each parent before its children.
    pub fn world_boxes(&self, root: NodeId) -> Vec<(NodeId, Option<Rect>)> {
        let mut boxes = Vec::new();
        let mut pending = vec![(root, self.world_transform(root))];
        while let Some((id, transform)) = pending.pop() {
            let Some(node) = self.get(id) else { continue };
            let area = Rect::of_size(node.size).transformed(transform);
            boxes.push((id, (!node.size.is_empty() && !area.size.is_empty()).then_some(area)));
            pending.extend(self.children(id).filter_map(|id| {
                let child = self.get(id).filter(|child| child.visible)?;
                Some((id, transform * child.transform()))
            }));
        }
        boxes
    }
}
