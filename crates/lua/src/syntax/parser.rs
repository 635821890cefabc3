//! A recursive-descent parser. This file holds its state and its ways with tokens; the grammar is
//! in `statements` and `expressions`. It rejects what Lua rejects at the same token, with the
//! same words.

use std::mem;
use std::rc::Rc;

use super::Parsed;
use super::ast::Function;
use super::lexer::Lexer;
use super::scopes::FunctionScope;
use super::token::{Token, TokenKind};
use crate::flavor::{Features, Flavor};
use crate::headroom;
use crate::limits::{MAX_SOURCE_BYTES, MAX_SYNTAX_LEVELS, MAX_TOKENS};
use crate::source::{Chunk, Span, SyntaxError, Text};

pub(super) struct Parser<'a> {
    lexer: Lexer<'a>,
    pub features: &'static Features,
    /// The next token, not yet consumed.
    pub token: Token,
    /// The last token consumed.
    pub previous: Token,
    /// The function being parsed, and those around it, outermost first.
    pub scope: FunctionScope,
    pub outer_scopes: Vec<FunctionScope>,
    levels: usize,
    tokens: usize,
}

/// Parses a chunk as the body of a vararg function.
pub fn parse(chunk: &Rc<Chunk>, flavor: Flavor) -> Parsed<Function> {
    let mut lexer = Lexer::new(chunk, flavor);
    if chunk.source.len() > MAX_SOURCE_BYTES {
        let problem = format!("chunk is larger than the limit of {} MB", MAX_SOURCE_BYTES >> 20);
        return Err(lexer.error_at(Span::default(), 1, problem.as_bytes()));
    }
    let mut parser = Parser {
        token: lexer.next_token()?,
        previous: Token { kind: TokenKind::End, span: Span::default(), line: 1 },
        lexer,
        features: flavor.features(),
        scope: FunctionScope::default(),
        outer_scopes: Vec::new(),
        // Lua counts the call that is loading the chunk as a level.
        levels: 1,
        tokens: 0,
    };
    parser.scope.function.is_vararg = true;
    let body = parser.block()?;
    if parser.token.kind != TokenKind::End {
        return Err(parser.error("'<eof>' expected"));
    }
    parser.close_function(body)
}

impl Parser<'_> {
    pub fn advance(&mut self) -> Parsed<()> {
        self.tokens += 1;
        if self.tokens > MAX_TOKENS {
            return Err(
                self.bare_error(&format!("chunk is larger than the limit of {MAX_TOKENS} tokens"))
            );
        }
        if self.tokens.is_multiple_of(headroom::PERIOD) {
            headroom::make();
        }
        let next = self.lexer.next_token()?;
        self.previous = mem::replace(&mut self.token, next);
        Ok(())
    }

    /// The token after the next.
    pub fn look_ahead(&self) -> Parsed<TokenKind> {
        Ok(self.lexer.clone().next_token()?.kind)
    }

    /// The next token's spelling if it is a keyword or an operator, else nothing.
    pub fn word(&self) -> &'static str {
        match self.token.kind {
            TokenKind::Word(word) => word,
            _ => "",
        }
    }

    pub fn accept(&mut self, word: &str) -> Parsed<bool> {
        let is_there = self.word() == word;
        if is_there {
            self.advance()?;
        }
        Ok(is_there)
    }

    pub fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.accept(word)? { Ok(()) } else { Err(self.error(&format!("'{word}' expected"))) }
    }

    /// Expects the `closer` of an `opener` that stood on `line`.
    pub fn expect_closing(&mut self, closer: &str, opener: &str, line: u32) -> Parsed<()> {
        if self.word() == closer || line == self.token.line {
            return self.expect(closer);
        }
        Err(self.error(&format!("'{closer}' expected (to close '{opener}' at line {line})")))
    }

    pub fn name(&mut self) -> Parsed<Text> {
        let TokenKind::Name(name) = self.token.kind.clone() else {
            return Err(self.error("'<name>' expected"));
        };
        self.advance()?;
        Ok(name)
    }

    /// From `start` to the last token consumed.
    pub fn span_from(&self, start: Span) -> Span {
        start.to(self.previous.span)
    }

    /// Parses something one syntax level deeper.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.levels += 1;
        if self.levels > MAX_SYNTAX_LEVELS {
            return Err(self.bare_error("chunk has too many syntax levels"));
        }
        let parsed = parse(self)?;
        self.levels -= 1;
        Ok(parsed)
    }

    /// Lua parses each further target of an assignment one level deeper.
    pub fn check_targets(&self, count: usize) -> Parsed<()> {
        let limit = MAX_SYNTAX_LEVELS - self.levels;
        if count - 1 > limit {
            return Err(self.bare_error(&if self.features.luajit_messages {
                self.scope.limit_error(MAX_SYNTAX_LEVELS, "variable names")
            } else {
                self.scope.limit_error(limit, "variables in assignment")
            }));
        }
        Ok(())
    }

    /// An error near the next token.
    pub fn error(&self, problem: &str) -> Box<SyntaxError> {
        self.lexer.error_near(&self.token, problem)
    }

    /// An error at the next token that does not quote it.
    pub fn bare_error(&self, problem: &str) -> Box<SyntaxError> {
        self.error_at(&self.token, problem)
    }

    pub fn error_at(&self, token: &Token, problem: &str) -> Box<SyntaxError> {
        self.lexer.error_at(token.span, token.line, problem.as_bytes())
    }
}

/// Finds a chunk's first syntax error, with no machine.
pub fn check_syntax(chunk: Chunk, flavor: Flavor) -> Result<(), Box<SyntaxError>> {
    parse(&Rc::new(chunk), flavor).map(drop)
}
