//! The comments in which a test script states what it expects, such as `-- prints: 1`.
//!
//! A misspelt one would assert nothing, so whatever looks like one must be one. Prose therefore
//! never begins with a word and a colon.

use std::path::Path;

#[derive(Debug, PartialEq)]
pub struct Directive {
    pub kind: &'static str,
    pub text: String,
    pub line: usize,
    pub follows_code: bool,
}

/// The directives of a script. One of `kinds` that takes a text is given with its colon.
pub fn read(path: &Path, kinds: &[&'static str]) -> Vec<Directive> {
    let source = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    parse(&source, kinds).unwrap_or_else(|fault| panic!("{}:{fault}", path.display()))
}

fn parse(source: &str, kinds: &[&'static str]) -> Result<Vec<Directive>, String> {
    let mut directives = Vec::new();
    for (line, text) in (1..).zip(source.lines()) {
        // What follows `-->` is output, and may look like anything.
        let text = if kinds.contains(&OUTPUT) { text.split(OUTPUT).next().unwrap() } else { text };
        let mut starts = text.match_indices("--").map(|(start, _)| start);
        let Some(start) = starts.find(|&start| resembles_one(&text[start..], kinds)) else {
            continue;
        };
        let (code, comment) = text.split_at(start);
        let (kind, text) = exactly(comment, kinds)
            .ok_or_else(|| format!("{line}: {comment:?} is not written as one of {kinds:?}"))?;
        if starts.any(|start| exactly(&comment[start - code.len()..], kinds).is_some()) {
            return Err(format!("{line}: a line holds only one directive"));
        }
        let follows_code = !code.trim().is_empty();
        directives.push(Directive { kind, text: text.to_owned(), line, follows_code });
    }
    Ok(directives)
}

/// The kind for scripts that give their output after this mark.
pub const OUTPUT: &str = "-->";

fn resembles_one(comment: &str, kinds: &[&str]) -> bool {
    let words = comment.trim_start_matches('-').trim_start();
    let after_first = words.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let first = &words[..words.len() - after_first.len()];
    let lacks_colon = kinds.iter().any(|kind| kind.trim_end_matches(':') == first);
    let is_lone_word = after_first.trim().is_empty() && first.starts_with(char::is_lowercase);
    let is_labelled = !first.is_empty() && after_first.trim_start().starts_with(':');
    comment.starts_with(OUTPUT) || is_labelled || lacks_colon || is_lone_word
}

fn exactly<'a>(comment: &'a str, kinds: &[&'static str]) -> Option<(&'static str, &'a str)> {
    kinds.iter().find_map(|kind| {
        let rest = comment.strip_prefix("-- ")?.strip_prefix(kind)?;
        match kind.strip_suffix(':') {
            Some(name) => Some((name, rest.strip_prefix(' ').unwrap_or(rest))),
            None => rest.is_empty().then_some((*kind, rest)),
        }
    })
}

const KINDS: &[&str] = &["shows:", "heavy"];

#[test]
fn directives_are_told_from_prose() {
    let source = "-- The label, as it shows: red.\n-- heavy\nf('-- a b') -- shows: a: b";
    let found = parse(source, KINDS).unwrap();
    let found: Vec<_> = found.iter().map(|it| (it.kind, &*it.text, it.line)).collect();
    assert_eq!(found, [("heavy", "", 2), ("shows", "a: b", 3)]);
}

#[test]
fn a_misspelt_directive_is_refused() {
    for comment in [
        "-- show: a",
        "-- Shows: a",
        "--shows: a",
        "--- shows: a",
        "--  shows: a",
        "-- shows : a",
        "-- shows a",
        "--> shows a",
        "-- heavvy",
        "-- heavy: yes",
        "-- shows: a -- shows: b",
    ] {
        assert!(parse(&format!("f() {comment}"), KINDS).is_err(), "{comment}");
    }
}
