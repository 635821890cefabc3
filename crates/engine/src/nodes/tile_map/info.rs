//! `cc.TMXMapInfo` and `cc.TMXLayerInfo`: a map that has been read, before any node is made.

use std::collections::BTreeMap;

use formats::tile_map::{self, Encoding, Lattice, Orientation, TilesetSource, Tmx};
use formats::{AssetError, Plist};

use super::objects::dictionary;
use super::{Cells, ObjectGroup, Tileset, Values, ValuesId};
use crate::files::beside;
use crate::{Engine, EngineError, Id, Links, Object, Point, Size};

const KIND: &str = "tile map";
const CELLS_PER_WORK: usize = 4;
/// A map's tileset files together. One that it names many times is read, and counts, each time.
const MAX_TILESET_BYTES: usize = 16_000_000;

/// Where a map's XML comes from.
#[derive(Clone, Copy)]
pub enum MapSource<'a> {
    File(&'a str),
    /// The XML itself, and the folder of the files that it names.
    Text(&'a [u8], &'a str),
}

#[derive(Clone)]
pub struct LayerInfo {
    pub name: String,
    /// Both in cells.
    pub size: Size,
    pub offset: Point,
    pub visible: bool,
    pub opacity: u8,
    pub properties: ValuesId,
    pub cells: Cells,
}

impl Object for LayerInfo {
    fn links(&self, links: &mut Links) {
        links.retained([self.properties]);
        links.bytes += self.name.len() + self.cells.bytes();
    }
}

impl LayerInfo {
    fn create(engine: &mut Engine, layer: tile_map::Layer) -> Result<Id<Self>, EngineError> {
        let info = Self {
            name: layer.name,
            size: Size::new(layer.columns as f32, layer.rows as f32),
            offset: layer.offset,
            visible: layer.visible,
            opacity: layer.opacity,
            properties: Values::new(dictionary(layer.properties)).create(engine)?,
            cells: Cells::new(&layer.cells),
        };
        engine.charge(layer.cells.len() / CELLS_PER_WORK);
        engine.charge_bytes(info.cells.bytes());
        engine.create("cc.TMXLayerInfo", info)
    }
}

#[derive(Clone)]
pub struct MapInfo {
    /// Empty for a map that was given as text.
    pub path: String,
    pub lattice: Lattice,
    /// In cells.
    pub size: Size,
    pub properties: ValuesId,
    /// The properties of each tile, under its GID.
    pub tile_properties: ValuesId,
    pub tilesets: Vec<Id<Tileset>>,
    pub layers: Vec<Id<LayerInfo>>,
    pub object_groups: Vec<Id<ObjectGroup>>,
}

impl Object for MapInfo {
    fn links(&self, links: &mut Links) {
        links.retained([self.properties, self.tile_properties]);
        links.retained(self.tilesets.iter().copied());
        links.retained(self.layers.iter().copied());
        links.retained(self.object_groups.iter().copied());
        links.bytes += self.path.len();
    }
}

impl MapInfo {
    /// Reads a map and its tilesets, or else warns why it cannot. What it links to is autoreleased.
    pub fn load(engine: &mut Engine, source: MapSource) -> Result<Option<Self>, EngineError> {
        let Some((path, mut tmx)) = read(engine, source) else { return Ok(None) };
        let sibling = match source {
            MapSource::Text(_, folder) if !folder.is_empty() => &format!("{folder}/"),
            _ => &path,
        };
        let mut bytes_read = 0;
        let load = |(first_gid, source)| {
            Some((first_gid, read_tileset(engine, source, sibling, &mut bytes_read)?))
        };
        let sets = std::mem::take(&mut tmx.tilesets).into_iter().map(load).collect();
        let Some::<Vec<_>>(sets) = sets else { return Ok(None) };
        warn_of_gaps(engine, &path, &tmx);

        let (mut tilesets, mut groups, mut tiles) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (first_gid, set) in sets {
            let tileset = Tileset::new(first_gid, &set);
            // Until it meets a tile, the original takes any property to be the map's.
            if tiles.is_empty() {
                for (name, text) in set.properties {
                    tmx.properties.entry(name).or_insert(text);
                }
            }
            for (number, properties) in set.tiles {
                tiles.insert(first_gid.wrapping_add(number).to_string(), dictionary(properties));
            }
            groups.extend(set.object_groups);
            tilesets.push(engine.create(Tileset::CLASS, tileset)?);
        }

        let Tmx { lattice, size, .. } = tmx;
        let groups = groups.into_iter().chain(tmx.object_groups);
        let groups =
            groups.map(|it| ObjectGroup::create(engine, it, size.height, lattice.tile_size));
        let object_groups = groups.collect::<Result<_, _>>()?;
        let layers = tmx.layers.into_iter().map(|layer| LayerInfo::create(engine, layer));
        let layers = layers.collect::<Result<_, _>>()?;
        Ok(Some(Self {
            path,
            lattice,
            size,
            properties: Values::new(dictionary(tmx.properties)).create(engine)?,
            tile_properties: Values::new(Plist::Dict(tiles)).create(engine)?,
            tilesets,
            layers,
            object_groups,
        }))
    }
}

