//! `cc.ControlSlider`, and the round slider that is `cc.ControlPotentiometer`.

use engine::nodes::controls::control::{Part, Potentiometer, Slider};
use engine::nodes::progress_timer::ProgressTimer;
use engine::systems::events::TouchId;

use super::control::{blank, class_of, part, set_part};
use super::menu::sprite_of_file;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[SLIDER, SLIDER_3, KNOB, KNOB_3];

const LEAST: usize = 0;
const MOST: usize = 1;

const SLIDER: Class = class! { "cc.ControlSlider": "cc.Control", |cx, this: Node| {
    static create(track: NodeId, bar: NodeId, thumb: NodeId, held_thumb: Option<NodeId>) =>
        create_slider(cx, [track, bar, thumb], held_thumb)?;
    static create(track: String, bar: String, thumb: String, held_thumb: Option<String>) => {
        let sprites = load(cx, [track, bar, thumb])?;
        let held_thumb = held_thumb.map(|file| sprite_of_file(cx.engine(), &file)).transpose()?;
        create_slider(cx, sprites, held_thumb)?
    };
    fn getBackgroundSprite() => part(cx, this, Part::Background);
    fn getProgressSprite() => part(cx, this, Part::Progress);
    fn getThumbSprite() => part(cx, this, Part::Thumb);
    fn getSelectedThumbSprite() => part(cx, this, Part::HeldThumb);

    fn setValue(value: f32) => Slider::set_value(cx.engine(), this, value).unwrap_or_default();
    fn getValue() => slider(cx, this)?.value();
    fn setMinimumValue(value: f32) => set_slider_end(cx, this, LEAST, value)?;
    fn setMaximumValue(value: f32) => set_slider_end(cx, this, MOST, value)?;
    fn getMinimumValue() => slider(cx, this)?.range[LEAST];
    fn getMaximumValue() => slider(cx, this)?.range[MOST];
    fn setMinimumAllowedValue(value: f32) => slider(cx, this)?.allowed[LEAST] = value;
    fn setMaximumAllowedValue(value: f32) => slider(cx, this)?.allowed[MOST] = value;
    fn getMinimumAllowedValue() => slider(cx, this)?.allowed[LEAST];
    fn getMaximumAllowedValue() => slider(cx, this)?.allowed[MOST];
}};

const SLIDER_3: Class = class! { "cc.ControlSlider" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => blank::<Slider>(cx)?;
    fn initWithSprites(track: NodeId, bar: NodeId, thumb: NodeId, held_thumb: Option<NodeId>) =>
        Slider::init(cx.engine(), this, [track, bar, thumb], held_thumb).map(|()| true)?;
    fn setBackgroundSprite(sprite: NodeId) => set_part(cx, this, Part::Background, sprite);
    fn setProgressSprite(sprite: NodeId) => set_part(cx, this, Part::Progress, sprite);
    fn setThumbSprite(sprite: NodeId) => set_part(cx, this, Part::Thumb, sprite);
    fn setSelectedThumbSprite(sprite: NodeId) => set_part(cx, this, Part::HeldThumb, sprite);
    fn locationFromTouch(touch: TouchId) => {
        let at = cx.get(touch)?.location;
        Slider::on_track(cx.engine(), this, at)
    };
}};

const KNOB: Class = class! { "cc.ControlPotentiometer", |cx, this: Node| {
    static create(track: String, pie: String, thumb: String) =>
        create_knob(cx, [track, pie, thumb])?;
    fn setValue(value: f32) =>
        Potentiometer::set_value(cx.engine(), this, value).unwrap_or_default();
    fn getValue() => knob(cx, this)?.value();
    fn setMinimumValue(value: f32) => set_knob_end(cx, this, LEAST, value)?;
    fn setMaximumValue(value: f32) => set_knob_end(cx, this, MOST, value)?;
    fn getMinimumValue() => knob(cx, this)?.range[LEAST];
    fn getMaximumValue() => knob(cx, this)?.range[MOST];
}};

