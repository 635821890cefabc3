//! `ccui.ListView` and `ccui.PageView`: scroll views that line their items up.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::touch::tell;
use super::{ScrollView, Widget};
use crate::{Engine, EngineError, NodeId, Operation, Point, Size, TouchPhase};

/// How long a list takes to scroll to an item, unless it is told otherwise.
pub const ITEM_SCROLL_SECONDS: f32 = 1.0;

/// The speed at which a throw turns the page, however short it was.
const TURNING_SPEED: f32 = 500.0;

/// A list's items, and how they are spaced.
#[derive(Clone, Default)]
pub struct ListView {
    /// Whether each item fills the view, which comes to rest only on an item.
    pub is_paged: bool,
    pub gap: f32,
    /// One of `ccui.ListViewGravity`. Those along the list mean its left or its top.
    pub gravity: i32,
    /// What a default item is a copy of. Retained.
    pub model: Option<NodeId>,
    /// The item last touched, or the page being turned to.
    pub current: Option<usize>,
    /// The container's children in the list's order. Shared, so that a widget is cheap to copy.
    pub(super) items: Rc<Vec<NodeId>>,
    /// The container's last child when the items were last brought up to date.
    newest: Option<NodeId>,
    pub needs_layout: bool,
}

impl ListView {
    pub fn of(engine: &mut Engine, id: NodeId) -> Option<&mut Self> {
        ScrollView::of(engine, id)?.list.as_mut()
    }

    /// The items, after taking account of what scripts have added or removed as plain children.
    pub fn items(engine: &mut Engine, id: NodeId) -> Option<Rc<Vec<NodeId>>> {
        let container = ScrollView::container(engine, id)?;
        let (count, newest) =
            engine.get(container).map(|it| (it.child_count(), it.children().next_back()))?;
        let list = Self::of(engine, id)?;
        let items = list.items.clone();
        // An addition changes the last child, and a removal alone changes the count.
        if std::mem::replace(&mut list.newest, newest) == newest && items.len() == count {
            return Some(items);
        }
        let is_there = |&item: &NodeId| engine.parent(item) == Some(container);
        let mut kept: Vec<_> = items.iter().copied().filter(is_there).collect();
        let known: FxHashSet<_> = kept.iter().copied().collect();
        kept.extend(engine.children(container).filter(|child| !known.contains(child)));
        let list = Self::of(engine, id)?;
        list.needs_layout |= kept != *items;
        list.items = Rc::new(kept);
        Some(list.items.clone())
    }

    /// Adds an item at an index, or at the end if there is none that high.
    pub fn insert(
        engine: &mut Engine,
        id: NodeId,
        item: NodeId,
        index: usize,
    ) -> Result<Operation, EngineError> {
        let Some((container, count)) =
            ScrollView::container(engine, id).zip(Self::items(engine, id).map(|it| it.len()))
        else {
            return Ok(Operation::done());
        };
        let entering = engine.add_child(container, item, 0)?;
        engine.charge(count.saturating_sub(index) / 16);
        if let Some(list) = Self::of(engine, id) {
            Rc::make_mut(&mut list.items).insert(index.min(count), item);
            (list.newest, list.needs_layout) = (Some(item), true);
        }
        Ok(entering)
    }

