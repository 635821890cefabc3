//! A layer that holds several others and shows one at a time.

use crate::{Engine, EngineError, Links, Node, NodeClass, NodeId, Operation};

#[derive(Clone)]
pub struct LayerMultiplex {
    /// Retained. A layer that was given up leaves a gap, so that the others keep their numbers.
    layers: Vec<Option<NodeId>>,
    shown: usize,
}

impl NodeClass for LayerMultiplex {
    fn links(&self, links: &mut Links) {
        links.retained(self.layers.iter().flatten().copied());
    }

    fn is_container(&self) -> bool {
        true
    }
}

const BAD_INDEX: EngineError =
    EngineError::Assertion("Invalid index in MultiplexLayer switchTo message");

/// What becomes of the layer that gives way.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    Untouched,
    CleanedUp,
    /// It is cleaned up, and can never be shown again.
    GivenUp,
}

impl LayerMultiplex {
    /// Makes one that shows the first of `layers`.
    pub fn create(engine: &mut Engine, layers: &[NodeId]) -> Result<NodeId, EngineError> {
        let multiplex = Self { layers: layers.iter().copied().map(Some).collect(), shown: 0 };
        let id = engine.create("cc.LayerMultiplex", Node::layer(multiplex, engine.win_size()))?;
        if let Some(&first) = layers.first() {
            engine.attach(id, first, 0)?;
        }
        Ok(id)
    }

    /// Adds layers at the end, and shows the first of all.
    pub fn init(
        engine: &mut Engine,
        id: NodeId,
        layers: &[NodeId],
    ) -> Result<Operation, EngineError> {
        layers.iter().for_each(|&layer| Self::add_layer(engine, id, layer));
        Self::switch_to(engine, id, 0, Leaving::Untouched)
    }

    pub fn add_layer(engine: &mut Engine, id: NodeId, layer: NodeId) {
        if let Some(multiplex) = engine.state_mut::<Self>(id) {
            multiplex.layers.push(Some(layer));
            engine.retain(layer);
        }
    }

    /// Shows another layer.
    pub fn switch_to(
        engine: &mut Engine,
        id: NodeId,
        index: usize,
        leaving: Leaving,
    ) -> Result<Operation, EngineError> {
        let (gives_up, cleanup) = (leaving == Leaving::GivenUp, leaving != Leaving::Untouched);
        let multiplex = engine.state_mut::<Self>(id).ok_or(BAD_INDEX)?;
        let new = multiplex.layers.get(index).copied().flatten().ok_or(BAD_INDEX)?;
        let slot = multiplex.layers.get_mut(std::mem::replace(&mut multiplex.shown, index));
        let old = slot.and_then(|slot| if gives_up { slot.take() } else { *slot });
        let shown = old.filter(|&old| engine.parent(old) == Some(id));
        let leaving =
            shown.map_or_else(Operation::done, |old| engine.remove_from_parent(old, cleanup));
        engine.exchange(old.filter(|_| gives_up), None);
        Ok(leaving
            .then((id, new), |engine, (id, new)| engine.add_child(id, new, 0).unwrap_or_default()))
    }
}
