//! `ccui.CheckBox`: a box, with a tick over it while it is selected.

use super::class::Unloading;
use super::look::Look;
use super::{Crop, Finger, Slot, Widget, WidgetClass};
use crate::{Engine, EngineError, Links, NodeId, Operation, Point, Size};

/// What the listener of a check box or a radio button hears.
pub(super) const SELECTED: i32 = 0;
pub(super) const UNSELECTED: i32 = 1;

const PICTURES: [Slot; 5] =
    [Slot::Normal, Slot::Pressed, Slot::Disabled, Slot::Mark, Slot::MarkDisabled];

#[derive(Clone, Default)]
pub struct CheckBox {
    pub selected: bool,
}

impl WidgetClass for CheckBox {
    fn links(&self, _: &mut Links) {}

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        Widget::set_touch_enabled(engine, id, true)
    }

    fn natural_size(&self, _: &Engine, widget: &Widget) -> Option<Size> {
        Some(widget.picture_size(Slot::Normal).unwrap_or_default())
    }

    fn has_plain_picture(&self, _: Slot) -> bool {
        true
    }

    fn unloading(&self, slot: Slot) -> Option<Unloading> {
        let is_basic = matches!(slot, Slot::Normal | Slot::Mark);
        Some(if is_basic { Unloading::Empties } else { Unloading::Disowns })
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        for slot in PICTURES {
            widget.move_part(engine, slot, size.to_point() / 2.0);
            widget.scale_part(engine, slot, resting_scale(engine, widget, slot, size));
        }
        None
    }

    fn show_look(&self, engine: &mut Engine, widget: &Widget, size: Size) -> Option<()> {
        let look = widget.look();
        let falls_back = match look {
            Look::Disabled => engine.quirks.dim_widget_turns_gray,
            _ => engine.quirks.pressed_mark_zooms,
        };
        let stands_in = widget.show_face(engine, Slot::FACES, falls_back);
        // The original shows its disabled box only if it has a disabled tick too.
        let lacks_tick = widget.picture_size(Slot::MarkDisabled).is_none();
        if look == Look::Disabled && falls_back && lacks_tick {
            widget.show_part(engine, Slot::Disabled, false);
            widget.show_part(engine, Slot::Normal, true);
            widget.gray_part(engine, Slot::Normal, true);
        }
        widget.gray_part(engine, Slot::Mark, !widget.bright && falls_back && lacks_tick);
        widget.show_part(engine, Slot::Mark, self.selected && widget.bright);
        widget.show_part(engine, Slot::MarkDisabled, self.selected && !widget.bright);

        let zoom = if stands_in && look == Look::Pressed { widget.zoom } else { 0.0 };
        let scale = resting_scale(engine, widget, Slot::Normal, size) + zoom;
        widget.scale_part(engine, Slot::Normal, scale);
        let tick =
            if zoom == 0.0 { resting_scale(engine, widget, Slot::Mark, size) } else { scale };
        widget.scale_part(engine, Slot::Mark, tick)
    }

    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        if finger.clicks {
            Self::set_selected(engine, id, !self.selected);
            Widget::queue_own(engine, id, if self.selected { UNSELECTED } else { SELECTED });
        }
        None
    }
}

impl CheckBox {
    /// As in the original, this shows the ordinary tick even on a box that is disabled.
    pub fn set_selected(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        Self::of_mut(engine, id).filter(|it| it.selected != on)?.selected = on;
        let tick = Widget::live_part(engine, id, Slot::Mark)?;
        engine.get_mut(tick).map(|tick| tick.visible = on)
    }
}

/// Each picture keeps its own size, unless the box has been given one.
fn resting_scale(engine: &Engine, widget: &Widget, slot: Slot, size: Size) -> Point {
    if widget.has_natural_size() { Point::ONE } else { widget.covering_scale(engine, slot, size) }
}
