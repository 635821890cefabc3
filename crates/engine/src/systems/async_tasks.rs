//! Work that the original does on another thread, and finishes on the main one, a task a frame.

use std::collections::VecDeque;

use crate::{Engine, EngineError, Links, Operation, System};

const MAX_TASKS: usize = 10_000;

#[derive(Clone, Default)]
pub struct AsyncTasks(VecDeque<Operation>);

impl AsyncTasks {
    /// Runs the operation in a later frame, after those that are waiting already.
    pub fn add(&mut self, task: Operation) -> Result<(), EngineError> {
        EngineError::at_most(self.0.len() + 1, MAX_TASKS, "files waiting to load")?;
        self.0.push_back(task);
        Ok(())
    }
}

impl System for AsyncTasks {
    fn links(&self, links: &mut Links) {
        self.0.iter().for_each(|task| task.links(links));
    }

    fn size(&self) -> usize {
        self.0.len() * Links::ITEM_BYTES
    }

    fn step(engine: &mut Engine, _: f32) -> Operation {
        engine.async_tasks.0.pop_front().unwrap_or_default()
    }
}
