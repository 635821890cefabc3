//! `debug.sethook`. A hook, like a finalizer, is a call that interrupts: the step that was due
//! waits until it returns. While a hook is set, instructions run one at a time.

use std::mem;

use super::state::Machine;
use crate::call::Throw;
use crate::code::Instruction;
use crate::thread::{Next, Then, Waiting, Work};
use crate::value::Value;

#[derive(Clone, Copy, Default)]
pub struct Hook {
    pub function: Value,
    pub on_call: bool,
    pub on_return: bool,
    pub on_line: bool,
    /// Call it after every so many instructions, unless 0.
    pub period: u32,
    pub since_count: u32,
    /// The depth and index of the last instruction run.
    pub previous: Option<(usize, u32)>,
}

impl Machine {
    /// Calls `function` before the step that is due.
    pub(super) fn interrupt(&mut self, function: Value, args: &[Value]) -> Result<(), Throw> {
        let next = mem::take(&mut self.next);
        if is_before_instruction(&next) {
            self.thread.top = self.live_slots();
            // Seen from the function called, the upcoming instruction is the current one.
            self.thread.frame_mut().pc += 1;
        }
        let depth = self.thread.frames.len();
        self.thread.waiting.push(Waiting { depth, work: Work::Interrupted(next) });
        self.call_on_top(function, args, Then::Wake)
    }

    pub(super) fn resume_interrupted(&mut self, next: Next, top: usize) {
        if is_before_instruction(&next) {
            self.thread.frame_mut().pc -= 1;
        }
        (self.thread.top, self.next) = (top, next);
    }

    /// Whether a hook or a finalizer is running. Neither is interrupted in turn.
    pub(super) fn is_interrupted(&self) -> bool {
        self.thread.waiting.iter().any(|waiting| matches!(waiting.work, Work::Interrupted(_)))
    }

    fn active_hook(&mut self) -> Option<&mut Hook> {
        if self.is_interrupted() { None } else { self.thread.hook.as_mut() }
    }

    fn announce(&mut self, event: &str, line: Option<u32>) -> Result<(), Throw> {
        let function = self.thread.hook.map(|hook| hook.function).unwrap_or_default();
        self.charge(8);
        let event = self.string(event);
        self.interrupt(function, &[event.into(), line.into()])
    }

    pub(super) fn announce_call(&mut self) -> Result<(), Throw> {
        let Some(hook) = self.active_hook() else {
            return Ok(());
        };
        hook.previous = None;
        if hook.on_call { self.announce("call", None) } else { Ok(()) }
    }

    pub(super) fn announce_return(&mut self, first: usize) -> Result<(), Throw> {
        if !self.active_hook().is_some_and(|hook| hook.on_return) {
            return self.pop_frame(first);
        }
        self.next = Next::Return(first);
        self.announce("return", None)
    }

    /// Each caller that a tail call replaced returns too.
    pub(super) fn announce_tail_returns(&mut self, first: usize) -> Result<(), Throw> {
        if self.thread.frame().tail_calls == 0 || self.thread.hook.is_none() {
            return self.pop_frame(first);
        }
        self.thread.frame_mut().tail_calls -= 1;
        self.next = Next::Return(first);
        self.announce("tail return", None)
    }

    pub(super) fn announce_count(&mut self) -> Result<(), Throw> {
        self.next = Next::InstructionCounted;
        let Some(hook) = self.active_hook().filter(|hook| hook.period > 0) else {
            return Ok(());
        };
        hook.since_count = (hook.since_count + 1) % hook.period;
        if hook.since_count == 0 { self.announce("count", None) } else { Ok(()) }
    }

    /// The line hook hears of a new function, a new line, and a jump backwards.
    pub(super) fn announce_line(&mut self) -> Result<(), Throw> {
        self.next = Next::InstructionAnnounced;
        let (depth, pc) = (self.thread.frames.len(), self.thread.frame().pc);
        let Some(hook) = self.active_hook().filter(|hook| hook.on_line) else {
            return Ok(());
        };
        let previous = match hook.previous.replace((depth, pc)) {
            Some((same_depth, previous)) if same_depth == depth => Some(previous),
            _ => pc.checked_sub(1),
        };
        let line_of = |pc: u32| self.running_proto().map(|proto| proto.sites[pc as usize].line);
        let is_new =
            previous.is_none_or(|previous| pc <= previous || line_of(previous) != line_of(pc));
        if is_new { self.announce("line", line_of(pc)) } else { Ok(()) }
    }

    /// The hot loop would call and return unannounced.
    pub(super) fn hooked_instruction(&mut self) -> Result<(), Throw> {
        use Instruction::{Call, IteratorCall, Return, TailCall};
        self.next = Next::Instruction;
        match self.upcoming_instruction() {
            Some(Call { .. } | TailCall { .. } | IteratorCall { .. } | Return { .. }) => {
                self.slow_instruction()
            }
            _ => self.instructions(self.fuel_used + 1),
        }
    }
}

fn is_before_instruction(next: &Next) -> bool {
    matches!(next, Next::Instruction | Next::InstructionCounted | Next::InstructionAnnounced)
}
