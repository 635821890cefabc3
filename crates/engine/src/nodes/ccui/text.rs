//! `ccui.Text`, and its two relatives with bitmap fonts.

use super::look::Look;
use super::{Crop, Slot, Widget, WidgetClass};
use crate::nodes::label::Label;
use crate::{Engine, Links, NodeId, Point, Size};

/// How much a text that reacts to touches grows under a finger.
const ZOOM: f32 = 0.5;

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
        widget.move_part(engine, Slot::Label, size.to_point() / 2.0);
        self.scale_label(engine, widget, size);
        None
    }

    fn show_look(&self, engine: &mut Engine, widget: &Widget, size: Size) -> Option<()> {
        self.zooms.then(|| self.scale_label(engine, widget, size))?
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        self.wraps.then(|| Self::wrap(engine, id, Slot::Label))?
    }
}

impl TextWidget {
    /// Gives a label the size of its widget, unless the widget takes the label's. This waits until
    /// the widget is drawn, since scripts measure a text by its label before that.
    pub(super) fn wrap(engine: &mut Engine, id: NodeId, slot: Slot) -> Option<()> {
        let widget = engine.state::<Widget>(id).filter(|widget| !widget.has_natural_size())?;
        let (label, size) = (widget.part(slot)?, engine.get(id)?.size);
        engine.state::<Label>(label).filter(|it| it.style().text_box.dimensions != size)?;
        if !size.to_point().is_finite() {
            return None;
        }
        Widget::restyle_part(engine, id, slot, |style| style.text_box.dimensions = size).ok()
    }

    fn scale_label(self, engine: &mut Engine, widget: &Widget, size: Size) -> Option<()> {
        let label = engine.get(widget.part(Slot::Label)?)?;
        let will_wrap = self.wraps && label.state::<Label>()?.style().text_box.dimensions != size;
        let stretches = !(widget.has_natural_size() || will_wrap || label.size.is_empty());
        let scale = if stretches { size.to_point() / label.size.to_point() } else { Point::ONE };
        let zoom = if self.zooms && widget.look() == Look::Pressed { ZOOM } else { 0.0 };
        widget.scale_part(engine, Slot::Label, scale + zoom)
    }
}
