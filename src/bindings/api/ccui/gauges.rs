//! `ccui.Slider` and `ccui.LoadingBar`.

use super::parts::{change, create, load, load_all, picture, set_insets, widget};
use crate::bindings::api::visual::values::Name;
use crate::bindings::prelude::*;
use crate::engine::nodes::ccui::Role;
use crate::engine::nodes::ccui::Slot::{Mark, MarkDisabled, MarkPressed, Normal, Progress};

pub const CLASSES: &[Class] = &[SLIDER, LOADING_BAR];

const NEW_SLIDER: Role = Role::Slider { value: 0, max: 100 };

const SLIDER: Class = class! { "ccui.Slider": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create(bar: Option<Name>, thumb: Option<Name>, source: Option<i32>) => {
        let slider = create(cx, NEW_SLIDER)?;
        load_all(cx, slider, &[(Normal, bar), (Mark, thumb)], source)?
    };
    fn loadBarTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn loadProgressBarTexture(name: Name, source: Option<i32>) => load(cx, this, Progress, &name, source)?;
    fn loadSlidBallTextures(normal: Name, pressed: Option<Name>, disabled: Option<Name>, source: Option<i32>) =>
        load_all(cx, this, &[(Mark, Some(normal)), (MarkPressed, pressed), (MarkDisabled, disabled)], source)?;
    fn loadSlidBallTextureNormal(name: Name, source: Option<i32>) => load(cx, this, Mark, &name, source)?;
    fn loadSlidBallTexturePressed(name: Name, source: Option<i32>) => load(cx, this, MarkPressed, &name, source)?;
    fn loadSlidBallTextureDisabled(name: Name, source: Option<i32>) => load(cx, this, MarkDisabled, &name, source)?;

    fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal, Progress], insets)?;
    fn setCapInsetsBarRenderer(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
    fn getCapInsetsBarRenderer() => picture(cx, this, Normal)?.insets;
    // 3.3 has the misspelt names.
    fn setCapInsetProgressBarRenderer | setCapInsetProgressBarRebderer(insets: Rect) =>
        set_insets(cx, this, &[Progress], insets)?;
    fn getCapInsetsProgressBarRenderer | getCapInsetsProgressBarRebderer() => picture(cx, this, Progress)?.insets;

    fn getPercent() => slider(cx, this)?.0;
    fn setPercent(value: i32) => {
        let (_, max) = slider(cx, this)?;
        change(cx, this, |it| it.role = Role::Slider { value: value.min(max).max(0), max })
    };
    fn getMaxPercent() => slider(cx, this)?.1;
    fn setMaxPercent(max: i32) => {
        let (value, _) = slider(cx, this)?;
        change(cx, this, |it| it.role = Role::Slider { value, max })
    };
    fn addEventListener | addEventListenerSlider(handler: Handler) => widget(cx, this)?.on_event = Some(handler);
}};

const LOADING_BAR: Class = class! { "ccui.LoadingBar": "ccui.Widget" in [Quick3, Cocos3], |cx, this: Node| {
    static create() => create(cx, filled(100.0, false))?;
    static create(name: Name, source: i32, percent: f32) => {
        let bar = create(cx, filled(percent, false))?;
        load_all(cx, bar, &[(Normal, Some(name))], Some(source))?
    };
    static create(name: Name, percent: Option<f32>) => {
        let bar = create(cx, filled(percent.unwrap_or_default(), false))?;
        load_all(cx, bar, &[(Normal, Some(name))], None)?
    };
    fn loadTexture(name: Name, source: Option<i32>) => load(cx, this, Normal, &name, source)?;
    fn getCapInsets() => picture(cx, this, Normal)?.insets;
    fn setCapInsets(insets: Rect) => set_insets(cx, this, &[Normal], insets)?;
    fn getPercent() => bar(cx, this)?.0;
    fn setPercent(percent: f32) => {
        let (_, from_right) = bar(cx, this)?;
        change(cx, this, |it| it.role = filled(percent, from_right))
    };
    fn getDirection() => i32::from(bar(cx, this)?.1);
    fn setDirection(direction: i32) => {
        let (percent, _) = bar(cx, this)?;
        change(cx, this, |it| it.role = filled(percent, direction == 1))
    };
}};

fn slider(cx: &mut Cx, id: NodeId) -> Result<(i32, i32), Fault> {
    match widget(cx, id)?.role {
        Role::Slider { value, max } => Ok((value, max)),
        _ => Err(Fault::Mismatch),
    }
}

fn bar(cx: &mut Cx, id: NodeId) -> Result<(f32, bool), Fault> {
    match widget(cx, id)?.role {
        Role::LoadingBar { percent, from_right } => Ok((percent, from_right)),
        _ => Err(Fault::Mismatch),
    }
}

fn filled(percent: f32, from_right: bool) -> Role {
    Role::LoadingBar { percent: percent.clamp(0.0, 100.0), from_right }
}
