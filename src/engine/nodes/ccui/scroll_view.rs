//! `ccui.ScrollView`: a clipping panel whose one real child, the container, holds all that scripts
//! add. Scrolling is moving the container.
//!
//! A finger on a widget inside reaches the view too. Once it has travelled, the view takes over
//! and the widget loses its highlight, which turns its click into a cancelled touch.

use super::touch::tell;
use super::{Layout, LayoutType, ListView, Role};
use crate::engine::{
    Engine, EngineError, FRAME_TIME, Generation, Handler, NodeId, Operation, Point, Size,
    TouchPhase, UpdateListener,
};

/// `ccui.ScrollviewEventType`. The four edges count from 0, and their bounces from `BOUNCED`.
const SCROLLING: i32 = 4;
const BOUNCED: i32 = 5;
const CONTAINER_MOVED: i32 = 9;
const GLIDE_ENDED: i32 = 10;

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
    pub on_scroll: Option<Handler>,
    pub list: Option<ListView>,
    pub glide: Option<Glide>,
    pub(super) drag: Option<Drag>,
}

/// A movement that goes on by itself.
#[derive(Clone, Copy)]
pub struct Glide {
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

impl Engine {
    pub fn create_scroller(
        &mut self,
        class: &'static str,
        axes: Point,
        list: Option<ListView>,
    ) -> Result<NodeId, EngineError> {
        let mut window = Layout::new(LayoutType::Absolute);
        window.clips = true;
        let id = self.create_widget(class, Role::Layout(window))?;
        let container =
            self.create_widget("ccui.Layout", Role::Layout(Layout::new(LayoutType::Absolute)))?;
        self.attach(id, container, 0)?;
        let scroller = ScrollView { axes, list, coasts: true, ..ScrollView::default() };
        self.change_widget(id, |widget| widget.scroller = Some(scroller));
        self.set_widget_touchable(id, true).map(|()| id)
    }

    pub fn scroller(&mut self, id: NodeId) -> Option<&mut ScrollView> {
        self.widget_mut(id)?.scroller.as_mut()
    }

    /// `None` for any node but a scroll view.
    pub fn inner_container(&self, id: NodeId) -> Option<NodeId> {
        self.widget(id)?.scroller.as_ref().and(self.children(id).next())
    }

    /// Sizes the container, to no less than the view, and shows its top-left corner.
    pub fn set_inner_size(&mut self, id: NodeId, size: Size) -> Option<()> {
        let (container, view) = (self.inner_container(id)?, self.get(id)?.size.to_point());
        let size = size.to_point().max(view);
        self.change_widget(container, |widget| widget.given_size = size.into());
        self.get_mut(container)?.position = Point::new(0.0, view.y - size.y);
        Some(())
    }

    /// Follows a change in the view's own size.
    pub(super) fn resize_scroller(&mut self, id: NodeId) -> Option<()> {
        self.set_inner_size(id, self.get(self.inner_container(id)?)?.size);
        self.list(id).map(|list| list.needs_layout = true)
    }

    /// The lowest position of the container. The highest is zero.
    pub fn scroll_limit(&self, id: NodeId) -> Option<Point> {
        let inner = self.get(self.inner_container(id)?)?.size.to_point();
        Some((self.get(id)?.size.to_point() - inner).min(Point::ZERO))
    }

    pub fn scroll_position(&self, id: NodeId) -> Option<Point> {
        Some(self.get(self.inner_container(id)?)?.position)
    }

    /// Moves the container, within its limits: at once, or over some seconds.
    pub fn scroll_to(
        &mut self,
        id: NodeId,
        to: Point,
        seconds: f32,
        slows: bool,
    ) -> Option<Operation> {
        let (from, to) =
            (self.scroll_position(id)?, to.max(self.scroll_limit(id)?).min(Point::ZERO));
        let glide = (seconds > 0.0).then_some(Glide { from, to, seconds, elapsed: 0.0, slows });
        self.scroller(id)?.glide = glide;
        if glide.is_none() {
            return self.move_container(id, to, Vec::new());
        }
        if self.get(id)?.update.is_none() {
            self.schedule_update(id, 0, UpdateListener::Nobody);
        }
        None
    }

