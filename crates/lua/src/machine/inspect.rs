//! Looking at the calls in progress, for errors, the debug library and the lens. Nothing here
//! changes the machine.

use super::state::Machine;
use crate::code::{Instruction, Origin, Proto};
use crate::source::{Chunk, Location, NameRoom, Text};
use crate::thread::{Frame, Next, Then, Thread, Work};
use crate::value::{ClosureRef, Value};

/// One level of a coroutine's call stack, as `debug.getinfo` counts them.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub(super) lua: &'a Machine,
    pub(super) thread: &'a Thread,
    /// Nothing for a caller that a tail call replaced.
    pub(super) frame: Option<usize>,
    /// Whether it is about to run an instruction, and not in the middle of one.
    is_between_instructions: bool,
}

impl Machine {
    /// Where each Lua call in progress stands, innermost first, and on through the coroutines
    /// that resumed this one.
    pub fn locations(&self) -> impl Iterator<Item = Location> {
        self.calls().filter_map(|level| level.location())
    }

    /// The calls in progress, in the same order.
    pub fn calls(&self) -> impl Iterator<Item = Level<'_>> {
        self.active_threads().flat_map(move |thread| {
            let frames = (0..thread.frames.len()).rev();
            frames.map(move |index| Level::new(self, thread, Some(index)))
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

    /// A chunk's name in this machine's messages.
    pub fn short_name(&self, chunk: &Chunk) -> Vec<u8> {
        chunk.name_within(NameRoom::at_runtime(self.features()))
    }

    pub fn proto(&self, closure: ClosureRef) -> &Proto {
        &self.protos[self.heap[closure].proto]
    }
}

impl<'a> Level<'a> {
    pub(super) fn new(lua: &'a Machine, thread: &'a Thread, frame: Option<usize>) -> Self {
        Level { lua, thread, frame, is_between_instructions: false }
    }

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
        self.caller()?.callee_name()
    }

    pub(super) fn caller(&self) -> Option<Level<'a>> {
        Some(Level::new(self.lua, self.thread, Some(self.frame?.checked_sub(1)?)))
    }

    pub(super) fn running_instruction(&self) -> Option<&'a Instruction> {
        self.position().map(|(proto, pc)| &proto.code[pc])
    }

    /// The name of the function that its instruction calls.
    pub(super) fn callee_name(&self) -> Option<&'a Origin> {
        let (proto, pc) = self.position()?;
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

    /// The name and stack slot of one of the values of `...`, counting from 0.
    pub(crate) fn vararg(&self, index: usize) -> Option<(Text, usize)> {
        let (frame, (proto, _)) = (self.frame()?, self.position()?);
        let slot = frame.function as usize + 1 + usize::from(proto.parameters) + index;
        (proto.is_vararg && slot < frame.base as usize).then(|| (b"(*vararg)"[..].into(), slot))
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
}
