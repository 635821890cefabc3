//! Finding links, and who sent each, in any text: a chat's log, a mail, a spreadsheet's column.

use project::link;
use serde::Serialize;
use tsify::Tsify;

use super::lesson::is_exercise;

const MAX_NAME_CHARS: usize = 60;

/// No project packs into less, so `v3.17.2` is no link.
const MIN_DATA_LENGTH: usize = 16;

/// What mail and chat programs put inside a long link: line breaks, with their quoting and their
/// `=`, Markdown's backslashes, and invisible places to wrap at.
const INTERRUPTIONS: [char; 8] = ['\r', '\n', ' ', '>', '=', '\\', '\u{ad}', '\u{200b}'];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct FoundLink {
    /// Its fragment, without the `#`.
    pub link: String,
    pub kind: LinkKind,
    /// The name that the link carries, and the one that the text has before it. Either may be empty.
    pub name: String,
    pub sender: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LinkKind {
    /// Any program, and any link that does not open.
    Answer,
    /// A class's chat holds the teacher's links too.
    Exercise,
    Feedback,
}

pub fn find_links(text: &str) -> Vec<FoundLink> {
    let (mut found, mut taken) = (Vec::new(), 0);
    for (start, _) in text.match_indices('v') {
        if start < taken {
            continue;
        }
        let before = &text[taken..start];
        if let Some((link, length)) = link_at(&text[start..], before) {
            found.push(FoundLink::new(link, sender_in(before, taken == 0)));
            taken = start + length;
        }
    }
    found
}

impl FoundLink {
    fn new(link: String, sender: String) -> FoundLink {
        let answer = link::answer::read(&link).ok().flatten().unwrap_or_default();
        let kind = match link::decode(&link) {
            Ok(project) if is_exercise(&project) => LinkKind::Exercise,
            _ if answer.feedback.is_some() => LinkKind::Feedback,
            _ => LinkKind::Answer,
        };
        FoundLink { link, kind, name: as_name(&answer.name), sender }
    }
}

/// The link that `text` begins with, and how many of the text's bytes it takes.
fn link_at(text: &str, before: &str) -> Option<(String, usize)> {
    let (_, rest) = number_and_rest(&text[1..])?;
    let (length, data) = number_and_rest(rest)?;
    // A fragment by itself is told by how zlib's header begins in Base64.
    let is_fragment = before.ends_with('#') || before.ends_with("%23") || data.starts_with("eN");
    if length < MIN_DATA_LENGTH || !is_fragment {
        return None;
    }
    let header = &text[..text.len() - data.len()];
    let gather = |skipped: &[char]| {
        let symbols = data.char_indices().filter(|(_, symbol)| !skipped.contains(symbol));
        let (mut link, mut end) = (header.to_owned(), 0);
        for (at, symbol) in symbols.take_while(|&(_, symbol)| is_base64(symbol)).take(length) {
            link.push(symbol);
            end = at + 1;
        }
        (link, header.len() + end)
    };
    let (unbroken, joined) = (gather(&[]), gather(&INTERRUPTIONS));
    // The words after a link that was cut off are not the rest of it, as its checksum shows.
    Some(if joined != unbroken && link::decode(&joined.0).is_ok() { joined } else { unbroken })
}

fn number_and_rest(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit())?);
    Some((digits.parse().ok()?, rest.strip_prefix('.')?))
}

fn is_base64(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '-' || symbol == '_'
}

/// Chat programs write `[10:02] Ann: text`, or `Ann 10:02` on a line above the text. A list has
/// the name just before the link.
fn sender_in(before: &str, is_first: bool) -> String {
    let mut lines = Vec::from_iter(without_address(before).split(['\n', '\r']));
    let own = lines.pop().unwrap_or_default();
    // The first line after another link is the rest of that one's message.
    let above = lines.into_iter().skip(usize::from(!is_first)).rev().map(str::trim);
    let mut above = above.filter(|line| !line.is_empty());
    let speaker = |line: &str| Some(as_name(without_times(line).split_once([':', '：'])?.0));
    let heading = |line: &&str| line.split_whitespace().any(is_time);
    let whole = |line: &str| speaker(line).unwrap_or_else(|| as_name(&without_times(line)));
    let of_heading = above.clone().take(2).find(heading).filter(|_| !heading(&own));
    let names = [of_heading, Some(own), above.next()].into_iter().flatten().map(whole);
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
}

/// The text before a fragment, less the address that the fragment belongs to.
fn without_address(before: &str) -> &str {
    let word = before.trim_end_matches(|symbol: char| !symbol.is_whitespace()).len();
    match before[word..].find("http") {
        Some(address) => &before[..word + address],
        None => before.trim_end_matches('#'),
    }
}

fn without_times(line: &str) -> String {
    Vec::from_iter(line.split(' ').filter(|word| !is_time(word))).join(" ")
}

/// Whether a word is a date or a time of day, or a part of one.
fn is_time(word: &str) -> bool {
    let word = word.trim_matches(['[', ']', '(', ')', ',']);
    let is_separator = |symbol: char| ":-/.年月日".contains(symbol);
    let is_numeric = word.starts_with(|symbol: char| symbol.is_ascii_digit())
        && word.chars().all(|symbol| symbol.is_ascii_digit() || is_separator(symbol));
    ["AM", "PM"].contains(&word)
        || (is_numeric && word.trim_end_matches(':').contains(is_separator))
}

/// On one line, and of a length that a table has room for.
fn as_name(text: &str) -> String {
    let text = text.trim_matches(|it: char| it.is_whitespace() || "\u{feff},;\"".contains(it));
    let words = Vec::from_iter(text.trim_start_matches("- ").split_whitespace()).join(" ");
    words.chars().filter(|symbol| !symbol.is_control()).take(MAX_NAME_CHARS).collect()
}
