//! Compiled functions.
//!
//! The machine has registers, as Lua's does: a call's locals and temporaries are a window on its
//! coroutine's stack. It differs in two ways. Constants stand in the instructions themselves. And
//! a local that a closure captures lives in a heap cell from its birth, with the cell's handle in
//! its register, so that nothing ever points into a stack.

use std::cell::Cell;
use std::rc::Rc;

use super::heap::Sizes;
use super::source::{Chunk, Location, Span, Text};
use super::syntax::ast::Arithmetic;
use super::value::{StrRef, Value};

pub type Register = u8;
/// The index of an instruction.
pub type Target = u32;
/// Where in its table an instruction last found its key. Only a guess: it changes no result.
pub type SlotHint = Cell<u16>;

/// A compiled function in a machine's store of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProtoRef(pub(super) u32);

/// How many values a list has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count(u8);

impl Count {
    /// However many a call or `...` gives: they reach to the stack's `top`.
    pub const OPEN: Count = Count(u8::MAX);

    pub const fn exactly(count: u8) -> Count {
        Count(count)
    }

    #[inline(always)]
    pub fn fixed(self) -> Option<usize> {
        (self != Count::OPEN).then_some(self.0.into())
    }
}

/// A jump with a `when` is taken if its test gives that answer.
#[derive(Clone, Debug)]
#[rustfmt::skip]
pub enum Instruction {
    Move { to: Register, from: Register },
    Load { to: Register, value: Value },
    LoadNil { first: Register, count: u8 },

    /// Moves a register's value into a new cell, and leaves the cell in the register.
    NewCell { local: Register },
    GetCell { to: Register, cell: Register },
    SetCell { cell: Register, from: Register },
    GetUpvalue { to: Register, index: u8 },
    SetUpvalue { index: u8, from: Register },

    GetGlobal { to: Register, key: StrRef, hint: SlotHint },
    SetGlobal { key: StrRef, from: Register, hint: SlotHint },
    GetField { to: Register, object: Register, key: StrRef, hint: SlotHint },
    SetField { object: Register, key: StrRef, from: Register, hint: SlotHint },
    GetIndex { to: Register, object: Register, key: Register },
    SetIndex { object: Register, key: Register, from: Register },
    /// A `GetField` that also puts the object after `to`, to be `self`.
    GetMethod { to: Register, object: Register, key: StrRef, hint: SlotHint },

    /// `items` and `fields` only reserve memory.
    NewTable { to: Register, items: u16, fields: u16, sizes: Sizes },
    InitField { table: Register, key: StrRef, from: Register },
    InitIndex { table: Register, key: Register, from: Register },
    /// Stores the registers after `table` as its items, the first at index `skip + 1`.
    InitItems { table: Register, skip: u32, count: Count },

    Add { to: Register, left: Register, right: Register },
    Sub { to: Register, left: Register, right: Register },
    Mul { to: Register, left: Register, right: Register },
    Div { to: Register, left: Register, right: Register },
    Mod { to: Register, left: Register, right: Register },
    Pow { to: Register, left: Register, right: Register },
    AddNumber { to: Register, left: Register, right: f64 },
    SubNumber { to: Register, left: Register, right: f64 },
    MulNumber { to: Register, left: Register, right: f64 },
    DivNumber { to: Register, left: Register, right: f64 },
    ModNumber { to: Register, left: Register, right: f64 },
    PowNumber { to: Register, left: Register, right: f64 },
    Negate { to: Register, from: Register },
    Not { to: Register, from: Register },
    Length { to: Register, from: Register },
    /// Joins the registers from `first` to `last`, which it overwrites.
    Concat { to: Register, first: Register, last: Register },

    Jump { target: Target },
    JumpIfTruthy { value: Register, when: bool, target: Target },
    JumpIfEqual { left: Register, right: Register, when: bool, target: Target },
    JumpIfLess { left: Register, right: Register, when: bool, target: Target },
    JumpIfLessEqual { left: Register, right: Register, when: bool, target: Target },
    JumpIfConstant { left: Register, right: Value, when: bool, target: Target },
    JumpIfBelow { left: Register, right: f64, or_equal: bool, when: bool, target: Target },
    JumpIfAbove { left: Register, right: f64, or_equal: bool, when: bool, target: Target },

    /// The arguments follow `function`, and the results replace it.
    Call { function: Register, arguments: Count, results: Count },
    /// An open `Return` follows, for when the function is native and so cannot replace its caller.
    TailCall { function: Register, arguments: Count },
    Return { first: Register, count: Count },
    Closure { to: Register, proto: ProtoRef },
    Vararg { first: Register, count: Count },
    /// Builds the old `arg` table.
    ArgTable { to: Register },
    /// Lets a watching host look at the next instruction, which may take an open list.
    Probe { id: u32, is_open: bool },

