//! A search that can stop and go on.

use std::ops::Range;
use std::rc::Rc;

use super::compile::{CaptureKind, Item, Pattern, PatternError};

/// How many bytes a tight loop scans in the time of one step.
const BYTES_PER_STEP: usize = 4;

/// How far a call of [`Matcher::advance`] got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Found(Range<usize>),
    NotFound,
    /// The steps ran out first.
    Unfinished,
}

/// What a pair of brackets caught.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Capture {
    Text(Range<usize>),
    /// `()`, as an offset from zero.
    Position(usize),
}

/// A repetition that could still end elsewhere.
#[derive(Clone, Copy, Debug)]
struct Choice {
    item: usize,
    /// Where it ends now.
    at: usize,
    /// The earliest end of a greedy one.
    floor: usize,
}

/// A search for one pattern. It does not hold the subject, so every call must pass the same one.
#[derive(Clone, Debug)]
pub struct Matcher {
    pattern: Rc<Pattern>,
    /// Where the present attempt began.
    start: usize,
    /// The next item to match, and where.
    item: usize,
    at: usize,
    choices: Vec<Choice>,
    /// Never undone: an attempt that backtracks passes the same brackets again.
    captures: Vec<Range<usize>>,
}

impl Matcher {
    /// A search from the start of the subject.
    pub fn new(pattern: Rc<Pattern>) -> Self {
        Self {
            captures: vec![0..0; pattern.captures.len()],
            pattern,
            start: 0,
            item: 0,
            at: 0,
            choices: Vec::new(),
        }
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// Begins a new search at offset `from`.
    pub fn restart(&mut self, from: usize) {
        (self.start, self.item, self.at) = (from, 0, from);
        self.choices.clear();
    }

    /// Goes on searching, and adds its work to `steps`. It stops once that reaches `limit`, which
    /// it can overshoot by one pass over the subject.
    pub fn advance(
        &mut self,
        subject: &[u8],
        steps: &mut usize,
        limit: usize,
    ) -> Result<Progress, PatternError> {
        while *steps < limit {
            if self.item == 0 && !self.find_start(subject, steps) {
                return Ok(Progress::NotFound);
            }
            if self.go_forward(subject, steps, limit)? {
                if self.item == self.pattern.items.len() {
                    return Ok(Progress::Found(self.start..self.at));
                }
            } else if !self.backtrack(subject) {
                if self.pattern.anchored {
                    return Ok(Progress::NotFound);
                }
                self.restart(self.start + 1);
            }
        }
        Ok(Progress::Unfinished)
    }

    /// How many captures the pattern has.
    pub fn capture_count(&self) -> usize {
        self.captures.len()
    }

    /// The length of all captures together. They may overlap.
    pub fn captured_bytes(&self) -> usize {
        self.captures.iter().map(|capture| capture.len()).fold(0, usize::saturating_add)
    }

    /// A capture of the match just found, counting from zero. Where the pattern has none, the
    /// whole match stands in for the first.
    pub fn capture(&self, index: usize) -> Result<Capture, PatternError> {
        match self.pattern.captures.get(index) {
            Some(CaptureKind::Text) => Ok(Capture::Text(self.captures[index].clone())),
            Some(CaptureKind::Position) => Ok(Capture::Position(self.captures[index].start)),
            Some(CaptureKind::Unfinished) => Err(PatternError::UnfinishedCapture),
            None if index == 0 => Ok(Capture::Text(self.start..self.at)),
            None => Err(PatternError::NoSuchCapture),
        }
    }

    /// Skips the places where no match can start. False if none is left.
    fn find_start(&mut self, subject: &[u8], steps: &mut usize) -> bool {
        *steps += 1;
        let Some(rest) = subject.get(self.start..) else {
            return false;
        };
        let (Some(first_bytes), false) = (&self.pattern.first_bytes, self.pattern.anchored) else {
            return true;
        };
        let skipped = run(rest, steps, |byte| !first_bytes.contains(byte));
        self.start += skipped;
        self.at = self.start;
        skipped < rest.len()
    }

    /// Matches items until the pattern or the steps end. False if an item fails first.
    fn go_forward(
        &mut self,
        subject: &[u8],
        steps: &mut usize,
        limit: usize,
    ) -> Result<bool, PatternError> {
        while let Some(item) = self.pattern.items.get(self.item) {
            let (at, rest) = (self.at, &subject[self.at..]);
            let mut choose = |length, least| {
                let (item, at, floor) = (self.item, at + length, at + least);
                self.choices.push(Choice { item, at, floor });
            };
            let length = match item {
                Item::One(set) => rest.first().filter(|&&byte| set.contains(byte)).map(|_| 1),
                Item::Greedy { set, least, most } => {
                    let within_reach = &rest[..rest.len().min(*most as usize)];
                    let length = run(within_reach, steps, |byte| set.contains(byte));
                    if length > usize::from(*least) {
                        choose(length, usize::from(*least));
                    }
                    (length >= usize::from(*least)).then_some(length)
                }
                Item::Lazy(_) => {
                    choose(0, 0);
                    Some(0)
                }
                Item::Open(index) => {
                    self.captures[usize::from(*index)].start = at;
                    Some(0)
                }
                Item::Close(index) => {
                    self.captures[usize::from(*index)].end = at;
                    Some(0)
                }
                Item::SameAs(index) => {
                    let text = &subject[self.captures[usize::from(*index)].clone()];
                    *steps += text.len().min(rest.len()) / BYTES_PER_STEP;
                    rest.starts_with(text).then_some(text.len())
                }
                Item::Balanced(open, close) => balanced(rest, *open, *close, steps),
                Item::Frontier(set) => {
                    let before = subject[..at].last().copied().unwrap_or(0);
                    let after = rest.first().copied().unwrap_or(0);
                    (!set.contains(before) && set.contains(after)).then_some(0)
                }
                Item::End => rest.is_empty().then_some(0),
                Item::Fault(error) => return Err(*error),
            };
            *steps += 1;
            let Some(length) = length else {
                return Ok(false);
            };
            (self.item, self.at) = (self.item + 1, at + length);
            if *steps >= limit {
                break;
            }
        }
        Ok(true)
    }

    /// Makes the latest repetition that can do so end elsewhere. False if none can.
    fn backtrack(&mut self, subject: &[u8]) -> bool {
        while let Some(choice) = self.choices.last_mut() {
            let next = match &self.pattern.items[choice.item] {
                Item::Lazy(set) => {
                    let takes = subject.get(choice.at).is_some_and(|&byte| set.contains(byte));
                    takes.then(|| choice.at + 1)
                }
                _ => (choice.at > choice.floor).then(|| choice.at - 1),
            };
            if let Some(at) = next {
                choice.at = at;
                (self.item, self.at) = (choice.item + 1, at);
                return true;
            }
            self.choices.pop();
        }
        false
    }
}

/// How many bytes at the start of `text` pass `test`.
#[inline]
fn run(text: &[u8], steps: &mut usize, mut test: impl FnMut(u8) -> bool) -> usize {
    let length = text.iter().position(|&byte| !test(byte)).unwrap_or(text.len());
    *steps += length / BYTES_PER_STEP;
    length
}

/// The length of the text from an `open` at the start to the `close` that pairs with it.
fn balanced(text: &[u8], open: u8, close: u8, steps: &mut usize) -> Option<usize> {
    let inside = text.strip_prefix(&[open])?;
    let mut depth = 1;
    let length = run(inside, steps, |byte| {
        if byte == close {
            depth -= 1;
        } else if byte == open {
            depth += 1;
        }
        depth > 0
    });
    (depth == 0).then_some(length + 2)
}
