//! Typing, in a `ccui.EditBox` or a `ccui.TextField`.
//!
//! The engine has no caret and no input method. While a widget is being edited it hides its text,
//! and the page lays a real text field over it (see [`TextFieldView`]). What the user makes of the
//! text comes back as an [`Input`](crate::Input), so a replay types the same.

use serde::Serialize;
use tsify::Tsify;

use super::{Crop, Finger, Slot, TextWidget, Widget, WidgetClass};
use crate::nodes::label::Label;
use crate::{
    Engine, EngineError, Lifecycle, Links, Node, NodeId, Operation, Point, Rect, Size, TextInput,
    TouchPhase,
};

/// The most characters that can be typed into one widget.
pub const MAX_TYPED_CHARS: usize = 10_000;

/// Between an edit box's left edge and its text.
const PADDING: f32 = 5.0;

/// What a text field's listener hears, as `ccui.TextFiledEventType` counts.
#[derive(Clone, Copy)]
pub enum FieldEvent {
    Attached,
    Detached,
    Inserted,
    Deleted,
}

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
    /// Which of the [`FieldEvent`]s a text field will report in its next update.
    pub pending: [bool; 4],
    /// Counts the changes that the user did not make.
    revision: u32,
}

impl WidgetClass for TextField {
    fn links(&self, links: &mut Links) {
        links.bytes += self.text.len() + self.mask.len();
    }

    fn init(&self, engine: &mut Engine, id: NodeId) -> Result<(), EngineError> {
        Widget::set_touch_enabled(engine, id, true)
    }

    fn natural_size(&self, engine: &Engine, widget: &Widget) -> Option<Size> {
        if self.is_box {
            None
        } else if self.text.is_empty() {
            widget.part_size(engine, Slot::Placeholder)
        } else {
            Some(widget.picture_or_label_size(engine))
        }
    }

    fn arrange(
        &self,
        engine: &mut Engine,
        id: NodeId,
        widget: &Widget,
        size: Size,
    ) -> Option<Crop> {
        let (is_idle, center) = (engine.editing != Some(id), size.to_point() / 2.0);
        for slot in Slot::FACES {
            widget.stretch_part(engine, slot, Rect::of_size(size));
        }
        widget.show_part(engine, Slot::Label, is_idle);
        widget.show_part(engine, Slot::Placeholder, is_idle && self.text.is_empty());
        for slot in [Slot::Label, Slot::Placeholder] {
            let Some(label) = widget.part(slot).and_then(|label| engine.get(label)) else {
                continue;
            };
            let at = if self.is_box {
                let lean = label.state::<Label>()?.style().text_box.horizontal as i32 as f32 / 2.0;
                let spare = size.width - 2.0 * PADDING - label.size.width;
                center.with_x(PADDING + spare * lean + label.size.width / 2.0)
            } else {
                center
            };
            widget.move_part(engine, slot, at);
        }
        self.is_box.then_some((Slot::Label, Rect::of_size(size)))
    }

    fn show_look(&self, engine: &mut Engine, widget: &Widget, _: Size) -> Option<()> {
        widget.show_face(engine, Slot::FACES, true);
        Some(())
    }

    fn before_draw(&self, engine: &mut Engine, id: NodeId) -> Option<()> {
        if !self.is_box {
            TextWidget::wrap(engine, id, Slot::Label);
            TextWidget::wrap(engine, id, Slot::Placeholder);
        }
        Some(())
    }

    fn lifecycle(&self, engine: &mut Engine, id: NodeId, event: Lifecycle) -> Option<()> {
        (event == Lifecycle::Enter && !self.is_box).then(|| Widget::keep_updating(engine, id))
    }

    fn update(&self, engine: &mut Engine, id: NodeId, _: f32) -> Option<Operation> {
        use FieldEvent::{Attached, Deleted, Detached, Inserted};
        for event in [Detached, Attached, Deleted, Inserted] {
            if self.pending[event as usize] {
                Self::of_mut(engine, id)?.pending[event as usize] = false;
                Widget::queue_own(engine, id, event as i32);
            }
        }
        None
    }

    fn is_hit(&self, _: &Engine, node: &Node, at: Point) -> bool {
        let size = if self.uses_touch_size { self.touch_size } else { node.size };
        let origin = (node.size.to_point() - size.to_point()) * node.anchor;
        !size.is_empty() && Rect { origin, size }.contains(at)
    }

    fn respond(&self, engine: &mut Engine, id: NodeId, finger: Finger) -> Option<Operation> {
        let opens = if self.is_box { finger.clicks } else { finger.phase == TouchPhase::Down };
        opens.then(|| Self::begin_editing(engine, id))
    }
}

