//! Work that the original does on another thread, and finishes on the main one, a piece a frame.

use std::collections::VecDeque;

use crate::{Engine, EngineError, Links, Operation, System};

const MAX_ERRANDS: usize = 10_000;

#[derive(Clone, Default)]
pub struct Errands(VecDeque<Operation>);

impl Errands {
    /// Runs the operation in a later frame, after those that are waiting already.
    pub fn add(&mut self, errand: Operation) -> Result<(), EngineError> {
        EngineError::at_most(self.0.len() + 1, MAX_ERRANDS, "files waiting to load")?;
        self.0.push_back(errand);
        Ok(())
    }
}

impl System for Errands {
    fn links(&self, links: &mut Links) {
        self.0.iter().for_each(|errand| errand.links(links));
    }

    fn size(&self) -> usize {
        self.0.len() * Links::ITEM_BYTES
    }

    fn step(engine: &mut Engine, _: f32) -> Operation {
        engine.errands.0.pop_front().unwrap_or_default()
    }
}
