//! `ccui.EditBox` and `ccui.TextField`.

use engine::nodes::ccui::Slot::{Disabled, Label, Normal, Placeholder, Pressed};
use engine::nodes::ccui::{FieldEvent, Slot, TextField, Widget, WidgetClass};
use engine::nodes::label::TextStyle;
use engine::text::Align;
use lua::Text;

use super::parts::{
    change, create, load_all, reported_font, restyle, set_font, set_font_size, state, style,
    unwrapped_size, widget,
};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] =
    &[EDIT_BOX, EDIT_BOX_3, TEXT_FIELD, FIELD_EVENTS, BOTH, EDIT_BOX_2, BOTH_2];

const EDIT_BOX_2: Class =
    Class { base: Some("cc.Node"), ..EDIT_BOX.also_for(&["cc.EditBox"], &[Generation::Quick2]) };
const BOTH_2: Class = BOTH.also_for(&["cc.EditBox"], &[Generation::Quick2]);

/// Indices into [`TextField::keyboard`].
const MODE: usize = 0;
const FLAG: usize = 1;
const RETURN_KEY: usize = 2;

/// `cc.EDITBOX_INPUT_FLAG_PASSWORD`.
const PASSWORD: i32 = 0;

/// `ccui.TouchEventType.ended`.
const ENDED: i32 = 2;

const BROWSERS_CARET: &str = "the browser's own caret shows while the field is edited";

const EDIT_BOX: Class = class! {
    "ccui.EditBox": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create(
            size: Size, normal: NodeId, pressed: Option<OrNil<NodeId>>,
            disabled: Option<OrNil<NodeId>>,
        ) => {
            let [pressed, disabled] = [pressed, disabled].map(|face| face.and_then(|it| it.0));
            create_box_over(cx, size, [Some(normal), pressed, disabled])?
        };
        static create(size: Size, normal: Name, source: i32) => {
            let id = create_box(cx, size)?;
            load_all(cx, id, &[(Normal, Some(normal))], Some(source))?
        };
        static create(
            size: Size, normal: Name, pressed: Option<Name>, disabled: Option<Name>,
            source: Option<i32>,
        ) => {
            let names = [(Normal, Some(normal)), (Pressed, pressed), (Disabled, disabled)];
            create_box(cx, size).map(|id| load_all(cx, id, &names, source))??
        };
        fn registerScriptEditBoxHandler(handler: Handler) =>
            widget(cx, this)?.on_event = Some(handler);
        fn unregisterScriptEditBoxHandler() => widget(cx, this)?.on_event = None;
        fn touchDownAction(_sender: Value, event: i32) => match event {
            ENDED => TextField::begin_editing(cx.engine(), this),
            _ => Operation::done(),
        };
        fn openKeyboard() => TextField::begin_editing(cx.engine(), this);

        fn getText() => field(cx, this)?.text.clone();
        fn setText(text: String) => TextField::set_text(cx.engine(), this, &text)?;
        fn getFontColor() => style(cx, this, Label)?.color;
        fn setFontColor(color: Tint) => paint(cx, this, Label, color.0)?;
        fn getPlaceholderFontColor() => style(cx, this, Placeholder)?.color;
        fn setPlaceholderFontColor(color: Tint) => paint(cx, this, Placeholder, color.0)?;
        fn getFontName() => style(cx, this, Label)?.font_name.to_string();
        fn getFontSize() => style(cx, this, Label)?.font_size;
        fn setFont(name: Name, size: f32) => set_font(cx, this, Label, &name, Some(size))?;
        fn setFontName(name: Name) => set_font(cx, this, Label, &name, None)?;
        fn setFontSize(size: f32) => restyle(cx, this, Label, |style| style.font_size = size)?;
        fn setPlaceholderFont(name: Name, size: f32) =>
            set_font(cx, this, Placeholder, &name, Some(size))?;
        fn getPlaceholderFontName() => style(cx, this, Placeholder)?.font_name.to_string();
        fn setPlaceholderFontName(name: Name) => set_font(cx, this, Placeholder, &name, None)?;
        fn getPlaceholderFontSize() => style(cx, this, Placeholder)?.font_size;
        fn setPlaceholderFontSize(size: f32) =>
            restyle(cx, this, Placeholder, |style| style.font_size = size)?;

        fn setMaxLength(length: i32) =>
            edit(cx, this, |it| (it.max_length, it.limits_length) = (length, length > 0))?;
        fn getInputMode() => field(cx, this)?.keyboard[MODE];
        fn setInputMode(mode: i32) => edit(cx, this, |it| it.keyboard[MODE] = mode)?;
        fn getInputFlag() => field(cx, this)?.keyboard[FLAG];
        fn setInputFlag(flag: i32) =>
            edit(cx, this, |it| (it.keyboard[FLAG], it.is_secret) = (flag, flag == PASSWORD))?;
        fn getReturnType() => field(cx, this)?.keyboard[RETURN_KEY];
        fn setReturnType(key: i32) => edit(cx, this, |it| it.keyboard[RETURN_KEY] = key)?;
    }
};

