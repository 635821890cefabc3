//! Picks one expression out of half-written Lua.

use crate::source::{Kind, Token};

/// The most links that are followed.
const MAX_LINKS: usize = 32;

/// One link of an expression such as `display.newSprite("a.png"):addTo`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link<'a> {
    /// A variable if it comes first, and otherwise a field.
    Name(&'a str),
    /// A call, with the first string among its arguments.
    Call(Option<&'a str>),
}

/// What stands before a `.` or `:` at the end of the tokens.
pub fn before_separator<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let (last, before) = tokens.split_last()?;
    matches!(last.text, "." | ":").then_some(before)
}

/// The expression with which the tokens end.
pub fn ending<'a>(tokens: &[Token<'a>]) -> Option<Vec<Link<'a>>> {
    let mut rest = tokens;
    for _ in 0..MAX_LINKS {
        let (last, before) = rest.split_last()?;
        rest = match last.kind {
            Kind::Name => match before_separator(before) {
                Some(owner) => owner,
                None => return starting(&tokens[before.len()..]),
            },
            Kind::String => before,
            _ if last.text == ")" => &rest[..rest.len() - group_length(rest.iter().rev())?],
            _ => return None,
        };
    }
    None
}

/// The expression with which the tokens begin.
pub fn starting<'a>(tokens: &[Token<'a>]) -> Option<Vec<Link<'a>>> {
    let (first, mut rest) = tokens.split_first().filter(|(first, _)| first.kind == Kind::Name)?;
    let mut links = vec![Link::Name(first.text)];
    let call = |arguments: &[Token<'a>]| Link::Call(arguments.iter().find_map(Token::string));
    while links.len() < MAX_LINKS {
        let (link, length) = match rest {
            [Token { text: "." | ":", .. }, Token { kind: Kind::Name, text, .. }, ..] => {
                (Link::Name(text), 2)
            }
            [Token { kind: Kind::String, .. }, ..] => (call(&rest[..1]), 1),
            [Token { text: "(", .. }, ..] => {
                // A class's base may be a function that is still open at the cursor.
                let length = group_length(rest.iter()).unwrap_or(rest.len());
                (call(&rest[..length]), length)
            }
            _ => break,
        };
        links.push(link);
        rest = &rest[length..];
    }
    Some(links)
}

/// How many tokens it takes for the bracket that comes first to meet its partner.
fn group_length<'t, 'a: 't>(mut tokens: impl Iterator<Item = &'t Token<'a>>) -> Option<usize> {
    let mut depth = 0;
    let last = tokens.position(|token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        depth == 0
    });
    last.map(|last| last + 1)
}
