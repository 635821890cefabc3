//! Text measurements, kept so that a replay gets the answers that the first run did.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::text::Typeface;
use engine::{Font, TextMeasure};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The most bytes of questions kept. Later ones go to the device each time, whose answers change
/// only if its fonts do.
const MAX_BYTES: usize = 16 << 20;
const BYTES_PER_ANSWER: usize = 64;

/// A typeface, the bits of a size, and a line.
type TextKey = (Typeface, u32, Box<str>);

/// One answer, as a link carries it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    font: Rc<str>,
    /// Whether `font` is a file of the project's, and not the name of one of the device's.
    file: bool,
    size: f32,
    text: Box<str>,
    width: f32,
}

/// Asks the device once for each line. All checkpoints of a run share it.
pub struct Measurements {
    device: Rc<dyn TextMeasure>,
    /// Each width, after the number of answers before it.
    answers: RefCell<FxHashMap<TextKey, (usize, f32)>>,
    bytes: Cell<usize>,
    /// How many of the first answers were another device's.
    borrowed: usize,
}

impl Measurements {
    /// `known` are answers that another device gave, which win over this one's.
    pub fn new(device: Rc<dyn TextMeasure>, known: Vec<Measurement>) -> Measurements {
        let (answers, bytes) = Default::default();
        let measurements = Measurements { device, answers, bytes, borrowed: known.len() };
        for Measurement { font, file, size, text, width } in known {
            let face = if file { Typeface::File(font) } else { Typeface::System(font) };
            measurements.keep((face, size.to_bits(), text), width);
        }
        measurements
    }

    pub fn device(&self) -> Rc<dyn TextMeasure> {
        self.device.clone()
    }

    /// The answers that this device would not give again.
    pub fn borrowed(&self) -> Vec<Measurement> {
        self.first(self.borrowed)
    }

    /// The first `count` answers.
    pub fn first(&self, count: usize) -> Vec<Measurement> {
        let answers = self.answers.borrow();
        let mut early: Vec<_> = answers.iter().filter(|(_, (order, _))| *order < count).collect();
        early.sort_unstable_by_key(|(_, (order, _))| *order);
        let measurement = |((face, size, text), &(_, width)): (&TextKey, &(usize, f32))| {
            let (Typeface::File(font) | Typeface::System(font)) = face.clone();
            let file = matches!(face, Typeface::File(_));
            Measurement { font, file, size: f32::from_bits(*size), text: text.clone(), width }
        };
        early.into_iter().map(measurement).collect()
    }

    fn keep(&self, question: TextKey, width: f32) {
        if self.bytes.get() < MAX_BYTES {
            self.bytes.update(|bytes| bytes + BYTES_PER_ANSWER + question.2.len());
            let mut answers = self.answers.borrow_mut();
            let order = answers.len();
            answers.insert(question, (order, width));
        }
    }
}

impl TextMeasure for Measurements {
    fn width(&self, font: &Font, line: &str) -> f32 {
        let question = (font.face.clone(), font.size.to_bits(), line.into());
        if let Some(&(_, width)) = self.answers.borrow().get(&question) {
            return width;
        }
        let width = self.device.width(font, line);
        self.keep(question, width);
        width
    }
}
