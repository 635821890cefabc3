//! `cc.TMXLayer` and `ccexp.TMXLayer`: reading and changing tiles.

use std::collections::BTreeMap;

use formats::Plist;
use formats::tile_map::{Lattice, Orientation};

use super::{Cells, Grid, LayerInfo, MapInfo, Tile, Tileset, Values, ValuesId};
use crate::assets::TextureId;
use crate::display::{BlendFunc, Paint, Recorder};
use crate::{
    Bounds, Engine, EngineError, Id, Links, Measure, Node, NodeClass, NodeId, Operation, Placed,
    Point, Size, Walk,
};

/// Which of the original's two implementations a map and its layers are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flavor {
    /// `cc`'s layer is a batch of sprites, among which a tile keeps its place when it becomes one.
    Batched,
    /// `ccexp`'s layer is a plain node, and a tile that becomes a sprite is a child like any other.
    Fast,
}

impl Flavor {
    pub fn map_class(self) -> &'static str {
        if self == Self::Fast { "ccexp.TMXTiledMap" } else { "cc.TMXTiledMap" }
    }

    pub fn layer_class(self) -> &'static str {
        if self == Self::Fast { "ccexp.TMXLayer" } else { "cc.TMXLayer" }
    }
}

/// What the property `cc_vertexz` asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Fixed(f32),
    /// Tiles that are further up lie deeper.
    Automatic,
}

#[derive(Clone)]
pub struct TileLayer {
    pub name: String,
    pub flavor: Flavor,
    /// What scripts read. They can set these too, which moves no tile.
    pub size: Size,
    pub lattice: Lattice,
    pub grid: Grid,
    pub properties: ValuesId,
    pub tileset: Id<Tileset>,
    pub texture: TextureId,
    pub cells: Cells,
    /// After `releaseMap`, the tiles still show but cannot be read.
    pub is_released: bool,
    /// Whether `setupTiles` has been called. Until then nothing shows.
    pub(super) is_set_up: bool,
    /// The opacity of its tiles, which is the file's whatever the node's becomes.
    pub(super) opacity: u8,
    pub(super) blend: BlendFunc,
    pub(super) depth: Depth,
    pub(super) points_per_pixel: f32,
    /// The children that stand for tiles, by the index of their cell.
    pub(super) sprites: BTreeMap<usize, NodeId>,
}

impl NodeClass for TileLayer {
    fn links(&self, links: &mut Links) {
        links.retained([self.properties.erased(), self.tileset.erased(), self.texture.erased()]);
        links.bytes +=
            self.name.len() + self.cells.bytes() + self.sprites.len() * Links::ITEM_BYTES;
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        self.draw_tiles(engine, paint, out);
    }

    fn visit<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        self.visit_tiles(placed, walk);
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Unbounded
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }

    fn parent_for(engine: &Engine, id: NodeId, _: NodeId) -> Result<NodeId, EngineError> {
        let refusal = "addChild: is not supported on TMXLayer. Instead use setTileGID:at:/tileAt:";
        EngineError::assert(Self::of(engine, id)?.flavor == Flavor::Fast, refusal).map(|()| id)
    }

    /// A tile goes with its sprite.
    fn forget_child(engine: &mut Engine, id: NodeId, child: NodeId) {
        let tag = engine.get(child).and_then(|child| usize::try_from(child.tag).ok());
        let Some(layer) = engine.state::<Self>(id) else { return };
        let index = tag.filter(|tag| layer.sprites.get(tag) == Some(&child)).or_else(|| {
            engine.charge(layer.sprites.len());
            layer.sprites.iter().find_map(|(&index, &sprite)| (sprite == child).then_some(index))
        });
        if let Some((index, layer)) = index.zip(engine.state_mut::<Self>(id)) {
            layer.sprites.remove(&index);
            layer.cells.set(index, Tile::EMPTY);
        }
    }
}

impl TileLayer {
    pub fn create(
        engine: &mut Engine,
        flavor: Flavor,
        tileset: Id<Tileset>,
        info: &LayerInfo,
        map: &MapInfo,
    ) -> Result<NodeId, EngineError> {
        let Tileset { image, tile_offset, .. } = engine.get(tileset).cloned().unwrap_or_default();
        let (lattice, quirks) = (map.lattice, &engine.quirks.tile_maps);
        let points_per_pixel = engine.assets.content_scale.recip();
        let grid = Grid::new(info.size, lattice, tile_offset, flavor, quirks);
        let follows_stagger = quirks.hexagons_follow_stagger && flavor == Flavor::Batched;
        let layer = Self {
            name: info.name.clone(),
            flavor,
            size: info.size,
            lattice,
            grid: grid.scaled(points_per_pixel),
            properties: Values::copy(engine, info.properties)?,
            tileset,
            texture: engine.load_texture(&image)?,
            cells: info.cells.clone(),
            is_released: false,
            is_set_up: false,
            opacity: if flavor == Flavor::Fast { 255 } else { info.opacity },
            blend: BlendFunc::default(),
            depth: Depth::Fixed(0.0),
            points_per_pixel,
            sprites: BTreeMap::new(),
        };
        engine.charge_bytes(layer.cells.bytes());
        let size = layer.grid.extent;
        let mut node = Node::new(layer);
        node.size = size;
        node.position = position(info.offset, lattice, follows_stagger) * points_per_pixel;
        if flavor == Flavor::Fast {
            node.color.a = info.opacity;
        }
        engine.create(flavor.layer_class(), node)
    }

