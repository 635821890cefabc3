//! Finding one's way through a project's text, which need not have run, or even compile.
//!
//! `meanings` tells what each name of a file refers to, and `references` finds the names that mean
//! the same. `functions` lists a file's functions. All take a file as the editor has it, and count
//! as the editor does. `replacing` carries edits of that text back to the file's own bytes.

mod functions;
mod meanings;
mod references;
mod replacing;

use serde::Serialize;
use tsify::Tsify;

pub use functions::{NamedFunction, functions};
pub use references::{Referent, ReferentKind, references, referent_at};
pub use replacing::{Replacement, replace};

/// A stretch of the editor's text, in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct TextRange {
    pub from: u32,
    pub to: u32,
}

/// Turns spans of a text into ranges. They must come in order, so that the text is read only once.
fn ranges_in(text: &str) -> impl FnMut(lua::Span) -> TextRange {
    let mut boundaries = crate::places::boundaries(text.as_bytes()).peekable();
    move |span| {
        let [from, to] = [span.start, span.end].map(|offset| {
            while boundaries.next_if(|&(byte, _)| byte < offset as usize).is_some() {}
            boundaries.peek().map_or(0, |&(_, units)| units as u32)
        });
        TextRange { from, to }
    }
}
