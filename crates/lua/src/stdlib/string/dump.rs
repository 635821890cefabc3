//! `string.dump`. A dump holds no code: it is a ticket for code that this machine keeps.

use crate::{Call, ClosureRef, Machine, Outcome, TableRef, Value};

/// A function for each ticket given out.
fn dumped(lua: &mut Machine) -> TableRef {
    lua.subtable(lua.registry(), "_DUMPED")
}

pub fn dump(call: &mut Call) -> Outcome {
    let Some(closure) = call.function(1)?.as_closure() else {
        return Err(call.error("unable to dump given function"));
    };
    let lua = &mut *call.lua;
    // The hash keeps a ticket that another program saved from passing for one of ours.
    let source = lua.proto(closure).chunk.source.clone();
    let hash =
        source.iter().fold(0u64, |hash, &byte| hash.wrapping_mul(257).wrapping_add(byte.into()));
    lua.charge(32 + source.len() / 4);
    let ticket = lua.string(format!("\x1bLua Moonlens {hash:x} {}", lua.heap[closure].proto.0));
    let (dumped, copy) = (dumped(lua), without_upvalues(lua, closure));
    lua.heap.set(dumped, ticket, copy);
    call.ret(ticket)
}

/// The function that `ticket` stands for, if this run gave it out.
pub fn undump(lua: &mut Machine, ticket: &[u8]) -> Option<ClosureRef> {
    let dumped = dumped(lua);
    let closure = lua.heap.field(dumped, ticket).as_closure()?;
    Some(without_upvalues(lua, closure))
}

/// The same code, with the globals as its environment and nil in every upvalue.
fn without_upvalues(lua: &mut Machine, original: ClosureRef) -> ClosureRef {
    let (proto, count) = (lua.heap[original].proto, lua.heap[original].upvalues.len());
    let copy = lua.heap.new_closure(proto, lua.globals(), count);
    lua.heap[copy].upvalues = (0..count).map(|_| lua.heap.new_cell(Value::NIL)).collect();
    lua.charge(count);
    copy
}
