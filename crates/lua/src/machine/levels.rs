//! The call stack as a program sees it, in error messages, tracebacks and the `debug` library.
//!
//! Tail calls make it differ from the frames. Lua 5.1 shows an empty level for each caller that one
//! has replaced. LuaJIT shows none, and lets a native function replace its caller too. We keep that
//! caller's frame, for the lens, and only hide it from the program.

use super::inspect::Level;
use super::state::Machine;
use crate::code::{Instruction, Origin};
use crate::heap::Meta;
use crate::source::Location;
use crate::thread::{Then, Thread};
use crate::value::{ThreadRef, Value};

/// A long traceback keeps this many levels at its start, and this many at its end.
const FIRST_LEVELS: usize = 12;
const LAST_LEVELS: usize = 10;

/// One line of a traceback, without its leading tab.
#[derive(Clone, Debug)]
pub struct TraceLine {
    pub text: Vec<u8>,
    pub location: Option<Location>,
}

#[derive(Clone, Copy, PartialEq)]
enum Viewer {
    Program,
    Host,
}

impl Machine {
    /// One of the calls of a coroutine, or of the running one. The innermost is level 0.
    pub fn level(&self, thread: Option<ThreadRef>, level: usize) -> Option<Level<'_>> {
        self.level_for(Viewer::Host, thread, level)
    }

    /// The same, as the program counts.
    pub(crate) fn seen_level(&self, thread: Option<ThreadRef>, level: usize) -> Option<Level<'_>> {
        self.level_for(Viewer::Program, thread, level)
    }

    /// The lines of a traceback, from the level `first` on.
    pub fn traceback(&self, thread: Option<ThreadRef>, first: usize) -> Vec<TraceLine> {
        self.traceback_for(Viewer::Host, thread, first)
    }

    /// The lines of `debug.traceback`.
    pub(crate) fn seen_traceback(&self, thread: ThreadRef, first: usize) -> Vec<TraceLine> {
        self.traceback_for(Viewer::Program, Some(thread), first)
    }

    fn level_for(
        &self,
        viewer: Viewer,
        thread: Option<ThreadRef>,
        level: usize,
    ) -> Option<Level<'_>> {
        let thread = self.thread(thread.unwrap_or(self.running));
        let mut skip = level;
        for index in (0..thread.frames.len()).rev() {
            match skip.checked_sub(self.levels_of(viewer, thread, index)) {
                Some(rest) => skip = rest,
                None => return Some(Level::new(self, thread, (skip == 0).then_some(index))),
            }
        }
        None
    }

    /// How many levels a frame counts for.
    fn levels_of(&self, viewer: Viewer, thread: &Thread, index: usize) -> usize {
        if !self.features().invisible_tail_calls {
            return (thread.frames[index].tail_calls as usize).saturating_add(1);
        }
        usize::from(viewer == Viewer::Host || !Level::new(self, thread, Some(index)).is_replaced())
    }

    fn traceback_for(
        &self,
        viewer: Viewer,
        thread: Option<ThreadRef>,
        first: usize,
    ) -> Vec<TraceLine> {
        let stack = self.thread(thread.unwrap_or(self.running));
        let levels = (0..stack.frames.len()).map(|index| self.levels_of(viewer, stack, index));
        let count = levels.fold(0, usize::saturating_add);
        let line = |level| Some(self.level_for(viewer, thread, level)?.trace_line(viewer));
        let cut = FIRST_LEVELS.max(first);
        if count <= cut.saturating_add(LAST_LEVELS + 1) {
            return (first..count).filter_map(line).collect();
        }
        let gap = TraceLine { text: b"...".into(), location: None };
        let last = (count - LAST_LEVELS..count).filter_map(line);
        (first..cut).filter_map(line).chain([gap]).chain(last).collect()
    }
}

impl Level<'_> {
    /// Whether it has made a tail call of a native function, which is in progress.
    fn is_replaced(&self) -> bool {
        let callee = self.frame.and_then(|index| self.thread.frames.get(index + 1));
        callee.is_some_and(|callee| matches!(callee.then, Then::Keep(_)))
            && matches!(self.running_instruction(), Some(Instruction::TailCall { .. }))
    }

    /// Its name in messages. LuaJIT gives a function the name of the one that it has replaced.
    pub(crate) fn seen_name(&self) -> Option<Origin> {
        self.name_for(Viewer::Program)
    }

    fn name_for(&self, viewer: Viewer) -> Option<Origin> {
        if !self.lua.features().luajit_messages {
            return self.name().cloned();
        }
        let mut caller = self.caller()?;
        if viewer == Viewer::Program && caller.is_replaced() {
            caller = caller.caller()?;
        }
        let Some(meta) = metamethod_of(caller.running_instruction()?) else {
            return caller.callee_name().filter(|origin| self.lua.can_name(origin)).cloned();
        };
        let name = self.lua.heap[Value::from(meta).as_string()?].clone();
        Some(Origin { kind: "metamethod", name })
    }

    fn trace_line(self, viewer: Viewer) -> TraceLine {
        let location = self.location();
        let source = match &location {
            Some(location) => self.lua.short_name(&location.chunk),
            None if self.frame.is_some() => b"[C]".into(),
            None => b"(tail call)".into(),
        };
        let line = location.as_ref().map(|at| format!("{}:", at.line)).unwrap_or_default();
        let function = match (self.name_for(viewer), self.position()) {
            (Some(origin), _) => [b"in function '", &*origin.name, b"'"].concat(),
            (None, None) if self.lua.features().luajit_messages => {
                let address = self.function().and_then(|function| self.lua.heap.serial(function));
                format!("at {:#010x}", address.unwrap_or_default()).into()
            }
            (None, None) => b"?".into(),
            (None, Some((proto, _))) if proto.is_top_level() => b"in main chunk".into(),
            (None, Some((proto, _))) => {
                [b"in function <", &*source, format!(":{}>", proto.first_line).as_bytes()].concat()
            }
        };
        TraceLine { text: [&*source, b":", line.as_bytes(), b" ", &function].concat(), location }
    }
}

/// The metamethod that an instruction may call.
fn metamethod_of(instruction: &Instruction) -> Option<Meta> {
    use Instruction::*;
    Some(match instruction {
        GetGlobal { .. } | GetField { .. } | GetIndex { .. } | GetMethod { .. } => Meta::Index,
        SetGlobal { .. } | SetField { .. } | SetIndex { .. } | InitIndex { .. } => Meta::NewIndex,
        Add { .. } | AddNumber { .. } => Meta::Add,
        Sub { .. } | SubNumber { .. } => Meta::Sub,
        Mul { .. } | MulNumber { .. } => Meta::Mul,
        Div { .. } | DivNumber { .. } => Meta::Div,
        Mod { .. } | ModNumber { .. } => Meta::Mod,
        Pow { .. } | PowNumber { .. } => Meta::Pow,
        Negate { .. } => Meta::Unm,
        Length { .. } => Meta::Len,
        Concat { .. } => Meta::Concat,
        JumpIfEqual { .. } => Meta::Eq,
        JumpIfLessEqual { .. }
        | JumpIfBelow { or_equal: true, .. }
        | JumpIfAbove { or_equal: true, .. } => Meta::Le,
        JumpIfLess { .. } | JumpIfBelow { .. } | JumpIfAbove { .. } => Meta::Lt,
        _ => return None,
    })
}
