//! `ccui.ScrollView`: a clipping panel whose one real child, the container, holds all that scripts
//! add. Scrolling is moving the container.
//!
//! A finger on a widget inside reaches the view too. Once it has travelled, the view takes over
//! and the widget loses its highlight, which turns its click into a cancelled touch.

use super::touch::tell;
use super::{Layout, LayoutType, ListView, Widget};
use crate::{
    Engine, EngineError, FRAME_TIME, Handler, NodeId, Operation, Point, Size, TouchPhase,
    UpdateListener,
};

/// `ccui.ScrollviewEventType`. The four edges count from 0, and their bounces from `BOUNCED`.
const SCROLLING: i32 = 4;
const BOUNCED: i32 = 5;
const CONTAINER_MOVED: i32 = 9;
const AUTO_SCROLL_ENDED: i32 = 10;

/// How far a finger travels before it stops pressing a widget and starts scrolling.
const SLACK: f32 = 5.0;
/// A released view coasts as far as the finger would have gone in this many seconds.
const COAST: f32 = 0.7;
const BOUNCE_SECONDS: f32 = 1.0;
/// A finger that has rested for longer than this throws nothing.
const RESTING_FRAMES: u32 = 4;

/// The state of a scroll view, a list or a page view.
#[derive(Clone, Default)]
pub struct ScrollView {
    /// 1 on each axis along which it scrolls.
    pub axes: Point,
    pub bounces: bool,
    pub coasts: bool,
    /// Only remembered: no scroll bar is drawn.
    pub has_bars: bool,
    pub on_scroll: Option<Handler>,
    pub list: Option<ListView>,
    pub auto_scroll: Option<AutoScroll>,
    pub(super) drag: Option<Drag>,
}

/// A movement that goes on by itself.
#[derive(Clone, Copy)]
pub struct AutoScroll {
    from: Point,
    to: Point,
    seconds: f32,
    elapsed: f32,
    slows: bool,
}

/// A finger, in the view's space.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    last: Point,
    has_travelled: bool,
    velocity: Point,
    moved_in_frame: u32,
}

impl ScrollView {
    pub fn create(
        engine: &mut Engine,
        class: &'static str,
        axes: Point,
        list: Option<ListView>,
    ) -> Result<NodeId, EngineError> {
        let mut window = Layout::new(LayoutType::Absolute);
        window.clips = true;
        let id = Layout::create(engine, class, window)?;
        let container = Layout::create(engine, "ccui.Layout", Layout::new(LayoutType::Absolute))?;
        engine.attach(id, container, 0)?;
        let has_bars = list.as_ref().is_none_or(|list| !list.is_paged);
        let scroll_view = Self { axes, list, coasts: true, has_bars, ..Self::default() };
        Widget::change(engine, id, |widget| widget.scroll_view = Some(scroll_view));
        Widget::set_touch_enabled(engine, id, true).map(|()| id)
    }

    pub fn of(engine: &mut Engine, id: NodeId) -> Option<&mut Self> {
        engine.state_mut::<Widget>(id)?.scroll_view.as_mut()
    }

    /// `None` for any node but a scroll view.
    pub fn container(engine: &Engine, id: NodeId) -> Option<NodeId> {
        engine.state::<Widget>(id)?.scroll_view.as_ref().and(engine.children(id).next())
    }

    /// Sizes the container, to no less than the view, and shows its top-left corner.
    pub fn set_inner_size(engine: &mut Engine, id: NodeId, size: Size) -> Option<()> {
        let (container, view) = (Self::container(engine, id)?, engine.get(id)?.size.to_point());
        let size = size.to_point().max(view);
        Widget::change(engine, container, |widget| widget.given_size = size.into());
        engine.get_mut(container)?.position = Point::new(0.0, view.y - size.y);
        Some(())
    }

    /// Follows a change in the view's own size.
    pub(super) fn follow_size(engine: &mut Engine, id: NodeId) -> Option<()> {
        Self::set_inner_size(engine, id, engine.get(Self::container(engine, id)?)?.size);
        ListView::of(engine, id).map(|list| list.needs_layout = true)
    }

    /// The lowest position of the container. The highest is zero.
    pub fn limit(engine: &Engine, id: NodeId) -> Option<Point> {
        let inner = engine.get(Self::container(engine, id)?)?.size.to_point();
        Some((engine.get(id)?.size.to_point() - inner).min(Point::ZERO))
    }

    pub fn position(engine: &Engine, id: NodeId) -> Option<Point> {
        Some(engine.get(Self::container(engine, id)?)?.position)
    }

    /// Moves the container, within its limits: at once, or over some seconds.
    pub fn scroll_to(
        engine: &mut Engine,
        id: NodeId,
        to: Point,
        seconds: f32,
        slows: bool,
    ) -> Option<Operation> {
        let (from, to) =
            (Self::position(engine, id)?, to.max(Self::limit(engine, id)?).min(Point::ZERO));
        let auto_scroll =
            (seconds > 0.0).then_some(AutoScroll { from, to, seconds, elapsed: 0.0, slows });
        Self::of(engine, id)?.auto_scroll = auto_scroll;
        if auto_scroll.is_none() {
            return Self::move_container(engine, id, to, Vec::new());
        }
        if engine.get(id)?.update.is_none() {
            engine.schedule_update(id, 0, UpdateListener::Nobody);
        }
        None
    }