    /// Moves the container anywhere, and tells the listener of that and then of `events`.
    pub fn move_container(
        &mut self,
        id: NodeId,
        to: Point,
        mut events: Vec<i32>,
    ) -> Option<Operation> {
        let container = self.inner_container(id)?;
        if std::mem::replace(&mut self.get_mut(container)?.position, to) != to {
            events.insert(0, CONTAINER_MOVED);
        }
        events.retain(|&event| event < CONTAINER_MOVED || self.generation == Generation::Cocos3);
        let listener = self.scroller(id)?.on_scroll;
        events.into_iter().map(|event| tell(listener, id, event)).reduce(Operation::and)
    }

    pub(in crate::engine) fn glide_on(&mut self, id: NodeId, dt: f32) -> Option<Operation> {
        let slot = &mut self.scroller(id)?.glide;
        let glide = slot.as_mut()?;
        glide.elapsed += dt;
        let left = (1.0 - glide.elapsed / glide.seconds).max(0.0);
        let at = glide.to.lerp(glide.from, if glide.slows { left.powi(5) } else { left });
        if left > 0.0 {
            return self.move_container(id, at, Vec::new());
        }
        *slot = None;
        let ended = self.move_container(id, at, vec![GLIDE_ENDED]).unwrap_or_default();
        Some(ended.then(id, |engine, id| engine.announce_page(id).unwrap_or_default()))
    }

    /// Shows a touch on `sender` to the nearest scroll view at or above it.
    pub(super) fn offer_to_scroller(
        &mut self,
        sender: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        let mut widgets = self.lineage(sender).map_while(|id| Some((id, self.widget(id)?)));
        let (id, _) = widgets.find(|(_, it)| it.scroller.is_some() && it.is_touch_enabled())?;
        drop(widgets);
        let (at, frame) = (self.to_node_space(id, at), self.director.frames());
        let scroller = self.scroller(id)?;
        match phase {
            TouchPhase::Down => {
                let drag = Drag {
                    last: at,
                    has_travelled: false,
                    velocity: Point::ZERO,
                    moved_in_frame: frame,
                };
                (scroller.drag, scroller.glide) = (Some(drag), None);
                self.select_list_item(id, sender, phase)
            }
            TouchPhase::Move => self.drag_container(id, sender, at),
            TouchPhase::Up | TouchPhase::Cancel => {
                let drag = scroller.drag.take()?;
                let is_thrown = frame.wrapping_sub(drag.moved_in_frame) <= RESTING_FRAMES;
                let released = self.let_go(id, if is_thrown { drag.velocity } else { Point::ZERO });
                let selected = self.select_list_item(id, sender, phase);
                Some(released.unwrap_or_default().and(selected.unwrap_or_default()))
            }
        }
    }

    fn drag_container(&mut self, id: NodeId, sender: NodeId, at: Point) -> Option<Operation> {
        let (from, limit, frame) =
            (self.scroll_position(id)?, self.scroll_limit(id)?, self.director.frames());
        let scroller = self.scroller(id)?;
        let (drag, bounces) = (scroller.drag.as_mut()?, scroller.bounces);
        let step = (at - drag.last) * scroller.axes;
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
            self.change_widget(sender, |widget| widget.highlighted = false);
        }
        let within = |point: Point| point.max(limit).min(Point::ZERO);
        let to = match bounces {
            true if within(from) != from => from + step / 2.0,
            true => from + step,
            false => within(from + step),
        };
        let reached = edges(to, limit, to - from).into_iter();
        let events = (to != from).then_some(SCROLLING).into_iter().chain(reached);
        self.move_container(id, to, events.collect())
    }

    fn let_go(&mut self, id: NodeId, velocity: Point) -> Option<Operation> {
        let (at, limit) = (self.scroll_position(id)?, self.scroll_limit(id)?);
        let scroller = self.scroller(id)?;
        if scroller.list.as_ref().is_some_and(|list| list.is_paged) {
            return self.settle_on_page(id, velocity);
        }
        let (coasts, beyond) = (scroller.coasts, at - at.max(limit).min(Point::ZERO));
        if beyond != Point::ZERO {
            self.scroll_to(id, at, BOUNCE_SECONDS, true);
            let bounces = edges(at, limit, beyond).into_iter().map(|edge| BOUNCED + edge);
            return self.move_container(id, at, bounces.collect());
        }
        let velocity = if coasts { velocity } else { Point::ZERO };
        let seconds = (velocity.length() / 5.0).sqrt().sqrt();
        self.scroll_to(id, at + velocity * COAST, seconds, true)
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
