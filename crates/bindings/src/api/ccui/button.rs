//! `ccui.Button`, and the members that other widgets share with it.

use engine::nodes::ccui::Slot::{Disabled, Label, Normal, Pressed};
use engine::nodes::ccui::{Button, Slot, Widget};
use engine::text::Align;
use lua::Text;

use super::parts::{
    change, create, insets, load, load_all, picture, picture_size, reported_font, restyle,
    set_font, set_font_size, set_insets, state, style, widget, with_label,
};
use crate::api::visual::any_label::set_text;
use crate::api::visual::label::align;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    BUTTON,
    BUTTON_STOCK,
    FACES,
    FACES.also_for(&["ccui.EditBox"], &[Generation::Cocos3]),
    TITLE,
    SLICED,
    ZOOMING,
    ZOOMING.also_for(&["ccui.AbstractCheckButton"], &[Generation::Cocos3]),
];

const BUTTON: Class = class! { "ccui.Button": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create | createInstance(
        normal: Option<Name>, pressed: Option<Name>, disabled: Option<Name>, source: Option<i32>,
    ) => {
        let button = create(cx, Button::default())?;
        load_all(cx, button, &[(Normal, normal), (Pressed, pressed), (Disabled, disabled)], source)?
    };
    fn resetNormalRender() => Widget::note_picture(cx.engine(), this, Normal, Size::ZERO);
    fn resetPressedRender() => Widget::note_picture(cx.engine(), this, Pressed, Size::ZERO);
    fn resetDisabledRender() => Widget::note_picture(cx.engine(), this, Disabled, Size::ZERO);
    fn getRendererNormal() => picture(cx, this, Normal)?;
    fn getRendererClicked() => picture(cx, this, Pressed)?;
    fn getRendererDisabled() => picture(cx, this, Disabled)?;
    fn getNormalTextureSize() => picture_size(cx, this, Normal);
    fn setPressedActionEnabled(on: bool) => state::<Button>(cx, this)?.always_zooms = on;
}};

const BUTTON_STOCK: Class = class! { "ccui.Button" in [Cocos3], |cx, this: Node| {
    fn init(normal: Name, pressed: Option<Name>, disabled: Option<Name>, source: Option<i32>) => {
        let names = [(Normal, Some(normal)), (Pressed, pressed), (Disabled, disabled)];
        load_all(cx, this, &names, source).map(|_| true)?
    };
}};

const FACES: Class = class! { "ccui.Button" in [Quick3, Cocos3], |cx, this: Node| {
    fn loadTextures(normal: Name, pressed: Name, disabled: Option<Name>, source: Option<i32>) => {
        let names = [(Normal, Some(normal)), (Pressed, Some(pressed)), (Disabled, disabled)];
        load_all(cx, this, &names, source)?
    };
    fn loadTextureNormal(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn loadTexturePressed(name: Name, source: Option<i32>) =>
        load(cx, this, Pressed, &name, source)?;
    fn loadTextureDisabled(name: Name, source: Option<i32>) =>
        load(cx, this, Disabled, &name, source)?;

    fn setCapInsets(insets: Rect) => set_insets(cx, this, &Slot::FACES, insets);
    fn setCapInsetsNormalRenderer(insets: Rect) => set_insets(cx, this, &[Normal], insets);
    fn setCapInsetsPressedRenderer(insets: Rect) => set_insets(cx, this, &[Pressed], insets);
    fn setCapInsetsDisabledRenderer(insets: Rect) => set_insets(cx, this, &[Disabled], insets);
    fn getCapInsetsNormalRenderer() => insets(cx, this, Normal)?;
    fn getCapInsetsPressedRenderer() => insets(cx, this, Pressed)?;
    fn getCapInsetsDisabledRenderer() => insets(cx, this, Disabled)?;
}};

const TITLE: Class = class! { "ccui.Button" in [Quick3, Cocos3], |cx, this: Node| {
    fn getTitleText() => title_text(cx, this)?;
    fn setTitleText(text: Text) => set_title(cx, this, text)?;
    fn setTitleAlignment(x: Align, y: Option<Align>) =>
        with_label(cx, this, |cx, label| align(cx, label, x, y))?;
    fn getTitleColor() => Rgb(title_color(cx, this)?);
    fn setTitleColor(color: Color) => set_title_color(cx, this, color)?;
    fn getTitleFontName() => title_font(cx, this)?.0;
    fn setTitleFontName(name: Name) => set_font(cx, this, Label, &name, None)?;
    fn getTitleFontSize() => title_font(cx, this)?.1;
    fn setTitleFontSize(size: f32) => set_font_size(cx, this, Label, size)?;
    fn getTitleRenderer | getTitleLabel() => title(cx, this)?;
    fn setTitleLabel(label: NodeId) => {
        let label = cx.expect(label, "cc.Label")?;
        Widget::adopt_part(cx.engine(), this, Label, label)?
    };
}};

const SLICED: Class = class! {
    "ccui.ImageView" | "ccui.Button" | "ccui.Slider" | "ccui.LoadingBar" in [Quick3, Cocos3],
    |cx, this: Node| {
        fn isScale9Enabled() => widget(cx, this)?.sliced;
        fn setScale9Enabled(on: bool) => change(cx, this, |it| it.sliced = on);
    }
};

const ZOOMING: Class = class! {
    "ccui.Button" | "ccui.Slider" in [Quick3, Cocos3], |cx, this: Node| {
        fn getZoomScale() => widget(cx, this)?.zoom;
        fn setZoomScale(zoom: f32) => widget(cx, this)?.zoom = zoom;
    }
};

fn title(cx: &mut Cx, id: NodeId) -> Result<Option<NodeId>, EngineError> {
    let engine = cx.engine();
    if engine.quirks.button_makes_title_late {
        return Ok(Widget::live_part(engine, id, Label));
    }
    Widget::label_part(engine, id, Label).map(Some)
}

fn title_text(cx: &mut Cx, id: NodeId) -> Result<Text, Fault> {
    Ok(if title(cx, id)?.is_some() { style(cx, id, Label)?.text.clone() } else { Text::default() })
}

fn set_title(cx: &mut Cx, id: NodeId, text: Text) -> Result<(), Fault> {
    if title_text(cx, id)? != text {
        with_label(cx, id, |cx, label| set_text(cx, label, text))?;
        Button::center_title(cx.engine(), id);
    }
    Ok(())
}

fn title_font(cx: &mut Cx, id: NodeId) -> Result<(String, f32), Fault> {
    match title(cx, id)? {
        None => Ok((String::new(), -1.0)),
        Some(_) if !cx.engine().quirks.button_makes_title_late => reported_font(cx, id),
        Some(_) => style(cx, id, Label).map(|it| (it.font_name.to_string(), it.font_size)),
    }
}

fn title_color(cx: &mut Cx, id: NodeId) -> Result<Color, Fault> {
    Ok(match title(cx, id)? {
        None => Color::WHITE,
        Some(label) if cx.engine().quirks.title_color_tints_label => cx.get(label)?.color,
        Some(_) => style(cx, id, Label)?.color,
    })
}

fn set_title_color(cx: &mut Cx, id: NodeId, color: Color) -> Result<(), Fault> {
    if !cx.engine().quirks.title_color_tints_label {
        return Ok(restyle(cx, id, Label, |style| style.color = color.with_alpha(255))?);
    }
    let label = Widget::label_part(cx.engine(), id, Label)?;
    cx.engine().set_color(label, color);
    Ok(())
}
