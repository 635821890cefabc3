//! `ccui.ImageView`, `ccui.Button` and `ccui.CheckBox`.

use super::parts::{
    change, create, forward, load, load_all, picture, picture_size, restyle, set_font, set_insets,
    style, widget,
};
use crate::bindings::api::visual::values::Name;
use crate::bindings::prelude::*;
use crate::engine::nodes::ccui::Role;
use crate::engine::nodes::ccui::Slot::{Disabled, Label, Mark, MarkDisabled, Normal, Pressed};

pub const CLASSES: &[Class] = &[IMAGE, BUTTON, TITLE, CHECK_BOX, SLICED, ZOOMING];

const IMAGE: Class = class! { "ccui.ImageView": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create(name: Option<Name>, source: Option<i32>) => {
        let image = create(cx, Role::Image)?;
        load_all(cx, image, &[(Normal, name)], source)?
    };
    fn loadTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn getCapInsets() => picture(cx, this, Normal)?.insets;
    fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
    fn setTextureRect(rect: Rect) => {
        let texture = picture(cx, this, Normal)?.sprite.frame.texture;
        let frame = cx.engine().frame_of_texture(texture, Some(rect));
        cx.engine().set_picture(this, Normal, frame)?
    };
}};

const BUTTON: Class = class! { "ccui.Button": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create(normal: Option<Name>, pressed: Option<Name>, disabled: Option<Name>, source: Option<i32>) => {
        let button = create(cx, Role::Button { always_zooms: false })?;
        load_all(cx, button, &[(Normal, normal), (Pressed, pressed), (Disabled, disabled)], source)?
    };
    fn loadTextures(normal: Name, pressed: Name, disabled: Option<Name>, source: Option<i32>) =>
        load_all(cx, this, &[(Normal, Some(normal)), (Pressed, Some(pressed)), (Disabled, disabled)], source)?;
    fn loadTextureNormal(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn loadTexturePressed(name: Name, source: Option<i32>) => load(cx, this, Pressed, &name, source)?;
    fn loadTextureDisabled(name: Name, source: Option<i32>) => load(cx, this, Disabled, &name, source)?;
    fn resetNormalRender() => cx.engine().set_part(this, Normal, None);
    fn resetPressedRender() => cx.engine().set_part(this, Pressed, None);
    fn resetDisabledRender() => cx.engine().set_part(this, Disabled, None);
    fn getRendererNormal() => cx.engine().picture_part(this, Normal)?;
    fn getRendererClicked() => cx.engine().picture_part(this, Pressed)?;
    fn getRendererDisabled() => cx.engine().picture_part(this, Disabled)?;
    fn getNormalTextureSize() => picture_size(cx, this, Normal);
    fn setPressedActionEnabled(always_zooms: bool) => change(cx, this, |it| it.role = Role::Button { always_zooms });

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
    fn setTitleText(_text: Value) => forward(cx, this, "setString")?;
    fn setTitleAlignment(_alignments: Rest<Value>) => forward(cx, this, "setAlignment")?;
    fn getTitleColor() => Rgb(style(cx, this, Label)?.color);
    fn setTitleColor(color: Color) => restyle(cx, this, Label, |style| style.color = color.with_alpha(255))?;
    fn getTitleFontName() => style(cx, this, Label)?.font_name.to_string();
    fn setTitleFontName(name: Name) => set_font(cx, this, Label, &name, None)?;
    fn getTitleFontSize() => style(cx, this, Label)?.font_size;
    fn setTitleFontSize(size: f32) => restyle(cx, this, Label, |style| style.font_size = size)?;
    fn getTitleRenderer | getTitleLabel() => cx.engine().label_part(this, Label)?;
    fn setTitleLabel(label: NodeId) => {
        let label = cx.expect(label, "cc.Label")?;
        cx.engine().set_part(this, Label, Some(label))
    };
}};

const CHECK_BOX: Class = class! { "ccui.CheckBox": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create() => create(cx, Role::CheckBox { selected: false })?;
    static create(back: Name, pressed: Name, tick: Name, disabled: Name, disabled_tick: Name, source: Option<i32>) => {
        let check_box = create(cx, Role::CheckBox { selected: false })?;
        load_check_box(cx, check_box, [back, pressed, tick, disabled, disabled_tick], source)?
    };
    static create(back: Name, tick: Name, source: Option<i32>) => {
        let check_box = create(cx, Role::CheckBox { selected: false })?;
        load_all(cx, check_box, &[(Normal, Some(back)), (Mark, Some(tick))], source)?
    };
    fn loadTextures(back: Name, pressed: Name, tick: Name, disabled: Name, disabled_tick: Name, source: Option<i32>) =>
        load_check_box(cx, this, [back, pressed, tick, disabled, disabled_tick], source)?;
    fn loadTextureBackGround(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn loadTextureBackGroundSelected(name: Name, source: Option<i32>) => load(cx, this, Pressed, &name, source)?;
    fn loadTextureBackGroundDisabled(name: Name, source: Option<i32>) => load(cx, this, Disabled, &name, source)?;
    fn loadTextureFrontCross(name: Name, source: Option<i32>) => load(cx, this, Mark, &name, source)?;
    fn loadTextureFrontCrossDisabled(name: Name, source: Option<i32>) => load(cx, this, MarkDisabled, &name, source)?;
    fn isSelected | getSelectedState() => matches!(widget(cx, this)?.role, Role::CheckBox { selected: true });
    fn setSelected | setSelectedState(selected: bool) => change(cx, this, |it| it.role = Role::CheckBox { selected });
    fn addEventListener | addEventListenerCheckBox(handler: Handler) => widget(cx, this)?.on_event = Some(handler);
}};

const SLICED: Class = class! {
    "ccui.ImageView" | "ccui.Button" | "ccui.Slider" | "ccui.LoadingBar" in [Quick3, Cocos3], |cx, this: Node| {
    fn isScale9Enabled() => widget(cx, this)?.sliced;
    fn setScale9Enabled(on: bool) => change(cx, this, |it| it.sliced = on);
}};

const ZOOMING: Class = class! { "ccui.Button" | "ccui.CheckBox" | "ccui.Slider" in [Quick3, Cocos3], |cx, this: Node| {
    fn getZoomScale() => widget(cx, this)?.zoom;
    fn setZoomScale(zoom: f32) => widget(cx, this)?.zoom = zoom;
}};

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
