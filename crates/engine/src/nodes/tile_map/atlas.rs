//! `cc.TileMapAtlas`, the forerunner of TMX maps. The red of each pixel of a TGA names a tile.

use formats::tile_map::Tga;

use super::draw::{draw_tile, placed, window};
use super::{Cells, Grid, Tile};
use crate::assets::TextureId;
use crate::display::{BlendFunc, Paint, Recorder};
use crate::{
    Bounds, Color, Engine, EngineError, Links, Measure, Node, NodeClass, NodeId, Point, Rect, Size,
};

#[derive(Clone)]
pub struct TileMapAtlas {
    pub texture: TextureId,
    /// After `releaseMap`, the tiles still show but cannot be read.
    pub is_released: bool,
    grid: Grid,
    /// Each holds a pixel's red, green and blue.
    cells: Cells,
    blend: BlendFunc,
}

impl NodeClass for TileMapAtlas {
    fn links(&self, links: &mut Links) {
        links.retained([self.texture]);
        links.bytes += self.cells.bytes();
    }

    fn draw(&self, engine: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let source = engine.get(self.texture).zip(window(out.visible(), paint));
        let Some((texture, window)) = source else { return };
        let (size, paint) = (self.grid.cell_size, paint.blended(self.blend));
        let per_row = ((texture.image.size.width / size.width) as u32).max(1);
        self.grid.for_each_within(window, size, |column, row| {
            let number = u32::from(self.color(column + row * self.grid.columns).r);
            if number != 0 {
                let place = Point::new((number % per_row) as f32, (number / per_row) as f32);
                let at = Point::new(column as f32, row as f32);
                let paint = placed(&self.grid, at, Tile::EMPTY, size, paint);
                draw_tile(out, texture, Rect { origin: place * size.to_point(), size }, paint);
            }
        });
    }

    fn bounds(&self, _: &Measure) -> Bounds {
        Bounds::Within(Rect::of_size(self.grid.extent))
    }

    fn blend_mut(&mut self) -> Option<&mut BlendFunc> {
        Some(&mut self.blend)
    }
}

impl TileMapAtlas {
    /// Makes the node, or else warns why its map cannot be read.
    pub fn create(
        engine: &mut Engine,
        image: &str,
        map: &str,
        tile_size: Size,
    ) -> Result<Option<NodeId>, EngineError> {
        let Some(tga) = engine.read_asset("tile map", map, |file| Tga::parse(&file.bytes)) else {
            return Ok(None);
        };
        let pixels: Vec<_> =
            tga.pixels.iter().map(|&[r, g, b]| pack(Color::rgb(r, g, b))).collect();
        let atlas = Self {
            texture: engine.load_texture(image)?,
            is_released: false,
            grid: Grid::upright(tga.columns, tga.rows, tile_size),
            cells: Cells::new(&pixels),
            blend: BlendFunc::default(),
        };
        engine.charge(pixels.len() / 4);
        engine.charge_bytes(atlas.cells.bytes());
        let size = atlas.grid.extent;
        let mut node = Node::new(atlas);
        node.size = size;
        engine.create("cc.TileMapAtlas", node).map(Some)
    }

    pub fn tile_at(&self, at: Point) -> Result<Color, EngineError> {
        self.index(at).map(|index| self.color(index))
    }

    /// As in the original, an empty cell stays empty.
    pub fn set_tile(&mut self, at: Point, tile: Color) -> Result<(), EngineError> {
        let index = self.index(at)?;
        EngineError::assert(tile.r != 0, "R component must be non 0")?;
        if self.color(index).r != 0 {
            self.cells.set(index, Tile(pack(tile)));
        }
        Ok(())
    }

    fn index(&self, at: Point) -> Result<usize, EngineError> {
        EngineError::assert(!self.is_released, "tgaInfo must not be nil")?;
        EngineError::assert(self.grid.contains(Point::new(at.x, 0.0)), "Invalid position.x")?;
        EngineError::assert(self.grid.contains(at), "Invalid position.y")?;
        Ok((at.x + at.y * self.grid.columns as f32) as usize)
    }

    fn color(&self, index: usize) -> Color {
        let [r, g, b, _] = self.cells.get(index).0.to_le_bytes();
        Color::rgb(r, g, b)
    }
}

fn pack(Color { r, g, b, .. }: Color) -> u32 {
    u32::from_le_bytes([r, g, b, 0])
}
