//! The global functions, but for those that print, load code or steer the collector.

use super::support::{both, c_string, int, whole};
use super::{add_library, collection, loading, printing};
use crate::heap::{Intrinsic, Met, Shortcut};
use crate::{
    Call, Heap, Machine, Meta, Native, NativeRef, Outcome, TableRef, Task, Throw, Value, number,
};

pub fn open(lua: &mut Machine) {
    let globals = lua.globals();
    lua.heap.set_field(globals, "_G", globals);
    add_library(
        lua,
        "_G",
        &[
            ("assert", assert),
            ("error", error),
            ("getfenv", getfenv),
            ("getmetatable", getmetatable),
            ("pcall", pcall),
            ("rawequal", rawequal),
            ("rawget", rawget),
            ("rawset", rawset),
            ("select", select),
            ("setfenv", setfenv),
            ("setmetatable", setmetatable),
            ("tonumber", tonumber),
            ("type", type_of),
            ("unpack", unpack),
            ("xpcall", xpcall),
        ],
    );
    let version = lua.string("Lua 5.1");
    lua.heap.set_field(globals, "_VERSION", version);

    let global_next = iterator(lua, next, Intrinsic::Next);
    lua.heap.set_field(globals, "next", global_next);
    // In Lua 5.1, the `next` that `pairs` gives is not the global one.
    let own_next = iterator(lua, next, Intrinsic::Next);
    let is_shared = lua.features().extended_library;
    for (name, start, step, first_key) in [
        ("pairs", pairs as Native, if is_shared { global_next } else { own_next }, Value::NIL),
        ("ipairs", ipairs, iterator(lua, next_item, Intrinsic::NextItem), 0.into()),
    ] {
        let function = lua.heap.new_native(start, &[step.into()]);
        lua.heap[function].shortcut = Some(Shortcut::Loop { first_key });
        lua.heap.set_field(globals, name, function);
    }
    printing::open(lua);
    loading::open(lua);
    collection::open(lua);
}

fn iterator(lua: &mut Machine, function: Native, intrinsic: Intrinsic) -> NativeRef {
    let iterator = lua.heap.new_native(function, &[]);
    lua.heap[iterator].intrinsic = Some(intrinsic);
    iterator
}

fn assert(call: &mut Call) -> Outcome {
    if call.any(1)?.is_truthy() {
        return call.ret_args(1);
    }
    let is_text = call.lua.heap.to_string(call.arg(2)).is_some();
    if call.lua.features().extended_library && call.count() > 1 && !is_text {
        return Err(Throw::Error(call.arg(call.count())));
    }
    let message = call.optional(2, Call::text)?;
    Err(call.error(message.as_deref().map_or(&b"assertion failed!"[..], c_string)))
}

fn error(call: &mut Call) -> Outcome {
    let level = call.optional(2, whole)?.unwrap_or(1);
    let message = call.lua.heap.to_string(call.arg(1));
    Err(match (message, usize::try_from(level)) {
        (Some(message), Ok(level @ 1..)) => {
            let message = call.lua.heap[message].clone();
            call.lua.error_at_level(level, &message)
        }
        _ => Throw::Error(call.arg(1)),
    })
}

/// The function that `getfenv` or `setfenv` means: given itself, or by its level.
fn function_or_level(call: &mut Call, level: Option<i64>) -> Result<Value, Throw> {
    if call.arg(1).is_function() {
        return Ok(call.arg(1));
    }
    let level = match level {
        Some(default) if call.arg(1).is_nil() => default,
        _ => int(call, 1)?.into(),
    };
    let is_terse = call.lua.features().luajit_messages;
    let problem = if is_terse { "invalid level" } else { "level must be non-negative" };
    let level = usize::try_from(level).map_err(|_| call.bad_argument(1, problem))?;
    call.lua.charge(level.min(call.lua.thread.frames.len()) / 4);
    match call.lua.seen_level(None, level).map(|level| level.function()) {
        Some(Some(function)) => Ok(function),
        Some(None) => {
            Err(call.error(format!("no function environment for tail call at level {level}")))
        }
        None => Err(call.bad_argument(1, "invalid level")),
    }
}

