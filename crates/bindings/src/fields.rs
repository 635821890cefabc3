//! Reading a field of an argument, such as a point's `x`. As in the original, that obeys `__index`.
//!
//! A binding cannot call Lua. So where a field comes from a function, the binding gives up with
//! [`Fault::Unread`]. The machine reads the field, and the binding starts again, knowing its value.

use std::collections::BTreeMap;

use lua::{Call, Outcome, Peek, TableRef, Task, Tracer, Value};

use super::context::{Cx, Fault};
use super::convert::FromLua;
use super::dispatch::run_binding;
use super::structs::fields_of;

/// A table and a key.
pub type Field = [Value; 2];

/// The fields that the machine has read for a call so far, each with its value.
#[derive(Clone, Default)]
pub(super) struct Readings(BTreeMap<[u64; 2], (Field, Value)>);

impl Readings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Cx<'_, '_> {
    /// A field of a table or of a 2.x struct. An `Option` lets it be absent.
    pub fn field<T: FromLua>(&mut self, holder: Value, name: &str) -> Result<T, Fault> {
        let table = holder.as_table().or(fields_of(self.lua(), holder)).ok_or(Fault::Mismatch)?;
        let heap = &self.lua().heap;
        let value = match heap.field(table, name) {
            own if own.is_nil() && heap[table].metatable().is_some() => {
                self.inherited(table, name)?
            }
            own => own,
        };
        self.convert(value)
    }

    #[cold]
    fn inherited(&mut self, table: TableRef, name: &str) -> Result<Value, Fault> {
        let field @ [table, key] = [table.into(), self.lua().string(name).into()];
        match self.lua().heap.peek(table, key) {
            Peek::Found(value) => Ok(value),
            Peek::Missing => Ok(Value::NIL),
            Peek::Unknown => {
                let reading = self.readings.0.get(&field.map(Value::to_bits));
                reading.map(|&(_, value)| value).ok_or(Fault::Unread(field))
            }
        }
    }
}

/// Reads each field that a binding asks for, until the binding has all that it needs.
#[derive(Clone)]
pub(super) struct FieldReader {
    readings: Readings,
    wanted: Field,
    has_asked: bool,
}

impl FieldReader {
    pub fn new(wanted: Field) -> Self {
        Self { readings: Readings::default(), wanted, has_asked: false }
    }
}

impl Task for FieldReader {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        let wanted = self.wanted;
        let mut read = |call: &mut Call, field @ [table, key]: Field| {
            self.wanted = field;
            call.index(table, key)
        };
        if !std::mem::replace(&mut self.has_asked, true) {
            return read(call, wanted);
        }
        self.readings.0.insert(wanted.map(Value::to_bits), (wanted, call.result()));
        run_binding(call, &self.readings, &mut read)
    }

    fn trace(&self, tracer: &mut Tracer) {
        let read = self.readings.0.values().flat_map(|&([table, key], value)| [table, key, value]);
        read.chain(self.wanted).for_each(|value| tracer.value(value));
    }
}
