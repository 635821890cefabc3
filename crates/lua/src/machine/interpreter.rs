//! The hot loop.
//!
//! An instruction is tried in up to four ways, each dearer than the last:
//!
//! 1. The loop itself does the commonest case: numbers added, a field that is where it was last
//!    time, a call whose arguments are in place. That code is inlined whole, since a call of a
//!    Rust function would make the compiler keep its variables in memory.
//! 2. `fast_instructions` searches and allocates, without changing frames.
//! 3. `fast_calls` and `fast_metamethods` begin and end other calls.
//! 4. The loop stops in front of the instruction, and the slow path does it from the beginning.
//!
//! So nothing here raises an error or tells an observer.

use std::cmp::Ordering;

use super::cursor::Cursor;
use super::fast_calls::{SHORTCUT_FUEL, VALUES_PER_FUEL};
use super::fast_lookup::Inherited;
use super::registers::Registers;
use super::slow_path::RARE_FUEL;
use super::state::{BYTES_PER_FUEL, Machine};
use super::{fast_calls, fast_instructions, fast_lookup, fast_metamethods};
use crate::code::{Count, Instruction, Proto};
use crate::heap::{Heap, Protos};
use crate::syntax::ast::Arithmetic;
use crate::thread::{Frame, LOOP_REGISTERS, Script, Then, Thread};
use crate::value::{ClosureRef, Value};

/// Why the loop stopped.
pub(super) enum Stop {
    /// The fuel is used, or a collection is due.
    Break,
    /// The next instruction needs the slow path.
    Slow,
}

/// Where a call of a Lua function stands.
struct Position<'a> {
    closure: ClosureRef,
    proto: &'a Proto,
    base: u32,
    pc: u32,
}

impl<'a> Position<'a> {
    #[inline(always)]
    fn of(frame: &Frame, protos: &'a Protos) -> Option<Self> {
        let Script { closure, proto } = frame.script?;
        Some(Position { closure, proto: &protos[proto], base: frame.base, pc: frame.pc })
    }
}

