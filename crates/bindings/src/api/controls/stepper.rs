//! `cc.ControlStepper`.

use engine::nodes::controls::control::{Part, Stepper};

use super::control::{blank, class_of, part, set_part};
use crate::prelude::*;

pub const CLASSES: &[Class] = &[STEPPER, STEPPER_3];

const STEPPER: Class = class! { "cc.ControlStepper", |cx, this: Node| {
    static create(minus: NodeId, plus: NodeId) => {
        let id = blank::<Stepper>(cx)?;
        Stepper::init(cx.engine(), id, [minus, plus]).map(|()| id)?
    };
    fn getValue() => stepper(cx, this)?.value();
    fn setValue(value: f64) => set_value(cx, this, value, true);
    fn setValueWithSendingEvent(value: f64, tells: bool) => set_value(cx, this, value, tells);
    fn setWraps(on: bool) => change(cx, this, |it| it.wraps = on)?;
    fn setMinimumValue(least: f64) => {
        let is_less = least < stepper(cx, this)?.range[1];
        EngineError::assert(is_less, "Must be numerically less than maximumValue.")?;
        change(cx, this, |it| it.range[0] = least)?
    };
    fn setMaximumValue(most: f64) => {
        let is_greater = most > stepper(cx, this)?.range[0];
        EngineError::assert(is_greater, "Must be numerically greater than minimumValue.")?;
        change(cx, this, |it| it.range[1] = most)?
    };
    fn setStepValue(step: f64) => {
        EngineError::assert(step > 0.0, "Must be numerically greater than 0.")?;
        stepper(cx, this)?.step = step
    };
    // The original has no way to change it.
    fn isContinuous() => true;
}};

const STEPPER_3: Class = class! { "cc.ControlStepper" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => blank::<Stepper>(cx)?;
    fn initWithMinusSpriteAndPlusSprite(minus: NodeId, plus: NodeId) =>
        Stepper::init(cx.engine(), this, [minus, plus]).map(|()| true)?;
    fn getMinusSprite() => part(cx, this, Part::Minus);
    fn setMinusSprite(sprite: NodeId) => set_part(cx, this, Part::Minus, sprite);
    fn getPlusSprite() => part(cx, this, Part::Plus);
    fn setPlusSprite(sprite: NodeId) => set_part(cx, this, Part::Plus, sprite);
    fn getMinusLabel() => part(cx, this, Part::MinusLabel);
    fn setMinusLabel(label: NodeId) => set_part(cx, this, Part::MinusLabel, label);
    fn getPlusLabel() => part(cx, this, Part::PlusLabel);
    fn setPlusLabel(label: NodeId) => set_part(cx, this, Part::PlusLabel, label);
    fn startAutorepeat() => _ = Stepper::set_repeating(cx.engine(), this, true);
    fn stopAutorepeat() => _ = Stepper::set_repeating(cx.engine(), this, false);
    fn updateLayoutUsingTouchLocation(point: Point) =>
        _ = Stepper::press(cx.engine(), this, Some(point));
}};

fn stepper<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Stepper, Fault> {
    class_of(cx, id)
}

fn set_value(cx: &mut Cx, id: NodeId, value: f64, tells: bool) -> Operation {
    Stepper::set_value(cx.engine(), id, value, tells).unwrap_or_default()
}

/// Changes a setting, and then holds the value to it.
fn change(cx: &mut Cx, id: NodeId, change: impl FnOnce(&mut Stepper)) -> Result<Operation, Fault> {
    let stepper = stepper(cx, id)?;
    change(stepper);
    let value = stepper.value();
    Ok(set_value(cx, id, value, true))
}
