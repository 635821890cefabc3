//! The `ccui.PageView` of 3.3, which is no scroll view: a panel that slides its own children.

use super::class::inherits;
use super::{Finger, Layout, Widget, WidgetClass};
use crate::{Engine, EngineError, Lifecycle, Links, NodeId, Operation, Point, TouchPhase};

/// The one event of a page view.
const TURNED: i32 = 0;

const TURNING_SECONDS: f32 = 0.2;

/// How far a finger on a widget inside travels before it starts to slide the pages.
const SLACK: f32 = 5.0;

#[derive(Clone)]
pub struct PagePanel {
    window: Layout,
    /// How far a page must be dragged to turn, if `uses_threshold`. Otherwise it is half its width.
    pub threshold: f32,
    pub uses_threshold: bool,
    /// Some or all of its children, from left to right.
    pages: Vec<NodeId>,
    /// The page that it shows, or is turning to.
    current: usize,
    /// During a turn, the distance that remains and the speed.
    turn: Option<(f32, f32)>,
    /// Whether it hears of the finger through a widget inside, and so must ignore it otherwise.
    is_intercepting: bool,
}

impl Default for PagePanel {
    fn default() -> Self {
        Self {
            window: Layout::window(),
            threshold: 0.0,
            uses_threshold: false,
            pages: Vec::new(),
            current: 0,
            turn: None,
            is_intercepting: false,
        }
    }
}

impl WidgetClass for PagePanel {
    inherits!(window);

    fn links(&self, links: &mut Links) {
        links.bytes += self.pages.len() * Links::ITEM_BYTES;
    }

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        self.window.init(engine, id)?;
        Widget::set_touch_enabled(engine, id, true)
    }

    fn forget_original(&mut self) {
        (self.pages, self.current, self.turn) = (Vec::new(), 0, None);
        self.window.request_layout();
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        if !self.window.needs_layout {
            return None;
        }
        let (size, panel) = (engine.get(id)?.size, Self::of_mut(engine, id)?);
        let current = self.current.min(self.pages.len().saturating_sub(1));
        (panel.current, panel.window.needs_layout) = (current, false);
        for (index, &page) in self.pages.iter().enumerate() {
            let x = (index as f32 - current as f32) * size.width;
            engine.place(page, Point::new(x, 0.0));
            Widget::set_size(engine, page, size);
        }
        Some(())
    }

    fn lifecycle(&self, engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<()> {
        if event == Lifecycle::Enter {
            Widget::keep_updating(engine, id);
        }
        self.window.lifecycle(engine, id, event)
    }

    fn update(&self, engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let (distance, speed) = self.turn?;
        let is_over = distance.abs() <= speed * dt;
        let step = if is_over { distance } else { (speed * dt).copysign(distance) };
        Self::of_mut(engine, id)?.turn = (!is_over).then_some((distance - step, speed));
        self.slide(engine, id, step);
        if is_over {
            Widget::queue_own(engine, id, TURNED);
        }
        None
    }

    fn forget_child(&self, engine: &mut Engine, id: NodeId, child: NodeId) -> Option<()> {
        engine.charge(self.pages.len() / 16);
        Self::of_mut(engine, id)?.pages.retain(|&page| page != child);
        self.window.forget_child(engine, id, child)
    }

    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        if !self.is_intercepting {
            self.follow(engine, id, finger);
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
        Widget::note_touch(engine, id, finger);
        if finger.phase == TouchPhase::Move {
            let travel = finger.at - engine.state::<Widget>(sender)?.touch_points[0];
            if travel.x.abs() <= SLACK {
                return Some(());
            }
            Widget::set_highlighted(engine, sender, false);
        }
        let is_over = finger.has_lifted() && Widget::swallows(engine, sender);
        Self::of_mut(engine, id)?.is_intercepting = !is_over;
        self.follow(engine, id, finger);
        Some(())
    }
}

impl PagePanel {
    pub fn pages(&self) -> &[NodeId] {
        &self.pages
    }

    pub fn current(&self) -> usize {
        self.current
    }

    /// Makes a child the page of this index, or the last if there is none that high.
    pub fn list_page(engine: &mut Engine, id: NodeId, page: NodeId, index: usize) -> Option<()> {
        let pages = &mut Self::of_mut(engine, id)?.pages;
        pages.insert(index.min(pages.len()), page);
        Some(())
    }

    pub fn scroll_to_page(engine: &mut Engine, id: NodeId, index: usize) -> Option<()> {
        let distance = -engine.get(*Self::of(engine, id)?.pages.get(index)?)?.position.x;
        let panel = Self::of_mut(engine, id)?;
        (panel.current, panel.turn) = (index, Some((distance, distance.abs() / TURNING_SECONDS)));
        Some(())
    }

    fn follow(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()> {
        if !finger.has_lifted() {
            let step = finger.at.x - finger.previous.x;
            return (finger.phase == TouchPhase::Move).then(|| self.slide(engine, id, step))?;
        }
        let offset = engine.get(*self.pages.get(self.current)?)?.position.x;
        let half = engine.get(id)?.size.width / 2.0;
        let threshold = if self.uses_threshold { self.threshold } else { half };
        let page = match offset {
            _ if offset <= -threshold => (self.current + 1).min(self.pages.len() - 1),
            _ if offset >= threshold => self.current.saturating_sub(1),
            _ => self.current,
        };
        Self::scroll_to_page(engine, id, page)
    }

    /// Moves all the pages, but no further than leaves the view full.
    fn slide(&self, engine: &mut Engine, id: NodeId, by: f32) -> Option<()> {
        let first = Widget::boundaries(engine, *self.pages.first()?)?;
        let last = Widget::boundaries(engine, *self.pages.last()?)?;
        let by = by.max(engine.get(id)?.size.width - last.max().x).min(-first.origin.x);
        engine.charge(self.pages.len());
        for &page in &self.pages {
            engine.place(page, engine.get(page)?.position + Point::X * by);
        }
        Some(())
    }
}
