//! The functions that treat a table as a list.

use crate::stdlib::support::{Buffer, QUANTUM, int};
use crate::{Call, Heap, Outcome, TableRef, Task, Text, Tracer, Value};

/// How many items move one place for a unit of fuel.
const MOVES_PER_FUEL: usize = 8;

pub fn getn(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    call.ret(call.lua.heap[table].length())
}

pub fn setn(call: &mut Call) -> Outcome {
    call.table(1)?;
    Err(call.error("'setn' is obsolete"))
}

/// The items from the key `first` to the key `last`, if they can be moved all at once.
fn run_of_items(heap: &mut Heap, table: TableRef, first: i32, last: usize) -> Option<&mut [Value]> {
    let first = usize::try_from(first).ok()?.checked_sub(1)?;
    heap[table].items_to_reorder().get_mut(first..last)
}

pub fn insert(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    let length = call.lua.heap[table].length();
    let position = match call.count() {
        2 => length as i32 + 1,
        3 => int(call, 2)?,
        _ => return Err(call.error("wrong number of arguments to 'insert'")),
    };
    let (value, heap) = (call.arg(call.count()), &mut call.lua.heap);
    if position <= length as i32 {
        heap.set(table, length + 1, heap[table].get(length));
        let Some(moved) = run_of_items(heap, table, position, length) else {
            let moves = Moves::within(table, length as i32, position, 1);
            return call.start(moves.then_storing(position, value));
        };
        moved.rotate_right(1);
        let fuel = moved.len() / MOVES_PER_FUEL;
        call.lua.charge(fuel);
    }
    call.lua.heap.set(table, position, value);
    call.ret_nothing()
}

pub fn remove(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    let length = call.lua.heap[table].length();
    let position = call.optional(2, int)?.unwrap_or(length as i32);
    if !(1..=length as i32).contains(&position) {
        return call.ret_nothing();
    }
    let removed = call.lua.heap[table].get(position);
    if position < length as i32 {
        let Some(moved) = run_of_items(&mut call.lua.heap, table, position, length) else {
            let moves = Moves::within(table, position + 1, length as i32, -1);
            return call.start(moves.then_storing(length as i32, Value::NIL).giving(removed));
        };
        moved.rotate_left(1);
        let fuel = moved.len() / MOVES_PER_FUEL;
        call.lua.charge(fuel);
    }
    call.lua.heap.set(table, length, Value::NIL);
    call.ret(removed)
}

/// LuaJIT's `table.move`.
pub fn move_items(call: &mut Call) -> Outcome {
    let from = call.table(1)?;
    let (first, last, target) = (int(call, 2)?, int(call, 3)?, int(call, 4)?);
    let to = call.optional(5, Call::table)?.unwrap_or(from);
    if last < first {
        return call.ret(to);
    }
    let is_backwards = from == to && (first..=last).contains(&target) && target != first;
    let (start, end) = if is_backwards { (last, first) } else { (first, last) };
    let moves = Moves::within(from, start, end, i64::from(target) - i64::from(first));
    call.start(Moves { to, ..moves }.giving(to.into()))
}

/// Copies values to other keys, one at a time. The keys can be any, and as many as there are.
#[derive(Clone)]
struct Moves {
    from: TableRef,
    to: TableRef,
    /// The next key to copy and the last one, which may be lower.
    next: i32,
    last: i32,
    distance: i64,
    /// A key and a value to store at the end.
    entry: Option<(i32, Value)>,
    result: Option<Value>,
}

impl Moves {
    fn within(table: TableRef, next: i32, last: i32, distance: i64) -> Moves {
        Moves { from: table, to: table, next, last, distance, entry: None, result: None }
    }

    fn then_storing(self, key: i32, value: Value) -> Moves {
        Moves { entry: Some((key, value)), ..self }
    }

    fn giving(self, result: Value) -> Moves {
        Moves { result: Some(result), ..self }
    }
}

impl Task for Moves {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        for _ in 0..QUANTUM {
            call.lua.charge(2);
            let heap = &mut call.lua.heap;
            heap.set(self.to, i64::from(self.next) + self.distance, heap[self.from].get(self.next));
            if self.next == self.last {
                if let Some((key, value)) = self.entry {
                    heap.set(self.to, key, value);
                }
                return call.ret_all(self.result.as_slice());
            }
            self.next += if self.next < self.last { 1 } else { -1 };
        }
        call.pause()
    }

    fn trace(&self, tracer: &mut Tracer) {
        tracer.value(self.result);
    }
}

pub fn concat(call: &mut Call) -> Outcome {
    if call.lua.features().luajit_messages {
        call.table(1)?;
    }
    let separator = call.optional(2, Call::text)?.unwrap_or_default();
    let table = call.table(1)?;
    let next = call.optional(3, int)?.unwrap_or(1);
    let last = call.optional(4, int)?.unwrap_or(call.lua.heap[table].length() as i32);
    if next > last {
        return call.ret_string("");
    }
    call.start(Concat { table, separator, next, last, out: Buffer::default() })
}

#[derive(Clone)]
struct Concat {
    table: TableRef,
    separator: Text,
    next: i32,
    last: i32,
    out: Buffer,
}

impl Task for Concat {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        for _ in 0..QUANTUM {
            let (index, item) = (self.next, call.lua.heap[self.table].get(self.next));
            if !self.out.push_value(call.lua, item)? {
                let kind = item.type_name();
                return Err(call.error(format!(
                    "invalid value ({kind}) at index {index} in table for 'concat'"
                )));
            }
            if index == self.last {
                return call.ret_string(&self.out.bytes);
            }
            self.out.push(call.lua, &self.separator)?;
            self.next += 1;
        }
        call.pause()
    }

    fn trace(&self, tracer: &mut Tracer) {
        self.out.trace(tracer);
    }
}
