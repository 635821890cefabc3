//! Writing checks into a `checks.lua` that a person also edits.

use project::{File, Language, message};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::lesson::LessonFault;
use super::spec::{self, CHECKS_FILE, DEFAULT_FRAMES};

/// How many closing braces, from the file's end, may be the list's. The others are in comments.
const MAX_BRACES_TRIED: usize = 20;

/// What a check does to the program, as its fields write it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Acts {
    pub frames: u32,
    pub taps: Vec<String>,
    pub drags: Vec<String>,
    pub keys: Vec<String>,
}

/// Something that held at the end of a run, and that a check can ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Expectation {
    Prints { lines: Vec<String> },
    Shows { text: String },
    Hides { text: String },
    Gives { expression: String, value: String },
    Lookup { key: String, place: String },
}

/// `source` with checks that ask for all of `facts` after `acts`.
///
/// That is one check if it can be. But a check has one lookup, and one with a probe ignores what
/// the main file printed and looked up.
pub fn add_checks(
    source: &str,
    title: &str,
    acts: &Acts,
    facts: &[Expectation],
    language: Language,
) -> Result<String, LessonFault> {
    let groups = expectations(facts);
    let titles = Vec::from_iter((1..=groups.len()).map(|number| match groups.len() {
        1 => title.to_owned(),
        _ => format!("{title} ({number})"),
    }));
    let checks = titles.iter().zip(groups).map(|(title, expected)| {
        let fields = [vec![field("title", quoted(title))], fields_of(acts), expected].concat();
        format!("    {{\n{}    }},\n", fields.concat())
    });
    let checks = String::from_iter(checks);

    // Reading the result is the surest way to tell which brace ends the list.
    let mut fault = None;
    for (at, _) in source.rmatch_indices('}').take(MAX_BRACES_TRIED) {
        let (head, tail) = (source[..at].trim_end(), &source[at..]);
        for comma in ["", ",", "\n    ,"] {
            let edited = format!("{head}{comma}\n{checks}{tail}");
            match spec::read(&File::new(CHECKS_FILE, &*edited), language) {
                Ok((_, read)) if read.last().map(|it| &it.script.title) == titles.last() => {
                    return Ok(edited);
                }
                Ok(_) => {}
                Err(error) => _ = fault.get_or_insert(error),
            }
        }
    }
    Err(fault.unwrap_or_else(|| {
        let message = message!(
            "{CHECKS_FILE} does not end with its list of checks, so none can be added to it.",
            "{CHECKS_FILE} 没有以检查的列表结尾，所以无法往里添加。"
        );
        LessonFault(message.text(language))
    }))
}

fn fields_of(Acts { frames, taps, drags, keys }: &Acts) -> Vec<String> {
    let frames = (*frames != DEFAULT_FRAMES).then(|| field("frames", frames.to_string()));
    let gestures = lists([("taps", taps), ("drags", drags), ("keys", keys)]);
    frames.into_iter().chain(gestures).collect()
}

/// The fields of each check that the facts need.
fn expectations(facts: &[Expectation]) -> Vec<Vec<String>> {
    let (mut first, mut lookups) = (Vec::new(), Vec::new());
    let (mut shows, mut hides, mut expressions, mut values) = (vec![], vec![], vec![], vec![]);
    for fact in facts.iter().cloned() {
        match fact {
            Expectation::Prints { lines } => first.push(field("prints", list(&lines))),
            Expectation::Shows { text } => shows.push(text),
            Expectation::Hides { text } => hides.push(text),
            Expectation::Gives { expression, value } => {
                expressions.push(expression);
                values.push(value);
            }
            Expectation::Lookup { key, place } => {
                lookups
                    .push(vec![field("lookup", quoted(&key)), field("answeredBy", quoted(&place))]);
            }
        }
    }
    let mut lookups = lookups.into_iter();
    first.extend(lookups.next().into_iter().flatten());
    let probe = (!values.is_empty()).then(|| {
        let probe = format!("return {}", expressions.join(", "));
        vec![field("probe", quoted(&probe)), field("gives", quoted(&values.join(", ")))]
    });
    let first = Some(first).filter(|fields| !fields.is_empty() || probe.is_none());
    let mut groups = Vec::from_iter(first.into_iter().chain(probe).chain(lookups));
    groups[0].extend(lists([("shows", &shows), ("hides", &hides)]));
    groups
}

fn lists<const N: usize>(named: [(&str, &Vec<String>); N]) -> Vec<String> {
    let filled = named.into_iter().filter(|(_, items)| !items.is_empty());
    filled.map(|(name, items)| field(name, list(items))).collect()
}

fn field(name: &str, value: String) -> String {
    format!("        {name} = {value},\n")
}

fn list(items: &[String]) -> String {
    format!("{{ {} }}", Vec::from_iter(items.iter().map(|item| quoted(item))).join(", "))
}

fn quoted(text: &str) -> String {
    lens::string_literal(text, '"')
}
