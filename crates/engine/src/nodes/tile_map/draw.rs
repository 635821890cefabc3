//! Drawing a layer. Only the cells in sight are looked at, so a map's size costs nothing.

use std::collections::BTreeMap;

use formats::Region;

use super::layer::Depth;
use super::{Flavor, Grid, Tile, TileLayer};
use crate::assets::Texture;
use crate::display::{Filter, Paint, Recorder};
use crate::{Affine, Color, Engine, NodeId, Placed, Point, Rect, Size, Walk};

/// One thing that a layer draws.
#[derive(Clone, Copy)]
enum Piece {
    Tile(Point, Tile),
    Sprite(NodeId),
}

impl TileLayer {
    pub(super) fn visit_tiles<'a>(&self, placed: Placed<'a>, walk: &mut Walk<'a>) {
        let paint = placed.paint;
        let tiles = |walk: &mut Walk<'a>| match self.depth {
            Depth::Fixed(0.0) => walk.alone(placed),
            _ if self.flavor == Flavor::Batched && !walk.engine().director.tests_depth => {
                walk.alone(placed)
            }
            _ => self.lift_tiles(paint, walk),
        };
        match self.flavor {
            Flavor::Fast => walk.children_around(placed, tiles),
            Flavor::Batched => tiles(walk),
        }
    }

    pub(super) fn draw_tiles(&self, engine: &Engine, paint: Paint, out: &mut Recorder) {
        let Some(window) = window(out.visible(), paint) else { return };
        let draw = self.painter(engine, paint);
        self.for_each_piece(engine, window, |piece| draw(piece, out));
    }

    /// Draws each tile at its own depth, so that a sprite's z position can put it among them.
    fn lift_tiles<'a>(&self, paint: Paint, walk: &mut Walk<'a>) {
        let engine = walk.engine();
        let Some(window) = window(walk.visible(), paint) else { return };
        let mut by_depth = BTreeMap::<i32, Vec<Piece>>::new();
        self.for_each_piece(engine, window, |piece| {
            let depth = match piece {
                Piece::Tile(at, _) => self.depth_at(at),
                Piece::Sprite(id) => engine.get(id).map_or(0.0, |sprite| sprite.position_z),
            };
            by_depth.entry(depth as i32).or_default().push(piece);
        });
        let draw = self.painter(engine, paint);
        for (depth, pieces) in by_depth {
            walk.at_depth(depth as f32, |out| pieces.iter().for_each(|&piece| draw(piece, out)));
        }
    }

    /// Visits what could show in a window of the layer, from back to front.
    fn for_each_piece(&self, engine: &Engine, window: Rect, mut visit: impl FnMut(Piece)) {
        let Some(tileset) = engine.get(self.tileset).filter(|_| self.is_set_up) else { return };
        let picture = Size::from(tileset.tile_size.to_point() * self.points_per_pixel);
        // A sprite may have left its cell, so each is drawn whether or not that is in sight.
        let batched = self.sprites.iter().take_while(|_| self.flavor == Flavor::Batched);
        let mut sprites = batched.peekable();
        self.grid.for_each_within(window, picture, |column, row| {
            let index = column + row * self.grid.columns;
            while let Some((_, &sprite)) = sprites.next_if(|&(&cell, _)| cell <= index) {
                visit(Piece::Sprite(sprite));
            }
            let tile = self.cells.get(index);
            if tileset.has(tile) && !self.sprites.contains_key(&index) {
                visit(Piece::Tile(Point::new(column as f32, row as f32), tile));
            }
        });
        sprites.for_each(|(_, &sprite)| visit(Piece::Sprite(sprite)));
    }

    fn painter(&self, engine: &Engine, paint: Paint) -> impl Fn(Piece, &mut Recorder) {
        let source = engine.get(self.tileset).zip(engine.get(self.texture));
        let paint = paint.blended(self.blend);
        let for_tiles = paint.colored(Color::WHITE.with_alpha(self.opacity));
        move |piece, out| match (piece, source) {
            (Piece::Tile(at, tile), Some((tileset, texture))) => {
                let rect = tileset.rect_of(engine, tile).scaled(self.points_per_pixel);
                draw_tile(out, texture, rect, placed(&self.grid, at, tile, rect.size, for_tiles));
            }
            (Piece::Sprite(sprite), _) => draw_batched(engine, sprite, paint, out),
            _ => {}
        }
    }
}

/// The part of a node's space that `visible` covers, unless the node has been flattened.
pub(super) fn window(visible: Rect, paint: Paint) -> Option<Rect> {
    let window = visible.transformed(paint.transform.inverse());
    (!visible.size.is_empty() && window.max().is_finite()).then_some(window)
}

/// The paint for a picture of this size in a cell.
pub(super) fn placed(grid: &Grid, at: Point, tile: Tile, size: Size, paint: Paint) -> Paint {
    let paint = paint.within(Affine::from_translation(grid.position(at)));
    if tile.flags() == 0 { paint } else { paint.within(tile.transform(size)) }
}

/// Draws part of a texture so that no seam shows between it and its neighbours.
pub(super) fn draw_tile(out: &mut Recorder, texture: &Texture, rect: Rect, paint: Paint) {
    let whole = Rect::of_size(rect.size);
    out.slice(texture, &Region::plain(rect), (whole, whole), Filter::None, paint);
}

/// Draws a sprite and those below it as a batch does, which heeds no global z.
fn draw_batched(engine: &Engine, root: NodeId, parent: Paint, out: &mut Recorder) {
    let mut pending = vec![(root, parent)];
    while let Some((id, parent)) = pending.pop() {
        let Some(node) = engine.get(id).filter(|node| node.visible) else { continue };
        let paint = parent.within(node.transform()).colored(node.displayed_color());
        node.class().draw(engine, node, paint, out);
        let children = engine.children_in_draw_order(node).into_iter().rev();
        pending.extend(children.map(|child| (child, paint)));
    }
}
