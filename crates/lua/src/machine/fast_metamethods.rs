//! Shortcuts into and out of a metamethod, an iterator or a callback written in Lua, for when
//! nobody is watching.
//!
//! Each leaves the machine exactly as the slow path would, fuel included, or changes nothing. So a
//! run can be watched from the middle of such a call, and still show the lookup around it.

use super::calls::{CALL_ABOVE_FUEL, NATIVE_FUEL};
use super::events::Access;
use super::fast_lookup::{MAX_LINKS, valid_key};
use super::lookup::HANDLER_FUEL;
use super::operations::Operation;
use super::slow_path::RARE_FUEL;
use crate::code::{Count, Instruction, Register};
use crate::heap::{Heap, Meta, Protos};
use crate::limits::MAX_NESTING;
use crate::thread::{Frame, Script, Then, Thread, Waiting, Work};
use crate::value::{ClosureRef, TableRef, Value};

/// Begins the call that the upcoming instruction comes to, and gives the fuel for it. `now` is the
/// machine's clock, from which a lookup takes its id.
#[inline(always)]
pub fn enter(
    heap: &Heap,
    protos: &Protos,
    thread: &mut Thread,
    instruction: &Instruction,
    now: u64,
) -> Option<usize> {
    match *instruction {
        Instruction::GetField { to, object, key, .. }
        | Instruction::GetMethod { to, object, key, .. } => {
            enter_index(heap, protos, thread, thread.register(object), key.into(), to, now)
        }
        _ => enter_other(heap, protos, thread, instruction, now),
    }
}

/// The slot above the innermost call's registers, if a metamethod can be called there.
#[inline(always)]
fn free_slot(protos: &Protos, thread: &Thread) -> Option<usize> {
    let frame = thread.frame();
    let slot = thread.slot(protos[frame.script?.proto].registers);
    let nesting = thread.outer_nesting + usize::from(frame.nesting) + 1;
    (thread.has_room_for_call(slot + 3) && nesting < MAX_NESTING).then_some(slot)
}

#[inline(never)]
fn enter_index(
    heap: &Heap,
    protos: &Protos,
    thread: &mut Thread,
    object: Value,
    key: Value,
    to: Register,
    now: u64,
) -> Option<usize> {
    let (handler, receiver, places) = index_function(heap, object.as_table()?, key)?;
    let slot = free_slot(protos, thread)?;
    let work = Work::Answer { id: now, access: Access::Read };
    thread.waiting.push(Waiting { depth: thread.frames.len(), work });
    call(heap, protos, thread, handler, slot, [receiver.into(), key], Then::Answer(Some(to)));
    Some(places + HANDLER_FUEL + CALL_ABOVE_FUEL)
}

