//! Where an instruction takes values from and where it puts them, for whoever follows a value
//! through a run. Nothing here changes the machine.

use std::rc::Rc;

use super::inspect::Level;
use super::state::Machine;
use crate::code::{Count, Instruction, Proto, Register};
use crate::source::{Location, Text};
use crate::thread::{Next, Then, Work};
use crate::value::{CellRef, ThreadRef, Value};

/// Where a variable or a temporary value lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// A slot in the stack of the call's coroutine.
    Stack(usize),
    Cell(CellRef),
}

/// A value that an instruction uses, with its stack slot unless it is a constant.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    pub value: Value,
    pub slot: Option<usize>,
}

/// A run of stack slots.
#[derive(Clone, Copy, Debug)]
pub struct List {
    pub first: usize,
    /// Nothing for an open list, which has as many values as a call or `...` gives.
    pub count: Option<usize>,
}

/// What an instruction does with values. A `to` is a stack slot.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Effect {
    Copy { to: Storage, from: Storage },
    /// A local moves into the cell that closures will share.
    Capture { local: usize },
    Constant { to: usize },
    /// Variables that were given no value.
    Blank { to: List },
    /// A new table or function.
    Create { to: usize },
    /// An operator. Of a longer concatenation, the operands are the first two that need a metamethod.
    Compute { to: usize, operands: [Operand; 2] },
    Compare { operands: [Operand; 2] },
    /// A method's read also puts the object after `to`.
    Read { to: usize, object: Operand, key: Operand, is_method: bool },
    Write { object: Operand, key: Operand, value: Operand },
    /// A constructor stores one field, or its items from the index `skip + 1` on.
    InitField { table: Value, key: Operand, value: Operand },
    InitItems { table: Value, skip: usize, items: List },
    Call { function: Operand, arguments: List, results: List },
    Return { values: List },
    Vararg { to: List },
    /// A numeric loop checks its start, limit and step, or sets its variable.
    LoopBounds { bounds: [Operand; 3] },
    LoopCounter { to: usize },
}

/// What the machine's next step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Instruction,
    /// A hop of a lookup.
    Hop,
    /// Rust's own work: a native function, or the start of a coroutine. A protected call that it
    /// was waiting for may have `failed`.
    Native {
        failed: bool,
    },
    /// A collection, or the start of a finalizer.
    Collection,
    /// Any step of a coroutine that has a debug hook.
    Hooked,
}

/// One instruction of one call. It stays readable after the call has ended.
#[derive(Clone)]
pub struct CodePoint {
    proto: Rc<Proto>,
    pc: usize,
    base: usize,
}

impl CodePoint {
    pub fn proto(&self) -> &Proto {
        &self.proto
    }

    pub fn location(&self) -> Location {
        self.proto.location(self.pc)
    }

    /// Whether it is the first instruction of its function.
    pub fn is_entry(&self) -> bool {
        self.pc == 0
    }

    /// The slots of its function's parameters.
    pub fn parameters(&self) -> List {
        List { first: self.base, count: Some(self.proto.parameters.into()) }
    }

    /// The variable that the instruction reads from `storage`, unless that holds a temporary.
    pub fn variable(&self, storage: Storage) -> Option<&Text> {
        let register = match (storage, &self.proto.code[self.pc]) {
            (Storage::Stack(slot), _) => slot.checked_sub(self.base)?,
            (_, &Instruction::GetCell { cell, .. }) => cell.into(),
            (_, &Instruction::GetUpvalue { index, .. }) => {
                return self.proto.upvalue_names.get(usize::from(index));
            }
            _ => return None,
        };
        let local = self.proto.locals_at(self.pc).find(|it| usize::from(it.register) == register);
        // A loop's hidden locals have names in brackets.
        local.map(|local| &local.name).filter(|name| !name.starts_with(b"("))
    }
}

impl Machine {
    pub fn phase(&self) -> Phase {
        match self.next {
            _ if self.thread.hook.is_some() => Phase::Hooked,
            Next::Instruction | Next::Task { .. } if self.has_pending_gc() => Phase::Collection,
            Next::Instruction => Phase::Instruction,
            Next::Hop(_) => Phase::Hop,
            Next::Task { failed, .. } => Phase::Native { failed },
            _ => Phase::Native { failed: false },
        }
    }

