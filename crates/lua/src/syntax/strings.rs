//! Strings in source: quoted ones with their escapes, and long ones.

use super::Parsed;
use super::lexer::Lexer;
use super::token::TokenKind;

const INVALID_ESCAPE: &str = "invalid escape sequence";

impl Lexer<'_> {
    pub(super) fn quoted_string(&mut self, quote: u8) -> Parsed<TokenKind> {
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
        let is_modern = self.features.modern_escapes;
        if letter.is_ascii_digit() {
            let problem = if is_modern { INVALID_ESCAPE } else { "escape sequence too large" };
            let code = u8::try_from(self.digits(10, 3).0);
            text.push(code.map_err(|_| self.error(problem, text))?);
            return Ok(());
        }
        self.position += 1;
        match letter {
            b'a' => text.push(0x07),
            b'b' => text.push(0x08),
            b'f' => text.push(0x0C),
            b'n' => text.push(b'\n'),
            b'r' => text.push(b'\r'),
            b't' => text.push(b'\t'),
            b'v' => text.push(0x0B),
            b'\\' | b'"' | b'\'' => text.push(letter),
            _ if !is_modern => text.push(letter),
            b'z' => self.skip_spaces(),
            b'x' => match self.digits(16, 2) {
                (code, 2) => text.push(code as u8),
                _ => return Err(self.error(INVALID_ESCAPE, text)),
            },
            b'u' => match self.code_point() {
                Some(character) => text.extend(character.encode_utf8(&mut [0; 4]).bytes()),
                None => return Err(self.error(INVALID_ESCAPE, text)),
            },
            _ => return Err(self.error(INVALID_ESCAPE, text)),
        }
        Ok(())
    }

    /// The `{4e2d}` of `\u{4e2d}`.
    fn code_point(&mut self) -> Option<char> {
        self.position += self.rest().starts_with(b"{").then_some(1)?;
        let (code, count) = self.digits(16, usize::MAX);
        self.position += (count > 0 && self.rest().starts_with(b"}")).then_some(1)?;
        char::from_u32(code)
    }

    /// Reads up to `most` digits. Gives their value and their count.
    fn digits(&mut self, radix: u32, most: usize) -> (u32, usize) {
        let digits = self.rest().iter().take(most).map_while(|&b| char::from(b).to_digit(radix));
        let push = |sum: u32, digit| sum.saturating_mul(radix).saturating_add(digit);
        let (value, count) = digits.fold((0, 0), |(sum, n), digit| (push(sum, digit), n + 1));
        self.position += count;
        (value, count)
    }

    /// The number of `=` in the long bracket that stands here, such as 2 for `[==[`.
    pub(super) fn bracket_level(&self, bracket: u8) -> Option<usize> {
        let rest = self.rest().strip_prefix(&[bracket])?;
        let level = rest.iter().take_while(|&&byte| byte == b'=').count();
        (rest.get(level) == Some(&bracket)).then_some(level)
    }

    pub(super) fn long_string(&mut self) -> Parsed<TokenKind> {
        let Some(level) = self.bracket_level(b'[') else {
            self.position += 1;
            self.skip_while(|byte| byte == b'=');
            return Err(self.error("invalid long string delimiter", self.chunk.text(self.span())));
        };
        Ok(TokenKind::String(self.long_text(level, "unfinished long string")?.into()))
    }

    pub(super) fn long_text(&mut self, level: usize, unfinished: &str) -> Parsed<Vec<u8>> {
        let forbids_nesting = level == 0 && self.features.lua_5_0_syntax;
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
