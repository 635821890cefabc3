//! `ccui.Button`: a picture for each state, under a title.

use super::class::Unloading;
use super::look::Look;
use super::{Crop, Slot, Widget, WidgetClass};
use crate::systems::actions::{Aim, Tween};
use crate::{Color, Engine, EngineError, Links, NodeId, Point, Rect, Size};

const ZOOM_SECONDS: f32 = 0.05;
const DARKENED: Color = Color::rgb(166, 166, 166);

#[derive(Clone, Default)]
pub struct Button {
    /// Whether it grows under a finger even though it has a pressed picture.
    pub always_zooms: bool,
}

impl WidgetClass for Button {
    fn links(&self, _: &mut Links) {}

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        Widget::set_touch_enabled(engine, id, true)
    }

    fn natural_size(&self, engine: &Engine, widget: &Widget) -> Option<Size> {
        let size = widget.picture_or_label_size(engine);
        let title = widget.part_size(engine, Slot::Label).filter(|_| widget.unifies_size);
        Some(size.to_point().max(title.unwrap_or_default().to_point()).into())
    }

    fn unloading(&self, _: Slot) -> Option<Unloading> {
        Some(Unloading::Disowns)
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        for slot in Slot::FACES {
            widget.stretch_part(engine, slot, Rect::of_size(size));
        }
        None
    }

    /// Only a new size centres the title again, so it stays wherever a script has moved it.
    fn resized(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        Self::center_title(engine, id)
    }

    fn show_look(&self, engine: &mut Engine, widget: &Widget, size: Size) -> Option<()> {
        let falls_back = widget.bright || engine.quirks.dim_widget_turns_gray;
        widget.show_face(engine, Slot::FACES, falls_back);
        let is_pressed = widget.look() == Look::Pressed;
        let has_pressed = widget.picture_size(Slot::Pressed).is_some();
        // The original shows that picture even if it has been unloaded.
        widget.show_part(engine, Slot::Pressed, is_pressed);
        if !has_pressed && widget.sliced && engine.quirks.sliced_button_darkens {
            let color = if is_pressed { DARKENED } else { Color::WHITE };
            engine.set_color(widget.part(Slot::Normal)?, color);
        } else if !has_pressed || self.always_zooms {
            let zoom = if is_pressed { widget.zoom } else { 0.0 };
            let pressed = has_pressed.then_some(Slot::Pressed);
            for slot in [Some(Slot::Normal), pressed, Some(Slot::Label)].into_iter().flatten() {
                let scale = widget.covering_scale(engine, slot, size) + zoom;
                let is_gradual = is_pressed && has_pressed && slot != Slot::Normal;
                widget.part(slot).and_then(|part| rescale(engine, part, scale, is_gradual));
            }
        }
        Some(())
    }
}

impl Button {
    pub fn center_title(engine: &mut Engine, id: NodeId) -> Option<()> {
        let center = engine.get(id)?.size.to_point() / 2.0;
        let title = Widget::live_part(engine, id, Slot::Label)?;
        engine.get_mut(title).map(|title| title.position = center)
    }
}

fn rescale(engine: &mut Engine, part: NodeId, scale: Point, is_gradual: bool) -> Option<()> {
    engine.stop_all_actions(part);
    if !is_gradual {
        return engine.get_mut(part).map(|part| part.scale = scale);
    }
    let action = engine.tween(ZOOM_SECONDS, Tween::scale(Aim::To, scale.extend(1.0))).ok()?;
    engine.run_action(part, action).ok()
}
