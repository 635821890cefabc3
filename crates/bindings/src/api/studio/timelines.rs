//! `ccs.ActionTimeline` and `ccs.Timeline`.

use engine::studio::{ActionTimeline, Clip, FrameId, Seek, Timeline, TimelineId};
use engine::systems::actions::{Action, ActionId};

use crate::prelude::*;

pub const CLASSES: &[Class] = &[ACTION, STOP, CLIPS, CALLBACKS, TIMELINE];

const ACTION: Class = class! {
    "ccs.ActionTimeline": "cc.Action" in [Quick3, Cocos3], |cx, this: Action| {
        static create | new() => ActionTimeline::create(cx.engine())?;
        fn init() => true;
        fn addTimeline(timeline: TimelineId) =>
            _ = ActionTimeline::add(cx.engine(), this, timeline);
        fn removeTimeline(timeline: TimelineId) =>
            _ = ActionTimeline::remove(cx.engine(), this, timeline);
        fn getTimelines() => state(cx, this)?.timelines().to_vec();
        fn getDuration() => state(cx, this)?.duration;
        fn setDuration(frames: i32) => state(cx, this)?.duration = frames;
        fn getTimeSpeed() => state(cx, this)?.speed;
        fn setTimeSpeed(speed: f32) => state(cx, this)?.speed = speed;

        fn gotoFrameAndPlay(start: i32, loops: Option<bool>) =>
            play_to_end(cx, this, start, loops.unwrap_or(true))?;
        fn gotoFrameAndPlay(start: i32, end: i32, from: i32, loops: bool) =>
            play(cx, this, Clip { start, end }, from, loops)?;
        fn gotoFrameAndPlay(start: i32, end: i32, loops: bool) =>
            play(cx, this, Clip { start, end }, start, loops)?;
        fn gotoFrameAndPause(frame: i32) => {
            state(cx, this)?.pause_at(frame);
            ActionTimeline::show(cx.engine(), this, 0)
        };
        fn pause() => state(cx, this)?.is_playing = false;
        fn resume() => state(cx, this)?.is_playing = true;
        fn isPlaying() => state(cx, this)?.is_playing;
        fn getStartFrame() => state(cx, this)?.clip.start;
        fn getEndFrame() => state(cx, this)?.clip.end;
        fn getCurrentFrame() => state(cx, this)?.frame();
        fn setCurrentFrame(frame: i32) => set_frame(state(cx, this)?, frame);
    }
};

const STOP: Class = class! { "ccs.ActionTimeline" in [Cocos3], |cx, this: Action| {
    fn start() => play_to_end(cx, this, 0, true)?;
    fn stop() => state(cx, this)?.is_playing = false;
}};

const CLIPS: Class = class! { "ccs.ActionTimeline" in [Quick3, Cocos3], |cx, this: Action| {
    fn play(name: String, loops: bool) => match clip(cx, this, &name)? {
        Some(clip) => play(cx, this, clip, clip.start, loops)?,
        None => Operation::done(),
    };
    fn IsAnimationInfoExists(name: String) => state(cx, this)?.clips.contains_key(&name);
    fn addAnimationInfo(info: Animation) =>
        _ = state(cx, this)?.clips.entry(info.name).or_insert(info.clip);
    fn getAnimationInfo(name: String) =>
        clip(cx, this, &name)?.map(|clip| Animation { name, clip });
    fn removeAnimationInfo(name: String) =>
        if let Some(clip) = state(cx, this)?.clips.remove(&name) {
            state(cx, this)?.on_frame.remove(&(clip.end, name));
        };
}};

const CALLBACKS: Class = class! { "ccs.ActionTimeline" in [Quick3, Cocos3], |cx, this: Action| {
    fn setFrameEventCallFunc(handler: Handler) => state(cx, this)?.on_event = Some(handler);
    fn clearFrameEventCallFunc() => state(cx, this)?.on_event = None;
    fn setLastFrameCallFunc(handler: Handler) => state(cx, this)?.on_last_frame = Some(handler);
    fn clearLastFrameCallFunc() => state(cx, this)?.on_last_frame = None;
    fn setAnimationEndCallFunc(name: String, handler: Handler) =>
        if let Some(clip) = clip(cx, this, &name)? {
            state(cx, this)?.on_frame.insert((clip.end, name), handler);
        };
    fn addFrameEndCallFunc(frame: i32, name: String, handler: Handler) =>
        _ = state(cx, this)?.on_frame.insert((frame, name), handler);
    fn removeFrameEndCallFunc(frame: i32, name: String) =>
        _ = state(cx, this)?.on_frame.remove(&(frame, name));
    fn removeFrameEndCallFuncs(frame: i32) =>
        state(cx, this)?.on_frame.retain(|(other, _), _| *other != frame);
    fn clearFrameEndCallFuncs() => state(cx, this)?.on_frame.clear();
}};

