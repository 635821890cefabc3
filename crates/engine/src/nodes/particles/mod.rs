//! Particle systems.
//!
//! An emitter gives birth to particles at a steady rate. Each draws its own life, size, colour
//! and motion from the emitter's [`Settings`], where every quantity is a base and a variance, and
//! from then on it is on its own. Each emitter has its own random numbers, seeded by its place in
//! the order of creation, so that a run repeats exactly and scripts' `math.random` is left alone.

mod batch;
mod emitter;
mod file;
mod particle;
mod presets;
mod rng;
mod settings;
mod system;

pub use batch::ParticleBatchNode;
pub use emitter::ParticleSystem;
pub use presets::Preset;
pub use settings::{Mode, PositionType, Quantity, Settings, Spread};
pub use system::{MAX_PARTICLES, RunningEmitters};
