//! How far a run has got, and what happened along the way.

use engine::{Input, NodeId, TouchPhase};
use serde::Serialize;
use tsify::Tsify;

use super::world::{Moment, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    Tap,
    Scene,
    Contact,
    Error,
    Hint,
}

/// Something that happened in a frame, once or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct TimelineMark {
    pub frame: u32,
    pub kind: MarkKind,
}

/// It outlasts going back, so that the way forward can be seen too.
#[derive(Default)]
pub struct Timeline {
    /// The furthest frame reached, by this code or by the code that it replaced.
    pub last_frame: u32,
    /// The furthest moment reached, and how things stood then.
    pub end: Moment,
    errors: usize,
    hints: usize,
    contacts: usize,
    scene: Option<NodeId>,
    pub marks: Vec<TimelineMark>,
    /// How many times frames that had been played were forgotten.
    pub rewrites: u32,
}

impl Timeline {
    /// Takes in where the world has got to, if that is further than ever.
    #[inline]
    pub(super) fn extend(&mut self, world: &World) {
        if world.moment() <= self.end {
            return;
        }
        let (errors, hints, scene) = (self.errors, self.hints, self.scene);
        if world.monitor().contacts.total > self.contacts {
            self.mark(world.frame(), MarkKind::Contact);
        }
        self.end_at(world);
        self.last_frame = self.last_frame.max(world.frame());
        if self.errors > errors {
            self.mark(world.frame(), MarkKind::Error);
        }
        if self.hints > hints {
            self.mark(world.frame(), MarkKind::Hint);
        }
        if self.scene != scene {
            self.mark(world.frame(), MarkKind::Scene);
        }
    }

    pub(super) fn note_inputs(&mut self, frame: u32, inputs: &[Input]) {
        if inputs.iter().any(|input| matches!(input, Input::Touch { phase: TouchPhase::Down, .. }))
        {
            self.mark(frame, MarkKind::Tap);
        }
    }

    /// Forgets the frames after the one that `world` has just finished.
    pub(super) fn cut(&mut self, world: &World) {
        self.rewrites += u32::from(world.frame() < self.last_frame);
        self.marks.truncate(self.marks.partition_point(|mark| mark.frame <= world.frame()));
        self.end_at(world);
        self.last_frame = world.frame();
    }

    fn end_at(&mut self, world: &World) {
        self.end = world.moment();
        self.contacts = world.monitor().contacts.total;
        self.hints = world.console().hints.total();
        (self.errors, self.scene) =
            (world.console().errors.total(), world.host().engine.running_scene());
    }

    fn mark(&mut self, frame: u32, kind: MarkKind) {
        let after = self.marks.partition_point(|mark| mark.frame <= frame);
        if !self.marks[..after]
            .iter()
            .rev()
            .take_while(|mark| mark.frame == frame)
            .any(|mark| mark.kind == kind)
        {
            self.marks.insert(after, TimelineMark { frame, kind });
        }
    }
}
