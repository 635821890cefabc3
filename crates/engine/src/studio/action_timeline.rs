//! The action that plays a layout's timelines.

use std::collections::BTreeMap;

use super::{NodeData, Seek, Timeline, TimelineId};
use crate::systems::actions::{ActionHooks, ActionId, CustomAction, Kind};
use crate::{Engine, EngineError, Handler, Job, Links, NodeId, Operation};

/// How many inner actions can start each other in a row. Only a circle of them gets this far.
pub const MAX_INNER_DEPTH: u32 = 64;

/// Seconds. Studio's frames are this long whatever the game's are.
const FRAME_LENGTH: f32 = 1.0 / 60.0;

/// A stretch of frames, with both of its ends.
#[derive(Clone, Copy, Default)]
pub struct Clip {
    pub start: i32,
    pub end: i32,
}

#[derive(Clone, Default)]
pub struct ActionTimeline {
    /// Retained.
    timelines: Vec<TimelineId>,
    /// In frames.
    pub duration: i32,
    pub speed: f32,
    /// The named animations.
    pub clips: BTreeMap<String, Clip>,
    /// What is being played.
    pub clip: Clip,
    pub is_playing: bool,
    loops: bool,
    frame: i32,
    /// Seconds since frame 0. Mixing precisions as the original does decides which frames show.
    time: f64,
    pub on_event: Option<Handler>,
    pub on_last_frame: Option<Handler>,
    /// What to call when a step lands on a frame, by the frame and a name.
    pub on_frame: BTreeMap<(i32, String), Handler>,
}

impl CustomAction for ActionTimeline {
    fn class(&self) -> &'static str {
        "ccs.ActionTimeline"
    }

    fn links(&self, links: &mut Links) {
        links.retained(self.timelines.iter().copied());
        links.stored(self.on_event.into_iter().chain(self.on_last_frame));
        links.stored(self.on_frame.values().copied());
        let names = self.clips.keys().chain(self.on_frame.keys().map(|(_, name)| name));
        links.bytes += names.map(|name| Links::ITEM_BYTES + name.len()).sum::<usize>();
    }

    fn hooks(&self) -> ActionHooks {
        ActionHooks {
            start: |engine, id, target| _ = Self::start(engine, id, target),
            step: |engine, id, dt| Self::step(engine, id, dt).unwrap_or_default(),
            copy: Self::copy,
        }
    }
}

fn seconds(frame: i32) -> f64 {
    (frame as f32 * FRAME_LENGTH).into()
}

fn frame_at(time: f64) -> i32 {
    (time / f64::from(FRAME_LENGTH)) as i32
}

impl ActionTimeline {
    pub fn create(engine: &mut Engine) -> Result<ActionId, EngineError> {
        engine.action(0.0, Kind::Custom(Box::new(Self { speed: 1.0, ..Self::default() })))
    }

    fn of(engine: &mut Engine, id: ActionId) -> Option<&mut Self> {
        engine.custom_action(id)
    }

    pub fn timelines(&self) -> &[TimelineId] {
        &self.timelines
    }

    pub fn frame(&self) -> i32 {
        self.frame
    }

    /// Moves the count, without showing anything.
    pub fn set_frame(&mut self, frame: i32) {
        (self.frame, self.time) = (frame, seconds(frame));
    }

    /// As `set_frame`, and plays on from there.
    pub fn play(&mut self, clip: Clip, from: i32, loops: bool) {
        (self.clip, self.loops, self.is_playing) = (clip, loops, true);
        self.set_frame(from);
    }

    /// As `set_frame`, and stays there.
    pub fn pause_at(&mut self, frame: i32) {
        (self.clip.start, self.is_playing) = (frame, false);
        self.set_frame(frame);
    }

    /// Jumps to the current frame, if the action has been run. `depth` counts inner actions.
    pub fn show(engine: &mut Engine, id: ActionId, depth: u32) -> Operation {
        if depth > MAX_INNER_DEPTH {
            engine.warn_once(format!(
                "inner actions start each other more than {MAX_INNER_DEPTH} deep, so one is skipped"
            ));
        } else if engine.get(id).is_some_and(|action| action.target.is_some())
            && let Some(timeline) = Self::of(engine, id)
        {
            return Operation::job(Pass { depth, ..timeline.pass(id, Seek::Jump) });
        }
        Operation::done()
    }

    pub fn add(engine: &mut Engine, id: ActionId, timeline: TimelineId) -> Option<()> {
        let may_be_listed = engine.get_mut(timeline)?.action.replace(id) == Some(id);
        if may_be_listed && Self::place_of(engine, id, timeline).is_some() {
            return None;
        }
        Self::of(engine, id)?.timelines.push(timeline);
        engine.retain(timeline);
        Some(())
    }

    pub fn remove(engine: &mut Engine, id: ActionId, timeline: TimelineId) -> Option<()> {
        let place = Self::place_of(engine, id, timeline)?;
        Self::of(engine, id)?.timelines.remove(place);
        engine.get_mut(timeline)?.action = None;
        engine.release(timeline);
        Some(())
    }

    fn place_of(engine: &mut Engine, id: ActionId, timeline: TimelineId) -> Option<usize> {
        let timelines = &Self::of(engine, id)?.timelines;
        let (count, place) = (timelines.len(), timelines.iter().position(|&it| it == timeline));
        engine.charge(count);
        place
    }

