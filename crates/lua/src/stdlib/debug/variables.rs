//! Reading and changing locals and upvalues.

use super::subject;
use crate::value::CellRef;
use crate::{Call, ClosureRef, Meta, Outcome, Text, Throw, Value};

/// An argument that counts from 1, as an index.
fn index_argument(call: &mut Call, position: usize) -> Result<Option<usize>, Throw> {
    Ok(usize::try_from(call.integer(position)?).ok().and_then(|number| number.checked_sub(1)))
}

/// The name and stack slot of the local that the arguments mean.
fn find_local(call: &mut Call) -> Result<Option<(Text, usize)>, Throw> {
    let (thread, first) = subject(call);
    let level = usize::try_from(call.integer(first)?).ok();
    let is_there = |&level: &usize| call.lua.seen_level(Some(thread), level).is_some();
    let Some(level) = level.filter(is_there) else {
        return Err(call.bad_argument(first, "level out of range"));
    };
    let number = call.integer(first + 1)?;
    let has_varargs = call.lua.features().extended_library;
    call.lua.charge(16 + level / 2);
    let index = u16::try_from(number.unsigned_abs()).ok().and_then(|it| it.checked_sub(1));
    let found = call.lua.seen_level(Some(thread), level).zip(index.map(usize::from));
    Ok(found.and_then(|(level, index)| match number {
        1.. => level.local(index),
        _ => level.vararg(index).filter(|_| has_varargs),
    }))
}

/// LuaJIT's `debug.getlocal(f, n)` gives the name of a parameter.
fn parameter_name(call: &mut Call, function: Value, index: Option<usize>) -> Outcome {
    let parameters = function.as_closure().map(|closure| call.lua.proto(closure).parameter_names());
    match parameters.zip(index).and_then(|(mut names, index)| names.nth(index)).cloned() {
        Some(name) => call.ret_string(name),
        None => call.ret(Value::NIL),
    }
}

pub fn getlocal(call: &mut Call) -> Outcome {
    if call.lua.features().extended_library {
        let first = subject(call).1;
        let index = index_argument(call, first + 1)?;
        if call.arg(first).is_function() {
            return parameter_name(call, call.arg(first), index);
        }
    }
    let Some((name, slot)) = find_local(call)? else {
        return call.ret(Value::NIL);
    };
    let held = call.lua.thread(subject(call).0).stack.get(slot).copied().unwrap_or_default();
    let value = held.as_cell().map_or(held, |cell| call.lua.heap[cell]);
    let name = call.lua.string(name);
    call.ret_all(&[name.into(), value])
}

pub fn setlocal(call: &mut Call) -> Outcome {
    let (thread, first) = subject(call);
    let local = find_local(call)?;
    let value = call.any(first + 2)?;
    let Some((name, slot)) = local else {
        return call.ret(Value::NIL);
    };
    // A native function relies on the arguments that it has checked.
    let level = call.integer(first)? as usize;
    if call.lua.seen_level(Some(thread), level).and_then(|level| level.location()).is_none() {
        return call.ret(Value::NIL);
    }
    if let Some(held) = call.lua.thread_mut(thread).stack.get_mut(slot) {
        match held.as_cell() {
            Some(cell) if !name.starts_with(b"(*") => call.lua.heap[cell] = value,
            _ => *held = value,
        }
    }
    call.ret_string(name)
}

fn find_upvalue(call: &mut Call) -> Result<Option<(Text, CellRef)>, Throw> {
    let index = index_argument(call, 2)?;
    let closure = call.function(1)?.as_closure();
    Ok(closure.zip(index).and_then(|(closure, index)| {
        let name = call.lua.proto(closure).upvalue_names.get(index)?;
        Some((name.clone(), call.lua.heap[closure].upvalues[index]))
    }))
}

pub fn getupvalue(call: &mut Call) -> Outcome {
    let Some((name, cell)) = find_upvalue(call)? else {
        return call.ret_nothing();
    };
    let name = call.lua.string(name);
    call.ret_all(&[name.into(), call.lua.heap[cell]])
}

pub fn setupvalue(call: &mut Call) -> Outcome {
    let value = call.any(3)?;
    let Some((name, cell)) = find_upvalue(call)? else {
        return call.ret_nothing();
    };
    call.lua.heap[cell] = value;
    call.ret_string(name)
}

/// A function's upvalue, named by the arguments at `position` and after it.
fn upvalue_argument(call: &mut Call, position: usize) -> Result<(ClosureRef, usize), Throw> {
    let closure = call.function(position)?.as_closure();
    let index = index_argument(call, position + 1)?;
    let found = closure.zip(index).filter(|&(it, index)| index < call.lua.heap[it].upvalues.len());
    found.ok_or_else(|| call.bad_argument(position + 1, "index out of range"))
}

/// Gives a userdata that is the same for all functions that share the upvalue.
pub fn upvalueid(call: &mut Call) -> Outcome {
    let (closure, index) = upvalue_argument(call, 1)?;
    let lua = &mut *call.lua;
    let (cell, ids) =
        (lua.heap[closure].upvalues[index], lua.subtable(lua.registry(), "_UPVALUE_IDS"));
    let weak = lua.string("v");
    lua.heap.set(ids, Meta::Mode, weak);
    lua.heap.set_metatable(ids.into(), Some(ids));
    let id = lua.heap[ids].get(cell.0).non_nil().unwrap_or_else(|| {
        // It keeps the function alive, so that no other cell gets this one's number.
        let id = lua.heap.new_userdata(None, 0);
        lua.heap[id].peer = Some(lua.heap.new_list(&[closure.into()]));
        id.into()
    });
    lua.heap.set(ids, cell.0, id);
    call.ret(id)
}

pub fn upvaluejoin(call: &mut Call) -> Outcome {
    let mut lua_upvalue = |position| match call.function(position)?.as_closure() {
        Some(_) => upvalue_argument(call, position),
        None => Err(call.bad_argument(position, "Lua function expected")),
    };
    let ((target, target_index), (source, source_index)) = (lua_upvalue(1)?, lua_upvalue(3)?);
    let heap = &mut call.lua.heap;
    heap[target].upvalues[target_index] = heap[source].upvalues[source_index];
    call.ret_nothing()
}
