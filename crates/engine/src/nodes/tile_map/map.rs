//! `cc.TMXTiledMap` and `ccexp.TMXTiledMap`. Their layers are their children.

use formats::tile_map::{Lattice, Orientation};

use super::info::warn;
use super::{Flavor, LayerInfo, MapInfo, ObjectGroup, TileLayer, Tileset, Values, ValuesId};
use crate::{Engine, EngineError, Id, Links, Node, NodeClass, NodeId, Operation, Size};

/// Its sizes are only remembered, since each layer has its own.
#[derive(Clone)]
pub struct TiledMap {
    /// The name of its file, or else its XML.
    pub resource: String,
    pub lattice: Lattice,
    /// In cells.
    pub size: Size,
    /// How many layers of its file are visible, even if they are empty.
    pub layer_count: i32,
    pub properties: ValuesId,
    pub tile_properties: ValuesId,
    pub object_groups: Vec<Id<ObjectGroup>>,
}

impl NodeClass for TiledMap {
    fn links(&self, links: &mut Links) {
        links.retained([self.properties, self.tile_properties]);
        links.retained(self.object_groups.iter().copied());
        links.bytes += self.resource.len();
    }

    fn is_container(&self) -> bool {
        true
    }
}

impl TiledMap {
    pub fn create(
        engine: &mut Engine,
        flavor: Flavor,
        resource: String,
        info: &MapInfo,
    ) -> Result<NodeId, EngineError> {
        let map = Self::new(engine, resource, info)?;
        let id = engine.create(flavor.map_class(), Node::new(map))?;
        // Nothing enters a map that is not running, so nothing remains to be done.
        Self::add_layers(engine, id, flavor, info).map(|_nothing| id)
    }

    /// Makes a map take another file's data. As in the original, its old layers stay.
    pub fn reinitialize(
        engine: &mut Engine,
        id: NodeId,
        resource: String,
        info: &MapInfo,
    ) -> Result<Operation, EngineError> {
        let new = Self::new(engine, resource, info)?;
        let [mut gained, mut lost] = [Links::default(), Links::default()];
        new.links(&mut gained);
        if let Some(map) = engine.state_mut::<Self>(id) {
            std::mem::replace(map, new).links(&mut lost);
        }
        gained.objects.into_iter().for_each(|object| engine.retain(object));
        lost.objects.into_iter().for_each(|object| engine.release(object));
        Self::add_layers(engine, id, Flavor::Batched, info)
    }

    fn new(engine: &mut Engine, resource: String, info: &MapInfo) -> Result<Self, EngineError> {
        let is_visible = |&&layer: &&Id<LayerInfo>| engine.get(layer).is_some_and(|it| it.visible);
        Ok(Self {
            resource,
            lattice: info.lattice,
            size: info.size,
            layer_count: info.layers.iter().filter(is_visible).count() as i32,
            properties: Values::copy(engine, info.properties)?,
            tile_properties: info.tile_properties,
            object_groups: info.object_groups.clone(),
        })
    }

    /// A layer's z order and tag are its place among the visible ones. An empty one gets no node.
    fn add_layers(
        engine: &mut Engine,
        id: NodeId,
        flavor: Flavor,
        info: &MapInfo,
    ) -> Result<Operation, EngineError> {
        let is_offset = [Orientation::Hexagonal, Orientation::Staggered];
        if flavor == Flavor::Fast && is_offset.contains(&info.lattice.orientation) {
            let message = "ccexp.TMXTiledMap misplaces hexagonal and staggered tiles";
            warn(engine, &info.path, &format!("{message}; use cc.TMXTiledMap"));
        }
        let layers = info.layers.iter().filter_map(|&layer| engine.get(layer).cloned());
        let layers: Vec<_> = layers.filter(|layer| layer.visible).collect();
        let (mut entering, mut size) = (Operation::done(), Size::ZERO);
        for (place, layer) in (0..).zip(&layers) {
            let Some(tileset) = tileset_for(engine, layer, info) else { continue };
            let child = TileLayer::create(engine, flavor, tileset, layer, info)?;
            TileLayer::set_up_tiles(engine, child);
            entering = entering.and(engine.add_child(id, child, place)?);
            if let Some(child) = engine.get_mut(child) {
                child.tag = place;
                size = size.to_point().max(child.size.to_point()).into();
            }
        }
        if let Some(map) = engine.get_mut(id) {
            map.size = size;
        }
        Ok(entering)
    }
}

/// A layer has one tileset, which is the last that any of its tiles could belong to.
fn tileset_for(engine: &mut Engine, layer: &LayerInfo, info: &MapInfo) -> Option<Id<Tileset>> {
    let (least, greatest) = layer.cells.gid_range()?;
    engine.charge(info.tilesets.len());
    let mut tilesets = info.tilesets.iter().rev().filter_map(|&id| Some((id, engine.get(id)?)));
    let (id, tileset) = tilesets.find(|(_, tileset)| tileset.first_gid <= greatest)?;
    if least < tileset.first_gid {
        let message = format!(
            "the layer \"{}\" mixes tilesets, and cocos2d-x draws only the tiles of \"{}\"",
            layer.name, tileset.name
        );
        warn(engine, &info.path, &message);
    }
    Some(id)
}
