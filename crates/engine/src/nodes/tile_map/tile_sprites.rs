//! Tiles that have become sprites.

use formats::Region;

use super::{Flavor, Tile, TileLayer};
use crate::assets::SpriteFrame;
use crate::nodes::sprite::Sprite;
use crate::{Engine, EngineError, NodeId, Operation, Point};

impl TileLayer {
    /// The sprite of a tile, which is made if need be. As in the original, a new one is not
    /// flipped, whatever the tile's flags.
    pub fn sprite_at(
        engine: &mut Engine,
        id: NodeId,
        at: Point,
    ) -> Result<(Operation, Option<NodeId>), EngineError> {
        let layer = Self::of(engine, id)?;
        let index = layer.index(engine, at)?;
        let (tile, known) = (layer.cells.get(index), layer.sprites.get(&index).copied());
        if known.is_some() || tile.gid() == 0 {
            return Ok((Operation::done(), known));
        }
        let mut node = Sprite::new(layer.frame_of(engine, tile)).into_node();
        node.anchor = Point::ZERO;
        node.position = layer.grid.position(at);
        node.position_z = layer.depth_at(at);
        node.color.a = layer.opacity_of_sprites(engine, id);
        node.tag = index as i32;
        let flavor = layer.flavor;
        let sprite = engine.create(Sprite::CLASS, node)?;
        if let Some(layer) = engine.state_mut::<Self>(id) {
            layer.sprites.insert(index, sprite);
            if flavor == Flavor::Fast {
                layer.cells.set(index, Tile(tile.gid()));
            }
        }
        Ok((engine.add_child(id, sprite, index as i32)?, Some(sprite)))
    }

    /// Gives a tile's sprite another tile's picture.
    pub(super) fn show_tile_on(
        engine: &mut Engine,
        id: NodeId,
        sprite: NodeId,
        tile: Tile,
    ) -> Option<()> {
        let frame = engine.state::<Self>(id)?.frame_of(engine, tile);
        engine.set_sprite_frame(sprite, frame);
        if tile.flags() == 0 {
            return Some(());
        }
        // The original passes the sprite's position where a cell is meant, and so throws it far.
        let at = engine.get(sprite)?.position;
        Self::pose_sprite(engine, id, sprite, at, tile)
    }

    /// Places, turns and flips a sprite as the tile at these coordinates would be.
    pub fn pose_sprite(
        engine: &mut Engine,
        id: NodeId,
        sprite: NodeId,
        at: Point,
        tile: Tile,
    ) -> Option<()> {
        let layer = engine.state::<Self>(id)?;
        let (corner, depth) = (layer.grid.position(at), layer.depth_at(at));
        let opacity = layer.opacity_of_sprites(engine, id);
        let node = engine.get_mut(sprite)?;
        (node.position_z, node.color.a) = (depth, opacity);
        let [horizontal, vertical, diagonal] = tile.flips();
        let flips = if diagonal {
            node.anchor = Point::splat(0.5);
            node.position = corner + Point::new(node.size.height, node.size.width) / 2.0;
            node.rotation = Point::splat(if horizontal { 90.0 } else { 270.0 });
            (horizontal == vertical, false)
        } else {
            (node.anchor, node.position, node.rotation) = (Point::ZERO, corner, Point::ZERO);
            (horizontal, vertical)
        };
        let quad = node.sprite_mut()?;
        (quad.flip_x, quad.flip_y) = flips;
        Some(())
    }

    fn frame_of(&self, engine: &Engine, tile: Tile) -> SpriteFrame {
        let rect = engine.get(self.tileset).map(|tileset| tileset.rect_of(engine, tile));
        let region = Region::plain(rect.unwrap_or_default().scaled(self.points_per_pixel));
        SpriteFrame { texture: self.texture, region }
    }

    fn opacity_of_sprites(&self, engine: &Engine, id: NodeId) -> u8 {
        let own = engine.get(id).filter(|_| self.flavor == Flavor::Fast);
        own.map_or(self.opacity, |node| node.color.a)
    }
}
