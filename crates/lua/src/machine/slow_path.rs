//! The instructions that the hot loop leaves, in full.

use super::lookup::Client;
use super::operations::Operation;
use super::state::Machine;
use crate::call::Throw;
use crate::code::{Count, Instruction, Proto, Register};
use crate::thread::{Script, Then};

/// Fuel for an instruction that is neither a call nor a lookup.
pub(super) const RARE_FUEL: usize = 2;

impl Machine {
    /// The innermost call's code, if it is Lua.
    #[inline]
    pub(super) fn running_proto(&self) -> Option<&Proto> {
        Some(&self.protos[self.thread.frames.last()?.script?.proto])
    }

    #[inline]
    pub(super) fn upcoming_instruction(&self) -> Option<&Instruction> {
        self.running_proto()?.code.get(self.thread.frame().pc as usize)
    }

    /// The instruction that the innermost call is in the middle of.
    pub(super) fn current_instruction(&self) -> Option<&Instruction> {
        self.running_proto()?.code.get((self.thread.frame().pc as usize).checked_sub(1)?)
    }

    #[inline]
    pub(super) fn slow_instruction(&mut self) -> Result<(), Throw> {
        let frame = self.thread.frame_mut();
        let Some(script) = frame.script else {
            return Ok(());
        };
        let instruction = self.protos[script.proto].code[frame.pc as usize].clone();
        frame.pc += 1;
        match instruction {
            Instruction::Call { function, arguments, results } => {
                let slot = self.open_list(function, 1, arguments);
                self.call(slot, Then::Keep(results))
            }
            Instruction::Return { first, count } => {
                let first = self.open_list(first, 0, count);
                self.leave(first)
            }
            Instruction::TailCall { function, arguments } => {
                let slot = self.open_list(function, 1, arguments);
                self.tail_call(slot)
            }
            Instruction::Probe { id, .. } => {
                self.probe(id);
                Ok(())
            }
            other => self.operate(other, script),
        }
    }

    /// Makes `top` the end of a list that begins `offset` after a register, charges for the
    /// instruction, and gives the register's slot.
    #[inline(always)]
    fn open_list(&mut self, register: Register, offset: usize, count: Count) -> usize {
        let slot = self.thread.slot(register);
        if let Some(count) = count.fixed() {
            self.thread.top = slot + offset + count;
        }
        self.charge(1 + (self.thread.top - slot) / 4);
        slot
    }

    #[inline(never)]
    fn operate(&mut self, instruction: Instruction, script: Script) -> Result<(), Throw> {
        if !instruction.is_lookup() {
            self.charge(RARE_FUEL);
        }
        match Operation::of(&instruction, script, &self.heap, &self.thread) {
            Some(Operation::Lookup { object: (indexed, object), key, access, to, extra_fuel }) => {
                if let Instruction::GetMethod { to, .. } = instruction {
                    self.thread.set_register(to + 1, indexed);
                }
                self.begin_lookup(
                    indexed,
                    key,
                    access,
                    Client::Instruction { object, to, extra_fuel },
                );
                Ok(())
            }
            Some(Operation::Arithmetic { op, to, left, right }) => {
                self.arithmetic(op, to, left, right)
            }
            Some(Operation::Equal { left, right }) => self.equal(left, right),
            Some(Operation::Order { left, right, or_equal }) => self.order(left, right, or_equal),
            None => self.rare_instruction(instruction, script),
        }
    }

    fn rare_instruction(&mut self, instruction: Instruction, script: Script) -> Result<(), Throw> {
        use Instruction::*;
        match instruction {
            Negate { to, from } => self.negate(to, from),
            Length { to, from } => self.length(to, from),
            Concat { to, first, last } => self.concat(to, first, last),
            InitIndex { key, .. } => self.check_key(self.thread.register(key)).map(drop),
            InitItems { table, skip, count } => {
                let slot = self.open_list(table, 1, count);
                if let Some(table) = self.thread.stack[slot].as_table() {
                    self.heap.set_items(
                        table,
                        skip as usize,
                        &self.thread.stack[slot + 1..self.thread.top],
                    );
                }
                Ok(())
            }
            Vararg { first, count } => {
                let (extra, to) =
                    (self.thread.varargs(&self.protos[script.proto]), self.thread.slot(first));
                self.charge(extra.len() / 4);
                self.thread.transfer(extra.start, extra.len(), to, count);
                Ok(())
            }
            ArgTable { to } => {
                let extra = self.thread.varargs(&self.protos[script.proto]);
                self.charge(4 + extra.len() / 4);
                let table = self.heap.new_list(&self.thread.stack[extra.clone()]);
                self.heap.set_field(table, "n", extra.len());
                self.thread.set_register(to, table.into());
                Ok(())
            }
            ForPrepare { state, .. } => self.convert_loop_bounds(state),
            IteratorCall { state, results } => {
                let state = self.thread.slot(state);
                self.thread.transfer(state, 3, state + 3, Count::OPEN);
                // Real Lua calls an iterator through C, so it cannot yield.
                self.call_nested(state + 3, Then::Keep(Count::exactly(results)), 1)
            }
            // Only `debug.setlocal` on a temporary can spoil the rest.
            _ => Err(self.runtime_error("a temporary value was changed from outside")),
        }
    }

    /// Turns strings into numbers, and has the hot loop try again.
    fn convert_loop_bounds(&mut self, state: Register) -> Result<(), Throw> {
        for (register, role) in (state..).zip(["initial value", "limit", "step"]) {
            let number = self.coerce(self.thread.register(register));
            let number = number
                .ok_or_else(|| self.runtime_error(format!("'for' {role} must be a number")))?;
            self.thread.set_register(register, number.into());
        }
        self.thread.frame_mut().pc -= 1;
        Ok(())
    }

    /// Finishes a comparison instruction with its answer.
    pub(super) fn jump_by(&mut self, answer: bool) {
        use Instruction::*;
        if let Some(
            &(JumpIfEqual { when, target, .. }
            | JumpIfLess { when, target, .. }
            | JumpIfLessEqual { when, target, .. }
            | JumpIfBelow { when, target, .. }
            | JumpIfAbove { when, target, .. }),
        ) = self.current_instruction()
            && answer == when
        {
            self.thread.frame_mut().pc = target;
        }
    }
}
