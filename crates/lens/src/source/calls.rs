//! What the line of a call says about it. Only that much of the file is read.

use std::rc::Rc;

use lua::{Chunk, Location, Span};

use super::{Kind, Tokens};
use crate::model::clip_source;

/// The most bytes of a call, or of its line before it, that are read.
const MAX_BYTES: u32 = 2_000;

/// A chunk of nothing but a stretch of another.
fn excerpt(chunk: &Chunk, span: Span) -> Rc<Chunk> {
    let (name, source) = (chunk.name.clone(), chunk.text(span).into());
    Rc::new(Chunk { name, source, owner: chunk.owner })
}

/// Where in a call the colon before its method's name stands, and whether it follows another call.
fn colon_of(call: &Location) -> Option<(usize, bool)> {
    (call.span.end - call.span.start <= MAX_BYTES).then_some(())?;
    let chunk = excerpt(&call.chunk, call.span);
    let tokens = Tokens::of(&chunk);
    let (callee, _) = tokens.call_parts(tokens.indices())?;
    let colon = callee.end.checked_sub(2).filter(|&it| tokens.text(it, 0) == ":")?;
    Some((tokens.list[colon].span.start as usize, matches!(tokens.text(colon, -1), ")" | "}")))
}

pub fn has_colon(call: &Location) -> bool {
    colon_of(call).is_some()
}

/// A call as a sentence quotes it. Of a chain, only the last link counts, as in `…:hide()`.
pub fn last_call(call: &Location) -> String {
    match colon_of(call) {
        Some((colon, true)) => {
            let span = Span { start: call.span.start + colon as u32, ..call.span };
            format!("…{}", clip_source(&Location { span, ..call.clone() }))
        }
        _ => clip_source(call),
    }
}

/// The `b` of `local a, b = f(), g()`, given the place of `g()`.
pub fn assigned_name(value: &Location) -> Option<String> {
    let end = value.span.start;
    let before = value.chunk.text(Span { start: end.saturating_sub(MAX_BYTES), end });
    let length = before.iter().rev().take_while(|&&byte| byte != b'\n').count() as u32;
    let line = excerpt(&value.chunk, Span { start: end - length, end });
    let tokens = Tokens::of(&line);
    let last =
        tokens.indices().next_back().filter(|&it| matches!(tokens.text(it, 0), "=" | ","))?;
    let start = tokens.openers(last).next().map_or(0, |opener| opener + 1);
    let before: Vec<_> = tokens.unnested(start..last + 1).collect();
    let sign = before.iter().rposition(|&it| tokens.text(it, 0) == "=")?;
    // A table's field has no name of its own, and its commas part other fields.
    (tokens.text(start, -1) != "{").then_some(())?;
    let position = before[sign..].iter().filter(|&&it| tokens.text(it, 0) == ",").count();
    let target = before[..sign].split(|&it| tokens.text(it, 0) == ",").nth(position)?;
    let &name = target.last().filter(|&&it| tokens.list[it].kind == Kind::Name)?;
    let is_field = tokens.text(name, -1) == ".";
    Some(tokens.spelling(name.saturating_sub(if is_field { 2 } else { 0 })..name + 1))
}
