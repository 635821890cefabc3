//! The engine's subsystems: state that belongs to no object, such as the running actions.
//!
//! Each is a field of [`Engine`] that implements [`System`]. The one list of them, in `world.rs`,
//! is also the order in which they take their steps.

use super::{Job, Links, Operation};
use crate::Engine;

/// A part of the engine that lasts as long as the engine does.
pub trait System {
    /// Lists the handlers that the system stores. The scripts' collector takes any that are left
    /// out. A system is never freed, so it need not list the objects that it has retained.
    fn links(&self, links: &mut Links);

    /// Roughly how many bytes a checkpoint must copy for it, leaving out what clones share.
    fn size(&self) -> usize;

    /// Lets `dt` seconds pass. It runs once in each frame, unless the director is paused.
    fn step(_engine: &mut Engine, _dt: f32) -> Operation
    where
        Self: Sized,
    {
        Operation::done()
    }
}

/// Some system's [`System::step`].
pub(crate) type Step = fn(&mut Engine, f32) -> Operation;

/// One frame's pass over the systems.
#[derive(Clone)]
struct Tick {
    steps: std::slice::Iter<'static, Step>,
    dt: f32,
}

impl Job for Tick {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        let mut operations = self.steps.by_ref().map(|step| step(engine, self.dt));
        operations.find(|operation| !operation.is_done())
    }
}

impl Engine {
    /// Steps each system in turn, by `dt` seconds at the scheduler's time scale.
    pub(super) fn step_systems(&self, dt: f32) -> Operation {
        Operation::job(Tick { steps: Self::STEPS.iter(), dt: dt * self.scheduler.time_scale })
    }
}
