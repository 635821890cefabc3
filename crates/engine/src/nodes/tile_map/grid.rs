//! Where the cells of a layer lie.
//!
//! Every orientation comes to the same thing: an affine map from a cell's column and row to the
//! bottom left corner of its box, and a shift for the odd rows or the odd columns. So one piece of
//! code finds the cells in sight, and one the cell under a point.

use std::ops::Range;

use formats::tile_map::{Lattice, Orientation, Stagger};

use super::{Flavor, TileMapQuirks};
use crate::{Affine, Point, Rect, Size};

/// Its lengths are in points.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    /// The box of one cell.
    pub cell_size: Size,
    /// The content size of the layer.
    pub extent: Size,
    to_layer: Affine,
    odd_rows: Point,
    odd_columns: Point,
}

impl Grid {
    /// The grid in pixels. Only hexagons heed their tileset's `tile_offset`.
    pub(super) fn new(
        size: Size,
        lattice: Lattice,
        tile_offset: Point,
        flavor: Flavor,
        quirks: &TileMapQuirks,
    ) -> Self {
        let Size { width, height } = lattice.tile_size;
        let last = size.to_point() - 1.0;
        let top_left = Point::new(0.0, last.y * height);
        let (right, down) = (Point::new(width, 0.0), Point::new(0.0, -height));
        let grid = Self {
            columns: size.width as usize,
            rows: size.height as usize,
            cell_size: lattice.tile_size,
            extent: (size.to_point() * lattice.tile_size.to_point()).into(),
            to_layer: Affine::from_cols(right, down, top_left),
            odd_rows: Point::ZERO,
            odd_columns: Point::ZERO,
        };
        let with = |across, along, origin| Self {
            to_layer: Affine::from_cols(across, along, origin),
            ..grid
        };
        match (lattice.orientation, flavor) {
            (Orientation::Orthogonal, _) => grid,
            (Orientation::Isometric, _) => {
                with((down + right) / 2.0, (down - right) / 2.0, top_left + last.x * right / 2.0)
            }
            (Orientation::Staggered, Flavor::Batched) => {
                Self { odd_rows: right / 2.0, ..with(right, down / 2.0, top_left / 2.0) }
            }
            (Orientation::Hexagonal, Flavor::Batched) if quirks.hexagons_follow_stagger => {
                grid.of_hexagons(lattice.stagger, tile_offset)
            }
            (Orientation::Hexagonal, Flavor::Batched) => {
                Self { odd_columns: down / 2.0, ..with(right * 0.75, down, top_left) }
            }
            // The original gets these two wrong, and says that it does not support them.
            (Orientation::Hexagonal, Flavor::Fast) => {
                with(Point::new(height * 0.75_f32.sqrt(), -height / 2.0), down, top_left)
            }
            (Orientation::Staggered, Flavor::Fast) => with(Point::X, Point::Y, Point::ZERO),
        }
    }

    /// Makes a grid of hexagons from the orthogonal one.
    fn of_hexagons(mut self, stagger: Stagger, tile_offset: Point) -> Self {
        let Size { width, height } = self.cell_size;
        let (columns, rows) = (self.columns as f32, self.rows as f32);
        let half = if stagger.shifts_odd { 0.5 } else { -0.5 };
        let step = |length: f32| (length + stagger.side_length) / 2.0;
        let span = |count: usize, length| {
            (count / 2 * 2) as f32 * step(length) + (count % 2) as f32 * length
        };
        let pitch = if stagger.shifts_columns {
            self.odd_columns.y = -half * height;
            self.extent = Size::new(span(self.columns, width), height * (rows + 0.5));
            Point::new(step(width), height)
        } else {
            self.odd_rows.x = half * width;
            self.extent = Size::new(width * (columns + 0.5), span(self.rows, height));
            Point::new(width, step(height))
        };
        let origin = Point::new(tile_offset.x, (rows - 1.0) * pitch.y - tile_offset.y);
        self.to_layer = Affine::from_cols(Point::X * pitch.x, Point::NEG_Y * pitch.y, origin);
        self
    }

