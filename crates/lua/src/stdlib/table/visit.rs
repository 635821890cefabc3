//! The functions that visit every entry of a table.

use crate::stdlib::base::next_entry;
use crate::{Call, Outcome, TableRef, Task, Tracer, Value};

pub fn maxn(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    call.lua.charge(call.lua.heap[table].slot_count());
    let keys = call.lua.heap[table].pairs().filter_map(|(key, _)| key.as_number());
    call.ret(keys.fold(0.0, |most, key| if key > most { key } else { most }))
}

pub fn foreach(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    call.function(2)?;
    call.start(EachEntry { table, key: Value::NIL })
}

pub fn foreachi(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    call.function(2)?;
    call.start(EachItem { table, indices: 1..=call.lua.heap[table].length() })
}

#[derive(Clone)]
struct EachEntry {
    table: TableRef,
    key: Value,
}

impl Task for EachEntry {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if !call.result().is_nil() {
            return call.ret(call.result());
        }
        let Some((key, value)) = next_entry(call.lua, self.table, self.key)? else {
            return call.ret_nothing();
        };
        self.key = key;
        call.invoke(call.arg(2), &[key, value])
    }

    fn trace(&self, tracer: &mut Tracer) {
        tracer.value(self.key);
    }

    fn allows_yield(&self) -> bool {
        true
    }
}

#[derive(Clone)]
struct EachItem {
    table: TableRef,
    indices: std::ops::RangeInclusive<usize>,
}

impl Task for EachItem {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if !call.result().is_nil() {
            return call.ret(call.result());
        }
        match self.indices.next() {
            Some(index) => {
                call.invoke(call.arg(2), &[index.into(), call.lua.heap[self.table].get(index)])
            }
            None => call.ret_nothing(),
        }
    }

    fn allows_yield(&self) -> bool {
        true
    }
}
