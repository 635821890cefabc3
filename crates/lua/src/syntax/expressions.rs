//! The grammar of expressions.

use super::Parsed;
use super::ast::{
    Arithmetic, BinaryOp, Comparison, Expr, ExprKind, Field, Operation, Suffix, SuffixKind, UnaryOp,
};
use super::parser::Parser;
use super::token::TokenKind;
use crate::source::Span;

const UNARY_PRIORITY: u8 = 8;

/// An operator, and how tightly it binds to its left and to its right.
fn binary_operator(word: &str) -> Option<(BinaryOp, u8, u8)> {
    let arithmetic = |op, priority| (BinaryOp::Arithmetic(op), priority, priority);
    let comparison = |op| (BinaryOp::Comparison(op), 3, 3);
    Some(match word {
        "^" => (BinaryOp::Arithmetic(Arithmetic::Pow), 10, 9),
        "*" => arithmetic(Arithmetic::Mul, 7),
        "/" => arithmetic(Arithmetic::Div, 7),
        "%" => arithmetic(Arithmetic::Mod, 7),
        "+" => arithmetic(Arithmetic::Add, 6),
        "-" => arithmetic(Arithmetic::Sub, 6),
        ".." => (BinaryOp::Concat, 5, 4),
        "==" => comparison(Comparison::Equal),
        "~=" => comparison(Comparison::NotEqual),
        "<" => comparison(Comparison::Less),
        "<=" => comparison(Comparison::LessEqual),
        ">" => comparison(Comparison::Greater),
        ">=" => comparison(Comparison::GreaterEqual),
        "and" => (BinaryOp::And, 2, 2),
        "or" => (BinaryOp::Or, 1, 1),
        _ => return None,
    })
}

