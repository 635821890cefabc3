//! Tiled's `.tmx` maps and `.tsx` tilesets, and the `.tga` pictures that served as maps before.
//!
//! The `tiled` crate is not used, because it hides what cocos2d-x shows to scripts. It resolves
//! each GID to a tileset and drops `firstgid`, it turns properties into typed values where scripts
//! get the text as written, and it has no layer `x` and `y`. It also refuses maps that the original
//! loads, such as one with a GID that belongs to no tileset.

mod cells;
mod objects;
mod tga;

use std::collections::BTreeMap;

pub use cells::Encoding;
pub use objects::{MapObject, ObjectGroup};
pub use tga::Tga;

use crate::xml::Element;
use crate::{AssetError, Point, Size};

/// The most cells that the layers of one map can have together.
pub const MAX_MAP_CELLS: usize = 4_000_000;
/// The most layers, tilesets or object groups in one map.
pub const MAX_MAP_PARTS: usize = 1_000;

pub type Properties = BTreeMap<String, String>;

/// The values are the original's constants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    Orthogonal = 0,
    Hexagonal = 1,
    Isometric = 2,
    Staggered = 3,
}

/// Which rows or columns of a hexagonal map are shifted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stagger {
    pub shifts_columns: bool,
    pub shifts_odd: bool,
    pub side_length: f32,
}

/// What a map says of the shape of its cells. Lengths are in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice {
    pub orientation: Orientation,
    pub tile_size: Size,
    pub stagger: Stagger,
}

#[derive(Clone, Debug, Default)]
pub struct Tmx {
    pub lattice: Lattice,
    /// In cells.
    pub size: Size,
    pub properties: Properties,
    /// Each with its first GID.
    pub tilesets: Vec<(u32, TilesetSource)>,
    pub layers: Vec<Layer>,
    pub object_groups: Vec<ObjectGroup>,
    /// The names of the image layers, which the original has no class for.
    pub image_layers: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum TilesetSource {
    Inline(Tileset),
    /// The name of a `.tsx` file, from the map's folder.
    File(String),
}

#[derive(Clone, Debug, Default)]
pub struct Tileset {
    pub name: String,
    /// The name of its picture, from the folder of the file that holds the tileset.
    pub image: String,
    /// Whether each tile has a picture of its own. `image` is then the last of them.
    pub is_collection: bool,
    pub tile_size: Size,
    pub spacing: f32,
    pub margin: f32,
    pub tile_offset: Point,
    pub properties: Properties,
    /// The properties of the tiles that it describes, by their number within the tileset.
    pub tiles: Vec<(u32, Properties)>,
    /// The shapes that were drawn on its tiles.
    pub object_groups: Vec<ObjectGroup>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub name: String,
    pub columns: usize,
    pub rows: usize,
    /// In cells.
    pub offset: Point,
    pub visible: bool,
    pub opacity: u8,
    pub properties: Properties,
    pub encoding: Encoding,
    /// One GID for each cell, with its flip flags, row by row from the top.
    pub cells: Vec<u32>,
}

impl Tmx {
    pub fn parse(bytes: &[u8]) -> Result<Self, AssetError> {
        let root = Element::parse(bytes, "map", "a map in Tiled's XML format, saved as UTF-8")?;
        if root.string("infinite") == "1" {
            return Err(AssetError::Unsupported("infinite maps"));
        }
        let mut map = Self {
            lattice: Lattice::read(&root)?,
            size: Size::new(root.number("width"), root.number("height")),
            properties: properties(&root),
            ..Self::default()
        };
        let mut cells = 0;
        map.add_parts(&root, &mut cells)?;
        if map.tilesets.is_empty() {
            return Err(AssetError::damaged("it has no tileset"));
        }
        Ok(map)
    }

