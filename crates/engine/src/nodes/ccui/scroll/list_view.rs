//! `ccui.ListView`: a scroll view that lines its items up.

use std::rc::Rc;

use super::{Direction, Magnet, PageView, ScrollBars, ScrollView, Scroller};
use crate::nodes::ccui::class::inherits;
use crate::nodes::ccui::{Finger, Layout, LayoutType, Margin, Widget, WidgetClass};
use crate::{Engine, EngineError, Links, NodeId, Operation, Point, TouchPhase};

/// What a list's listener hears.
const ITEM_PRESSED: i32 = 0;
const ITEM_RELEASED: i32 = 1;

/// `ccui.ListViewGravity.centerVertical`.
const DEFAULT_GRAVITY: i32 = 5;

/// A list's items, and how they are spaced. Call [`Layout::request`] after changing the spacing.
#[derive(Clone)]
pub struct ListView {
    pub(super) view: ScrollView,
    pub gap: f32,
    pub padding: Margin,
    /// One of `ccui.ListViewGravity`. Those along the list mean its left or its top.
    pub gravity: i32,
    pub magnet: Magnet,
    /// Whether the first and last items may come in from the view's edges, to reach the magnet.
    pub magnet_passes_bounds: bool,
    /// How long it takes to scroll to an item, unless it is told otherwise.
    pub scroll_seconds: f32,
    /// What a default item is a copy of. Retained.
    pub model: Option<NodeId>,
    /// The index of the item last touched.
    pub selected: Option<usize>,
    /// Retained, and shared so that a snapshot is cheap. As in the original, only the list's own
    /// methods change them: one that leaves by `removeFromParent` is still an item.
    items: Rc<Vec<NodeId>>,
    pub(super) needs_layout: bool,
}

impl Default for ListView {
    fn default() -> Self {
        Self {
            view: ScrollView::default(),
            gap: 0.0,
            padding: Margin::default(),
            gravity: DEFAULT_GRAVITY,
            magnet: Magnet::None,
            magnet_passes_bounds: true,
            scroll_seconds: 1.0,
            model: None,
            selected: None,
            items: Rc::default(),
            needs_layout: true,
        }
    }
}

impl WidgetClass for ListView {
    inherits!(view);

    fn links(&self, links: &mut Links) {
        links.retained(self.model);
        links.retained(self.items.iter().copied());
        links.bytes += self.items.len() * Links::ITEM_BYTES;
    }

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        self.init_without_bars(engine, id)?;
        ScrollBars::set_enabled(engine, id, engine.quirks.scroll_view_has_bars)
    }

    fn forget_original(&mut self) {
        self.view.forget_original();
        (self.items, self.selected, self.needs_layout) = (Rc::default(), None, true);
    }

    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        self.view.resized(engine, id);
        Layout::request(engine, id)
    }

    fn request_layout(&mut self) {
        self.needs_layout = true;
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        if !self.needs_layout {
            return None;
        }
        let (mut length, container) = (Point::ZERO, self.view.container()?);
        for (index, &item) in self.items.iter().enumerate() {
            engine.set_z(item, index as i32);
            self.space_item(engine, item, index);
            length += engine.get(item).map_or(Point::ZERO, |item| item.size.to_point());
        }
        engine.charge(self.items.len());
        if let Some(gaps) = self.items.len().checked_sub(1) {
            let Margin { left, top, right, bottom } = self.padding;
            length += gaps as f32 * self.gap + Point::new(left + right, top + bottom);
        }
        if matches!(self.view.direction, Direction::Vertical | Direction::Horizontal) {
            ScrollView::set_inner_size(engine, id, self.view.direction.along(length).into());
        }
        Layout::request(engine, container);
        Layout::lay_out(engine, container);
        Self::of_mut(engine, id).map(|list| list.needs_layout = false)
    }

    fn intercept(
        &self,
        engine: &mut Engine,
        id: NodeId,
        sender: NodeId,
        finger: Finger,
    ) -> Option<()> {
        self.view.intercept(engine, id, sender, finger)?;
        if finger.phase == TouchPhase::Move {
            return Some(());
        }
        let container = self.view.container();
        let item = engine.lineage(sender).find(|&it| engine.parent(it) == container);
        if let Some(item) = item {
            let index = self.index_of(engine, item);
            Self::of_mut(engine, id)?.selected = index;
        }
        if engine.state::<Widget>(sender)?.highlighted {
            let event = if finger.has_lifted() { ITEM_RELEASED } else { ITEM_PRESSED };
            Self::tell(engine, id, event);
        }
        Some(())
    }

    fn scroller(&self) -> Option<&dyn Scroller> {
        Some(self)
    }
}

impl ListView {
    pub(super) fn init_without_bars(
        &self,
        engine: &mut Engine,
        id: NodeId,
    ) -> Result<(), EngineError> {
        self.view.init_with(engine, id, LayoutType::Vertical)?;
        Self::follow_direction(engine, id, self.view.direction);
        let selected = engine.quirks.list_starts_with_selection.then_some(0);
        if let Some(list) = Self::of_mut(engine, id) {
            list.selected = selected;
        }
        Ok(())
    }

