//! The classes of node, a module to each.

pub mod ccui;
pub mod clipping;
pub mod controls;
mod draw;
pub mod draw_node;
pub mod label;
pub mod layer_color;
pub mod layer_multiplex;
pub mod particles;
pub mod progress_timer;
pub mod scale9_sprite;
pub mod sprite;
pub mod transition;
