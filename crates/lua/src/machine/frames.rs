//! How a call of a Lua function gets its frame.

use crate::code::{Count, Proto, Target};
use crate::limits::MAX_CALL_DEPTH;
use crate::thread::{Frame, Script, Then, Thread, WINDOW};

impl Proto {
    /// Whether this many arguments can serve as its first registers, just as they stand.
    #[inline(always)]
    pub(super) fn takes_in_place(&self, count: usize) -> bool {
        !self.is_vararg && count >= usize::from(self.parameters)
    }
}

impl Frame {
    /// A call that is about to begin, of the function in `slot`.
    #[inline(always)]
    fn new(script: Script, slot: usize, base: usize, then: Then, nesting: u8) -> Frame {
        let (function, base) = (slot as u32, base as u32);
        Frame { script: Some(script), pc: 0, function, base, tail_calls: 0, then, nesting }
    }
}

impl Thread {
    /// Whether a call whose arguments end at `last` fits as things are, whatever its parameters.
    /// Every fast way asks just this, since a call that is left to the slow path costs other fuel.
    #[inline(always)]
    pub(super) fn has_room_for_call(&self, last: usize) -> bool {
        self.frames.len() < MAX_CALL_DEPTH && last + 2 * WINDOW < self.stack.len()
    }

    /// Begins a call of the Lua function in `slot`, which `count` arguments follow.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        script: Script,
        proto: &Proto,
        slot: usize,
        count: usize,
        then: Then,
        nesting: u8,
    ) {
        let (first, parameters) = (slot + 1, usize::from(proto.parameters));
        // The extra arguments of a vararg function stay where they are, under its registers.
        let base = if proto.is_vararg { first + count.max(parameters) } else { first };
        if !proto.takes_in_place(count) {
            self.transfer(first, count, base, Count::exactly(proto.parameters));
        }
        self.frames.push(Frame::new(script, slot, base, then, nesting));
    }

    /// As `enter`, but the call takes the place of the innermost one.
    pub(super) fn enter_instead(
        &mut self,
        script: Script,
        proto: &Proto,
        slot: usize,
        count: usize,
    ) {
        let caller = *self.frame();
        let home = caller.function as usize;
        self.frames.pop();
        self.transfer(slot, count + 1, home, Count::OPEN);
        self.enter(script, proto, home, count, caller.then, caller.nesting);
        self.frame_mut().tail_calls = caller.tail_calls.saturating_add(1);
    }

    /// `enter` for an instruction's call of a function that `takes_in_place`, unless that would
    /// allocate. The caller will go on at `pc`. Gives the new base.
    #[inline(always)]
    pub(super) fn push_call(
        &mut self,
        script: Script,
        slot: usize,
        results: Count,
        pc: Target,
    ) -> Option<u32> {
        let frame = Frame::new(script, slot, slot + 1, Then::Keep(results), self.frame().nesting);
        let depth = Some(self.frames.len()).filter(|&depth| depth != self.frames.capacity())?;
        self.frames.push(frame);
        self.frames[depth - 1].pc = pc;
        Some(frame.base)
    }

    /// `enter_instead` for a function that `takes_in_place`. Gives the new base.
    #[inline(always)]
    pub(super) fn replace_call(&mut self, script: Script, slot: usize, count: usize) -> u32 {
        let frame = self.frame_mut();
        let home = frame.function;
        (frame.script, frame.base) = (Some(script), home + 1);
        frame.tail_calls = frame.tail_calls.saturating_add(1);
        for offset in 0..count + 1 {
            self.stack[home as usize + offset] = self.stack[slot + offset];
        }
        home + 1
    }

    /// The slots of the innermost call's `...`.
    #[inline]
    pub(super) fn varargs(&self, proto: &Proto) -> std::ops::Range<usize> {
        let frame = self.frame();
        frame.function as usize + 1 + usize::from(proto.parameters)..frame.base as usize
    }

    /// How many values a list has that begins at the slot `first`.
    #[inline(always)]
    pub(super) fn length_of(&self, count: Count, first: usize) -> usize {
        count.fixed().unwrap_or_else(|| self.top - first)
    }
}
