//! Calls and returns of every kind: Lua or native, plain, tail, or made for a metamethod.

use super::events::Access;
use super::lookup::Client;
use super::state::Machine;
use crate::call::{Call, Flow, Request, Task, Throw};
use crate::code::{Count, Instruction};
use crate::heap::Meta;
use crate::limits::{MAX_CALL_DEPTH, MAX_NESTING};
use crate::thread::{Frame, Guard, Next, Script, Then, WINDOW, Waiting, Work};
use crate::value::Value;

/// Fuel for entering a native function or resuming a task, besides what that charges itself.
pub(super) const NATIVE_FUEL: usize = 3;
/// Fuel for a call that no instruction spells out.
pub(super) const CALL_ABOVE_FUEL: usize = 3;

/// How far past each limit on depth a message handler may go, to report that very error.
const HANDLER_NESTING: usize = MAX_NESTING / 8;
const HANDLER_DEPTH: usize = 200;

impl Machine {
    /// Calls the value in `slot`, with the values above it, up to `top`, as arguments.
    #[inline(always)]
    pub(super) fn call(&mut self, slot: usize, then: Then) -> Result<(), Throw> {
        let nests = !matches!(then, Then::Keep(_) | Then::Finish);
        self.call_nested(slot, then, nests.into())
    }

    #[inline(always)]
    pub(super) fn call_nested(&mut self, slot: usize, then: Then, deeper: u8) -> Result<(), Throw> {
        let nesting = self.thread.frames.last().map_or(0, |caller| caller.nesting) + deeper;
        if self.thread.frames.len() >= MAX_CALL_DEPTH
            || self.thread.outer_nesting + usize::from(nesting) >= MAX_NESTING
        {
            self.check_depth(nesting)?;
        }
        let function = self.callable(slot)?;
        self.push_frame(function, slot, then, nesting);
        self.begin_call()
    }

    /// Calls a function above whatever the innermost call is using.
    pub(super) fn call_above(
        &mut self,
        function: Value,
        args: &[Value],
        then: Then,
    ) -> Result<(), Throw> {
        self.charge(CALL_ABOVE_FUEL);
        if let Some(proto) = self.running_proto() {
            self.thread.top = self.thread.slot(proto.registers);
        }
        self.call_on_top(function, args, then)
    }

    pub(super) fn call_on_top(
        &mut self,
        function: Value,
        args: &[Value],
        then: Then,
    ) -> Result<(), Throw> {
        let slot = self.thread.top;
        self.thread.push(function);
        self.thread.push_all(args);
        self.call(slot, then)
    }

    /// A Lua function takes its caller's place. A native one is simply called.
    pub(super) fn tail_call(&mut self, slot: usize) -> Result<(), Throw> {
        let function = self.callable(slot)?;
        let Some(closure) = function.as_closure() else {
            return self.call(slot, Then::Keep(Count::OPEN));
        };
        let (proto, thread) = (self.heap[closure].proto, &mut self.thread);
        thread.reach(thread.top + 2 * WINDOW);
        thread.enter_instead(
            Script { closure, proto },
            &self.protos[proto],
            slot,
            thread.top - slot - 1,
        );
        self.begin_call()
    }

    #[cold]
    fn check_depth(&mut self, nesting: u8) -> Result<(), Throw> {
        let is_handling = self.is_handling_error();
        let spare = |room| if is_handling { room } else { 0 };
        if self.thread.outer_nesting + usize::from(nesting) >= MAX_NESTING + spare(HANDLER_NESTING)
        {
            let is_alike = self.features().luajit_messages;
            return Err(self.runtime_error(if is_alike {
                "stack overflow"
            } else {
                "C stack overflow"
            }));
        }
        if self.thread.frames.len() >= MAX_CALL_DEPTH + spare(HANDLER_DEPTH) {
            return Err(self.runtime_error("stack overflow"));
        }
        Ok(())
    }

    /// The function to run for the value in `slot`.
    #[inline(always)]
    fn callable(&mut self, slot: usize) -> Result<Value, Throw> {
        let value = self.thread.stack[slot];
        if value.is_function() { Ok(value) } else { self.insert_call_handler(slot) }
    }

    /// Puts `__call` in `slot`, and makes the value its first argument.
    fn insert_call_handler(&mut self, slot: usize) -> Result<Value, Throw> {
        let value = self.thread.stack[slot];
        let Some(handler) =
            self.find_metamethod(Meta::Call, &[value]).filter(|it| it.is_function())
        else {
            let base = self.thread.frames.last().map_or(0, |frame| frame.base as usize);
            return Err(self.type_error(
                "call",
                value,
                slot.checked_sub(base).and_then(|at| at.try_into().ok()),
            ));
        };
        self.thread.push(handler);
        self.thread.stack[slot..self.thread.top].rotate_right(1);
        Ok(handler)
    }

    #[inline(always)]
    fn push_frame(&mut self, function: Value, slot: usize, then: Then, nesting: u8) {
        let thread = &mut self.thread;
        if let Some(closure) = function.as_closure() {
            let script = Script { closure, proto: self.heap[closure].proto };
            thread.reach(thread.top + 2 * WINDOW);
            thread.enter(
                script,
                &self.protos[script.proto],
                slot,
                thread.top - slot - 1,
                then,
                nesting,
            );
        } else {
            let (function, base) = (slot as u32, slot as u32 + 1);
            thread.frames.push(Frame {
                script: None,
                pc: 0,
                function,
                base,
                tail_calls: 0,
                then,
                nesting,
            });
        }
    }

