//! Finds the strings by which a script names other scripts.
//!
//! It reads tokens and not a syntax tree, so that a script that is half typed is still served.

use std::rc::Rc;

use lua::{Chunk, Flavor, Lexer, Owner, Span, Token, TokenKind};

use crate::File;

/// A string literal that is the whole name of a script or of a folder of scripts.
pub struct Reference {
    pub kind: Kind,
    pub name: String,
    /// The literal, with its quotes.
    pub span: Span,
}

pub enum Kind {
    /// `require("app.Hero")`, `pcall(require, "app.Hero")` or `package.loaded["app.Hero"]`.
    Module,
    /// `import(".Hero")`, which is relative to its own file, or else to the module `from`.
    Import { from: Option<String> },
    /// `dofile("app/Hero.lua")` or `loadfile("app/Hero.lua")`.
    Path,
    /// `addSearchPath("lib")`, or the `";lib/?.lua"` that is added to `package.path`.
    SearchPath,
}

pub fn references(script: &File) -> Vec<Reference> {
    among(&tokens(script))
}

pub fn among(tokens: &[Token]) -> Vec<Reference> {
    let words: Vec<_> = tokens.iter().map(word).collect();
    let reference = |(at, token): (usize, &Token)| {
        let name = string(token)?;
        let kind = kind(&words[..at], name, &words[at + 1..], tokens.get(at + 2))?;
        Some(Reference { kind, name: name.to_owned(), span: token.span })
    };
    tokens.iter().enumerate().filter_map(reference).collect()
}

/// What the string `name` is to the words around it.
fn kind(
    before: &[&str],
    name: &str,
    after: &[&str],
    next_argument: Option<&Token>,
) -> Option<Kind> {
    let is_whole = matches!(after, [")" | "," | "]", ..]);
    let callee = match before {
        [.., "addSearchPath", "("] if is_whole => return Some(Kind::SearchPath),
        [.., "package", ".", "path", "="] | [.., "package", ".", "path", ".."] => {
            return Some(Kind::SearchPath);
        }
        _ if name.contains("?.lua") => return Some(Kind::SearchPath),
        [.., "package", ".", "loaded", "["] if is_whole => return Some(Kind::Module),
        [.., "pcall", "(", callee, ","] if is_whole => *callee,
        [callee @ .., "("] if is_whole => global(callee)?,
        callee => global(callee)?,
    };
    match callee {
        "require" => Some(Kind::Module),
        "import" => {
            let has_more = matches!((before, after), ([.., "(" | ","], [",", ..]));
            let from = next_argument.filter(|_| has_more).and_then(string);
            Some(Kind::Import { from: from.map(str::to_owned) })
        }
        "dofile" | "loadfile" => Some(Kind::Path),
        _ => None,
    }
}

/// The last of `words`, unless it is some table's field or method.
fn global<'a>(words: &[&'a str]) -> Option<&'a str> {
    match words {
        [.., "_G", ".", name] => Some(name),
        [.., "." | ":", _] => None,
        _ => words.last().copied(),
    }
}

pub fn tokens(script: &File) -> Vec<Token> {
    let chunk = Rc::new(Chunk::file(&script.path, script.bytes.as_slice().into(), Owner::Project));
    Lexer::new(&chunk, Flavor::LuaJit).tokens().collect()
}

/// The spelling of a name, a keyword or an operator. Other tokens have none.
fn word(token: &Token) -> &str {
    match &token.kind {
        TokenKind::Name(name) => str::from_utf8(name).unwrap_or_default(),
        TokenKind::Word(word) => word,
        _ => "",
    }
}

fn string(token: &Token) -> Option<&str> {
    match &token.kind {
        TokenKind::String(text) => str::from_utf8(text).ok(),
        _ => None,
    }
}
