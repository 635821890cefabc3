//! `ccui.Button`: a picture for each state, under a title.

use super::{Crop, Slot, Widget, WidgetClass};
use crate::{Engine, Links, NodeId, Point, Rect, Size};

#[derive(Clone, Default)]
pub struct Button {
    /// Whether it grows under a finger even though it has a pressed picture.
    pub always_zooms: bool,
}

impl WidgetClass for Button {
    fn links(&self, _: &mut Links) {}

    fn starts_touch_enabled(&self) -> bool {
        true
    }

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        let center = size.to_point() / 2.0;
        let zoom = widget.show_face(engine, Slot::FACES, self.always_zooms);
        let zoomed = Rect::around(&[center * (1.0 - zoom), center * (1.0 + zoom)])?;
        for slot in Slot::FACES {
            widget.stretch_part(engine, slot, zoomed);
        }
        widget.put_part(engine, Slot::Label, center, Point::splat(zoom));
        None
    }
}
