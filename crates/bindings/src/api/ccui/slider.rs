//! `ccui.Slider`.

use engine::nodes::ccui::Slot::{Mark, MarkDisabled, MarkPressed, Normal, Progress, Thumb};
use engine::nodes::ccui::{Slider, Widget};

use super::parts::{
    change, create, insets, load, load_all, picture, report, set_insets, state, widget,
};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SLIDER, THUMB];

const SLIDER: Class = class! { "ccui.Slider": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create | createInstance(bar: Option<Name>, thumb: Option<Name>, source: Option<i32>) => {
        let slider = create(cx, Slider::default())?;
        load_all(cx, slider, &[(Normal, bar), (Mark, thumb)], source)?
    };
    fn loadBarTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn loadProgressBarTexture(name: Name, source: Option<i32>) =>
        load(cx, this, Progress, &name, source)?;
    fn loadSlidBallTextures(
        normal: Name, pressed: Option<Name>, disabled: Option<Name>, source: Option<i32>,
    ) => {
        let names = [(Mark, Some(normal)), (MarkPressed, pressed), (MarkDisabled, disabled)];
        load_all(cx, this, &names, source)?
    };
    fn loadSlidBallTextureNormal(name: Name, source: Option<i32>) =>
        load(cx, this, Mark, &name, source)?;
    fn loadSlidBallTexturePressed(name: Name, source: Option<i32>) =>
        load(cx, this, MarkPressed, &name, source)?;
    fn loadSlidBallTextureDisabled(name: Name, source: Option<i32>) =>
        load(cx, this, MarkDisabled, &name, source)?;

    fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal, Progress], insets);
    fn setCapInsetsBarRenderer(insets: Rect) => set_insets(cx, this, &[Normal], insets);
    fn getCapInsetsBarRenderer() => insets(cx, this, Normal)?;
    // 3.3 has the misspelt names.
    fn setCapInsetProgressBarRenderer | setCapInsetProgressBarRebderer(insets: Rect) =>
        set_insets(cx, this, &[Progress], insets);
    fn getCapInsetsProgressBarRenderer | getCapInsetsProgressBarRebderer() =>
        insets(cx, this, Progress)?;

    fn getPercent() => state::<Slider>(cx, this)?.value;
    fn setPercent(value: i32) =>
        report(cx, this, |engine| Slider::set_value(engine, this, value));
    fn getMaxPercent() => state::<Slider>(cx, this)?.max;
    fn setMaxPercent(max: i32) => state::<Slider>(cx, this)?.max = max;
    fn addEventListener | addEventListenerSlider(handler: Handler) =>
        widget(cx, this)?.on_event = Some(handler);
}};

const THUMB: Class = class! { "ccui.Slider" in [Cocos3], |cx, this: Node| {
    fn getSlidBallRenderer() => Widget::live_part(cx.engine(), this, Thumb);
    fn getSlidBallNormalRenderer() => picture(cx, this, Mark)?;
    fn getSlidBallPressedRenderer() => picture(cx, this, MarkPressed)?;
    fn getSlidBallDisabledRenderer() => picture(cx, this, MarkDisabled)?;
    fn updateVisualSlider() => change(cx, this, |_| {});
}};