impl Machine {
    #[inline(never)]
    pub(super) fn interpret(&mut self, deadline: u64) -> Stop {
        use Instruction::*;
        let Machine { heap, protos, thread, events, fuel_used, .. } = self;
        let budget = i32::try_from(deadline - *fuel_used).unwrap_or(i32::MAX);
        let mut fuel = budget;

        let Some(mut position) = Position::of(thread.frame(), protos) else {
            return Stop::Break;
        };

        let stop = 'frames: loop {
            let Position { closure, proto, base, pc } = position;
            let mut cursor = Cursor::new(proto, pc);
            let mut registers = Registers::new(&mut thread.stack, base);

            macro_rules! pause {
                () => {{
                    thread.frame_mut().pc = cursor.pc();
                    break 'frames Stop::Break;
                }};
            }
            macro_rules! put_back {
                () => {
                    (thread.frame_mut().pc, fuel) = (cursor.pc() - 1, fuel + 1)
                };
            }

            let unfinished = 'instructions: loop {
                if fuel <= 0 {
                    pause!()
                }
                let instruction = cursor.advance();
                fuel -= 1;
                'commonest: {
                    // Unwraps, or else goes to the second way.
                    macro_rules! guess {
                        ($attempt:expr) => {
                            match $attempt {
                                Some(value) => value,
                                None => break 'commonest,
                            }
                        };
                    }
                    // Unwraps, or else goes to the third way.
                    macro_rules! plain {
                        ($attempt:expr) => {
                            match $attempt {
                                Some(value) => value,
                                None => break 'instructions instruction,
                            }
                        };
                    }
                    macro_rules! require {
                        ($condition:expr) => {
                            if !$condition {
                                break 'instructions instruction;
                            }
                        };
                    }
                    // Reads a name that a table is known to lack.
                    macro_rules! inherit {
                        ($to:expr, $table:expr, $key:expr, $hint:expr) => {
                            match guess!(fast_lookup::guess_inherited(heap, $table, $key, $hint)) {
                                Inherited::Value(value, links) => {
                                    registers.set($to, value);
                                    fuel -= links as i32;
                                }
                                Inherited::FromFunction => break 'instructions instruction,
                            }
                        };
                    }
                    // A NaN comes from an operand that is no number, or is left for the slow path.
                    macro_rules! arithmetic {
                        ($op:ident, $to:expr, $left:expr, $right:expr) => {{
                            let (left, right) = (registers.number($left), registers.number($right));
                            let result = Arithmetic::$op.apply(left, right);
                            registers.set($to, plain!((!result.is_nan()).then_some(result)));
                        }};
                    }
                    macro_rules! jump_if {
                        ($answer:expr, $when:expr, $target:expr) => {
                            if $answer == $when {
                                cursor.jump($target);
                            }
                        };
                    }
                    macro_rules! jump_if_below {
                        ($left:expr, $right:expr, $or_equal:expr, $when:expr, $target:expr) => {{
                            let (left, right) = (registers.number($left), registers.number($right));
                            let answer = match is_below(left, right, $or_equal) {
                                Some(answer) => answer,
                                None => {
                                    let operands =
                                        (registers.value($left), registers.value($right));
                                    let order = plain!(order_of_words(heap, operands));
                                    fuel -= RARE_FUEL as i32 - 1;
                                    order.is_lt() || $or_equal && order.is_eq()
                                }
                            };
                            jump_if!(answer, $when, $target)
                        }};
                    }
                    // The Lua function that an instruction calls, if it can run as things stand. A
                    // native function's shortcut finishes the instruction instead.
                    macro_rules! callee {
                        ($function:expr, $arguments:expr, $results:expr) => {{
                            let slot = base as usize + usize::from($function);
                            let count = $arguments.fixed().unwrap_or_else(|| thread.top - slot - 1);
                            let Some(closure) = registers.get($function).as_closure() else {
                                let call = registers.starting_at($function);
                                if fast_calls::take_shortcut(heap, call, count, $results).is_none()
                                {
                                    put_back!();
                                    break 'frames Stop::Slow;
                                }
                                (thread.top, fuel) = (slot + 1, fuel - SHORTCUT_FUEL);
                                if heap.is_collection_due() {
                                    pause!()
                                }
                                continue 'instructions;
                            };
                            let script = Script { closure, proto: heap[closure].proto };
                            let proto = &protos[script.proto];
                            require!(proto.takes_in_place(count));
                            require!(thread.has_room_for_call(slot + count));
                            (script, proto, slot, count)
                        }};
                    }

                    match *instruction {
                        Move { to, from } => registers.set(to, registers.get(from)),
                        Load { to, value } => registers.set(to, value),
                        LoadNil { first, count } => registers.clear(first, count),

                        GetCell { to, cell } => {
                            registers.set(to, heap[plain!(registers.get(cell).as_cell())]);
                        }
                        SetCell { cell, from } => {
                            heap[plain!(registers.get(cell).as_cell())] = registers.get(from);
                        }
                        GetUpvalue { to, index } => {
                            registers.set(to, heap[heap[closure].upvalues[usize::from(index)]]);
                        }
                        SetUpvalue { index, from } => {
                            let cell = heap[closure].upvalues[usize::from(index)];
                            heap[cell] = registers.get(from);
                        }

                        GetGlobal { to, key, ref hint } => {
                            let globals = &heap[heap[closure].environment];
                            registers.set(to, guess!(globals.guess(key, hint)));
                        }
                        GetField { to, object, key, ref hint } => {
                            let table = &heap[guess!(registers.get(object).as_table())];
                            match table.fields.guess(key.into(), hint.get()) {
                                Some(value) if !value.is_nil() => registers.set(to, value),
                                None if table.fields.may_have(key.into()) => break 'commonest,
                                _ => inherit!(to, table, key, hint),
                            }
                        }
                        GetMethod { to, object, key, ref hint } => {
                            let object = registers.get(object);
                            // First, whichever way finishes the read.
                            registers.set(to.wrapping_add(1), object);
                            let table = &heap[guess!(object.as_table())];
                            match table.fields.may_have(key.into()) {
                                true => registers.set(to, guess!(table.guess(key, hint))),
                                false => inherit!(to, table, key, hint),
                            }
                        }
                        GetIndex { to, object, key } => {
                            let table = &heap[guess!(registers.get(object).as_table())];
                            registers.set(to, guess!(table.plain_value(registers.get(key))));
                        }
                        SetField { object, key, from, ref hint } => {
                            let table = &mut heap[guess!(registers.get(object).as_table())];
                            let field = guess!(fast_lookup::guess_mut(table, key, hint));
                            *field = guess!(registers.get(from).non_nil());
                        }
                        SetIndex { object, key, from } => {
                            let table = &mut heap[guess!(registers.get(object).as_table())];
                            let item = table.item_mut(registers.get(key)).filter(|it| !it.is_nil());
                            *guess!(item) = guess!(registers.get(from).non_nil());
                        }

                        Add { to, left, right } => arithmetic!(Add, to, left, right),
                        Sub { to, left, right } => arithmetic!(Sub, to, left, right),
                        Mul { to, left, right } => arithmetic!(Mul, to, left, right),
                        Div { to, left, right } => arithmetic!(Div, to, left, right),
                        Mod { to, left, right } => arithmetic!(Mod, to, left, right),
                        AddNumber { to, left, right } => arithmetic!(Add, to, left, right),
                        SubNumber { to, left, right } => arithmetic!(Sub, to, left, right),
                        MulNumber { to, left, right } => arithmetic!(Mul, to, left, right),
                        DivNumber { to, left, right } => arithmetic!(Div, to, left, right),
                        ModNumber { to, left, right } => arithmetic!(Mod, to, left, right),
                        PowNumber { to, left, right: 2.0 } => arithmetic!(Mul, to, left, left),
                        Negate { to, from } => {
                            registers.set(to, -plain!(registers.get(from).as_number()));
                        }
                        Not { to, from } => registers.set(to, !registers.get(from).is_truthy()),
                        Length { to, from } => {
                            registers.set(to, guess!(known_length(heap, registers.get(from))));
                        }

                        Jump { target } => cursor.jump(target),
                        JumpIfTruthy { value, when, target } => {
                            jump_if!(registers.get(value).is_truthy(), when, target);
                        }
                        JumpIfConstant { left, right, when, target } => {
                            jump_if!((registers.get(left) == right), when, target);
                        }
                        JumpIfEqual { left, right, when, target } => {
                            let answer = is_equal(heap, registers.get(left), registers.get(right));
                            jump_if!(plain!(answer), when, target);
                        }
                        JumpIfLess { left, right, when, target } => {
                            jump_if_below!(left, right, false, when, target);
                        }
                        JumpIfLessEqual { left, right, when, target } => {
                            jump_if_below!(left, right, true, when, target);
                        }
                        JumpIfBelow { left, right, or_equal, when, target } => {
                            jump_if_below!(left, right, or_equal, when, target);
                        }
                        JumpIfAbove { left, right, or_equal, when, target } => {
                            jump_if_below!(right, left, or_equal, when, target);
                        }

                        Call { function, arguments, results } => {
                            let (script, proto, slot, _) = callee!(function, arguments, results);
                            let base = plain!(thread.push_call(script, slot, results, cursor.pc()));
                            position = Position { closure: script.closure, proto, base, pc: 0 };
                            continue 'frames;
                        }
                        TailCall { function, arguments } => {
                            let (script, proto, slot, count) =
                                callee!(function, arguments, Count::OPEN);
                            fuel -= 1 + (count / VALUES_PER_FUEL) as i32;
                            let base = thread.replace_call(script, slot, count);
                            position = Position { closure: script.closure, proto, base, pc: 0 };
                            continue 'frames;
                        }
                        Return { first, count } => {
                            let first = base as usize + usize::from(first);
                            position = plain!(give_back(thread, protos, first, count));
                            continue 'frames;
                        }
                        Vararg { .. } => break 'instructions instruction,

                        ForPrepare { state, target } => {
                            if !plain!(prepare_loop(heap, registers.of_loop(state))) {
                                cursor.jump(target);
                            }
                        }
                        ForLoop { state, target } => {
                            let [index, limit, step, variable, _] = registers.of_loop(state);
                            let next = index.number_or_nan() + step.number_or_nan();
                            if is_within(next, limit.number_or_nan(), step.number_or_nan()) {
                                (*index, *variable) = (next.into(), next.into());
                                cursor.jump(target);
                            }
                        }
                        IteratorCall { state, results: ..=2 } => {
                            let [iterator, table, last_key, key, value] = registers.of_loop(state);
                            plain!(iterator.as_native().and_then(|it| heap[it].intrinsic));
                            let table = &heap[plain!(table.as_table())];
                            (*key, *value) = guess!(table.item_after(*last_key));
                            // The next instruction, without the cost of getting to it.
                            if let Some(&IteratorLoop { target, .. }) = cursor.peek()
                                && fuel > 0
                            {
                                (*last_key, fuel) = (*key, fuel - 1);
                                cursor.jump(target);
                            }
                        }
                        IteratorLoop { state, target } => {
                            let [_, _, last_key, key, _] = registers.of_loop(state);
                            if !key.is_nil() {
                                *last_key = *key;
                                cursor.jump(target);
                            }
                        }
                        Probe { id, .. } => require!(protos.probes.lets_pass(id)),

                        _ => break 'commonest,
                    }
                    continue 'instructions;
                }

