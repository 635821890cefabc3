//! The hot loop.
//!
//! It handles an instruction only when that is plain: numbers added, tables read, a call of a Lua
//! function or of a native one's shortcut. Otherwise it stops in front of the instruction, and the
//! slow path does it from the beginning. So nothing here raises an error or tells an observer.

use super::state::Machine;
use super::{fast_concat, fast_lookup};
use crate::code::{Capture, Count, Instruction, Proto, Register};
use crate::heap::{Heap, Intrinsic, Met};
use crate::limits::MAX_CALL_DEPTH;
use crate::syntax::ast::Arithmetic;
use crate::thread::{Frame, Script, Then, Thread, WINDOW};
use crate::value::{ClosureRef, TableRef, Value};

/// How many empty places a `for` loop passes over before it leaves the search to `next` itself.
const MAX_EMPTY_PLACES: usize = 16;

/// What a native function's shortcut costs, besides the instruction.
const SHORTCUT_FUEL: i32 = 3;

/// Why the loop stopped.
pub(super) enum Stop {
    /// The fuel is used, or a collection is due.
    Break,
    /// The next instruction needs the slow path.
    Slow,
    /// A function is returning the values from this slot up, to something other than an instruction.
    Return(usize),
}

/// Where a call of a Lua function stands.
#[derive(Clone, Copy)]
struct Position {
    script: Script,
    base: usize,
    pc: usize,
}

impl Position {
    #[inline(always)]
    fn of(frame: &Frame) -> Option<Position> {
        Some(Position { script: frame.script?, base: frame.base as usize, pc: frame.pc as usize })
    }
}

/// A call's registers. Any `Register` is within them, so none is checked.
struct Registers<'a>(&'a mut [Value; WINDOW]);

impl<'a> Registers<'a> {
    #[inline(always)]
    fn new(stack: &'a mut [Value], base: usize) -> Self {
        Registers(stack[base..].first_chunk_mut().expect("the stack reaches past every base"))
    }

    #[inline(always)]
    fn get(&self, register: Register) -> Value {
        self.0[usize::from(register)]
    }

    #[inline(always)]
    fn set(&mut self, register: Register, value: impl Into<Value>) {
        self.0[usize::from(register)] = value.into();
    }

    /// A NaN if the value is not a number.
    #[inline(always)]
    fn number(&self, register: Register) -> f64 {
        self.get(register).number_or_nan()
    }
}