    /// Makes the tiles show. As in the original, their texture is no longer smoothed.
    pub fn set_up_tiles(engine: &mut Engine, id: NodeId) -> Option<()> {
        let &Self { properties, tileset, texture, points_per_pixel, .. } = engine.state(id)?;
        let depth = match engine.get(properties)?.data().get("cc_vertexz") {
            Plist::Text(text) if text == "automatic" => Depth::Automatic,
            other => Depth::Fixed(other.number().trunc()),
        };
        let layer = engine.state_mut::<Self>(id)?;
        (layer.depth, layer.is_set_up) = (depth, true);
        engine.get_mut(texture)?.smooth = false;
        let width = engine.texture_size(texture).width / points_per_pixel;
        engine.get_mut(tileset)?.image_width = width.round();
        Some(())
    }

    pub fn of(engine: &Engine, id: NodeId) -> Result<&Self, EngineError> {
        engine.state(id).ok_or(EngineError::Assertion("Argument must be non-nil"))
    }

    /// The index of the cell at these coordinates.
    pub fn index(&self, engine: &Engine, at: Point) -> Result<usize, EngineError> {
        EngineError::assert(self.grid.contains(at), "TMXLayer: invalid position")?;
        EngineError::assert(!self.is_released, "TMXLayer: the tiles map has been released")?;
        let at = if engine.quirks.tile_maps.truncates_coordinates { at.trunc() } else { at };
        Ok((at.x + at.y * self.grid.columns as f32) as usize)
    }

    pub fn tile_at(engine: &Engine, id: NodeId, at: Point) -> Result<Tile, EngineError> {
        let layer = Self::of(engine, id)?;
        Ok(layer.cells.get(layer.index(engine, at)?))
    }

    /// Changes a tile, and its sprite if it has one. A GID of zero removes both.
    pub fn set_tile(
        engine: &mut Engine,
        id: NodeId,
        at: Point,
        tile: Tile,
    ) -> Result<Operation, EngineError> {
        let layer = Self::of(engine, id)?;
        let index = layer.index(engine, at)?;
        let tile = if tile.gid() == 0 { Tile::EMPTY } else { tile };
        let is_known = engine.get(layer.tileset).is_some_and(|tileset| tileset.has(tile));
        EngineError::assert(is_known || tile == Tile::EMPTY, "TMXLayer: invalid gid")?;
        if layer.cells.get(index) == tile {
            return Ok(Operation::done());
        }
        let sprite = layer.sprites.get(&index).copied();
        if let Some(layer) = engine.state_mut::<Self>(id) {
            layer.cells.set(index, tile);
        }
        let Some(sprite) = sprite else { return Ok(Operation::done()) };
        if tile == Tile::EMPTY {
            return Ok(engine.remove_from_parent(sprite, true));
        }
        Self::show_tile_on(engine, id, sprite, tile);
        Ok(Operation::done())
    }

    /// The z position of the tile at these coordinates.
    pub(super) fn depth_at(&self, at: Point) -> f32 {
        let (columns, rows) = (self.grid.columns as f32, self.grid.rows as f32);
        match (self.depth, self.lattice.orientation) {
            (Depth::Fixed(depth), _) => depth,
            (Depth::Automatic, Orientation::Isometric) => (at.x + at.y - columns - rows).trunc(),
            (Depth::Automatic, _) => (at.y - rows).trunc(),
        }
    }
}

/// Where a layer lies in its map, in pixels, if its file offsets it by this many cells.
fn position(offset: Point, lattice: Lattice, follows_stagger: bool) -> Point {
    let Lattice { orientation, tile_size, stagger } = lattice;
    let (Point { x, y }, Size { width, height }) = (offset, tile_size);
    let if_so = |holds: bool, length: f32| if holds { length } else { 0.0 };
    // The original measures a hexagon's slant by its width, whichever way it stands.
    let slant = (width - stagger.side_length) / 2.0;
    let (across, down) = match orientation {
        Orientation::Orthogonal => (x * width, y * height),
        Orientation::Isometric => ((x - y) * width / 2.0, (x + y) * height / 2.0),
        Orientation::Staggered => {
            (x * width + if_so(y as i32 % 2 != 0, width / 2.0), y * height / 2.0)
        }
        Orientation::Hexagonal if !follows_stagger => (0.0, 0.0),
        Orientation::Hexagonal if stagger.shifts_columns => {
            (x * (width - slant), y * height - if_so(stagger.shifts_odd, (height / 2.0).trunc()))
        }
        Orientation::Hexagonal => {
            (x * width + if_so(!stagger.shifts_odd, (width / 2.0).trunc()), y * (height - slant))
        }
    };
    Point::new(across, -down)
}
