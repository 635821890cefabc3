//! Comparing what a solution did with what each check expects.

mod example;
mod landmarks;
mod mistake;
mod playing;
mod showing;
mod trial;

use project::link::{self, LinkError};
use project::{Language, Project, message};
use runtime::PROBE_FILE;
use serde::Serialize;
use tsify::Tsify;

pub use example::{Example, observe};
pub use landmarks::find_moment;
pub use mistake::Mistake;
pub use playing::Play;
pub use showing::{ShownCheck, show_check};
use trial::Trial;

use crate::lesson::{Lesson, title_of};
use crate::spec::Check;

/// How much of a long output is quoted back.
const MAX_LINES_QUOTED: usize = 20;
const MAX_CHARS_QUOTED: usize = 300;

/// What `moonlens check --json` prints.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Marking {
    pub passed: bool,
    pub checks: Vec<CheckResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CheckResult {
    pub title: String,
    pub passed: bool,
    /// The check's own Lua, if it failed and has any.
    pub tried: Option<String>,
    /// The first expectation that did not hold, and what happened in its place.
    pub expected: Option<String>,
    pub saw: Option<String>,
    /// What the hints found in its run, if it failed.
    pub mistake: Option<Mistake>,
}

/// The marking of an answer that came as a link.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LinkMarking {
    #[serde(flatten)]
    pub marking: Marking,
    /// The title of the exercise that the link says it answers, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub other_exercise: Option<String>,
}

/// What was expected, and what was seen.
type Difference = (String, String);

pub fn mark(lesson: &Lesson, solution: &Project) -> Marking {
    let start = start(lesson, solution);
    let result = |check: &Check| {
        let trial = start.play(check);
        let (expected, saw) = compare(check, &trial, lesson.language).unzip();
        let code = [&check.script.prepare, &check.script.probe].into_iter().flatten();
        let code = Vec::from_iter(code.map(String::as_str)).join("\n");
        CheckResult {
            title: check.script.title.clone(),
            passed: saw.is_none(),
            tried: (saw.is_some() && !code.is_empty()).then_some(code),
            mistake: saw.as_ref().and_then(|_| Mistake::of(&trial.world, lesson.language)),
            expected,
            saw,
        }
    };
    let checks: Vec<_> = lesson.checks.iter().map(result).collect();
    Marking { passed: checks.iter().all(|check| check.passed), checks }
}

/// Only the link's program counts. The checks that it may carry are never read.
pub fn mark_link(lesson: &Lesson, link: &str) -> Result<LinkMarking, LinkError> {
    let solution = link::decode(link)?;
    let other = link::answer::read(link)?.filter(|answer| !lesson.is_subject_of(answer));
    Ok(LinkMarking {
        marking: mark(lesson, &solution),
        other_exercise: other.map(|answer| title_of(&answer.task)),
    })
}

/// The solution runs in the lesson's dialect, whatever its own.
fn start(lesson: &Lesson, solution: &Project) -> Trial {
    let solution = Project { dialect: lesson.view.starter.dialect, ..solution.clone() };
    Trial::start(&solution, lesson.checks.iter().any(|check| check.lookup.is_some()))
}

fn compare(check: &Check, trial: &Trial, language: Language) -> Option<Difference> {
    if let Some(failure) = trial.failure(language) {
        // A place in the probe means nothing to the learner, who is shown the probe itself.
        let in_probe = failure.strip_prefix(PROBE_FILE).and_then(|rest| rest.split_once(": "));
        let (wanted, problem) = match in_probe {
            Some((_, problem)) => (check.gives.clone(), problem.to_owned()),
            None => (None, failure),
        };
        let wanted = wanted.unwrap_or_else(|| message!("no error", "不出错").text(language));
        return Some((wanted, quote(&[problem], language)));
    }
    let values = check.gives.clone().map(|wanted| (wanted, trial.results()));
    let values = values.filter(|(wanted, got)| wanted != got);
    let values = values.map(|(wanted, got)| (wanted, quote(&[got], language)));
    values
        .or_else(|| compare_output(check, trial, language))
        .or_else(|| compare_stage(check, trial, language))
        .or_else(|| compare_lookup(check, trial, language))
}

fn compare_output(check: &Check, trial: &Trial, language: Language) -> Option<Difference> {
    let wanted = check.prints.as_ref()?.iter().map(|line| line.replace('\t', " "));
    let (wanted, printed) = (Vec::from_iter(wanted), trial.printed());
    (wanted != printed).then(|| (quote(&wanted, language), quote(&printed, language)))
}

fn compare_stage(check: &Check, trial: &Trial, language: Language) -> Option<Difference> {
    let shown = trial.shown();
    let absent = check.shows.iter().find(|text| !shown.contains(text));
    let present = check.hides.iter().find(|text| shown.contains(text));
    let expected = match (absent, present) {
        (Some(text), _) => {
            message!("a label that says \"{text}\"", "有一个标签显示“{text}”").text(language)
        }
        (_, Some(text)) => {
            message!("no label that says \"{text}\"", "没有标签显示“{text}”").text(language)
        }
        _ => return None,
    };
    Some((expected, quote(&shown, language)))
}

fn compare_lookup(check: &Check, trial: &Trial, language: Language) -> Option<Difference> {
    let (key, wanted) = check.lookup.as_ref()?;
    let sentence = |answer: Option<&str>| match answer {
        None => message!("\"{key}\" is never read", "从未读取“{key}”").text(language),
        Some("nil") => message!("\"{key}\" is found nowhere", "哪里都找不到“{key}”").text(language),
        Some(place) => {
            message!("\"{key}\" comes from: {place}", "“{key}”来自：{place}").text(language)
        }
    };
    let answer = trial.reads.get(key).map(|read| &*read.answered_by);
    (answer != Some(wanted)).then(|| (sentence(Some(wanted)), sentence(answer)))
}

fn quote(lines: &[String], language: Language) -> String {
    let clipped = |line: &String| line.chars().take(MAX_CHARS_QUOTED).collect::<String>();
    let mut quoted = Vec::from_iter(lines.iter().take(MAX_LINES_QUOTED).map(clipped));
    quoted.extend((lines.len() > MAX_LINES_QUOTED).then(|| "…".to_owned()));
    match quoted.join("\n") {
        text if text.is_empty() => message!("(nothing)", "（空）").text(language),
        text => text,
    }
}
