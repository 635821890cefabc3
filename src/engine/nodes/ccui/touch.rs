//! How a widget takes a touch. Each has a listener of its own, so the front one is asked first.

use super::{Role, Slot};
use crate::engine::{
    Engine, EngineError, Generation, Handler, NodeId, Operation, Point, Rect, TouchPhase,
};

/// What a slider's listener hears.
const SLID: i32 = 0;
const GRABBED: i32 = 1;
const LET_GO: i32 = 2;
const DROPPED: i32 = 3;

impl Engine {
    /// Gives a widget its listener, or takes it away.
    pub fn set_widget_touchable(&mut self, id: NodeId, on: bool) -> Result<(), EngineError> {
        let Some(widget) = self.widget_mut(id).filter(|it| it.is_touch_enabled() != on) else {
            return Ok(());
        };
        if let Some(old) = widget.listener.take() {
            self.remove_listener(old);
            return Ok(());
        }
        let swallows = widget.swallows;
        let listener = self.listen_as_widget(id, swallows)?;
        self.change_widget(id, |widget| widget.listener = Some(listener));
        Ok(())
    }

    /// As in the original, this does nothing to a widget whose touches are off.
    pub fn set_widget_swallows(&mut self, id: NodeId, on: bool) -> Option<()> {
        let widget = self.widget_mut(id)?;
        let listener = widget.listener?;
        widget.swallows = on;
        self.get_mut(listener).map(|listener| listener.swallows = on)
    }

    /// Whether a point of the world lies on the widget.
    pub fn hits_widget(&self, id: NodeId, point: Point) -> bool {
        let Some((node, widget)) = self.get(id).and_then(|node| Some((node, node.widget()?)))
        else {
            return false;
        };
        let point = self.to_node_space(id, point);
        let area = match &widget.role {
            Role::TextField(entry) if entry.uses_touch_size => Rect {
                origin: (node.size.to_point() - entry.touch_size.to_point()) * node.anchor,
                size: entry.touch_size,
            },
            _ => Rect::of_size(node.size),
        };
        let thumb = widget.part(Slot::Mark).and_then(|thumb| self.get(thumb));
        area.contains(point) || thumb.is_some_and(|thumb| thumb.bounding_box().contains(point))
    }

    /// Whether a point of the world lies within every panel that clips the widget.
    pub fn is_within_clips(&self, id: NodeId, point: Point) -> bool {
        let clips = |&above: &NodeId| self.widget(above).is_some_and(|it| it.clips());
        self.lineage(id).skip(1).filter(clips).all(|layout| self.hits_widget(layout, point))
    }

    fn takes_touch(&self, id: NodeId, point: Point) -> bool {
        self.hits_widget(id, point)
            && self.is_shown(id)
            && self.lineage(id).filter_map(|above| self.widget(above)).all(|it| it.enabled)
            && self.is_within_clips(id, point)
    }

    /// `None` declines a finger that has just landed.
    pub(in crate::engine) fn touch_widget(
        &mut self,
        id: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        if phase == TouchPhase::Down && !self.takes_touch(id, at) {
            return None;
        }
        let widget = self.widget(id)?;
        let is_slider = matches!(widget.role, Role::Slider { .. });
        let was_highlighted = widget.highlighted;
        let highlighted = match phase {
            TouchPhase::Down => true,
            TouchPhase::Move => is_slider || self.hits_widget(id, at),
            TouchPhase::Up | TouchPhase::Cancel => was_highlighted,
        };
        self.change_widget(id, |widget| {
            widget.highlighted = highlighted;
            if let Some(point) = widget.touch_points.get_mut(phase as usize) {
                *point = at;
            }
        });

        let scrolled = if is_slider { None } else { self.offer_to_scroller(id, phase, at) };
        // A finger that lifts elsewhere, or that has strayed, cancels the touch.
        let heard = match phase {
            TouchPhase::Up if !was_highlighted => TouchPhase::Cancel,
            phase => phase,
        };
        if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
            self.change_widget(id, |widget| widget.highlighted = false);
        }

        self.tell_touch(id, (phase, heard), at, scrolled.unwrap_or_default())
    }

    /// After `first`, tells the widget's listeners that a touch in one phase counts as another.
    fn tell_touch(
        &mut self,
        id: NodeId,
        (phase, heard): (TouchPhase, TouchPhase),
        at: Point,
        first: Operation,
    ) -> Option<Operation> {
        let is_slider = matches!(self.widget(id)?.role, Role::Slider { .. });
        // A listener may remove the widget, which must last until the others have heard.
        self.retain(id);
        let on_touch =
            self.widget(id)?.on_touch.filter(|_| !is_slider || phase != TouchPhase::Move);
        let told = first
            .and(tell(on_touch, id, heard as i32))
            .then((id, heard), |engine, (id, heard)| {
                let on_click = engine.widget(id).and_then(|widget| widget.on_click);
                let on_click = on_click.filter(|_| heard == TouchPhase::Up);
                on_click.map(|handler| Operation::call(handler, [id.into()])).unwrap_or_default()
            })
            .then((id, heard, at), |engine, (id, heard, at)| {
                engine.respond_in_role(id, heard, at).unwrap_or_default()
            });
        Some(told.then(id, |engine, id| {
            engine.release(id);
            Operation::done()
        }))
    }

    fn respond_in_role(&mut self, id: NodeId, phase: TouchPhase, at: Point) -> Option<Operation> {
        let widget = self.widget(id)?;
        let on_event = widget.on_event;
        match (&widget.role, phase) {
            (&Role::CheckBox { selected }, TouchPhase::Up) => {
                self.change_widget(id, |it| it.role = Role::CheckBox { selected: !selected });
                Some(tell(on_event, id, selected.into()))
            }
            (&Role::Slider { max, .. }, _) => self.slide(id, phase, at, max),
            (Role::TextField(entry), TouchPhase::Up) if entry.is_box => {
                Some(self.begin_editing(id))
            }
            (Role::TextField(entry), TouchPhase::Down) if !entry.is_box => {
                Some(self.begin_editing(id))
            }
            _ => None,
        }
    }

    fn slide(&mut self, id: NodeId, phase: TouchPhase, at: Point, max: i32) -> Option<Operation> {
        if matches!(phase, TouchPhase::Down | TouchPhase::Move) {
            let share = self.to_node_space(id, at).x / self.get(id)?.size.width;
            let value = (share.clamp(0.0, 1.0) * max as f32) as i32;
            self.change_widget(id, |widget| widget.role = Role::Slider { value, max });
        }
        let events = match (phase, self.generation) {
            (TouchPhase::Down, Generation::Cocos3) => vec![GRABBED],
            (TouchPhase::Up, Generation::Cocos3) => vec![SLID, LET_GO],
            (TouchPhase::Cancel, Generation::Cocos3) => vec![DROPPED],
            (TouchPhase::Down | TouchPhase::Move, _) => vec![SLID],
            _ => vec![],
        };
        let on_event = self.widget(id)?.on_event;
        let calls = events.into_iter().map(|event| tell(on_event, id, event));
        calls.reduce(Operation::and)
    }
}

/// Calls a listener, if there is one, with the widget and the number of an event.
pub(super) fn tell(listener: Option<Handler>, widget: NodeId, event: i32) -> Operation {
    let call = listener.map(|handler| Operation::call(handler, [widget.into(), event.into()]));
    call.unwrap_or_default()
}
