//! A shortcut into a metamethod or an iterator written in Lua, for when nobody is watching.
//!
//! It leaves the machine exactly as the slow path would, fuel included, or changes nothing. So a
//! run can be watched from the middle of such a call, and still show the lookup around it.

use super::calls::CALL_ABOVE_FUEL;
use super::events::Access;
use super::fast_lookup::{MAX_LINKS, valid_key};
use super::lookup::HANDLER_FUEL;
use super::operations::Operation;
use super::slow_path::RARE_FUEL;
use super::state::Machine;
use crate::code::{Count, Instruction};
use crate::heap::{Heap, Meta, Protos};
use crate::limits::MAX_NESTING;
use crate::thread::{Script, Then, Thread, Waiting, Work};
use crate::value::{ClosureRef, TableRef, Value};

impl Machine {
    /// Begins the call that the upcoming instruction comes to, if it can.
    #[inline(always)]
    pub(super) fn enter_metamethod(&mut self) -> bool {
        if self.events.is_some() || self.thread.hook.is_some() {
            return false;
        }
        let fuel = enter(&self.heap, &self.protos, &mut self.thread, self.fuel_used);
        self.charge(fuel.unwrap_or(0));
        fuel.is_some()
    }
}

/// Gives the fuel for it. `now` is the machine's clock, from which a lookup takes its id.
#[inline(never)]
fn enter(heap: &Heap, protos: &Protos, thread: &mut Thread, now: u64) -> Option<usize> {
    let frame = thread.frame();
    let script = frame.script?;
    let proto = &protos[script.proto];
    let instruction = &proto.code[frame.pc as usize];
    let slot = thread.slot(proto.registers);
    if !thread.has_room_for_call(slot + 3)
        || thread.outer_nesting + usize::from(frame.nesting) + 1 >= MAX_NESTING
    {
        return None;
    }
    if let Instruction::IteratorCall { state, results } = *instruction {
        let state = thread.slot(state);
        let [iterator, subject, key] = *thread.stack[state..].first_chunk()?;
        let then = Then::Keep(Count::exactly(results));
        call(heap, protos, thread, iterator.as_closure()?, state + 3, [subject, key], then);
        return Some(RARE_FUEL);
    }

    let (handler, operands, then) = match Operation::of(instruction, script, heap, thread)? {
        Operation::Lookup { object, key, access, to, extra_fuel } => {
            let (table, then) = (object.0.as_table()?, Then::Answer(to));
            let depth = thread.frames.len();
            // The hops that the slow path would charge for.
            let fuel = if let Access::Write(value) = access {
                let handler = new_index_function(heap, table, key)?;
                call(heap, protos, thread, handler, slot, [table.into(), key, value], then);
                2
            } else {
                let (handler, receiver, places) = index_function(heap, table, key)?;
                call(heap, protos, thread, handler, slot, [receiver.into(), key], then);
                places
            };
            thread.waiting.push(Waiting { depth, work: Work::Answer { id: now, access } });
            return Some(fuel + extra_fuel as usize + HANDLER_FUEL + CALL_ABOVE_FUEL);
        }
        Operation::Arithmetic { op, to, left: (left, _), right: (right, _) } => {
            // A string might spell a number, and two numbers need no metamethod.
            let has_table = left.as_table().or(right.as_table()).is_some();
            if !has_table || left.as_string().or(right.as_string()).is_some() {
                return None;
            }
            let handler =
                heap.metamethod(left, op.into()).or_else(|| heap.metamethod(right, op.into()));
            (handler?.as_closure()?, [left, right], Then::Store(to))
        }
        Operation::Equal { left, right } => {
            (shared(heap, left, right, Meta::Eq)?, [left, right], Then::Compare { negate: false })
        }
        Operation::Order { left, right, or_equal } => {
            let handler = shared(heap, left, right, if or_equal { Meta::Le } else { Meta::Lt })?;
            (handler, [left, right], Then::Compare { negate: false })
        }
    };
    call(heap, protos, thread, handler, slot, operands, then);
    Some(RARE_FUEL + CALL_ABOVE_FUEL)
}

/// Moves past the upcoming instruction, and into `closure`.
#[inline(always)]
fn call<const N: usize>(
    heap: &Heap,
    protos: &Protos,
    thread: &mut Thread,
    closure: ClosureRef,
    slot: usize,
    arguments: [Value; N],
    then: Then,
) {
    let caller = thread.frame_mut();
    caller.pc += 1;
    let nesting = caller.nesting + 1;
    thread.stack[slot] = closure.into();
    thread.stack[slot + 1..][..N].copy_from_slice(&arguments);
    let script = Script { closure, proto: heap[closure].proto };
    thread.enter(script, &protos[script.proto], slot, N, then, nesting);
}

/// The function that a read ends in, the table that it is given, and how many were searched.
#[inline(always)]
fn index_function(
    heap: &Heap,
    mut table: TableRef,
    key: Value,
) -> Option<(ClosureRef, TableRef, usize)> {
    for places in 1..MAX_LINKS as usize {
        let handler = heap[metatable_past(heap, table, key)?].fields.index_handler();
        match handler.as_table() {
            Some(next) => table = next,
            None => return Some((handler.as_closure()?, table, places)),
        }
    }
    None
}

#[inline(always)]
fn new_index_function(heap: &Heap, table: TableRef, key: Value) -> Option<ClosureRef> {
    heap[metatable_past(heap, table, valid_key(key)?)?].get(Meta::NewIndex).as_closure()
}

/// The ordinary metatable of a table that lacks `key`.
#[inline(always)]
fn metatable_past(heap: &Heap, table: TableRef, key: Value) -> Option<TableRef> {
    let metatable = heap[table].metatable?;
    (!heap[metatable].is_native_class && heap[table].get(key).is_nil()).then_some(metatable)
}

/// The metamethod that two tables have in common.
#[inline(always)]
fn shared(heap: &Heap, left: Value, right: Value, meta: Meta) -> Option<ClosureRef> {
    left.as_table().and(right.as_table())?;
    heap.shared_metamethod(left, right, meta)?.as_closure()
}