impl Machine {
    #[inline(never)]
    pub(super) fn interpret(&mut self, deadline: u64) -> Stop {
        use Instruction::*;
        let Machine { heap, protos, thread, events, .. } = self;
        let budget = i32::try_from(deadline - self.fuel_used).unwrap_or(i32::MAX);
        let mut fuel = budget;

        let Some(mut position) = Position::of(thread.frame()) else {
            return Stop::Break;
        };

        let stop = 'frames: loop {
            let Position { script: Script { closure, proto }, base, mut pc } = position;
            let code = &protos[proto].code[..];
            let mut registers = Registers::new(&mut thread.stack, base);

            macro_rules! stop {
                ($why:expr) => {{
                    thread.frame_mut().pc = pc as u32;
                    break 'frames $why;
                }};
            }
            // Puts the instruction back, for the slow path.
            macro_rules! give_up {
                () => {{
                    (pc, fuel) = (pc - 1, fuel + 1);
                    stop!(Stop::Slow)
                }};
            }
            macro_rules! plain {
                ($attempt:expr) => {
                    match $attempt {
                        Some(value) => value,
                        None => give_up!(),
                    }
                };
            }
            macro_rules! read {
                ($attempt:expr) => {{
                    let (value, links) = plain!($attempt);
                    fuel -= links as i32;
                    value
                }};
            }
            // Follows every instruction that allocates.
            macro_rules! check_heap {
                () => {
                    if heap.is_collection_due() {
                        stop!(Stop::Break)
                    }
                };
            }
            // What a call instruction calls, if that is Lua and the stacks have room for it. A
            // native function's shortcut finishes the instruction instead.
            macro_rules! callee {
                ($function:expr, $arguments:expr, $results:expr) => {{
                    let slot = base + usize::from($function);
                    let count = $arguments.fixed().unwrap_or_else(|| thread.top - slot - 1);
                    let Some(closure) = registers.get($function).as_closure() else {
                        let call = &mut registers.0[usize::from($function)..];
                        plain!(take_shortcut(heap, call, count, $results));
                        (thread.top, fuel) = (slot + 1, fuel - SHORTCUT_FUEL);
                        check_heap!();
                        continue;
                    };
                    if !thread.has_room_for_call(slot + count) {
                        give_up!()
                    }
                    let proto = heap[closure].proto;
                    (Script { closure, proto }, slot, count)
                }};
            }
            // A NaN comes from an operand that is no number, or is left for the slow path anyway.
            macro_rules! arithmetic {
                ($op:ident, $to:expr, $left:expr, $right:expr) => {{
                    let result = Arithmetic::$op.apply(registers.number($left), $right);
                    if result.is_nan() {
                        give_up!()
                    }
                    registers.set($to, result);
                }};
            }
            macro_rules! jump_if {
                ($answer:expr, $when:expr, $target:expr) => {
                    if $answer == $when {
                        pc = $target as usize;
                    }
                };
            }

            loop {
                if fuel <= 0 {
                    stop!(Stop::Break)
                }
                let instruction = &code[pc];
                (pc, fuel) = (pc + 1, fuel - 1);
                match *instruction {
                    Move { to, from } => registers.set(to, registers.get(from)),
                    Load { to, value } => registers.set(to, value),
                    LoadNil { first, count } => {
                        (first..first + count).for_each(|to| registers.set(to, Value::NIL));
                    }

                    NewCell { local } => {
                        registers.set(local, heap.new_cell(registers.get(local)));
                        check_heap!();
                    }
                    GetCell { to, cell } => {
                        registers.set(to, heap[plain!(registers.get(cell).as_cell())])
                    }
                    SetCell { cell, from } => {
                        heap[plain!(registers.get(cell).as_cell())] = registers.get(from)
                    }
                    GetUpvalue { to, index } => {
                        registers.set(to, heap[heap[closure].upvalues[usize::from(index)]]);
                    }
                    SetUpvalue { index, from } => {
                        let cell = heap[closure].upvalues[usize::from(index)];
                        heap[cell] = registers.get(from);
                    }

                    GetGlobal { to, key, ref hint } => {
                        let globals = heap[closure].environment.into();
                        registers.set(to, read!(fast_lookup::field(heap, globals, key, hint)));
                    }
                    SetGlobal { key, from, ref hint } => {
                        let globals = heap[closure].environment.into();
                        plain!(fast_lookup::set_field(
                            heap,
                            globals,
                            key,
                            registers.get(from),
                            hint
                        ));
                        check_heap!();
                    }
                    GetField { to, object, key, ref hint } => {
                        let object = registers.get(object);
                        registers.set(to, read!(fast_lookup::field(heap, object, key, hint)));
                    }
                    SetField { object, key, from, ref hint } => {
                        let (object, value) = (registers.get(object), registers.get(from));
                        plain!(fast_lookup::set_field(heap, object, key, value, hint));
                        check_heap!();
                    }
                    GetIndex { to, object, key } => {
                        let (object, key) = (registers.get(object), registers.get(key));
                        let extra_fuel = fast_lookup::extra_fuel(heap, object, key);
                        registers.set(to, read!(fast_lookup::index(heap, object, key)));
                        fuel -= extra_fuel as i32;
                    }
                    SetIndex { object, key, from } => {
                        let (object, key) = (registers.get(object), registers.get(key));
                        let extra_fuel = fast_lookup::extra_fuel(heap, object, key);
                        plain!(fast_lookup::set_index(heap, object, key, registers.get(from)));
                        fuel -= extra_fuel as i32;
                        check_heap!();
                    }
                    GetMethod { to, object, key, ref hint } => {
                        let object = registers.get(object);
                        // First, because `fast_metamethods` may take over the read.
                        registers.set(to.wrapping_add(1), object);
                        registers.set(to, read!(fast_lookup::method(heap, object, key, hint)));
                    }

                    NewTable { to, items, fields, sizes } => {
                        registers.set(to, heap.new_table_with(sizes, items.into(), fields.into()));
                        check_heap!();
                    }
                    InitField { table, key, from } => {
                        heap.set_name(
                            plain!(registers.get(table).as_table()),
                            key,
                            registers.get(from),
                        );
                        check_heap!();
                    }
                    InitIndex { table, key, from } => {
                        let key = plain!(fast_lookup::valid_key(registers.get(key)));
                        heap.set(plain!(registers.get(table).as_table()), key, registers.get(from));
                        check_heap!();
                    }
                    InitItems { table, skip, count } => {
                        let items = &registers.0[usize::from(table) + 1..][..plain!(count.fixed())];
                        heap.set_items(
                            plain!(registers.get(table).as_table()),
                            skip as usize,
                            items,
                        );
                        check_heap!();
                    }

                    Add { to, left, right } => arithmetic!(Add, to, left, registers.number(right)),
                    Sub { to, left, right } => arithmetic!(Sub, to, left, registers.number(right)),
                    Mul { to, left, right } => arithmetic!(Mul, to, left, registers.number(right)),
                    Div { to, left, right } => arithmetic!(Div, to, left, registers.number(right)),
                    Mod { to, left, right } => arithmetic!(Mod, to, left, registers.number(right)),
                    AddNumber { to, left, right } => arithmetic!(Add, to, left, right),
                    SubNumber { to, left, right } => arithmetic!(Sub, to, left, right),
                    MulNumber { to, left, right } => arithmetic!(Mul, to, left, right),
                    DivNumber { to, left, right } => arithmetic!(Div, to, left, right),
                    ModNumber { to, left, right } => arithmetic!(Mod, to, left, right),
                    Negate { to, from } => {
                        registers.set(to, -plain!(registers.get(from).as_number()))
                    }
                    Not { to, from } => registers.set(to, !registers.get(from).is_truthy()),
                    Concat { to, first, last } => {
                        let pieces = &registers.0[usize::from(first)..=usize::from(last)];
                        let (joined, cost) = plain!(fast_concat::join(heap, pieces));
                        registers.set(to, joined);
                        fuel -= cost as i32 - 1;
                        check_heap!();
                    }
                    Length { to, from } => {
                        registers.set(to, plain!(length(heap, registers.get(from))))
                    }

                    Jump { target } => pc = target as usize,
                    JumpIfTruthy { value, when, target } => {
                        jump_if!(registers.get(value).is_truthy(), when, target);
                    }
                    JumpIfConstant { left, right, when, target } => {
                        jump_if!((registers.get(left) == right), when, target);
                    }
                    JumpIfEqual { left, right, when, target } => {
                        let (left, right) = (registers.get(left), registers.get(right));
                        let is_equal = left == right;
                        if !is_equal && heap.equality_handler(left, right).is_some() {
                            give_up!()
                        }
                        jump_if!(is_equal, when, target);
                    }
                    JumpIfLess { left, right, when, target } => {
                        let (left, right) = (registers.number(left), registers.number(right));
                        jump_if!(plain!(is_below(left, right, false)), when, target);
                    }
                    JumpIfLessEqual { left, right, when, target } => {
                        let (left, right) = (registers.number(left), registers.number(right));
                        jump_if!(plain!(is_below(left, right, true)), when, target);
                    }
                    JumpIfBelow { left, right, or_equal, when, target } => {
                        jump_if!(
                            plain!(is_below(registers.number(left), right, or_equal)),
                            when,
                            target
                        );
                    }
                    JumpIfAbove { left, right, or_equal, when, target } => {
                        jump_if!(
                            plain!(is_below(right, registers.number(left), or_equal)),
                            when,
                            target
                        );
                    }

                    Call { function, arguments, results } => {
                        let (script, slot, count) = callee!(function, arguments, results);
                        let caller = thread.frame_mut();
                        caller.pc = pc as u32;
                        let (then, nesting) = (Then::Keep(results), caller.nesting);
                        let base =
                            thread.enter(script, &protos[script.proto], slot, count, then, nesting);
                        position = Position { script, base, pc: 0 };
                        continue 'frames;
                    }
                    TailCall { function, arguments } => {
                        let (script, slot, count) = callee!(function, arguments, Count::OPEN);
                        fuel -= 1 + (count / 4) as i32;
                        let base = thread.enter_instead(script, &protos[script.proto], slot, count);
                        position = Position { script, base, pc: 0 };
                        continue 'frames;
                    }
                    Return { first, count } => {
                        let (value, count) = (registers.get(first), plain!(count.fixed()));
                        let first = base + usize::from(first);
                        let [.., ref caller, Frame { function, then: Then::Keep(wanted), .. }] =
                            thread.frames[..]
                        else {
                            let result = if count > 0 { value } else { Value::NIL };
                            if events.is_none()
                                && let Some(caller) = thread.answer(result)
                            {
                                (position, fuel) = (caller, fuel - (count / 4) as i32);
                                continue 'frames;
                            }
                            thread.top = first + count;
                            fuel -= (count / 4) as i32;
                            stop!(Stop::Return(first))
                        };
                        position = plain!(Position::of(caller));
                        match wanted.fixed() {
                            Some(0) => {}
                            Some(1) if count > 0 => thread.stack[function as usize] = value,
                            _ => thread.transfer(first, count, function as usize, wanted),
                        }
                        thread.frames.pop();
                        continue 'frames;
                    }
                    Closure { to, proto } => {
                        let captures = &protos[proto].captures;
                        let made =
                            heap.new_closure(proto, heap[closure].environment, captures.len());
                        capture(heap, made, captures, closure, &registers);
                        registers.set(to, made);
                        check_heap!();
                    }
                    Vararg { first, count } => {
                        let extra = thread.varargs(&protos[proto]);
                        if usize::from(first) + extra.len() > WINDOW {
                            give_up!()
                        }
                        thread.transfer(extra.start, extra.len(), base + usize::from(first), count);
                        position.pc = pc;
                        continue 'frames;
                    }

                    ForPrepare { state, target } => {
                        let [index, limit, step] =
                            loop_state(&registers, state).map(Value::as_number);
                        let (index, limit, mut step) = (plain!(index), plain!(limit), plain!(step));
                        let is_exact = heap.features().exact_loop_start;
                        if is_exact && index - step + step != index && is_within(index, limit, step)
                        {
                            registers.set(state.wrapping_add(3), index);
                            continue;
                        }
                        if step == 0.0 && !is_exact {
                            step = -0.0;
                            registers.set(state.wrapping_add(2), step);
                        }
                        registers.set(state, index - step);
                        pc = target as usize;
                    }
                    ForLoop { state, target } => {
                        let [index, limit, step] =
                            loop_state(&registers, state).map(Value::number_or_nan);
                        let index = index + step;
                        if is_within(index, limit, step) {
                            registers.set(state, index);
                            registers.set(state.wrapping_add(3), index);
                            pc = target as usize;
                        }
                    }
                    IteratorCall { state, results } => {
                        let [iterator, table, key] = loop_state(&registers, state);
                        let intrinsic =
                            plain!(iterator.as_native().and_then(|it| heap[it].intrinsic));
                        let table = plain!(table.as_table().filter(|_| results <= 2));
                        let (key, value) = plain!(iterate(heap, intrinsic, table, key));
                        registers.set(state.wrapping_add(3), key);
                        registers.set(state.wrapping_add(4), value);
                        // The next instruction, without the cost of getting to it.
                        if let Some(&IteratorLoop { target, .. }) = code.get(pc)
                            && fuel > 0
                            && !key.is_nil()
                        {
                            registers.set(state.wrapping_add(2), key);
                            (pc, fuel) = (target as usize, fuel - 1);
                        }
                    }
                    IteratorLoop { state, target } => {
                        if let Some(key) = registers.get(state.wrapping_add(3)).non_nil() {
                            registers.set(state.wrapping_add(2), key);
                            pc = target as usize;
                        }
                    }

                    PowNumber { to, left, right: 2.0 } => {
                        arithmetic!(Mul, to, left, registers.number(left))
                    }
                    Probe { id, .. } => {
                        if !protos.probes.lets_pass(id) {
                            give_up!()
                        }
                    }
                    Pow { .. } | PowNumber { .. } | ArgTable { .. } => give_up!(),
                }
            }
        };
        self.fuel_used += u64::from(budget.abs_diff(fuel));
        stop
    }
}

