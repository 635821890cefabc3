//! Typing, in a `ccui.EditBox` or a `ccui.TextField`.
//!
//! The engine has no caret and no input method. While a widget is being edited it hides its text,
//! and the page lays a real text field over it (see [`TextFieldView`]). What the user makes of the text
//! comes back as an [`Input`](crate::engine::Input), so a replay types the same.

use serde::Serialize;
use tsify::Tsify;

use super::touch::tell;
use super::{Role, Slot, Widget};
use crate::engine::{Engine, EngineError, NodeId, Operation, Point, Rect, Size};

/// The most characters that can be typed into one widget.
pub const MAX_TYPED_CHARS: usize = 10_000;

/// Between an edit box's left edge and its text.
const PADDING: f32 = 5.0;

/// What a text field's listener hears.
const ATTACHED: i32 = 0;
const DETACHED: i32 = 1;
const INSERTED: i32 = 2;
const DELETED: i32 = 3;

/// The state of a widget that can be typed in.
#[derive(Clone, Default)]
pub struct TextField {
    /// An edit box has a background and names its events. A text field numbers them.
    pub is_box: bool,
    pub text: String,
    pub is_secret: bool,
    /// Stands for each character of a secret.
    pub mask: String,
    pub max_length: i32,
    pub limits_length: bool,
    pub touch_size: Size,
    pub uses_touch_size: bool,
    /// Wishes for a phone's keyboard: the input mode, the input flag and the return key.
    pub keyboard: [i32; 3],
    /// Counts the changes that the user did not make.
    revision: u32,
}

impl TextField {
    pub fn new(is_box: bool) -> Self {
        const SENTENCE_CAPITALS: i32 = 3;
        Self {
            is_box,
            mask: if is_box { "●" } else { "*" }.into(),
            max_length: if is_box { -1 } else { 0 },
            keyboard: [0, SENTENCE_CAPITALS, 0],
            ..Self::default()
        }
    }

    fn room(&self) -> usize {
        let own = usize::try_from(self.max_length).ok().filter(|_| self.limits_length);
        own.unwrap_or(usize::MAX)
    }

    fn shown(&self) -> String {
        match self.mask.chars().next().filter(|_| self.is_secret) {
            Some(mask) => self.text.chars().map(|_| mask).collect(),
            None => self.text.clone(),
        }
    }
}

/// The widget that is being edited, for the page to put a text field over.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TextFieldView {
    /// Tells one widget from another.
    pub id: u32,
    /// Changes when the program, and not the user, changes the text.
    pub revision: u32,
    pub text: String,
    pub placeholder: String,
    pub is_secret: bool,
    /// One of `cc.EDITBOX_INPUT_MODE_…`.
    pub input_mode: i32,
    /// Left, bottom, width and height, from the stage's bottom-left corner.
    pub bounds: (f32, f32, f32, f32),
    pub font_size: f32,
    pub color: (u8, u8, u8),
}

impl Engine {
    pub fn entry(&self, id: NodeId) -> Option<&TextField> {
        match &self.widget(id)?.role {
            Role::TextField(entry) => Some(entry),
            _ => None,
        }
    }

    /// Changes an entry for a script, and shows the outcome.
    pub fn change_entry(
        &mut self,
        id: NodeId,
        change: &dyn Fn(&mut TextField),
    ) -> Result<(), EngineError> {
        let Some(Widget { role: Role::TextField(entry), .. }) = self.widget_mut(id) else {
            return Ok(());
        };
        let before = entry.text.clone();
        change(entry);
        entry.revision = entry.revision.wrapping_add((entry.text != before).into());
        let shown = entry.shown();
        self.restyle_part(id, Slot::Label, |style| style.text = shown.as_bytes().into())
    }

    /// Sets the text for a script. Only a text field holds a script to its greatest length.
    pub fn set_entry_text(&mut self, id: NodeId, text: &str) -> Result<(), EngineError> {
        self.change_entry(id, &|entry| {
            let room = if entry.is_box { usize::MAX } else { entry.room() };
            entry.text = text.chars().take(room).collect();
        })
    }

    pub(super) fn arrange_entry(
        &mut self,
        id: NodeId,
        widget: &Widget,
        entry: &TextField,
        size: Size,
    ) -> Option<(Slot, Rect)> {
        let (is_idle, center) = (self.editing != Some(id), size.to_point() / 2.0);
        self.stretch_part(widget, Slot::Normal, Rect::of_size(size));
        self.show_part(widget, Slot::Label, is_idle);
        self.show_part(widget, Slot::Placeholder, is_idle && entry.text.is_empty());
        for slot in [Slot::Label, Slot::Placeholder] {
            let Some(label) = widget.part(slot).and_then(|label| self.get(label)) else {
                continue;
            };
            let at = if entry.is_box {
                let lean = label.label()?.style().text_box.horizontal as i32 as f32 / 2.0;
                let spare = size.width - 2.0 * PADDING - label.size.width;
                center.with_x(PADDING + spare * lean + label.size.width / 2.0)
            } else {
                self.fit_label(widget, slot, size, true);
                center
            };
            self.put_part(widget, slot, at, Point::ONE);
        }
        entry.is_box.then_some((Slot::Label, Rect::of_size(size)))
    }