    fn by_tag(engine: &mut Engine, id: ActionId) -> BTreeMap<i32, Vec<TimelineId>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for timeline in Self::of(engine, id).map(|it| it.timelines.clone()).unwrap_or_default() {
            engine.charge(1);
            if let Some(tag) = engine.get(timeline).map(|timeline| timeline.action_tag) {
                groups.entry(tag).or_default().push(timeline);
            }
        }
        groups
    }

    /// A copy has no callbacks, and keeps its timelines in the order of their tags.
    fn copy(engine: &mut Engine, id: ActionId) -> Result<ActionId, EngineError> {
        let Self { duration, speed, clips, .. } = Self::of(engine, id).cloned().unwrap_or_default();
        engine.charge_bytes(clips.keys().map(|name| Links::ITEM_BYTES + name.len()).sum());
        let state = Self { duration, speed, clips, ..Self::default() };
        let copy = engine.action(0.0, Kind::Custom(Box::new(state)))?;
        for timeline in Self::by_tag(engine, id).into_values().flatten() {
            let timeline = Timeline::copy(engine, timeline)?;
            Self::add(engine, copy, timeline);
        }
        Ok(copy)
    }

    /// The action takes its node's tag, by which an outer timeline finds it. Where nodes share an
    /// action tag, the last of them is the one that is animated.
    fn start(engine: &mut Engine, id: ActionId, target: NodeId) -> Option<()> {
        engine.get_mut(id)?.tag = engine.get(target)?.tag;
        let tagged = |node| Some((NodeData::of(engine, node)?.action_tag, node));
        let nodes: BTreeMap<_, _> = engine.subtree(target).filter_map(tagged).collect();
        for (tag, timelines) in Self::by_tag(engine, id) {
            let Some(&node) = nodes.get(&tag) else { continue };
            for timeline in timelines {
                Timeline::set_node(engine, timeline, Some(node));
            }
        }
        Some(())
    }

    fn step(engine: &mut Engine, id: ActionId, dt: f32) -> Option<Operation> {
        let waits = engine.quirks.timeline_waits_for_whole_frames;
        let this = Self::of(engine, id)?;
        if !this.is_playing || this.timelines.is_empty() || this.duration == 0 {
            return None;
        }
        this.time += f64::from(dt * this.speed);
        if waits { this.step_by_whole_frames(id) } else { Some(this.step_at_once(id)) }
    }

    fn step_by_whole_frames(&mut self, id: ActionId) -> Option<Operation> {
        if ((self.time - seconds(self.frame)).abs() as f32) < FRAME_LENGTH {
            return None;
        }
        let overrun = (self.time - seconds(self.clip.end)) as f32;
        if overrun < FRAME_LENGTH {
            self.frame = frame_at(self.time);
        } else if self.loops {
            return Some(Operation::done().then(id, Self::end_lap));
        } else {
            (self.is_playing, self.time) = (false, seconds(self.clip.end));
            if std::mem::replace(&mut self.frame, self.clip.end) == self.clip.end {
                return None;
            }
        }
        let shown = Operation::job(self.pass(id, Seek::Step)).then(id, Self::announce_frame);
        Some(if overrun >= 0.0 { shown.then(id, Self::announce_last_frame) } else { shown })
    }

    fn step_at_once(&mut self, id: ActionId) -> Operation {
        self.frame = frame_at(self.time);
        let shown = Operation::job(self.pass(id, Seek::Step)).then(id, Self::announce_frame);
        shown.then(id, |engine, id| {
            if Self::of(engine, id).is_some_and(|this| this.time > seconds(this.clip.end)) {
                return Self::announce_last_frame(engine, id).then(id, Self::end_lap);
            }
            Operation::done()
        })
    }

    fn end_lap(engine: &mut Engine, id: ActionId) -> Operation {
        let Some(this) = Self::of(engine, id) else { return Operation::done() };
        if !this.loops {
            (this.is_playing, this.time) = (false, seconds(this.clip.end));
            return Operation::done();
        }
        this.play(this.clip, this.clip.start, true);
        Self::show(engine, id, 0)
    }

    fn announce_frame(engine: &mut Engine, id: ActionId) -> Operation {
        let Some(this) = Self::of(engine, id) else { return Operation::done() };
        let later = this.on_frame.range((this.frame, String::new())..);
        let due = later.take_while(|((frame, _), _)| *frame == this.frame);
        due.map(|(_, &handler)| Operation::call(handler, []))
            .fold(Operation::done(), Operation::and)
    }

    fn announce_last_frame(engine: &mut Engine, id: ActionId) -> Operation {
        let handler = Self::of(engine, id).and_then(|this| this.on_last_frame);
        handler.map(|handler| Operation::call(handler, [])).unwrap_or_default()
    }

    fn pass(&self, action: ActionId, how: Seek) -> Pass {
        Pass { action, how, frame: self.frame, done: 0, depth: 0 }
    }
}

/// Brings each of an action's timelines to one frame, even if a callback moves the action on.
#[derive(Clone, Copy)]
struct Pass {
    action: ActionId,
    how: Seek,
    frame: i32,
    /// How many of the timelines are there.
    done: usize,
    depth: u32,
}

impl Job for Pass {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        loop {
            let timeline = *ActionTimeline::of(engine, self.action)?.timelines.get(self.done)?;
            self.done += 1;
            engine.charge(1);
            let calls = Timeline::seek(engine, timeline, self.how, self.frame, self.depth);
            if calls.is_some() {
                return calls;
            }
        }
    }
}
