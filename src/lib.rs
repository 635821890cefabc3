//! What JavaScript sees: one handle, a few functions, and the canvas painter.

#![cfg(target_arch = "wasm32")]
#![forbid(unsafe_code)]

mod adjust;
mod assist;
mod command;
mod edits;
mod handle;
mod hints;
mod lessons;
mod marking;
mod naming;
mod navigation;
mod nodes;
mod objects;
mod origins;
mod painter;
mod parts;
mod pictures;
mod profile;
mod project;
mod records;
mod refusals;
mod time;
mod walkthrough;
