//! Whether an edit has helped, told from the findings of two runs that had the same inputs.
//!
//! The mistake must be gone: its hint, and the error that it explained. The edited run may have an
//! error of its own, since mending one mistake often uncovers the next. But that error must come
//! later than one that the edit has cured, or else the edit has only traded one fault for another.

use std::cmp::Ordering;

use lua::Location;

use super::edit::Edit;
use super::findings::{CallPlace, Failure, Findings};
use super::hint::Hint;
use super::rules::dialects::WRONG_DIALECT;

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The mistake is still there, or an earlier error has appeared.
    Misleads,
    /// The run gets further, but then wants another dialect.
    Detours,
    /// The run gets further, to some other error.
    Advances,
    Mends,
}

/// Judges one of a hint's edits by the runs `before` and `after` it.
pub fn judge(hint: &Hint, edit: &Edit, before: &Findings, after: &Findings) -> Verdict {
    let runs = Comparison { edit };
    let is_cured = |old: &&Failure| !after.failures.iter().any(|new| runs.is_same(old, new));
    let is_explained =
        |old: &&Failure| old.hint.as_ref().is_some_and(|it| it.is_at(hint.code, &hint.location));
    let was_given = before.hints.iter().any(|it| it.is_at(hint.code, &hint.location));
    let is_gone = !after.hints.iter().any(|new| runs.repeats(hint, new))
        && before.failures.iter().filter(is_explained).all(|old| is_cured(&old));
    // That an excerpt lacks something more is no fault of the edit's, wherever it is said.
    let is_new_mistake = |new: &Hint| new.code != "fragment" && edit.wrote(&new.location);
    if !was_given || !is_gone || after.hints.iter().any(is_new_mistake) {
        return Verdict::Misleads;
    }

    let is_new = |new: &&Failure| !before.failures.iter().any(|old| runs.is_same(old, new));
    let Some(next) = after.failures.iter().find(is_new) else {
        return Verdict::Mends;
    };
    let is_later = |cured| match runs.order(cured, next) {
        Ordering::Less => true,
        // A statement may hold two mistakes, but then the second has an explanation of its own.
        Ordering::Equal => next.hint.is_some(),
        Ordering::Greater => false,
    };
    let is_endless = next.message.ends_with("stack overflow");
    match &next.hint {
        _ if is_endless || !before.failures.iter().find(is_cured).is_some_and(is_later) => {
            Verdict::Misleads
        }
        Some(hint) if hint.code == WRONG_DIALECT => Verdict::Detours,
        _ => Verdict::Advances,
    }
}

/// Relates the places of a project to those of its edited copy.
struct Comparison<'a> {
    edit: &'a Edit,
}

impl Comparison<'_> {
    /// How the line of an old place lies to that of a new one, if they are in one file.
    fn line_order(&self, old: &Location, new: &Location) -> Option<Ordering> {
        let line = |offset: u32| new.chunk.line_at(offset.min(new.chunk.source.len() as u32));
        (old.chunk.name == new.chunk.name)
            .then(|| line(self.edit.moved(old)).cmp(&line(new.span.start)))
    }

    fn is_same_line(&self, old: &Location, new: &Location) -> bool {
        self.line_order(old, new) == Some(Ordering::Equal)
    }

    fn repeats(&self, old: &Hint, new: &Hint) -> bool {
        old.code == new.code
            && reads_alike(&old.text.en, &new.text.en)
            && self.is_same_line(&old.location, &new.location)
    }

    fn is_same(&self, old: &Failure, new: &Failure) -> bool {
        let mut pairs = old.calls.iter().zip(&new.calls);
        reads_alike(&old.message, &new.message)
            && old.calls.len() == new.calls.len()
            && pairs.all(|(old, new)| self.is_same_line(&old.at, &new.at))
    }

    fn is_same_function(&self, old: &CallPlace, new: &CallPlace) -> bool {
        let heading =
            old.function.map(|span| self.edit.moved(&Location { span, ..old.at.clone() }));
        old.at.chunk.name == new.at.chunk.name && heading == new.function.map(|span| span.start)
    }

    /// How far an old failure's run had come, against a new one's. Within a frame, the outermost
    /// call in which they differ decides.
    fn order(&self, old: &Failure, new: &Failure) -> Ordering {
        let by_calls = || {
            let levels = old.calls.iter().zip(&new.calls).map(|(old, new)| {
                let order = self.line_order(&old.at, &new.at);
                // The old run never came to a failure in another function, so that one is later.
                order.filter(|_| self.is_same_function(old, new)).unwrap_or(Ordering::Less)
            });
            // To fail inside the call that could not be made before is to have come further.
            let by_depth = old.calls.len().cmp(&new.calls.len()).min(Ordering::Equal);
            levels.fold(Ordering::Equal, Ordering::then).then(by_depth)
        };
        old.frame.cmp(&new.frame).then_with(by_calls)
    }
}

/// Whether two messages differ only in their numbers, as they do when an edit has moved lines.
fn reads_alike(one: &str, other: &str) -> bool {
    let is_kept = |byte: &u8| !byte.is_ascii_digit();
    one.bytes().filter(is_kept).eq(other.bytes().filter(is_kept))
}