/// The map, and its path if it has one.
fn read(engine: &mut Engine, source: MapSource) -> Option<(String, Tmx)> {
    match source {
        MapSource::File(name) => {
            engine.read_asset(KIND, name, |it| Ok((it.path.to_string(), Tmx::parse(&it.bytes)?)))
        }
        MapSource::Text(xml, _) => {
            engine.charge_for_reading(xml);
            let warn = |cause: &AssetError| {
                engine.warn_once(format!("cannot load the {KIND} given as XML text: {cause}"));
            };
            Tmx::parse(xml).inspect_err(warn).ok().map(|tmx| (String::new(), tmx))
        }
    }
}

/// The tileset, with the path of its picture made whole. `map` is any path in the map's folder.
fn read_tileset(
    engine: &mut Engine,
    source: TilesetSource,
    map: &str,
    bytes_read: &mut usize,
) -> Option<tile_map::Tileset> {
    let (holder, mut tileset) = match source {
        TilesetSource::Inline(tileset) => (map.to_owned(), tileset),
        TilesetSource::File(name) => engine.read_asset("tileset", &beside(map, &name), |file| {
            *bytes_read += file.bytes.len();
            let what = "bytes, with the map's other tilesets";
            AssetError::at_most(*bytes_read, MAX_TILESET_BYTES, what)?;
            Ok((file.path.to_string(), tile_map::Tileset::parse(&file.bytes)?))
        })?,
    };
    // Tiled names a picture from the tileset's folder, but most versions look in the map's.
    let [own, maps] = [&holder, map].map(|sibling| beside(sibling, &tileset.image));
    let is_elsewhere = engine.find_file(&own).is_none() && engine.find_file(&maps).is_some();
    tileset.image = if is_elsewhere { maps } else { own };
    if tileset.is_collection {
        let what = format!("the tileset \"{}\" is a collection of images", tileset.name);
        warn(engine, map, &format!("{what}, and cocos2d-x uses only the last"));
    }
    Some(tileset)
}

/// Says what the map uses that the original lacks.
fn warn_of_gaps(engine: &mut Engine, path: &str, tmx: &Tmx) {
    let quirks = &engine.quirks.tile_maps;
    if let Some(layer) = tmx.layers.iter().find(|it| !quirks.encodings.contains(&it.encoding)) {
        let format = if layer.encoding == Encoding::Csv { "CSV" } else { "XML" };
        let what = format!("this version of cocos2d-x cannot read layers in {format}");
        warn(engine, path, &format!("{what}; save them in Base64"));
    }
    if tmx.lattice.orientation == Orientation::Staggered && !quirks.knows_staggered {
        warn(engine, path, "this version of cocos2d-x cannot draw a staggered map");
    }
    for name in &tmx.image_layers {
        warn(engine, path, &format!("cocos2d-x does not draw the image layer \"{name}\""));
    }
}

pub(super) fn warn(engine: &mut Engine, path: &str, message: &str) {
    engine.warn_once(match path {
        "" => format!("in a {KIND}: {message}"),
        _ => format!("in the {KIND} \"{path}\": {message}"),
    });
}
