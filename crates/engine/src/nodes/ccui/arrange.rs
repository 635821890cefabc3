//! From a widget's state to its size, and to the place and the look of each part.

use super::{Crop, ScrollView, Slot, Widget};
use crate::display::Filter;
use crate::nodes::label::Label;
use crate::nodes::scale9_sprite::Scale9Sprite;
use crate::{Engine, NodeId, Point, Rect, Size};

impl Widget {
    /// The size of what it shows, if it shows anything.
    pub fn natural_size(&self, engine: &Engine) -> Option<Size> {
        self.class.natural_size(engine, self)
    }

    /// The size of its normal picture, or else of its label.
    pub(super) fn picture_or_label_size(&self, engine: &Engine) -> Size {
        let picture = self.picture_size(engine, Slot::Normal);
        picture.or(self.part_size(engine, Slot::Label)).unwrap_or_default()
    }

    pub(super) fn part_size(&self, engine: &Engine, slot: Slot) -> Option<Size> {
        Some(engine.get(self.part(slot)?)?.size)
    }

    /// `None` for a slot that has no picture, or an empty one.
    pub fn picture_size(&self, engine: &Engine, slot: Slot) -> Option<Size> {
        let size = engine.get(self.part(slot)?)?.sprite()?.frame.region.original;
        (!size.is_empty()).then_some(size)
    }

    pub(super) fn arrange(engine: &mut Engine, id: NodeId) -> Option<()> {
        let natural = engine.state::<Self>(id)?.natural_size(engine);
        let widget = engine.state_mut::<Self>(id)?;
        let is_new = std::mem::replace(&mut widget.seen_natural, natural) != natural;
        let natural = natural.filter(|_| widget.has_natural_size());
        // As in the original, a new picture or text makes it forget the size that it was given.
        widget.given_size = natural.filter(|_| is_new).unwrap_or(widget.given_size);
        let (size, widget) = (natural.unwrap_or(widget.given_size), widget.clone());
        if std::mem::replace(&mut engine.get_mut(id)?.size, size) != size {
            ScrollView::follow_size(engine, id);
        }
        engine.charge(widget.parts.len());

        let cropped = widget.class.arrange(engine, id, &widget, size);
        engine.state_mut::<Self>(id)?.cropped = cropped;
        Some(())
    }

    /// Shows the one of three pictures that suits the widget's state, and returns its scale.
    /// With no pressed picture the normal one grows, and with no disabled picture it turns grey.
    pub(super) fn show_face(
        &self,
        engine: &mut Engine,
        slots: [Slot; 3],
        always_zooms: bool,
    ) -> f32 {
        let [normal, pressed, disabled] = slots;
        let is_pressed = self.bright && self.highlighted;
        let wanted = match (self.bright, is_pressed) {
            (false, _) => disabled,
            (_, true) => pressed,
            _ => normal,
        };
        let is_lacking = self.picture_size(engine, wanted).is_none();
        let falls_back = is_lacking && (self.bright || engine.quirks.dim_widget_turns_gray);
        let shown = if falls_back { normal } else { wanted };
        slots.into_iter().for_each(|slot| self.show_part(engine, slot, slot == shown));

        let picture = self.part(normal).and_then(|part| engine.get_mut(part)?.sprite_mut());
        if let Some(picture) = picture {
            picture.filter = if self.bright { Filter::None } else { Filter::Gray };
        }
        if is_pressed && (is_lacking || always_zooms) { 1.0 + self.zoom } else { 1.0 }
    }

    /// Makes a picture cover a share of the width: by its size if it is sliced, else by a crop.
    pub(super) fn fill_part(
        &self,
        engine: &mut Engine,
        slot: Slot,
        size: Size,
        share: f32,
        from_right: bool,
    ) -> Option<Crop> {
        let width = size.width * share;
        let left = if from_right { size.width - width } else { 0.0 };
        let filled = Rect::new(left, 0.0, width, size.height);
        self.stretch_part(engine, slot, if self.sliced { filled } else { Rect::of_size(size) });
        Some((slot, filled))
    }

    /// Gives a label the widget's size, unless the widget takes the label's. Returns its scale.
    pub(super) fn fit_label(
        &self,
        engine: &mut Engine,
        slot: Slot,
        size: Size,
        wraps: bool,
    ) -> Point {
        let label = self.part(slot).filter(|_| !self.has_natural_size());
        let Some((label, own)) = label.and_then(|label| Some((label, engine.get(label)?.size)))
        else {
            return Point::ONE;
        };
        if wraps && own != size {
            // The text stays as long as it was, so this cannot pass the limit on text.
            _ = Label::restyle(engine, label, |style| style.text_box.dimensions = size);
        }
        if wraps || own.is_empty() { Point::ONE } else { size.to_point() / own.to_point() }
    }

    /// Makes a picture cover a rectangle of the widget.
    pub(super) fn stretch_part(&self, engine: &mut Engine, slot: Slot, area: Rect) {
        let Some(own) = self.picture_size(engine, slot) else {
            return;
        };
        let size = if self.sliced { area.size } else { own };
        let scale = if self.sliced { Point::ONE } else { area.size.to_point() / own.to_point() };
        self.put_part(engine, slot, (area.origin + area.max()) / 2.0, scale);
        if let Some(part) = self.part(slot).and_then(|part| engine.get_mut(part)) {
            (part.size, part.anchor) = (size, Point::splat(0.5));
            if let Some(picture) = part.state_mut::<Scale9Sprite>() {
                picture.sliced = self.sliced;
            }
        }
    }

    pub(super) fn put_part(&self, engine: &mut Engine, slot: Slot, at: Point, scale: Point) {
        if let Some(part) = self.part(slot).and_then(|part| engine.get_mut(part)) {
            (part.position, part.scale) = (at, scale);
        }
    }

    pub(super) fn show_part(&self, engine: &mut Engine, slot: Slot, visible: bool) {
        if let Some(part) = self.part(slot).and_then(|part| engine.get_mut(part)) {
            part.visible = visible;
        }
    }
}
