//! The display list: all that a painter needs to know of one moment, as plain data.
//!
//! Building it only reads the engine and costs no fuel, so it can be done at any moment, even in
//! the middle of a callback, without changing what the program does.

mod blend;
mod list;
pub mod outline;
mod perspective;
mod picture;
mod recorder;
mod rendering;
mod sweep;

pub use blend::{Blend, BlendFunc, Equation, Factor, Operand};
pub use list::{
    Blended, DisplayList, Drawing, Figure, Filter, Item, Mesh, Paint, Picture, Run, Shape,
    TextBlock, Triangle,
};
pub(crate) use perspective::Plane;
pub use picture::mirror;
pub use recorder::Recorder;
pub use rendering::{MAX_RENDERING_BYTES, MAX_RENDERING_DEPTH, Pass, Rendering};
pub use sweep::Sweep;
