//! A coroutine: a stack of values, and the calls in progress on it.
//!
//! A call occupies a run of the stack: the function, its extra arguments if it is vararg, then its
//! registers from `base` on. Its results end up where the function was. What Rust would keep on
//! its own stack while Lua runs, such as a `sort` half done, is kept in `waiting` instead.

use super::call::Task;
use super::code::{Count, ProtoRef, Register};
use super::heap::{Object, Tracer, sizes};
use super::machine::{Access, Hook, Lookup};
use super::value::{ClosureRef, TableRef, ThreadRef, Value};

/// The registers of a loop: three of state, and its first two variables.
pub const LOOP_REGISTERS: usize = 5;
/// The running coroutine's stack reaches this far past a Lua call's base, so that neither a
/// `Register` nor a loop that begins at one needs a check.
pub const WINDOW: usize = Register::MAX as usize + LOOP_REGISTERS;

/// What `coroutine.status` tells apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThreadStatus {
    Suspended,
    Running,
    /// It has resumed another.
    Normal,
    #[default]
    Dead,
}

/// What the caller will do with a call's results.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    /// Go on with them in its registers: an ordinary call.
    Keep(Count),
    /// Store an operator's result.
    Store(Register),
    /// Jump or not, by a comparison's answer, or by its opposite.
    Compare { negate: bool },
    /// Put the result in this register, and join the rest of a concatenation.
    Concat(Register),
    /// End the lookup that is the latest of the `waiting`, and store what a read gave.
    Answer(Option<Register>),
    /// Wake the latest of the `waiting`.
    Wake,
    /// They replace the error that a message handler was given.
    Unwind,
    /// Nothing is left to run: the coroutine is over.
    Finish,
}

/// The Lua function that a frame runs.
#[derive(Clone, Copy)]
pub struct Script {
    pub closure: ClosureRef,
    pub proto: ProtoRef,
}

/// A call in progress.
#[derive(Clone, Copy)]
pub struct Frame {
    /// Nothing for a native function.
    pub script: Option<Script>,
    /// The next instruction.
    pub pc: u32,
    /// The stack slots of the function, and of its first register or argument.
    pub function: u32,
    pub base: u32,
    /// How many callers it has replaced.
    pub tail_calls: u32,
    pub then: Then,
    /// How many of this coroutine's calls, up to this one, real Lua would have made through C.
    pub nesting: u8,
}

/// The machine's next step.
#[derive(Clone, Default)]
pub enum Next {
    #[default]
    Nothing,
    /// Call the function at the bottom of the stack.
    Start,
    /// Run the top frame's next instruction, after any hooks that are due.
    Instruction,
    /// The same, with the count hook done, and with the line hook done too.
    InstructionCounted,
    InstructionAnnounced,
    /// Search the next place of a lookup.
    Hop(Box<Lookup>),
    /// Run the top frame's native function.
    Native,
    /// Resume the top frame's task with the values from the slot `results` up.
    Task {
        results: usize,
        failed: bool,
    },
    /// End the top frame, whose results are the values from this slot up.
    Return(usize),
}

/// Work that goes on when a call returns.
#[derive(Clone)]
pub struct Waiting {
    /// How many frames there are when it goes on.
    pub depth: usize,
    pub work: Work,
}

#[derive(Clone)]
pub enum Work {
    Task {
        task: Box<dyn Task>,
        arguments: usize,
        guard: Option<Guard>,
    },
    /// An instruction's lookup, which the function that it has called will end.
    Answer {
        id: u64,
        access: Access,
    },
    /// Any other lookup that has called a function.
    Lookup(Box<Lookup>),
    /// A step put off for a hook or a finalizer.
    Interrupted(Next),
}

/// A protected call in progress.
#[derive(Clone, Copy)]
pub struct Guard {
    /// The slot of the function called.
    pub slot: usize,
    pub handler: Option<Value>,
    pub is_handling: bool,
}

