//! `ccui.Slider`: a bar, filled up to a thumb that a finger drags.

use super::touch::tell;
use super::{Crop, Slot, Widget, WidgetClass};
use crate::{Engine, Links, NodeId, Operation, Point, Rect, Size, TouchPhase};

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

impl WidgetClass for Slider {
    fn links(&self, _: &mut Links) {}

    fn starts_touch_enabled(&self) -> bool {
        true
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        let share = self.value as f32 / self.max.max(1) as f32;
        let thumb = Point::new(size.width * share, size.height / 2.0);
        widget.stretch_part(engine, Slot::Normal, Rect::of_size(size));
        let zoom = widget.show_face(engine, Slot::MARKS, false);
        for slot in Slot::MARKS {
            widget.put_part(engine, slot, thumb, Point::splat(zoom));
        }
        widget.fill_part(engine, Slot::Progress, size, share, false)
    }

    fn follows_drags(&self) -> bool {
        true
    }

    fn respond(
        &self,
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        at: Point,
    ) -> Option<Operation> {
        if matches!(phase, TouchPhase::Down | TouchPhase::Move) {
            let share = engine.to_node_space(id, at).x / engine.get(id)?.size.width;
            let value = (share.clamp(0.0, 1.0) * self.max as f32) as i32;
            Widget::change_state(engine, id, |it: &mut Self| it.value = value);
        }
        let events: &[i32] = match (phase, engine.quirks.slider_reports_grabs) {
            (TouchPhase::Down, true) => &[GRABBED],
            (TouchPhase::Up, true) => &[SLID, LET_GO],
            (TouchPhase::Cancel, true) => &[DROPPED],
            (TouchPhase::Down, false) | (TouchPhase::Move, _) => &[SLID],
            (TouchPhase::Up | TouchPhase::Cancel, false) => &[],
        };
        let on_event = engine.state::<Widget>(id)?.on_event;
        events.iter().map(|&event| tell(on_event, id, event)).reduce(Operation::and)
    }
}
