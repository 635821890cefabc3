//! Where a piece of source has gone in an edit.
//!
//! Only the two texts are known, since much besides typing makes edits. A diff of their lines says
//! which have stayed, whatever their indentation. A line that has not is taken to have become the
//! new line that is most like it.

use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};
use lua::Span;

/// A span of the old text, in the new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    /// Each of its ends, unless the line of that end has gone.
    pub start: Option<u32>,
    pub end: Option<u32>,
    /// The start of its first line, or else of the line that follows where that was.
    pub line_start: u32,
}

impl Whereabouts {
    pub fn of(span: Span, old: &[u8], new: &[u8]) -> Whereabouts {
        let revision = Revision::new(old, new);
        let (start, line_start) = revision.follow(span.start as usize, Side::Start);
        let (end, _) = revision.follow(span.end as usize, Side::End);
        Whereabouts { start, end, line_start }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Start,
    End,
}

/// A line without the space around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    text: &'a [u8],
}

struct Revision<'a> {
    old: Vec<Line<'a>>,
    new: Vec<Line<'a>>,
    diff: Diff,
}

impl<'a> Revision<'a> {
    fn new(old: &'a [u8], new: &'a [u8]) -> Revision<'a> {
        let (old, new) = (lines(old), lines(new));
        let mut input = InternedInput::default();
        input.update_before(old.iter().map(|line| line.text));
        input.update_after(new.iter().map(|line| line.text));
        Revision { diff: Diff::compute(Algorithm::Myers, &input), old, new }
    }

    /// The new offset, if there is one, and the start of the nearest line.
    fn follow(&self, offset: usize, side: Side) -> (Option<u32>, u32) {
        let index = self.old.partition_point(|line| line.start <= offset).saturating_sub(1);
        let (old, places) = (self.old[index], self.replacements(index));
        let nearest = places.start.min(self.new.len() - 1);
        let heir = match self.diff.is_removed(index as u32) {
            true => self.heir_of(old, &places),
            false => Some(nearest),
        };
        let line = self.new[heir.unwrap_or(nearest)];
        let column = follow_column(offset.saturating_sub(old.start), side, old.text, line.text);
        (heir.map(|_| (line.start + column) as u32), line.start as u32)
    }

    /// The new lines that stand where an old one stood.
    fn replacements(&self, index: usize) -> Range<usize> {
        let Some(hunk) =
            self.diff.hunks().take_while(|it| it.before.start as usize <= index).last()
        else {
            return index..index + 1;
        };
        let after = hunk.after.start as usize..hunk.after.end as usize;
        match index.checked_sub(hunk.before.end as usize) {
            Some(beyond) => after.end + beyond..after.end + beyond + 1,
            None => after,
        }
    }

    /// The new line that is most like a removed one: one of its `places`, or a copy elsewhere.
    fn heir_of(&self, old: Line, places: &Range<usize>) -> Option<usize> {
        let added = (0..self.new.len()).filter(|&index| self.diff.is_added(index as u32));
        let likeness = |index: usize| {
            let new = self.new[index].text;
            let (head, tail) = common_ends(old.text, new);
            let is_like = places.contains(&index) && 3 * (head + tail) >= old.text.len();
            (is_like || new == old.text).then_some((head + tail, new == old.text))
        };
        added
            .rev()
            .filter_map(|index| Some((index, likeness(index)?)))
            .max_by_key(|it| it.1)
            .map(|it| it.0)
    }
}

/// There is always at least one.
fn lines(text: &[u8]) -> Vec<Line<'_>> {
    let mut next = 0;
    let line = |whole| {
        let unindented = <[u8]>::trim_ascii_start(whole);
        let start = next + whole.len() - unindented.len();
        next += whole.len() + 1;
        Line { start, text: unindented.trim_ascii_end() }
    };
    text.split(|&byte| byte == b'\n').map(line).collect()
}

/// How many bytes two lines begin with alike, and how many of the rest they end with alike.
fn common_ends(old: &[u8], new: &[u8]) -> (usize, usize) {
    let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
    (head, tails.take_while(|(a, b)| a == b).count())
}

/// A column within the part that has changed goes to that side of what replaced it.
fn follow_column(column: usize, side: Side, old: &[u8], new: &[u8]) -> usize {
    let (head, tail) = common_ends(old, new);
    let from_end = old.len().saturating_sub(column);
    match side {
        Side::Start if from_end <= tail => new.len() - from_end,
        Side::Start => column.min(head),
        Side::End if column <= head => column,
        Side::End => new.len() - from_end.min(tail),
    }
}
