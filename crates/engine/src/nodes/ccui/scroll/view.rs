//! `ccui.ScrollView`: its container, and how it takes a finger.

use super::{Edge, Event, ScrollBars, Scroller, motion};
use crate::nodes::ccui::class::inherits;
use crate::nodes::ccui::{Finger, Layout, LayoutType, Widget, WidgetClass};
use crate::{
    Engine, EngineError, Handler, Lifecycle, Links, NodeId, Operation, Point, Rect, Size,
    TouchPhase,
};

/// Which way a view scrolls, as `ccui.ScrollViewDir` counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    None,
    Vertical,
    Horizontal,
    Both,
}

impl Direction {
    /// Drops the part of a movement that goes across the direction.
    pub(super) fn along(self, movement: Point) -> Point {
        match self {
            Self::Vertical => movement.with_x(0.0),
            Self::Horizontal => movement.with_y(0.0),
            Self::None | Self::Both => movement,
        }
    }
}

/// The state of a scroll view.
#[derive(Clone)]
pub struct ScrollView {
    window: Layout,
    container: Option<NodeId>,
    pub(super) direction: Direction,
    pub bounces: bool,
    pub has_inertia: bool,
    /// A finger that took longer than this over its last few moves throws nothing.
    pub throw_seconds: f32,
    pub on_scroll: Option<Handler>,
    pub(super) drag: Option<Drag>,
    /// Whether a finger has moved the container, and has not let go yet.
    pub(super) is_scrolling: bool,
    pub(super) auto_scroll: Option<AutoScroll>,
    /// Whether it hears of the finger through a widget inside, and so must ignore it otherwise.
    is_intercepting: bool,
}

/// A finger that is on the view.
#[derive(Clone)]
pub(super) struct Drag {
    /// The frame in which it landed.
    pub began: u32,
    /// Its latest moves in the view's space, each with the frames that it took.
    pub moves: Vec<(Point, u32)>,
    /// The frame of the last of those.
    pub moved: u32,
}

/// A movement that goes on by itself.
#[derive(Clone, Copy)]
pub(super) struct AutoScroll {
    pub from: Point,
    pub by: Point,
    pub seconds: f32,
    pub elapsed: f32,
    pub slows: bool,
    /// Whether the content was past its bounds when last looked at.
    pub is_outside: bool,
    /// Where it ran past its bounds, and began to brake.
    pub braking_from: Option<Point>,
}

impl Default for ScrollView {
    fn default() -> Self {
        Self {
            window: Layout::window(),
            container: None,
            direction: Direction::Vertical,
            bounces: false,
            has_inertia: true,
            throw_seconds: 0.5,
            on_scroll: None,
            drag: None,
            is_scrolling: false,
            auto_scroll: None,
            is_intercepting: false,
        }
    }
}

impl Scroller for ScrollView {}

impl WidgetClass for ScrollView {
    inherits!(window);

    fn links(&self, links: &mut Links) {
        links.stored(self.on_scroll);
    }

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        self.init_with(engine, id, LayoutType::Absolute)?;
        ScrollBars::set_enabled(engine, id, engine.quirks.scroll_view_has_bars)
    }

    fn forget_original(&mut self) {
        (self.container, self.drag, self.auto_scroll) = (None, None, None);
        (self.is_scrolling, self.is_intercepting) = (false, false);
    }

    fn container(&self) -> Option<NodeId> {
        self.container
    }

    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        let (container, view) = (self.container?, engine.get(id)?.size.to_point());
        let size = engine.get(container)?.size.to_point().max(view);
        engine.state_mut::<Widget>(container)?.given_size = size.into();
        // The view's own arranging goes on to the container's children.
        Widget::arrange_alone(engine, container);
        Self::place_container(engine, id, Point::new(0.0, view.y - size.y));
        ScrollBars::follow(engine, id, Self::overrun(engine, id, Point::ZERO)?)
    }

    fn lifecycle(&self, engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<()> {
        match event {
            Lifecycle::Enter => Widget::keep_updating(engine, id),
            Lifecycle::Exit if !engine.quirks.scroll_view_brakes_evenly => {
                Self::stop_scroll(engine, id);
                Self::stop_auto_scroll(engine, id);
            }
            _ => {}
        }
        Some(())
    }

    fn update(&self, engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let stepped = motion(engine).step(engine, id, dt);
        ScrollBars::fade(engine, id, dt);
        stepped
    }

    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        if !self.is_intercepting {
            Self::follow(engine, id, finger);
        } else if finger.has_lifted() {
            Self::of_mut(engine, id)?.is_intercepting = false;
        }
        None
    }

    fn intercept(
        &self,
        engine: &mut Engine,
        id: NodeId,
        sender: NodeId,
        finger: Finger,
    ) -> Option<()> {
        let is_enabled = engine.state::<Widget>(id)?.is_touch_enabled();
        if !is_enabled && engine.quirks.scroll_view_heeds_own_touch_switch {
            return None;
        }
        if self.direction == Direction::None {
            return Some(());
        }
        Widget::note_touch(engine, id, finger);
        if finger.phase == TouchPhase::Move {
            let travel = finger.at - engine.state::<Widget>(sender)?.touch_points[0];
            if !motion(engine).is_drag(engine, self.direction, travel) {
                return Some(());
            }
            Widget::set_highlighted(engine, sender, false);
        }
        // A finger that the sender does not swallow will lift from the view itself too.
        let is_over = finger.has_lifted() && Widget::swallows(engine, sender);
        Self::of_mut(engine, id)?.is_intercepting = !is_over;
        Self::follow(engine, id, finger);
        Some(())
    }

    fn scroller(&self) -> Option<&dyn Scroller> {
        Some(self)
    }
}

