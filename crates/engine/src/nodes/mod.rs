//! The classes of node. Each is a type that implements [`NodeClass`](super::NodeClass).
//!
//! Classes may build on one another and on the systems. Neither the core nor a system names one.

pub mod armature;
pub mod ccui;
pub mod clipping_node;
pub mod clipping_rectangle;
pub mod controls;
pub mod draw_node;
pub mod label;
pub mod layer_color;
pub mod layer_multiplex;
pub mod layer_radial_gradient;
pub mod motion_streak;
pub mod node_grid;
pub mod nvg_draw_node;
mod owned;
pub mod parallax;
pub mod particles;
pub mod plain;
pub mod progress_timer;
pub mod render_texture;
pub mod scale9_sprite;
pub mod scene;
pub mod sprite;
pub mod tile_map;
pub mod transition;