    /// The original knows nothing of groups of layers, and so finds the layers inside them.
    fn add_parts(&mut self, parent: &Element, cells: &mut usize) -> Result<(), AssetError> {
        for part in &parent.children {
            match part.name.as_str() {
                "tileset" => {
                    let source = match part.string("source") {
                        "" => TilesetSource::Inline(Tileset::read(part)?),
                        file => TilesetSource::File(file.to_owned()),
                    };
                    self.tilesets.push((whole_number(part.string("firstgid")), source));
                }
                "layer" => self.layers.push(Layer::read(part, cells)?),
                "objectgroup" => self.object_groups.push(ObjectGroup::read(part)),
                "imagelayer" => self.image_layers.push(part.string("name").to_owned()),
                "group" => self.add_parts(part, cells)?,
                _ => {}
            }
            AssetError::at_most(self.tilesets.len(), MAX_MAP_PARTS, "tilesets")?;
            AssetError::at_most(self.layers.len(), MAX_MAP_PARTS, "layers")?;
            AssetError::at_most(self.object_groups.len(), MAX_MAP_PARTS, "object groups")?;
        }
        Ok(())
    }
}

impl Lattice {
    fn read(map: &Element) -> Result<Self, AssetError> {
        let orientation = match map.string("orientation") {
            "orthogonal" | "" => Orientation::Orthogonal,
            "isometric" => Orientation::Isometric,
            "hexagonal" => Orientation::Hexagonal,
            "staggered" => Orientation::Staggered,
            other => return Err(AssetError::damaged(format!("\"{other}\" is no orientation"))),
        };
        let stagger = Stagger {
            shifts_columns: map.string("staggeraxis") == "x",
            shifts_odd: map.string("staggerindex") == "odd",
            side_length: map.number("hexsidelength").trunc(),
        };
        Ok(Self { orientation, tile_size: tile_size(map)?, stagger })
    }
}

impl Tileset {
    pub fn parse(bytes: &[u8]) -> Result<Self, AssetError> {
        let kind = "a tileset in Tiled's XML format, saved as UTF-8";
        Self::read(&Element::parse(bytes, "tileset", kind)?)
    }

    fn read(tileset: &Element) -> Result<Self, AssetError> {
        let all = |name| tileset.descendants().filter(move |element| element.name == name);
        let image = all("image").last();
        if image.is_some_and(|image| image.get("source").is_none()) {
            return Err(AssetError::Unsupported("pictures that are embedded in a tileset"));
        }
        let offset = |offset: &Element| Point::new(offset.number("x"), offset.number("y"));
        let tile = |tile: &Element| (whole_number(tile.string("id")), properties(tile));
        Ok(Self {
            name: tileset.string("name").to_owned(),
            image: image.map_or("", |image| image.string("source")).to_owned(),
            is_collection: all("image").count() > 1,
            tile_size: tile_size(tileset)?,
            spacing: tileset.number("spacing").trunc(),
            margin: tileset.number("margin").trunc(),
            tile_offset: all("tileoffset").last().map_or(Point::ZERO, offset),
            properties: properties(tileset),
            tiles: tileset.children_named("tile").map(tile).collect(),
            object_groups: all("objectgroup").map(ObjectGroup::read).collect(),
        })
    }
}

impl Layer {
    /// `total` counts the cells of the map's layers so far.
    fn read(layer: &Element, total: &mut usize) -> Result<Self, AssetError> {
        let name = layer.string("name");
        let [columns, rows] = ["width", "height"].map(|side| layer.number(side) as usize);
        *total = total.saturating_add(columns.max(1).saturating_mul(rows.max(1)));
        AssetError::at_most(*total, MAX_MAP_CELLS, "cells in its layers")?;
        let in_layer = |fault| match fault {
            AssetError::Damaged(how) => AssetError::damaged(format!("the layer \"{name}\" {how}")),
            other => other,
        };
        let (encoding, cells) = cells::read(layer, columns * rows).map_err(in_layer)?;
        Ok(Self {
            name: name.to_owned(),
            columns,
            rows,
            offset: Point::new(layer.number("x"), layer.number("y")),
            visible: !matches!(layer.string("visible"), "0" | "false"),
            opacity: layer.get("opacity").map_or(255, |_| (255.0 * layer.number("opacity")) as u8),
            properties: properties(layer),
            encoding,
            cells,
        })
    }
}

fn tile_size(element: &Element) -> Result<Size, AssetError> {
    let size = Size::new(element.number("tilewidth"), element.number("tileheight"));
    if size.is_empty() {
        let name = &element.name;
        return Err(AssetError::damaged(format!("<{name}> needs a tilewidth and a tileheight")));
    }
    Ok(size)
}

/// Tiled keeps a value of several lines outside `value`, where the original does not look.
fn properties(owner: &Element) -> Properties {
    let lists = owner.children_named("properties");
    let entry = |it: &Element| Some((it.string("name").to_owned(), it.get("value")?.to_owned()));
    lists.flat_map(|list| list.children_named("property")).filter_map(entry).collect()
}

fn whole_number(text: &str) -> u32 {
    text.trim().parse().unwrap_or(0)
}
