//! `ccui.LoadingBar`.

use engine::nodes::ccui::LoadingBar;
use engine::nodes::ccui::Slot::Normal;

use super::parts::{change_state, create, insets, load, load_all, set_insets, state};
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[LOADING_BAR];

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
