//! The functions that treat a table as a list.

use crate::stdlib::support::{Buffer, QUANTUM, int};
use crate::{Call, Outcome, TableRef, Task, Text, Tracer, Value};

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

pub fn insert(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    let length = call.lua.heap[table].length();
    let position = match call.count() {
        2 => length as i32 + 1,
        3 => int(call, 2)?,
        _ => return Err(call.error("wrong number of arguments to 'insert'")),
    };
    let value = call.arg(call.count());
    match usize::try_from(position) {
        Ok(position) if position > length => call.lua.heap.set(table, position, value),
        Ok(position @ 1..) => {
            let moved = &mut call.lua.heap[table].items_mut()[position - 1..length];
            let (count, last) = (moved.len(), moved[moved.len() - 1]);
            moved.copy_within(..count - 1, 1);
            moved[0] = value;
            call.lua.heap.set(table, length + 1, last);
            call.lua.charge(count / MOVES_PER_FUEL);
        }
        _ => {
            return call.start(InsertBeforeFirst { table, position, free: length as i32 + 1 });
        }
    }
    call.ret_nothing()
}

/// Lua 5.1 takes any position, and moves up every key from there on, one at a time.
#[derive(Clone)]
struct InsertBeforeFirst {
    table: TableRef,
    position: i32,
    free: i32,
}

impl Task for InsertBeforeFirst {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        for _ in 0..QUANTUM {
            if self.free == self.position {
                call.lua.heap.set(self.table, self.position, call.arg(3));
                return call.ret_nothing();
            }
            call.lua.charge(2);
            call.lua.heap.set(self.table, self.free, call.lua.heap[self.table].get(self.free - 1));
            self.free -= 1;
        }
        call.pause()
    }
}

pub fn remove(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    let length = call.lua.heap[table].length();
    let position = call.optional(2, int)?.unwrap_or(length as i32);
    if !(1..=length as i32).contains(&position) {
        return call.ret_nothing();
    }
    let moved = &mut call.lua.heap[table].items_mut()[position as usize - 1..length];
    let (count, removed) = (moved.len(), moved[0]);
    moved.copy_within(1.., 0);
    call.lua.heap.set(table, length, Value::NIL);
    call.lua.charge(count / MOVES_PER_FUEL);
    call.ret(removed)
}

pub fn concat(call: &mut Call) -> Outcome {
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
