//! One limit on all the text and lists that objects hold.
//!
//! Counting exactly would burden every setter. Instead, work and copied bytes are added up as a
//! generous guess at growth, and only when the guess is large are the objects asked what they hold.

use crate::{Engine, EngineError, Links, System};

/// The most that all objects can hold together, besides their own fixed size.
pub const MAX_HELD_BYTES: usize = 64 << 20;

/// How much a unit of work is supposed to have stored, and a reference or a handler to take.
const BYTES_PER_ITEM: usize = 16;

/// The growth after which the objects are asked again.
const CENSUS_INTERVAL: usize = MAX_HELD_BYTES / 2;

const BYTES_PER_WORK: usize = 128;

/// What an object takes by itself, with room for a node's own lists.
const BYTES_PER_OBJECT: usize = 512;

impl Engine {
    /// About how much memory a clone takes.
    pub fn size(&self) -> usize {
        let mut links = Links::default();
        self.objects.links(&mut links);
        let systems: usize = self.systems().map(System::size).sum();
        self.objects.count() * BYTES_PER_OBJECT + links.bytes + systems
    }

    /// Counts bytes that have been copied into the engine.
    pub fn charge_bytes(&mut self, bytes: usize) {
        self.charge(bytes / BYTES_PER_WORK);
        self.growth = self.growth.saturating_add(bytes);
    }

    /// Fails if the objects are found to hold too much. `work` was done since the last check.
    pub fn check_memory(&mut self, work: usize) -> Result<(), EngineError> {
        if let Some(error) = self.budget.exceeded.take() {
            return Err(error);
        }
        self.growth =
            self.growth.saturating_add(work.saturating_add(1).saturating_mul(BYTES_PER_ITEM));
        if self.growth < CENSUS_INTERVAL {
            return Ok(());
        }
        self.growth = 0;
        let mut links = Links::default();
        self.objects.links(&mut links);
        self.charge(self.objects.count());
        let items = links.objects.len() + links.handlers.len();
        EngineError::at_most(
            links.bytes.saturating_add(items * BYTES_PER_ITEM),
            MAX_HELD_BYTES,
            "bytes held by the engine's objects",
        )
    }
}
