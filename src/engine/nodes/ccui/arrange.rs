//! From a widget's state to its size, and to the place and the look of each part.

use super::{Role, Slot, Widget};
use crate::engine::display::Filter;
use crate::engine::{Engine, Generation, NodeId, NodeKind, Point, Rect, Size};

/// How much a `ccui.Text` that reacts to touches grows under a finger.
const TEXT_ZOOM: f32 = 1.5;

const FACES: [Slot; 3] = [Slot::Normal, Slot::Pressed, Slot::Disabled];
const MARKS: [Slot; 3] = [Slot::Mark, Slot::MarkPressed, Slot::MarkDisabled];

impl Engine {
    /// The size of what a widget shows, if it shows anything.
    pub fn natural_size(&self, widget: &Widget) -> Option<Size> {
        let label = |slot| Some(self.get(widget.part(slot)?)?.size);
        let picture = self.picture_size(widget, Slot::Normal);
        match &widget.role {
            Role::Plain | Role::Layout(_) => None,
            Role::TextField(entry) if entry.is_box => None,
            Role::TextField(entry) if entry.text.is_empty() => label(Slot::Placeholder),
            _ => picture.or(label(Slot::Label)).or(Some(Size::ZERO)),
        }
    }

    /// `None` for a slot that has no picture, or an empty one.
    pub fn picture_size(&self, widget: &Widget, slot: Slot) -> Option<Size> {
        let size = self.get(widget.part(slot)?)?.sprite()?.frame.region.original;
        (!size.is_empty()).then_some(size)
    }

    pub(super) fn arrange_widget(&mut self, id: NodeId) -> Option<()> {
        let natural = self.natural_size(self.widget(id)?);
        let widget = self.widget_mut(id)?;
        let is_new = std::mem::replace(&mut widget.seen_natural, natural) != natural;
        let natural = natural.filter(|_| widget.has_natural_size());
        // As in the original, a new picture or text makes it forget the size that it was given.
        widget.given_size = natural.filter(|_| is_new).unwrap_or(widget.given_size);
        let (size, widget) = (natural.unwrap_or(widget.given_size), widget.clone());
        if std::mem::replace(&mut self.get_mut(id)?.size, size) != size {
            self.resize_scroller(id);
        }
        self.charge(widget.parts.len());

        let cropped = self.arrange_parts(id, &widget, size);
        self.widget_mut(id)?.cropped = cropped;
        Some(())
    }

    /// Returns the part that is to be cropped, if any.
    fn arrange_parts(&mut self, id: NodeId, widget: &Widget, size: Size) -> Option<(Slot, Rect)> {
        let (whole, center) = (Rect::of_size(size), size.to_point() / 2.0);
        match &widget.role {
            Role::Plain => {}
            Role::Image => self.stretch_part(widget, Slot::Normal, whole),
            Role::Button { always_zooms } => {
                let zoom = self.show_face(widget, FACES, *always_zooms);
                let zoomed = Rect::around(&[center * (1.0 - zoom), center * (1.0 + zoom)])?;
                FACES.into_iter().for_each(|slot| self.stretch_part(widget, slot, zoomed));
                self.put_part(widget, Slot::Label, center, Point::splat(zoom));
            }
            &Role::Text { zooms, wraps } => {
                let zoom = if zooms && widget.highlighted { TEXT_ZOOM } else { 1.0 };
                let scale = self.fit_label(widget, Slot::Label, size, wraps);
                self.put_part(widget, Slot::Label, center, scale * zoom);
            }
            Role::CheckBox { selected } => {
                let zoom = self.show_face(widget, FACES, false);
                let zoomed = Rect::around(&[center * (1.0 - zoom), center * (1.0 + zoom)])?;
                self.show_face(widget, MARKS, false);
                for (face, mark) in FACES.into_iter().zip(MARKS) {
                    self.stretch_part(widget, face, zoomed);
                    self.stretch_part(widget, mark, zoomed);
                    if !selected {
                        self.show_part(widget, mark, false);
                    }
                }
            }
            &Role::Slider { value, max } => {
                let share = value as f32 / max.max(1) as f32;
                self.stretch_part(widget, Slot::Normal, whole);
                self.put_thumb(widget, Point::new(size.width * share, center.y));
                return self.fill_part(widget, Slot::Progress, size, share, false);
            }
            &Role::LoadingBar { percent, from_right } => {
                return self.fill_part(widget, Slot::Normal, size, percent / 100.0, from_right);
            }
            Role::Layout(_) => {
                if let Some(backdrop) = widget.part(Slot::Backdrop) {
                    self.get_mut(backdrop)?.size = size;
                }
                // A background that is not sliced keeps its own size.
                let own = self.picture_size(widget, Slot::Normal)?.to_point() / 2.0;
                let centered = Rect::around(&[center - own, center + own])?;
                self.stretch_part(
                    widget,
                    Slot::Normal,
                    if widget.sliced { whole } else { centered },
                );
            }
            Role::TextField(entry) => return self.arrange_entry(id, widget, entry, size),
        }
        None
    }