    /// Moves the container anywhere, and tells the listener of that and then of `events`.
    pub fn move_container(
        engine: &mut Engine,
        id: NodeId,
        to: Point,
        mut events: Vec<i32>,
    ) -> Option<Operation> {
        let container = Self::container(engine, id)?;
        if std::mem::replace(&mut engine.get_mut(container)?.position, to) != to {
            events.insert(0, CONTAINER_MOVED);
        }
        events
            .retain(|&event| event < CONTAINER_MOVED || engine.quirks.scroll_view_reports_movement);
        let listener = Self::of(engine, id)?.on_scroll;
        events.into_iter().map(|event| tell(listener, id, event)).reduce(Operation::and)
    }

    pub(super) fn step_auto_scroll(engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let slot = &mut Self::of(engine, id)?.auto_scroll;
        let auto_scroll = slot.as_mut()?;
        auto_scroll.elapsed += dt;
        let left = (1.0 - auto_scroll.elapsed / auto_scroll.seconds).max(0.0);
        let at = auto_scroll
            .to
            .lerp(auto_scroll.from, if auto_scroll.slows { left.powi(5) } else { left });
        if left > 0.0 {
            return Self::move_container(engine, id, at, Vec::new());
        }
        *slot = None;
        let ended =
            Self::move_container(engine, id, at, vec![AUTO_SCROLL_ENDED]).unwrap_or_default();
        Some(ended.then(id, |engine, id| ListView::announce_page(engine, id).unwrap_or_default()))
    }

    /// Shows a touch on `sender` to the nearest scroll view at or above it.
    pub(super) fn intercept_touch(
        engine: &mut Engine,
        sender: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        let mut widgets =
            engine.lineage(sender).map_while(|id| Some((id, engine.state::<Widget>(id)?)));
        let (id, _) = widgets.find(|(_, it)| it.scroll_view.is_some() && it.is_touch_enabled())?;
        drop(widgets);
        let (at, frame) = (engine.to_node_space(id, at), engine.director.frames());
        let scroll_view = Self::of(engine, id)?;
        match phase {
            TouchPhase::Down => {
                let drag = Drag {
                    last: at,
                    has_travelled: false,
                    velocity: Point::ZERO,
                    moved_in_frame: frame,
                };
                (scroll_view.drag, scroll_view.auto_scroll) = (Some(drag), None);
                ListView::select_item(engine, id, sender, phase)
            }
            TouchPhase::Move => Self::drag_container(engine, id, sender, at),
            TouchPhase::Up | TouchPhase::Cancel => {
                let drag = scroll_view.drag.take()?;
                let is_thrown = frame.wrapping_sub(drag.moved_in_frame) <= RESTING_FRAMES;
                let released =
                    Self::let_go(engine, id, if is_thrown { drag.velocity } else { Point::ZERO });
                let selected = ListView::select_item(engine, id, sender, phase);
                Some(released.unwrap_or_default().and(selected.unwrap_or_default()))
            }
        }
    }

    fn drag_container(
        engine: &mut Engine,
        id: NodeId,
        sender: NodeId,
        at: Point,
    ) -> Option<Operation> {
        let (from, limit, frame) =
            (Self::position(engine, id)?, Self::limit(engine, id)?, engine.director.frames());
        let scroll_view = Self::of(engine, id)?;
        let (drag, bounces) = (scroll_view.drag.as_mut()?, scroll_view.bounces);
        let step = (at - drag.last) * scroll_view.axes;
        if !drag.has_travelled && step.length() <= SLACK {
            return None;
        }
        if step != Point::ZERO {
            *drag = Drag {
                last: at,
                has_travelled: true,
                velocity: step / FRAME_TIME,
                moved_in_frame: frame,
            };
        }
        if sender != id {
            Widget::change(engine, sender, |widget| widget.highlighted = false);
        }
        let within = |point: Point| point.max(limit).min(Point::ZERO);
        let to = match bounces {
            true if within(from) != from => from + step / 2.0,
            true => from + step,
            false => within(from + step),
        };
        let reached = edges(to, limit, to - from).into_iter();
        let events = (to != from).then_some(SCROLLING).into_iter().chain(reached);
        Self::move_container(engine, id, to, events.collect())
    }

    fn let_go(engine: &mut Engine, id: NodeId, velocity: Point) -> Option<Operation> {
        let (at, limit) = (Self::position(engine, id)?, Self::limit(engine, id)?);
        let scroll_view = Self::of(engine, id)?;
        if scroll_view.list.as_ref().is_some_and(|list| list.is_paged) {
            return ListView::settle_on_page(engine, id, velocity);
        }
        let (coasts, beyond) = (scroll_view.coasts, at - at.max(limit).min(Point::ZERO));
        if beyond != Point::ZERO {
            Self::scroll_to(engine, id, at, BOUNCE_SECONDS, true);
            let bounces = edges(at, limit, beyond).into_iter().map(|edge| BOUNCED + edge);
            return Self::move_container(engine, id, at, bounces.collect());
        }
        let velocity = if coasts { velocity } else { Point::ZERO };
        let seconds = (velocity.length() / 5.0).sqrt().sqrt();
        Self::scroll_to(engine, id, at + velocity * COAST, seconds, true)
    }
}

/// Which of the top, bottom, left and right the content has come to, moving in a direction.
fn edges(at: Point, limit: Point, direction: Point) -> Vec<i32> {
    let reached = [
        direction.y < 0.0 && at.y <= limit.y,
        direction.y > 0.0 && at.y >= 0.0,
        direction.x > 0.0 && at.x >= 0.0,
        direction.x < 0.0 && at.x <= limit.x,
    ];
    (0..4).filter(|&edge| reached[edge as usize]).collect()
}
