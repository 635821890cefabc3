//! `cc.ControlSlider`.

use engine::nodes::controls::{ControlSlider, VALUE_CHANGED};

use crate::api::menu::sprite_of_file;
use crate::prelude::*;

pub const SLIDER: Class = class! { "cc.ControlSlider": "cc.Control", |cx, this: Node| {
    static create(track: NodeId, bar: NodeId, thumb: NodeId, held_thumb: Option<NodeId>) =>
        ControlSlider::create(cx.engine(), [track, bar, thumb], held_thumb)?;
    static create(track: String, bar: String, thumb: String, held_thumb: Option<String>) =>
        create_from_files(cx, [&track, &bar, &thumb], held_thumb.as_deref())?;
    fn getBackgroundSprite() => slider(cx, this)?.track;
    fn getProgressSprite() => slider(cx, this)?.bar;
    fn getThumbSprite() => slider(cx, this)?.thumb;
    fn getSelectedThumbSprite() => slider(cx, this)?.held_thumb;

    fn setValue(value: f32) =>
        ControlSlider::set_value(cx.engine(), this, value).unwrap_or_default();
    fn getValue() => slider(cx, this)?.value();
    fn setMinimumValue(value: f32) => set_end(cx, this, LEAST, value)?;
    fn setMaximumValue(value: f32) => set_end(cx, this, MOST, value)?;
    fn getMinimumValue() => slider(cx, this)?.range[LEAST];
    fn getMaximumValue() => slider(cx, this)?.range[MOST];
    fn setMinimumAllowedValue(value: f32) => slider(cx, this)?.allowed[LEAST] = value;
    fn setMaximumAllowedValue(value: f32) => slider(cx, this)?.allowed[MOST] = value;
    fn getMinimumAllowedValue() => slider(cx, this)?.allowed[LEAST];
    fn getMaximumAllowedValue() => slider(cx, this)?.allowed[MOST];

    fn setEnabled(on: bool) => {
        slider(cx, this)?.enabled = on;
        let thumb = slider(cx, this)?.thumb;
        cx.get(thumb)?.color.a = if on { 255 } else { 128 }
    };
    fn isEnabled() => slider(cx, this)?.enabled;
    fn isSelected() => slider(cx, this)?.is_held;
    fn registerControlEventHandler | addHandleOfControlEvent(handler: Handler, events: i32) =>
        set_handler(slider(cx, this)?, events, Some(handler));
    fn unregisterControlEventHandler | removeHandleOfControlEvent(events: i32) =>
        set_handler(slider(cx, this)?, events, None);
}};

const LEAST: usize = 0;
const MOST: usize = 1;

fn create_from_files(
    cx: &mut Cx,
    [track, bar, thumb]: [&str; 3],
    held_thumb: Option<&str>,
) -> Result<NodeId, Fault> {
    let mut load = |file: &str| sprite_of_file(cx.engine(), file);
    let parts = [load(track)?, load(bar)?, load(thumb)?];
    let held_thumb = held_thumb.map(load).transpose()?;
    Ok(ControlSlider::create(cx.engine(), parts, held_thumb)?)
}

fn slider<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut ControlSlider, Fault> {
    cx.engine().state_mut::<ControlSlider>(id).ok_or(Fault::Mismatch)
}

/// Moves one end of the range, and pushes the other on if they meet.
fn set_end(cx: &mut Cx, id: NodeId, end: usize, value: f32) -> Result<Operation, Fault> {
    let slider = slider(cx, id)?;
    (slider.range[end], slider.allowed[end]) = (value, value);
    if slider.range[LEAST] >= slider.range[MOST] {
        slider.range = if end == LEAST { [value, value + 1.0] } else { [value - 1.0, value] };
    }
    let current = slider.value();
    Ok(ControlSlider::set_value(cx.engine(), id, current).unwrap_or_default())
}

fn set_handler(slider: &mut ControlSlider, events: i32, handler: Option<Handler>) {
    if events & VALUE_CHANGED != 0 {
        slider.on_change = handler;
    }
}