fn getfenv(call: &mut Call) -> Outcome {
    let closure = function_or_level(call, Some(1))?.as_closure();
    call.ret(closure.map_or(call.lua.globals(), |closure| call.lua.heap[closure].environment))
}

fn setfenv(call: &mut Call) -> Outcome {
    let environment = call.table(2)?;
    let function = function_or_level(call, None)?;
    if call.lua.coerce(call.arg(1)) == Some(0.0) {
        call.lua.thread.globals = Some(environment);
        return call.ret_nothing();
    }
    let closure = function.as_closure();
    let closure =
        closure.ok_or_else(|| call.error("'setfenv' cannot change environment of given object"))?;
    call.lua.heap[closure].environment = environment;
    call.ret(closure)
}

fn getmetatable(call: &mut Call) -> Outcome {
    let value = call.any(1)?;
    call.ret(shown_metatable(&call.lua.heap, value))
}

/// A value's metatable, or the `__metatable` that stands in for it.
pub(super) fn shown_metatable(heap: &Heap, value: Value) -> Value {
    heap.metamethod(value, Meta::Metatable).unwrap_or(heap.metatable(value).into())
}

/// The second argument of either `setmetatable`.
pub(super) fn metatable_argument(call: &mut Call) -> Result<Option<TableRef>, Throw> {
    match call.arg(2).as_table() {
        None if call.count() < 2 || !call.arg(2).is_nil() => {
            Err(call.bad_argument(2, "nil or table expected"))
        }
        metatable => Ok(metatable),
    }
}

fn setmetatable(call: &mut Call) -> Outcome {
    let (table, metatable) = (call.table(1)?, metatable_argument(call)?);
    if call.lua.heap.metamethod(table.into(), Meta::Metatable).is_some() {
        return Err(call.error("cannot change a protected metatable"));
    }
    call.lua.heap.unnumber_instance(table);
    call.lua.heap.set_metatable(table.into(), metatable);
    if let Some(metatable) = metatable {
        call.lua.heap.number_instance(table, metatable);
    }
    call.ret(table)
}

fn traversed_table(call: &mut Call) -> Result<TableRef, Throw> {
    if call.lua.features().luajit_messages {
        call.any(1)?;
    }
    call.table(1)
}

fn pairs(call: &mut Call) -> Outcome {
    let table = traversed_table(call)?;
    call.ret_all(&[call.upvalue(0), table.into(), Value::NIL])
}

fn ipairs(call: &mut Call) -> Outcome {
    let table = traversed_table(call)?;
    call.ret_all(&[call.upvalue(0), table.into(), 0.into()])
}

fn next(call: &mut Call) -> Outcome {
    let (table, key) = (call.table(1)?, call.arg(2));
    match next_entry(call.lua, table, key)? {
        Some((key, value)) => call.ret_all(&[key, value]),
        None => call.ret(Value::NIL),
    }
}

/// The key and value that a traversal meets after `key`.
#[inline]
pub fn next_entry(
    lua: &mut Machine,
    table: TableRef,
    key: Value,
) -> Result<Option<(Value, Value)>, Throw> {
    let mut patience = usize::MAX;
    let met = match lua.heap.entry_after(table, key, &mut patience) {
        Some(met) => met,
        None if lua.features().loops_outlive_keys && is_called_by_loop(lua) => {
            lua.heap.entry_from(table, lua.heap.place_after_lost(table, key), &mut patience)
        }
        None => return Err(lua.runtime_error("invalid key to 'next'")),
    };
    lua.charge(usize::MAX - patience);
    Ok(if let Met::Entry(key, value) = met { Some((key, value)) } else { None })
}

