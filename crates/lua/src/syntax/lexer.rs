//! Cuts source into tokens.

use std::rc::Rc;

use super::Parsed;
use super::token::{self, Token, TokenKind};
use crate::number;
use crate::source::{Chunk, Flavor, Location, Owner, Span, SyntaxError};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone)]
pub struct Lexer<'a> {
    chunk: &'a Rc<Chunk>,
    source: &'a [u8],
    flavor: Flavor,
    /// Where the token being read began.
    start: usize,
    position: usize,
    line: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(chunk: &'a Rc<Chunk>, flavor: Flavor) -> Self {
        let whole = Span { start: 0, end: chunk.source.len() as u32 };
        let mut lexer = Lexer::within(chunk, whole, flavor);
        if chunk.owner != Owner::Program {
            lexer.skip_file_header();
        }
        lexer
    }

    /// Reads only a part of the chunk, whose first line it calls line 1.
    pub fn within(chunk: &'a Rc<Chunk>, span: Span, flavor: Flavor) -> Self {
        let (source, start) = (&chunk.source[..span.end as usize], span.start as usize);
        Lexer { chunk, source, flavor, start, position: start, line: 1 }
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
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => self.word(),
            [quote @ (b'"' | b'\''), ..] => self.quoted_string(*quote)?,
            [b'[', b'[' | b'=', ..] => self.long_string()?,
            [b':', b':', ..] if self.flavor == Flavor::Standard => self.fixed(":"),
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
        SyntaxError::new(Location { chunk: self.chunk.clone(), span, line }, problem)
    }

    fn error(&self, problem: &str, near: &[u8]) -> Box<SyntaxError> {
        self.error_at(self.span(), self.line, &near_text(problem, near))
    }

    fn span(&self) -> Span {
        Span { start: self.start as u32, end: self.position as u32 }
    }

    fn rest(&self) -> &'a [u8] {
        &self.source[self.position..]
    }

    fn peek(&self) -> Option<u8> {
        self.rest().first().copied()
    }

    fn skip_while(&mut self, accepts: impl Fn(u8) -> bool) {
        self.position += self.rest().iter().take_while(|&&byte| accepts(byte)).count();
    }

    /// Skips one line break, spelled in any of the four ways, if there is one.
    fn skip_newline(&mut self) -> bool {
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

    fn skip_spaces(&mut self) {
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

    fn word(&mut self) -> TokenKind {
        self.skip_while(is_name_byte);
        let name = &self.source[self.start..self.position];
        token::keyword(name).map_or_else(|| TokenKind::Name(name.into()), TokenKind::Word)
    }

    /// Lua takes everything that could belong to a numeral, and only then judges it.
    fn number(&mut self) -> Parsed<TokenKind> {
        self.skip_while(|byte| byte.is_ascii_digit() || byte == b'.');
        if let [b'e' | b'E', b'+' | b'-', ..] = self.rest() {
            self.position += 2;
        }
        self.skip_while(is_name_byte);
        let text = &self.source[self.start..self.position];
        let number = number::parse(text).ok_or_else(|| self.error("malformed number", text))?;
        Ok(TokenKind::Number(number))
    }

    fn quoted_string(&mut self, quote: u8) -> Parsed<TokenKind> {
        // The opening quote is kept until the end, since error messages show it.
        let mut text = vec![quote];
        self.position += 1;
        loop {
            match self.peek() {
                None => return Err(self.error("unfinished string", b"<eof>")),
                Some(b'\n' | b'\r') => return Err(self.error("unfinished string", &text)),
                Some(byte) => {
                    self.position += 1;
                    match byte {
                        b'\\' => self.escape(&mut text)?,
                        _ if byte == quote => return Ok(TokenKind::String(text[1..].into())),
                        _ => text.push(byte),
                    }
                }
            }
        }
    }

    fn escape(&mut self, text: &mut Vec<u8>) -> Parsed<()> {
        if self.skip_newline() {
            text.push(b'\n');
            return Ok(());
        }
        let Some(letter) = self.peek() else {
            return Ok(());
        };
        if letter.is_ascii_digit() {
            let code = u8::try_from(self.digits(10, 3).0);
            text.push(code.map_err(|_| self.error("escape sequence too large", text))?);
            return Ok(());
        }
        self.position += 1;
        match (letter, self.flavor) {
            (b'z', Flavor::LuaJit) => self.skip_spaces(),
            (b'x', Flavor::LuaJit) => match self.digits(16, 2) {
                (code, 2) => text.push(code as u8),
                _ => return Err(self.error("invalid escape sequence", text)),
            },
            _ => text.push(match letter {
                b'a' => 0x07,
                b'b' => 0x08,
                b'f' => 0x0C,
                b'n' => b'\n',
                b'r' => b'\r',
                b't' => b'\t',
                b'v' => 0x0B,
                other => other,
            }),
        }
        Ok(())
    }

    /// Reads up to `most` digits. Gives their value and their count.
    fn digits(&mut self, radix: u32, most: usize) -> (u32, usize) {
        let digits = self.rest().iter().take(most).map_while(|&b| char::from(b).to_digit(radix));
        let (value, count) = digits.fold((0, 0), |(sum, n), digit| (sum * radix + digit, n + 1));
        self.position += count;
        (value, count)
    }

    /// The number of `=` in the long bracket that stands here, such as 2 for `[==[`.
    fn bracket_level(&self, bracket: u8) -> Option<usize> {
        let rest = self.rest().strip_prefix(&[bracket])?;
        let level = rest.iter().take_while(|&&byte| byte == b'=').count();
        (rest.get(level) == Some(&bracket)).then_some(level)
    }

    fn long_string(&mut self) -> Parsed<TokenKind> {
        let Some(level) = self.bracket_level(b'[') else {
            self.position += 1;
            self.skip_while(|byte| byte == b'=');
            return Err(self.error("invalid long string delimiter", self.chunk.text(self.span())));
        };
        Ok(TokenKind::String(self.long_text(level, "unfinished long string")?.into()))
    }

    fn long_text(&mut self, level: usize, unfinished: &str) -> Parsed<Vec<u8>> {
        let forbids_nesting = level == 0 && self.flavor == Flavor::Standard;
        let mut text = Vec::new();
        self.position += level + 2;
        self.skip_newline();
        while self.bracket_level(b']') != Some(level) {
            if forbids_nesting && self.rest().starts_with(b"[[") {
                return Err(self.error("nesting of [[...]] is deprecated", b"["));
            }
            if self.skip_newline() {
                text.push(b'\n');
            } else {
                text.push(self.peek().ok_or_else(|| self.error(unfinished, b"<eof>"))?);
                self.position += 1;
            }
        }
        self.position += level + 2;
        Ok(text)
    }
}

/// Whether a text could name a variable.
pub fn is_name(text: &[u8]) -> bool {
    text.first().is_some_and(|first| !first.is_ascii_digit())
        && text.iter().copied().all(is_name_byte)
        && token::keyword(text).is_none()
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn near_text(problem: &str, near: &[u8]) -> Vec<u8> {
    // Lua builds the message from C strings, which a zero byte ends.
    let near = near.split(|&byte| byte == 0).next().unwrap_or_default();
    [problem.as_bytes(), b" near '", near, b"'"].concat()
}
