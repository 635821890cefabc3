//! What JavaScript sees: one handle, a few functions, and the canvas painter.

mod assist;
mod command;
mod handle;
mod hints;
mod lessons;
mod naming;
mod nodes;
mod objects;
mod painter;
mod project;
mod records;
mod time;
