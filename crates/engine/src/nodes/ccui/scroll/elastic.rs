//! The motion of 3.17. A throw takes the speed of the finger's last few moves and eases out. Past
//! its bounds, the content follows a finger at half speed, and a throw brakes hard and comes back.

use super::view::{Drag, is_negligible};
use super::{Direction, Edge, Event, Motion, ScrollBars, ScrollView};
use crate::nodes::ccui::{Finger, Widget, WidgetClass};
use crate::{Engine, FRAME_TIME, NodeId, Operation, Point};

/// How many pixels a finger travels before it starts scrolling: 7/160 of an inch on a desktop.
const SLACK: f32 = 5.0;
/// How many of a finger's moves give the speed of its throw.
const MOVES_IN_A_THROW: usize = 5;
/// A thrown view coasts as far as the finger would have gone in this many seconds.
const COAST: f32 = 0.7;
/// Past its bounds, a throw covers this share of its way, in this share of its time.
const BRAKING: f32 = 0.05;
const BOUNCE_SECONDS: f32 = 1.0;

pub(super) struct Elastic;

impl Motion for Elastic {
    fn is_drag(&self, engine: &Engine, direction: Direction, travel: Point) -> bool {
        (direction.along(travel) * engine.view.scale()).length() > SLACK
    }