impl Thread {
    /// Whether a call whose arguments end at `last` fits as things are, whatever its parameters.
    #[inline(always)]
    pub(super) fn has_room_for_call(&self, last: usize) -> bool {
        self.frames.len() < MAX_CALL_DEPTH && last + 2 * WINDOW < self.stack.len()
    }

    /// Begins a call of the Lua function in `slot`, which `count` arguments follow. Gives its base.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        script: Script,
        proto: &Proto,
        slot: usize,
        count: usize,
        then: Then,
        nesting: u8,
    ) -> usize {
        let (first, parameters) = (slot + 1, usize::from(proto.parameters));
        // The extra arguments of a vararg function stay where they are, under its registers.
        let base = if proto.is_vararg { first + count.max(parameters) } else { first };
        if proto.is_vararg || count < parameters {
            self.transfer(first, count, base, Count::exactly(proto.parameters));
        }
        let (script, function, base) = (Some(script), slot as u32, base as u32);
        self.frames.push(Frame { script, pc: 0, function, base, tail_calls: 0, then, nesting });
        base as usize
    }

    /// As `enter`, but the call takes the place of the innermost one.
    pub(super) fn enter_instead(
        &mut self,
        script: Script,
        proto: &Proto,
        slot: usize,
        count: usize,
    ) -> usize {
        let caller = *self.frame();
        let home = caller.function as usize;
        self.frames.pop();
        self.transfer(slot, count + 1, home, Count::OPEN);
        let base = self.enter(script, proto, home, count, caller.then, caller.nesting);
        self.frame_mut().tail_calls = caller.tail_calls.saturating_add(1);
        base
    }

    /// Ends the innermost call, if it is a metamethod whose result only has to be stored.
    #[inline(always)]
    fn answer(&mut self, result: Value) -> Option<Position> {
        let [.., ref caller, Frame { then, .. }] = self.frames[..] else {
            return None;
        };
        let position = Position::of(caller)?;
        let to = match then {
            Then::Store(to) => Some(to),
            Then::Answer(to) => self.waiting.pop().map(|_| to)?,
            _ => return None,
        };
        self.frames.pop();
        if let Some(to) = to {
            self.stack[position.base + usize::from(to)] = result;
        }
        Some(position)
    }

    /// The slots of the innermost call's `...`.
    #[inline]
    pub(super) fn varargs(&self, proto: &Proto) -> std::ops::Range<usize> {
        let frame = self.frame();
        frame.function as usize + 1 + usize::from(proto.parameters)..frame.base as usize
    }
}

