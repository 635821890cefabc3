//! A scroll view's bars. They show while it moves, and then fade.

use std::rc::Rc;

use super::{Direction, ScrollView};
use crate::display::{Figure, Paint, Recorder, Shape};
use crate::nodes::ccui::{Slot, Widget, WidgetClass};
use crate::{Color, Engine, EngineError, Links, Node, NodeClass, NodeId, Point, Rect};

/// Each point that the content is pulled past its bounds shortens a bar as this many more would.
const SHORTENING: f32 = 20.0;

/// Both bars of a view. Pairs have the horizontal bar first.
#[derive(Clone)]
pub struct ScrollBars {
    pub width: f32,
    /// Its alpha is their opacity when they have not begun to fade.
    pub color: Color,
    /// How far each bar's track is from the corner at the bottom right.
    pub from_corner: [Point; 2],
    pub fade_seconds: f32,
    hides: bool,
    is_held: bool,
    /// The seconds that remain until they have faded.
    remaining: f32,
    shown_opacity: u8,
    /// The centres of each bar's round ends.
    ends: [Option<[Point; 2]>; 2],
}

impl Default for ScrollBars {
    fn default() -> Self {
        Self {
            width: 12.0,
            color: Color::rgb(52, 65, 87).with_alpha(102),
            from_corner: [Point::splat(20.0); 2],
            fade_seconds: 0.2,
            hides: true,
            is_held: false,
            remaining: 0.0,
            shown_opacity: 0,
            ends: [None; 2],
        }
    }
}

impl NodeClass for ScrollBars {
    fn links(&self, _: &mut Links) {}

    fn draw(&self, _: &Engine, _: &Node, paint: Paint, out: &mut Recorder) {
        let color = self.color.with_alpha(self.shown_opacity).tinted(paint.color);
        let radius = self.width / 2.0;
        for ends in self.ends.into_iter().flatten().filter(|_| color.a > 0) {
            let bounds = Rect::around(&ends).unwrap_or_default().grown(radius);
            out.draw(bounds, paint.colored(Color::WHITE), || {
                Figure::Shapes(Rc::new(vec![Shape::Capsule { ends, radius, color }]))
            });
        }
    }
}

impl ScrollBars {
    /// The bars of a scroll view that has them.
    pub fn of(engine: &Engine, view: NodeId) -> Option<&Self> {
        engine.state(Widget::live_part(engine, view, Slot::ScrollBars)?)
    }

    pub fn of_mut(engine: &mut Engine, view: NodeId) -> Option<&mut Self> {
        engine.state_mut(Widget::live_part(engine, view, Slot::ScrollBars)?)
    }

    pub fn set_enabled(engine: &mut Engine, view: NodeId, on: bool) -> Result<(), EngineError> {
        if Self::of(engine, view).is_some() != on {
            let bars = on.then(|| engine.create("cc.Node", Node::new(Self::default())));
            Widget::set_part(engine, view, Slot::ScrollBars, bars.transpose()?);
        }
        Ok(())
    }

    pub fn hides(&self) -> bool {
        self.hides
    }

    /// As in the original, bars that are told to stay while they are fading vanish for good.
    pub fn set_hides(&mut self, on: bool) {
        self.hides = on;
        let stays = !on && !self.is_held && self.remaining <= 0.0;
        self.shown_opacity = if stays { self.color.a } else { 0 };
    }

    /// Shows where the content now is. `overrun` is how far it is past its bounds.
    pub(super) fn follow(engine: &mut Engine, view: NodeId, overrun: Point) -> Option<()> {
        let container = engine.get(Widget::holder(engine, view))?;
        let (inner, at) = (container.size.to_point(), -container.position);
        let (size, direction) =
            (engine.get(view)?.size.to_point(), ScrollView::of(engine, view)?.direction);
        let bars = Self::of_mut(engine, view)?;
        if bars.hides {
            (bars.remaining, bars.shown_opacity) = (bars.fade_seconds, bars.color.a);
        }
        let [across, up] = bars.from_corner;
        let (margin, overrun) = (Point::new(across.x, up.y), overrun.abs());
        let track = size - 2.0 * margin;
        let length = track.abs() * size / (inner + overrun * SHORTENING);
        let share = (at / (inner - size + overrun)).map(|it| if it.is_finite() { it } else { 0.0 });
        let start = (track - length) * share.clamp(Point::ZERO, Point::ONE) + margin;
        let ends = [start, start + length];
        bars.ends = [
            (direction != Direction::Vertical).then(|| ends.map(|end| end.with_y(across.y))),
            (direction != Direction::Horizontal).then(|| ends.map(|end| end.with_x(size.x - up.x))),
        ];
        Some(())
    }

    /// Bars do not fade while a finger holds the view.
    pub(super) fn hold(engine: &mut Engine, view: NodeId, is_held: bool) -> Option<()> {
        let bars = Self::of_mut(engine, view).filter(|bars| bars.hides)?;
        bars.is_held = is_held;
        if !is_held && bars.remaining > 0.0 {
            bars.remaining = bars.fade_seconds;
        }
        Some(())
    }

    pub(super) fn fade(engine: &mut Engine, view: NodeId, dt: f32) -> Option<()> {
        Self::of(engine, view).filter(|it| it.hides && !it.is_held && it.remaining > 0.0)?;
        let bars = Self::of_mut(engine, view)?;
        bars.remaining = (bars.remaining - dt).max(0.0);
        let share = (bars.remaining / bars.fade_seconds).min(1.0);
        bars.shown_opacity = (f32::from(bars.color.a) * share) as u8;
        Some(())
    }
}