    /// The widget that has the keyboard, for as long as it is on the stage.
    pub fn edited_widget(&self) -> Option<NodeId> {
        self.editing.filter(|&id| self.is_running(id) && self.is_shown(id))
    }

    /// Gives a widget the keyboard.
    pub fn begin_editing(&mut self, id: NodeId) -> Operation {
        if self.editing == Some(id) {
            return Operation::done();
        }
        self.end_editing().then(id, |engine, id| {
            let displaced = engine.editing.replace(id);
            displaced.and_then(|other| engine.arrange_widget(other));
            engine.arrange_widget(id);
            engine.tell_entry(id, "began", Some(ATTACHED))
        })
    }

    /// Takes the keyboard away. An edit box hears "return" however that comes about.
    pub fn end_editing(&mut self) -> Operation {
        let Some(id) = self.editing.take() else {
            return Operation::done();
        };
        self.arrange_widget(id);
        self.tell_entry(id, "ended", Some(DETACHED))
            .then(id, |engine, id| engine.tell_entry(id, "return", None))
    }

    /// Ends the editing if a finger has landed anywhere else.
    pub(in crate::engine) fn end_editing_unless_at(&mut self, point: Point) -> Operation {
        match self.editing {
            Some(id) if !self.hits_widget(id, point) => self.end_editing(),
            _ => Operation::done(),
        }
    }

    /// Takes what the user has made of the text.
    pub(in crate::engine) fn deliver_text(&mut self, typed: &str) -> Option<Operation> {
        let id = self.edited_widget()?;
        let Role::TextField(entry) = &mut self.widget_mut(id)?.role else {
            return None;
        };
        let kept: String = typed.chars().take(entry.room().min(MAX_TYPED_CHARS)).collect();
        entry.revision = entry.revision.wrapping_add((kept != typed).into());
        let is_same = kept == entry.text;
        let event = if kept.len() < entry.text.len() { DELETED } else { INSERTED };
        entry.text = kept;
        if typed.chars().count() > MAX_TYPED_CHARS {
            self.warn(format!("a text field holds at most {MAX_TYPED_CHARS} characters"));
        }
        if let Err(error) = self.change_entry(id, &|_| {}) {
            self.warn(error.to_string());
        }
        (!is_same).then(|| self.tell_entry(id, "changed", Some(event)))
    }

    fn tell_entry(&self, id: NodeId, name: &str, number: Option<i32>) -> Operation {
        let handler = self.widget(id).and_then(|widget| widget.on_event);
        match (handler, self.entry(id), number) {
            (Some(handler), Some(TextField { is_box: true, .. }), _) => {
                Operation::call(handler, [name.into(), id.into()])
            }
            (_, _, Some(number)) => tell(handler, id, number),
            _ => Operation::done(),
        }
    }

    /// `None` while nothing is being edited.
    pub fn text_field_view(&self) -> Option<TextFieldView> {
        let id = self.edited_widget()?;
        let (widget, entry) = (self.widget(id)?, self.entry(id)?);
        let label = |slot| self.get(widget.part(slot)?)?.label();
        let (style, transform) = (label(Slot::Label)?.style(), self.world_transform(id));
        let mut area = Rect::of_size(self.get(id)?.size);
        if entry.is_box {
            area = Rect::new(PADDING, 0.0, area.size.width - 2.0 * PADDING, area.size.height);
        } else {
            // A text field is no larger than its text, which leaves no room for the next word.
            let room =
                Point::new(4.0 * style.font_size, (style.font_size - area.size.height).max(0.0));
            area = Rect::around(&[room * Point::NEG_Y, area.max() + room])?;
        }
        let Rect { origin, size } = area.transformed(transform);
        let origin = origin - self.view.visible_rect().origin;
        Some(TextFieldView {
            id: id.serial(),
            revision: entry.revision,
            text: entry.text.clone(),
            placeholder: label(Slot::Placeholder).map(|it| it.text()).unwrap_or_default(),
            is_secret: entry.is_secret,
            input_mode: entry.keyboard[0],
            bounds: (origin.x, origin.y, size.width, size.height),
            font_size: style.font_size * transform.matrix2.y_axis.length(),
            color: (style.color.r, style.color.g, style.color.b),
        })
    }
}
