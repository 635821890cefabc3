//! What each name and label refers to. Resolving while parsing tells the compiler, before it
//! meets a local, whether a closure will capture it.

use std::mem;

use rustc_hash::FxHashMap;

use super::Parsed;
use super::ast::{Block, Function, Local, LocalId, Upvalue, Variable};
use super::parser::Parser;
use super::token::Token;
use crate::limits::{MAX_LOCALS, MAX_UPVALUES};
use crate::source::{SyntaxError, Text};

pub const NO_LOOP: &str = "no loop to break";
/// Where a `break` outside any loop goes. No label can have this name.
const BREAK: &[u8] = b"break";

/// A function in the making, with what is in scope at this point of it.
#[derive(Default)]
pub(super) struct FunctionScope {
    pub function: Function,
    pub loop_depth: usize,
    /// The locals in scope, oldest first.
    visible: Vec<LocalId>,
    /// Locals declared whose scope has not begun, as `x` in `local x = x`.
    upcoming: usize,
    blocks: Vec<BlockScope>,
    /// The gotos that have left every block without meeting their label.
    lost_gotos: Vec<PendingGoto>,
    label_count: usize,
}

#[derive(Default)]
struct BlockScope {
    outer_locals: usize,
    labels: FxHashMap<Text, Label>,
    gotos: Vec<PendingGoto>,
}

struct Label {
    id: usize,
    /// How many locals are in scope at the label.
    locals: usize,
}

struct PendingGoto {
    id: usize,
    label: Text,
    token: Token,
    /// How many locals were in scope at the jump.
    locals: usize,
}

impl FunctionScope {
    fn find_local(&self, name: &[u8]) -> Option<LocalId> {
        self.visible.iter().rev().copied().find(|&id| &*self.function.locals[id].name == name)
    }

    pub fn limit_error(&self, limit: usize, what: &str) -> String {
        match self.function.first_line {
            0 => format!("main function has more than {limit} {what}"),
            line => format!("function at line {line} has more than {limit} {what}"),
        }
    }

    /// Makes a variable of the function just outside available in this one.
    fn capture(&mut self, name: &Text, outer: Variable) -> Result<Variable, String> {
        let upvalues = &self.function.upvalues;
        let index = upvalues.iter().position(|up| up.outer == outer).unwrap_or(upvalues.len());
        if index == MAX_UPVALUES {
            return Err(self.limit_error(MAX_UPVALUES, "upvalues"));
        }
        if index == upvalues.len() {
            self.function.upvalues.push(Upvalue { name: name.clone(), outer });
        }
        Ok(Variable::Upvalue(index as u8))
    }
}