#[derive(Clone, Default)]
pub struct Thread {
    pub(super) stack: Vec<Value>,
    /// Where the values of a native function, or an open list, end.
    pub(super) top: usize,
    pub(super) frames: Vec<Frame>,
    pub(super) waiting: Vec<Waiting>,
    pub(super) status: ThreadStatus,
    pub(super) resumer: Option<ThreadRef>,
    /// The nesting of the coroutines that led to this one.
    pub(super) outer_nesting: usize,
    pub(super) globals: Option<TableRef>,
    pub(super) hook: Option<Hook>,
    /// How many slots the stack has gained since the heap last counted it.
    pub(super) uncounted_slots: usize,
    pub(super) serial: u32,
}

impl Thread {
    /// The innermost call. There is one whenever the machine takes a step.
    #[inline(always)]
    pub(super) fn frame(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    #[inline(always)]
    pub(super) fn frame_mut(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    /// The slot of one of the innermost call's registers.
    #[inline(always)]
    pub(super) fn slot(&self, register: Register) -> usize {
        self.frame().base as usize + usize::from(register)
    }

    #[inline(always)]
    pub(super) fn register(&self, register: Register) -> Value {
        self.stack[self.slot(register)]
    }

    #[inline(always)]
    pub(super) fn set_register(&mut self, register: Register, value: Value) {
        let slot = self.slot(register);
        self.stack[slot] = value;
    }

    /// Makes the stack at least this long.
    #[inline(always)]
    pub(super) fn reach(&mut self, length: usize) {
        if self.stack.len() < length {
            self.lengthen(length);
        }
    }

    #[cold]
    fn lengthen(&mut self, length: usize) {
        self.uncounted_slots += length - self.stack.len();
        self.stack.resize(length, Value::NIL);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: Value) {
        self.reach(self.top + 1);
        self.stack[self.top] = value;
        self.top += 1;
    }

    #[inline(always)]
    pub(super) fn push_all(&mut self, values: &[Value]) {
        let (first, end) = (self.top, self.top + values.len());
        self.reach(end);
        self.stack[first..end].iter_mut().zip(values).for_each(|(slot, value)| *slot = *value);
        self.top = end;
    }

    /// Copies `count` values to the slots from `to` on, cut short or padded with nil to as many as
    /// are `wanted`. An open list then reaches to `top`.
    #[inline]
    pub(super) fn transfer(&mut self, from: usize, count: usize, to: usize, wanted: Count) {
        let wanted = wanted.fixed().unwrap_or(count);
        self.top = to + wanted;
        self.reach(self.top);
        self.copy_padded(from, count, to, wanted);
    }

    /// The same, where the stack is known to reach far enough.
    #[inline(always)]
    pub(super) fn copy_padded(&mut self, from: usize, count: usize, to: usize, wanted: usize) {
        for offset in 0..wanted {
            self.stack[to + offset] =
                if offset < count { self.stack[from + offset] } else { Value::NIL };
        }
    }

    /// Drops whatever lies from the slot `live` up, so that it keeps nothing alive.
    pub(super) fn trim(&mut self, live: usize) {
        self.stack.truncate(live);
        self.top = self.top.min(live);
        if self.stack.capacity() > live * 4 {
            // Shrinking in place would leave a hole just too small for the next coroutine's stack.
            self.stack = self.stack.clone();
        }
        self.frames.shrink_to(self.frames.len() * 2);
    }

    pub(super) fn trace(&self, tracer: &mut Tracer) {
        tracer.values(self.stack.iter().copied());
        tracer.value(self.resumer);
        tracer.value(self.globals);
        tracer.value(self.hook.map(|hook| hook.function));
        for waiting in &self.waiting {
            match &waiting.work {
                Work::Task { task, guard, .. } => {
                    task.trace(tracer);
                    tracer.value(guard.and_then(|guard| guard.handler));
                }
                Work::Answer { access: Access::Write(value), .. } => tracer.value(*value),
                Work::Lookup(lookup) => lookup.trace(tracer),
                Work::Answer { .. } | Work::Interrupted(_) => {}
            }
        }
    }
}

impl Object for Thread {
    fn size(&self) -> usize {
        let calls = self.frames.len() + self.waiting.len();
        sizes::THREAD + self.stack.len() * sizes::STACK_SLOT + calls * sizes::FRAME
    }
}