const TIMELINE: Class = class! {
    "ccs.Timeline": "cc.Ref" in [Quick3, Cocos3], |cx, this: Timeline| {
        static create | new() => cx.engine().create("ccs.Timeline", Timeline::default())?;
        fn clone() => Timeline::copy(cx.engine(), this)?;
        fn getFrames() => cx.get(this)?.frames().to_vec();
        fn addFrame(frame: FrameId) => _ = Timeline::insert(cx.engine(), this, frame, usize::MAX);
        fn insertFrame(frame: FrameId, place: u32) =>
            _ = Timeline::insert(cx.engine(), this, frame, place as usize);
        fn removeFrame(frame: FrameId) => _ = Timeline::remove(cx.engine(), this, frame);
        fn getActionTag() => cx.get(this)?.action_tag;
        fn setActionTag(tag: i32) => cx.get(this)?.action_tag = tag;
        fn getActionTimeline() => cx.get(this)?.action;
        fn setActionTimeline(action: OrNil<ActionId>) => cx.get(this)?.action = action.0;
        fn setNode(node: OrNil<NodeId>) => Timeline::set_node(cx.engine(), this, node.0);
        // As in the original, only the frames remember the node.
        fn getNode() => Value::NIL;
        fn gotoFrame(frame: i32) =>
            Timeline::seek(cx.engine(), this, Seek::Jump, frame, 0).unwrap_or_default();
        fn stepToFrame(frame: i32) =>
            Timeline::seek(cx.engine(), this, Seek::Step, frame, 0).unwrap_or_default();
    }
};

/// A named clip, as `ccs.AnimationInfo` makes one.
struct Animation {
    name: String,
    clip: Clip,
}

impl FromLua for Animation {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        let mut frame = |name| cx.field::<Option<i32>>(table, name).map(Option::unwrap_or_default);
        let clip = Clip { start: frame("startIndex")?, end: frame("endIndex")? };
        Ok(Self { name: cx.field(table, "name")?, clip })
    }
}

impl IntoLua for Animation {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let name = self.name.into_lua(cx);
        let heap = &mut cx.lua().heap;
        let table = heap.new_table();
        heap.set_field(table, "name", name);
        heap.set_field(table, "startIndex", self.clip.start);
        heap.set_field(table, "endIndex", self.clip.end);
        table.into()
    }
}

fn state<'a>(cx: &'a mut Cx, id: ActionId) -> Result<&'a mut ActionTimeline, Fault> {
    cx.engine().custom_action(id).ok_or(Fault::Mismatch)
}

/// The clip of this name, or else a warning.
fn clip(cx: &mut Cx, id: ActionId, name: &str) -> Result<Option<Clip>, Fault> {
    let clip = state(cx, id)?.clips.get(name).copied();
    if clip.is_none() {
        cx.engine().warn_once(format!("the timeline has no animation named \"{name}\""));
    }
    Ok(clip)
}

fn play(cx: &mut Cx, id: ActionId, clip: Clip, from: i32, loops: bool) -> Result<Operation, Fault> {
    state(cx, id)?.play(clip, from, loops);
    Ok(ActionTimeline::show(cx.engine(), id, 0))
}

fn play_to_end(cx: &mut Cx, id: ActionId, start: i32, loops: bool) -> Result<Operation, Fault> {
    let end = state(cx, id)?.duration;
    play(cx, id, Clip { start, end }, start, loops)
}

/// A frame outside what is being played is refused.
fn set_frame(action: &mut ActionTimeline, frame: i32) {
    if (action.clip.start..=action.clip.end).contains(&frame) {
        action.set_frame(frame);
    }
}