    fn drag(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()> {
        let step = note_move(engine, id, finger)?;
        let by = if ScrollView::of(engine, id)?.bounces {
            let overrun = ScrollView::overrun(engine, id, Point::ZERO)?;
            Point::select(overrun.cmpeq(Point::ZERO), step, step / 2.0)
        } else {
            step + ScrollView::overrun(engine, id, step)?
        };
        let (content, view) = (ScrollView::content(engine, id)?, engine.get(id)?.size.to_point());
        let (low, high) = (content.origin + by, content.max() + by);
        move_by(engine, id, by, false);

        if by != Point::ZERO {
            if !std::mem::replace(&mut ScrollView::of_mut(engine, id)?.is_scrolling, true) {
                ScrollView::tell(engine, id, Event::ScrollingBegan);
            }
            ScrollView::tell(engine, id, Event::Scrolling);
        }
        for (edge, is_in_view) in [
            (Edge::Bottom, low.y >= 0.0),
            (Edge::Top, high.y <= view.y),
            (Edge::Left, low.x >= 0.0),
            (Edge::Right, high.x <= view.x),
        ] {
            if is_in_view && by.dot(edge.inwards()) > 0.0 {
                ScrollView::tell(engine, id, Event::Reached(edge));
            }
        }
        Some(())
    }

    fn release(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()> {
        note_move(engine, id, finger);
        let view = ScrollView::of_mut(engine, id)?;
        let velocity = view.drag.take().map(|drag| velocity(&drag, view.throw_seconds));
        let (has_inertia, was_scrolling) =
            (view.has_inertia, std::mem::take(&mut view.is_scrolling));
        let class = Widget::class(engine, id)?;
        if let Some(velocity) = velocity {
            if bounce_back(engine, id).is_none() && has_inertia && velocity != Point::ZERO {
                let by = velocity * COAST;
                let by = class.scroller()?.aim(engine, id, by).unwrap_or(by);
                let seconds = (velocity.length() / 5.0).sqrt().sqrt();
                ScrollView::scroll_by(engine, id, by, seconds, true);
            }
            ScrollBars::hold(engine, id, false);
        }
        if was_scrolling {
            ScrollView::tell(engine, id, Event::ScrollingEnded);
        }
        class.scroller()?.released(engine, id, velocity.unwrap_or_default())
    }

    fn jump(&self, engine: &mut Engine, id: NodeId, to: Point) -> Option<()> {
        ScrollView::of_mut(engine, id)?.auto_scroll = None;
        move_by(engine, id, to - ScrollView::position(engine, id)?, true)
    }

    fn step(&self, engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let &ScrollView { auto_scroll, bounces, .. } = ScrollView::of(engine, id)?;
        let (mut scroll, at) = (auto_scroll?, ScrollView::position(engine, id)?);
        let is_outside = !is_negligible(ScrollView::overrun(engine, id, Point::ZERO)?);
        if is_outside && !scroll.is_outside {
            scroll.braking_from.get_or_insert(at);
        }
        scroll.is_outside = is_outside;
        scroll.elapsed += if scroll.braking_from.is_some() { dt * BRAKING.recip() } else { dt };

        let share = (scroll.elapsed / scroll.seconds).min(1.0);
        let left = share - 1.0;
        let share = if scroll.slows { left * left * left * left * left + 1.0 } else { share };
        let tolerance = Widget::class(engine, id)?.scroller()?.tolerance();
        let mut is_over = (share - 1.0).abs() <= tolerance;
        let mut to = scroll.from + scroll.by * if is_over { 1.0 } else { share };
        if !bounces {
            let overrun = ScrollView::overrun(engine, id, to - at)?;
            if !is_negligible(overrun) {
                (to, is_over) = (to + overrun, true);
            }
        } else if let Some(edge) = scroll.braking_from {
            to = edge + (to - edge) * BRAKING;
        }

        ScrollView::of_mut(engine, id)?.auto_scroll = (!is_over).then_some(scroll);
        if !is_over {
            move_by(engine, id, to - at, false);
            return None;
        }
        // The listener hears of the end before the last step is taken.
        ScrollView::announce_stop(engine, id);
        Some(Operation::done().then((id, to), |engine, (id, to)| {
            ScrollView::position(engine, id).and_then(|at| move_by(engine, id, to - at, true));
            Widget::report(engine, id)
        }))
    }

    /// The view goes back to its top-left corner.
    fn follow_content(&self, engine: &mut Engine, id: NodeId, _: f32) -> Option<()> {
        let container = engine.get(Widget::holder(engine, id))?;
        let top = engine.get(id)?.size.height - container.size.height;
        let to = Point::new(0.0, top) + container.anchor_in_points();
        ScrollView::place_container(engine, id, to);
        ScrollBars::follow(engine, id, Point::ZERO)
    }
}

/// Records a move of the finger that holds the view. One that is not all within it does not count.
fn note_move(engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Point> {
    if !Widget::hit_test(engine, id, finger.at) || !Widget::hit_test(engine, id, finger.previous) {
        return None;
    }
    let step = engine.to_node_space(id, finger.at) - engine.to_node_space(id, finger.previous);
    let now = engine.director.frames();
    let drag = ScrollView::of_mut(engine, id)?.drag.as_mut()?;
    if drag.moves.len() == MOVES_IN_A_THROW {
        drag.moves.remove(0);
    }
    drag.moves.push((step, now.wrapping_sub(std::mem::replace(&mut drag.moved, now))));
    Some(step)
}

fn velocity(drag: &Drag, longest: f32) -> Point {
    let seconds: f32 = drag.moves.iter().map(|&(_, frames)| frames as f32 * FRAME_TIME).sum();
    let travel: Point = drag.moves.iter().map(|&(step, _)| step).sum();
    if seconds > 0.0 && seconds < longest { travel / seconds } else { Point::ZERO }
}

fn move_by(engine: &mut Engine, id: NodeId, by: Point, may_bounce: bool) -> Option<()> {
    let to = ScrollView::position(engine, id)? + ScrollView::of(engine, id)?.direction.along(by);
    ScrollView::place_container(engine, id, to);
    ScrollBars::follow(engine, id, ScrollView::overrun(engine, id, Point::ZERO)?);
    if may_bounce {
        bounce_back(engine, id);
    }
    Widget::class(engine, id)?.scroller()?.moved(engine, id)
}

/// `None` if the view does not bounce, or is within its bounds.
pub(super) fn bounce_back(engine: &mut Engine, id: NodeId) -> Option<()> {
    ScrollView::of(engine, id).filter(|view| view.bounces)?;
    let overrun = ScrollView::overrun(engine, id, Point::ZERO).filter(|&it| !is_negligible(it))?;
    ScrollView::scroll_by(engine, id, overrun, BOUNCE_SECONDS, true)
}
