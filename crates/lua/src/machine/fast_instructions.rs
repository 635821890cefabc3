//! The instructions that search a table or allocate, for when that needs no call and raises no
//! error. They are out of the hot loop so that its few variables can stay in the processor.

use super::registers::Registers;
use super::{fast_concat, fast_lookup};
use crate::code::{Capture, Instruction, ProtoRef};
use crate::heap::{Heap, Intrinsic, Met, Protos};
use crate::value::{ClosureRef, TableRef, Value};

/// How many empty places a `for` loop passes over before it leaves the search to `next` itself.
const MAX_EMPTY_PLACES: usize = 16;

/// Does an instruction of `closure`, and gives what that costs beyond the first unit of fuel. If it
/// gives nothing, the instruction is still to be done.
#[inline(never)]
pub fn run(
    heap: &mut Heap,
    protos: &Protos,
    closure: ClosureRef,
    mut registers: Registers,
    instruction: &Instruction,
) -> Option<u32> {
    use Instruction::*;
    let (to, (value, fuel)) = match *instruction {
        GetGlobal { to, key, ref hint } => {
            (to, fast_lookup::global(heap, heap[closure].environment, key, hint)?)
        }
        GetField { to, object, key, ref hint } | GetMethod { to, object, key, ref hint } => {
            (to, fast_lookup::field(heap, registers.get(object), key, hint)?)
        }
        GetIndex { to, object, key } => {
            (to, fast_lookup::index(heap, registers.get(object), registers.get(key))?)
        }
        SetGlobal { key, from, ref hint } => {
            let globals = heap[closure].environment.into();
            return fast_lookup::set_field(heap, globals, key, registers.get(from), hint);
        }
        SetField { object, key, from, ref hint } => {
            let (object, value) = (registers.get(object), registers.get(from));
            return fast_lookup::set_field(heap, object, key, value, hint);
        }
        SetIndex { object, key, from } => {
            let [object, key, value] =
                [registers.get(object), registers.get(key), registers.get(from)];
            return fast_lookup::set_index(heap, object, key, value);
        }

        NewTable { to, items, fields, sizes } => {
            (to, (heap.new_table_with(sizes, items.into(), fields.into()).into(), 0))
        }
        InitField { table, key, from } => {
            heap.set_name(registers.get(table).as_table()?, key, registers.get(from));
            return Some(0);
        }
        InitIndex { table, key, from } => {
            let key = fast_lookup::valid_key(registers.get(key))?;
            heap.set(registers.get(table).as_table()?, key, registers.get(from));
            return Some(0);
        }
        InitItems { table, skip, count } => {
            let (table, items) = registers.starting_at(table).split_first()?;
            heap.set_items(table.as_table()?, skip as usize, &items[..count.fixed()?]);
            return Some(0);
        }

        NewCell { local } => (local, (heap.new_cell(registers.get(local)).into(), 0)),
        Closure { to, proto } => (to, (new_closure(heap, protos, proto, closure, &registers), 0)),
        Length { to, from } => (to, (heap[registers.get(from).as_table()?].length().into(), 0)),
        Concat { to, first, last } => {
            let pieces = &registers.starting_at(first)[..=usize::from(last - first)];
            let (joined, fuel) = fast_concat::join(heap, pieces)?;
            (to, (joined.into(), fuel as u32 - 1))
        }
        IteratorCall { state, results: ..=2 } => {
            let [iterator, table, last_key, key, value] = registers.of_loop(state);
            let intrinsic = heap[iterator.as_native()?].intrinsic?;
            (*key, *value) = iterate(heap, intrinsic, table.as_table()?, *last_key)?;
            return Some(0);
        }
        _ => return None,
    };
    registers.set(to, value);
    Some(fuel)
}

#[inline(always)]
fn new_closure(
    heap: &mut Heap,
    protos: &Protos,
    proto: ProtoRef,
    maker: ClosureRef,
    registers: &Registers,
) -> Value {
    let captures = &protos[proto].captures;
    let made = heap.new_closure(proto, heap[maker].environment, captures.len());
    for &capture in captures {
        let cell = match capture {
            Capture::Register(register) => registers.get(register).as_cell(),
            Capture::Upvalue(index) => Some(heap[maker].upvalues[usize::from(index)]),
        };
        heap[made].upvalues.push(cell.expect("a captured local is in a cell"));
    }
    made.into()
}

/// One turn of `pairs` or `ipairs`. The key is nil at the end.
#[inline(always)]
fn iterate(
    heap: &mut Heap,
    intrinsic: Intrinsic,
    table: TableRef,
    key: Value,
) -> Option<(Value, Value)> {
    const END: (Value, Value) = (Value::NIL, Value::NIL);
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
