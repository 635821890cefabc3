//! Names joined by dots and colons, as in `self.hero:attack`.

use std::rc::Rc;

use lua::{Chunk, Flavor, Lexer, Location, Span, Token, TokenKind};

/// The most bytes of a path that are read.
const MAX_PATH_BYTES: u32 = 120;

/// A path as it is written. It has no spaces in it.
#[derive(Clone, Copy, PartialEq)]
pub struct Path<'a>(pub &'a str);

impl<'a> Path<'a> {
    /// The path that comes next in a chunk, from `offset` on.
    pub fn after(chunk: &'a Rc<Chunk>, offset: u32) -> Option<Self> {
        Self::within(chunk, Span { start: offset, end: chunk.source.len() as u32 })
    }

    /// The path that an expression starts with.
    pub fn starting(at: &'a Location) -> Option<Self> {
        Self::within(&at.chunk, at.span)
    }

    /// The path that is the whole of a span.
    pub fn whole(chunk: &'a Rc<Chunk>, span: Span) -> Option<Self> {
        Self::within(chunk, span).filter(|path| path.0.as_bytes() == chunk.text(span))
    }

    fn within(chunk: &'a Rc<Chunk>, span: Span) -> Option<Self> {
        let span = Span { end: span.end.min(span.start + MAX_PATH_BYTES), ..span };
        let mut tokens = Lexer::within(chunk, span, Flavor::LuaJit).tokens();
        let is_name = |token: &Token| matches!(token.kind, TokenKind::Name(_));
        let mut path = tokens.next().filter(is_name)?.span;
        while let Some(TokenKind::Word("." | ":")) = tokens.next().map(|token| token.kind)
            && let Some(key) = tokens.next().filter(is_name)
            && key.span.start == path.end + 1
        {
            path = path.to(key.span);
        }
        str::from_utf8(chunk.text(path)).ok().map(Self)
    }

    /// All but the last name, and the last.
    pub fn split(self) -> Option<(Self, &'a str)> {
        self.0.rsplit_once(['.', ':']).map(|(holder, key)| (Self(holder), key))
    }
}
