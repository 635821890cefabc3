//! `ccui.CheckBox`: a box, with a tick over it while it is selected.

use super::touch::tell;
use super::{Crop, Slot, Widget, WidgetClass};
use crate::{Engine, Links, NodeId, Operation, Point, Rect, Size, TouchPhase};

#[derive(Clone, Default)]
pub struct CheckBox {
    pub selected: bool,
}

impl WidgetClass for CheckBox {
    fn links(&self, _: &mut Links) {}

    fn starts_touch_enabled(&self) -> bool {
        true
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        let center = size.to_point() / 2.0;
        let zoom = widget.show_face(engine, Slot::FACES, false);
        let zoomed = Rect::around(&[center * (1.0 - zoom), center * (1.0 + zoom)])?;
        widget.show_face(engine, Slot::MARKS, false);
        for (face, mark) in Slot::FACES.into_iter().zip(Slot::MARKS) {
            widget.stretch_part(engine, face, zoomed);
            widget.stretch_part(engine, mark, zoomed);
            if !self.selected {
                widget.show_part(engine, mark, false);
            }
        }
        None
    }

    fn respond(
        &self,
        engine: &mut Engine,
        id: NodeId,
        phase: TouchPhase,
        _: Point,
    ) -> Option<Operation> {
        if phase != TouchPhase::Up {
            return None;
        }
        Widget::change_state(engine, id, |it: &mut Self| it.selected = !self.selected);
        let on_event = engine.state::<Widget>(id)?.on_event;
        Some(tell(on_event, id, self.selected.into()))
    }
}
