//! What a debugger needs besides the stack: to follow one variable through a run, and to know
//! where in a chunk the machine can stop. Nothing here changes the machine.

use super::inspect::Level;
use super::state::Machine;
use crate::code::Proto;
use crate::source::Span;
use crate::thread::Next;
use crate::value::{CellRef, ClosureRef, ThreadRef, Value};

/// One local of one call. It can be read at any moment of the same run.
#[derive(Clone, Copy)]
pub struct LocalRef {
    thread: ThreadRef,
    thread_serial: u32,
    frame: usize,
    tail_calls: u32,
    function_serial: u32,
    /// An index into its function's locals.
    declaration: usize,
    /// Where it lives, if any function captures it.
    pub cell: Option<CellRef>,
    /// Whether it is in a chunk's outermost block, so that it is in scope until the chunk returns.
    pub is_top_level: bool,
}

#[derive(Clone, Copy)]
pub struct LocalState {
    /// Out of scope, its register may have gone to another.
    pub value: Value,
    pub is_in_scope: bool,
}

/// How deep the innermost call is. A tail call is deeper than the call that it replaced.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CallDepth {
    calls: usize,
    tail_calls: u32,
}

impl Machine {
    pub fn call_depth(&self) -> CallDepth {
        let tail_calls = self.thread.frames.last().map_or(0, |frame| frame.tail_calls);
        CallDepth { calls: self.depth(), tail_calls }
    }

    /// Whether the innermost call is a Lua function that stands at or before its first statement.
    pub fn is_at_function_start(&self) -> bool {
        self.running_proto().is_some_and(|code| {
            let mut behind = code.sites.iter().take(self.thread.frame().pc as usize);
            behind.all(|site| site.statement.is_none())
        })
    }

    /// The local that `name` meant to the instruction which the innermost call has just run.
    pub fn innermost_local(&self, name: &[u8]) -> Option<LocalRef> {
        let call = self.calls().next()?;
        let (frame, (code, pc)) = (call.frame()?, call.position()?);
        let declaration = code
            .locals
            .iter()
            .rposition(|local| *local.name == *name && local.scope.contains(&(pc as u32)))?;
        let local = &code.locals[declaration];
        let held = self.thread.stack.get(frame.base as usize + usize::from(local.register))?;
        Some(LocalRef {
            thread: self.running,
            thread_serial: self.heap.serial(self.running.into())?,
            frame: self.thread.frames.len() - 1,
            tail_calls: frame.tail_calls,
            function_serial: self.heap.serial(call.function()?)?,
            declaration,
            cell: held.as_cell(),
            is_top_level: code.is_top_level() && local.scope.end as usize >= code.code.len(),
        })
    }

    /// How a local stands between two steps, if its call is in progress.
    pub fn read_local(&self, local: &LocalRef) -> Option<LocalState> {
        let is_running = local.thread == self.running;
        if !self.heap.holds(local.thread.into(), local.thread_serial) {
            return None;
        }
        let thread = self.thread(local.thread);
        let frame = thread.frames.get(local.frame)?;
        let script = frame.script.filter(|script| {
            frame.tail_calls == local.tail_calls
                && self.heap.serial(script.closure.into()) == Some(local.function_serial)
        })?;
        let is_between_instructions = is_running
            && local.frame + 1 == thread.frames.len()
            && matches!(self.next, Next::Instruction);
        let info = &self.protos[script.proto].locals[local.declaration];
        let held = *thread.stack.get(frame.base as usize + usize::from(info.register))?;
        Some(LocalState {
            value: held.as_cell().map_or(held, |cell| self.heap[cell]),
            is_in_scope: info
                .scope
                .contains(&frame.pc.saturating_sub((!is_between_instructions).into())),
        })
    }

    /// Where one of a function's upvalues lives. Functions that share a variable give the same.
    pub fn upvalue_cell(&self, closure: ClosureRef, name: &[u8]) -> Option<CellRef> {
        let index = self.proto(closure).upvalue_names.iter().position(|own| **own == *name)?;
        self.heap[closure].upvalues.get(index).copied()
    }

    /// A function's code and that of every function written inside it, each after its parent.
    pub fn protos_within(&self, closure: ClosureRef) -> Vec<&Proto> {
        let (mut all, mut next) = (vec![self.proto(closure)], 0);
        while let Some(&parent) = all.get(next) {
            all.extend(parent.children.iter().map(|&child| &self.protos[child]));
            next += 1;
        }
        all
    }

    /// The function that the next step leaves by its closing `end`, if it leaves one so.
    pub fn upcoming_end(&self) -> Option<&Proto> {
        let is_between_instructions =
            matches!(self.next, Next::Instruction) && !self.has_pending_gc();
        let code = self.running_proto().filter(|_| is_between_instructions)?;
        (self.thread.frame().pc as usize + 1 == code.code.len()).then_some(code)
    }
}

impl<'a> Level<'a> {
    /// What `...` gives, if it is a Lua function that has one.
    pub fn varargs(&self) -> Option<&'a [Value]> {
        let (frame, (code, _)) = (self.frame()?, self.position()?);
        let first = frame.function as usize + 1 + usize::from(code.parameters);
        let extra = self.thread.stack.get(first..frame.base as usize).unwrap_or_default();
        code.is_vararg.then_some(extra)
    }
}

impl Proto {
    /// Its own statements, without those of the functions inside it.
    pub fn statements(&self) -> impl Iterator<Item = Span> {
        self.sites.iter().filter_map(|site| site.statement)
    }

    /// Its closing `end`.
    pub fn end(&self) -> Span {
        self.sites.last().map(|site| site.span).unwrap_or_default()
    }
}
