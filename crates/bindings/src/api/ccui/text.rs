//! `ccui.Text`, and its two relatives with bitmap fonts.

use engine::display::BlendFunc;
use engine::nodes::ccui::Slot::Label;
use engine::nodes::ccui::{TextWidget, Widget};
use engine::nodes::label::{self, LabelFont};
use engine::text::Align;
use lua::Text;

use super::parts::{
    create, reported_font, restyle, set_font, set_font_size, state, style, unwrapped_size, widget,
    with_label,
};
use crate::api::visual::any_label::set_text;
use crate::api::visual::blending::{ODD_FACTOR, blend_of, set_blend};
use crate::api::visual::fonts::{CellImage, FontChoice};
use crate::api::visual::label::string_length;
use crate::api::visual::label_effects::{
    disable_effect, effect_color, effect_type, enable_glow, enable_outline, enable_shadow,
    outline_size, set_text_color, shadow_of,
};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[TEXT, LATER, BITMAP, ATLAS, STRING];

const STRETCHING: TextWidget = TextWidget { zooms: false, wraps: false };

const TEXT: Class = class! { "ccui.Text": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create | createInstance() =>
        labelled(cx, TextWidget { zooms: false, wraps: true }, Text::default())?;
    static create(text: Text, font: Name, size: f32) => {
        let id = labelled(cx, TextWidget { zooms: false, wraps: true }, text)?;
        set_font(cx, id, Label, &font, Some(size)).map(|()| id)?
    };
    fn getFontName() => reported_font(cx, this)?.0;
    fn setFontName(name: Name) => set_font(cx, this, Label, &name, None)?;
    fn getFontSize() => reported_font(cx, this)?.1;
    fn setFontSize(size: f32) => set_font_size(cx, this, Label, size)?;
    fn getType() => i32::from(matches!(style(cx, this, Label)?.font, LabelFont::File(_)));
    fn getTextColor() => style(cx, this, Label)?.color;
    fn setTextColor(color: Color) =>
        with_label(cx, this, |cx, label| set_text_color(cx, label, color))?;

    fn getTextAreaSize() => style(cx, this, Label)?.text_box.dimensions;
    fn setTextAreaSize(size: Size) => {
        widget(cx, this).map(|it| if !it.has_natural_size() { it.given_size = size })?;
        restyle(cx, this, Label, |style| style.text_box.dimensions = size)?
    };
    fn getTextHorizontalAlignment() => style(cx, this, Label)?.text_box.horizontal as i32;
    fn setTextHorizontalAlignment(align: Align) =>
        restyle(cx, this, Label, |style| style.text_box.horizontal = align)?;
    fn getTextVerticalAlignment() => style(cx, this, Label)?.text_box.vertical as i32;
    fn setTextVerticalAlignment(align: Align) =>
        restyle(cx, this, Label, |style| style.text_box.vertical = align)?;

    fn enableShadow(color: Option<Color>, offset: Option<Size>, _blur: Option<i32>) =>
        with_label(cx, this, |cx, label| enable_shadow(cx, label, color, offset))?;
    fn enableOutline(color: Color, width: Option<i32>) =>
        with_label(cx, this, |cx, label| enable_outline(cx, label, color, width.or(Some(1))))?;
    fn enableGlow(color: Color) => with_label(cx, this, |cx, label| enable_glow(cx, label, color))?;
    fn disableEffect(effect: Option<i32>) =>
        with_label(cx, this, |cx, label| disable_effect(cx, label, effect))?;
    fn isShadowEnabled() => style(cx, this, Label)?.shadow.is_some();

    fn isTouchScaleChangeEnabled() => state::<TextWidget>(cx, this)?.zooms;
    fn setTouchScaleChangeEnabled(on: bool) => state::<TextWidget>(cx, this)?.zooms = on;
}};

