//! `ccui.LoadingBar`: a picture of which a percentage shows.

use super::{Crop, Slot, Widget, WidgetClass};
use crate::{Engine, Links, NodeId, Size};

#[derive(Clone)]
pub struct LoadingBar {
    pub from_right: bool,
    /// From 0 to 100.
    percent: f32,
}

impl WidgetClass for LoadingBar {
    fn links(&self, _: &mut Links) {}

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        let picture = engine.get_mut(widget.part(Slot::Normal)?)?.sprite_mut()?;
        picture.flip_x = self.from_right && !widget.sliced;
        widget.fill_part(engine, Slot::Normal, size, self.percent / 100.0, self.from_right)
    }
}

impl LoadingBar {
    pub fn new(percent: f32) -> Self {
        Self { from_right: false, percent: percent.clamp(0.0, 100.0) }
    }

    pub fn percent(&self) -> f32 {
        self.percent
    }

    pub fn set_percent(&mut self, percent: f32) {
        self.percent = percent.clamp(0.0, 100.0);
    }
}
