//! How a widget takes a touch. Each has a listener of its own, so the front one is asked first.

use super::Widget;
use crate::nodes::owned::kept_alive;
use crate::systems::events::Touch;
use crate::{Engine, EngineError, NodeId, Operation, Point, TouchPhase};

/// One event of a finger that a widget has taken. Positions are in the world.
#[derive(Clone, Copy)]
pub struct Finger {
    pub phase: TouchPhase,
    pub at: Point,
    pub previous: Point,
    /// Whether it has lifted while the widget was still highlighted.
    pub clicks: bool,
}

impl Finger {
    pub fn new(phase: TouchPhase, touch: &Touch) -> Self {
        Self { phase, at: touch.location, previous: touch.previous, clicks: false }
    }

    pub(super) fn has_lifted(self) -> bool {
        matches!(self.phase, TouchPhase::Up | TouchPhase::Cancel)
    }
}

impl Widget {
    pub fn is_touch_enabled(&self) -> bool {
        self.listener.is_some()
    }

    /// Gives a widget a new listener, which swallows touches, or takes its listener away.
    pub fn set_touch_enabled(engine: &mut Engine, id: NodeId, on: bool) -> Result<(), EngineError> {
        let Some(widget) = engine.state_mut::<Self>(id).filter(|it| it.is_touch_enabled() != on)
        else {
            return Ok(());
        };
        if let Some(old) = widget.listener.take() {
            engine.remove_listener(old);
            return Ok(());
        }
        let listener = engine.listen_for_class(id, true)?;
        if let Some(widget) = engine.state_mut::<Self>(id) {
            widget.listener = Some(listener);
        }
        Ok(())
    }

    pub fn swallows(engine: &Engine, id: NodeId) -> bool {
        let listener = engine.state::<Self>(id).and_then(|widget| engine.get(widget.listener?));
        listener.is_some_and(|listener| listener.swallows)
    }

    /// As in the original, this does nothing to a widget whose touches are off.
    pub fn set_swallows(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        let listener = engine.state::<Self>(id)?.listener?;
        engine.get_mut(listener).map(|listener| listener.swallows = on)
    }

    /// Whether a point of the world lies on the widget.
    pub fn hit_test(engine: &Engine, id: NodeId, point: Point) -> bool {
        engine.get(id).zip(engine.state::<Self>(id)).is_some_and(|(node, widget)| {
            widget.class.is_hit(engine, node, engine.to_node_space(id, point))
        })
    }

    /// Whether a point of the world lies within every panel that clips the widget.
    pub fn is_within_clips(engine: &Engine, id: NodeId, point: Point) -> bool {
        let clips = |&above: &NodeId| {
            engine.state::<Self>(above).is_some_and(|it| it.class.clipping().is_some())
        };
        engine.lineage(id).skip(1).filter(clips).all(|layout| Self::hit_test(engine, layout, point))
    }

    /// Whether the widget looks at a finger at all, wherever that lands.
    fn is_attentive(engine: &Engine, id: NodeId) -> bool {
        let mut widgets = engine.lineage(id).filter_map(|above| engine.state::<Self>(above));
        engine.is_shown(id) && widgets.all(|it| it.enabled) && !Self::lacks_touch_group(engine, id)
    }

    pub(super) fn note_touch(engine: &mut Engine, id: NodeId, finger: Finger) -> Option<()> {
        let points = &mut engine.state_mut::<Self>(id)?.touch_points;
        points.get_mut(finger.phase as usize).map(|point| *point = finger.at)
    }

    /// `None` declines a finger that has just landed.
    pub(super) fn follow_finger(
        engine: &mut Engine,
        id: NodeId,
        finger: Finger,
    ) -> Option<Operation> {
        let Finger { phase, at, .. } = finger;
        if phase == TouchPhase::Down && !Self::is_attentive(engine, id) {
            return None;
        }
        Self::note_touch(engine, id, finger);
        let widget = engine.state_mut::<Self>(id)?;
        widget.has_lost_finger &= phase != TouchPhase::Down;
        let is_hit = !widget.has_lost_finger && Self::hit_test(engine, id, at);
        match phase {
            TouchPhase::Down if !(is_hit && Self::is_within_clips(engine, id, at)) => return None,
            TouchPhase::Move if Self::class(engine, id)?.follows_drags() => {
                return Some(Self::let_class_respond(engine, (id, finger)));
            }
            TouchPhase::Down | TouchPhase::Move => _ = Self::set_highlighted(engine, id, is_hit),
            TouchPhase::Up | TouchPhase::Cancel => {}
        }
        let above = engine
            .parent(id)
            .filter(|_| engine.state::<Self>(id).is_some_and(|widget| widget.propagates_touches));
        let scrolled = above.map(|above| Self::offer_upwards(engine, above, id, finger));
        let told = scrolled.unwrap_or_default().then((id, finger), Self::tell_touch);
        Some(kept_alive(engine, id, told))
    }

    /// Shows a finger on `sender` to the widgets from `first` upwards, until one intercepts it.
    pub fn offer_upwards(
        engine: &mut Engine,
        first: NodeId,
        sender: NodeId,
        finger: Finger,
    ) -> Operation {
        let mut next = Some(first);
        while let Some((id, class)) = next.and_then(|id| Some((id, Self::class(engine, id)?))) {
            engine.charge(1);
            if engine.quirks.propagated_move_cancels_parent
                && let Some(widget) = engine.state_mut::<Self>(id)
            {
                widget.has_lost_finger = true;
            }
            if class.intercept(engine, id, sender, finger).is_some() {
                return Self::report(engine, id);
            }
            next = engine.parent(id);
        }
        Operation::done()
    }

    /// Tells the touch listener, then the click listener, and then the widget's class.
    fn tell_touch(engine: &mut Engine, (id, mut finger): (NodeId, Finger)) -> Operation {
        let Some(&Self { highlighted, takes_focus, on_touch, .. }) = engine.state(id) else {
            return Operation::done();
        };
        finger.clicks = finger.phase == TouchPhase::Up && highlighted;
        if finger.has_lifted() {
            Self::set_highlighted(engine, id, false);
        }
        let is_focused = finger.clicks && takes_focus && engine.quirks.click_takes_focus;
        let focusing = if is_focused { Self::request_focus(engine, id) } else { Operation::done() };
        // A finger that lifts elsewhere, or that has strayed, cancels the touch.
        let is_cancelled = finger.has_lifted() && !finger.clicks;
        let heard = if is_cancelled { TouchPhase::Cancel } else { finger.phase };
        let touched = on_touch.map(|it| Operation::call(it, [id.into(), (heard as i32).into()]));
        focusing
            .and(touched.unwrap_or_default())
            .then((id, finger.clicks), |engine, (id, clicks)| {
                let on_click = engine.state::<Self>(id).and_then(|widget| widget.on_click);
                let clicked =
                    on_click.filter(|_| clicks).map(|it| Operation::call(it, [id.into()]));
                clicked.unwrap_or_default()
            })
            .then((id, finger), Self::let_class_respond)
    }

    fn let_class_respond(engine: &mut Engine, (id, finger): (NodeId, Finger)) -> Operation {
        let own = Self::class(engine, id).and_then(|class| class.respond(engine, id, finger));
        Self::report(engine, id).and(own.unwrap_or_default())
    }
}
