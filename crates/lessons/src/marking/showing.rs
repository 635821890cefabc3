//! A check's run, in the form in which the page opens any recorded run.

use lens::hints::Hints;
use lens::time::Position;
use project::Project;
use runtime::{Console, LogKind, Moment, Recording, Setup};
use serde::Serialize;
use tsify::Tsify;

use crate::lesson::Lesson;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShownCheck {
    /// The end of the run, as a link holds a position.
    pub position: String,
    /// Where there is more to see than at the end: the console's entry of the error that failed
    /// the check, or else the lookup that the check is about, or else the start of its probe.
    pub error: Option<usize>,
    pub lookup: Option<Moment>,
    pub probe: Option<Moment>,
}

pub fn show_check(lesson: &Lesson, solution: &Project, index: usize) -> Option<ShownCheck> {
    let check = lesson.checks.get(index)?;
    let trial = super::start(lesson, solution).play(check);
    let Setup { seed, start_time, saved, .. } = Setup::headless(&Hints);
    let mut recording = Recording::blank(seed, start_time, saved);
    recording.inputs = check.gestures.inputs().clone();
    recording.check = Some(check.script.clone());

    let console = trial.world.console();
    let read = check.lookup.as_ref().and_then(|(key, _)| trial.reads.get(key));
    let is_quiet = console.errors.total() == 0 && console.hints.total() == 0;
    Some(ShownCheck {
        position: serde_json::to_string(&Position::end_of(trial.world.frame(), recording)).ok()?,
        error: first_error(console),
        lookup: read.filter(|_| is_quiet).map(|read| read.moment),
        probe: trial.probe_began.filter(|_| is_quiet && check.gives.is_some()),
    })
}

/// Nothing if stopping there would leave a hint unseen, because it comes later.
fn first_error(console: &Console) -> Option<usize> {
    let kinds = Vec::from_iter(console.log.entries().map(|entry| entry.kind));
    let index = kinds.iter().position(|&kind| kind == LogKind::Error)?;
    let later = &kinds[index + 1..];
    let has_own_hint = later.first() == Some(&LogKind::Hint);
    (has_own_hint || !later.contains(&LogKind::Hint)).then_some(console.log.dropped() + index)
}
