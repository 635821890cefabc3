//! Whether a widget looks at rest, pressed or disabled.

use super::{Slot, Widget};
use crate::display::Filter;
use crate::{Engine, NodeId};

/// In the order of [`Slot::FACES`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Normal,
    Pressed,
    Disabled,
}

impl Widget {
    pub(super) fn look(&self) -> Look {
        match (self.bright, self.looks_pressed) {
            (false, _) => Look::Disabled,
            (true, true) => Look::Pressed,
            (true, false) => Look::Normal,
        }
    }

    pub fn set_highlighted(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        engine.state::<Self>(id).filter(|widget| widget.highlighted != on)?;
        engine.state_mut::<Self>(id)?.highlighted = on;
        Self::set_looks_pressed(engine, id, on)
    }

    pub fn set_looks_pressed(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        engine.state_mut::<Self>(id)?.looks_pressed = on;
        Self::show_look(engine, id)
    }

    pub fn set_bright(engine: &mut Engine, id: NodeId, on: bool) -> Option<()> {
        engine.state_mut::<Self>(id)?.bright = on;
        Self::set_looks_pressed(engine, id, false)
    }

    /// Which of three slots has the picture for the widget's look.
    pub fn face(&self, slots: [Slot; 3]) -> Slot {
        slots[self.look() as usize]
    }

    pub(super) fn show_look(engine: &mut Engine, id: NodeId) -> Option<()> {
        let (widget, size) = (engine.state::<Self>(id)?.clone(), engine.get(id)?.size);
        widget.class.show_look(engine, &widget, size)
    }

    /// Shows the one of three pictures that suits the widget's look. If it `falls_back`, the normal
    /// one stands in for one that is lacking, in grey for a disabled one. Returns whether it does.
    pub(super) fn show_face(
        &self,
        engine: &mut Engine,
        slots: [Slot; 3],
        falls_back: bool,
    ) -> bool {
        let (normal, wanted) = (slots[0], self.face(slots));
        let stands_in = falls_back && wanted != normal && self.picture_size(wanted).is_none();
        for slot in slots {
            self.show_part(engine, slot, slot == if stands_in { normal } else { wanted });
        }
        self.gray_part(engine, normal, stands_in && !self.bright);
        stands_in
    }

    pub(super) fn gray_part(&self, engine: &mut Engine, slot: Slot, on: bool) -> Option<()> {
        let picture = engine.get_mut(self.part(slot)?)?.sprite_mut()?;
        picture.filter = if on { Filter::Gray } else { Filter::None };
        Some(())
    }
}
