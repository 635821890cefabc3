//! Finding a position's code again after its file has been edited.
//!
//! A landmark names its code by offsets, which any edit above it spoils. An anchor quotes the code
//! instead, with a little of what stands on either side, and leaves out white space so that
//! formatting changes nothing. It holds no more than that, so what an author deletes elsewhere does
//! not travel on in a link.

use project::{File, Project};
use serde::{Deserialize, Serialize};

use super::position::Position;

/// The most characters that a quote has of the code, and of each side.
const MAX_CODE: usize = 80;
const MAX_CONTEXT: usize = 32;

/// Quotes of the first and the last line of a landmark's code, which may be one and the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor(Vec<Quote>);

impl Anchor {
    /// Nothing for a position that no edit can move: the end of a frame, or one in the framework.
    pub fn of(position: &Position, project: &Project) -> Option<Anchor> {
        let (landmark, _) = position.at.as_ref()?;
        let text = Text::of(project.file(&landmark.file)?);
        let (start, end) = (text.index_at(landmark.span.0), text.index_at(landmark.span.1));
        let line_of = |index: usize| text.letters[index].line;
        let head = (start..end).take(MAX_CODE).take_while(|&at| line_of(at) == line_of(start));
        let tail =
            (start..end).rev().take(MAX_CODE).take_while(|&at| line_of(at) == line_of(end - 1));
        let mut quotes = vec![text.quote(start, head.last()? + 1), text.quote(tail.last()?, end)];
        quotes.dedup();
        Some(Anchor(quotes))
    }

    /// Moves `position` to where its code is in `project`, and says whether the code is still
    /// there. If it is not, the position becomes the end of its frame.
    pub fn relocate(&self, position: &mut Position, project: &Project) -> bool {
        let Some((landmark, _)) = &mut position.at else { return true };
        // A file that is gone may have been renamed.
        let is_gone = project.file(&landmark.file).is_none();
        let is_candidate = |file: &&File| file.path == landmark.file || is_gone && file.is_script();
        let mut files = project.files.iter().filter(is_candidate);
        match files.find_map(|file| Some((file, self.find(&Text::of(file), landmark.span)?))) {
            Some((file, span)) => (landmark.file, landmark.span) = (file.path.clone(), span),
            None => (position.at, position.offset) = (None, None),
        }
        position.at.is_some()
    }

    fn find(&self, text: &Text, was_at: (u32, u32)) -> Option<(u32, u32)> {
        let (first, last) = (self.0.first()?, self.0.last()?);
        let (start, head_end) = first.find(text, was_at.0)?;
        let end = if first == last { head_end } else { last.find(text, was_at.1)?.1 };
        (start < end).then_some((start, end))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Quote {
    before: String,
    code: String,
    after: String,
    /// How often the code stood in its file, and how many of those times came before this one.
    count: usize,
    index: usize,
}

impl Quote {
    /// The copy of the code that has kept at least half of its surroundings. Failing that, the same
    /// one in order, if no copy has come or gone.
    fn find(&self, text: &Text, was_at: u32) -> Option<(u32, u32)> {
        let (copies, length) = (text.copies_of(&self.code), self.code.chars().count());
        let kept = |start: usize| {
            let (before, after) = (&text.letters[..start], &text.letters[start + length..]);
            shared(before.iter().rev(), self.before.chars().rev())
                + shared(after.iter(), self.after.chars())
        };
        let nearness = |start: usize| u32::MAX - text.letters[start].offset.abs_diff(was_at);
        let best = copies.iter().max_by_key(|&&start| (kept(start), nearness(start)));
        let surroundings = self.before.chars().count() + self.after.chars().count();
        let same_in_order = copies.get(self.index).filter(|_| copies.len() == self.count);
        let start = *best.filter(|&&start| 2 * kept(start) >= surroundings).or(same_in_order)?;
        let last = text.letters[start..start + length].last()?;
        Some((text.letters[start].offset, last.offset + last.value.len_utf8() as u32))
    }
}

/// How many characters the two have in common at their start.
fn shared<'a>(
    letters: impl Iterator<Item = &'a Letter>,
    quoted: impl Iterator<Item = char>,
) -> usize {
    letters.zip(quoted).take_while(|(letter, quoted)| letter.value == *quoted).count()
}

struct Letter {
    value: char,
    offset: u32,
    line: u32,
}

/// A script without its white space, and without any bytes that are not UTF-8.
struct Text {
    letters: Vec<Letter>,
}

impl Text {
    fn of(file: &File) -> Text {
        let (mut letters, mut offset, mut line) = (Vec::new(), 0, 0);
        for chunk in file.bytes.utf8_chunks() {
            for value in chunk.valid().chars() {
                if !value.is_ascii_whitespace() {
                    letters.push(Letter { value, offset, line });
                }
                offset += value.len_utf8() as u32;
                line += u32::from(value == '\n');
            }
            offset += chunk.invalid().len() as u32;
        }
        Text { letters }
    }

    fn index_at(&self, offset: u32) -> usize {
        self.letters.partition_point(|letter| letter.offset < offset)
    }

    fn between(&self, start: usize, end: usize) -> String {
        self.letters[start..end.min(self.letters.len())].iter().map(|it| it.value).collect()
    }

    fn copies_of(&self, code: &str) -> Vec<usize> {
        let length = code.chars().count();
        let is_copy = |&start: &usize| shared(self.letters[start..].iter(), code.chars()) == length;
        (0..self.letters.len()).filter(is_copy).collect()
    }

    fn quote(&self, start: usize, end: usize) -> Quote {
        let code = self.between(start, end);
        let copies = self.copies_of(&code);
        Quote {
            before: self.between(start.saturating_sub(MAX_CONTEXT), start),
            after: self.between(end, end + MAX_CONTEXT),
            count: copies.len(),
            index: copies.partition_point(|&copy| copy < start),
            code,
        }
    }
}
