//! The loop that takes one step after another.
//!
//! `run` goes as fast as it can, and `step` takes the smallest step there is and reports it. Both
//! pass through the same states at the same readings of `fuel_used`, however a run is sliced,
//! which is what makes a recording replayable.

use std::mem;

use super::events::Event;
use super::interpreter::Stop;
use super::state::Machine;
use crate::call::{Halt, Throw};
use crate::heap::sizes;
use crate::thread::{Next, Then};
use crate::value::Value;

/// How things stand after a `run` or a `step`.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// There is more to do.
    Paused,
    /// The function given to `start` has returned its `results`.
    Finished,
    /// An error that nothing caught. The calls stay, to be looked at, until the next `start`.
    Failed(Value),
    Halted(Halt),
}

impl Machine {
    /// Abandons whatever was running, and prepares to call `function` on the main coroutine.
    pub fn start(&mut self, function: Value, args: &[Value]) {
        self.abandon_coroutines();
        let thread = &mut self.thread;
        thread.frames.clear();
        thread.waiting.clear();
        thread.top = 0;
        thread.push(function);
        thread.push_all(args);
        self.next = Next::Start;
    }

    /// Whether the function given to `start` has returned or failed.
    pub fn is_idle(&self) -> bool {
        matches!(self.next, Next::Nothing)
    }

    /// What the function given to `start` returned.
    pub fn results(&self) -> &[Value] {
        &self.thread.stack[..self.thread.top]
    }

    /// Runs until at least `fuel` more is used.
    pub fn run(&mut self, fuel: u64) -> Status {
        self.events = None;
        let deadline = self.fuel_used.saturating_add(fuel);
        loop {
            if matches!(self.next, Next::Nothing) {
                return Status::Finished;
            }
            if self.fuel_used >= deadline {
                return Status::Paused;
            }
            if let Err(throw) = self.advance(deadline)
                && let Err(end) = self.throw(throw)
            {
                return end;
            }
        }
    }

    /// Runs one instruction, or one hop of a lookup. `events` then says what it did.
    pub fn step(&mut self) -> Status {
        self.events.get_or_insert_default().clear();
        match self.advance(self.fuel_used + 1).or_else(|throw| self.throw(throw)) {
            Err(end) => end,
            Ok(()) if matches!(self.next, Next::Nothing) => Status::Finished,
            Ok(()) => Status::Paused,
        }
    }

    /// What the last `step` did. The values in them are good until the next.
    pub fn events(&self) -> &[Event] {
        self.events.as_deref().unwrap_or_default()
    }

    #[inline(always)]
    fn advance(&mut self, deadline: u64) -> Result<(), Throw> {
        if let Next::Instruction | Next::Task { .. } = self.next {
            self.heap.grow(mem::take(&mut self.thread.uncounted_slots) * sizes::STACK_SLOT);
            if self.heap.is_collection_due() {
                return self.collect_garbage();
            }
            if self.has_finalizer_to_run() {
                return self.run_finalizer();
            }
        }
        match self.next {
            Next::Instruction if self.thread.hook.is_none() => self.instructions(deadline),
            Next::Task { results, failed } => self.resume_task(results, failed),
            _ => self.advance_rarely(),
        }
    }

    fn advance_rarely(&mut self) -> Result<(), Throw> {
        if !matches!(self.next, Next::Hop(_) | Next::InstructionAnnounced) {
            self.charge(1);
        }
        match mem::take(&mut self.next) {
            Next::Nothing | Next::Task { .. } => Ok(()),
            Next::Start => self.call(0, Then::Finish),
            Next::Hop(lookup) => self.hop(lookup),
            Next::Native => self.run_native(),
            Next::Return(first) => self.announce_tail_returns(first),
            Next::Instruction => self.announce_count(),
            Next::InstructionCounted => self.announce_line(),
            Next::InstructionAnnounced => self.hooked_instruction(),
        }
    }

    /// Runs instructions until the deadline, or through one that needs the slow path.
    #[inline(always)]
    pub(super) fn instructions(&mut self, deadline: u64) -> Result<(), Throw> {
        if self.events.is_some() {
            if self.upcoming_instruction().is_some_and(|it| it.is_lookup()) {
                return self.slow_instruction();
            }
            self.report_call();
        }
        match self.interpret(deadline) {
            Stop::Break => Ok(()),
            Stop::Slow => self.slow_instruction(),
        }
    }
}