const KNOB_3: Class = class! { "cc.ControlPotentiometer" in [Quick3, Cocos3], |cx, this: Node| {
    static new() => blank::<Potentiometer>(cx)?;
    fn initWithTrackSprite_ProgressTimer_ThumbSprite(track: NodeId, pie: NodeId, thumb: NodeId) =>
        Potentiometer::init(cx.engine(), this, [track, pie, thumb]).map(|()| true)?;
    fn getProgressTimer() => part(cx, this, Part::Progress);
    fn setProgressTimer(timer: NodeId) => set_part(cx, this, Part::Progress, timer);
    fn getThumbSprite() => part(cx, this, Part::Thumb);
    fn setThumbSprite(sprite: NodeId) => set_part(cx, this, Part::Thumb, sprite);
    fn getPreviousLocation() => knob(cx, this)?.finger;
    fn setPreviousLocation(point: Point) => knob(cx, this)?.finger = point;

    fn potentiometerBegan(_point: Point) => _ = Potentiometer::set_held(cx.engine(), this, true);
    fn potentiometerMoved(point: Point) =>
        Potentiometer::turn_to(cx.engine(), this, point).unwrap_or_default();
    fn potentiometerEnded(_point: Point) => _ = Potentiometer::set_held(cx.engine(), this, false);
    fn distanceBetweenPointAndPoint(from: Point, to: Point) => from.distance(to);
    fn angleInDegreesBetweenLineFromPoint_toPoint_toLineFromPoint_toPoint(
        from: Point, to: Point, other_from: Point, other_to: Point,
    ) => Potentiometer::degrees_between(to - from, other_to - other_from);
}};

fn slider<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Slider, Fault> {
    class_of(cx, id)
}

fn knob<'a>(cx: &'a mut Cx, id: NodeId) -> Result<&'a mut Potentiometer, Fault> {
    class_of(cx, id)
}

fn load(cx: &mut Cx, files: [String; 3]) -> Result<[NodeId; 3], EngineError> {
    let [first, second, third] = files.map(|file| sprite_of_file(cx.engine(), &file));
    Ok([first?, second?, third?])
}

fn create_slider(
    cx: &mut Cx,
    sprites: [NodeId; 3],
    held_thumb: Option<NodeId>,
) -> Result<NodeId, EngineError> {
    let id = blank::<Slider>(cx)?;
    Slider::init(cx.engine(), id, sprites, held_thumb).map(|()| id)
}

fn create_knob(cx: &mut Cx, files: [String; 3]) -> Result<NodeId, EngineError> {
    let (id, [track, pie, thumb]) = (blank::<Potentiometer>(cx)?, load(cx, files)?);
    let pie = ProgressTimer::create(cx.engine(), pie)?;
    Potentiometer::init(cx.engine(), id, [track, pie, thumb]).map(|()| id)
}

/// Moves one end of a range, and pushes the other on if they meet.
fn move_end(range: &mut [f32; 2], end: usize, value: f32) {
    range[end] = value;
    if range[LEAST] >= range[MOST] {
        *range = if end == LEAST { [value, value + 1.0] } else { [value - 1.0, value] };
    }
}

fn set_slider_end(cx: &mut Cx, id: NodeId, end: usize, value: f32) -> Result<Operation, Fault> {
    let slider = slider(cx, id)?;
    move_end(&mut slider.range, end, value);
    slider.allowed[end] = value;
    let current = slider.value();
    Ok(Slider::set_value(cx.engine(), id, current).unwrap_or_default())
}

/// As in the original, the knob then jumps to the other end.
fn set_knob_end(cx: &mut Cx, id: NodeId, end: usize, value: f32) -> Result<Operation, Fault> {
    let range = &mut knob(cx, id)?.range;
    move_end(range, end, value);
    let other = range[MOST - end];
    Ok(Potentiometer::set_value(cx.engine(), id, other).unwrap_or_default())
}
