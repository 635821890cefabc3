//! From a line of code to the nodes that it made.

use engine::NodeId;
use lua::{Location, Span};
use runtime::Lane;
use rustc_hash::FxHashSet;

use super::scope::Scope;

const MAX_OUTLINES: usize = 200;

impl Scope<'_> {
    /// The corners, as an `Outline` has them, of the nodes on show that a line has made, itself or
    /// through the functions that it called. A node stands for those inside it.
    pub fn made_by(self, file: &str, line: u32) -> Vec<[(f32, f32); 4]> {
        let engine = self.engine;
        let source = engine.files.get(file);
        let Some(line) = source.and_then(|it| Span::of_line(&it.bytes, line)) else {
            return Vec::new();
        };
        let is_made = |&(id, lane): &(NodeId, &Lane)| {
            let mut calls = self.making(id).into_iter().chain(&lane.callers);
            calls.any(|call| call.chunk.path() == Some(file) && is_on(call, line))
                && engine.parent(id).is_some()
                && engine.is_running(id)
                && engine.is_shown(id)
        };
        let made: Vec<_> = self.monitor.journal.lanes().filter(is_made).map(|(id, _)| id).collect();
        let all: FxHashSet<_> = made.iter().copied().collect();
        let is_outermost = |&id: &NodeId| engine.parent(id).is_none_or(|it| !all.contains(&it));
        let outermost = made.into_iter().filter(is_outermost);
        outermost.filter_map(|id| self.extent(id)).take(MAX_OUTLINES).collect()
    }
}

/// A call may span lines, but those of a function that is written among its arguments are not its own.
fn is_on(call: &Location, line: Span) -> bool {
    let Span { start, end } = call.span;
    let before = || call.chunk.text(Span { start, end: line.start.max(start) });
    start <= line.end && line.start < end && memchr::memmem::find(before(), b"function").is_none()
}
