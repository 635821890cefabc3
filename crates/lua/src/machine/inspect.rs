//! Looking at the calls in progress, for errors, the debug library and the lens. Nothing here
//! changes the machine.

use super::state::Machine;
use crate::code::{Instruction, Origin, Proto};
use crate::source::{Location, Text};
use crate::thread::{Frame, Next, Then, Thread, Work};
use crate::value::{ClosureRef, ThreadRef, Value};

/// A long traceback keeps this many levels at its start, and this many at its end.
const FIRST_LEVELS: usize = 12;
const LAST_LEVELS: usize = 10;

/// One level of a coroutine's call stack, as `debug.getinfo` counts them.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub(super) lua: &'a Machine,
    pub(super) thread: &'a Thread,
    /// Nothing for a caller that a tail call replaced.
    frame: Option<usize>,
    /// Whether it is about to run an instruction, and not in the middle of one.
    is_between_instructions: bool,
}

/// One line of a traceback, without its leading tab.
#[derive(Clone, Debug)]
pub struct TraceLine {
    pub text: Vec<u8>,
    pub location: Option<Location>,
}

impl Machine {
    /// One of the calls of a coroutine, or of the running one. The innermost is level 0.
    pub fn level(&self, thread: Option<ThreadRef>, level: usize) -> Option<Level<'_>> {
        let thread = self.thread(thread.unwrap_or(self.running));
        let mut skip = level;
        for (index, frame) in thread.frames.iter().enumerate().rev() {
            if skip <= frame.tail_calls as usize {
                return Some(Level {
                    lua: self,
                    thread,
                    frame: (skip == 0).then_some(index),
                    is_between_instructions: false,
                });
            }
            skip -= frame.tail_calls as usize + 1;
        }
        None
    }

    /// Where each Lua call in progress stands, innermost first, and on through the coroutines
    /// that resumed this one.
    pub fn locations(&self) -> impl Iterator<Item = Location> {
        self.calls().filter_map(|level| level.location())
    }

    /// The calls in progress, in the same order.
    pub fn calls(&self) -> impl Iterator<Item = Level<'_>> {
        self.active_threads().flat_map(move |thread| {
            let frames = (0..thread.frames.len()).rev();
            frames.map(move |index| Level {
                lua: self,
                thread,
                frame: Some(index),
                is_between_instructions: false,
            })
        })
    }

    /// The `calls` as they stand between two steps, when the innermost may be about to run an
    /// instruction.
    pub fn paused_calls(&self) -> impl Iterator<Item = Level<'_>> {
        let is_between_instructions = |index| index == 0 && matches!(self.next, Next::Instruction);
        self.calls().enumerate().map(move |(index, level)| Level {
            is_between_instructions: is_between_instructions(index),
            ..level
        })
    }

    /// How many calls are in progress.
    pub fn depth(&self) -> usize {
        self.active_threads().map(|thread| thread.frames.len()).sum()
    }

    fn active_threads(&self) -> impl Iterator<Item = &Thread> {
        std::iter::successors(Some(&self.thread), |thread| Some(&self.heap[thread.resumer?]))
    }

    /// Whether the lookup with this id is still going on. One that an error cut short is not.
    pub fn is_looking_up(&self, id: u64) -> bool {
        let mut waiting = self.active_threads().flat_map(|thread| thread.waiting.iter().rev());
        matches!(&self.next, Next::Hop(lookup) if lookup.id == id)
            || waiting.any(|waiting| match &waiting.work {
                Work::Answer { id: own, .. } => *own == id,
                Work::Lookup(lookup) => lookup.id == id,
                _ => false,
            })
    }

    /// The names of a function's parameters, and whether `...` follows them.
    pub fn parameters(&self, closure: ClosureRef) -> (impl Iterator<Item = &Text>, bool) {
        let proto = self.proto(closure);
        (
            proto.locals.iter().take(proto.parameters.into()).map(|local| &local.name),
            proto.is_vararg,
        )
    }

    /// A function's upvalues, with their names.
    pub fn upvalues(&self, closure: ClosureRef) -> impl Iterator<Item = (&Text, Value)> {
        let values = self.heap[closure].upvalues.iter().map(|&cell| self.heap[cell]);
        self.proto(closure).upvalue_names.iter().zip(values)
    }

    /// The statement that the next step begins, if it begins one.
    pub fn upcoming_statement(&self) -> Option<Location> {
        let proto = self
            .running_proto()
            .filter(|_| matches!(self.next, Next::Instruction) && !self.has_pending_gc())?;
        let pc = self.thread.frame().pc as usize;
        Some(Location { span: proto.sites[pc].statement?, ..proto.location(pc) })
    }

    /// The lines of `debug.traceback`, from the level `first` on.
    pub fn traceback(&self, thread: Option<ThreadRef>, first: usize) -> Vec<TraceLine> {
        let frames = &self.thread(thread.unwrap_or(self.running)).frames;
        let levels = frames.iter().map(|frame| (frame.tail_calls as usize).saturating_add(1));
        let count = levels.fold(0, usize::saturating_add);
        let line = |level| self.level(thread, level).map(Level::trace_line);
        let cut = FIRST_LEVELS.max(first);
        if count <= cut.saturating_add(LAST_LEVELS + 1) {
            return (first..count).filter_map(line).collect();
        }
        let gap = TraceLine { text: b"...".into(), location: None };
        let last = (count - LAST_LEVELS..count).filter_map(line);
        (first..cut).filter_map(line).chain([gap]).chain(last).collect()
    }

    pub fn proto(&self, closure: ClosureRef) -> &Proto {
        &self.protos[self.heap[closure].proto]
    }
}

