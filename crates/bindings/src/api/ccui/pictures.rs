//! `ccui.ImageView`, `ccui.Button` and `ccui.CheckBox`.

use engine::nodes::ccui::Slot::{Disabled, Label, Mark, MarkDisabled, Normal, Pressed};
use engine::nodes::ccui::{Button, CheckBox, ImageView, Widget};
use engine::text::Align;
use lua::Text;

use super::parts::{
    change, change_state, create, load, load_all, picture, picture_size, restyle, set_font,
    set_insets, state, style, widget, with_label,
};
use crate::api::visual::any_label::set_text;
use crate::api::visual::label::align;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[IMAGE, BUTTON, TITLE, CHECK_BOX, SLICED, ZOOMING];

const IMAGE: Class = class! {
    "ccui.ImageView": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create(name: Option<Name>, source: Option<i32>) => {
            let image = create(cx, ImageView)?;
            load_all(cx, image, &[(Normal, name)], source)?
        };
        fn loadTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
        fn getCapInsets() => picture(cx, this, Normal)?.insets;
        fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
        fn setTextureRect(rect: Rect) => {
            let texture = picture(cx, this, Normal)?.sprite.frame.texture;
            let frame = cx.engine().frame_of_texture(texture, Some(rect));
            Widget::set_picture(cx.engine(), this, Normal, frame)?
        };
    }
};

const BUTTON: Class = class! { "ccui.Button": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create(
        normal: Option<Name>, pressed: Option<Name>, disabled: Option<Name>, source: Option<i32>,
    ) => {
        let button = create(cx, Button::default())?;
        load_all(cx, button, &[(Normal, normal), (Pressed, pressed), (Disabled, disabled)], source)?
    };
    fn loadTextures(normal: Name, pressed: Name, disabled: Option<Name>, source: Option<i32>) => {
        let names = [(Normal, Some(normal)), (Pressed, Some(pressed)), (Disabled, disabled)];
        load_all(cx, this, &names, source)?
    };
    fn loadTextureNormal(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn loadTexturePressed(name: Name, source: Option<i32>) =>
        load(cx, this, Pressed, &name, source)?;
    fn loadTextureDisabled(name: Name, source: Option<i32>) =>
        load(cx, this, Disabled, &name, source)?;
    fn resetNormalRender() => Widget::set_part(cx.engine(), this, Normal, None);
    fn resetPressedRender() => Widget::set_part(cx.engine(), this, Pressed, None);
    fn resetDisabledRender() => Widget::set_part(cx.engine(), this, Disabled, None);
    fn getRendererNormal() => Widget::picture_part(cx.engine(), this, Normal)?;
    fn getRendererClicked() => Widget::picture_part(cx.engine(), this, Pressed)?;
    fn getRendererDisabled() => Widget::picture_part(cx.engine(), this, Disabled)?;
    fn getNormalTextureSize() => picture_size(cx, this, Normal);
    fn setPressedActionEnabled(always_zooms: bool) =>
        change_state(cx, this, |it: &mut Button| it.always_zooms = always_zooms);

    fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal, Pressed, Disabled], insets)?;
    fn setCapInsetsNormalRenderer(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
    fn setCapInsetsPressedRenderer(insets: Rect) => set_insets(cx, this, &[Pressed], insets)?;
    fn setCapInsetsDisabledRenderer(insets: Rect) => set_insets(cx, this, &[Disabled], insets)?;
    fn getCapInsetsNormalRenderer() => picture(cx, this, Normal)?.insets;
    fn getCapInsetsPressedRenderer() => picture(cx, this, Pressed)?.insets;
    fn getCapInsetsDisabledRenderer() => picture(cx, this, Disabled)?.insets;
}};