                match fast_instructions::run(heap, protos, closure, registers.lend(), instruction) {
                    Some(extra) => fuel -= extra as i32,
                    None => break instruction,
                }
                if heap.is_collection_due() {
                    pause!()
                }
            };

            put_back!();
            let is_watched = events.is_some() || thread.hook.is_some();
            let cost = match *unfinished {
                Return { .. } if is_watched && !is_called_by_instruction(thread) => None,
                Return { first, count } if !is_called_by_instruction(thread) => {
                    fast_metamethods::leave(heap, protos, thread, first, count, fuel > 1)
                }
                Call { .. } | TailCall { .. } | Return { .. } | Vararg { .. } => {
                    fast_calls::run(heap, protos, thread, unfinished)
                }
                _ if is_watched => None,
                _ => {
                    let now = *fuel_used + u64::from(budget.abs_diff(fuel));
                    fast_metamethods::enter(heap, protos, thread, unfinished, now)
                }
            };
            let Some(cost) = cost else { break Stop::Slow };
            fuel -= cost as i32;
            match Position::of(thread.frame(), protos) {
                Some(next) if !heap.is_collection_due() => position = next,
                _ => break Stop::Break,
            }
        };
        *fuel_used += u64::from(budget.abs_diff(fuel));
        stop
    }
}