    /// The running coroutine.
    pub fn running(&self) -> ThreadRef {
        self.running
    }

    /// What is in a cell, if that handle is in use at this moment.
    pub fn cell_value(&self, cell: CellRef) -> Option<Value> {
        self.heap.cell_if_in_use(cell)
    }

    /// What is in a slot of a live coroutine's stack, and the function whose call has that slot.
    pub fn stack_value(&self, thread: ThreadRef, slot: usize) -> Option<(Value, Value)> {
        let thread = self.thread(thread);
        let frame = thread.frames.iter().rfind(|frame| frame.function as usize <= slot)?;
        Some((*thread.stack.get(slot)?, thread.stack[frame.function as usize]))
    }
}

impl<'a> Level<'a> {
    /// Where it stands, if it is Lua.
    pub fn code_point(&self) -> Option<CodePoint> {
        let (frame, (_, pc)) = (self.frame()?, self.position()?);
        let proto = self.lua.protos.shared(frame.script?.proto);
        Some(CodePoint { proto, pc, base: frame.base as usize })
    }

    /// Its coroutine, if that is the running one or has resumed it.
    pub fn coroutine(&self) -> Option<ThreadRef> {
        let lua = self.lua;
        let mut active = std::iter::successors(Some(lua.running), |&it| lua.thread(it).resumer);
        active.find(|&it| std::ptr::eq(lua.thread(it), self.thread))
    }

    /// The stack slot of its function, which no other call in progress in its coroutine has.
    pub fn function_slot(&self) -> Option<usize> {
        Some(self.frame()?.function as usize)
    }

    /// Whether its results are of no use to its caller as values, as those of `__lt` and `__gc` are.
    pub fn drops_results(&self) -> bool {
        match self.frame().map(|frame| frame.then) {
            Some(Then::Compare { .. }) => true,
            Some(Then::Wake) => {
                matches!(self.thread.waiting.last().map(|it| &it.work), Some(Work::Interrupted(_)))
            }
            _ => false,
        }
    }

