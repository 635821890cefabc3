//! How a widget takes a touch. Each has a listener of its own, so the front one is asked first.

use super::{ScrollView, Slot, Widget};
use crate::{Engine, EngineError, Handler, NodeId, Operation, Point, TouchPhase};

impl Widget {
    /// Gives a widget its listener, or takes it away.
    pub fn set_touch_enabled(engine: &mut Engine, id: NodeId, on: bool) -> Result<(), EngineError> {
        let Some(widget) = engine.state_mut::<Self>(id).filter(|it| it.is_touch_enabled() != on)
        else {
            return Ok(());
        };
        if let Some(old) = widget.listener.take() {
            engine.remove_listener(old);
            return Ok(());
        }
        let swallows = widget.swallows;
        let listener = engine.listen_for_class(id, swallows)?;
        Self::change(engine, id, |widget| widget.listener = Some(listener));
        Ok(())
    }

    /// As in the original, this does nothing to a widget whose touches are off.
    pub fn set_swallows(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        let widget = engine.state_mut::<Self>(id)?;
        let listener = widget.listener?;
        widget.swallows = on;
        engine.get_mut(listener).map(|listener| listener.swallows = on)
    }

    /// Whether a point of the world lies on the widget.
    pub fn hit_test(engine: &Engine, id: NodeId, point: Point) -> bool {
        let Some((node, widget)) =
            engine.get(id).and_then(|node| Some((node, node.state::<Self>()?)))
        else {
            return false;
        };
        let point = engine.to_node_space(id, point);
        let area = widget.class.touch_area(node);
        let thumb = widget.part(Slot::Mark).and_then(|thumb| engine.get(thumb));
        area.contains(point) || thumb.is_some_and(|thumb| thumb.bounding_box().contains(point))
    }

    /// Whether a point of the world lies within every panel that clips the widget.
    pub fn is_within_clips(engine: &Engine, id: NodeId, point: Point) -> bool {
        let clips =
            |&above: &NodeId| engine.state::<Self>(above).is_some_and(|it| it.class.clips());
        engine.lineage(id).skip(1).filter(clips).all(|layout| Self::hit_test(engine, layout, point))
    }

    fn takes_touch(engine: &Engine, id: NodeId, point: Point) -> bool {
        Self::hit_test(engine, id, point)
            && engine.is_shown(id)
            && engine
                .lineage(id)
                .filter_map(|above| engine.state::<Self>(above))
                .all(|it| it.enabled)
            && Self::is_within_clips(engine, id, point)
    }

    /// `None` declines a finger that has just landed.
    pub(super) fn follow_finger(
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        if phase == TouchPhase::Down && !Self::takes_touch(engine, id, at) {
            return None;
        }
        let widget = engine.state::<Self>(id)?;
        let follows_drags = widget.class.follows_drags();
        let was_highlighted = widget.highlighted;
        let highlighted = match phase {
            TouchPhase::Down => true,
            TouchPhase::Move => follows_drags || Self::hit_test(engine, id, at),
            TouchPhase::Up | TouchPhase::Cancel => was_highlighted,
        };
        Self::change(engine, id, |widget| {
            widget.highlighted = highlighted;
            if let Some(point) = widget.touch_points.get_mut(phase as usize) {
                *point = at;
            }
        });

        let scrolled =
            if follows_drags { None } else { ScrollView::intercept_touch(engine, id, phase, at) };
        // A finger that lifts elsewhere, or that has strayed, cancels the touch.
        let heard = match phase {
            TouchPhase::Up if !was_highlighted => TouchPhase::Cancel,
            phase => phase,
        };
        if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
            Self::change(engine, id, |widget| widget.highlighted = false);
        }

        Self::tell_touch(engine, id, (phase, heard), at, scrolled.unwrap_or_default())
    }

    /// After `first`, tells the widget's listeners that a touch in one phase counts as another.
    fn tell_touch(
        engine: &mut Engine,
        id: NodeId,
        (phase, heard): (TouchPhase, TouchPhase),
        at: Point,
        first: Operation,
    ) -> Option<Operation> {
        let follows_drags = engine.state::<Self>(id)?.class.follows_drags();
        // A listener may remove the widget, which must last until the others have heard.
        engine.retain(id);
        let on_touch = engine
            .state::<Self>(id)?
            .on_touch
            .filter(|_| !follows_drags || phase != TouchPhase::Move);
        let told = first
            .and(tell(on_touch, id, heard as i32))
            .then((id, heard), |engine, (id, heard)| {
                let on_click = engine.state::<Self>(id).and_then(|widget| widget.on_click);
                let on_click = on_click.filter(|_| heard == TouchPhase::Up);
                on_click.map(|handler| Operation::call(handler, [id.into()])).unwrap_or_default()
            })
            .then((id, heard, at), |engine, (id, heard, at)| {
                let class = engine.state::<Self>(id).map(|widget| widget.class.clone());
                class.and_then(|class| class.respond(engine, id, heard, at)).unwrap_or_default()
            });
        Some(told.then(id, |engine, id| {
            engine.release(id);
            Operation::done()
        }))
    }
}

/// Calls a listener, if there is one, with the widget and the number of an event.
pub(super) fn tell(listener: Option<Handler>, widget: NodeId, event: i32) -> Operation {
    let call = listener.map(|handler| Operation::call(handler, [widget.into(), event.into()]));
    call.unwrap_or_default()
}
