//! The classes that the original draws with more of OpenGL than a sprite needs.
//!
//! Render textures, streaks and vector figures are drawn here too. Shaders, filters and grids are
//! not: a program that uses them goes on, with one warning for each of the three.

mod filters;
mod grids;
mod image;
mod motion_streak;
mod nvg;
pub mod polygons;
mod render_texture;
mod shaders;

pub(super) use image::Image;

use crate::prelude::Class;

pub const CLASSES: &[&[Class]] = &[
    filters::CLASSES,
    grids::CLASSES,
    image::CLASSES,
    motion_streak::CLASSES,
    &[nvg::DRAW_NODE],
    polygons::CLASSES,
    render_texture::CLASSES,
    shaders::CLASSES,
];
