//! Draws display lists on an `OffscreenCanvas` in a worker, with Canvas 2D.
//!
//! Browsers decode images and fonts asynchronously, and the engine never waits. So a host:
//!
//! 1. calls [`Painter::load`] with a project's files, and awaits it before running the main file,
//!    since text is measured in the project's fonts;
//! 2. gives the engine [`Painter::text_measure`];
//! 3. calls [`Painter::paint`] whenever it likes, and again when [`Painter::pending`] settles.
//!
//! Nothing here changes what a program does, so a canvas call that fails costs only its drawing.

mod batch;
mod bitmaps;
mod blending;
mod effects;
mod figures;
mod fonts;
mod pictures;
mod renderings;
mod stage;
mod surface;
mod tints;

pub use stage::Painter;
