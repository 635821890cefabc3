//! What programs load from files: images, sprite sheets and fonts, and the caches that keep them.
//!
//! The engine reads only what a script could ask about, such as sizes and glyph metrics. Pixels are
//! the painter's business. A file that cannot be used never raises an error: it gets one warning,
//! which names it and the cause.

mod bitmap_font;
mod builtin;
mod cache;
mod error;
mod font_file;
mod frame;
mod frame_cache;
mod image;
mod later;
mod plist;
mod pvr;
mod sheet;
mod texture;

pub use bitmap_font::{BitmapFont, Glyph};
pub use builtin::builtin_images;
pub use cache::Assets;
pub use error::AssetError;
pub use font_file::FontFile;
pub use frame::{Cut, SpriteFrame, SpriteFrameId};
pub use frame_cache::MAX_CACHED_FRAMES;
pub use image::{Image, MAX_IMAGE_SIDE, Pixels};
pub use plist::Plist;
pub use pvr::decode as decode_pvr;
pub use sheet::Sheet;
pub use texture::{MAX_CACHED_TEXTURES, Texture, TextureId};