    /// A native function called by an instruction runs in the same step. Called by anything else
    /// it is the next step, so that Rust's own stack stays flat.
    #[inline(always)]
    fn begin_call(&mut self) -> Result<(), Throw> {
        let frame = self.thread.frame();
        match (frame.script, frame.then, &self.thread.hook) {
            (None, Then::Keep(_), None) => return self.run_native(),
            (None, ..) => self.next = Next::Native,
            (Some(_), ..) => self.next = Next::Instruction,
        }
        if self.thread.hook.is_some() { self.announce_call() } else { Ok(()) }
    }

    #[inline]
    pub(super) fn run_native(&mut self) -> Result<(), Throw> {
        self.charge(NATIVE_FUEL);
        let (base, top) = (self.thread.frame().base as usize, self.thread.top);
        let mut call = Call { lua: self, base, count: top - base, results: top, failed: false };
        let function = call.lua.heap[call.callee()].function;
        match function(&mut call)? {
            Flow(Request::Return(first)) => self.leave(first),
            Flow(Request::Start(task)) => {
                self.thread.top = top;
                self.run_task(task, top - base, top, false)
            }
            Flow(Request::Yield(first)) => self.yield_thread(first),
            Flow(_) => unreachable!("only a task can wait for an answer"),
        }
    }

    #[inline(always)]
    pub(super) fn resume_task(&mut self, results: usize, failed: bool) -> Result<(), Throw> {
        self.charge(NATIVE_FUEL);
        let Some(Waiting { work: Work::Task { task, arguments, .. }, .. }) =
            self.thread.waiting.pop()
        else {
            unreachable!("a task is resumed only while it waits")
        };
        self.run_task(task, arguments, results, failed)
    }

    #[inline(always)]
    fn run_task(
        &mut self,
        mut task: Box<dyn Task>,
        arguments: usize,
        results: usize,
        failed: bool,
    ) -> Result<(), Throw> {
        let base = self.thread.frame().base as usize;
        let mut call = Call { lua: self, base, count: arguments, results, failed };
        let request = loop {
            match task.resume(&mut call)?.0 {
                Request::Return(first) => return self.leave(first),
                Request::Start(successor) => task = successor,
                request => break request,
            }
        };
        let guard = match request {
            Request::InvokeProtected(slot) => {
                Some(Guard { slot, handler: self.thread.stack[slot].non_nil(), is_handling: false })
            }
            _ => None,
        };
        let depth = self.thread.frames.len();
        self.thread.waiting.push(Waiting { depth, work: Work::Task { task, arguments, guard } });
        match request {
            Request::Invoke(slot) => return self.call(slot, Then::Wake),
            Request::InvokeProtected(slot) => return self.call(slot + 1, Then::Wake),
            Request::Resume(thread, first) => return self.resume_thread(thread, first),
            Request::Lookup(slot) => {
                let operands = &self.thread.stack[slot..self.thread.top];
                let access = operands.get(2).map_or(Access::Read, |&value| Access::Write(value));
                self.begin_lookup(operands[0], operands[1], access, Client::Task(slot));
            }
            _ => self.next = Next::Task { results: self.thread.top, failed: false },
        }
        Ok(())
    }

    /// Ends the innermost call, whose results are the values from the slot `first` up to `top`.
    #[inline(always)]
    pub(super) fn leave(&mut self, first: usize) -> Result<(), Throw> {
        if self.thread.hook.is_some() { self.announce_return(first) } else { self.pop_frame(first) }
    }

    #[inline(always)]
    pub(super) fn pop_frame(&mut self, first: usize) -> Result<(), Throw> {
        let Frame { function, then, .. } = *self.thread.frame();
        let (slot, count) = (function as usize, self.thread.top - first);
        self.thread.frames.pop();
        self.next = Next::Instruction;
        let result = if count > 0 { self.thread.stack[first] } else { Value::NIL };
        if let Then::Wake | Then::Unwind | Then::Finish = then {
            self.thread.transfer(first, count, slot, Count::OPEN);
        }
        match then {
            Then::Keep(wanted) => self.thread.transfer(first, count, slot, wanted),
            Then::Wake => self.wake(slot, result),
            Then::Answer(to) => self.answer(to, result),
            Then::Store(to) => self.thread.set_register(to, result),
            Then::Compare { negate } => self.jump_by(result.is_truthy() != negate),
            Then::Concat(last) => {
                self.thread.set_register(last, result);
                if let Some(&Instruction::Concat { to, first, .. }) = self.current_instruction() {
                    return self.concat(to, first, last);
                }
            }
            Then::Unwind => self.unwind(result),
            Then::Finish => self.finish_thread(),
        }
        Ok(())
    }

    #[inline(always)]
    fn wake(&mut self, results: usize, result: Value) {
        if let Some(Waiting { work: Work::Task { guard, .. }, .. }) = self.thread.waiting.last_mut()
        {
            *guard = None;
            self.next = Next::Task { results, failed: false };
            return;
        }
        match self.thread.waiting.pop().map(|waiting| waiting.work) {
            Some(Work::Lookup(lookup)) => self.resume_lookup(lookup, result),
            Some(Work::Interrupted(next)) => self.resume_interrupted(next, results),
            _ => unreachable!("something waits for every call made to wake it"),
        }
    }
}