const EDIT_BOX_3: Class = class! { "ccui.EditBox" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => create_box(cx, Size::ZERO)?;
    fn initWithSizeAndBackgroundSprite(size: Size, normal: NodeId) => {
        cx.get(normal)?.sprite().ok_or(Fault::Mismatch)?;
        Widget::set_part(cx.engine(), this, Normal, Some(normal));
        size_box(cx, this, size).map(|()| true)?
    };
    fn initWithSizeAndBackgroundSprite(size: Size, normal: Name, source: Option<i32>) => {
        size_box(cx, this, size)?;
        load_all(cx, this, &[(Normal, Some(normal))], source).map(|_| true)?
    };
}};

const TEXT_FIELD: Class = class! {
    "ccui.TextField": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create | createInstance() => create_field(cx)?;
        static create(placeholder: Text, font: Name, size: f32) => {
            let id = create_field(cx)?;
            restyle(cx, id, Placeholder, |style| style.text = placeholder)?;
            set_fonts(cx, id, &font, Some(size)).map(|()| id)?
        };
        fn addEventListener | addEventListenerTextField(handler: Handler) =>
            widget(cx, this)?.on_event = Some(handler);
        fn attachWithIME() => TextField::begin_editing(cx.engine(), this);
        fn didNotSelectSelf() => {
            let is_edited = TextField::edited(cx.engine()) == Some(this);
            if is_edited { TextField::end_editing(cx.engine()) } else { Operation::done() }
        };
        // As in the original, an empty field counts the letters of its placeholder.
        fn getStringLength() => {
            let slot = shown_slot(cx, this)?;
            String::from_utf8_lossy(&style(cx, this, slot)?.text).chars().count()
        };

        fn getString | getStringValue() => field(cx, this)?.text.clone();
        fn setString | setText(text: String) => TextField::set_text(cx.engine(), this, &text)?;
        fn getTextColor() => text_color(cx, this)?;
        fn setTextColor(color: Tint) => paint(cx, this, Label, color.0)?;
        fn getPlaceHolderColor() => style(cx, this, Placeholder)?.color;
        fn setPlaceHolderColor(color: Tint) => paint(cx, this, Placeholder, color.0)?;
        fn getFontName() => reported_font(cx, this)?.0;
        fn setFontName(name: Name) => set_fonts(cx, this, &name, None)?;
        fn getFontSize() => reported_font(cx, this)?.1;
        fn setFontSize(size: i32) => {
            set_font_size(cx, this, Label, size as f32)?;
            set_font_size(cx, this, Placeholder, size as f32)?
        };
        fn setTextAreaSize(size: Size) => _ = Widget::set_size(cx.engine(), this, size);
        fn getAutoRenderSize() => shown_slot(cx, this).and_then(|it| unwrapped_size(cx, this, it))?;
        fn getTextVerticalAlignment() => style(cx, this, Label)?.text_box.vertical as i32;
        fn setTextVerticalAlignment(align: Align) =>
            restyle_both(cx, this, |style| style.text_box.vertical = align)?;

        fn setMaxLength(length: i32) => {
            state::<TextField>(cx, this)?.max_length = length;
            let text = field(cx, this)?.text.clone();
            TextField::set_text(cx.engine(), this, &text)?
        };
        fn isMaxLengthEnabled() => field(cx, this)?.limits_length;
        fn setMaxLengthEnabled(on: bool) => edit(cx, this, |it| it.limits_length = on)?;
        fn isPasswordEnabled() => field(cx, this)?.is_secret;
        fn setPasswordEnabled(on: bool) => edit(cx, this, |it| it.is_secret = on)?;
        fn getPasswordStyleText() => field(cx, this)?.mask.clone();
        fn setPasswordStyleText(mask: String) => edit(cx, this, |it| it.mask = mask)?;
        fn getTouchSize() => field(cx, this)?.touch_size;
        fn setTouchSize(size: Size) => edit(cx, this, |it| it.touch_size = size)?;
        fn setTouchAreaEnabled(on: bool) => edit(cx, this, |it| it.uses_touch_size = on)?;
        #[ignored(BROWSERS_CARET)]
        fn setCursorEnabled | setCursorChar | setCursorPosition | setCursorFromPoint(
            _wish: Rest<Value>,
        ) => ();
    }
};

