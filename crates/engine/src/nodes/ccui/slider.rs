//! `ccui.Slider`: a bar, filled up to a thumb that a finger drags.

use super::class::Unloading;
use super::look::Look;
use super::{Crop, Finger, Slot, Widget, WidgetClass};
use crate::nodes::plain::Plain;
use crate::{Engine, EngineError, Links, Node, NodeId, Operation, Point, Rect, Size, TouchPhase};

/// What a slider's listener hears.
const SLID: i32 = 0;
const GRABBED: i32 = 1;
const LET_GO: i32 = 2;
const DROPPED: i32 = 3;

#[derive(Clone)]
pub struct Slider {
    pub value: i32,
    pub max: i32,
}

impl Default for Slider {
    fn default() -> Self {
        Self { value: 0, max: 100 }
    }
}

impl WidgetClass for Slider {
    fn links(&self, _: &mut Links) {}

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        if Widget::live_part(engine, id, Slot::Thumb).is_none() {
            let mut thumb = Node::new(Plain);
            (thumb.cascades_color, thumb.cascades_opacity) = (true, true);
            let thumb = engine.create("cc.Node", thumb)?;
            Widget::set_part(engine, id, Slot::Thumb, Some(thumb));
        }
        Widget::set_touch_enabled(engine, id, true)
    }

    fn has_plain_picture(&self, slot: Slot) -> bool {
        Slot::MARKS.contains(&slot)
    }

    fn unloading(&self, slot: Slot) -> Option<Unloading> {
        Slot::MARKS.contains(&slot).then_some(Unloading::Empties)
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        let share = self.value as f32 / self.max.max(1) as f32;
        widget.stretch_part(engine, Slot::Normal, Rect::of_size(size));
        widget.move_part(engine, Slot::Thumb, Point::new(size.width * share, size.height / 2.0));
        widget.fill_part(engine, Slot::Progress, size, share, false)
    }

    fn show_look(&self, engine: &mut Engine, widget: &Widget, _: Size) -> Option<()> {
        let is_pressed = widget.look() == Look::Pressed;
        let quirks = engine.quirks;
        let falls_back =
            if is_pressed { quirks.pressed_mark_zooms } else { quirks.dim_widget_turns_gray };
        let stands_in = widget.show_face(engine, Slot::MARKS, falls_back);
        let zoom = if stands_in && is_pressed { widget.zoom } else { 0.0 };
        widget.scale_part(engine, Slot::Mark, Point::ONE + zoom)
    }

    fn is_hit(&self, engine: &Engine, node: &Node, at: Point) -> bool {
        let part = |slot| engine.get(node.state::<Widget>()?.part(slot)?);
        let thumb = part(Slot::Thumb).zip(part(Slot::Mark));
        let thumb = thumb.map(|(thumb, mark)| mark.bounding_box().transformed(thumb.transform()));
        let bar = Some(Rect::of_size(node.size)).filter(|_| engine.quirks.slider_bar_takes_touches);
        thumb.into_iter().chain(bar).any(|area| !area.size.is_empty() && area.contains(at))
    }

    fn follows_drags(&self) -> bool {
        true
    }

    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        if !finger.has_lifted() {
            let share = engine.to_node_space(id, finger.at).x / engine.get(id)?.size.width;
            Self::set_value(engine, id, (share * self.max as f32) as i32);
        }
        let event = match (finger.phase, engine.quirks.slider_reports_grabs) {
            (TouchPhase::Down, true) => GRABBED,
            (TouchPhase::Up, true) => LET_GO,
            (TouchPhase::Cancel, true) => DROPPED,
            (TouchPhase::Down | TouchPhase::Move, false) => SLID,
            _ => return None,
        };
        Widget::queue_own(engine, id, event);
        None
    }
}

impl Slider {
    pub fn set_value(engine: &mut Engine, id: NodeId, value: i32) -> Option<()> {
        let slider = Self::of_mut(engine, id)?;
        let value = value.min(slider.max).max(0);
        if std::mem::replace(&mut slider.value, value) != value {
            Widget::arrange(engine, id);
            if engine.quirks.slider_reports_every_change {
                Widget::queue_own(engine, id, SLID);
            }
        }
        Some(())
    }
}
