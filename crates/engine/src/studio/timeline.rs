//! The key frames of one property of one node, and which of them is in force.

use super::{Frame, FrameId};
use crate::systems::actions::ActionId;
use crate::{Engine, EngineError, Id, Links, NodeId, Object, Operation};

pub type TimelineId = Id<Timeline>;

/// How a timeline gets to a moment.
#[derive(Clone, Copy, PartialEq)]
pub enum Seek {
    /// Straight there.
    Jump,
    /// Forwards through every key frame, round the end if need be, so that no event is lost.
    Step,
}

#[derive(Clone, Default)]
pub struct Timeline {
    /// Retained, and taken to be in order of time.
    frames: Vec<FrameId>,
    pub action_tag: i32,
    /// It is not retained.
    pub action: Option<ActionId>,
    span: Span,
}

/// The stretch of time for which one key frame is in force.
#[derive(Clone, Copy, Default)]
struct Span {
    frame: Option<FrameId>,
    start: u32,
    length: u32,
    /// The place in the list from which the next step goes on.
    upcoming: usize,
}

impl Object for Timeline {
    fn links(&self, links: &mut Links) {
        links.retained(self.frames.iter().copied());
        links.bytes += 8 * self.frames.len();
    }
}

/// A key frame to enter, with the one that it aims at, and the moment at which it is entered.
type Entry = ([FrameId; 2], u32);

/// A timeline's frames, for finding a moment among them. There is at least one.
struct Keys<'a> {
    engine: &'a Engine,
    frames: &'a [FrameId],
}

impl Keys<'_> {
    fn time(&self, place: usize) -> u32 {
        self.engine.get(self.frames[place]).map_or(0, |frame| frame.index)
    }

    fn last(&self) -> usize {
        self.frames.len() - 1
    }

    fn is_never_skipped(&self, place: usize) -> bool {
        self.engine.get(self.frames[place]).is_some_and(Frame::is_never_skipped)
    }

    /// The first frame is in force before its time too, and stands still.
    fn before_first(&self, upcoming: usize) -> (Span, [FrameId; 2]) {
        let first = self.frames[0];
        (Span { frame: Some(first), start: 0, length: self.time(0), upcoming }, [first; 2])
    }

    fn span_at(&self, place: usize) -> (Span, [FrameId; 2]) {
        let (aim, start) = ((place + 1).min(self.last()), self.time(place));
        let span = Span {
            frame: Some(self.frames[place]),
            start,
            length: self.time(aim).wrapping_sub(start),
            upcoming: (place + 1) % self.frames.len(),
        };
        (span, [self.frames[place], self.frames[aim]])
    }

    /// The frame that is already in force is entered again only where the original does so: before
    /// or at the first key frame, and for an event at the last.
    fn jump(&self, old: Span, now: u32) -> (Span, Vec<Entry>) {
        let has_begun = |&frame: &FrameId| self.engine.get(frame).is_some_and(|it| it.index <= now);
        let ((span, pair), enters_again) = match self.frames.partition_point(has_begun) {
            0 => (self.before_first(0), old.start >= self.time(0)),
            all if all > self.last() => (self.span_at(all - 1), self.is_never_skipped(all - 1)),
            begun => (self.span_at(begun - 1), begun == 1 && old.start < self.time(0)),
        };
        let enters = enters_again || old.frame != span.frame;
        (span, Vec::from_iter(enters.then_some((pair, now))))
    }

    fn step(&self, old: Span, now: u32) -> (Span, Vec<Entry>) {
        let end = self.time(self.last());
        let is_within = (old.start..old.start.wrapping_add(old.length)).contains(&now);
        if is_within || (now >= self.time(0) && now.min(old.start) >= end) {
            return (old, Vec::new());
        }
        if now < self.time(0) {
            let (span, pair) = self.before_first(old.upcoming);
            return (span, vec![(pair, now)]);
        }
        let (now, count, mut entries) = (now.min(end), self.frames.len(), Vec::new());
        for place in (0..count).map(|passed| (old.upcoming + passed) % count) {
            self.engine.charge(1);
            let (span, pair) = self.span_at(place);
            if now == span.start || (now > span.start && now < self.time(span.upcoming)) {
                entries.push((pair, now));
                return (span, entries);
            }
            entries.extend(self.is_never_skipped(place).then_some((pair, span.start)));
        }
        // Only frames that are out of order can lead here.
        (old, Vec::new())
    }
}

impl Timeline {
    pub fn frames(&self) -> &[FrameId] {
        &self.frames
    }

    /// Puts a frame at this place in the list, or else at its end.
    pub fn insert(engine: &mut Engine, id: TimelineId, frame: FrameId, place: usize) -> Option<()> {
        engine.get_mut(frame)?.timeline = Some(id);
        let frames = &mut engine.get_mut(id)?.frames;
        let moved = frames.len().saturating_sub(place);
        frames.insert(frames.len() - moved, frame);
        engine.charge(moved);
        engine.retain(frame);
        Some(())
    }

    pub fn remove(engine: &mut Engine, id: TimelineId, frame: FrameId) -> Option<()> {
        engine.charge(engine.get(id)?.frames.len());
        engine.get_mut(frame)?.timeline = None;
        let frames = &mut engine.get_mut(id)?.frames;
        frames.remove(frames.iter().position(|&other| other == frame)?);
        engine.release(frame);
        Some(())
    }

    /// Gives the node to the frames that the timeline has now, but not to those added later.
    pub fn set_node(engine: &mut Engine, id: TimelineId, node: Option<NodeId>) {
        for frame in engine.get(id).map(|timeline| timeline.frames.clone()).unwrap_or_default() {
            engine.charge(1);
            if let Some(frame) = engine.get_mut(frame) {
                frame.node = node;
            }
        }
    }

    pub fn copy(engine: &mut Engine, id: TimelineId) -> Result<TimelineId, EngineError> {
        let Self { frames, action_tag, .. } = engine.get(id).cloned().unwrap_or_default();
        let copy = engine.create("ccs.Timeline", Self { action_tag, ..Self::default() })?;
        for frame in frames {
            if let Some(frame) = Frame::copy(engine, frame)? {
                Self::insert(engine, copy, frame, usize::MAX);
            }
        }
        Ok(copy)
    }

    /// Shows the moment `now`. `depth` counts the inner actions that led here.
    pub fn seek(
        engine: &mut Engine,
        id: TimelineId,
        how: Seek,
        now: i32,
        depth: u32,
    ) -> Option<Operation> {
        let now = now.cast_unsigned();
        let timeline = engine.get(id).filter(|timeline| !timeline.frames.is_empty())?;
        let keys = Keys { engine, frames: &timeline.frames };
        let (span, entries) = match how {
            Seek::Jump => keys.jump(timeline.span, now),
            Seek::Step => keys.step(timeline.span, now),
        };
        engine.get_mut(id)?.span = span;
        let calls = entries.into_iter().filter_map(|it| Frame::enter(engine, it.0, it.1, depth));
        let calls = calls.reduce(Operation::and);
        if let Some(frame) = span.frame {
            let gone = now.wrapping_sub(span.start) as f32;
            let t = if span.length == 0 { 0.0 } else { gone / span.length as f32 };
            Frame::apply(engine, frame, t);
        }
        calls
    }
}
