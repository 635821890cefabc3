//! `cc.TMXLayer` and `ccexp.TMXLayer`.

use engine::nodes::tile_map::{Cells, Flavor, LayerInfo, MapInfo, Tile, TileLayer, Tileset};
use formats::tile_map::Orientation;

use super::{VERSION_3, look, text, values};
use crate::prelude::*;

const FAST: &[&str] = &["ccexp.TMXLayer"];

pub const CLASSES: &[Class] =
    &[BATCHED, FAST_LAYER, LAYER, LAYER.also_for(FAST, VERSION_3), OLD, SETTERS, SET_TILES];

const NOT_MOVED: &str = "it is remembered, but the tiles keep the places that they have";

const BATCHED: Class = class! { "cc.TMXLayer": "cc.SpriteBatchNode", |cx, this: Node| {
    fn getTexture() => layer(cx, this)?.texture;
    fn releaseMap() => cx.state::<TileLayer>(this)?.is_released = true;
}};

const FAST_LAYER: Class = class! {
    "ccexp.TMXLayer": "cc.Node" in [Quick3, Cocos3], |cx, this: Node| {
        fn setupTileSprite(sprite: NodeId, at: Point, tile: u32) =>
            TileLayer::pose_sprite(cx.engine(), this, sprite, at, Tile(tile))
                .ok_or(Fault::Mismatch)?;
    }
};

const LAYER: Class = class! { "cc.TMXLayer", |cx, this: Node| {
    static create(tileset: Id<Tileset>, info: Id<LayerInfo>, map: Id<MapInfo>) =>
        create(cx, tileset, info, map)?;

    fn getLayerName() => {
        let name = layer(cx, this)?.name.clone();
        text(cx, &name)
    };
    fn getLayerSize() => layer(cx, this)?.size;
    fn getMapTileSize() => layer(cx, this)?.lattice.tile_size;
    fn getLayerOrientation() => layer(cx, this)?.lattice.orientation as i32;
    fn getTileSet() => layer(cx, this)?.tileset;
    fn getProperties() => {
        let properties = layer(cx, this)?.properties;
        values::whole(cx, properties)?
    };
    fn getProperty | propertyNamed(name: String) => {
        let properties = layer(cx, this)?.properties;
        values::entry(cx, properties, &name)?
    };

    fn getPositionAt | positionAt(at: Point) => layer(cx, this)?.grid.position(at);
    fn getTileAt | tileAt(at: Point) => {
        let (entering, sprite) = TileLayer::sprite_at(cx.engine(), this, at)?;
        After(entering, sprite)
    };
    fn setTileGID(gid: u32, at: Point, flags: Option<u32>) =>
        TileLayer::set_tile(cx.engine(), this, at, Tile(gid | flags.unwrap_or(0)))?;
    fn removeTileAt(at: Point) => TileLayer::set_tile(cx.engine(), this, at, Tile::EMPTY)?;
}};

const OLD: Class = class! { "cc.TMXLayer" in [Quick2], |cx, this: Node| {
    fn tileGIDAt(at: Point) => TileLayer::tile_at(cx.engine(), this, at)?.gid();
}};

const SETTERS: Class = class! {
    "cc.TMXLayer" | "ccexp.TMXLayer" in [Quick3, Cocos3], |cx, this: Node| {
        // The flags come back only if a place was passed for them, and then as a signed number.
        fn getTileGIDAt | tileGIDAt(at: Point, flags: Option<i32>) => {
            let tile = TileLayer::tile_at(cx.engine(), this, at)?;
            (tile.gid(), flags.map_or(0, |_| tile.flags() as i32))
        };
        fn setupTiles() => TileLayer::set_up_tiles(cx.engine(), this).ok_or(Fault::Mismatch)?;
        fn setLayerName(name: String) => cx.state::<TileLayer>(this)?.name = name;
        fn setProperties(table: Value) => {
            let properties = layer(cx, this)?.properties;
            values::replace(cx, properties, table)?
        };
        fn setTileSet(tileset: Id<Tileset>) => {
            let old = std::mem::replace(&mut cx.state::<TileLayer>(this)?.tileset, tileset);
            cx.engine().exchange(Some(old), Some(tileset))
        };
        #[partly_ignored(NOT_MOVED, if size != layer(cx, this)?.size)]
        fn setLayerSize(size: Size) => cx.state::<TileLayer>(this)?.size = size;
        #[partly_ignored(NOT_MOVED, if size != layer(cx, this)?.lattice.tile_size)]
        fn setMapTileSize(size: Size) => cx.state::<TileLayer>(this)?.lattice.tile_size = size;
        #[partly_ignored(NOT_MOVED, if kind != layer(cx, this)?.lattice.orientation)]
        fn setLayerOrientation(kind: Orientation) =>
            cx.state::<TileLayer>(this)?.lattice.orientation = kind;
    }
};

const SET_TILES: Class = class! { "cc.TMXLayer" in [Quick3, Cocos3], |cx, this: Node| {
    fn setTiles(tiles: Vec<u32>) => set_tiles(cx, this, tiles)?;
}};

fn layer<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a TileLayer, Fault> {
    look(cx, id)
}

fn create(
    cx: &mut Cx,
    tileset: Id<Tileset>,
    info: Id<LayerInfo>,
    map: Id<MapInfo>,
) -> Result<NodeId, Fault> {
    let flavor = if FAST.contains(&cx.class()) { Flavor::Fast } else { Flavor::Batched };
    let (info, map) = (cx.get(info)?.clone(), cx.get(map)?.clone());
    Ok(TileLayer::create(cx.engine(), flavor, tileset, &info, &map)?)
}

fn set_tiles(cx: &mut Cx, id: NodeId, mut tiles: Vec<u32>) -> Result<(), Fault> {
    if tiles.is_empty() {
        return Err(Fault::Message("Table's len equal 0".into()));
    }
    tiles.resize(layer(cx, id)?.cells.count(), 0);
    cx.engine().charge(tiles.len());
    cx.state::<TileLayer>(id)?.cells = Cells::new(&tiles);
    Ok(())
}