#[inline(always)]
fn is_called_by_instruction(thread: &Thread) -> bool {
    matches!(thread.frame().then, Then::Keep(_))
}

/// Ends the innermost call, if an instruction made it and it returns a fixed number of values,
/// from the slot `first` up.
#[inline(always)]
fn give_back<'a>(
    thread: &mut Thread,
    protos: &'a Protos,
    first: usize,
    count: Count,
) -> Option<Position<'a>> {
    let [.., ref caller, Frame { function, then: Then::Keep(wanted), .. }] = thread.frames[..]
    else {
        return None;
    };
    let (caller, slot) = (Position::of(caller, protos)?, function as usize);
    match (count.fixed()?, wanted.fixed()) {
        (_, Some(0)) => {}
        (1, Some(1) | None) => (thread.stack[slot], thread.top) = (thread.stack[first], slot + 1),
        (count, Some(wanted)) => thread.copy_padded(first, count, slot, wanted),
        (_, None) => return None,
    }
    thread.frames.pop();
    Some(caller)
}

/// Nothing if a metamethod has to say.
#[inline(always)]
fn is_equal(heap: &Heap, left: Value, right: Value) -> Option<bool> {
    let is_same = left == right;
    (is_same || heap.equality_handler(left, right).is_none()).then_some(is_same)
}

/// Nothing if either is a NaN.
#[inline(always)]
fn is_below(left: f64, right: f64, or_equal: bool) -> Option<bool> {
    if left < right {
        Some(true)
    } else if left > right {
        Some(false)
    } else {
        (left == right).then_some(or_equal)
    }
}

/// How two strings compare, if one is too short for that to cost fuel.
#[inline(always)]
fn order_of_words(heap: &Heap, (left, right): (Value, Value)) -> Option<Ordering> {
    let (left, right) = (&heap[left.as_string()?], &heap[right.as_string()?]);
    (left.len().min(right.len()) < BYTES_PER_FUEL).then(|| left.iter().cmp(right.iter()))
}

/// Readies a numeric `for` for its test. Says whether it has begun the first turn instead, because
/// the test would not come back to exactly the first value. Nothing if a bound is no number.
#[inline(always)]
fn prepare_loop(heap: &Heap, registers: &mut [Value; LOOP_REGISTERS]) -> Option<bool> {
    let [index, limit, step, variable, _] = registers;
    let (first, last, by) = (index.as_number()?, limit.as_number()?, step.as_number()?);
    let is_exact = heap.features().exact_loop_start;
    if is_exact && first - by + by != first && is_within(first, last, by) {
        *variable = *index;
        return Some(true);
    }
    if by == 0.0 && !is_exact {
        *step = Value::from(-0.0);
    }
    *index = Value::from(first - step.number_or_nan());
    Some(false)
}

/// Whether a numeric `for` has a turn for `index`.
#[inline(always)]
fn is_within(index: f64, limit: f64, step: f64) -> bool {
    if step.is_sign_positive() { index <= limit } else { limit <= index }
}

/// The length of a string, or of a table with no holes.
#[inline(always)]
fn known_length(heap: &Heap, value: Value) -> Option<usize> {
    match value.as_table().map(|table| &heap[table]) {
        Some(table) => table.is_sequence().then(|| table.items().len()),
        None => Some(heap[value.as_string()?].len()),
    }
}
