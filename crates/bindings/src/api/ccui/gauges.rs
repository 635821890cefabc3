//! `ccui.Slider` and `ccui.LoadingBar`.

use engine::nodes::ccui::Slot::{Mark, MarkDisabled, MarkPressed, Normal, Progress};
use engine::nodes::ccui::{LoadingBar, Slider};

use super::parts::{change_state, create, load, load_all, picture, set_insets, state, widget};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SLIDER, LOADING_BAR];

const NEW_SLIDER: Slider = Slider { value: 0, max: 100 };

const SLIDER: Class = class! { "ccui.Slider": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create(bar: Option<Name>, thumb: Option<Name>, source: Option<i32>) => {
        let slider = create(cx, NEW_SLIDER)?;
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

    fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal, Progress], insets)?;
    fn setCapInsetsBarRenderer(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
    fn getCapInsetsBarRenderer() => picture(cx, this, Normal)?.insets;
    // 3.3 has the misspelt names.
    fn setCapInsetProgressBarRenderer | setCapInsetProgressBarRebderer(insets: Rect) =>
        set_insets(cx, this, &[Progress], insets)?;
    fn getCapInsetsProgressBarRenderer | getCapInsetsProgressBarRebderer() =>
        picture(cx, this, Progress)?.insets;

    fn getPercent() => state::<Slider>(cx, this)?.value;
    fn setPercent(value: i32) =>
        change_state(cx, this, |it: &mut Slider| it.value = value.min(it.max).max(0));
    fn getMaxPercent() => state::<Slider>(cx, this)?.max;
    fn setMaxPercent(max: i32) => change_state(cx, this, |it: &mut Slider| it.max = max);
    fn addEventListener | addEventListenerSlider(handler: Handler) =>
        widget(cx, this)?.on_event = Some(handler);
}};

const LOADING_BAR: Class = class! {
    "ccui.LoadingBar": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
        static create() => create(cx, LoadingBar::new(100.0))?;
        static create(name: Name, source: i32, percent: f32) => {
            let bar = create(cx, LoadingBar::new(percent))?;
            load_all(cx, bar, &[(Normal, Some(name))], Some(source))?
        };
        static create(name: Name, percent: Option<f32>) => {
            let bar = create(cx, LoadingBar::new(percent.unwrap_or_default()))?;
            load_all(cx, bar, &[(Normal, Some(name))], None)?
        };
        fn loadTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
        fn getCapInsets() => picture(cx, this, Normal)?.insets;
        fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
        fn getPercent() => state::<LoadingBar>(cx, this)?.percent();
        fn setPercent(percent: f32) =>
            change_state(cx, this, |it: &mut LoadingBar| it.set_percent(percent));
        fn getDirection() => i32::from(state::<LoadingBar>(cx, this)?.from_right);
        fn setDirection(direction: i32) =>
            change_state(cx, this, |it: &mut LoadingBar| it.from_right = direction == 1);
    }
};