    /// Shows the one of three pictures that suits the widget's state, and returns its scale.
    /// With no pressed picture the normal one grows, and with no disabled picture it turns grey.
    fn show_face(&mut self, widget: &Widget, slots: [Slot; 3], always_zooms: bool) -> f32 {
        let [normal, pressed, disabled] = slots;
        let is_pressed = widget.bright && widget.highlighted;
        let wanted = match (widget.bright, is_pressed) {
            (false, _) => disabled,
            (_, true) => pressed,
            _ => normal,
        };
        let is_lacking = self.picture_size(widget, wanted).is_none();
        // 3.3 has no grey: it shows the disabled picture, even if there is none.
        let falls_back = is_lacking && (widget.bright || self.generation == Generation::Cocos3);
        let shown = if falls_back { normal } else { wanted };
        slots.into_iter().for_each(|slot| self.show_part(widget, slot, slot == shown));

        let picture = widget.part(normal).and_then(|part| self.get_mut(part)?.sprite_mut());
        if let Some(picture) = picture {
            picture.filter = if widget.bright { Filter::None } else { Filter::Gray };
        }
        if is_pressed && (is_lacking || always_zooms) { 1.0 + widget.zoom } else { 1.0 }
    }

    fn put_thumb(&mut self, widget: &Widget, at: Point) {
        let zoom = self.show_face(widget, MARKS, false);
        MARKS.into_iter().for_each(|slot| self.put_part(widget, slot, at, Point::splat(zoom)));
    }

    /// Makes a picture cover a share of the width: by its size if it is sliced, else by a crop.
    fn fill_part(
        &mut self,
        widget: &Widget,
        slot: Slot,
        size: Size,
        share: f32,
        from_right: bool,
    ) -> Option<(Slot, Rect)> {
        let width = size.width * share;
        let left = if from_right { size.width - width } else { 0.0 };
        let filled = Rect::new(left, 0.0, width, size.height);
        self.stretch_part(widget, slot, if widget.sliced { filled } else { Rect::of_size(size) });
        Some((slot, filled))
    }

    /// Gives a label the widget's size, unless the widget takes the label's. Returns its scale.
    pub(super) fn fit_label(
        &mut self,
        widget: &Widget,
        slot: Slot,
        size: Size,
        wraps: bool,
    ) -> Point {
        let label = widget.part(slot).filter(|_| !widget.has_natural_size());
        let Some((label, own)) = label.and_then(|label| Some((label, self.get(label)?.size)))
        else {
            return Point::ONE;
        };
        if wraps && own != size {
            // The text stays as long as it was, so this cannot pass the limit on text.
            _ = self.restyle(label, |style| style.text_box.dimensions = size);
        }
        if wraps || own.is_empty() { Point::ONE } else { size.to_point() / own.to_point() }
    }

    /// Makes a picture cover a rectangle of the widget.
    pub(super) fn stretch_part(&mut self, widget: &Widget, slot: Slot, area: Rect) {
        let Some(own) = self.picture_size(widget, slot) else {
            return;
        };
        let size = if widget.sliced { area.size } else { own };
        let scale = if widget.sliced { Point::ONE } else { area.size.to_point() / own.to_point() };
        self.put_part(widget, slot, (area.origin + area.max()) / 2.0, scale);
        if let Some(part) = widget.part(slot).and_then(|part| self.get_mut(part)) {
            (part.size, part.anchor) = (size, Point::splat(0.5));
            if let NodeKind::Scale9Sprite(picture) = &mut part.kind {
                picture.sliced = widget.sliced;
            }
        }
    }

    pub(super) fn put_part(&mut self, widget: &Widget, slot: Slot, at: Point, scale: Point) {
        if let Some(part) = widget.part(slot).and_then(|part| self.get_mut(part)) {
            (part.position, part.scale) = (at, scale);
        }
    }

    pub(super) fn show_part(&mut self, widget: &Widget, slot: Slot, visible: bool) {
        if let Some(part) = widget.part(slot).and_then(|part| self.get_mut(part)) {
            part.visible = visible;
        }
    }
}
