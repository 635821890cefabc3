//! The tokens of one function, for the rules that ask how it treats a parameter.

use std::rc::Rc;

use lua::{Chunk, Flavor, Lexer, Proto, Span};

/// How much of a function is read.
const MAX_BODY_BYTES: u32 = 1_000;

/// The tokens with which a function's body begins, as they are spelled.
#[derive(PartialEq)]
pub struct Body<'a>(Vec<&'a [u8]>);

impl<'a> Body<'a> {
    pub fn of(code: &'a Proto) -> Self {
        let start = code.heading.end;
        let end = code.end().start.clamp(start, start + MAX_BODY_BYTES);
        Self(spellings(&code.chunk, Span { start, end }))
    }

    /// Whether these tokens follow one another in it, however they are spaced.
    pub fn contains(&self, code: &str) -> bool {
        let chunk = Rc::new(Chunk { source: code.as_bytes().into(), ..Chunk::default() });
        let wanted = spellings(&chunk, Span { start: 0, end: code.len() as u32 });
        !wanted.is_empty() && self.0.windows(wanted.len()).any(|tokens| tokens == wanted)
    }

    /// The arguments of each call of a function, as far as the first `)`, and with that.
    pub fn arguments_of(&self, function: &str) -> impl Iterator<Item = Body<'a>> {
        let calls = self.0.windows(2).enumerate();
        let calls = calls.filter(move |(_, tokens)| **tokens == [function.as_bytes(), b"("]);
        calls.filter_map(|(index, _)| {
            let arguments = self.0[index + 2..].split_inclusive(|&token| token == b")").next()?;
            Some(Body(arguments.to_vec()))
        })
    }
}

fn spellings(chunk: &Rc<Chunk>, span: Span) -> Vec<&[u8]> {
    let tokens = Lexer::within(chunk, span, Flavor::LuaJit).tokens();
    tokens.map(|token| chunk.text(token.span)).collect()
}