const LATER: Class = class! { "ccui.Text" in [Cocos3], |cx, this: Node| {
    fn init(text: Text, font: Name, size: f32) => {
        with_label(cx, this, |cx, label| set_text(cx, label, text))?;
        set_font(cx, this, Label, &font, Some(size)).map(|()| true)?
    };
    fn getAutoRenderSize() => unwrapped_size(cx, this, Label)?;
    fn getLabelEffectType() => with_label(cx, this, effect_type)?;
    fn getEffectColor() => with_label(cx, this, effect_color)?;
    fn getOutlineSize() => with_label(cx, this, outline_size)?;
    fn getShadowColor() => with_label(cx, this, shadow_of)?.color;
    fn getShadowOffset() => Size::from(with_label(cx, this, shadow_of)?.offset);
    // The original drops the radius that it is given.
    fn getShadowBlurRadius() => 0;
    fn getLetter(index: u32) => {
        let label = Widget::label_part(cx.engine(), this, Label)?;
        label::Label::letter_sprite(cx.engine(), label, index.into())?
    };
    fn getBlendFunc() => with_label(cx, this, blend_of)?;
    #[partly_ignored(ODD_FACTOR, if !function.is_drawn())]
    fn setBlendFunc(function: BlendFunc) =>
        with_label(cx, this, |cx, label| set_blend(cx, label, function))?;
}};

const BITMAP: Class = class! {
    "ccui.TextBMFont": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create | createInstance() => labelled(cx, STRETCHING, Text::default())?;
        static create(text: Text, file: Name) => {
            let id = labelled(cx, STRETCHING, text)?;
            set_bitmap_font(cx, id, &file).map(|()| id)?
        };
        fn setFntFile(file: Name) => set_bitmap_font(cx, this, &file)?;
        fn resetRender() => {
            Widget::set_part(cx.engine(), this, Label, None);
            Widget::label_part(cx.engine(), this, Label).map(drop)?
        };
    }
};

const ATLAS: Class = class! {
    "ccui.TextAtlas": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create | createInstance() => labelled(cx, STRETCHING, Text::default())?;
        static create(text: Text, image: CellImage, width: u32, height: u32, first: Text) => {
            let id = labelled(cx, STRETCHING, text)?;
            set_cells(cx, id, image, [width, height], &first).map(|()| id)?
        };
        fn setProperty(text: Text, image: CellImage, width: u32, height: u32, first: Text) => {
            restyle(cx, this, Label, |style| style.text = text)?;
            set_cells(cx, this, image, [width, height], &first)?
        };
        fn adaptRenderers() => Widget::change(cx.engine(), this, |_| {});
    }
};

const STRING: Class = class! {
    "ccui.Text" | "ccui.TextBMFont" | "ccui.TextAtlas" in [Quick3, Cocos3], |cx, this: Node| {
        fn getString | getStringValue() => style(cx, this, Label)?.text.clone();
        fn setString | setText | setStringValue(text: Text) =>
            with_label(cx, this, |cx, label| set_text(cx, label, text))?;
        fn getStringLength() => with_label(cx, this, string_length)?;
    }
};

fn labelled(cx: &mut Cx, state: TextWidget, text: Text) -> Result<NodeId, EngineError> {
    let id = create(cx, state)?;
    restyle(cx, id, Label, |style| style.text = text).map(|()| id)
}

fn set_bitmap_font(cx: &mut Cx, id: NodeId, file: &str) -> Result<(), EngineError> {
    let font = FontChoice::bitmap(cx.engine(), file, None)?;
    font.map_or(Ok(()), |font| restyle(cx, id, Label, |style| font.apply(style)))
}

fn set_cells(
    cx: &mut Cx,
    id: NodeId,
    image: CellImage,
    [width, height]: [u32; 2],
    first: &[u8],
) -> Result<(), EngineError> {
    let first = first.first().copied().unwrap_or_default();
    let font = image.cut(cx.engine(), width, height, first.into())?;
    restyle(cx, id, Label, |style| font.apply(style))
}
