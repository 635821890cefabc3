//! Text measurements, kept so that a replay gets the answers that the first run did.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::engine::text::Typeface;
use crate::engine::{Font, TextMeasure};

/// The most bytes of questions kept. Later ones go to the device each time, whose answers change
/// only if its fonts do.
const MOST_BYTES: usize = 16 << 20;
const BYTES_PER_ANSWER: usize = 64;

/// A typeface, the bits of a size, and a line.
type Question = (Typeface, u32, Box<str>);

/// Asks the device once for each line. All checkpoints of a run share it.
pub struct Measurements {
    device: Rc<dyn TextMeasure>,
    answers: RefCell<FxHashMap<Question, f32>>,
    bytes: Cell<usize>,
}

impl Measurements {
    pub fn new(device: Rc<dyn TextMeasure>) -> Measurements {
        Measurements {
            device,
            answers: RefCell::default(),
            bytes: Cell::new(0),
        }
    }
}

impl TextMeasure for Measurements {
    fn width(&self, font: &Font, line: &str) -> f32 {
        let question = (font.face.clone(), font.size.to_bits(), line.into());
        if let Some(&width) = self.answers.borrow().get(&question) {
            return width;
        }
        let width = self.device.width(font, line);
        if self.bytes.get() < MOST_BYTES {
            self.bytes
                .update(|bytes| bytes + BYTES_PER_ANSWER + line.len());
            self.answers.borrow_mut().insert(question, width);
        }
        width
    }
}
