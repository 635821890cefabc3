//! Characters from web pages and input methods that only look like those of Lua.

use std::rc::Rc;

use lua::{Chunk, Flavor, Lexer, Location, Owner, Span, TokenKind};
use project::message;

use crate::hints::edit::Edit;
use crate::hints::hint::Hint;
use crate::hints::scripts::find;

/// The most characters that one edit replaces.
const MAX_REPLACED: usize = 1_000;

/// What to type in place of a character that web pages and input methods put into code.
fn plain_form(character: char) -> Option<&'static str> {
    const ASCII: &str = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
    Some(match character {
        '“' | '”' | '„' | '″' => "\"",
        '‘' | '’' | '′' => "'",
        '\u{A0}' | '\u{2002}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => " ",
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => "",
        '–' | '—' => "--",
        '−' => "-",
        '…' => "...",
        '。' => ".",
        '、' => ",",
        '【' => "[",
        '】' => "]",
        '！'..='～' => &ASCII[character as usize - '！' as usize..][..1],
        _ => return None,
    })
}

pub fn first_character(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

/// The first character within `span` that only looks like Lua's own.
fn first_pasted(chunk: &Rc<Chunk>, span: Span) -> Option<Location> {
    let is_pasted = |&start: &u32| {
        first_character(&chunk.source[start as usize..]).and_then(plain_form).is_some()
    };
    let start = (span.start..span.end).find(is_pasted)?;
    Some(Location {
        chunk: chunk.clone(),
        span: Span { start, ..span },
        line: chunk.line_at(start),
    })
}

/// LuaJIT takes such a character for a letter, so its file may fail only later, or even run.
fn pasted_into_a_name(chunk: &Rc<Chunk>) -> Option<Location> {
    let tokens = (!chunk.source.is_ascii()).then(|| Lexer::new(chunk, Flavor::LuaJit).tokens())?;
    let mut names =
        tokens.filter(|it| matches!(&it.kind, TokenKind::Name(name) if !name.is_ascii()));
    names.find_map(|name| first_pasted(chunk, name.span))
}

/// For a file that has compiled.
pub fn pasted_character_in(chunk: &Rc<Chunk>) -> Option<Hint> {
    pasted_character(&pasted_into_a_name(chunk).filter(|_| chunk.owner == Owner::Project)?)
}

pub fn pasted_character_before(at: &Location) -> Option<Hint> {
    let in_name = pasted_into_a_name(&at.chunk).filter(|it| it.span.start < at.span.end);
    let is_text = matches!(at.chunk.text(at.span), [b'"' | b'\'' | b'[' | b'-', ..]);
    pasted_character(&in_name.or_else(|| first_pasted(&at.chunk, at.span).filter(|_| !is_text))?)
}

fn pasted_character(at: &Location) -> Option<Hint> {
    let start = at.span.start;
    let character = first_character(at.chunk.source.get(start as usize..)?)?;
    let plain = plain_form(character)?;
    let code = character as u32;
    let text = if plain.trim().is_empty() {
        message!(
            "There is a blank character here (U+{code:04X}) that Lua does not count as a space. Web pages put these into code that is copied from them.",
            "这里有一个空白字符（U+{code:04X}），Lua 不把它当作空格。从网页复制的代码里常有这种字符。",
        )
    } else {
        message!(
            "{character} (U+{code:04X}) only looks like {plain}. It comes from a web page or an input method, and Lua does not read it as {plain}.",
            "{character}（U+{code:04X}）只是看起来像 {plain}。它来自网页或输入法，Lua 不会把它当作 {plain}。",
        )
    };
    let place = |span| Location { span, ..at.clone() };
    let changes = pasted_characters(&at.chunk.source, start as usize).into_iter();
    let edit = Edit {
        label: message!("Replace the pasted characters", "替换粘贴进来的字符"),
        changes: changes.map(|(span, plain)| (place(span), plain.to_owned())).collect(),
        ..Edit::default()
    };
    let end = start + character.len_utf8() as u32;
    Some(Hint::new("pasted-character", place(Span { start, end }), text).with_edits([edit]))
}

/// Every such character from `at` on, outside the strings and comments that the plain ones make.
fn pasted_characters(source: &[u8], mut at: usize) -> Vec<(Span, &'static str)> {
    let mut found = Vec::new();
    // The quote that ends the string being read, and whether a curly one began it.
    let mut quote: Option<(&str, bool)> = None;
    while at < source.len() && found.len() < MAX_REPLACED {
        let rest = &source[at..];
        let character = first_character(rest).unwrap_or('?');
        let (plain, mut length) = (plain_form(character), character.len_utf8());
        let mut buffer = [0; 4];
        let meant = plain.unwrap_or(character.encode_utf8(&mut buffer));
        let mut is_code = quote.is_none();
        match quote {
            Some(_) if character == '\\' => length = 2,
            Some((end, is_curly))
                if character == '\n' || meant == end && (is_curly || plain.is_none()) =>
            {
                (quote, is_code) = (None, true);
            }
            Some(_) => {}
            None if meant == "\"" => quote = Some(("\"", plain.is_some())),
            None if meant == "'" => quote = Some(("'", plain.is_some())),
            None => length = length.max(unread_length(rest, meant == "--")),
        }
        if let Some(plain) = plain.filter(|_| is_code) {
            let span = Span { start: at as u32, end: (at + character.len_utf8()) as u32 };
            found.push((span, plain));
        }
        at += length;
    }
    found
}

/// The length of the comment or long string that a text starts with, or 0.
fn unread_length(text: &[u8], is_comment: bool) -> usize {
    let through = |end| find(text, end).map_or(text.len(), |at| at + end.len());
    if text.starts_with(b"[[") || text.starts_with(b"--[[") {
        through("]]")
    } else if is_comment || text.starts_with(b"--") {
        through("\n")
    } else {
        0
    }
}
