//! Which widget has the focus, and which is next to it in a row or a column.

use super::{Layout, LayoutType, Widget, WidgetClass};
use crate::systems::events::{Event, EventDetail};
use crate::{Engine, Links, NodeId, Operation, Point, System};

/// The widget that was last given the focus.
#[derive(Clone, Default)]
pub struct Focus(Option<NodeId>);

impl System for Focus {
    fn links(&self, _: &mut Links) {}

    fn size(&self) -> usize {
        0
    }
}

/// A way for the focus to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FocusDirection {
    Left,
    Right,
    Up,
    Down,
}

impl Widget {
    pub fn focused(engine: &Engine) -> Option<NodeId> {
        engine.focus.0.filter(|&id| engine.objects.is_alive(id))
    }

    /// As in the original, the widget that had the focus is not told.
    pub fn set_focused(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        engine.state_mut::<Self>(id)?.focused = on;
        if on {
            engine.focus.0 = Some(id);
        }
        Some(())
    }

    pub fn move_focus(engine: &mut Engine, from: Option<NodeId>, to: Option<NodeId>) {
        from.and_then(|from| Self::set_focused(engine, from, false));
        to.and_then(|to| Self::set_focused(engine, to, true));
    }

    /// Moves the focus, and tells the listeners. If `from` lacks it, it comes from whoever has it.
    pub fn dispatch_focus(
        engine: &mut Engine,
        from: Option<NodeId>,
        to: Option<NodeId>,
    ) -> Operation {
        let from = from.and_then(|from| match engine.state::<Self>(from) {
            Some(widget) if widget.focused => Some(from),
            _ => Self::focused(engine),
        });
        if from == to {
            return Operation::done();
        }
        Self::move_focus(engine, from, to);
        engine.send("cc.EventFocus", Event::new(EventDetail::Focus([from, to])))
    }

    pub fn request_focus(engine: &mut Engine, id: NodeId) -> Operation {
        Self::dispatch_focus(engine, Self::focused(engine), Some(id))
    }

    /// Moves the focus on from `current`. Returns the widget that then has it, and the telling.
    pub fn focus_next(
        engine: &mut Engine,
        current: NodeId,
        direction: FocusDirection,
    ) -> (NodeId, Operation) {
        let is_panel = Layout::of(engine, current).is_some();
        if !is_panel && engine.state::<Self>(current).is_none_or(|widget| !widget.focused) {
            return (current, Operation::done());
        }
        let next = if is_panel { Some(current) } else { neighbour(engine, current, direction) };
        let origin = Self::focused(engine).filter(|_| !is_panel).map(|it| center(engine, it));
        let next = next.map_or(current, |next| entrance(engine, next, origin));
        (next, Self::request_focus(engine, next))
    }
}

fn takes_focus(engine: &Engine, id: NodeId) -> bool {
    engine.state::<Widget>(id).is_some_and(|widget| widget.takes_focus)
}

fn center(engine: &Engine, id: NodeId) -> Point {
    let size = engine.get(id).map(|node| node.size).unwrap_or_default();
    engine.to_world_space(id, size.to_point() / 2.0)
}

/// What comes after a widget in the nearest row or column that runs along the direction and has
/// more.
fn neighbour(engine: &Engine, id: NodeId, direction: FocusDirection) -> Option<NodeId> {
    let along = match direction {
        FocusDirection::Left | FocusDirection::Right => LayoutType::Horizontal,
        FocusDirection::Up | FocusDirection::Down => LayoutType::Vertical,
    };
    let panels = engine.lineage(id).map_while(|child| {
        let parent = engine.parent(child)?;
        Some((child, parent, Layout::of(engine, parent)?))
    });
    panels.filter(|it| it.2.layout_type() == along).find_map(|(child, parent, layout)| {
        let mut row: Vec<_> = engine.children(parent).collect();
        if matches!(direction, FocusDirection::Left | FocusDirection::Up) {
            row.reverse();
        }
        let (before, after) = row.split_at(row.iter().position(|&it| it == child)? + 1);
        let wrapped = if layout.loops_focus { before } else { &[] };
        after.iter().chain(wrapped).copied().find(|&it| takes_focus(engine, it))
    })
}

/// Where the focus lands in a panel: on the widget nearest to `origin`, or else on the first.
fn entrance(engine: &Engine, id: NodeId, origin: Option<Point>) -> NodeId {
    let (mut pending, mut candidates) = (vec![id], Vec::new());
    while let Some(id) = pending.pop() {
        if Layout::of(engine, id).is_some_and(|layout| layout.passes_focus) {
            pending
                .extend(Widget::children(engine, id).rev().filter(|&it| takes_focus(engine, it)));
        } else {
            candidates.push(id);
        }
    }
    let distance = |&it: &NodeId| origin.map_or(0.0, |from| from.distance(center(engine, it)));
    candidates.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(id)
}
