//! `ccui.Text`, and its two relatives with bitmap fonts.

use super::{Crop, Slot, Widget, WidgetClass};
use crate::{Engine, Links, NodeId, Size};

/// How much a text that reacts to touches grows under a finger.
const ZOOM: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct TextWidget {
    /// Whether it grows under a finger.
    pub zooms: bool,
    /// Whether it sets its text again to fit a given size. Bitmap fonts stretch instead.
    pub wraps: bool,
}

impl WidgetClass for TextWidget {
    fn links(&self, _: &mut Links) {}

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        let zoom = if self.zooms && widget.highlighted { ZOOM } else { 1.0 };
        let scale = widget.fit_label(engine, Slot::Label, size, self.wraps);
        widget.put_part(engine, Slot::Label, size.to_point() / 2.0, scale * zoom);
        None
    }
}