impl ScrollView {
    /// Finishes a new view, whose container is to be of this class.
    pub(super) fn init_with(
        &self,
        engine: &mut Engine,
        id: NodeId,
        layout_type: LayoutType,
    ) -> Result<(), EngineError> {
        self.window.init(engine, id)?;
        let container = Widget::create(engine, "ccui.Layout", Layout::new(layout_type))?;
        if let Some(node) = engine.get_mut(container) {
            (node.tag, node.cascades_color, node.cascades_opacity) = (1, true, true);
        }
        // A new view is not running, so the container has nothing to hear.
        _ = Widget::add_protected(engine, id, container, 1)?;
        let propagates = engine.quirks.scroll_view_propagates_touches;
        Widget::change(engine, id, |widget| widget.propagates_touches = propagates);
        if let Some(view) = Self::of_mut(engine, id) {
            view.container = Some(container);
        }
        Widget::set_touch_enabled(engine, id, true)
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn is_scrolling(&self) -> bool {
        self.is_scrolling
    }

    pub fn is_auto_scrolling(&self) -> bool {
        self.auto_scroll.is_some()
    }

    /// As in the original, the scroll bars lose their settings.
    pub fn set_direction(engine: &mut Engine, id: NodeId, direction: Direction) -> Option<()> {
        Self::of_mut(engine, id)?.direction = direction;
        if let Some(bars) = ScrollBars::of_mut(engine, id) {
            *bars = ScrollBars::default();
        }
        super::ListView::follow_direction(engine, id, direction);
        super::PageView::follow_direction(engine, id, direction);
        Some(())
    }

    /// Sizes the container, to no less than the view.
    pub fn set_inner_size(engine: &mut Engine, id: NodeId, size: Size) -> Option<()> {
        let (container, view) = (Self::of(engine, id)?.container?, engine.get(id)?.size.to_point());
        let (old, size) = (engine.get(container)?.size, size.to_point().max(view));
        Widget::set_size(engine, container, size.into());
        motion(engine).follow_content(engine, id, size.y - old.height)
    }

    /// Where the container is.
    pub fn position(engine: &Engine, id: NodeId) -> Option<Point> {
        Some(engine.get(Self::of(engine, id)?.container?)?.position)
    }

    /// The lowest position of the container. The highest is zero.
    pub fn limit(engine: &Engine, id: NodeId) -> Option<Point> {
        let inner = engine.get(Self::of(engine, id)?.container?)?.size;
        Some(engine.get(id)?.size.to_point() - inner.to_point())
    }

    /// Puts the container anywhere.
    pub fn place_container(engine: &mut Engine, id: NodeId, to: Point) -> Option<()> {
        let &Self { container, bounces, .. } = Self::of(engine, id)?;
        let from = engine.get(container?)?.position;
        engine.place(container?, to);
        if from == to || !engine.quirks.scroll_view_reports_movement {
            return Some(());
        }
        let overrun = Self::overrun(engine, id, Point::ZERO)?;
        // The original's loop stops short of the right edge.
        for edge in [Edge::Top, Edge::Bottom, Edge::Left] {
            if bounces && overrun.dot(edge.inwards()) < 0.0 {
                Self::tell(engine, id, Event::Bounced(edge));
            }
        }
        Self::tell(engine, id, Event::ContainerMoved)
    }

    /// Moves the container to a position at once.
    pub fn jump_to(engine: &mut Engine, id: NodeId, to: Point) -> Option<()> {
        motion(engine).jump(engine, id, to)
    }

    /// Moves the container to a position over some seconds, at one speed or slowing down.
    pub fn scroll_to(
        engine: &mut Engine,
        id: NodeId,
        to: Point,
        seconds: f32,
        slows: bool,
    ) -> Option<()> {
        Self::scroll_by(engine, id, to - Self::position(engine, id)?, seconds, slows)
    }

    pub(super) fn scroll_by(
        engine: &mut Engine,
        id: NodeId,
        by: Point,
        seconds: f32,
        slows: bool,
    ) -> Option<()> {
        let (from, by) = (Self::position(engine, id)?, Self::of(engine, id)?.direction.along(by));
        let [now, then] = [Self::overrun(engine, id, Point::ZERO)?, Self::overrun(engine, id, by)?];
        let is_outside = !is_negligible(now);
        let stays_outside = is_outside && (now * then).max_element() > 0.0;
        let braking_from = stays_outside.then_some(Point::ZERO);
        Self::of_mut(engine, id)?.auto_scroll =
            Some(AutoScroll { from, by, seconds, elapsed: 0.0, slows, is_outside, braking_from });
        Some(())
    }

    /// Takes the container out of a finger's hold.
    pub fn stop_scroll(engine: &mut Engine, id: NodeId) -> Option<()> {
        let view = Self::of_mut(engine, id).filter(|view| view.is_scrolling)?;
        (view.is_scrolling, view.drag) = (false, None);
        ScrollBars::hold(engine, id, false);
        super::elastic::bounce_back(engine, id);
        Self::tell(engine, id, Event::ScrollingEnded)
    }

    pub fn stop_auto_scroll(engine: &mut Engine, id: NodeId) -> Option<()> {
        Self::of_mut(engine, id)?.auto_scroll.take()?;
        ScrollBars::hold(engine, id, false);
        Self::announce_stop(engine, id)
    }

    pub(super) fn announce_stop(engine: &mut Engine, id: NodeId) -> Option<()> {
        Self::tell(engine, id, Event::AutoScrollEnded);
        Widget::class(engine, id)?.scroller()?.stopped(engine, id)
    }

    fn follow(engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()> {
        match finger.phase {
            TouchPhase::Down => {
                let (now, view) = (engine.director.frames(), Self::of_mut(engine, id)?);
                view.drag = Some(Drag { began: now, moves: Vec::new(), moved: now });
                view.auto_scroll = None;
                ScrollBars::hold(engine, id, true);
                Widget::class(engine, id)?.scroller()?.pressed(engine, id)
            }
            TouchPhase::Move => motion(engine).drag(engine, id, finger),
            TouchPhase::Up | TouchPhase::Cancel => motion(engine).release(engine, id, finger),
        }
    }

    /// The box that the container fills in the view.
    pub(super) fn content(engine: &Engine, id: NodeId) -> Option<Rect> {
        Widget::boundaries(engine, Self::of(engine, id)?.container?)
    }

    /// The movement that would bring the content back within its bounds, after it has gone `by`.
    pub(super) fn overrun(engine: &Engine, id: NodeId, by: Point) -> Option<Point> {
        let (content, view) = (Self::content(engine, id)?, engine.get(id)?.size.to_point());
        let [first, last] = engine.state::<Widget>(id)?.class.scroller()?.leeway(engine, view);
        let low = Point::new(first.x, last.y) - (content.origin + by);
        let high = view - Point::new(last.x, first.y) - (content.max() + by);
        Some(Point::select(low.cmplt(Point::ZERO), low, high.max(Point::ZERO)))
    }

    pub(super) fn tell(engine: &mut Engine, id: NodeId, event: Event) -> Option<()> {
        Widget::queue(engine, id, Self::of(engine, id)?.on_scroll, event.number());
        Some(())
    }
}

/// Whether a distance is no more than rounding would explain.
pub(super) fn is_negligible(distance: Point) -> bool {
    distance.abs().max_element() <= 0.0001
}
