//! Readers that turn the bytes of a file into plain data. Knows nothing of the engine.
//!
//! A reader checks as much as a decoder would stumble on, and fails with an [`AssetError`] that
//! names the cause. It never panics, whatever the bytes are.

mod alpha_map;
pub mod armature;
mod bitmap_font;
mod embedded;
mod error;
pub mod file_name;
mod font_file;
mod geometry;
mod image;
mod markup;
mod packing;
mod plist;
mod pvr;
mod sheet;
mod sound;
pub mod studio;
mod tiff;
pub mod tile_map;
mod xml;

pub use alpha_map::AlphaMap;
pub use bitmap_font::{BitmapFont, Glyph};
pub use embedded::{embedded_image, unpack_embedded};
pub use error::AssetError;
pub use font_file::FontFile;
pub use geometry::{Affine, Color, Point, Rect, Size};
pub use image::{Image, MAX_IMAGE_SIDE, Pixels, without_exif};
pub use markup::Markup;
pub use plist::{MAX_PLIST_DEPTH, Plist};
pub use pvr::decode as decode_pvr;
pub use sheet::{Region, Sheet};
pub use sound::sound_length;
