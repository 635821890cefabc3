//! Sorts a frame's inputs into events, and sends each on its way.

use crate::{Engine, Input, Operation, Point, TextInput, TouchPhase};

/// Inputs that make one event.
#[derive(Clone)]
enum Batch {
    Touches(TouchPhase, Vec<(i32, Point)>),
    Key(String, bool),
    Text(String),
    EndText,
}

/// Joins neighbouring inputs in which different fingers do the same thing.
fn batches(inputs: &[Input]) -> Vec<Batch> {
    let mut batches = Vec::new();
    for input in inputs {
        match (input, batches.last_mut()) {
            (&Input::Touch { phase, id, x, y }, Some(Batch::Touches(same, fingers)))
                if phase == *same && fingers.iter().all(|&(other, _)| other != id) =>
            {
                fingers.push((id, Point::new(x, y)));
            }
            (&Input::Touch { phase, id, x, y }, _) => {
                batches.push(Batch::Touches(phase, vec![(id, Point::new(x, y))]))
            }
            (Input::Text { text }, _) => batches.push(Batch::Text(text.clone())),
            (Input::EndText, _) => batches.push(Batch::EndText),
            (Input::Key { code, down }, _) => batches.push(Batch::Key(code.clone(), *down)),
        }
    }
    batches
}

impl Engine {
    pub(crate) fn deliver(&mut self, inputs: &[Input]) -> Operation {
        Operation::each(batches(inputs), |engine, batch| {
            let delivery = match batch {
                Batch::Touches(TouchPhase::Down, fingers) => {
                    let left =
                        engine.deliver_text(TextInput::Touch(fingers[0].1)).unwrap_or_default();
                    Some(left.then(fingers, |engine, fingers| {
                        engine.deliver_touches(TouchPhase::Down, &fingers).unwrap_or_default()
                    }))
                }
                Batch::Touches(phase, fingers) => engine.deliver_touches(phase, &fingers),
                Batch::Text(text) => engine.deliver_text(TextInput::Text(&text)),
                Batch::EndText => engine.deliver_text(TextInput::End),
                Batch::Key(name, down) => engine.deliver_key(&name, down),
            };
            delivery.unwrap_or_default()
        })
    }

    /// Tells the node that has the keyboard, if any does.
    fn deliver_text(&mut self, input: TextInput) -> Option<Operation> {
        let id = self.editing?;
        (self.hooks(id)?.text_input)(self, id, input)
    }
}