impl TextField {
    pub fn new(is_box: bool) -> Self {
        const ALL_CAPITALS: i32 = 4;
        Self {
            is_box,
            mask: if is_box { "●" } else { "•" }.into(),
            max_length: if is_box { -1 } else { 0 },
            keyboard: [0, ALL_CAPITALS, 0],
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

    /// Changes a field for a script, and shows the outcome.
    pub fn change(
        engine: &mut Engine,
        id: NodeId,
        change: impl FnOnce(&mut Self),
    ) -> Result<(), EngineError> {
        let Some(field) = Self::of_mut(engine, id) else {
            return Ok(());
        };
        let before = field.text.clone();
        change(field);
        field.revision = field.revision.wrapping_add((field.text != before).into());
        let shown = field.shown();
        Widget::restyle_part(engine, id, Slot::Label, |style| style.text = shown.as_bytes().into())
    }

    /// Sets the text for a script. Only a text field holds a script to its greatest length.
    pub fn set_text(engine: &mut Engine, id: NodeId, text: &str) -> Result<(), EngineError> {
        Self::change(engine, id, |field| {
            let room = if field.is_box { usize::MAX } else { field.room() };
            field.text = text.chars().take(room).collect();
        })
    }

    /// The widget that has the keyboard, for as long as it is on the stage.
    pub fn edited(engine: &Engine) -> Option<NodeId> {
        engine.editing.filter(|&id| engine.is_running(id) && engine.is_shown(id))
    }

    /// Gives a widget the keyboard.
    pub fn begin_editing(engine: &mut Engine, id: NodeId) -> Operation {
        if engine.editing == Some(id) {
            return Operation::done();
        }
        Self::end_editing(engine).then(id, |engine, id| {
            let displaced = engine.editing.replace(id);
            displaced.into_iter().chain([id]).for_each(|field| Widget::arrange(engine, field));
            Self::tell(engine, id, "began", Some(FieldEvent::Attached))
        })
    }

    /// Takes the keyboard away. An edit box hears "return" however that comes about.
    pub fn end_editing(engine: &mut Engine) -> Operation {
        let Some(id) = engine.editing.take() else {
            return Operation::done();
        };
        Widget::arrange(engine, id);
        Self::tell(engine, id, "ended", Some(FieldEvent::Detached))
            .then(id, |engine, id| Self::tell(engine, id, "return", None))
    }

    /// Responds to the user while the widget has the keyboard.
    pub(super) fn receive(engine: &mut Engine, id: NodeId, input: TextInput) -> Option<Operation> {
        match input {
            TextInput::Text(typed) => Self::deliver_text(engine, typed),
            TextInput::Touch(point) if Widget::hit_test(engine, id, point) => None,
            TextInput::Touch(_) | TextInput::End => Some(Self::end_editing(engine)),
        }
    }

    /// Takes what the user has made of the text.
    fn deliver_text(engine: &mut Engine, typed: &str) -> Option<Operation> {
        let id = Self::edited(engine)?;
        let field = Self::of_mut(engine, id)?;
        let kept: String = typed.chars().take(field.room().min(MAX_TYPED_CHARS)).collect();
        field.revision = field.revision.wrapping_add((kept != typed).into());
        let is_same = kept == field.text;
        let event =
            if kept.len() < field.text.len() { FieldEvent::Deleted } else { FieldEvent::Inserted };
        field.text = kept;
        if typed.chars().count() > MAX_TYPED_CHARS {
            engine.warn(format!("a text field holds at most {MAX_TYPED_CHARS} characters"));
        }
        if let Err(error) = Self::change(engine, id, |_| {}) {
            engine.warn(error.to_string());
        }
        (!is_same).then(|| Self::tell(engine, id, "changed", Some(event)))
    }

    /// An edit box hears of an event at once, by name. A text field hears in its next update.
    fn tell(engine: &mut Engine, id: NodeId, name: &str, event: Option<FieldEvent>) -> Operation {
        let handler = engine.state::<Widget>(id).and_then(|widget| widget.on_event);
        match (Self::of_mut(engine, id), handler, event) {
            (Some(Self { is_box: true, .. }), Some(handler), _) => {
                return Operation::call(handler, [name.into(), id.into()]);
            }
            (Some(field), _, Some(event)) => field.pending[event as usize] = true,
            _ => {}
        }
        Operation::done()
    }

    /// `None` while nothing is being edited.
    pub fn view(engine: &Engine) -> Option<TextFieldView> {
        let id = Self::edited(engine)?;
        let (widget, field) = (engine.state::<Widget>(id)?, Self::of(engine, id)?);
        let label = |slot| engine.get(widget.part(slot)?)?.state::<Label>();
        let (style, transform) = (label(Slot::Label)?.style(), engine.world_transform(id));
        let mut area = Rect::of_size(engine.get(id)?.size);
        if field.is_box {
            area = Rect::new(PADDING, 0.0, area.size.width - 2.0 * PADDING, area.size.height);
        } else {
            // A text field is no larger than its text, which leaves no room for the next word.
            let room =
                Point::new(4.0 * style.font_size, (style.font_size - area.size.height).max(0.0));
            area = Rect::around(&[room * Point::NEG_Y, area.max() + room])?;
        }
        let Rect { origin, size } = area.transformed(transform);
        let origin = origin - engine.view.visible_rect().origin;
        Some(TextFieldView {
            id: id.serial(),
            revision: field.revision,
            text: field.text.clone(),
            placeholder: label(Slot::Placeholder).map(|it| it.string()).unwrap_or_default(),
            is_secret: field.is_secret,
            input_mode: field.keyboard[0],
            input_flag: field.keyboard[1],
            return_type: field.keyboard[2],
            bounds: (origin.x, origin.y, size.width, size.height),
            font_size: style.font_size * transform.matrix2.y_axis.length(),
            color: (style.color.r, style.color.g, style.color.b),
        })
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
    /// One of `cc.EDITBOX_INPUT_FLAG_…`.
    pub input_flag: i32,
    /// One of `cc.KEYBOARD_RETURNTYPE_…`.
    pub return_type: i32,
    /// Left, bottom, width and height, from the stage's bottom-left corner.
    pub bounds: (f32, f32, f32, f32),
    pub font_size: f32,
    pub color: (u8, u8, u8),
}
