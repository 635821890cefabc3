//! `ccui.Slider` and `ccui.LoadingBar`.

use engine::nodes::ccui::Slot::{Mark, MarkDisabled, MarkPressed, Normal, Progress, Thumb};
use engine::nodes::ccui::{LoadingBar, Slider, Widget};

use super::parts::{
    change, change_state, create, insets, load, load_all, picture, report, set_insets, state,
    widget,
};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SLIDER, THUMB, LOADING_BAR];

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

const LOADING_BAR: Class = class! {
    "ccui.LoadingBar": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create | createInstance() => create(cx, LoadingBar::new(100.0))?;
        static create(name: Name, source: i32, percent: f32) => {
            let bar = create(cx, LoadingBar::new(percent))?;
            load_all(cx, bar, &[(Normal, Some(name))], Some(source))?
        };
        static create(name: Name, percent: Option<f32>) => {
            let bar = create(cx, LoadingBar::new(percent.unwrap_or_default()))?;
            load_all(cx, bar, &[(Normal, Some(name))], None)?
        };
        fn loadTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
        fn getCapInsets() => insets(cx, this, Normal)?;
        fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets);
        fn getPercent() => state::<LoadingBar>(cx, this)?.percent();
        fn setPercent(percent: f32) =>
            change_state(cx, this, |it: &mut LoadingBar| it.set_percent(percent));
        fn getDirection() => i32::from(state::<LoadingBar>(cx, this)?.from_right);
        fn setDirection(direction: i32) =>
            change_state(cx, this, |it: &mut LoadingBar| it.from_right = direction == 1);
    }
};
