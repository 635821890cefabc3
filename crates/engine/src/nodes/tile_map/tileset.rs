//! `cc.TMXTilesetInfo`: a picture that is cut into tiles.

use formats::tile_map;

use super::Tile;
use crate::{Engine, Links, Object, Point, Rect, Size};

/// Its lengths are in pixels.
#[derive(Clone, Default)]
pub struct Tileset {
    pub name: String,
    pub image: String,
    pub first_gid: u32,
    pub tile_size: Size,
    pub spacing: f32,
    pub margin: f32,
    pub tile_offset: Point,
    /// It is known once a layer has loaded the picture.
    pub image_width: f32,
}

impl Object for Tileset {
    fn links(&self, links: &mut Links) {
        links.bytes += self.name.len() + self.image.len();
    }
}

impl Tileset {
    pub const CLASS: &str = "cc.TMXTilesetInfo";

    pub(super) fn new(first_gid: u32, source: &tile_map::Tileset) -> Self {
        Self {
            name: source.name.clone(),
            image: source.image.clone(),
            first_gid,
            tile_size: source.tile_size,
            spacing: source.spacing,
            margin: source.margin,
            tile_offset: source.tile_offset,
            image_width: 0.0,
        }
    }

    /// Whether a layer on this tileset draws the tile.
    pub fn has(&self, tile: Tile) -> bool {
        tile.gid() >= self.first_gid.max(1)
    }

    /// Where a tile lies in the picture, from its top left corner.
    pub fn rect_of(&self, engine: &Engine, tile: Tile) -> Rect {
        let pitch = self.tile_size.to_point() + self.spacing;
        let margins = self.margin * engine.quirks.tile_maps.margins_across;
        let columns = (((self.image_width - margins + self.spacing) / pitch.x) as u32).max(1);
        let number = tile.gid().wrapping_sub(self.first_gid);
        let place = Point::new((number % columns) as f32, (number / columns) as f32);
        Rect { origin: place * pitch + self.margin, size: self.tile_size }
    }
}
