//! `ccui.PageView`: a list whose items each fill the view, and which comes to rest only on one.

use super::{Direction, Indicator, ListView, Magnet, ScrollView, Scroller};
use crate::nodes::ccui::class::inherits;
use crate::nodes::ccui::{Layout, Slot, Widget, WidgetClass};
use crate::{Engine, EngineError, Links, Node, NodeId, Point};

/// The one event of a page view.
const TURNED: i32 = 0;

/// The speed at which a throw turns the page, however short it was.
const TURNING_SPEED: f32 = 500.0;

const CENTRED: [Point; 2] = [Point::splat(0.5); 2];

#[derive(Clone)]
pub struct PageView {
    list: ListView,
    /// How close to its end a scroll must come to be over, as a fraction of its length.
    pub tolerance: f32,
    /// Where the indicator goes, as a fraction of the view.
    indicator_place: Point,
    /// The page in the middle of the view, when the container last moved.
    current: Option<usize>,
    /// The page that a finger found there. Coming to rest on another is a turn.
    previous: Option<usize>,
    /// Whether a finger has landed since the last turn.
    was_touched: bool,
}

impl Default for PageView {
    fn default() -> Self {
        let mut list = ListView::default();
        (list.magnet, list.view.direction) = (Magnet::Center, Direction::Horizontal);
        Self {
            list,
            tolerance: 0.001,
            indicator_place: Point::new(0.5, 0.1),
            current: None,
            previous: None,
            was_touched: false,
        }
    }
}

impl WidgetClass for PageView {
    inherits!(list);

    fn links(&self, _: &mut Links) {}

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        self.list.init_without_bars(engine, id)
    }

    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        self.list.resized(engine, id);
        Self::place_indicator(engine, id, self.indicator_place)
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        if !self.list.needs_layout {
            return None;
        }
        for &page in self.list.items() {
            Self::fit_page(engine, id, page);
        }
        self.list.before_draw(engine, id);
        // The original updates the current page here only if there is an indicator.
        Self::indicator(engine, id)?;
        self.moved(engine, id)
    }

    fn scroller(&self) -> Option<&dyn Scroller> {
        Some(self)
    }
}

impl Scroller for PageView {
    fn leeway(&self, engine: &Engine, view: Point) -> [Point; 2] {
        self.list.leeway(engine, view)
    }

    fn tolerance(&self) -> f32 {
        self.tolerance
    }

    fn pressed(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        let page = ListView::nearest_in_view(engine, id, CENTRED);
        let pages = Self::of_mut(engine, id).filter(|pages| !pages.was_touched)?;
        (pages.current, pages.previous, pages.was_touched) = (page, page, true);
        Some(())
    }

    fn released(&self, engine: &mut Engine, id: NodeId, velocity: Point) -> Option<()> {
        let (last, velocity) =
            (self.list.items().len().checked_sub(1)?, self.list.view.direction.along(velocity));
        let current = self.current.unwrap_or(0).min(last);
        let rest = ListView::position_for(engine, id, current, CENTRED)?;
        let is_returning =
            (velocity * (rest - ScrollView::position(engine, id)?)).max_element() > 0.0;
        if velocity.length() < TURNING_SPEED || is_returning {
            return ListView::attract(engine, id);
        }
        let is_onwards = velocity.x < 0.0 || velocity.y > 0.0;
        let page = if is_onwards { (current + 1).min(last) } else { current.saturating_sub(1) };
        Self::of_mut(engine, id)?.current = Some(page);
        Self::scroll_to_page(engine, id, page, None)
    }

    fn moved(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        let page = ListView::nearest_in_view(engine, id, CENTRED);
        Self::of_mut(engine, id)?.current = page;
        Self::indicator(engine, id)?.current = page?;
        Some(())
    }

    /// As in the original, a listener for scrolling displaces the one for turning.
    fn stopped(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        engine.state::<Widget>(id)?.on_event.filter(|_| self.list.view.on_scroll.is_none())?;
        Self::of_mut(engine, id).filter(|pages| pages.previous != pages.current)?.was_touched =
            false;
        Widget::queue_own(engine, id, TURNED);
        Some(())
    }
}

impl PageView {
    /// As in the original, there is none until the pages first move, unless a layout is due.
    pub fn current_page(engine: &mut Engine, id: NodeId) -> Option<usize> {
        if Self::of(engine, id)?.list.needs_layout {
            let page = ListView::nearest_in_view(engine, id, CENTRED);
            Self::of_mut(engine, id)?.current = page;
        }
        Self::of(engine, id)?.current
    }

    pub fn jump_to_page(engine: &mut Engine, id: NodeId, page: usize) -> Option<()> {
        ListView::jump_to_item(engine, id, page, CENTRED)
    }

    pub fn scroll_to_page(
        engine: &mut Engine,
        id: NodeId,
        page: usize,
        seconds: Option<f32>,
    ) -> Option<()> {
        Layout::lay_out(engine, id);
        ListView::scroll_to_item(engine, id, page, CENTRED, seconds.filter(|&it| it >= 0.0))
    }

    pub(super) fn fit_page(engine: &mut Engine, id: NodeId, page: NodeId) -> Option<()> {
        Self::of(engine, id)?;
        Widget::set_size(engine, page, engine.get(id)?.size)
    }

    pub(super) fn follow_direction(engine: &mut Engine, id: NodeId, to: Direction) -> Option<()> {
        let place = match to {
            Direction::Horizontal => Point::new(0.5, 0.1),
            Direction::Vertical => Point::new(0.1, 0.5),
            Direction::None | Direction::Both => Self::of(engine, id)?.indicator_place,
        };
        Self::place_indicator(engine, id, place)
    }

    /// The dots of a page view that has them.
    pub fn indicator(engine: &mut Engine, id: NodeId) -> Option<&mut Indicator> {
        engine.state_mut(Widget::live_part(engine, id, Slot::Indicator)?)
    }

    /// As in the original, a new indicator has no dots until a page is added or removed.
    pub fn set_indicator(engine: &mut Engine, id: NodeId, on: bool) -> Result<(), EngineError> {
        if Self::indicator(engine, id).is_some() != on {
            let dots = on.then(|| engine.create("cc.Node", Node::new(Indicator::default())));
            Widget::set_part(engine, id, Slot::Indicator, dots.transpose()?);
            let place = Self::of(engine, id).map(Self::indicator_place);
            place.and_then(|place| Self::place_indicator(engine, id, place));
        }
        Ok(())
    }

    pub fn indicator_place(&self) -> Point {
        self.indicator_place
    }

    pub fn place_indicator(engine: &mut Engine, id: NodeId, place: Point) -> Option<()> {
        let (size, pages) = (engine.get(id)?.size, Self::of_mut(engine, id)?);
        pages.indicator_place = place;
        let is_row = pages.list.view.direction == Direction::Horizontal;
        Self::indicator(engine, id)?.is_row = is_row;
        let dots = Widget::live_part(engine, id, Slot::Indicator)?;
        engine.get_mut(dots).map(|dots| dots.position = size.to_point() * place)
    }

    pub(super) fn count_pages(engine: &mut Engine, id: NodeId) -> Option<()> {
        let count = ListView::of(engine, id)?.items().len();
        Self::indicator(engine, id).map(|dots| dots.count = count)
    }
}
