//! How a list finds the item at a place, scrolls to an item, and comes to rest on one.
//!
//! A place is given by two fractions: a point of the view, and the point of an item that is to lie
//! there. A magnet uses the same fraction for both.

use super::{Direction, ListView, ScrollView, Scroller};
use crate::nodes::ccui::{Layout, Widget, WidgetClass};
use crate::{Engine, NodeId, Point};

/// Which point of the view an item is drawn to, when the list is let go.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Magnet {
    #[default]
    None,
    Center,
    /// The end towards which it was thrown.
    BothEnds,
    Left,
    Right,
    Top,
    Bottom,
}

impl Magnet {
    /// The point, as a fraction of the view and of an item.
    pub fn anchor(self) -> Option<Point> {
        Some(match self {
            Self::None => return None,
            Self::Center => Point::new(0.5, 0.5),
            Self::BothEnds => Point::new(0.0, 1.0),
            Self::Left => Point::new(0.0, 0.5),
            Self::Right => Point::new(1.0, 0.5),
            Self::Top => Point::new(0.5, 1.0),
            Self::Bottom => Point::new(0.5, 0.0),
        })
    }
}

impl Scroller for ListView {
    fn leeway(&self, engine: &Engine, view: Point) -> [Point; 2] {
        let spare = |item: Option<&NodeId>| {
            let item = item.and_then(|&item| engine.get(item));
            item.map_or(Point::ZERO, |item| view - item.size.to_point())
        };
        let (first, last) = (spare(self.items().first()), spare(self.items().last()));
        match self.magnet {
            _ if !self.magnet_passes_bounds => [Point::ZERO; 2],
            Magnet::None | Magnet::BothEnds => [Point::ZERO; 2],
            Magnet::Center => [first / 2.0, last / 2.0],
            Magnet::Left | Magnet::Top => [Point::ZERO, last],
            Magnet::Right | Magnet::Bottom => [first, Point::ZERO],
        }
    }

    /// A throw that stays within the bounds ends on an item.
    fn aim(&self, engine: &Engine, id: NodeId, by: Point) -> Option<Point> {
        let by = self.view.direction.along(by);
        let magnet = match (self.magnet, self.view.direction) {
            (Magnet::BothEnds, Direction::Horizontal) if by.x > 0.0 => Magnet::Left,
            (Magnet::BothEnds, Direction::Horizontal) => Magnet::Right,
            (Magnet::BothEnds, Direction::Vertical) if by.y > 0.0 => Magnet::Bottom,
            (Magnet::BothEnds, Direction::Vertical) => Magnet::Top,
            (magnet, _) => magnet,
        };
        let anchor = magnet.anchor()?;
        ScrollView::overrun(engine, id, by).filter(|&overrun| overrun == Point::ZERO)?;
        let point = Self::point_in_view(engine, id, anchor)?;
        let index = self.nearest(engine, point - by, anchor)?;
        Some(point - self.point_of_item(engine, index, anchor)?)
    }

    fn released(&self, engine: &mut Engine, id: NodeId, _: Point) -> Option<()> {
        ScrollView::of(engine, id).filter(|view| !view.is_auto_scrolling())?;
        Self::attract(engine, id)
    }
}

impl ListView {
    /// Where in the container a fraction of the view lies.
    fn point_in_view(engine: &Engine, id: NodeId, fraction: Point) -> Option<Point> {
        Some(engine.get(id)?.size.to_point() * fraction - ScrollView::position(engine, id)?)
    }

    /// Where in the container a fraction of an item lies.
    fn point_of_item(&self, engine: &Engine, index: usize, fraction: Point) -> Option<Point> {
        let item = *self.items().get(index)?;
        Some(
            Widget::boundaries(engine, item)?.origin + engine.get(item)?.size.to_point() * fraction,
        )
    }

    /// The index of the item whose `anchor` is nearest to a point of the container. As the
    /// original does, it searches by halves, keeping the half whose outer end is nearer.
    pub fn nearest(&self, engine: &Engine, point: Point, anchor: Point) -> Option<usize> {
        let distance = |index| Some(self.point_of_item(engine, index, anchor)?.distance(point));
        let (mut first, mut last) = (0, self.items().len().checked_sub(1)?);
        while first < last {
            let (middle, are_neighbours) = ((first + last) / 2, last - first == 1);
            if distance(first)? <= distance(last)? {
                last = middle;
            } else {
                first = if are_neighbours { last } else { middle };
            }
        }
        Some(first)
    }

    /// As [`nearest`](Self::nearest), to a fraction of the view.
    pub fn nearest_in_view(engine: &Engine, id: NodeId, [view, item]: [Point; 2]) -> Option<usize> {
        Self::of(engine, id)?.nearest(engine, Self::point_in_view(engine, id, view)?, item)
    }

    /// The position of the container that puts a fraction of the view over a fraction of an item.
    pub(super) fn position_for(
        engine: &Engine,
        id: NodeId,
        index: usize,
        [in_view, in_item]: [Point; 2],
    ) -> Option<Point> {
        let point = Self::of(engine, id)?.point_of_item(engine, index, in_item)?;
        Some(engine.get(id)?.size.to_point() * in_view - point)
    }

    pub fn jump_to_item(
        engine: &mut Engine,
        id: NodeId,
        index: usize,
        fractions: [Point; 2],
    ) -> Option<()> {
        Self::of(engine, id)?.items().get(index)?;
        Layout::lay_out(engine, id);
        let mut to = Self::position_for(engine, id, index, fractions)?;
        if !ScrollView::of(engine, id)?.bounces {
            to += ScrollView::overrun(engine, id, to - ScrollView::position(engine, id)?)?;
        }
        ScrollView::jump_to(engine, id, to)
    }

    /// As in the original, this goes by where the items are now, even if a layout is due.
    pub fn scroll_to_item(
        engine: &mut Engine,
        id: NodeId,
        index: usize,
        fractions: [Point; 2],
        seconds: Option<f32>,
    ) -> Option<()> {
        let seconds = seconds.unwrap_or(Self::of(engine, id)?.scroll_seconds);
        let to = Self::position_for(engine, id, index, fractions)?;
        ScrollView::scroll_to(engine, id, to, seconds, true)
    }

    /// Draws the nearest item to the magnet.
    pub fn attract(engine: &mut Engine, id: NodeId) -> Option<()> {
        let fractions = [Self::of(engine, id)?.magnet.anchor()?; 2];
        let index = Self::nearest_in_view(engine, id, fractions)?;
        Self::scroll_to_item(engine, id, index, fractions, None)
    }
}
