//! Cuts source into tokens.

use std::rc::Rc;

use super::Parsed;
use super::token::{self, Token, TokenKind};
use crate::flavor::{Features, Flavor};
use crate::number;
use crate::source::{Chunk, Location, Owner, Span, SyntaxError};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone)]
pub struct Lexer<'a> {
    pub(super) chunk: &'a Rc<Chunk>,
    source: &'a [u8],
    pub(super) features: &'static Features,
    /// Where the token being read began.
    start: usize,
    pub(super) position: usize,
    line: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(chunk: &'a Rc<Chunk>, flavor: Flavor) -> Self {
        let whole = Span { start: 0, end: chunk.source.len() as u32 };
        let mut lexer = Lexer::within(chunk, whole, flavor);
        if chunk.owner != Owner::Program || lexer.features.headers_in_strings {
            lexer.skip_file_header();
        }
        lexer
    }

    /// Reads only a part of the chunk, whose first line it calls line 1.
    pub fn within(chunk: &'a Rc<Chunk>, span: Span, flavor: Flavor) -> Self {
        let (source, start) = (&chunk.source[..span.end as usize], span.start as usize);
        Lexer { chunk, source, features: flavor.features(), start, position: start, line: 1 }
    }

    /// The tokens of source that may be half typed. A malformed one is left out.
    pub fn tokens(mut self) -> impl Iterator<Item = Token> {
        std::iter::from_fn(move || {
            loop {
                match self.next_token() {
                    Ok(token) => return (token.kind != TokenKind::End).then_some(token),
                    Err(_) if self.start < self.position => {}
                    Err(_) => return None,
                }
            }
        })
    }

    pub fn next_token(&mut self) -> Parsed<Token> {
        self.skip_blanks()?;
        self.start = self.position;
        let kind = match self.rest() {
            [] => TokenKind::End,
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..]
                if self.position == 0 && self.chunk.owner != Owner::Program =>
            {
                let problem =
                    b"the file is saved as UTF-16, which Lua cannot read; save it as UTF-8";
                return Err(self.error_at(self.span(), self.line, problem));
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.number()?,
            [byte, ..] if self.is_in_name(*byte) => self.word(),
            [quote @ (b'"' | b'\''), ..] => self.quoted_string(*quote)?,
            [b'[', b'[' | b'=', ..] => self.long_string()?,
            [b':', b':', ..] if !self.features.goto => self.fixed(":"),
            rest @ [byte, ..] => match token::operator(rest) {
                Some(operator) => self.fixed(operator),
                None => {
                    self.position += 1;
                    TokenKind::Stray(*byte)
                }
            },
        };
        Ok(Token { kind, span: self.span(), line: self.line })
    }

    /// An error that quotes `token`, as Lua's "near" does.
    pub fn error_near(&self, token: &Token, problem: &str) -> Box<SyntaxError> {
        let raw = self.chunk.text(token.span);
        let near = match &token.kind {
            TokenKind::End => b"<eof>".to_vec(),
            // To Lua, the token 0 is no token.
            TokenKind::Stray(0) => {
                return self.error_at(token.span, token.line, problem.as_bytes());
            }
            TokenKind::Stray(byte) if byte.is_ascii_control() => format!("char({byte})").into(),
            // Lua quotes a string with its delimiters, but with its escapes already decoded.
            TokenKind::String(content) => {
                let level = raw[1..].iter().take_while(|&&byte| byte == b'=').count();
                let width = if raw[0] == b'[' { level + 2 } else { 1 };
                [&raw[..width], content, &raw[raw.len() - width..]].concat()
            }
            _ => raw.to_vec(),
        };
        self.error_at(token.span, token.line, &near_text(problem, &near))
    }

    pub fn error_at(&self, span: Span, line: u32, problem: &[u8]) -> Box<SyntaxError> {
        SyntaxError::new(Location { chunk: self.chunk.clone(), span, line }, problem, self.features)
    }

    pub(super) fn error(&self, problem: &str, near: &[u8]) -> Box<SyntaxError> {
        self.error_at(self.span(), self.line, &near_text(problem, near))
    }

    pub(super) fn span(&self) -> Span {
        Span { start: self.start as u32, end: self.position as u32 }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        &self.source[self.position..]
    }

    pub(super) fn peek(&self) -> Option<u8> {
        self.rest().first().copied()
    }

    pub(super) fn skip_while(&mut self, accepts: impl Fn(u8) -> bool) {
        self.position += self.rest().iter().take_while(|&&byte| accepts(byte)).count();
    }

    /// Skips one line break, spelled in any of the four ways, if there is one.
    pub(super) fn skip_newline(&mut self) -> bool {
        self.position += match self.rest() {
            [b'\r', b'\n', ..] | [b'\n', b'\r', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => return false,
        };
        self.line += 1;
        true
    }

    fn skip_line(&mut self) {
        self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
    }

    /// A file may open with a byte order mark, and with a `#!` line.
    fn skip_file_header(&mut self) {
        if self.source.starts_with(BYTE_ORDER_MARK) {
            self.position = BYTE_ORDER_MARK.len();
        }
        if self.peek() == Some(b'#') {
            self.skip_line();
        }
    }

    pub(super) fn skip_spaces(&mut self) {
        loop {
            self.skip_while(|byte| matches!(byte, b' ' | b'\t' | 0x0B | 0x0C));
            if !self.skip_newline() {
                return;
            }
        }
    }

    fn skip_blanks(&mut self) -> Parsed<()> {
        loop {
            self.skip_spaces();
            if !self.rest().starts_with(b"--") {
                return Ok(());
            }
            self.start = self.position;
            self.position += 2;
            match self.bracket_level(b'[') {
                Some(level) => drop(self.long_text(level, "unfinished long comment")?),
                None => self.skip_line(),
            }
        }
    }

    fn fixed(&mut self, word: &'static str) -> TokenKind {
        self.position += word.len();
        TokenKind::Word(word)
    }

    fn is_in_name(&self, byte: u8) -> bool {
        is_name_byte(byte) && (byte.is_ascii() || self.features.non_ascii_names)
    }

    fn skip_name(&mut self) {
        self.position += self.rest().iter().take_while(|&&byte| self.is_in_name(byte)).count();
    }

    fn word(&mut self) -> TokenKind {
        self.skip_name();
        let name = &self.source[self.start..self.position];
        token::keyword(name).map_or_else(|| TokenKind::Name(name.into()), TokenKind::Word)
    }

    /// Lua takes everything that could belong to a numeral, and only then judges it.
    fn number(&mut self) -> Parsed<TokenKind> {
        if self.features.own_number_scanner {
            self.skip_luajit_numeral();
        } else {
            self.skip_while(|byte| byte.is_ascii_digit() || byte == b'.');
            if let [b'e' | b'E', b'+' | b'-', ..] = self.rest() {
                self.position += 2;
            }
            self.skip_name();
        }
        let text = &self.source[self.start..self.position];
        number::parse_as(text, self.features).map(TokenKind::Number).ok_or_else(|| {
            let needs_ffi = self.features.own_number_scanner && number::is_ffi_literal(text);
            let lacking = "64-bit and imaginary literals are not supported in Moonlens";
            self.error(if needs_ffi { lacking } else { "malformed number" }, text)
        })
    }

    fn skip_luajit_numeral(&mut self) {
        let exponent = if matches!(self.rest(), [b'0', b'x' | b'X', ..]) { b'p' } else { b'e' };
        let mut previous = 0u8;
        while let Some(byte) = self.peek() {
            let is_sign = matches!(byte, b'+' | b'-') && previous.to_ascii_lowercase() == exponent;
            if !(is_sign || byte == b'.' || self.is_in_name(byte)) {
                return;
            }
            (previous, self.position) = (byte, self.position + 1);
        }
    }
}

/// Whether a text could name a variable, in LuaJIT at least.
pub fn is_name(text: &[u8]) -> bool {
    text.first().is_some_and(|first| !first.is_ascii_digit())
        && text.iter().copied().all(is_name_byte)
        && token::keyword(text).is_none()
}

/// Whether a name can have this byte, in LuaJIT at least.
pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

fn near_text(problem: &str, near: &[u8]) -> Vec<u8> {
    // Lua builds the message from C strings, which a zero byte ends.
    let near = near.split(|&byte| byte == 0).next().unwrap_or_default();
    [problem.as_bytes(), b" near '", near, b"'"].concat()
}
