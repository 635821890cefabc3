//! The classes that show something, and those that load what they show.

pub mod any_label;
pub mod blending;
mod clipping;
mod draw_node;
pub mod files;
mod font_definition;
pub mod fonts;
pub mod frame;
pub mod label;
pub mod label_effects;
mod layer;
mod old_labels;
pub mod pixel_format;
mod plist;
mod radial_gradient;
mod saved_files;
mod scale9_sprite;
mod shape_node;
pub mod sprite;
pub mod sprite_batch;
mod texture;
pub mod values;

pub use saved_files::writable_path;

use crate::prelude::Class;

/// Each base comes before the classes on it.
pub const CLASSES: &[&[Class]] = &[
    files::CLASSES,
    &[saved_files::SAVING],
    texture::CLASSES,
    &[pixel_format::TEXTURE],
    frame::CLASSES,
    sprite::CLASSES,
    sprite_batch::CLASSES,
    scale9_sprite::CLASSES,
    label::CLASSES,
    &[label_effects::LABEL, label_effects::LABEL_STOCK],
    old_labels::CLASSES,
    layer::CLASSES,
    radial_gradient::CLASSES,
    draw_node::CLASSES,
    shape_node::CLASSES,
    clipping::CLASSES,
    blending::CLASSES,
];