    /// Rows that count upwards, as those of a `TileMapAtlas` do.
    pub(super) fn upright(columns: usize, rows: usize, cell_size: Size) -> Self {
        Self {
            columns,
            rows,
            cell_size,
            extent: (Point::new(columns as f32, rows as f32) * cell_size.to_point()).into(),
            to_layer: Affine::from_scale(cell_size.to_point()),
            odd_rows: Point::ZERO,
            odd_columns: Point::ZERO,
        }
    }

    pub(super) fn scaled(self, by: f32) -> Self {
        Self {
            cell_size: (self.cell_size.to_point() * by).into(),
            extent: (self.extent.to_point() * by).into(),
            to_layer: Affine::from_scale(Point::splat(by)) * self.to_layer,
            odd_rows: self.odd_rows * by,
            odd_columns: self.odd_columns * by,
            ..self
        }
    }

    /// The bottom left corner of a cell's box. The coordinates need not be whole, or in the grid.
    pub fn position(&self, cell: Point) -> Point {
        let if_odd = |number: f32, shift| if number as i32 % 2 == 1 { shift } else { Point::ZERO };
        self.to_layer.transform_point2(cell)
            + if_odd(cell.x, self.odd_columns)
            + if_odd(cell.y, self.odd_rows)
    }

    pub fn contains(&self, cell: Point) -> bool {
        (0.0..self.columns as f32).contains(&cell.x) && (0.0..self.rows as f32).contains(&cell.y)
    }

    /// The cell that covers a point of the layer, which is the one whose centre is nearest.
    pub fn cell_at(&self, point: Point) -> Option<Point> {
        let size = self.cell_size.to_point();
        let corner = point - size / 2.0;
        let guess = self.to_layer.inverse().transform_point2(corner).round();
        let around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| Point::new(x as f32, y as f32)));
        let distance = |cell: &Point| ((self.position(*cell) - corner) / size).length_squared();
        let cells = around.map(|step| guess + step);
        cells.min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|&it| self.contains(it))
    }

    /// Calls `visit` with the column and row of each cell in which a picture of this size could
    /// meet `window`, from back to front.
    pub(super) fn for_each_within(
        &self,
        window: Rect,
        picture: Size,
        mut visit: impl FnMut(usize, usize),
    ) {
        let (reach, shift) = (picture.width.max(picture.height), self.odd_rows + self.odd_columns);
        let corners = [window.origin - reach - shift.abs(), window.max() + shift.abs()];
        let cells = Rect::around(&corners).unwrap_or_default().transformed(self.to_layer.inverse());
        // The higher columns of a row of hexagons lie behind the others.
        let (parities, stride): (&[usize], _) = match self.odd_columns.y {
            0.0 => (&[0], 1),
            ..0.0 => (&[0, 1], 2),
            _ => (&[1, 0], 2),
        };
        for row in whole_numbers(cells.origin.y, cells.max().y, self.rows) {
            let columns = self.columns_within(row, corners);
            for parity in parities {
                let first = columns.start + (columns.start + parity) % stride;
                (first..columns.end).step_by(stride).for_each(|column| visit(column, row));
            }
        }
    }

    /// The columns of a row whose unshifted positions lie between two corners.
    fn columns_within(&self, row: usize, corners: [Point; 2]) -> Range<usize> {
        let start = self.to_layer.transform_point2(Point::new(0.0, row as f32));
        let step = self.to_layer.matrix2.x_axis;
        let (mut from, mut to) = (f32::NEG_INFINITY, f32::INFINITY);
        for axis in (0..2).filter(|&axis| step[axis] != 0.0) {
            let [one, other] = corners.map(|corner| (corner[axis] - start[axis]) / step[axis]);
            (from, to) = (from.max(one.min(other)), to.min(one.max(other)));
        }
        whole_numbers(from, to, self.columns)
    }
}

/// Those between two bounds, and below `count`.
fn whole_numbers(from: f32, to: f32, count: usize) -> Range<usize> {
    let [from, to] = [from.ceil(), to.floor() + 1.0].map(|bound| (bound as usize).min(count));
    from..to
}