const TITLE: Class = class! { "ccui.Button" in [Quick3, Cocos3], |cx, this: Node| {
    fn getTitleText() => style(cx, this, Label)?.text.clone();
    fn setTitleText(text: Text) => with_label(cx, this, |cx, label| set_text(cx, label, text))?;
    fn setTitleAlignment(x: Align, y: Option<Align>) =>
        with_label(cx, this, |cx, label| align(cx, label, x, y))?;
    fn getTitleColor() => Rgb(style(cx, this, Label)?.color);
    fn setTitleColor(color: Color) =>
        restyle(cx, this, Label, |style| style.color = color.with_alpha(255))?;
    fn getTitleFontName() => style(cx, this, Label)?.font_name.to_string();
    fn setTitleFontName(name: Name) => set_font(cx, this, Label, &name, None)?;
    fn getTitleFontSize() => style(cx, this, Label)?.font_size;
    fn setTitleFontSize(size: f32) => restyle(cx, this, Label, |style| style.font_size = size)?;
    fn getTitleRenderer | getTitleLabel() => Widget::label_part(cx.engine(), this, Label)?;
    fn setTitleLabel(label: NodeId) => {
        let label = cx.expect(label, "cc.Label")?;
        Widget::set_part(cx.engine(), this, Label, Some(label))
    };
}};

const CHECK_BOX: Class = class! {
    "ccui.CheckBox": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => create(cx, CheckBox::default())?;
        static create(
            back: Name, pressed: Name, tick: Name, disabled: Name, disabled_tick: Name,
            source: Option<i32>,
        ) => {
            let check_box = create(cx, CheckBox::default())?;
            load_check_box(cx, check_box, [back, pressed, tick, disabled, disabled_tick], source)?
        };
        static create(back: Name, tick: Name, source: Option<i32>) => {
            let check_box = create(cx, CheckBox::default())?;
            load_all(cx, check_box, &[(Normal, Some(back)), (Mark, Some(tick))], source)?
        };
        fn loadTextures(
            back: Name, pressed: Name, tick: Name, disabled: Name, disabled_tick: Name,
            source: Option<i32>,
        ) => load_check_box(cx, this, [back, pressed, tick, disabled, disabled_tick], source)?;
        fn loadTextureBackGround(name: Name, source: Option<i32>) =>
            load(cx, this, Normal, &name, source)?;
        fn loadTextureBackGroundSelected(name: Name, source: Option<i32>) =>
            load(cx, this, Pressed, &name, source)?;
        fn loadTextureBackGroundDisabled(name: Name, source: Option<i32>) =>
            load(cx, this, Disabled, &name, source)?;
        fn loadTextureFrontCross(name: Name, source: Option<i32>) =>
            load(cx, this, Mark, &name, source)?;
        fn loadTextureFrontCrossDisabled(name: Name, source: Option<i32>) =>
            load(cx, this, MarkDisabled, &name, source)?;
        fn isSelected | getSelectedState() => state::<CheckBox>(cx, this)?.selected;
        fn setSelected | setSelectedState(selected: bool) =>
            change_state(cx, this, |it: &mut CheckBox| it.selected = selected);
        fn addEventListener | addEventListenerCheckBox(handler: Handler) =>
            widget(cx, this)?.on_event = Some(handler);
    }
};

const SLICED: Class = class! {
    "ccui.ImageView" | "ccui.Button" | "ccui.Slider" | "ccui.LoadingBar" in [Quick3, Cocos3],
    |cx, this: Node| {
        fn isScale9Enabled() => widget(cx, this)?.sliced;
        fn setScale9Enabled(on: bool) => change(cx, this, |it| it.sliced = on);
    }
};

const ZOOMING: Class = class! {
    "ccui.Button" | "ccui.CheckBox" | "ccui.Slider" in [Quick3, Cocos3], |cx, this: Node| {
        fn getZoomScale() => widget(cx, this)?.zoom;
        fn setZoomScale(zoom: f32) => widget(cx, this)?.zoom = zoom;
    }
};

fn load_check_box(
    cx: &mut Cx,
    id: NodeId,
    names: [Name; 5],
    source: Option<i32>,
) -> Result<NodeId, Fault> {
    for (slot, name) in [Normal, Pressed, Mark, Disabled, MarkDisabled].into_iter().zip(names) {
        load(cx, id, slot, &name, source)?;
    }
    Ok(id)
}