#[inline(never)]
fn enter_other(
    heap: &Heap,
    protos: &Protos,
    thread: &mut Thread,
    instruction: &Instruction,
    now: u64,
) -> Option<usize> {
    let (script, slot) = (thread.frame().script?, free_slot(protos, thread)?);
    if let Instruction::IteratorCall { state, results } = *instruction {
        let state = thread.slot(state);
        let [iterator, subject, key] = *thread.stack[state..].first_chunk()?;
        let then = Then::Keep(Count::exactly(results));
        call(heap, protos, thread, iterator.as_closure()?, state + 3, [subject, key], then);
        return Some(RARE_FUEL);
    }

    let (handler, operands, then) = match Operation::of(instruction, script, heap, thread)? {
        Operation::Lookup { object, key, access: Access::Read, to, extra_fuel } => {
            let fuel = enter_index(heap, protos, thread, object.0, key, to?, now)?;
            return Some(fuel + extra_fuel as usize);
        }
        Operation::Lookup {
            object,
            key,
            access: access @ Access::Write(value),
            extra_fuel,
            ..
        } => {
            let table = object.0.as_table()?;
            let handler = new_index_function(heap, table, key)?;
            let work = Work::Answer { id: now, access };
            thread.waiting.push(Waiting { depth: thread.frames.len(), work });
            let arguments = [table.into(), key, value];
            call(heap, protos, thread, handler, slot, arguments, Then::Answer(None));
            // The slow path charges for two hops.
            return Some(2 + extra_fuel as usize + HANDLER_FUEL + CALL_ABOVE_FUEL);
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

/// Does the upcoming `Return`, and gives the fuel for it. If the run `goes_on` after that, a task
/// that waits for the result may make its next call too.
#[inline(always)]
pub fn leave(
    heap: &mut Heap,
    protos: &Protos,
    thread: &mut Thread,
    first: Register,
    count: Count,
    goes_on: bool,
) -> Option<usize> {
    let result = match count.fixed()? {
        0 => Value::NIL,
        1 => thread.register(first),
        _ => return None,
    };
    let to = match thread.frame().then {
        Then::Store(to) => Some(to),
        Then::Answer(to) => {
            thread.waiting.truncate(thread.waiting.len() - 1);
            to
        }
        Then::Wake if goes_on => return call_again(heap, protos, thread, result),
        _ => return None,
    };
    thread.frames.pop();
    if let Some(to) = to {
        thread.set_register(to, result);
    }
    Some(1)
}

#[inline(never)]
fn call_again(
    heap: &mut Heap,
    protos: &Protos,
    thread: &mut Thread,
    result: Value,
) -> Option<usize> {
    let Frame { function, nesting, .. } = *thread.frame();
    let slot = Some(function as usize).filter(|slot| thread.has_room_for_call(slot + 3))?;
    let Work::Task { task, .. } = &mut thread.waiting.last_mut()?.work else {
        return None;
    };
    let (closure, arguments) = task.invoke_again(heap, result)?;
    thread.frames.pop();
    let script = stage(heap, thread, closure, slot, arguments);
    thread.enter(script, &protos[script.proto], slot, arguments.len(), Then::Wake, nesting);
    // The return, the task's turn, and the task's own unit.
    Some(1 + NATIVE_FUEL + 1)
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
    let script = stage(heap, thread, closure, slot, arguments);
    thread.enter(script, &protos[script.proto], slot, N, then, nesting);
}

/// Puts a function in `slot`, and its arguments after it.
#[inline(always)]
fn stage<const N: usize>(
    heap: &Heap,
    thread: &mut Thread,
    closure: ClosureRef,
    slot: usize,
    arguments: [Value; N],
) -> Script {
    thread.stack[slot] = closure.into();
    for (offset, argument) in arguments.into_iter().enumerate() {
        thread.stack[slot + 1 + offset] = argument;
    }
    Script { closure, proto: heap[closure].proto }
}

/// The function that a read ends in, the table that it is given, and how many were searched.
#[inline(always)]
fn index_function(
    heap: &Heap,
    mut table: TableRef,
    key: Value,
) -> Option<(ClosureRef, TableRef, usize)> {
    for places in 1..MAX_LINKS as usize {
        let handler = heap[metatable_past(heap, table, key)?].index_handler();
        match handler.as_table() {
            Some(next) => table = next,
            None => return Some((handler.as_closure()?, table, places)),
        }
    }
    None
}

#[inline(always)]
fn new_index_function(heap: &Heap, table: TableRef, key: Value) -> Option<ClosureRef> {
    heap[metatable_past(heap, table, valid_key(key)?)?].metamethod(Meta::NewIndex)?.as_closure()
}

/// The ordinary metatable of a table that lacks `key`.
#[inline(always)]
fn metatable_past(heap: &Heap, table: TableRef, key: Value) -> Option<TableRef> {
    let metatable = heap[table].metatable()?;
    (!heap[metatable].is_native_class && heap[table].lacks(key)).then_some(metatable)
}

/// The metamethod that two tables have in common.
#[inline(always)]
fn shared(heap: &Heap, left: Value, right: Value, meta: Meta) -> Option<ClosureRef> {
    left.as_table().and(right.as_table())?;
    heap.shared_metamethod(left, right, meta)?.as_closure()
}
