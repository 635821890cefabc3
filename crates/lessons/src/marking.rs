//! Comparing what a solution did with what each check expects.

use project::{Language, Project, message};
use serde::Serialize;
use tsify::Tsify;

use super::lesson::Lesson;
use super::spec::Check;
use super::trial::Trial;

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
}

/// What was expected, and what was seen.
type Difference = (String, String);

impl Lesson {
    /// The solution runs in the lesson's dialect, whatever its own.
    pub fn mark(&self, solution: &Project) -> Marking {
        let start =
            Trial::start(&Project { dialect: self.view.starter.dialect, ..solution.clone() });
        let result = |check: &Check| {
            let (expected, saw) = run(check, start.clone(), self.language).unzip();
            let code = [&check.prepare, &check.probe].into_iter().flatten();
            let code = Vec::from_iter(code.map(|code| unindented(code))).join("\n");
            CheckResult {
                title: check.title.clone(),
                passed: saw.is_none(),
                tried: (saw.is_some() && !code.is_empty()).then_some(code),
                expected,
                saw,
            }
        };
        let checks: Vec<_> = self.checks.iter().map(result).collect();
        Marking { passed: checks.iter().all(|check| check.passed), checks }
    }
}

fn run(check: &Check, mut trial: Trial, language: Language) -> Option<Difference> {
    trial.is_watching = check.lookup.is_some();
    if check.prepare.is_some() || check.probe.is_some() {
        trial.turn_page();
    }
    if let Some(code) = &check.prepare {
        trial.evaluate("prepare", code);
    }
    for frame in 1..=check.frames {
        trial.play_frame(check.gestures.in_frame(frame));
    }
    let results = check.probe.as_ref().map(|code| trial.evaluate("probe", code));
    if let Some(failure) = trial.failure(language) {
        // A place in the probe means nothing to the learner, who is shown the probe itself.
        let in_probe = failure.strip_prefix("probe:").and_then(|rest| rest.split_once(": "));
        let (wanted, problem) = match in_probe {
            Some((_, problem)) => (check.gives.clone(), problem.to_owned()),
            None => (None, failure),
        };
        let wanted = wanted.unwrap_or_else(|| message!("no error", "不出错").text(language));
        return Some((wanted, quote(&[problem], language)));
    }
    let values = check.gives.clone().zip(results).filter(|(wanted, got)| wanted != got);
    let values = values.map(|(wanted, got)| (wanted, quote(&[got], language)));
    values
        .or_else(|| compare_output(check, &trial, language))
        .or_else(|| compare_stage(check, &trial, language))
        .or_else(|| compare_lookup(check, &trial, language))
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
    let answer = trial.answer_to(key);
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

/// Code from a long string, without the indentation that it has in `checks.lua`.
fn unindented(code: &str) -> String {
    let first = code.lines().next().unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let lines = code.trim_end().lines().map(|line| line.strip_prefix(margin).unwrap_or(line));
    Vec::from_iter(lines).join("\n")
}
