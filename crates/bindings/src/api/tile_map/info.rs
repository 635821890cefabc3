//! `cc.TMXMapInfo`, `cc.TMXLayerInfo` and `cc.TMXTilesetInfo`.

use engine::nodes::tile_map::{LayerInfo, MapInfo, ObjectGroup, Tile, Tileset};
use formats::tile_map::Orientation;

use super::map::load;
use super::{exchange_all, values};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[MAP, MAP_SETTERS, STAGGER, LAYER, LAYER_SETTERS, TILESET];

const MAP: Class = class! { "cc.TMXMapInfo": "cc.Ref", |cx, this: MapInfo| {
    static create | formatWithTMXFile(file: String) => create(cx, &file, None)?;
    static createWithXML | formatWithXML(xml: String, folder: String) =>
        create(cx, &xml, Some(&folder))?;
    fn getTMXFileName() => cx.get(this)?.path.clone();
    fn setTMXFileName(path: String) => cx.get(this)?.path = path;
    fn getMapSize() => cx.get(this)?.size;
    fn getTileSize() => cx.get(this)?.lattice.tile_size;
    fn getOrientation() => cx.get(this)?.lattice.orientation as i32;
    fn getLayers() => Objects(cx.get(this)?.layers.clone());
    fn getTilesets() => Objects(cx.get(this)?.tilesets.clone());
    fn getObjectGroups() => Objects(cx.get(this)?.object_groups.clone());
    fn getProperties() => {
        let properties = cx.get(this)?.properties;
        values::whole(cx, properties)?
    };
    fn getTileProperties() => {
        let properties = cx.get(this)?.tile_properties;
        values::whole(cx, properties)?
    };
}};

const MAP_SETTERS: Class = class! { "cc.TMXMapInfo" in [Quick3, Cocos3], |cx, this: MapInfo| {
    fn setMapSize(size: Size) => cx.get(this)?.size = size;
    fn setTileSize(size: Size) => cx.get(this)?.lattice.tile_size = size;
    fn setOrientation(orientation: Orientation) => cx.get(this)?.lattice.orientation = orientation;
    fn setProperties(table: Value) => {
        let properties = cx.get(this)?.properties;
        values::replace(cx, properties, table)?
    };
    fn setLayers(layers: Vec<Id<LayerInfo>>) => {
        let old = std::mem::replace(&mut cx.get(this)?.layers, layers.clone());
        exchange_all(cx, old, &layers)
    };
    fn setTilesets(tilesets: Vec<Id<Tileset>>) => {
        let old = std::mem::replace(&mut cx.get(this)?.tilesets, tilesets.clone());
        exchange_all(cx, old, &tilesets)
    };
    fn setObjectGroups(groups: Vec<Id<ObjectGroup>>) => {
        let old = std::mem::replace(&mut cx.get(this)?.object_groups, groups.clone());
        exchange_all(cx, old, &groups)
    };
}};

/// The axis is 0 for x and 1 for y. The index is 0 for odd and 1 for even.
const STAGGER: Class = class! { "cc.TMXMapInfo" in [Cocos3], |cx, this: MapInfo| {
    fn getStaggerAxis() => i32::from(!cx.get(this)?.lattice.stagger.shifts_columns);
    fn setStaggerAxis(axis: i32) => cx.get(this)?.lattice.stagger.shifts_columns = axis == 0;
    fn getStaggerIndex() => i32::from(!cx.get(this)?.lattice.stagger.shifts_odd);
    fn setStaggerIndex(index: i32) => cx.get(this)?.lattice.stagger.shifts_odd = index == 0;
    fn getHexSideLength() => cx.get(this)?.lattice.stagger.side_length;
    fn setHexSideLength(length: i32) => cx.get(this)?.lattice.stagger.side_length = length as f32;
}};

const LAYER: Class = class! { "cc.TMXLayerInfo": "cc.Ref", |cx, this: LayerInfo| {
    fn getProperties() => {
        let properties = cx.get(this)?.properties;
        values::whole(cx, properties)?
    };
}};

const LAYER_SETTERS: Class = class! { "cc.TMXLayerInfo" in [Quick3, Cocos3], |cx, this: LayerInfo| {
    fn setProperties(table: Value) => {
        let properties = cx.get(this)?.properties;
        values::replace(cx, properties, table)?
    };
}};

const TILESET: Class = class! { "cc.TMXTilesetInfo": "cc.Ref", |cx, this: Tileset| {
    fn getRectForGID | rectForGID(gid: u32) => {
        let engine = &*cx.engine();
        engine.get(this).map(|tileset| tileset.rect_of(engine, Tile(gid)))
    };
}};

fn create(cx: &mut Cx, resource: &str, folder: Option<&str>) -> Result<Option<Id<MapInfo>>, Fault> {
    let info = load(cx, resource, folder)?;
    Ok(info.map(|info| cx.engine().create("cc.TMXMapInfo", info)).transpose()?)
}
