//! A layer that holds several others and shows one at a time.

use crate::engine::{Engine, EngineError, Links, Node, NodeId, NodeKind, Operation};

#[derive(Clone)]
pub struct LayerMultiplex {
    /// Retained. A layer that was given up leaves a gap, so that the others keep their numbers.
    layers: Vec<Option<NodeId>>,
    shown: usize,
}

impl LayerMultiplex {
    pub(in crate::engine) fn links(&self, links: &mut Links) {
        links.retained(self.layers.iter().flatten().copied());
    }
}

const BAD_INDEX: EngineError =
    EngineError::Assertion("Invalid index in MultiplexLayer switchTo message");

impl Engine {
    /// Makes one that shows the first of `layers`.
    pub fn create_multiplex(&mut self, layers: &[NodeId]) -> Result<NodeId, EngineError> {
        let multiplex =
            LayerMultiplex { layers: layers.iter().copied().map(Some).collect(), shown: 0 };
        let id = self.create(
            "cc.LayerMultiplex",
            Node::layer(NodeKind::LayerMultiplex(multiplex), self.win_size()),
        )?;
        if let Some(&first) = layers.first() {
            self.attach(id, first, 0)?;
        }
        Ok(id)
    }

    fn multiplex(&mut self, id: NodeId) -> Option<&mut LayerMultiplex> {
        match &mut self.get_mut(id)?.kind {
            NodeKind::LayerMultiplex(multiplex) => Some(multiplex),
            _ => None,
        }
    }

    pub fn add_multiplexed_layer(&mut self, id: NodeId, layer: NodeId) {
        if let Some(multiplex) = self.multiplex(id) {
            multiplex.layers.push(Some(layer));
            self.retain(layer);
        }
    }

    /// Shows another layer, and gives up the old one for good if asked to.
    pub fn switch_layer(
        &mut self,
        id: NodeId,
        index: usize,
        gives_up: bool,
    ) -> Result<Operation, EngineError> {
        let multiplex = self.multiplex(id).ok_or(BAD_INDEX)?;
        let new = multiplex.layers.get(index).copied().flatten().ok_or(BAD_INDEX)?;
        let slot = multiplex.layers.get_mut(std::mem::replace(&mut multiplex.shown, index));
        let old = slot.and_then(|slot| if gives_up { slot.take() } else { *slot });
        let shown = old.filter(|&old| self.parent(old) == Some(id));
        let leaving = shown.map_or_else(Operation::done, |old| self.remove_from_parent(old, true));
        self.exchange(old.filter(|_| gives_up), None);
        Ok(leaving
            .then((id, new), |engine, (id, new)| engine.add_child(id, new, 0).unwrap_or_default()))
    }
}
