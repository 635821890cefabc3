//! A file as Lua's lexer cuts it. The file need not compile.

use std::rc::Rc;

use lua::{Chunk, Flavor, Lexer, Location, Owner, Span, TokenKind};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name,
    String,
    /// A keyword, an operator or a number.
    Other,
    /// A byte that begins no token, such as `@`.
    Stray,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// As in the source. Empty if that is not UTF-8.
    pub text: &'a str,
    pub span: Span,
    /// The line on which it ends.
    pub line: u32,
    /// Whether it lies outside every function.
    pub is_top_level: bool,
    /// Whether it lies directly in a table constructor.
    is_in_table: bool,
}

impl<'a> Token<'a> {
    pub fn is_number(&self) -> bool {
        self.text.trim_start_matches('.').starts_with(|it: char| it.is_ascii_digit())
    }

    /// What stands between a string's quotes.
    pub fn string(&self) -> Option<&'a str> {
        self.text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])
    }
}

/// How a file gives a name its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Definition {
    Global,
    Local,
}

/// A file as the editor has it, which may differ from any that has run.
pub fn chunk_of(text: &str) -> Rc<Chunk> {
    Rc::new(Chunk { source: text.as_bytes().into(), owner: Owner::Project, ..Chunk::default() })
}

pub struct Tokens<'a> {
    pub chunk: &'a Rc<Chunk>,
    pub list: Vec<Token<'a>>,
}

impl<'a> Tokens<'a> {
    pub fn of(chunk: &'a Rc<Chunk>) -> Self {
        let (mut list, mut open, mut functions) = (Vec::new(), Vec::new(), 0);
        for token in Lexer::new(chunk, Flavor::LuaJit).tokens() {
            let kind = match token.kind {
                TokenKind::Name(_) => Kind::Name,
                TokenKind::String(_) => Kind::String,
                TokenKind::Stray(_) => Kind::Stray,
                TokenKind::Number(_) | TokenKind::Word(_) | TokenKind::End => Kind::Other,
            };
            let text = str::from_utf8(chunk.text(token.span)).unwrap_or_default();
            let (is_top_level, is_in_table) = (functions == 0, open.last() == Some(&"{"));
            list.push(Token {
                kind,
                text,
                span: token.span,
                line: token.line,
                is_top_level,
                is_in_table,
            });
            match text {
                "function" | "do" | "if" | "repeat" | "{" => {
                    functions += usize::from(text == "function");
                    open.push(text);
                }
                "end" | "until" | "}" => functions -= usize::from(open.pop() == Some("function")),
                _ => {}
            }
        }
        Self { chunk, list }
    }

    /// The text of the token so many places after the one at `index`, or else nothing.
    pub fn text(&self, index: usize, offset: isize) -> &'a str {
        let token = index.checked_add_signed(offset).and_then(|index| self.list.get(index));
        token.map_or("", |token| token.text)
    }

    /// Whether these tokens follow one another from `index` on.
    pub fn has_at(&self, index: usize, texts: &[&str]) -> bool {
        (0..).zip(texts).all(|(offset, text)| self.text(index, offset) == *text)
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        0..self.list.len()
    }

    /// From the token at `first` to the one at `last`.
    pub fn location(&self, first: usize, last: usize) -> Location {
        let (first, last) = (self.list[first], self.list[last]);
        Location { chunk: self.chunk.clone(), span: first.span.to(last.span), line: first.line }
    }

    /// Where the code begins, below any opening comments.
    pub fn start(&self) -> u32 {
        self.list.first().map_or(0, |token| token.span.start)
    }

    /// Whether the token is a name, and not the key of a field.
    pub fn is_variable(&self, index: usize) -> bool {
        let token = self.list[index];
        let is_key = matches!(self.text(index, -1), "." | ":")
            || token.is_in_table && self.text(index, 1) == "=";
        token.kind == Kind::Name && !is_key
    }

    /// Where the variable of this name is mentioned.
    pub fn uses(&self, name: &str) -> impl Iterator<Item = usize> {
        self.indices()
            .filter(move |&index| self.list[index].text == name && self.is_variable(index))
    }

    pub fn definition(&self, name: &str) -> Option<Definition> {
        self.uses(name).filter_map(|index| self.definition_at(index)).max()
    }

    fn definition_at(&self, index: usize) -> Option<Definition> {
        // What stands beyond a list of names, such as `a, b, c`.
        let beyond = |side: isize| {
            let mut neighbours = (0..).map(|names| self.text(index, side * (2 * names + 1)));
            neighbours.find(|&text| text != ",")
        };
        let is_function = self.text(index, -1) == "function" && self.text(index, 1) == "(";
        match (beyond(-1)?, beyond(1)?) {
            ("local" | "for", _) => Some(Definition::Local),
            _ if is_function && self.text(index, -2) == "local" => Some(Definition::Local),
            (_, "=") if !self.list[index].is_in_table => Some(Definition::Global),
            _ => is_function.then_some(Definition::Global),
        }
    }

    /// The index of the name in a closing `return Name`.
    pub fn returned_name(&self) -> Option<usize> {
        let last = self.indices().rfind(|&index| self.list[index].text != ";")?;
        (self.list[last].kind == Kind::Name && self.text(last, -1) == "return").then_some(last)
    }
}
