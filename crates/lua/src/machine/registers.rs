//! A call's registers: a window on its coroutine's stack.

use crate::code::Register;
use crate::thread::{LOOP_REGISTERS, WINDOW};
use crate::value::Value;

/// Any `Register` is within them, so none is checked.
pub struct Registers<'a>(&'a mut [Value; WINDOW]);

/// An operator's operand: a register, or a constant that stands in the instruction.
pub trait Operand {
    fn value_in(self, registers: &Registers) -> Value;
}

impl Operand for Register {
    #[inline(always)]
    fn value_in(self, registers: &Registers) -> Value {
        registers.get(self)
    }
}

impl Operand for f64 {
    #[inline(always)]
    fn value_in(self, _: &Registers) -> Value {
        self.into()
    }
}

impl<'a> Registers<'a> {
    #[inline(always)]
    pub fn new(stack: &'a mut [Value], base: u32) -> Self {
        let window = stack[base as usize..].first_chunk_mut();
        Registers(window.expect("the stack reaches past every base"))
    }

    /// The same registers, to hand to a function.
    #[inline(always)]
    pub fn lend(&mut self) -> Registers<'_> {
        Registers(self.0)
    }

    #[inline(always)]
    pub fn get(&self, register: Register) -> Value {
        self.0[usize::from(register)]
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: impl Into<Value>) {
        self.0[usize::from(register)] = value.into();
    }

    /// Sets `count` registers to nil. In wasm, a `fill` would leave the module.
    #[inline(always)]
    pub fn clear(&mut self, first: Register, count: u8) {
        (0..count).for_each(|offset| self.set(first.wrapping_add(offset), Value::NIL));
    }

    #[inline(always)]
    pub fn value(&self, operand: impl Operand) -> Value {
        operand.value_in(self)
    }

    /// A NaN if the value is not a number.
    #[inline(always)]
    pub fn number(&self, operand: impl Operand) -> f64 {
        self.value(operand).number_or_nan()
    }

    /// All from `first` up.
    #[inline(always)]
    pub fn starting_at(&mut self, first: Register) -> &mut [Value] {
        &mut self.0[usize::from(first)..]
    }

    /// A loop's state, and its first variables.
    #[inline(always)]
    pub fn of_loop(&mut self, state: Register) -> &mut [Value; LOOP_REGISTERS] {
        self.starting_at(state).first_chunk_mut().expect("the window reaches past every loop")
    }
}
