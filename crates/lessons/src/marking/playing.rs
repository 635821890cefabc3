//! What a person did to a run, as a check's gestures.

use engine::systems::events::key_named;
use engine::{Input, TouchPhase};
use runtime::{DRAG_FRAMES, Inputs};
use serde::{Deserialize, Serialize};

use crate::spec::DEFAULT_FRAMES;
use crate::writing::Acts;

/// A finger that moves less than this many points has tapped.
const TAP_SLACK: f32 = 10.0;

/// A run as it was played, up to the end of `frame`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Play {
    pub frame: u32,
    pub inputs: Inputs,
}

/// A finger or a key, from the frame in which it goes down to that in which it comes up.
struct Press<'a> {
    first: u32,
    last: Option<u32>,
    kind: PressKind<'a>,
}

enum PressKind<'a> {
    Finger { id: i32, from: [f32; 2], to: [f32; 2] },
    Key(&'a str),
}

impl Play {
    /// No check can type.
    pub(super) fn has_typing(&self) -> bool {
        self.inputs.values().flatten().any(|input| matches!(input, Input::Text { .. }))
    }

    /// The gestures, with no pause before, between or after them longer than `longest_wait` frames.
    pub(super) fn acts(&self, longest_wait: u32) -> Acts {
        let mut acts = Acts::default();
        // When the last press ended, in the play's frames and in the check's.
        let (mut played, mut planned) = (0, 0);
        for Press { first, last, kind } in self.presses() {
            let start = match first.checked_sub(played) {
                Some(wait) => planned + wait.min(longest_wait),
                None => planned.saturating_sub(played - first),
            };
            let (start, last) = (start.max(1), last.unwrap_or(self.frame));
            let length = match kind {
                PressKind::Key(code) => {
                    let length = last.saturating_sub(first).max(1);
                    acts.keys.push(format!("{code}@{start}-{}", start + length));
                    length
                }
                PressKind::Finger { from: [x, y], to: [to_x, to_y], .. } => {
                    if (to_x - x).hypot(to_y - y) < TAP_SLACK {
                        acts.taps.push(format!("{x:.0},{y:.0}@{start}"));
                        1
                    } else {
                        acts.drags.push(format!("{x:.0},{y:.0},{to_x:.0},{to_y:.0}@{start}"));
                        DRAG_FRAMES
                    }
                }
            };
            (played, planned) = (played.max(last), planned.max(start + length));
        }
        let wait = self.frame.saturating_sub(played).min(longest_wait);
        Acts { frames: (planned + wait).max(DEFAULT_FRAMES), ..acts }
    }

    fn presses(&self) -> Vec<Press<'_>> {
        let mut presses: Vec<Press> = Vec::new();
        for (&frame, inputs) in self.inputs.range(..=self.frame) {
            for input in inputs {
                let begun = match *input {
                    Input::Touch { phase: TouchPhase::Down, id, x, y } => {
                        Some(PressKind::Finger { id, from: [x, y], to: [x, y] })
                    }
                    Input::Key { ref code, down: true } => {
                        key_named(code).map(|_| PressKind::Key(code))
                    }
                    _ => None,
                };
                match begun {
                    Some(kind) => presses.push(Press { first: frame, last: None, kind }),
                    None => presses.iter_mut().for_each(|press| press.follow(input, frame)),
                }
            }
        }
        presses
    }
}

impl Press<'_> {
    fn follow(&mut self, input: &Input, frame: u32) {
        match (&mut self.kind, input) {
            _ if self.last.is_some() => {}
            (PressKind::Finger { id: own, to, .. }, &Input::Touch { phase, id, x, y })
                if *own == id =>
            {
                *to = [x, y];
                self.last = (phase != TouchPhase::Move).then_some(frame);
            }
            (PressKind::Key(own), Input::Key { code, .. }) if *own == code.as_str() => {
                self.last = Some(frame);
            }
            _ => {}
        }
    }
}
