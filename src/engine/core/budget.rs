//! Limits on what nodes hold outside the Lua heap: text, the points of shapes, and particles.

use crate::engine::nodes::particles::MAX_PARTICLES;
use crate::engine::{EngineError, NodeKind};

/// The most text that one label can hold.
pub const MAX_LABEL_BYTES: usize = 100_000;

/// The most text that all live labels can hold together.
pub const MAX_TOTAL_LABEL_BYTES: usize = 4_000_000;

/// The most points that the shapes of all live DrawNodes can have together.
pub const MAX_TOTAL_POINTS: usize = 1_000_000;

/// How much is in use.
#[derive(Clone, Default)]
pub struct Budget {
    label_bytes: usize,
    points: usize,
    particles: usize,
}

impl Budget {
    /// Accounts for a label's text going from `old` bytes to `new`.
    pub(in crate::engine) fn replace_text(
        &mut self,
        old: usize,
        new: usize,
    ) -> Result<(), EngineError> {
        let total = self.label_bytes - old + new;
        EngineError::at_most(new, MAX_LABEL_BYTES, "bytes in one label")?;
        EngineError::at_most(total, MAX_TOTAL_LABEL_BYTES, "bytes in all labels")?;
        self.label_bytes = total;
        Ok(())
    }

    /// Refuses this many more points if there is no room for them.
    pub fn check_points(&self, count: usize) -> Result<(), EngineError> {
        let total = self.points.saturating_add(count);
        EngineError::at_most(total, MAX_TOTAL_POINTS, "points in all DrawNodes")
    }

    pub(in crate::engine) fn add_points(&mut self, count: usize) -> Result<(), EngineError> {
        self.check_points(count)?;
        self.points += count;
        Ok(())
    }

    pub(in crate::engine) fn remove_points(&mut self, count: usize) {
        self.points -= count;
    }

    /// Accounts for an emitter's room going from `old` particles to `new`.
    pub(in crate::engine) fn replace_particles(
        &mut self,
        old: usize,
        new: usize,
    ) -> Result<(), EngineError> {
        let total = (self.particles - old).saturating_add(new);
        EngineError::at_most(total, MAX_PARTICLES, "particles in all emitters")?;
        self.particles = total;
        Ok(())
    }

    /// Takes back what a freed node held.
    pub(in crate::engine) fn refund(&mut self, kind: &NodeKind) {
        match kind {
            NodeKind::Label(label) => self.label_bytes -= label.style().text.len(),
            NodeKind::DrawNode(drawing) => self.remove_points(drawing.point_count()),
            NodeKind::ParticleSystem(emitter) => self.particles -= emitter.capacity(),
            _ => {}
        }
    }
}