impl Parser<'_> {
    /// Declares a local, which `bring_into_scope` later brings into scope.
    pub fn declare(&mut self, name: Text) -> Parsed<LocalId> {
        if self.scope.visible.len() + self.scope.upcoming == MAX_LOCALS {
            return Err(self.bare_error(&self.scope.limit_error(MAX_LOCALS, "local variables")));
        }
        self.scope.upcoming += 1;
        self.scope.function.locals.push(Local { name, is_captured: false });
        Ok(self.scope.function.locals.len() - 1)
    }

    pub fn bring_into_scope(&mut self, locals: &[LocalId]) {
        self.scope.upcoming -= locals.len();
        self.scope.visible.extend(locals);
    }

    /// Declares a local whose scope begins at once.
    pub fn define(&mut self, name: Text) -> Parsed<LocalId> {
        let local = self.declare(name)?;
        self.bring_into_scope(&[local]);
        Ok(local)
    }

    pub fn resolve(&mut self, name: Text) -> Parsed<Variable> {
        if let Some(local) = self.scope.find_local(&name) {
            return Ok(Variable::Local(local));
        }
        let mut outwards = self.outer_scopes.iter().enumerate().rev();
        let found = outwards.find_map(|(depth, scope)| Some((depth, scope.find_local(&name)?)));
        let Some((depth, local)) = found else {
            return Ok(Variable::Global(name));
        };

        self.outer_scopes[depth].function.locals[local].is_captured = true;
        let captured = (self.outer_scopes[depth + 1..].iter_mut().chain([&mut self.scope]))
            .try_fold(Variable::Local(local), |outer, scope| scope.capture(&name, outer));
        captured.map_err(|problem| self.bare_error(&problem))
    }

    pub fn open_function(&mut self, first_line: u32) {
        self.outer_scopes.push(mem::take(&mut self.scope));
        self.scope.function.first_line = first_line;
    }

    /// Ends the current function at the last token consumed.
    pub fn close_function(&mut self, body: Block) -> Parsed<Function> {
        let scope = mem::replace(&mut self.scope, self.outer_scopes.pop().unwrap_or_default());
        if let Some(lost) = scope.lost_gotos.first() {
            let problem = match &*lost.label {
                BREAK => NO_LOOP.into(),
                label => format!("undefined label '{}'", String::from_utf8_lossy(label)),
            };
            return Err(self.error_at(&lost.token, &problem));
        }
        let (end, end_line) = (self.previous.span, self.previous.line);
        let last_line = if scope.function.first_line == 0 { 0 } else { end_line };
        Ok(Function { body, last_line, end, end_line, ..scope.function })
    }

    /// Parses something whose locals and labels end with it.
    pub fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer_locals = self.scope.visible.len();
        self.scope.blocks.push(BlockScope { outer_locals, ..BlockScope::default() });
        let parsed = parse(self)?;
        let block = self.scope.blocks.pop().unwrap_or_default();
        for goto in block.gotos {
            match block.labels.get(&goto.label) {
                Some(label) if goto.locals < label.locals => {
                    return Err(self.scope_error(&goto, self.scope.visible[goto.locals]));
                }
                Some(label) => self.scope.function.goto_labels[goto.id] = label.id,
                None => self.defer_goto(PendingGoto { locals: outer_locals, ..goto }),
            }
        }
        self.scope.visible.truncate(outer_locals);
        Ok(parsed)
    }

    /// Notes a `goto` whose label was the last token consumed.
    pub fn add_goto(&mut self, label: Text) -> usize {
        let id = self.scope.function.goto_labels.len();
        self.scope.function.goto_labels.push(0);
        let (token, locals) = (self.previous.clone(), self.scope.visible.len());
        self.defer_goto(PendingGoto { id, label, token, locals });
        id
    }

    pub fn add_stray_break(&mut self) {
        self.add_goto(BREAK.into());
    }

    /// Notes a label. One that `ends_block` stands outside the scope of the block's locals, which
    /// is what lets `goto continue` pass them.
    pub fn add_label(&mut self, name: Text, ends_block: bool) -> Parsed<()> {
        let id = self.scope.label_count;
        self.scope.label_count += 1;
        let Some(block) = self.scope.blocks.last_mut() else {
            return Ok(());
        };
        let locals = if ends_block { block.outer_locals } else { self.scope.visible.len() };
        if block.labels.insert(name.clone(), Label { id, locals }).is_some() {
            let problem = format!("duplicate label '{}'", String::from_utf8_lossy(&name));
            return Err(self.error_at(&self.previous, &problem));
        }
        Ok(())
    }

    fn defer_goto(&mut self, goto: PendingGoto) {
        match self.scope.blocks.last_mut() {
            Some(block) => block.gotos.push(goto),
            None => self.scope.lost_gotos.push(goto),
        }
    }

    fn scope_error(&self, goto: &PendingGoto, skipped: LocalId) -> Box<SyntaxError> {
        let label = String::from_utf8_lossy(&goto.label);
        let local = String::from_utf8_lossy(&self.scope.function.locals[skipped].name);
        let problem = format!("<goto {label}> jumps into the scope of local '{local}'");
        self.error_at(&goto.token, &problem)
    }
}
