//! The instructions that may come to a metamethod, with their operands read.

use super::events::Access;
use super::fast_lookup;
use crate::code::{Instruction, Register};
use crate::heap::Heap;
use crate::syntax::ast::Arithmetic;
use crate::thread::{Script, Thread};
use crate::value::Value;

/// A value, and the register that gives it a name in errors.
pub(super) type Operand = (Value, Option<Register>);

pub(super) enum Operation {
    Lookup { object: Operand, key: Value, access: Access, to: Option<Register>, extra_fuel: u32 },
    Arithmetic { op: Arithmetic, to: Register, left: Operand, right: Operand },
    Equal { left: Value, right: Value },
    Order { left: Value, right: Value, or_equal: bool },
}

impl Operation {
    /// What an instruction of the innermost call, which runs `script`, comes to.
    #[inline(always)]
    pub(super) fn of(
        instruction: &Instruction,
        script: Script,
        heap: &Heap,
        thread: &Thread,
    ) -> Option<Operation> {
        use Instruction::*;
        let registers = &thread.stack[thread.slot(0)..];
        let value = |register| registers[usize::from(register)];
        let named = |register| (value(register), Some(register));
        let number = |number: f64| (Value::from(number), None);
        let globals = || (heap[script.closure].environment.into(), None);
        let extra_fuel = |object, key| fast_lookup::extra_fuel(heap, value(object), value(key));

        let read = |to, object, key, extra_fuel| Operation::Lookup {
            object,
            key,
            access: Access::Read,
            to: Some(to),
            extra_fuel,
        };
        let write = |from, object, key, extra_fuel| Operation::Lookup {
            object,
            key,
            access: Access::Write(value(from)),
            to: None,
            extra_fuel,
        };
        let arithmetic =
            |op, to, left, right| Operation::Arithmetic { op, to, left: named(left), right };
        let order = |left, right, or_equal| Operation::Order { left, right, or_equal };

        Some(match *instruction {
            GetGlobal { to, key, .. } => read(to, globals(), key.into(), 0),
            GetField { to, object, key, .. } | GetMethod { to, object, key, .. } => {
                read(to, named(object), key.into(), 0)
            }
            GetIndex { to, object, key } => {
                read(to, named(object), value(key), extra_fuel(object, key))
            }
            SetGlobal { key, from, .. } => write(from, globals(), key.into(), 0),
            SetField { object, key, from, .. } => write(from, named(object), key.into(), 0),
            SetIndex { object, key, from } => {
                write(from, named(object), value(key), extra_fuel(object, key))
            }

            Add { to, left, right } => arithmetic(Arithmetic::Add, to, left, named(right)),
            Sub { to, left, right } => arithmetic(Arithmetic::Sub, to, left, named(right)),
            Mul { to, left, right } => arithmetic(Arithmetic::Mul, to, left, named(right)),
            Div { to, left, right } => arithmetic(Arithmetic::Div, to, left, named(right)),
            Mod { to, left, right } => arithmetic(Arithmetic::Mod, to, left, named(right)),
            Pow { to, left, right } => arithmetic(Arithmetic::Pow, to, left, named(right)),
            AddNumber { to, left, right } => arithmetic(Arithmetic::Add, to, left, number(right)),
            SubNumber { to, left, right } => arithmetic(Arithmetic::Sub, to, left, number(right)),
            MulNumber { to, left, right } => arithmetic(Arithmetic::Mul, to, left, number(right)),
            DivNumber { to, left, right } => arithmetic(Arithmetic::Div, to, left, number(right)),
            ModNumber { to, left, right } => arithmetic(Arithmetic::Mod, to, left, number(right)),
            PowNumber { to, left, right } => arithmetic(Arithmetic::Pow, to, left, number(right)),

            JumpIfEqual { left, right, .. } => {
                Operation::Equal { left: value(left), right: value(right) }
            }
            JumpIfLess { left, right, .. } => order(value(left), value(right), false),
            JumpIfLessEqual { left, right, .. } => order(value(left), value(right), true),
            JumpIfBelow { left, right, or_equal, .. } => order(value(left), right.into(), or_equal),
            JumpIfAbove { left, right, or_equal, .. } => order(right.into(), value(left), or_equal),
            _ => return None,
        })
    }
}