fn is_called_by_loop(lua: &Machine) -> bool {
    let name = lua.level(None, 0).and_then(|level| level.name());
    name.is_some_and(|origin| &*origin.name == b"(for generator)")
}

fn next_item(call: &mut Call) -> Outcome {
    let (table, index) = both(call, |call| call.table(1), |call| call.integer(2))?;
    let index = Value::from(index as f64 + 1.0);
    match call.lua.heap[table].get(index).non_nil() {
        Some(item) => call.ret_all(&[index, item]),
        None => call.ret_nothing(),
    }
}

fn pcall(call: &mut Call) -> Outcome {
    call.any(1)?;
    call.start(Protected { has_handler: false, is_called: false })
}

fn xpcall(call: &mut Call) -> Outcome {
    if call.lua.features().extended_library {
        call.any(1)?;
        call.function(2)?;
    }
    call.any(2)?;
    call.start(Protected { has_handler: true, is_called: false })
}

#[derive(Clone)]
struct Protected {
    has_handler: bool,
    is_called: bool,
}

impl Task for Protected {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if std::mem::replace(&mut self.is_called, true) {
            return call.ret_results(Some(call.failure().is_none().into()));
        }
        // Nil is a handler too, one that cannot be called.
        let handler = self.has_handler.then(|| call.arg(2).non_nil().unwrap_or(Value::FALSE));
        let args = match (self.has_handler, call.lua.features().extended_library) {
            (false, _) => call.args()[1..].to_vec(),
            (true, true) => call.args()[2..].to_vec(),
            (true, false) => Vec::new(),
        };
        call.invoke_protected(call.arg(1), &args, handler)
    }

    fn allows_yield(&self) -> bool {
        true
    }
}

fn rawequal(call: &mut Call) -> Outcome {
    let is_equal = call.any(1)? == call.any(2)?;
    call.ret(is_equal)
}

fn rawget(call: &mut Call) -> Outcome {
    let (table, key) = (call.table(1)?, call.any(2)?);
    call.ret(call.lua.heap[table].get(key))
}

fn rawset(call: &mut Call) -> Outcome {
    let (table, key, value) = (call.table(1)?, call.any(2)?, call.any(3)?);
    let key = call.lua.check_key(key)?;
    call.lua.heap.set(table, key, value);
    call.ret(table)
}

fn select(call: &mut Call) -> Outcome {
    if call.arg(1).as_string().is_some_and(|what| call.lua.heap[what].starts_with(b"#")) {
        return call.ret(call.count() - 1);
    }
    let (index, count) = (whole(call, 1)?, call.count() as i64);
    match if index < 0 { count + index } else { index.min(count) } {
        skipped @ 1.. => call.ret_args(skipped as usize + 1),
        _ => Err(call.bad_argument(1, "index out of range")),
    }
}

fn tonumber(call: &mut Call) -> Outcome {
    let base = call.optional(2, whole)?.unwrap_or(10);
    if base == 10 {
        let value = call.any(1)?;
        let number = call.lua.coerce(value);
        return call.ret(number);
    }
    let text = call.text(1)?;
    if !(2..=36).contains(&base) {
        return Err(call.bad_argument(2, "base out of range"));
    }
    call.lua.charge(text.len() / 2);
    call.ret(number::parse_in_base(&text, base as u32, call.lua.features()))
}

fn type_of(call: &mut Call) -> Outcome {
    let value = call.any(1)?;
    call.ret(value.type_of())
}

fn unpack(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    let first = call.optional(2, int)?.unwrap_or(1);
    let last = call.optional(3, int)?.unwrap_or(call.lua.heap[table].length() as i32);
    let count = (i64::from(last) - i64::from(first) + 1).max(0);
    if !usize::try_from(count).is_ok_and(|count| call.has_room_for(count)) {
        return Err(call.error("too many results to unpack"));
    }
    let values: Vec<_> = (first..=last).map(|index| call.lua.heap[table].get(index)).collect();
    call.lua.charge(values.len());
    call.ret_all(&values)
}