impl<'a> Level<'a> {
    pub(super) fn frame(&self) -> Option<&'a Frame> {
        Some(&self.thread.frames[self.frame?])
    }

    /// Nothing for a caller that a tail call replaced.
    pub fn function(&self) -> Option<Value> {
        Some(self.thread.stack[self.frame()?.function as usize])
    }

    /// The code, and the index of the instruction in progress.
    pub(super) fn position(&self) -> Option<(&'a Proto, usize)> {
        let frame = self.frame()?;
        Some((
            &self.lua.protos[frame.script?.proto],
            (frame.pc as usize).saturating_sub((!self.is_between_instructions).into()),
        ))
    }

    /// Where it stands, if it is Lua.
    pub fn location(&self) -> Option<Location> {
        self.position().map(|(proto, pc)| proto.location(pc))
    }

    /// What its caller called it, if that was an instruction that is still in progress.
    pub fn name(&self) -> Option<&'a Origin> {
        let frame = self.frame()?;
        if frame.tail_calls > 0 || !matches!(frame.then, Then::Keep(_) | Then::Unwind) {
            return None;
        }
        let (proto, pc) =
            Level { frame: self.frame?.checked_sub(1), is_between_instructions: false, ..*self }
                .position()?;
        match proto.code[pc] {
            Instruction::Call { function, .. }
            | Instruction::TailCall { function, .. }
            | Instruction::IteratorCall { state: function, .. } => proto.origin(pc, function),
            _ => None,
        }
    }

    /// The locals in scope, oldest first, with their names.
    pub fn locals(self) -> impl Iterator<Item = (&'a Text, Value)> {
        let base = self.frame().map_or(0, |frame| frame.base as usize);
        let locals = self.position().into_iter().flat_map(|(proto, pc)| proto.locals_at(pc));
        locals.filter_map(move |local| {
            let held = *self.thread.stack.get(base + usize::from(local.register))?;
            Some((&local.name, held.as_cell().map_or(held, |cell| self.lua.heap[cell])))
        })
    }

    /// The name and stack slot of a local, counting from 0. Temporaries follow the locals.
    pub(crate) fn local(&self, index: usize) -> Option<(Text, usize)> {
        let base = self.frame()?.base as usize;
        let position = self.position();
        if let Some(local) = position.and_then(|(proto, pc)| proto.locals_at(pc).nth(index)) {
            return Some((local.name.clone(), base + usize::from(local.register)));
        }
        let callee = self.thread.frames.get(self.frame? + 1);
        let end = callee.map_or(self.thread.top, |callee| callee.function as usize);
        (index < end.saturating_sub(base)).then(|| (b"(*temporary)"[..].into(), base + index))
    }

    fn trace_line(self) -> TraceLine {
        let location = self.location();
        let source = match &location {
            Some(location) => location.chunk.short_name(),
            None if self.frame.is_some() => b"[C]".into(),
            None => b"(tail call)".into(),
        };
        let line = location.as_ref().map(|at| format!("{}:", at.line)).unwrap_or_default();
        let function = match (self.name(), self.position()) {
            (Some(origin), _) => [b"in function '", &*origin.name, b"'"].concat(),
            (None, None) => b"?".into(),
            (None, Some((proto, _))) if proto.is_top_level() => b"in main chunk".into(),
            (None, Some((proto, _))) => {
                [b"in function <", &*source, format!(":{}>", proto.first_line).as_bytes()].concat()
            }
        };
        TraceLine { text: [&*source, b":", line.as_bytes(), b" ", &function].concat(), location }
    }
}