    // A loop has three registers of state, and its variables follow them.
    ForPrepare { state: Register, target: Target },
    ForLoop { state: Register, target: Target },
    IteratorCall { state: Register, results: u8 },
    IteratorLoop { state: Register, target: Target },
}

impl Instruction {
    /// Whether it reads or writes a key, and so may follow `__index` or `__newindex`.
    pub fn is_lookup(&self) -> bool {
        use Instruction::*;
        matches!(self, GetGlobal { .. } | GetField { .. } | GetIndex { .. } | GetMethod { .. })
            || matches!(self, SetGlobal { .. } | SetField { .. } | SetIndex { .. })
    }

    /// Whether the instruction before it left values that reach to the stack's `top`.
    pub fn takes_open_list(&self) -> bool {
        use Instruction::*;
        matches!(
            self,
            Probe { is_open: true, .. }
                | Call { arguments: Count::OPEN, .. }
                | TailCall { arguments: Count::OPEN, .. }
                | Return { count: Count::OPEN, .. }
                | InitItems { count: Count::OPEN, .. }
        )
    }
}

impl Arithmetic {
    #[inline(always)]
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Arithmetic::Add => left + right,
            Arithmetic::Sub => left - right,
            Arithmetic::Mul => left * right,
            Arithmetic::Div => left / right,
            Arithmetic::Mod => left - (left / right).floor() * right,
            Arithmetic::Pow => libm::pow(left, right),
        }
    }
}

/// Where an instruction came from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub span: Span,
    pub line: u32,
    /// The statement that begins with this instruction, if one does.
    pub statement: Option<Span>,
}

/// What an error message calls a value, as in "attempt to call method 'draw'".
#[derive(Clone, Debug)]
pub struct Origin {
    /// `local`, `global`, `upvalue`, `field` or `method`.
    pub kind: &'static str,
    pub name: Text,
}

impl Origin {
    /// The name of a field whose key is no constant string.
    pub(super) const UNKNOWN_NAME: &[u8] = b"?";
}

#[derive(Clone, Debug)]
pub struct LocalInfo {
    pub name: Text,
    pub register: Register,
    /// The instructions during which it is in scope.
    pub scope: std::ops::Range<Target>,
}

/// Where a new closure finds the cell for one of its upvalues.
#[derive(Clone, Copy, Debug)]
pub enum Capture {
    Register(Register),
    Upvalue(u8),
}

/// A compiled function. It never changes, so all clones of a machine share it.
#[derive(Clone, Debug, Default)]
pub struct Proto {
    pub(super) code: Vec<Instruction>,
    pub(super) parameters: u8,
    pub(super) is_vararg: bool,
    pub(super) registers: u8,
    pub(super) captures: Vec<Capture>,
    /// The strings and functions that `code` names, for the collector.
    pub(super) strings: Vec<StrRef>,
    pub(super) children: Vec<ProtoRef>,

    pub chunk: Rc<Chunk>,
    /// Both 0 for a main chunk.
    pub first_line: u32,
    pub last_line: u32,
    /// From `function` to the end of the parameters.
    pub heading: Span,
    /// What its definition assigns it to: the `a.f` of `function a.f()` or `a.f = function()`.
    pub name: Option<Span>,
    /// One for each instruction.
    pub(super) sites: Vec<Site>,
    /// The names of instructions' operands, in the order of the code.
    pub(super) origins: Vec<(Target, Register, Origin)>,
    pub(super) locals: Vec<LocalInfo>,
    pub(super) upvalue_names: Vec<Text>,
}

impl Proto {
    /// Whether it is a whole chunk, such as a file, and not a function within one.
    pub fn is_top_level(&self) -> bool {
        self.first_line == 0
    }

    pub(super) fn location(&self, pc: usize) -> Location {
        let Site { span, line, .. } = self.sites[pc];
        Location { chunk: self.chunk.clone(), span, line }
    }

    /// What the instruction at `pc` calls the value in `register`.
    pub(super) fn origin(&self, pc: usize, register: Register) -> Option<&Origin> {
        let first = self.origins.partition_point(|(at, ..)| (*at as usize) < pc);
        let mut named = self.origins[first..].iter().take_while(|(at, ..)| *at as usize == pc);
        named.find(|(_, operand, _)| *operand == register).map(|(.., origin)| origin)
    }

    /// The locals in scope at `pc`, oldest first.
    pub(super) fn locals_at(&self, pc: usize) -> impl Iterator<Item = &LocalInfo> {
        self.locals.iter().filter(move |local| local.scope.contains(&(pc as Target)))
    }
}
