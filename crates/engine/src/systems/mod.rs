//! The parts of the engine that act on nodes of every class.

pub mod actions;
pub mod async_tasks;
pub mod components;
pub mod events;
pub mod quick;
pub mod scheduler;
pub mod shaders;
pub mod sound;
pub mod timers;
pub mod user_default;
