//! What the user is doing now, as against what the recording says that they did.
//!
//! The two part ways when the run is wound back. A tap made during a pause was meant for the frame
//! after that pause, and for no other. And the recording may have a finger down, or a key held,
//! that the user lifted long ago. The engine would ignore the next press of it, so it is released
//! before any new input is recorded.

use engine::{Input, TouchPhase};

use super::replay::Inputs;

/// The most inputs that wait for the next frame, as they do during a pause.
const MAX_WAITING_INPUTS: usize = 1_000;

/// Something that is pressed and later released.
#[derive(PartialEq)]
enum Control {
    Finger(i32),
    Key(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Press,
    Move,
    Release,
}

fn control_of(input: &Input) -> Option<(Control, Stage)> {
    Some(match *input {
        Input::Touch { phase, id, .. } => {
            let stage = match phase {
                TouchPhase::Down => Stage::Press,
                TouchPhase::Move => Stage::Move,
                TouchPhase::Up | TouchPhase::Cancel => Stage::Release,
            };
            (Control::Finger(id), stage)
        }
        Input::Key { ref code, down } => {
            (Control::Key(code.clone()), if down { Stage::Press } else { Stage::Release })
        }
        Input::Text { .. } | Input::EndText => return None,
    })
}

#[derive(Default)]
pub(super) struct LiveInput {
    waiting: Vec<Input>,
    /// The frame that they are meant for.
    frame: u32,
    /// What the user has pressed, and not yet released.
    held: Vec<Control>,
    /// Whether all that the recording holds down is among `held`.
    is_in_step: bool,
}

impl LiveInput {
    /// Takes an input for `frame`.
    pub fn give(&mut self, input: Input, frame: u32, recorded: &Inputs) {
        self.expect(frame);
        if self.waiting.is_empty() && has_future(recorded, frame) {
            self.release_touches();
        }
        let is_full = self.waiting.len() >= MAX_WAITING_INPUTS;
        match control_of(&input) {
            // The rest of a gesture that was left behind must not cut the recording short.
            Some((control, Stage::Move | Stage::Release)) if !self.held.contains(&control) => {
                return;
            }
            Some((control, Stage::Release)) => self.held.retain(|held| *held != control),
            _ if is_full => return,
            Some((control, Stage::Press)) => self.held.push(control),
            Some((_, Stage::Move)) | None => {}
        }
        self.waiting.push(input);
    }

    /// Drops the inputs that are waiting for any frame but this.
    pub fn expect(&mut self, frame: u32) {
        if std::mem::replace(&mut self.frame, frame) != frame && !self.waiting.is_empty() {
            self.waiting.clear();
            self.release_touches();
        }
    }

    /// The new inputs of `frame`, which is about to begin. A frame that `is_new` has never been
    /// played, so it can release what a link or a jump left pressed at no cost to the recording.
    pub fn take(&mut self, frame: u32, is_new: bool, recorded: &Inputs) -> Vec<Input> {
        self.expect(frame);
        let may_record = !self.waiting.is_empty() || (is_new && !has_future(recorded, frame));
        let mut inputs = Vec::new();
        if may_record && !std::mem::replace(&mut self.is_in_step, true) {
            inputs = releases(recorded, frame);
        }
        inputs.append(&mut self.waiting);
        inputs
    }

    fn release_touches(&mut self) {
        self.held.clear();
        self.is_in_step = false;
    }
}

fn has_future(recorded: &Inputs, frame: u32) -> bool {
    recorded.last_key_value().is_some_and(|(&last, _)| last >= frame)
}

/// The inputs that release whatever is pressed as `frame` begins. A finger is cancelled, and not
/// lifted, so that it clicks nothing.
fn releases(recorded: &Inputs, frame: u32) -> Vec<Input> {
    let mut pressed: Vec<(Control, &Input)> = Vec::new();
    for input in recorded.range(..frame).flat_map(|(_, inputs)| inputs) {
        let Some((control, stage)) = control_of(input) else { continue };
        pressed.retain(|(other, _)| *other != control);
        if stage != Stage::Release {
            pressed.push((control, input));
        }
    }
    let release = |(_, latest): (Control, &Input)| {
        let mut release = latest.clone();
        match &mut release {
            Input::Touch { phase, .. } => *phase = TouchPhase::Cancel,
            Input::Key { down, .. } => *down = false,
            Input::Text { .. } | Input::EndText => {}
        }
        release
    };
    pressed.into_iter().map(release).collect()
}
