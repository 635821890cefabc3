//! What programs load from files: images, sprite sheets and fonts, and the caches that keep them.
//!
//! The engine reads only what a script could ask about, such as sizes and glyph metrics. Pixels are
//! the painter's business, unless an image is traced. A file that cannot be used never raises an
//! error: it gets one warning, which names it and the cause.

pub mod animation;
mod auto_polygon;
mod builtin;
mod cache;
mod frame;
mod frame_cache;
mod requests;
mod texture;

pub use auto_polygon::Polygon;
pub use builtin::{builtin_images, placeholder_image};
pub use cache::Assets;
pub use frame::{SpriteFrame, SpriteFrameId};
pub use frame_cache::MAX_CACHED_FRAMES;
pub use texture::{MAX_CACHED_TEXTURES, Texture, TextureId};
