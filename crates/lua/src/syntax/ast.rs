//! The syntax tree.
//!
//! Whatever source can repeat without nesting (`a + b + c`, `a.b.c`, `elseif`) is a list here, so
//! the tree is no deeper than the syntax levels allow, and it is safe to walk by recursion.
//!
//! A `line` is the one that real Lua blames for an operation. That is usually the last line read
//! when its one-pass compiler emits the instruction, which only the parser can know.

use crate::source::{Span, Text};

/// An index into the enclosing function's `locals`.
pub type LocalId = usize;
pub type Block = Vec<Statement>;

#[derive(Debug, Default)]
pub struct Function {
    /// Every local that the function declares, parameters first.
    pub locals: Vec<Local>,
    pub parameters: usize,
    pub is_vararg: bool,
    /// The hidden `arg` of a vararg function. It gets a table unless the function uses `...`.
    pub arg: Option<LocalId>,
    pub uses_varargs: bool,
    pub upvalues: Vec<Upvalue>,
    /// The label that each `goto` leads to.
    pub goto_labels: Vec<usize>,
    pub body: Block,
    /// Both 0 for the main chunk.
    pub first_line: u32,
    pub last_line: u32,
    /// From `function` to the end of the parameters.
    pub heading: Span,
    /// What its definition assigns it to: the `a.f` of `function a.f()` or `a.f = function()`.
    pub name: Option<Span>,
    /// The closing `end`.
    pub end: Span,
    pub end_line: u32,
}

#[derive(Debug)]
pub struct Local {
    pub name: Text,
    /// Whether an inner function uses it.
    pub is_captured: bool,
}

#[derive(Debug)]
pub struct Upvalue {
    pub name: Text,
    /// What it is to the function just outside: a local or an upvalue.
    pub outer: Variable,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Variable {
    Local(LocalId),
    Upvalue(u8),
    Global(Text),
}

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// The whole statement, or the heading of one that holds a block.
    pub span: Span,
    pub line: u32,
}

#[derive(Debug)]
pub enum StatementKind {
    Local {
        locals: Vec<LocalId>,
        values: Vec<Expr>,
    },
    LocalFunction {
        local: LocalId,
        function: Expr,
    },
    Assign {
        targets: Vec<Expr>,
        values: Vec<Expr>,
    },
    Call(Expr),
    Do(Block),
    While {
        condition: Expr,
        body: Block,
    },
    Repeat {
        body: Block,
        condition: Expr,
    },
    If {
        branches: Vec<Branch>,
        otherwise: Block,
    },
    NumericFor(Box<For>),
    GenericFor(Box<For>),
    Return(Vec<Expr>),
    Break,
    /// An index into the function's `goto_labels`.
    Goto(usize),
    /// Labels are numbered in the order of the source.
    Label,
}

#[derive(Debug)]
pub struct Branch {
    pub heading: Span,
    pub condition: Expr,
    pub body: Block,
}

#[derive(Debug)]
pub struct For {
    /// The three hidden locals that hold the loop's state.
    pub state: Vec<LocalId>,
    pub variables: Vec<LocalId>,
    pub values: Vec<Expr>,
    pub body: Block,
    /// The line blamed for each turn of the loop.
    pub turn_line: u32,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
    pub line: u32,
}

#[derive(Debug)]
pub enum ExprKind {
    Nil,
    Boolean(bool),
    Number(f64),
    String(Text),
    Vararg,
    Function(Box<Function>),
    Table {
        fields: Vec<Field>,
        first_line: u32,
    },
    Variable(Variable),
    Parenthesized(Box<Expr>),
    Unary(UnaryOp, Box<Expr>),
    /// Operations applied from left to right, each binding no tighter than the one before.
    Binary(Box<Expr>, Vec<Operation>),
    /// Indexing and calls, applied from left to right.
    Suffixed(Box<Expr>, Vec<Suffix>),
}

#[derive(Debug)]
pub enum Field {
    Positional(Expr),
    Keyed { key: Expr, value: Expr },
}

#[derive(Debug)]
pub struct Operation {
    pub op: BinaryOp,
    pub right: Expr,
    pub line: u32,
}

#[derive(Debug)]
pub struct Suffix {
    pub kind: SuffixKind,
    /// From the start of the whole expression to the end of this suffix.
    pub span: Span,
    pub line: u32,
}

#[derive(Debug)]
pub enum SuffixKind {
    Index(Expr),
    /// `:name`. A `Call` always follows.
    Method(Text),
    Call(Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Negate,
    Not,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Arithmetic(Arithmetic),
    Comparison(Comparison),
    Concat,
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    Pow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
}

impl Expr {
    fn last_suffix(&self) -> Option<&SuffixKind> {
        match &self.kind {
            ExprKind::Suffixed(_, suffixes) => suffixes.last().map(|suffix| &suffix.kind),
            _ => None,
        }
    }

    pub fn is_call(&self) -> bool {
        matches!(self.last_suffix(), Some(SuffixKind::Call(_)))
    }

    pub fn is_assignable(&self) -> bool {
        matches!(self.kind, ExprKind::Variable(_))
            || matches!(self.last_suffix(), Some(SuffixKind::Index(_)))
    }

    /// Whether it gives all its values when it ends a list.
    pub fn is_multiple(&self) -> bool {
        self.is_call() || matches!(self.kind, ExprKind::Vararg)
    }

    /// Real Lua emits a final read only when it has seen what follows, and blames that line.
    pub fn read_on(mut self, line: u32) -> Expr {
        match &mut self.kind {
            ExprKind::Variable(_) => self.line = line,
            ExprKind::Suffixed(_, suffixes) => {
                if let Some(last @ Suffix { kind: SuffixKind::Index(_), .. }) = suffixes.last_mut()
                {
                    last.line = line;
                }
            }
            _ => {}
        }
        self
    }

    /// If it is a function, notes what that is assigned to.
    pub fn assign_to(&mut self, target: Span) {
        if let ExprKind::Function(function) = &mut self.kind {
            function.name = Some(target);
        }
    }
}
