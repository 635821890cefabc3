//! `cc.ControlColourPicker`, with its ring and its disc.

use engine::nodes::controls::control::{ColourPicker, HuePicker, Part, SaturationPicker};

use super::control::{blank, class_of, part, set_part};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[PICKER, PICKER_3, RING, RING_3, DISC, DISC_3];

const PICKER: Class = class! { "cc.ControlColourPicker", |cx, this: Node| {
    static create() => {
        let id = blank::<ColourPicker>(cx)?;
        ColourPicker::init(cx.engine(), id).map(|()| id)?
    };
    override setColor(color: Color) => _ = ColourPicker::set_color(cx.engine(), this, color);
}};

const PICKER_3: Class = class! { "cc.ControlColourPicker" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => blank::<ColourPicker>(cx)?;
    fn init() => ColourPicker::init(cx.engine(), this).map(|()| true)?;
    fn getBackground() => part(cx, this, Part::Background);
    fn setBackground(sprite: NodeId) => set_part(cx, this, Part::Background, sprite);
    fn getHuePicker() => part(cx, this, Part::HuePicker);
    fn setHuePicker(ring: NodeId) => {
        class_of::<HuePicker>(cx, ring)?;
        set_part(cx, this, Part::HuePicker, ring)
    };
    fn getcolourPicker() => part(cx, this, Part::SaturationPicker);
    fn setcolourPicker(disc: NodeId) => {
        class_of::<SaturationPicker>(cx, disc)?;
        set_part(cx, this, Part::SaturationPicker, disc)
    };
    fn hueSliderValueChanged | colourSliderValueChanged(sender: NodeId, _events: i32) =>
        ColourPicker::follow(cx.engine(), this, sender).unwrap_or_default();
}};

const RING: Class = class! { "cc.ControlHuePicker", |cx, this: Node| {
    static create(target: NodeId, corner: Point) => {
        let id = blank::<HuePicker>(cx)?;
        HuePicker::init(cx.engine(), id, target, corner).map(|()| id)?
    };
    fn getHue() => class_of::<HuePicker>(cx, this)?.hue();
    fn setHue(degrees: f32) => _ = HuePicker::set_turn(cx.engine(), this, degrees / 360.0);
    fn getHuePercentage() => class_of::<HuePicker>(cx, this)?.turn();
    fn setHuePercentage(turn: f32) => _ = HuePicker::set_turn(cx.engine(), this, turn);
}};

const RING_3: Class = class! { "cc.ControlHuePicker" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => blank::<HuePicker>(cx)?;
    fn initWithTargetAndPos(target: NodeId, corner: Point) =>
        HuePicker::init(cx.engine(), this, target, corner).map(|()| true)?;
    fn getStartPos() => class_of::<HuePicker>(cx, this)?.corner;
    fn getBackground() => part(cx, this, Part::Background);
    fn setBackground(sprite: NodeId) => set_part(cx, this, Part::Background, sprite);
    fn getSlider() => part(cx, this, Part::Thumb);
    fn setSlider(sprite: NodeId) => set_part(cx, this, Part::Thumb, sprite);
}};

const DISC: Class = class! { "cc.ControlSaturationBrightnessPicker", |cx, this: Node| {
    static create(target: NodeId, corner: Point) => {
        let id = blank::<SaturationPicker>(cx)?;
        SaturationPicker::init(cx.engine(), id, target, corner).map(|()| id)?
    };
    fn getSaturation() => class_of::<SaturationPicker>(cx, this)?.saturation;
    fn getBrightness() => class_of::<SaturationPicker>(cx, this)?.brightness;
}};

const DISC_3: Class = class! {
    "cc.ControlSaturationBrightnessPicker" in [Quick3, Cocos3], |cx, this: Node| {
        static new() => blank::<SaturationPicker>(cx)?;
        fn initWithTargetAndPos(target: NodeId, corner: Point) =>
            SaturationPicker::init(cx.engine(), this, target, corner).map(|()| true)?;
        fn getStartPos() => class_of::<SaturationPicker>(cx, this)?.corner;
        fn getBackground() => part(cx, this, Part::Background);
        fn getOverlay() => part(cx, this, Part::Overlay);
        fn getShadow() => part(cx, this, Part::Shadow);
        fn getSlider() => part(cx, this, Part::Thumb);
    }
};
