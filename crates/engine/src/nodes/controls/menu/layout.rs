//! Arranging a menu's items about its origin.

use super::Menu;
use crate::{Engine, EngineError, NodeId, Point};

/// The direction in which a line of items runs.
#[derive(Clone, Copy)]
pub enum Axis {
    LeftToRight,
    TopToBottom,
}

/// A row or a column of a grid: each item with its size.
type Line = Vec<(NodeId, Point)>;

impl Menu {
    /// Centres the items in one line, with `padding` between them.
    pub fn align(engine: &mut Engine, menu: NodeId, axis: Axis, padding: f32) {
        let onward = match axis {
            Axis::LeftToRight => Point::X,
            Axis::TopToBottom => Point::NEG_Y,
        };
        let length = |id: NodeId| {
            engine.get(id).map_or(0.0, |node| (node.size.to_point() * node.scale).dot(onward.abs()))
        };
        let items: Vec<_> = engine.children(menu).map(|id| (id, length(id))).collect();
        let total = items.iter().fold(-padding, |total, (_, length)| total + length + padding);
        let mut start = -total / 2.0;
        for (item, length) in items {
            // Adding zero keeps a -0 out of the other coordinate.
            Self::put(engine, item, onward * (start + length / 2.0) + Point::ZERO);
            start += length + padding;
        }
    }

    /// Makes rows of so many items each, spread evenly across the stage.
    pub fn align_in_columns(
        engine: &mut Engine,
        menu: NodeId,
        counts: &[u32],
    ) -> Result<(), EngineError> {
        let rows = Self::lines(engine, menu, counts)?;
        let width = engine.win_size().width;
        let pitch = |row: &Line| greatest(row).y + 5.0;
        let mut top = ((rows.iter().map(pitch).sum::<f32>() - 5.0) / 2.0).trunc();
        for row in &rows {
            let spacing = width / (row.len() + 1) as f32;
            for (place, &(item, size)) in (1..).zip(row) {
                Self::put(
                    engine,
                    item,
                    Point::new(spacing * place as f32 - width / 2.0, top - size.y / 2.0),
                );
            }
            top -= pitch(row);
        }
        Ok(())
    }

    /// Makes columns of so many items each. As in the original, they rise from the stage's bottom,
    /// and the gaps that they are measured with are not those that they are placed with.
    pub fn align_in_rows(
        engine: &mut Engine,
        menu: NodeId,
        counts: &[u32],
    ) -> Result<(), EngineError> {
        let columns = Self::lines(engine, menu, counts)?;
        let total = columns.iter().map(|column| greatest(column).x + 10.0).sum::<f32>() - 10.0;
        let mut left = (-total / 2.0).trunc();
        for column in &columns {
            let width = greatest(column).x;
            let height = column.iter().map(|(_, size)| size.y.trunc() + 5.0).sum::<f32>() - 5.0;
            let mut y = height - engine.win_size().height / 2.0;
            for &(item, size) in column {
                Self::put(engine, item, Point::new(left + (width / 2.0).trunc(), y));
                y -= size.y + 10.0;
            }
            left += width + 5.0;
        }
        Ok(())
    }

    fn lines(engine: &Engine, menu: NodeId, counts: &[u32]) -> Result<Vec<Line>, EngineError> {
        let mut items = engine
            .children(menu)
            .filter_map(|id| Some((id, engine.get(id)?.size.to_point())))
            .peekable();
        let mut counts = counts.iter().map(|&count| count as usize);
        let mut lines = Vec::new();
        while items.peek().is_some() {
            let count = counts.next().unwrap_or(0);
            let line: Line = items.by_ref().take(count).collect();
            EngineError::assert(
                count > 0 && line.len() == count,
                "the counts do not add up to the menu's items",
            )?;
            lines.push(line);
        }
        Ok(lines)
    }

    fn put(engine: &mut Engine, item: NodeId, position: Point) {
        if let Some(node) = engine.get_mut(item) {
            node.position = position;
        }
    }
}

/// The greatest width and height in the line, in whole points.
fn greatest(line: &Line) -> Point {
    line.iter().fold(Point::ZERO, |most, &(_, size)| most.max(size)).trunc()
}
