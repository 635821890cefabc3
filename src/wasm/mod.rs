//! What JavaScript sees: one handle, a few functions, and the canvas painter.

mod painter;
mod project;
