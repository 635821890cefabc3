//! Taps, drags and key presses that are planned in advance, as the command's flags give them.

use std::collections::BTreeMap;

use engine::systems::events::key_named;
use engine::{Input, TouchPhase};
use project::{Message, Refusal, message};
use thiserror::Error;

use super::replay::Inputs;
use super::rerun::ExternalInputs;
use super::watcher::Watcher;

/// A drag moves in each of this many frames after its first, and lifts in the last of them.
pub const DRAG_FRAMES: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message().en)]
pub enum GestureError {
    Malformed { given: String, kind: &'static str, form: &'static str },
    UnknownKey(String),
}

impl Refusal for GestureError {
    fn message(&self) -> Message {
        match self {
            GestureError::Malformed { given, kind, form } => message!(
                "\"{given}\" is not a {kind}. Write {form}, with frames counted from 1.",
                "“{given}”不是有效的 {kind}。请写成 {form}，帧从 1 开始数。"
            ),
            GestureError::UnknownKey(name) => message!(
                "No key is called \"{name}\". Keys have names such as A, 1, Left, Space, Enter, Escape and F1.",
                "没有名为“{name}”的键。键名形如 A、1、Left、Space、Enter、Escape 和 F1。"
            ),
        }
    }
}

/// The inputs of each frame.
#[derive(Clone, Debug, Default)]
pub struct Gestures(BTreeMap<u32, Vec<Input>>);

/// A finger that lands at `from` in frame `first`, and lifts at `to` in frame `last`.
struct Stroke {
    from: [f32; 2],
    to: [f32; 2],
    first: u32,
    last: u32,
}

impl Gestures {
    /// Reads taps as `X,Y@F`, drags as `X1,Y1,X2,Y2@F`, and keys as `NAME@F` or `NAME@F1-F2`.
    pub fn parse(
        taps: &[String],
        drags: &[String],
        keys: &[String],
    ) -> Result<Gestures, GestureError> {
        let taps = taps.iter().map(|text| {
            let (at, first) = numbers_at_frame(text, "tap", "X,Y@F")?;
            Ok(Stroke { from: at, to: at, first, last: first + 1 })
        });
        let drags = drags.iter().map(|text| {
            let ([x1, y1, x2, y2], first) = numbers_at_frame(text, "drag", "X1,Y1,X2,Y2@F")?;
            Ok(Stroke { from: [x1, y1], to: [x2, y2], first, last: first + DRAG_FRAMES })
        });
        let mut strokes = taps.chain(drags).collect::<Result<Vec<_>, _>>()?;
        strokes.sort_by_key(|stroke| stroke.first);

        // Strokes that overlap in time are different fingers. Each is busy until a frame.
        let (mut gestures, mut fingers) = (Gestures::default(), Vec::new());
        for stroke in strokes {
            let free = fingers.iter().position(|&busy_until| busy_until <= stroke.first);
            let finger = free.unwrap_or_else(|| {
                fingers.push(0);
                fingers.len() - 1
            });
            fingers[finger] = stroke.last;
            gestures.add(&stroke, finger as i32);
        }

        // In this order, a key that comes up and goes down in one frame ends it down.
        let mut presses = keys.iter().map(|text| key_press(text)).collect::<Result<Vec<_>, _>>()?;
        presses.sort_by_key(|&(_, down, _)| down);
        for (code, first, last) in presses {
            for (frame, down) in [(first, true), (last, false)] {
                gestures.0.entry(frame).or_default().push(Input::Key { code: code.clone(), down });
            }
        }
        Ok(gestures)
    }

    pub fn in_frame(&self, frame: u32) -> &[Input] {
        self.0.get(&frame).map_or(&[], Vec::as_slice)
    }

    pub fn inputs(&self) -> &Inputs {
        &self.0
    }

    /// Those of a run with no page that is given these gestures.
    pub fn external_inputs(&self, watcher: &'static dyn Watcher) -> ExternalInputs {
        ExternalInputs { inputs: self.0.clone().into(), ..ExternalInputs::headless(watcher) }
    }

    /// The frame in which the last finger or key lifts, or 0.
    pub fn last_frame(&self) -> u32 {
        self.0.last_key_value().map_or(0, |(&frame, _)| frame)
    }

    fn add(&mut self, stroke: &Stroke, id: i32) {
        let Stroke { from, to, first, last } = *stroke;
        let mut touch = |frame: u32, phase| {
            let share = (frame - first) as f32 / (last - first) as f32;
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            self.0.entry(frame).or_default().push(Input::Touch { phase, id, x, y });
        };
        touch(first, TouchPhase::Down);
        if from != to {
            (first + 1..=last).for_each(|frame| touch(frame, TouchPhase::Move));
        }
        touch(last, TouchPhase::Up);
    }
}

fn numbers_at_frame<const N: usize>(
    text: &str,
    kind: &'static str,
    form: &'static str,
) -> Result<([f32; N], u32), GestureError> {
    let parsed = text.split_once('@').and_then(|(numbers, frame)| {
        let number =
            |text: &str| text.trim().parse().ok().filter(|number: &f32| number.is_finite());
        let numbers: Vec<_> = numbers.split(',').map(number).collect::<Option<_>>()?;
        Some((numbers.try_into().ok()?, frame_number(frame)?))
    });
    parsed.ok_or_else(|| GestureError::Malformed { given: text.to_owned(), kind, form })
}

/// A key, and the frames in which it goes down and comes up.
fn key_press(text: &str) -> Result<(String, u32, u32), GestureError> {
    let parsed = text.split_once('@').and_then(|(name, frames)| {
        let (down, up) = match frames.split_once('-') {
            Some((down, up)) => (frame_number(down)?, frame_number(up)?),
            None => frame_number(frames).map(|down| (down, down + 1))?,
        };
        (down < up).then_some((name.trim(), down, up))
    });
    let (name, down, up) = parsed.ok_or_else(|| GestureError::Malformed {
        given: text.to_owned(),
        kind: "key press",
        form: "NAME@F or NAME@F1-F2",
    })?;
    let code = key_named(name).ok_or_else(|| GestureError::UnknownKey(name.to_owned()))?;
    Ok((code, down, up))
}

fn frame_number(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|frame| (1..u32::MAX - DRAG_FRAMES).contains(frame))
}