/// `call` is a function and `count` arguments. If it has a shortcut, its result takes its place.
#[inline(never)]
fn take_shortcut(heap: &mut Heap, call: &mut [Value], count: usize, wanted: Count) -> Option<()> {
    let (function, arguments) = call.split_first_mut()?;
    let find = heap[function.as_native()?].shortcut?.giving(wanted)?;
    *function = find(heap, arguments.get(..count)?)?;
    Some(())
}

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

/// Whether a numeric `for` has a turn for `index`.
#[inline(always)]
fn is_within(index: f64, limit: f64, step: f64) -> bool {
    if step.is_sign_positive() { index <= limit } else { limit <= index }
}

#[inline(always)]
fn length(heap: &Heap, value: Value) -> Option<usize> {
    match value.as_table() {
        Some(table) => Some(heap[table].length()),
        None => Some(heap[value.as_string()?].len()),
    }
}

#[inline(always)]
fn loop_state(registers: &Registers, state: Register) -> [Value; 3] {
    [state, state.wrapping_add(1), state.wrapping_add(2)].map(|register| registers.get(register))
}

#[inline(never)]
fn capture(
    heap: &mut Heap,
    made: ClosureRef,
    captures: &[Capture],
    maker: ClosureRef,
    registers: &Registers,
) {
    for &capture in captures {
        let cell = match capture {
            Capture::Register(register) => registers.get(register).as_cell(),
            Capture::Upvalue(index) => Some(heap[maker].upvalues[usize::from(index)]),
        };
        heap[made].upvalues.push(cell.expect("a captured local is in a cell"));
    }
}

/// One turn of `pairs` or `ipairs`. The key is nil at the end.
#[inline]
fn iterate(
    heap: &mut Heap,
    intrinsic: Intrinsic,
    table: TableRef,
    key: Value,
) -> Option<(Value, Value)> {
    const END: (Value, Value) = (Value::NIL, Value::NIL);
    if let Some(entry) = heap[table].item_after(key) {
        return Some(entry);
    }
    match intrinsic {
        Intrinsic::Next => match heap.entry_after(table, key, &mut { MAX_EMPTY_PLACES })? {
            Met::Entry(key, value) => Some((key, value)),
            Met::End => Some(END),
            Met::Nothing => None,
        },
        Intrinsic::NextItem => {
            let index = Value::from(key.as_number()?.trunc() + 1.0);
            Some(heap[table].get(index).non_nil().map_or(END, |item| (index, item)))
        }
    }
}
