//! The display list: all that a painter needs to know of one moment, as plain data.
//!
//! Building it only reads the engine and costs no fuel, so it can be done at any moment, even in
//! the middle of a callback, without changing what the program does.

mod list;
mod picture;
mod reach;
mod recorder;
mod walk;

pub use list::{
    Blend, DisplayList, Drawing, Figure, Filter, Item, Paint, Picture, Run, Shape, TextBlock,
};
pub use reach::Reaches;
pub use recorder::Recorder;
pub use walk::{Step, Visit};
