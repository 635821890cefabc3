//! Reading and changing locals and upvalues.

use super::subject;
use crate::value::CellRef;
use crate::{Call, Outcome, Text, Throw, Value};

/// An argument that counts from 1, as an index.
fn index_argument(call: &mut Call, position: usize) -> Result<Option<usize>, Throw> {
    Ok(usize::try_from(call.integer(position)?).ok().and_then(|number| number.checked_sub(1)))
}

/// The name and stack slot of the local that the arguments mean.
fn find_local(call: &mut Call) -> Result<Option<(Text, usize)>, Throw> {
    let (thread, first) = subject(call);
    let level = usize::try_from(call.integer(first)?).ok();
    let Some(level) = level.filter(|&level| call.lua.level(Some(thread), level).is_some()) else {
        return Err(call.bad_argument(first, "level out of range"));
    };
    let index = index_argument(call, first + 1)?;
    call.lua.charge(16 + level / 2);
    Ok(call.lua.level(Some(thread), level).zip(index).and_then(|(level, index)| level.local(index)))
}

pub fn getlocal(call: &mut Call) -> Outcome {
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
    if call.lua.level(Some(thread), level).and_then(|level| level.location()).is_none() {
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