    pub fn items(&self) -> &[NodeId] {
        &self.items
    }

    pub fn index_of(&self, engine: &Engine, item: NodeId) -> Option<usize> {
        let index = self.items.iter().position(|&other| other == item);
        engine.charge(index.unwrap_or(self.items.len()) / 16);
        index
    }

    pub(super) fn follow_direction(engine: &mut Engine, id: NodeId, to: Direction) -> Option<()> {
        Self::of(engine, id)?;
        match to {
            Direction::Vertical => Layout::set_type(engine, id, LayoutType::Vertical),
            Direction::Horizontal => Layout::set_type(engine, id, LayoutType::Horizontal),
            Direction::None | Direction::Both => None,
        }
    }

    /// Adds a widget as the item of this index, or as the last if there is none that high.
    pub fn insert(
        engine: &mut Engine,
        id: NodeId,
        item: NodeId,
        index: usize,
    ) -> Result<Operation, EngineError> {
        let z = engine.get(item).map_or(0, |item| item.z());
        let entering = engine.add_child(Widget::holder(engine, id), item, z)?;
        PageView::fit_page(engine, id, item);
        Self::list(engine, id, item, index);
        Layout::request(engine, id);
        Ok(entering)
    }

    /// Counts a widget among the items, at this index or else last.
    pub(crate) fn list(engine: &mut Engine, id: NodeId, item: NodeId, index: usize) -> Option<()> {
        engine.state::<Widget>(item)?;
        let keeps_selection = engine.quirks.list_selection_follows_item;
        let list = Self::of_mut(engine, id)?;
        let count = list.items.len();
        Rc::make_mut(&mut list.items).insert(index.min(count), item);
        if let Some(selected) = list.selected.as_mut().filter(|it| **it >= index) {
            *selected += usize::from(keeps_selection);
        }
        engine.retain(item);
        engine.charge(count.saturating_sub(index) / 16);
        PageView::count_pages(engine, id)
    }

    /// Stops counting a widget among the items, though it stays in the container.
    pub fn unlist(engine: &mut Engine, id: NodeId, item: NodeId) -> Option<()> {
        let index = Self::of(engine, id)?.index_of(engine, item)?;
        let keeps_selection = engine.quirks.list_selection_follows_item;
        let list = Self::of_mut(engine, id)?;
        Rc::make_mut(&mut list.items).remove(index);
        if keeps_selection {
            let others = list.selected.filter(|&selected| selected != index);
            list.selected = others.map(|selected| selected - usize::from(selected > index));
        }
        let moved = list.items.len() - index;
        engine.release(item);
        engine.charge(moved / 16);
        PageView::count_pages(engine, id)
    }

    /// As [`unlist`](Self::unlist), for every item.
    pub fn unlist_all(engine: &mut Engine, id: NodeId) -> Option<()> {
        let keeps_selection = engine.quirks.list_selection_follows_item;
        let list = Self::of_mut(engine, id)?;
        list.selected.take_if(|_| keeps_selection);
        let items = std::mem::take(&mut list.items);
        items.iter().for_each(|&item| engine.release(item));
        engine.charge(items.len());
        PageView::count_pages(engine, id)
    }

    /// Selects an item, and tells the listener that a finger has lifted from it.
    pub fn select(engine: &mut Engine, id: NodeId, index: usize) -> Option<()> {
        Self::of_mut(engine, id).filter(|list| index < list.items.len())?.selected = Some(index);
        Self::tell(engine, id, ITEM_RELEASED);
        Some(())
    }

    /// A page view's listener hears only of turning.
    fn tell(engine: &mut Engine, id: NodeId, event: i32) {
        if PageView::of(engine, id).is_none() {
            Widget::queue_own(engine, id, event);
        }
    }

    /// Gives an item the gravity and the margins that put it in its place.
    fn space_item(&self, engine: &mut Engine, item: NodeId, index: usize) -> Option<()> {
        let parameter = engine.state::<Widget>(item)?.layout_parameter?;
        let (parameter, mut margin) = (engine.get_mut(parameter)?, self.padding);
        let gravities = if self.view.direction == Direction::Horizontal {
            margin.left = if index == 0 { margin.left } else { self.gap };
            margin.right = 0.0;
            [(3, 2), (4, 4), (5, 5)]
        } else {
            margin.top = if index == 0 { margin.top } else { self.gap };
            let is_last = index > 0 && index == self.items.len() - 1;
            margin.bottom = if is_last { margin.bottom } else { 0.0 };
            [(0, 1), (1, 3), (2, 6)]
        };
        // Each pair is one gravity, as `ccui.ListViewGravity` and `ccui.LinearGravity` number it.
        let gravity = gravities.into_iter().find(|&(own, _)| own == self.gravity);
        parameter.gravity = gravity.map_or(parameter.gravity, |(_, linear)| linear);
        parameter.margin = margin;
        Some(())
    }
}
