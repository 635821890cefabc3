//! The calls and returns that take more than the hot loop will do, but need no native's frame.
//!
//! Each does the upcoming instruction and gives all of its fuel, or gives nothing and changes
//! nothing.

use crate::code::{Count, Instruction, Register};
use crate::heap::{Heap, Protos, Shortcut};
use crate::thread::{Frame, Script, Then, Thread, WINDOW};
use crate::value::Value;

/// What a native function's shortcut costs, besides the instruction.
pub const SHORTCUT_FUEL: i32 = 3;
/// How many values are moved for a unit of fuel.
pub const VALUES_PER_FUEL: usize = 4;

/// An instruction that moves a list of values from one call of a Lua function to another.
#[inline(never)]
pub fn run(
    heap: &Heap,
    protos: &Protos,
    thread: &mut Thread,
    instruction: &Instruction,
) -> Option<usize> {
    match *instruction {
        Instruction::Call { function, arguments, results } => {
            let (script, slot, count) = callee(heap, thread, function, arguments)?;
            let caller = thread.frame_mut();
            caller.pc += 1;
            let (then, nesting) = (Then::Keep(results), caller.nesting);
            thread.enter(script, &protos[script.proto], slot, count, then, nesting);
            Some(1)
        }
        Instruction::TailCall { function, arguments } => {
            let (script, slot, count) = callee(heap, thread, function, arguments)?;
            thread.enter_instead(script, &protos[script.proto], slot, count);
            Some(2 + count / VALUES_PER_FUEL)
        }
        Instruction::Return { first, count: given } => {
            let [
                ..,
                Frame { script: Some(_), .. },
                Frame { function, then: Then::Keep(wanted), .. },
            ] = thread.frames[..]
            else {
                return None;
            };
            let first = thread.slot(first);
            let count = thread.length_of(given, first);
            thread.transfer(first, count, function as usize, wanted);
            thread.frames.pop();
            Some(1 + if given == Count::OPEN { count / VALUES_PER_FUEL } else { 0 })
        }
        Instruction::Vararg { first, count } => {
            let extra = thread.varargs(&protos[thread.frame().script?.proto]);
            (usize::from(first) + extra.len() <= WINDOW).then(|| {
                thread.transfer(extra.start, extra.len(), thread.slot(first), count);
                thread.frame_mut().pc += 1;
                1
            })
        }
        _ => None,
    }
}

/// The Lua function that an instruction calls, its slot and its number of arguments.
#[inline(always)]
fn callee(
    heap: &Heap,
    thread: &Thread,
    function: Register,
    arguments: Count,
) -> Option<(Script, usize, usize)> {
    let slot = thread.slot(function);
    let (closure, count) =
        (thread.stack[slot].as_closure()?, thread.length_of(arguments, slot + 1));
    let script = Script { closure, proto: heap[closure].proto };
    thread.has_room_for_call(slot + count).then_some((script, slot, count))
}

/// `call` is a function and `count` arguments. If it has a shortcut, its results take their place.
#[inline(never)]
pub fn take_shortcut(
    heap: &mut Heap,
    call: &mut [Value],
    count: usize,
    wanted: Count,
) -> Option<()> {
    let (function, arguments) = call.split_first_mut()?;
    let native = &heap[function.as_native()?];
    *function = match (native.shortcut?, wanted.fixed()) {
        (Shortcut::Whole(find), None | Some(0 | 1)) | (Shortcut::First(find), Some(0 | 1)) => {
            find(heap, arguments.get(..count)?)?
        }
        (Shortcut::Loop { first_key }, Some(3)) if count > 0 => {
            let [table, key] = arguments.first_chunk_mut()?;
            *key = table.as_table().and(Some(first_key))?;
            native.upvalues[0]
        }
        _ => return None,
    };
    Some(())
}