fn unary_operator(word: &str) -> Option<UnaryOp> {
    match word {
        "-" => Some(UnaryOp::Negate),
        "not" => Some(UnaryOp::Not),
        "#" => Some(UnaryOp::Length),
        _ => None,
    }
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Parsed<Expr> {
        self.expression_above(0)
    }

    pub fn expression_list(&mut self) -> Parsed<Vec<Expr>> {
        let mut list = Vec::new();
        loop {
            let expression = self.expression()?;
            let has_more = self.accept(",")?;
            list.push(expression.read_on(self.previous.line));
            if !has_more {
                return Ok(list);
            }
        }
    }

    /// An expression that runs from `start` to the last token consumed.
    fn expression_from(&self, start: Span, kind: ExprKind) -> Expr {
        Expr { kind, span: self.span_from(start), line: self.previous.line }
    }

    pub fn last_token_as(&self, kind: ExprKind) -> Expr {
        self.expression_from(self.previous.span, kind)
    }

    /// An expression whose operators all bind tighter than `floor`.
    fn expression_above(&mut self, floor: u8) -> Parsed<Expr> {
        self.nested(|parser| {
            let start = parser.token.span;
            let first = parser.unary_expression()?;
            let first_operator_line = parser.token.line;
            let mut operations = Vec::new();
            while let Some((op, left, right)) = binary_operator(parser.word())
                && left > floor
            {
                parser.advance()?;
                let right = parser.expression_above(right)?;
                operations.push(Operation { op, right, line: parser.previous.line });
            }
            if operations.is_empty() {
                return Ok(first);
            }
            let first = Box::new(first.read_on(first_operator_line));
            Ok(parser.expression_from(start, ExprKind::Binary(first, operations)))
        })
    }

    fn unary_expression(&mut self) -> Parsed<Expr> {
        let Some(op) = unary_operator(self.word()) else {
            return self.simple_expression();
        };
        let start = self.token.span;
        self.advance()?;
        let operand = Box::new(self.expression_above(UNARY_PRIORITY)?);
        Ok(self.expression_from(start, ExprKind::Unary(op, operand)))
    }

    fn simple_expression(&mut self) -> Parsed<Expr> {
        let kind = match &self.token.kind {
            TokenKind::Number(number) => ExprKind::Number(*number),
            TokenKind::String(text) => ExprKind::String(text.clone()),
            TokenKind::Word("nil") => ExprKind::Nil,
            TokenKind::Word("true") => ExprKind::Boolean(true),
            TokenKind::Word("false") => ExprKind::Boolean(false),
            TokenKind::Word("...") if self.scope.function.is_vararg => {
                self.scope.function.uses_varargs = true;
                ExprKind::Vararg
            }
            TokenKind::Word("...") => {
                return Err(self.error("cannot use '...' outside a vararg function"));
            }
            TokenKind::Word("{") => return self.table(),
            TokenKind::Word("function") => {
                self.advance()?;
                return self.function_body(self.previous.span, self.token.line, false);
            }
            _ => return self.suffixed_expression(),
        };
        self.advance()?;
        Ok(self.last_token_as(kind))
    }

    pub fn variable(&mut self) -> Parsed<Expr> {
        let name = self.name()?;
        let variable = self.resolve(name)?;
        Ok(self.last_token_as(ExprKind::Variable(variable)))
    }

    pub fn name_as_string(&mut self) -> Parsed<Expr> {
        let name = self.name()?;
        Ok(self.last_token_as(ExprKind::String(name)))
    }

    fn primary_expression(&mut self) -> Parsed<Expr> {
        let (start, line) = (self.token.span, self.token.line);
        if matches!(self.token.kind, TokenKind::Name(_)) {
            return self.variable();
        }
        if !self.accept("(")? {
            return Err(self.error("unexpected symbol"));
        }
        let inner = self.expression()?;
        self.expect_closing(")", "(", line)?;
        let inner = Box::new(inner.read_on(self.previous.line));
        Ok(self.expression_from(start, ExprKind::Parenthesized(inner)))
    }

    pub fn suffixed_expression(&mut self) -> Parsed<Expr> {
        let primary = self.primary_expression()?;
        let start = primary.span;
        let mut suffixes = Vec::new();
        loop {
            let first_line = self.token.line;
            let kind = match suffixes.last() {
                Some(Suffix { kind: SuffixKind::Method(_), .. }) => self.arguments()?,
                _ if self.accept(".")? => SuffixKind::Index(self.name_as_string()?),
                _ if self.accept(":")? => SuffixKind::Method(self.name()?),
                _ if self.word() == "[" => SuffixKind::Index(self.bracketed_key()?),
                _ if matches!(self.word(), "(" | "{") => self.arguments()?,
                _ if matches!(self.token.kind, TokenKind::String(_)) => self.arguments()?,
                _ => break,
            };
            let is_call = matches!(kind, SuffixKind::Call(_));
            let line = if is_call { first_line } else { self.previous.line };
            suffixes.push(Suffix { kind, span: self.span_from(start), line });
        }
        if suffixes.is_empty() {
            return Ok(primary);
        }
        Ok(self.expression_from(start, ExprKind::Suffixed(Box::new(primary), suffixes)))
    }

    fn bracketed_key(&mut self) -> Parsed<Expr> {
        self.expect("[")?;
        let key = self.expression()?;
        self.expect("]")?;
        Ok(key)
    }

    fn arguments(&mut self) -> Parsed<SuffixKind> {
        let line = self.token.line;
        let arguments = match self.token.kind {
            TokenKind::String(_) | TokenKind::Word("{") => vec![self.simple_expression()?],
            TokenKind::Word("(") if line != self.previous.line => {
                return Err(self.error("ambiguous syntax (function call x new statement)"));
            }
            TokenKind::Word("(") => {
                self.advance()?;
                let mut list = if self.word() == ")" { vec![] } else { self.expression_list()? };
                self.expect_closing(")", "(", line)?;
                let last = list.pop().map(|last| last.read_on(self.previous.line));
                list.extend(last);
                list
            }
            _ => return Err(self.error("function arguments expected")),
        };
        Ok(SuffixKind::Call(arguments))
    }

    fn table(&mut self) -> Parsed<Expr> {
        let (start, line) = (self.token.span, self.token.line);
        self.expect("{")?;
        let mut fields = Vec::new();
        while self.word() != "}" {
            fields.push(self.field()?);
            if !self.accept(",")? && !self.accept(";")? {
                break;
            }
        }
        self.expect_closing("}", "{", line)?;
        let last = fields.pop().map(|last| match last {
            Field::Positional(value) if !self.features.luajit_messages => {
                Field::Positional(value.read_on(self.previous.line))
            }
            field => field,
        });
        fields.extend(last);
        Ok(self.expression_from(start, ExprKind::Table { fields, first_line: line }))
    }

    fn field(&mut self) -> Parsed<Field> {
        let key = match self.token.kind {
            TokenKind::Word("[") => self.bracketed_key()?,
            TokenKind::Name(_) if self.look_ahead()? == TokenKind::Word("=") => {
                self.name_as_string()?
            }
            _ => return Ok(Field::Positional(self.expression()?)),
        };
        self.expect("=")?;
        let mut value = self.expression()?;
        value.assign_to(key.span);
        Ok(Field::Keyed { key, value })
    }

    /// The parameters, block and `end` of a function that began at `start`, on `line`.
    pub fn function_body(&mut self, start: Span, line: u32, is_method: bool) -> Parsed<Expr> {
        self.open_function(line);
        self.expect("(")?;
        if is_method {
            self.define(b"self"[..].into())?;
        }
        self.parameters()?;
        self.expect(")")?;
        self.scope.function.heading = self.span_from(start);
        let body = self.block()?;
        self.expect_closing("end", "function", line)?;
        let function = Box::new(self.close_function(body)?);
        Ok(self.expression_from(start, ExprKind::Function(function)))
    }

    fn parameters(&mut self) -> Parsed<()> {
        let mut has_more = self.word() != ")";
        while has_more && self.word() != "..." {
            if !matches!(self.token.kind, TokenKind::Name(_)) {
                return Err(self.error("<name> or '...' expected"));
            }
            let name = self.name()?;
            self.define(name)?;
            has_more = self.accept(",")?;
        }
        self.scope.function.parameters = self.scope.function.locals.len();
        if has_more {
            self.advance()?;
            self.scope.function.is_vararg = true;
            if self.features.lua_5_0_syntax {
                self.scope.function.arg = Some(self.define(b"arg"[..].into())?);
            }
        }
        Ok(())
    }
}
