//! The display list: all that a painter needs to know of one moment, as plain data.
//!
//! Building it only reads the engine and costs no fuel, so it can be done at any moment, even in
//! the middle of a callback, without changing what the program does.

mod blend;
mod list;
pub mod outline;
mod picture;
mod recorder;
mod sweep;

pub use blend::BlendFunc;
pub use list::{
    Blend, DisplayList, Drawing, Figure, Filter, Item, Paint, Picture, Run, Shape, TextBlock,
};
pub use picture::mirror;
pub use recorder::Recorder;
pub use sweep::Sweep;
