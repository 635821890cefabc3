//! `ccs.ArmatureAnimation`.

use engine::nodes::armature::{Data, Overrides, Playback, Proxy};
use formats::armature::Animation;

use super::owner;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[ANIMATION, PLAY, OLD_PLAY];

type This = Id<Proxy>;

const ANIMATION: Class = class! { "ccs.ArmatureAnimation": "cc.Ref", |cx, this: Proxy| {
    fn pause() => owner(cx, this).map(|id| Playback::set_paused(cx.engine(), id, true))?;
    fn resume() => owner(cx, this).map(|id| Playback::set_paused(cx.engine(), id, false))?;
    fn stop() => owner(cx, this).map(|id| Playback::stop(cx.engine(), id))?;
    fn gotoAndPlay(frame: i32) => jump(cx, this, frame)?;
    fn gotoAndPause(frame: i32) => jump(cx, this, frame)?.then(owner(cx, this)?, |engine, id| {
        Playback::set_paused(engine, id, true);
        Operation::done()
    });
    fn update(dt: f32) => owner(cx, this).map(|id| Playback::update(cx.engine(), id, dt))?;

    fn getSpeedScale() => playback(cx, this)?.speed();
    fn setSpeedScale(speed: f32) => {
        let id = owner(cx, this)?;
        Playback::set_speed(cx.engine(), id, speed, 0).unwrap_or_default()
    };
    fn getCurrentMovementID() => playback(cx, this)?.movement_name().to_owned();
    fn getMovementCount() => animation(cx, this)?.movements.len();
    fn getAnimationData() => playback(cx, this)?.data;
    fn setAnimationData(data: Id<Data<Animation>>) => {
        let old = std::mem::replace(&mut playback(cx, this)?.data, data);
        cx.engine().exchange(Some(old), Some(data))
    };

    fn setFrameEventCallFunc(handler: Handler) => playback(cx, this)?.on_frame = Some(handler);
    fn setMovementEventCallFunc(handler: Handler) => {
        let playback = playback(cx, this)?;
        (playback.on_movement, playback.names_armature) = (Some(handler), true);
    };
}};

const PLAY: Class = class! { "ccs.ArmatureAnimation" in [Quick3, Cocos3], |cx, this: Proxy| {
    fn play(name: String, lead_in: Option<i32>, loops: Option<i32>) =>
        play(cx, this, &name, Overrides { lead_in, loops, ..Overrides::default() })?;
    fn playWithIndex(index: i32, lead_in: Option<i32>, loops: Option<i32>) => {
        let name = name_at(cx, this, index)?;
        play(cx, this, &name, Overrides { lead_in, loops, ..Overrides::default() })?
    };
    fn playWithNames(names: Vec<String>, lead_in: Option<i32>, repeats: Option<bool>) =>
        play_in_turn(cx, this, names, lead_in, repeats)?;
    fn playWithIndexes(indexes: Vec<i32>, lead_in: Option<i32>, repeats: Option<bool>) => {
        let names = indexes.into_iter().map(|index| name_at(cx, this, index));
        let names = names.collect::<Result<_, _>>()?;
        play_in_turn(cx, this, names, lead_in, repeats)?
    };
}};

const OLD_PLAY: Class = class! { "ccs.ArmatureAnimation" in [Quick2], |cx, this: Proxy| {
    fn play(
        name: String,
        lead_in: Option<i32>, duration: Option<i32>, loops: Option<i32>, easing: Option<i32>,
    ) => play(cx, this, &name, Overrides { lead_in, duration, loops, easing })?;
    fn playWithIndex(
        index: i32,
        lead_in: Option<i32>, duration: Option<i32>, loops: Option<i32>, easing: Option<i32>,
    ) => {
        let name = name_at(cx, this, index)?;
        play(cx, this, &name, Overrides { lead_in, duration, loops, easing })?
    };
}};

fn playback<'a>(cx: &'a mut Cx, this: This) -> Result<&'a mut Playback, Fault> {
    let id = owner(cx, this)?;
    Playback::of(cx.engine(), id).ok_or(Fault::Null)
}

fn animation(cx: &mut Cx, this: This) -> Result<std::rc::Rc<Animation>, Fault> {
    let id = owner(cx, this)?;
    Playback::animation(cx.engine(), id).ok_or(Fault::Null)
}

fn name_at(cx: &mut Cx, this: This, index: i32) -> Result<String, Fault> {
    let animation = animation(cx, this)?;
    let movement = usize::try_from(index).ok().and_then(|index| animation.movements.get(index));
    let count = animation.movements.len();
    let fault =
        || Fault::Message(format!("there is no movement {index} among {count}, counted from 0"));
    let name = movement.ok_or_else(fault)?.name.clone();
    cx.engine().charge_bytes(name.len());
    Ok(name)
}

fn play(cx: &mut Cx, this: This, name: &str, overrides: Overrides) -> Result<Operation, Fault> {
    let id = owner(cx, this)?;
    Ok(Playback::play(cx.engine(), id, name, overrides)?)
}

fn play_in_turn(
    cx: &mut Cx,
    this: This,
    names: Vec<String>,
    lead_in: Option<i32>,
    repeats: Option<bool>,
) -> Result<Operation, Fault> {
    let id = owner(cx, this)?;
    Ok(Playback::play_in_turn(cx.engine(), id, names, lead_in, repeats.unwrap_or(true)))
}

fn jump(cx: &mut Cx, this: This, frame: i32) -> Result<Operation, Fault> {
    let id = owner(cx, this)?;
    Ok(Playback::jump_to(cx.engine(), id, frame).unwrap_or_default())
}
