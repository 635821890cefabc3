//! `cc.ParallaxNode`: moves each child by its own share of the node's movement.
//!
//! A child with a ratio of 1 moves with the node, one with 0.5 at half its speed, and one with 0
//! stays where it is on the stage. The node's movement includes that of its ancestors, but takes no
//! account of their scale or rotation.

use std::collections::BTreeMap;

use crate::{Engine, EngineError, Links, Node, NodeClass, NodeId, Operation, Point};

/// How one child follows the node.
#[derive(Clone, Copy)]
pub struct Parallax {
    pub ratio: Point,
    /// Where the child is while the node is at the origin.
    pub offset: Point,
}

impl Parallax {
    /// The child's position, for a node at `absolute`.
    fn position(self, absolute: Point) -> Point {
        -absolute + absolute * self.ratio + self.offset
    }
}

#[derive(Clone)]
pub struct ParallaxNode {
    /// The node retains these as its children, and not a second time here.
    layers: BTreeMap<NodeId, Parallax>,
    /// Its absolute position when it last placed them.
    placed_at: Point,
}

impl NodeClass for ParallaxNode {
    fn links(&self, links: &mut Links) {
        links.bytes += self.layers.len() * Links::ITEM_BYTES;
    }

    fn is_container(&self) -> bool {
        true
    }

    fn parent_for(engine: &Engine, id: NodeId, _: NodeId) -> Result<NodeId, EngineError> {
        let message = "ParallaxNode: use addChild:z:parallaxRatio:positionOffset instead";
        EngineError::assert(engine.quirks.parallax_takes_plain_children, message)?;
        Ok(id)
    }

    fn forget_child(engine: &mut Engine, id: NodeId, child: NodeId) {
        if let Some(node) = engine.state_mut::<Self>(id) {
            node.layers.remove(&child);
        }
    }

    fn settles_when_hidden(&self) -> bool {
        true
    }

    /// Places the children only if the node has moved, so one that a script has moved stays there
    /// until then.
    fn before_draw(engine: &mut Engine, id: NodeId) {
        let absolute = absolute_position(engine, id);
        let Some(node) = engine.state_mut::<Self>(id) else { return };
        if (absolute - node.placed_at).abs().cmplt(Point::splat(f32::EPSILON)).all() {
            return;
        }
        node.placed_at = absolute;
        let layers: Vec<_> = node.layers.iter().map(|(&child, &layer)| (child, layer)).collect();
        engine.charge(layers.len());
        for (child, layer) in layers {
            if let Some(child) = engine.get_mut(child) {
                child.position = layer.position(absolute);
            }
        }
    }
}

impl ParallaxNode {
    pub fn create(engine: &mut Engine) -> Result<NodeId, EngineError> {
        // The original starts from this position, as one at which no node is likely to be.
        let state = Self { layers: BTreeMap::new(), placed_at: Point::splat(-100.0) };
        engine.create("cc.ParallaxNode", Node::new(state))
    }

    /// Adds a child, and places it before it enters.
    pub fn add_child(
        engine: &mut Engine,
        id: NodeId,
        child: NodeId,
        z: i32,
        layer: Parallax,
    ) -> Result<Operation, EngineError> {
        let entering = engine.add_child(id, child, z)?;
        let position = match engine.get(id) {
            Some(node) if engine.quirks.parallax_first_scales_own_position => {
                node.position * layer.ratio + layer.offset
            }
            _ => layer.position(absolute_position(engine, id)),
        };
        if let Some(child) = engine.get_mut(child) {
            child.position = position;
        }
        if let Some(node) = engine.state_mut::<Self>(id) {
            node.layers.insert(child, layer);
        }
        Ok(entering)
    }
}

/// The sum of the node's position and those of its ancestors.
fn absolute_position(engine: &Engine, id: NodeId) -> Point {
    engine.lineage(id).filter_map(|id| engine.get(id)).map(|node| node.position).sum()
}
