//! The functions that a file gives names to.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::{TextRange, ranges_in};
use crate::source::{Kind, Tokens, chunk_of};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NamedFunction {
    /// As it is written, such as `Hero:jump`.
    pub name: String,
    pub line: u32,
    pub range: TextRange,
}

/// In the order in which they are written.
pub fn functions(text: &str) -> Vec<NamedFunction> {
    let chunk = chunk_of(text);
    let tokens = Tokens::of(&chunk);
    let mut range_of = ranges_in(text);
    let keywords = tokens.indices().filter(|&index| tokens.text(index, 0) == "function");
    let named = keywords.filter_map(|keyword| name_of(&tokens, keyword)).map(|name| {
        let location = tokens.location(name.start, name.end - 1);
        let range = range_of(location.span);
        NamedFunction { name: tokens.spelling(name), line: location.line, range }
    });
    named.collect()
}

/// The name that follows the word `function`, or else the one that the function is assigned to.
fn name_of(tokens: &Tokens, keyword: usize) -> Option<Range<usize>> {
    let is_name = |index: usize| tokens.list.get(index).is_some_and(|it| it.kind == Kind::Name);
    if is_name(keyword + 1) {
        let mut end = keyword + 2;
        while matches!(tokens.text(end, 0), "." | ":") && is_name(end + 1) {
            end += 2;
        }
        return Some(keyword + 1..end);
    }
    let last = keyword.checked_sub(2).filter(|&it| is_name(it) && tokens.text(it, 1) == "=")?;
    let mut start = last;
    while start >= 2 && tokens.text(start, -1) == "." && is_name(start - 2) {
        start -= 2;
    }
    Some(start..last + 1)
}
