//! The cursor's place in a file that is being typed.

use std::rc::Rc;

use lua::{Chunk, Machine};

use super::expressions;
use super::scope::Scope;
use crate::model::ObjectModel;
use crate::source::{Kind, Token, Tokens, chunk_of};

/// How many declarations deep a local is traced.
const MAX_DEPTH: usize = 8;

/// A place in a file, and the machine to look things up in.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub lua: &'a Machine,
    pub file: &'a str,
    /// The file's tokens up to the place.
    pub before: &'a [Token<'a>],
    depth: usize,
}

/// A file's text up to the cursor, with one more letter typed. So it ends in a name wherever a name
/// may stand, even after a dot or a word such as `do`.
pub fn with_letter(text: &str) -> Rc<Chunk> {
    chunk_of(&[text, "_"].concat())
}

impl<'a> Cursor<'a> {
    pub fn new(lua: &'a Machine, file: &'a str, before: &'a [Token<'a>]) -> Self {
        Self { lua, file, before, depth: 0 }
    }

    /// Takes the tokens of `with_letter`. Gives the place in front of the word that is being typed,
    /// and that word, which may be empty. There is none in a comment, a string or a number.
    pub fn at_word(
        lua: &'a Machine,
        file: &'a str,
        tokens: &'a Tokens<'a>,
    ) -> Option<(Self, &'a str)> {
        let (last, before) = tokens.list.split_last()?;
        let is_typed =
            last.kind == Kind::Name && last.span.end as usize == tokens.chunk.source.len();
        is_typed.then(|| (Self::new(lua, file, before), &last.text[..last.text.len() - 1]))
    }

    pub fn objects(self) -> ObjectModel<'a> {
        ObjectModel(self.lua)
    }

    pub fn scope(self) -> Scope<'a> {
        Scope::after(self.before)
    }

    /// After a `.` or a `:`, the tokens in front of that.
    pub fn owner(self) -> Option<&'a [Token<'a>]> {
        expressions::before_separator(self.before)
    }

    /// An earlier place, unless too many have been visited on the way to it.
    pub fn back_at(self, before: &'a [Token<'a>]) -> Option<Self> {
        (self.depth < MAX_DEPTH).then_some(Self { before, depth: self.depth + 1, ..self })
    }
}
