//! The interpreter's place in a function's code.

use crate::code::{Instruction, Proto, Target};

/// It holds a pointer and not an index, since taking the next instruction is the commonest act.
pub struct Cursor<'a> {
    code: &'a [Instruction],
    ahead: std::slice::Iter<'a, Instruction>,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn new(proto: &'a Proto, pc: Target) -> Self {
        Cursor { code: &proto.code, ahead: proto.code[pc as usize..].iter() }
    }

    /// The index of the next instruction.
    #[inline(always)]
    pub fn pc(&self) -> Target {
        (self.code.len() - self.ahead.len()) as Target
    }

    #[inline(always)]
    pub fn advance(&mut self) -> &'a Instruction {
        self.ahead.next().expect("every function ends in a return")
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<&'a Instruction> {
        self.ahead.as_slice().first()
    }

    #[inline(always)]
    pub fn jump(&mut self, target: Target) {
        self.ahead = self.code[target as usize..].iter();
    }
}
