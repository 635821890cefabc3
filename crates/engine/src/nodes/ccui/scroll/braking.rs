//! The motion of 3.3. A throw takes the finger's average speed, and brakes evenly. The content can
//! be pulled a third of the way into a view that bounces, and comes back at one speed.

use super::view::is_negligible;
use super::{Direction, Edge, Event, Motion, ScrollView};
use crate::nodes::ccui::{Finger, Widget, WidgetClass};
use crate::{Engine, FRAME_TIME, NodeId, Operation, Point};

/// How far a finger travels before it starts scrolling.
const SLACK: f32 = 5.0;
/// In points and seconds.
const MAX_SPEED: f32 = 1000.0;
const DECELERATION: f32 = 1000.0;
const BOUNCE_SECONDS: f32 = 0.2;

const EDGES: [Edge; 4] = [Edge::Bottom, Edge::Top, Edge::Right, Edge::Left];

pub(super) struct Braking;

impl Motion for Braking {
    fn is_drag(&self, _: &Engine, _: Direction, travel: Point) -> bool {
        travel.length() > SLACK
    }

    fn drag(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()> {
        let step = engine.to_node_space(id, finger.at) - engine.to_node_space(id, finger.previous);
        push(engine, id, step).map(drop)
    }

    fn release(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()> {
        let (now, view) = (engine.director.frames(), ScrollView::of_mut(engine, id)?);
        let seconds = now.wrapping_sub(view.drag.take()?.began) as f32 * FRAME_TIME;
        let (has_inertia, direction) = (view.has_inertia, view.direction);
        if bounce_back(engine, id).is_some() || !has_inertia || seconds == 0.0 {
            return None;
        }
        let start = engine.state::<Widget>(id)?.touch_points[0];
        let travel = engine.to_node_space(id, finger.at) - engine.to_node_space(id, start);
        let velocity = (direction.along(travel) / seconds).clamp_length_max(MAX_SPEED);
        let seconds = velocity.length() / DECELERATION;
        ScrollView::scroll_by(engine, id, velocity * seconds / 2.0, seconds, true)
    }

    fn jump(&self, engine: &mut Engine, id: NodeId, to: Point) -> Option<()> {
        ScrollView::place_container(engine, id, to.max(ScrollView::limit(engine, id)?))
    }

    fn step(&self, engine: &mut Engine, id: NodeId, dt: f32) -> Option<Operation> {
        let mut scroll = ScrollView::of(engine, id)?.auto_scroll?;
        let covered = |elapsed: f32| {
            let left = 1.0 - (elapsed / scroll.seconds).min(1.0);
            1.0 - if scroll.slows { left * left } else { left }
        };
        let before = if scroll.elapsed > 0.0 { covered(scroll.elapsed) } else { 0.0 };
        let after = covered(scroll.elapsed + dt);
        scroll.elapsed += dt;

        let is_bounce = scroll.is_outside && !scroll.slows && scroll.braking_from.is_none();
        let is_blocked = if is_bounce {
            ScrollView::place_container(engine, id, scroll.from + scroll.by * after);
            false
        } else {
            scroll.by == Point::ZERO || push(engine, id, scroll.by * (after - before))?
        };
        let is_over = is_blocked || after >= 1.0;
        ScrollView::of_mut(engine, id)?.auto_scroll = (!is_over).then_some(scroll);
        if is_over && is_bounce {
            tell_edges(engine, id, scroll.by, Event::Bounced);
        } else if is_over {
            bounce_back(engine, id);
        }
        None
    }

    /// What is at the top of the view stays there.
    fn follow_content(&self, engine: &mut Engine, id: NodeId, growth: f32) -> Option<()> {
        let to = ScrollView::position(engine, id)? - Point::new(0.0, growth);
        let to = to.max(ScrollView::limit(engine, id)?).min(Point::ZERO);
        ScrollView::place_container(engine, id, to)
    }
}

/// Moves the container as far as it may go. Returns whether something stopped it.
fn push(engine: &mut Engine, id: NodeId, by: Point) -> Option<bool> {
    let &ScrollView { direction, bounces, .. } = ScrollView::of(engine, id)?;
    let axes = if direction == Direction::None { Point::ZERO } else { direction.along(Point::ONE) };
    let leeway = if bounces { engine.get(id)?.size.to_point() / 3.0 } else { Point::ZERO };
    let (from, low) = (ScrollView::position(engine, id)?, ScrollView::limit(engine, id)? - leeway);
    let wanted = from + by * axes;
    ScrollView::place_container(engine, id, wanted.max(low).min(leeway));
    ScrollView::tell(engine, id, Event::Scrolling);

    let reached =
        [wanted.y >= leeway.y, wanted.y <= low.y, wanted.x <= low.x, wanted.x >= leeway.x];
    let mut is_blocked = false;
    for (edge, is_reached) in EDGES.into_iter().zip(reached) {
        if is_reached && axes.dot(edge.inwards()) != 0.0 {
            ScrollView::tell(engine, id, Event::Reached(edge));
            is_blocked = true;
        }
    }
    Some(is_blocked)
}

/// `None` if the view does not bounce, or is within its bounds.
fn bounce_back(engine: &mut Engine, id: NodeId) -> Option<()> {
    ScrollView::of(engine, id).filter(|view| view.bounces)?;
    let overrun = ScrollView::overrun(engine, id, Point::ZERO).filter(|&it| !is_negligible(it))?;
    tell_edges(engine, id, overrun, Event::Reached);
    ScrollView::scroll_by(engine, id, overrun, BOUNCE_SECONDS, false)
}

/// Tells of each edge that a movement takes back out of the view.
fn tell_edges(engine: &mut Engine, id: NodeId, movement: Point, event: fn(Edge) -> Event) {
    for edge in EDGES.into_iter().filter(|edge| movement.dot(edge.inwards()) < 0.0) {
        ScrollView::tell(engine, id, event(edge));
    }
}
