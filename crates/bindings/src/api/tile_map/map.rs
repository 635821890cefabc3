//! `cc.TMXTiledMap`, `ccexp.TMXTiledMap` and `cc.TMXObjectGroup`.

use engine::nodes::tile_map::{Flavor, MapInfo, MapSource, ObjectGroup, TileLayer, TiledMap};
use formats::file_name;
use formats::tile_map::{self, Orientation};

use super::{VERSION_3, exchange_all, look, text, values};
use crate::prelude::*;

const FAST: &[&str] = &["ccexp.TMXTiledMap"];

pub const CLASSES: &[Class] =
    &[MAP, MAP.also_for(FAST, VERSION_3), SETTERS, LATER, GROUP, GROUP_SETTERS];

const MAP: Class = class! { "cc.TMXTiledMap": "cc.Node", |cx, this: Node| {
    static create(file: String) => create(cx, file, None)?;
    static createWithXML(xml: String, folder: String) => create(cx, xml, Some(&folder))?;

    fn getMapSize() => map(cx, this)?.size;
    fn getTileSize() => map(cx, this)?.lattice.tile_size;
    fn getMapOrientation() => map(cx, this)?.lattice.orientation as i32;

    fn getLayer | layerNamed(name: String) => {
        EngineError::assert(!name.is_empty(), "Invalid layer name!")?;
        let is_it = |node: &Node| node.state::<TileLayer>().is_some_and(|it| it.name == name);
        cx.engine().find_child(this, is_it)
    };
    fn getObjectGroups() => Objects(map(cx, this)?.object_groups.clone());
    fn getObjectGroup | objectGroupNamed(name: String) => group_named(cx, this, &name)?;

    fn getProperties() => {
        let properties = map(cx, this)?.properties;
        values::whole(cx, properties)?
    };
    fn getProperty | propertyNamed(name: String) => {
        let properties = map(cx, this)?.properties;
        values::entry(cx, properties, &name)?
    };
    fn getPropertiesForGID | propertiesForGID(gid: i32) => {
        let properties = map(cx, this)?.tile_properties;
        values::entry(cx, properties, &gid.to_string())?
    };
}};

const SETTERS: Class = class! {
    "cc.TMXTiledMap" | "ccexp.TMXTiledMap" in [Quick3, Cocos3], |cx, this: Node| {
        fn setMapSize(size: Size) => cx.state::<TiledMap>(this)?.size = size;
        fn setTileSize(size: Size) => cx.state::<TiledMap>(this)?.lattice.tile_size = size;
        fn setMapOrientation(orientation: Orientation) =>
            cx.state::<TiledMap>(this)?.lattice.orientation = orientation;
        fn setProperties(table: Value) => {
            let properties = map(cx, this)?.properties;
            values::replace(cx, properties, table)?
        };
        fn setObjectGroups(groups: Vec<Id<ObjectGroup>>) => {
            let own = &mut cx.state::<TiledMap>(this)?.object_groups;
            let old = std::mem::replace(own, groups.clone());
            exchange_all(cx, old, &groups)
        };
    }
};

const LATER: Class = class! { "cc.TMXTiledMap" in [Cocos3], |cx, this: Node| {
    fn getLayerNum() => map(cx, this)?.layer_count;
    fn getResourceFile() => {
        let resource = map(cx, this)?.resource.clone();
        text(cx, &resource)
    };
    fn initWithTMXFile(file: String) => reinitialize(cx, this, file, None)?;
    fn initWithXML(xml: String, folder: String) => reinitialize(cx, this, xml, Some(&folder))?;
}};

const GROUP: Class = class! { "cc.TMXObjectGroup": "cc.Ref", |cx, this: ObjectGroup| {
    fn getGroupName() => {
        let name = cx.get(this)?.name.clone();
        text(cx, &name)
    };
    fn getPositionOffset() => cx.get(this)?.offset;
    fn setPositionOffset(offset: Point) => cx.get(this)?.offset = offset;
    fn getObjects() => {
        let objects = cx.get(this)?.objects;
        values::whole(cx, objects)?
    };
    fn getObject | objectNamed(name: String) => {
        let objects = cx.get(this)?.objects;
        values::object_named(cx, objects, &name)?
    };
    fn getProperties() => {
        let properties = cx.get(this)?.properties;
        values::whole(cx, properties)?
    };
    fn getProperty | propertyNamed(name: String) => {
        let properties = cx.get(this)?.properties;
        values::entry(cx, properties, &name)?
    };
}};

const GROUP_SETTERS: Class = class! {
    "cc.TMXObjectGroup" in [Quick3, Cocos3], |cx, this: ObjectGroup| {
        static new() =>
            ObjectGroup::create(cx.engine(), tile_map::ObjectGroup::default(), 0.0, Size::ZERO)?;
        fn setGroupName(name: String) => cx.get(this)?.name = name;
        fn setObjects(table: Value) => {
            let objects = cx.get(this)?.objects;
            values::replace(cx, objects, table)?
        };
        fn setProperties(table: Value) => {
            let properties = cx.get(this)?.properties;
            values::replace(cx, properties, table)?
        };
    }
};

fn map<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a TiledMap, Fault> {
    look(cx, id)
}

/// Reads the file that `resource` names, or with a folder, the XML that it is.
pub fn load(cx: &mut Cx, resource: &str, folder: Option<&str>) -> Result<Option<MapInfo>, Fault> {
    let source = match folder {
        Some(folder) => MapSource::Text(&file_name::to_bytes(resource), folder),
        None => {
            EngineError::assert(!resource.is_empty(), "TMXTiledMap: tmx file should not be empty")?;
            MapSource::File(resource)
        }
    };
    Ok(MapInfo::load(cx.engine(), source)?)
}

fn create(cx: &mut Cx, resource: String, folder: Option<&str>) -> Result<Option<NodeId>, Fault> {
    let flavor = if FAST.contains(&cx.class()) { Flavor::Fast } else { Flavor::Batched };
    let info = load(cx, &resource, folder)?;
    Ok(info.map(|info| TiledMap::create(cx.engine(), flavor, resource, &info)).transpose()?)
}

fn reinitialize(
    cx: &mut Cx,
    id: NodeId,
    resource: String,
    folder: Option<&str>,
) -> Result<After<bool>, Fault> {
    Ok(match load(cx, &resource, folder)? {
        Some(info) => After(TiledMap::reinitialize(cx.engine(), id, resource, &info)?, true),
        None => After(Operation::done(), false),
    })
}

fn group_named(cx: &mut Cx, id: NodeId, name: &str) -> Result<Option<Id<ObjectGroup>>, Fault> {
    EngineError::assert(!name.is_empty(), "Invalid group name!")?;
    let mut groups = map(cx, id)?.object_groups.clone().into_iter();
    cx.engine().charge(groups.len());
    Ok(groups.find(|&group| cx.get(group).is_ok_and(|group| group.name == name)))
}
