//! Movement events and frame events. They wait in a queue until every clock has moved.

use super::Playback;
use crate::{Arg, Engine, Job, Links, NodeId, Operation};

/// The values are those of `ccs.MovementEventType`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MovementEvent {
    Start,
    Complete,
    LoopComplete,
}

#[derive(Clone)]
pub(super) enum Event {
    /// The bone, the event's name, the frame of its key, and the frame in which that was passed.
    Frame(NodeId, String, [i32; 2]),
    Movement(MovementEvent, String),
}

impl Event {
    pub fn bytes(&self) -> usize {
        let (Self::Frame(_, name, _) | Self::Movement(_, name)) = self;
        Links::ITEM_BYTES + name.len()
    }
}

impl Playback {
    /// Frame events go ahead of movement events.
    pub(super) fn queue_frame_event(
        engine: &mut Engine,
        armature: NodeId,
        bone: NodeId,
        name: String,
        frames: [i32; 2],
    ) -> Option<()> {
        engine.charge_bytes(name.len());
        let playback = Self::of(engine, armature).filter(|it| !it.ignores_frame_events)?;
        playback.on_frame?;
        let place = playback.events.partition_point(|event| matches!(event, Event::Frame(..)));
        playback.events.insert(place, Event::Frame(bone, name, frames));
        Some(())
    }

    /// Tells scripts of the events in the queue, and of any that their handlers add to it.
    pub(super) fn deliver(engine: &mut Engine, armature: NodeId) -> Operation {
        if Self::of(engine, armature).is_none_or(|playback| playback.events.is_empty()) {
            return Operation::done();
        }
        // A handler often removes the armature, which must last until the end of its update.
        engine.retain(armature);
        engine.autorelease(armature);
        Operation::job(Delivery { armature, is_in_frame_event: false })
    }
}

#[derive(Clone)]
struct Delivery {
    armature: NodeId,
    is_in_frame_event: bool,
}

impl Job for Delivery {
    fn next(&mut self, engine: &mut Engine, _: bool) -> Option<Operation> {
        let playback = Playback::of(engine, self.armature)?;
        if std::mem::take(&mut self.is_in_frame_event) {
            playback.ignores_frame_events = false;
        }
        let (handler, args) = match playback.events.pop_front()? {
            Event::Frame(bone, name, [frame, now]) => {
                // So a movement that the handler starts skips the events of its first frame.
                (self.is_in_frame_event, playback.ignores_frame_events) = (true, true);
                (playback.on_frame, vec![bone.into(), Arg::Text(name), frame.into(), now.into()])
            }
            Event::Movement(event, name) => {
                let armature = playback.names_armature.then(|| self.armature.into());
                let args = armature.into_iter().chain([(event as i32).into(), Arg::Text(name)]);
                (playback.on_movement, args.collect())
            }
        };
        Some(handler.map(|handler| Operation::call(handler, args)).unwrap_or_default())
    }
}
