//! The words of the language.

use crate::source::{Span, Text};

#[derive(Clone, Debug, PartialEq)]
pub enum TokenKind {
    Name(Text),
    String(Text),
    Number(f64),
    /// A keyword or an operator, spelled as in the source.
    Word(&'static str),
    /// A byte that begins no token.
    Stray(u8),
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
    /// The line on which the token ends.
    pub line: u32,
}

pub const KEYWORDS: [&str; 21] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local",
    "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

/// The commonest first, but each before its own prefixes.
const OPERATORS: [&str; 27] = [
    "(", ")", ",", "...", "..", ".", "==", "=", "::", ":", "{", "}", "[", "]", "+", "-", "*", "/",
    "%", "^", "#", "~=", "<=", ">=", "<", ">", ";",
];

pub fn keyword(name: &[u8]) -> Option<&'static str> {
    KEYWORDS.into_iter().find(|keyword| keyword.as_bytes() == name)
}

/// The operator with which `text` begins.
pub fn operator(text: &[u8]) -> Option<&'static str> {
    OPERATORS.into_iter().find(|operator| text.starts_with(operator.as_bytes()))
}
