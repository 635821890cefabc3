//! `cc.TileMapAtlas`.

use engine::nodes::tile_map::TileMapAtlas;

use super::look;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[ATLAS];

const ATLAS: Class = class! { "cc.TileMapAtlas": "cc.AtlasNode", |cx, this: Node| {
    static create(image: String, map: String, width: i32, height: i32) =>
        TileMapAtlas::create(cx.engine(), &image, &map, Size::new(width as f32, height as f32))?;
    fn getTexture() => look::<TileMapAtlas>(cx, this)?.texture;
    fn getTileAt | tileAt(at: Point) => Rgb(look::<TileMapAtlas>(cx, this)?.tile_at(at)?);
    fn setTile(tile: Color, at: Point) => cx.state::<TileMapAtlas>(this)?.set_tile(at, tile)?;
    fn releaseMap() => cx.state::<TileMapAtlas>(this)?.is_released = true;
}};
