//! What an instruction does, to which values, and where those were read from.
//!
//! The machine keeps no history, so a value's origin is found in the code: the last instruction to
//! have written its register. That ignores branches, and the world may have changed since. Whoever
//! relies on a [`FieldRead`] should see that it would still give the value.

use super::inspect::Level;
use crate::code::{Instruction, Proto, Register};
use crate::source::{Location, Text};
use crate::value::{StrRef, Value};

/// How many of a call's arguments a [`DecodedInstruction`] lists.
const MAX_ARGUMENTS: usize = 16;
/// How many instructions are searched for the one that wrote a register.
const MAX_INSTRUCTIONS_SEARCHED: usize = 128;
/// How many reads and moves a [`TracedValue`] goes back through.
const MAX_READS_TRACED: usize = 8;

/// What an instruction is about to do, or has failed to do.
pub struct DecodedInstruction {
    pub kind: InstructionKind,
    pub operands: Vec<Value>,
    registers: Vec<Register>,
    pc: usize,
}

impl DecodedInstruction {
    /// The function and its arguments, if it is a call.
    pub fn as_call(&self) -> Option<(Value, &[Value])> {
        let (&function, arguments) = self.operands.split_first()?;
        (self.kind == InstructionKind::Call).then_some((function, arguments))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InstructionKind {
    /// The function, and then its arguments.
    Call,
    /// The object, unless a global is read or written.
    Read,
    /// The object and the value.
    Write,
    /// An operator, by the name of its metamethod. A constant operand is left out.
    Operator(&'static str),
}

/// A value, as far as it is still at hand, and the read that gave it.
#[derive(Default)]
pub struct TracedValue {
    pub value: Option<Value>,
    pub read: Option<Box<FieldRead>>,
}

pub struct FieldRead {
    pub holder: TracedValue,
    pub key: TracedValue,
    pub location: Location,
}

impl From<Value> for TracedValue {
    fn from(value: Value) -> TracedValue {
        TracedValue { value: Some(value), read: None }
    }
}

impl Level<'_> {
    /// What the instruction in progress does. A Lua callee may have changed a call's arguments.
    pub fn instruction(&self) -> Option<DecodedInstruction> {
        use Instruction::*;
        let (proto, pc) = self.position_past_probes()?;
        let (kind, registers) = match proto.code[pc] {
            Call { function, arguments, .. } | TailCall { function, arguments } => {
                let first = self.frame()?.base as usize + usize::from(function) + 1;
                let count = arguments.fixed().unwrap_or(self.thread.top.saturating_sub(first));
                (
                    InstructionKind::Call,
                    (function..=Register::MAX).take(1 + count.min(MAX_ARGUMENTS)).collect(),
                )
            }
            GetField { object, .. } | GetIndex { object, .. } | GetMethod { object, .. } => {
                (InstructionKind::Read, vec![object])
            }
            GetGlobal { .. } | SetGlobal { .. } => (InstructionKind::Read, Vec::new()),
            SetField { object, from, .. }
            | SetIndex { object, from, .. }
            | InitField { table: object, from, .. } => (InstructionKind::Write, vec![object, from]),
            ref other => {
                operator(other).map(|(event, inputs)| (InstructionKind::Operator(event), inputs))?
            }
        };
        let operands = registers.iter().map(|&it| self.register(it).unwrap_or_default()).collect();
        Some(DecodedInstruction { kind, operands, registers, pc })
    }

    /// Whether the instruction in progress ends the call.
    pub fn is_returning(&self) -> bool {
        self.position_past_probes().is_some_and(|(proto, pc)| {
            matches!(proto.code[pc], Instruction::Return { .. } | Instruction::TailCall { .. })
        })
    }

    fn position_past_probes(&self) -> Option<(&Proto, usize)> {
        let (proto, pc) = self.position()?;
        let is_probe = |&pc: &usize| matches!(proto.code[pc], Instruction::Probe { .. });
        Some((proto, (pc..proto.code.len()).find(|pc| !is_probe(pc))?))
    }

    /// The name of the global that an instruction reads or writes, and the value that it writes.
    pub fn global(&self, instruction: &DecodedInstruction) -> Option<(StrRef, Option<Value>)> {
        match self.position()?.0.code[instruction.pc] {
            Instruction::GetGlobal { key, .. } => Some((key, None)),
            Instruction::SetGlobal { key, from, .. } => Some((key, self.register(from))),
            _ => None,
        }
    }

    /// One of an instruction's operands, with where it came from.
    pub fn operand(&self, instruction: &DecodedInstruction, index: usize) -> Option<TracedValue> {
        let traced =
            self.trace(instruction.pc, *instruction.registers.get(index)?, MAX_READS_TRACED)?;
        Some(TracedValue { value: Some(instruction.operands[index]), ..traced })
    }

    fn register(&self, register: Register) -> Option<Value> {
        let held = *self.thread.stack.get(self.frame()?.base as usize + usize::from(register))?;
        Some(held.as_cell().map_or(held, |cell| self.lua.heap[cell]))
    }

    /// What `register` held when the instruction at `pc` began.
    fn trace(&self, pc: usize, register: Register, reads: usize) -> Option<TracedValue> {
        use Instruction::*;
        let ((proto, now), closure) = (self.position()?, self.function()?.as_closure()?);
        let (heap, reads) = (&self.lua.heap, reads.checked_sub(1)?);
        let earlier = |pc, register| self.trace(pc, register, reads).unwrap_or_default();
        let read = |pc, holder, key| TracedValue {
            value: None,
            read: Some(Box::new(FieldRead { holder, key, location: proto.location(pc) })),
        };
        let name = |key: StrRef| TracedValue::from(Value::from(key));
        let traced = proto.writer_of(pc, register).map(|pc| match proto.code[pc] {
            Move { from, .. } | GetCell { cell: from, .. } | SetCell { from, .. } => {
                earlier(pc, from)
            }
            Load { value, .. } => value.into(),
            GetUpvalue { index, .. } => heap[heap[closure].upvalues[usize::from(index)]].into(),
            GetGlobal { key, .. } => {
                read(pc, Value::from(heap[closure].environment).into(), name(key))
            }
            GetMethod { to, object, .. } if to != register => earlier(pc, object),
            GetMethod { to, key, .. } => {
                // The call's `self` is the holder, whatever gave it.
                let value = self.register(to + 1);
                read(pc, TracedValue { value, ..earlier(pc + 1, to + 1) }, name(key))
            }
            GetField { object, key, .. } => read(pc, earlier(pc, object), name(key)),
            GetIndex { object, key, .. } => read(pc, earlier(pc, object), earlier(pc, key)),
            _ => TracedValue::default(),
        });
        let traced = traced.unwrap_or_default();
        let mut lasting = proto.locals_at(pc).filter(|local| local.scope.contains(&(now as u32)));
        let is_local = lasting.any(|local| local.register == register);
        Some(TracedValue {
            value: if is_local { self.register(register) } else { traced.value },
            ..traced
        })
    }
}

fn operator(instruction: &Instruction) -> Option<(&'static str, Vec<Register>)> {
    use Instruction::*;
    Some(match *instruction {
        Add { left, right, .. } => ("__add", vec![left, right]),
        Sub { left, right, .. } => ("__sub", vec![left, right]),
        Mul { left, right, .. } => ("__mul", vec![left, right]),
        Div { left, right, .. } => ("__div", vec![left, right]),
        Mod { left, right, .. } => ("__mod", vec![left, right]),
        Pow { left, right, .. } => ("__pow", vec![left, right]),
        AddNumber { left, .. } => ("__add", vec![left]),
        SubNumber { left, .. } => ("__sub", vec![left]),
        MulNumber { left, .. } => ("__mul", vec![left]),
        DivNumber { left, .. } => ("__div", vec![left]),
        ModNumber { left, .. } => ("__mod", vec![left]),
        PowNumber { left, .. } => ("__pow", vec![left]),
        Negate { from, .. } => ("__unm", vec![from]),
        Length { from, .. } => ("__len", vec![from]),
        Concat { first, last, .. } => ("__concat", (first..=last).collect()),
        JumpIfEqual { left, right, .. } => ("__eq", vec![left, right]),
        JumpIfLess { left, right, .. } => ("__lt", vec![left, right]),
        JumpIfLessEqual { left, right, .. } => ("__le", vec![left, right]),
        JumpIfBelow { left, .. } | JumpIfAbove { left, .. } => ("__lt", vec![left]),
        ForPrepare { state, .. } => ("for", vec![state, state + 1]),
        _ => return None,
    })
}

/// What a function does with `self` in one place.
#[derive(Clone, Copy)]
pub enum SelfUse {
    Reads(StrRef),
    Assigns(StrRef),
    Calls(StrRef),
    Other,
}

impl Proto {
    /// The names of its parameters, `self` included.
    pub fn parameter_names(&self) -> impl ExactSizeIterator<Item = &Text> {
        self.locals.iter().take(self.parameters.into()).map(|local| &local.name)
    }

    pub fn takes_varargs(&self) -> bool {
        self.is_vararg
    }

    /// Whether any of its `return`s has a value.
    pub fn returns_values(&self) -> bool {
        self.code.iter().any(|instruction| {
            matches!(instruction, Instruction::Return { count, .. } if count.fixed() != Some(0))
        })
    }

    /// One item for each place where it indexes `self`.
    pub fn uses_of_self(&self) -> impl Iterator<Item = SelfUse> {
        use Instruction::*;
        let named = self
            .origins
            .iter()
            .filter(|(.., origin)| origin.kind == "local" && &*origin.name == b"self");
        named.filter_map(|&(pc, ..)| match self.code[pc as usize] {
            SetField { key, .. } => Some(SelfUse::Assigns(key)),
            GetMethod { key, .. } => Some(SelfUse::Calls(key)),
            GetField { key, .. } => Some(SelfUse::Reads(key)),
            GetIndex { .. } | SetIndex { .. } => Some(SelfUse::Other),
            _ => None,
        })
    }

    pub fn globals_read(&self) -> impl Iterator<Item = StrRef> {
        self.code.iter().filter_map(|instruction| match *instruction {
            Instruction::GetGlobal { key, .. } => Some(key),
            _ => None,
        })
    }

    /// The strings that its code names: keys, globals and constants.
    pub fn strings(&self) -> &[StrRef] {
        &self.strings
    }

    /// The last instruction before `pc` to write `register`.
    pub(crate) fn writer_of(&self, pc: usize, register: Register) -> Option<usize> {
        (0..pc).rev().take(MAX_INSTRUCTIONS_SEARCHED).find(|&pc| self.code[pc].writes(register))
    }
}

impl Instruction {
    fn writes(&self, register: Register) -> bool {
        use Instruction::*;
        match *self {
            Move { to, .. } | Load { to, .. } | GetCell { to, .. } | SetCell { cell: to, .. } => {
                to == register
            }
            GetUpvalue { to, .. } | GetGlobal { to, .. } | GetField { to, .. } => to == register,
            GetIndex { to, .. } | NewTable { to, .. } | Closure { to, .. } => to == register,
            Add { to, .. } | Sub { to, .. } | Mul { to, .. } | Div { to, .. } => to == register,
            Mod { to, .. } | Pow { to, .. } | Negate { to, .. } | Not { to, .. } => to == register,
            AddNumber { to, .. } | SubNumber { to, .. } | MulNumber { to, .. } => to == register,
            DivNumber { to, .. } | ModNumber { to, .. } | PowNumber { to, .. } => to == register,
            Length { to, .. } | Concat { to, .. } | ArgTable { to } => to == register,
            GetMethod { to, .. } => (to..=to.saturating_add(1)).contains(&register),
            LoadNil { first, count } => (first..first.saturating_add(count)).contains(&register),
            Call { function: first, .. } | Vararg { first, .. } => register >= first,
            ForPrepare { state, .. } | IteratorCall { state, .. } => register >= state,
            _ => false,
        }
    }
}