    /// Places the items, if they or the view have changed. The list then shows its start.
    pub fn lay_out(engine: &mut Engine, id: NodeId) -> Option<()> {
        let (items, view) = (Self::items(engine, id)?, engine.get(id)?.size);
        let is_row = ScrollView::of(engine, id)?.axes.x > 0.0;
        let list = Self::of(engine, id).filter(|list| list.needs_layout)?;
        list.needs_layout = false;
        let (gap, is_paged) = (list.gap, list.is_paged);
        let lean = match (is_row, list.gravity) {
            (false, 1) | (true, 4) => 1.0,
            (false, 2) | (true, 5) => 0.5,
            _ => 0.0,
        };
        engine.charge(items.len());

        // Lengths are measured rightwards and downwards from the top-left corner.
        let along = if is_row { Point::X } else { Point::Y };
        let (mut reach, mut corners) = (0.0, Vec::new());
        for &item in items.iter() {
            if is_paged {
                Widget::change(engine, item, |page| page.given_size = view);
            }
            let size = engine.get(item)?.size.to_point();
            corners.push(along * reach + (view.to_point() - size) * (Point::ONE - along) * lean);
            reach += size.dot(along) + gap;
        }
        ScrollView::set_inner_size(engine, id, Size::from(along * (reach - gap)));
        let top = engine.get(ScrollView::container(engine, id)?)?.size.height;
        for (&item, corner) in items.iter().zip(corners) {
            let node = engine.get_mut(item)?;
            node.position =
                Point::new(corner.x, top - corner.y - node.size.height) + node.anchor_in_points();
        }
        Some(())
    }

    /// Scrolls until a point of an item lies at a point of the view, each given as fractions.
    pub fn scroll_to_item(
        engine: &mut Engine,
        id: NodeId,
        index: usize,
        [in_view, in_item]: [Point; 2],
        seconds: f32,
    ) -> Option<Operation> {
        Self::lay_out(engine, id);
        let item = *Self::items(engine, id)?.get(index)?;
        if let Some(list) = Self::of(engine, id).filter(|list| list.is_paged) {
            list.current = Some(index);
        }
        let item = engine.get(item)?.bounding_box();
        let to = engine.get(id)?.size.to_point() * in_view
            - item.origin
            - item.size.to_point() * in_item;
        ScrollView::scroll_to(engine, id, to, seconds, true)
    }

    /// Tells a list's listener that a finger has landed on an item, or has lifted from it.
    pub(super) fn select_item(
        engine: &mut Engine,
        id: NodeId,
        sender: NodeId,
        phase: TouchPhase,
    ) -> Option<Operation> {
        Self::of(engine, id).filter(|list| !list.is_paged)?;
        let (items, container) = (Self::items(engine, id)?, ScrollView::container(engine, id));
        let item = engine.lineage(sender).find(|&node| engine.parent(node) == container)?;
        Self::of(engine, id)?.current = items.iter().position(|&other| other == item);
        let is_pressed = phase == TouchPhase::Down || engine.state::<Widget>(sender)?.highlighted;
        let listener = engine.state::<Widget>(id)?.on_event.filter(|_| is_pressed);
        Some(tell(listener, id, (phase != TouchPhase::Down).into()))
    }

    /// The index of the page that fills most of the view.
    pub fn nearest_page(engine: &mut Engine, id: NodeId) -> Option<usize> {
        let last = Self::items(engine, id)?.len().checked_sub(1)?;
        let (at, limit) = (ScrollView::position(engine, id)?, ScrollView::limit(engine, id)?);
        let share = if ScrollView::of(engine, id)?.axes.x > 0.0 {
            at.x / limit.x
        } else {
            1.0 - at.y / limit.y
        };
        Some(((share * last as f32).round() as usize).min(last))
    }

    pub(super) fn settle_on_page(
        engine: &mut Engine,
        id: NodeId,
        velocity: Point,
    ) -> Option<Operation> {
        let (nearest, last) = (Self::nearest_page(engine, id)?, Self::items(engine, id)?.len() - 1);
        let current = Self::of(engine, id)?.current.unwrap_or(0);
        let page = match velocity.y - velocity.x {
            _ if nearest != current => nearest,
            onwards if onwards >= TURNING_SPEED => (current + 1).min(last),
            onwards if onwards <= -TURNING_SPEED => current.saturating_sub(1),
            _ => current,
        };
        Self::scroll_to_item(engine, id, page, [Point::splat(0.5); 2], ITEM_SCROLL_SECONDS)
    }

    /// Tells a page view's listener that it has come to rest.
    pub(super) fn announce_page(engine: &mut Engine, id: NodeId) -> Option<Operation> {
        Self::of(engine, id).filter(|list| list.is_paged)?;
        Some(tell(engine.state::<Widget>(id)?.on_event, id, 0))
    }
}