/// Each event has a flag, which makes the field report it in its next update.
const FIELD_EVENTS: Class = class! { "ccui.TextField" in [Quick3, Cocos3], |cx, this: Node| {
    fn getAttachWithIME() => *pending(cx, this, FieldEvent::Attached)?;
    fn setAttachWithIME(on: bool) => *pending(cx, this, FieldEvent::Attached)? = on;
    fn getDetachWithIME() => *pending(cx, this, FieldEvent::Detached)?;
    fn setDetachWithIME(on: bool) => *pending(cx, this, FieldEvent::Detached)? = on;
    fn getInsertText() => *pending(cx, this, FieldEvent::Inserted)?;
    fn setInsertText(on: bool) => *pending(cx, this, FieldEvent::Inserted)? = on;
    fn getDeleteBackward() => *pending(cx, this, FieldEvent::Deleted)?;
    fn setDeleteBackward(on: bool) => *pending(cx, this, FieldEvent::Deleted)? = on;
}};

const BOTH: Class = class! {
    "ccui.EditBox" | "ccui.TextField" in [Quick3, Cocos3], |cx, this: Node| {
        fn getMaxLength() => field(cx, this)?.max_length;
        fn getTextHorizontalAlignment() => style(cx, this, Label)?.text_box.horizontal as i32;
        fn setTextHorizontalAlignment(align: Align) =>
            restyle_both(cx, this, |style| style.text_box.horizontal = align)?;

        fn getPlaceHolder() => style(cx, this, Placeholder)?.text.clone();
        fn setPlaceHolder(text: Text) => restyle(cx, this, Placeholder, |style| style.text = text)?;
    }
};

/// A colour with or without an alpha.
struct Tint(Color);

impl FromLua for Tint {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let alpha: Option<u8> = cx.field(value, "a")?;
        Ok(Self(cx.convert::<Color>(value)?.with_alpha(alpha.unwrap_or(255))))
    }
}

fn create_box(cx: &mut Cx, size: Size) -> Result<NodeId, EngineError> {
    let id = create(cx, TextField::new(true))?;
    size_box(cx, id, size)?;
    paint(cx, id, Placeholder, Color::rgb(166, 166, 166)).map(|()| id)
}

/// Gives an edit box a size, and a font to suit it.
fn size_box(cx: &mut Cx, id: NodeId, size: Size) -> Result<(), EngineError> {
    change(cx, id, |it| (it.given_size, it.sliced) = (size, true));
    restyle_both(cx, id, |style| style.font_size = (size.height * 2.0 / 3.0).floor())
}

fn create_box_over(cx: &mut Cx, size: Size, faces: [Option<NodeId>; 3]) -> Result<NodeId, Fault> {
    for face in faces.into_iter().flatten() {
        cx.get(face)?.sprite().ok_or(Fault::Mismatch)?;
    }
    let id = create_box(cx, size)?;
    for (slot, face) in Slot::FACES.into_iter().zip(faces) {
        Widget::set_part(cx.engine(), id, slot, face);
    }
    Ok(id)
}

fn create_field(cx: &mut Cx) -> Result<NodeId, Fault> {
    let id = create(cx, TextField::new(false))?;
    Widget::label_part(cx.engine(), id, Label)?;
    paint(cx, id, Placeholder, Color::rgb(127, 127, 127))?;
    if cx.engine().quirks.text_field_starts_with_prompt {
        restyle(cx, id, Placeholder, |style| style.text = b"input words here"[..].into())?;
        set_fonts(cx, id, "Thonburi", Some(20.0))?;
    }
    Ok(id)
}

fn pending<'a>(cx: &'a mut Cx, id: NodeId, event: FieldEvent) -> Result<&'a mut bool, Fault> {
    Ok(&mut state::<TextField>(cx, id)?.pending[event as usize])
}

/// As in the original, a text field answers with its placeholder's colour while that shows.
fn text_color(cx: &mut Cx, id: NodeId) -> Result<Color, Fault> {
    let slot = shown_slot(cx, id)?;
    Ok(style(cx, id, slot)?.color)
}

fn shown_slot(cx: &mut Cx, id: NodeId) -> Result<Slot, Fault> {
    Ok(if field(cx, id)?.text.is_empty() { Placeholder } else { Label })
}

fn field<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a TextField, Fault> {
    TextField::of(cx.engine(), id).ok_or(Fault::Mismatch)
}

fn edit(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut TextField)) -> Result<(), EngineError> {
    TextField::change(cx.engine(), id, change)
}

fn paint(cx: &mut Cx, id: NodeId, slot: Slot, color: Color) -> Result<(), EngineError> {
    restyle(cx, id, slot, |style| style.color = color)
}

fn restyle_both(
    cx: &mut Cx,
    id: NodeId,
    change: impl Fn(&mut TextStyle),
) -> Result<(), EngineError> {
    restyle(cx, id, Label, &change)?;
    restyle(cx, id, Placeholder, &change)
}

fn set_fonts(cx: &mut Cx, id: NodeId, name: &str, size: Option<f32>) -> Result<(), Fault> {
    set_font(cx, id, Label, name, size)?;
    set_font(cx, id, Placeholder, name, size)
}
