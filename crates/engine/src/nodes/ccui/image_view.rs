//! `ccui.ImageView`: one picture, stretched over the widget.

use super::{Crop, Slot, Widget, WidgetClass};
use crate::{Engine, Links, NodeId, Rect, Size};

#[derive(Clone)]
pub struct ImageView;

impl WidgetClass for ImageView {
    fn links(&self, _: &mut Links) {}

    fn arrange(&self, engine: &mut Engine, _: NodeId, widget: &Widget, size: Size) -> Option<Crop> {
        widget.stretch_part(engine, Slot::Normal, Rect::of_size(size));
        None
    }
}
