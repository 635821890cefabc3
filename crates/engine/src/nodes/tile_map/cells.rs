//! The tiles of a layer.

use std::rc::Rc;

use crate::{Affine, Point, Size};

/// How many cells are copied when one changes after a checkpoint.
const CHUNK: usize = 1024;

/// A GID with its flip flags, as Tiled packs them. Zero is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile(pub u32);

impl Tile {
    pub const EMPTY: Self = Self(0);

    const HORIZONTAL: u32 = 1 << 31;
    const VERTICAL: u32 = 1 << 30;
    const DIAGONAL: u32 = 1 << 29;

    pub fn gid(self) -> u32 {
        self.0 & (Self::DIAGONAL - 1)
    }

    pub fn flags(self) -> u32 {
        self.0 - self.gid()
    }

    /// Whether it is flipped horizontally, vertically and diagonally.
    pub fn flips(self) -> [bool; 3] {
        [Self::HORIZONTAL, Self::VERTICAL, Self::DIAGONAL].map(|flag| self.0 & flag != 0)
    }

    /// Flips a picture of this size, and keeps its box's bottom left corner at the origin.
    pub(super) fn transform(self, size: Size) -> Affine {
        let [horizontal, vertical, diagonal] = self.flips();
        if !diagonal {
            return crate::display::mirror([horizontal, vertical], size);
        }
        // The diagonal is the one from the top left corner, and comes before the other flips.
        let turned = Size::new(size.height, size.width);
        let swap = Affine::from_cols(Point::NEG_Y, Point::NEG_X, turned.to_point());
        crate::display::mirror([horizontal, vertical], turned) * swap
    }
}

/// A list of tiles, in chunks that checkpoints share until they change.
#[derive(Clone, Default)]
pub struct Cells(Vec<Rc<[Tile]>>);

impl Cells {
    pub fn new(tiles: &[u32]) -> Self {
        Self(tiles.chunks(CHUNK).map(|chunk| chunk.iter().copied().map(Tile).collect()).collect())
    }

    /// Past the end, every cell is empty.
    pub fn get(&self, index: usize) -> Tile {
        let chunk = self.0.get(index / CHUNK);
        chunk.and_then(|chunk| chunk.get(index % CHUNK)).copied().unwrap_or_default()
    }

    pub fn set(&mut self, index: usize, tile: Tile) {
        let chunk = self.0.get_mut(index / CHUNK);
        if let Some(cell) = chunk.and_then(|chunk| Rc::make_mut(chunk).get_mut(index % CHUNK)) {
            *cell = tile;
        }
    }

    pub fn count(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * CHUNK + last.len())
    }

    pub fn bytes(&self) -> usize {
        self.count() * size_of::<Tile>()
    }

    /// The least and the greatest GID, unless every cell is empty.
    pub(super) fn gid_range(&self) -> Option<(u32, u32)> {
        let gids = self.0.iter().flat_map(|chunk| chunk.iter()).map(|tile| tile.gid());
        let ranges = gids.filter(|&gid| gid != 0).map(|gid| (gid, gid));
        ranges.reduce(|(least, greatest), (gid, _)| (least.min(gid), greatest.max(gid)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_shares_all_but_the_chunk_that_changed() {
        let before = Cells::new(&[1; 3 * CHUNK]);
        let mut after = before.clone();
        after.set(CHUNK, Tile(2));
        let shared = before.0.iter().zip(&after.0).map(|(old, new)| Rc::ptr_eq(old, new));
        assert_eq!(shared.collect::<Vec<_>>(), [true, false, true]);
        assert_eq!((before.get(CHUNK), after.get(CHUNK)), (Tile(1), Tile(2)));
    }
}
