//! Tile maps: `cc.TMXTiledMap`, `ccexp.TMXTiledMap` and `cc.TileMapAtlas`.
//!
//! A file is read into a [`MapInfo`], and a [`TiledMap`] is built from that, with a [`TileLayer`]
//! child for each layer that shows. A tile is no node. It is a number, its *GID*, in the layer's
//! [`Cells`], and the layer draws those that are in sight. A tile becomes a sprite only when a
//! script asks for it as one.

mod atlas;
mod cells;
mod draw;
mod grid;
mod info;
mod layer;
mod map;
mod objects;
mod quirks;
mod tile_sprites;
mod tileset;

pub use atlas::TileMapAtlas;
pub use cells::{Cells, Tile};
pub use grid::Grid;
pub use info::{LayerInfo, MapInfo, MapSource};
pub use layer::{Flavor, TileLayer};
pub use map::TiledMap;
pub use objects::{ObjectGroup, Values, ValuesId};
pub use quirks::TileMapQuirks;
pub use tileset::Tileset;
