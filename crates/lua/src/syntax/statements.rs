//! The grammar of statements.

use super::Parsed;
use super::ast::{
    Block, Branch, Expr, ExprKind, For, LocalId, Statement, StatementKind, Suffix, SuffixKind,
};
use super::parser::Parser;
use super::scopes::NO_LOOP;
use super::token::TokenKind;
use crate::source::Span;

impl Parser<'_> {
    pub fn block(&mut self) -> Parsed<Block> {
        self.scoped(Self::statements)
    }

    fn statements(&mut self) -> Parsed<Block> {
        self.nested(|parser| {
            let mut block = Block::new();
            while !parser.at_block_end() {
                let must_be_last = matches!(parser.word(), "return" | "break");
                block.push(parser.statement()?);
                parser.accept(";")?;
                if must_be_last {
                    break;
                }
            }
            Ok(block)
        })
    }

    fn at_block_end(&self) -> bool {
        matches!(self.word(), "else" | "elseif" | "end" | "until")
            || self.token.kind == TokenKind::End
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let (start, line) = (self.token.span, self.token.line);
        let parse = match self.word() {
            "if" => Self::if_statement,
            "while" => Self::while_statement,
            "do" => Self::do_statement,
            "for" => Self::for_statement,
            "repeat" => Self::repeat_statement,
            "function" => Self::function_statement,
            "local" => Self::local_statement,
            "return" => Self::return_statement,
            "break" => Self::break_statement,
            "::" => Self::label_statement,
            _ if self.at_goto()? => Self::goto_statement,
            _ => return self.expression_statement(),
        };
        self.advance()?;
        parse(self, start, line)
    }

    /// A statement that runs from `start` to the last token consumed.
    fn finish(&self, kind: StatementKind, start: Span) -> Parsed<Statement> {
        Ok(Statement { kind, span: self.span_from(start), line: self.previous.line })
    }

    fn if_statement(&mut self, start: Span, line: u32) -> Parsed<Statement> {
        let mut branches = Vec::new();
        loop {
            let keyword = self.previous.span;
            let condition = self.expression()?;
            self.expect("then")?;
            let heading = self.span_from(keyword);
            branches.push(Branch { heading, condition, body: self.block()? });
            if !self.accept("elseif")? {
                break;
            }
        }
        let otherwise = if self.accept("else")? { self.block()? } else { Block::new() };
        self.expect_closing("end", "if", line)?;
        Ok(Statement { kind: StatementKind::If { branches, otherwise }, span: start, line })
    }

    fn in_loop<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.scope.loop_depth += 1;
        let parsed = self.scoped(parse)?;
        self.scope.loop_depth -= 1;
        Ok(parsed)
    }

    fn while_statement(&mut self, start: Span, line: u32) -> Parsed<Statement> {
        let condition = self.expression()?;
        self.expect("do")?;
        let span = self.span_from(start);
        let body = self.in_loop(Self::statements)?;
        self.expect_closing("end", "while", line)?;
        Ok(Statement { kind: StatementKind::While { condition, body }, span, line })
    }

    fn do_statement(&mut self, start: Span, line: u32) -> Parsed<Statement> {
        let body = self.block()?;
        self.expect_closing("end", "do", line)?;
        Ok(Statement { kind: StatementKind::Do(body), span: start, line })
    }

    fn repeat_statement(&mut self, _start: Span, line: u32) -> Parsed<Statement> {
        // The condition sees the body's locals.
        self.in_loop(|parser| {
            let body = parser.statements()?;
            parser.expect_closing("until", "repeat", line)?;
            let until = parser.previous.span;
            let condition = parser.expression()?;
            parser.finish(StatementKind::Repeat { body, condition }, until)
        })
    }

    fn for_statement(&mut self, start: Span, line: u32) -> Parsed<Statement> {
        let first_name = self.name()?;
        let is_numeric = match self.word() {
            "=" => true,
            "," | "in" => false,
            _ => return Err(self.error("'=' or 'in' expected")),
        };
        let hidden =
            if is_numeric { ["index", "limit", "step"] } else { ["generator", "state", "control"] };
        let state =
            hidden.iter().map(|role| self.declare(format!("(for {role})").as_bytes().into()));
        let state = state.collect::<Parsed<Vec<_>>>()?;
        let first = self.declare(first_name)?;
        let variables = self.more_locals(first)?;

        self.expect(if is_numeric { "=" } else { "in" })?;
        let turn_line = if is_numeric { line } else { self.token.line };
        let values = if is_numeric { self.numeric_range()? } else { self.expression_list()? };
        self.expect("do")?;
        let (span, do_line) = (self.span_from(start), self.previous.line);
        let body = self.in_loop(|parser| {
            parser.bring_into_scope(&state);
            parser.bring_into_scope(&variables);
            parser.block()
        })?;
        self.expect_closing("end", "for", line)?;

        let kind = if is_numeric { StatementKind::NumericFor } else { StatementKind::GenericFor };
        let parts = For { state, variables, values, body, turn_line };
        Ok(Statement { kind: kind(Box::new(parts)), span, line: do_line })
    }

    fn numeric_range(&mut self) -> Parsed<Vec<Expr>> {
        let mut range = vec![self.expression()?];
        self.expect(",")?;
        range.push(self.expression()?);
        range.push(if self.accept(",")? {
            self.expression()?
        } else {
            self.last_token_as(ExprKind::Number(1.0))
        });
        Ok(range)
    }

    /// The rest of a list of new names.
    fn more_locals(&mut self, first: LocalId) -> Parsed<Vec<LocalId>> {
        let mut locals = vec![first];
        while self.accept(",")? {
            let name = self.name()?;
            locals.push(self.declare(name)?);
        }
        Ok(locals)
    }

    /// `function a.b:c() end` is an assignment to `a.b.c`.
    fn function_statement(&mut self, start: Span, line: u32) -> Parsed<Statement> {
        let mut target = self.variable()?;
        let mut path = Vec::new();
        let mut is_method = false;
        while !is_method && matches!(self.word(), "." | ":") {
            is_method = self.word() == ":";
            self.advance()?;
            let kind = SuffixKind::Index(self.name_as_string()?);
            path.push(Suffix { kind, span: self.span_from(target.span), line: self.previous.line });
        }
        if !path.is_empty() {
            let span = self.span_from(target.span);
            target = Expr { kind: ExprKind::Suffixed(Box::new(target), path), span, line };
        }
        let span = self.span_from(start);
        let mut function = self.function_body(start, line, is_method)?;
        function.assign_to(target.span);
        let values = vec![function];
        Ok(Statement { kind: StatementKind::Assign { targets: vec![target], values }, span, line })
    }

    fn local_statement(&mut self, start: Span, _line: u32) -> Parsed<Statement> {
        let is_function = self.accept("function")?;
        let name = self.name()?;
        let name_span = self.previous.span;
        if is_function {
            let local = self.define(name)?;
            let span = self.span_from(start);
            let mut function = self.function_body(start, self.token.line, false)?;
            function.assign_to(name_span);
            let line = function.line;
            return Ok(Statement {
                kind: StatementKind::LocalFunction { local, function },
                span,
                line,
            });
        }
        let first = self.declare(name)?;
        let locals = self.more_locals(first)?;
        let mut values = if self.accept("=")? { self.expression_list()? } else { Vec::new() };
        if let Some(first) = values.first_mut() {
            first.assign_to(name_span);
        }
        self.bring_into_scope(&locals);
        self.finish(StatementKind::Local { locals, values }, start)
    }

    fn return_statement(&mut self, start: Span, _line: u32) -> Parsed<Statement> {
        let is_bare = self.at_block_end() || self.word() == ";";
        let values = if is_bare { Vec::new() } else { self.expression_list()? };
        self.finish(StatementKind::Return(values), start)
    }

    fn break_statement(&mut self, start: Span, _line: u32) -> Parsed<Statement> {
        if self.scope.loop_depth == 0 {
            if !self.features.goto {
                return Err(self.error(NO_LOOP));
            }
            self.add_stray_break();
        }
        self.finish(StatementKind::Break, start)
    }

    /// `goto` is not reserved: it is a statement only before a name.
    fn at_goto(&self) -> Parsed<bool> {
        let is_goto = |kind: &TokenKind| matches!(kind, TokenKind::Name(it) if &**it == b"goto");
        if !self.features.goto || !is_goto(&self.token.kind) {
            return Ok(false);
        }
        let next = self.look_ahead()?;
        Ok(matches!(next, TokenKind::Name(_)) && !is_goto(&next))
    }

    fn goto_statement(&mut self, start: Span, _line: u32) -> Parsed<Statement> {
        let label = self.name()?;
        let goto = self.add_goto(label);
        self.finish(StatementKind::Goto(goto), start)
    }

    /// A run of labels, taken together since all of them may end the block.
    fn label_statement(&mut self, start: Span, line: u32) -> Parsed<Statement> {
        let mut names = Vec::new();
        while names.is_empty() || self.accept("::")? {
            names.push(self.name()?);
            self.expect("::")?;
        }
        let ends_block = self.at_block_end() && self.word() != "until";
        let mut labels = Block::new();
        for name in names {
            self.add_label(name, ends_block)?;
            labels.push(Statement { kind: StatementKind::Label, span: start, line });
        }
        self.finish(StatementKind::Do(labels), start)
    }

    fn expression_statement(&mut self) -> Parsed<Statement> {
        let start = self.token.span;
        let first = self.suffixed_expression()?;
        if first.is_call() {
            return self.finish(StatementKind::Call(first), start);
        }
        let mut targets = vec![first];
        loop {
            if !targets.last().is_some_and(Expr::is_assignable) {
                return Err(self.error("syntax error"));
            }
            if !self.accept(",")? {
                break;
            }
            targets.push(self.suffixed_expression()?);
            self.check_targets(targets.len())?;
        }
        self.expect("=")?;
        let mut values = self.expression_list()?;
        for (value, target) in values.iter_mut().zip(&targets) {
            value.assign_to(target.span);
        }
        self.finish(StatementKind::Assign { targets, values }, start)
    }
}