    /// The values in a list. The end of an open one is known only just before it is used.
    pub fn values(&self, List { first, count }: List) -> &'a [Value] {
        let end = count.map_or(self.thread.top, |count| first + count);
        self.thread.stack.get(first..end).unwrap_or_default()
    }

    /// The locals in scope, oldest first, each with where it lives.
    pub fn local_storage(self) -> impl Iterator<Item = (&'a Text, Storage)> {
        let base = self.frame().map_or(0, |frame| frame.base as usize);
        let locals = self.position().into_iter().flat_map(|(proto, pc)| proto.locals_at(pc));
        locals.filter_map(move |local| {
            let slot = base + usize::from(local.register);
            let cell = self.thread.stack.get(slot)?.as_cell();
            Some((&local.name, cell.map_or(Storage::Stack(slot), Storage::Cell)))
        })
    }

    /// What the instruction in progress does, if it moves, makes or needs any value.
    pub fn effect(&self) -> Option<Effect> {
        use Instruction::*;
        let (frame, (proto, pc)) = (self.frame()?, self.position()?);
        let (heap, closure) = (&self.lua.heap, frame.script?.closure);
        let slot = |register: Register| frame.base as usize + usize::from(register);
        let value = |register| self.thread.stack.get(slot(register)).copied().unwrap_or_default();
        let operand = |register| Operand { value: value(register), slot: Some(slot(register)) };
        let constant = |value: Value| Operand { value, slot: None };
        let globals = || constant(heap[closure].environment.into());
        let list = |first, count: Count| List { first: slot(first), count: count.fixed() };

        let stack = |register| Storage::Stack(slot(register));
        let cell = |register| value(register).as_cell().map(Storage::Cell);
        let upvalue = |index: u8| Storage::Cell(heap[closure].upvalues[usize::from(index)]);
        let compute = |to, operands| Effect::Compute { to: slot(to), operands };
        let compare = |left, right| Effect::Compare { operands: [left, right] };
        let read = |to, object, key| Effect::Read { to: slot(to), object, key, is_method: false };
        let write = |object, key, from| Effect::Write { object, key, value: operand(from) };
        let init =
            |table, key, from| Effect::InitField { table: value(table), key, value: operand(from) };
        let call = |function, arguments, results| Effect::Call {
            function: operand(function),
            arguments: list(function + 1, arguments),
            results: list(function, results),
        };

        Some(match proto.code[pc] {
            Move { to, from } => Effect::Copy { to: stack(to), from: stack(from) },
            GetCell { to, cell: from } => Effect::Copy { to: stack(to), from: cell(from)? },
            SetCell { cell: to, from } => Effect::Copy { to: cell(to)?, from: stack(from) },
            GetUpvalue { to, index } => Effect::Copy { to: stack(to), from: upvalue(index) },
            SetUpvalue { index, from } => Effect::Copy { to: upvalue(index), from: stack(from) },
            NewCell { local } => Effect::Capture { local: slot(local) },
            Load { to, .. } => Effect::Constant { to: slot(to) },
            LoadNil { first, count } => Effect::Blank { to: list(first, Count::exactly(count)) },
            NewTable { to, .. } | Closure { to, .. } | ArgTable { to } => {
                Effect::Create { to: slot(to) }
            }

            GetGlobal { to, key, .. } => read(to, globals(), constant(key.into())),
            GetField { to, object, key, .. } => read(to, operand(object), constant(key.into())),
            GetIndex { to, object, key } => read(to, operand(object), operand(key)),
            GetMethod { to, object, key, .. } => Effect::Read {
                to: slot(to),
                object: operand(object),
                key: constant(key.into()),
                is_method: true,
            },
            SetGlobal { key, from, .. } => write(globals(), constant(key.into()), from),
            SetField { object, key, from, .. } => {
                write(operand(object), constant(key.into()), from)
            }
            SetIndex { object, key, from } => write(operand(object), operand(key), from),
            InitField { table, key, from } => init(table, constant(key.into()), from),
            InitIndex { table, key, from } => init(table, operand(key), from),
            InitItems { table, skip, count } => Effect::InitItems {
                table: value(table),
                skip: skip as usize,
                items: list(table + 1, count),
            },

            Add { to, left, right }
            | Sub { to, left, right }
            | Mul { to, left, right }
            | Div { to, left, right }
            | Mod { to, left, right }
            | Pow { to, left, right } => compute(to, [operand(left), operand(right)]),
            AddNumber { to, left, right }
            | SubNumber { to, left, right }
            | MulNumber { to, left, right }
            | DivNumber { to, left, right }
            | ModNumber { to, left, right }
            | PowNumber { to, left, right } => compute(to, [operand(left), constant(right.into())]),
            Negate { to, from } | Not { to, from } | Length { to, from } => {
                compute(to, [operand(from); 2])
            }
            Concat { to, first, last } => {
                let is_text =
                    |at| value(at).as_string().is_some() || value(at).as_number().is_some();
                let right = (first + 1..=last).rfind(|&at| !is_text(at - 1) || !is_text(at));
                let right = right.unwrap_or(last);
                compute(to, [operand(right - 1), operand(right)])
            }

            Call { function, arguments, results } => call(function, arguments, results),
            TailCall { function, arguments } => call(function, arguments, Count::OPEN),
            IteratorCall { state, results } => Effect::Call {
                function: operand(state),
                arguments: list(state + 1, Count::exactly(2)),
                results: list(state + 3, Count::exactly(results)),
            },
            IteratorLoop { state, .. } => {
                Effect::Copy { to: stack(state + 2), from: stack(state + 3) }
            }
            Return { first, count } => Effect::Return { values: list(first, count) },
            Vararg { first, count } => Effect::Vararg { to: list(first, count) },
            ForPrepare { state, .. } => {
                Effect::LoopBounds { bounds: [state, state + 1, state + 2].map(operand) }
            }
            ForLoop { state, .. } => Effect::LoopCounter { to: slot(state + 3) },

            JumpIfEqual { left, right, .. }
            | JumpIfLess { left, right, .. }
            | JumpIfLessEqual { left, right, .. } => compare(operand(left), operand(right)),
            JumpIfBelow { left, right, .. } => compare(operand(left), constant(right.into())),
            JumpIfAbove { left, right, .. } => compare(constant(right.into()), operand(left)),
            Jump { .. } | JumpIfTruthy { .. } | JumpIfConstant { .. } | Probe { .. } => {
                return None;
            }
        })
    }
}
