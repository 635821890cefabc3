//! What a program can ask of the collector: `collectgarbage`, `gcinfo` and `newproxy`.

use std::mem;

use super::support::whole;
use crate::{Call, Machine, Meta, Outcome, Task, Value};

/// The first is LuaJIT's alone.
const OPTIONS: [&str; 8] =
    ["isrunning", "stop", "restart", "collect", "count", "step", "setpause", "setstepmul"];

pub fn open(lua: &mut Machine) {
    let globals = lua.globals();
    lua.register(globals, &[("collectgarbage", collectgarbage), ("gcinfo", gcinfo)]);

    // The metatables that `newproxy` has made, held weakly.
    let (known, mode) = (lua.heap.new_table(), lua.string("kv"));
    lua.heap.set_metatable(known.into(), Some(known));
    lua.heap.set(known, Meta::Mode, mode);
    let function = lua.heap.new_native(newproxy, &[known.into()]);
    lua.heap.set_field(globals, "newproxy", function);
}

fn collectgarbage(call: &mut Call) -> Outcome {
    let options = &OPTIONS[usize::from(!call.lua.features().extended_library)..];
    let option = call.option(1, options, Some("collect"))?;
    let amount = call.optional(2, whole)?.unwrap_or(0);
    let lua = &mut *call.lua;
    if let "stop" | "restart" | "collect" | "step" = option {
        lua.collection.is_running = option != "stop";
    }
    let answer = match option {
        "isrunning" => lua.collection.is_running.into(),
        "collect" => {
            return call.start(Collect { answer: 0.into(), is_done: false });
        }
        "step" if completes_cycle(lua, amount) => {
            return call.start(Collect { answer: Value::TRUE, is_done: false });
        }
        "step" => Value::FALSE,
        "count" => (lua.heap.bytes as f64 / 1024.0).into(),
        "setpause" => mem::replace(&mut lua.collection.pause, amount).into(),
        "setstepmul" => mem::replace(&mut lua.collection.step_multiplier, amount).into(),
        "stop" => {
            lua.suspend_collection();
            0.into()
        }
        _ => {
            lua.request_collection();
            0.into()
        }
    };
    call.ret(answer)
}

/// We collect all at once, so a step only counts towards the next collection.
fn completes_cycle(lua: &mut Machine, kilobytes: i64) -> bool {
    let collection = &mut lua.collection;
    let work = (kilobytes.max(0) as f64 + 1.0) * 10.24 * collection.step_multiplier as f64;
    collection.stepped = collection.stepped.saturating_add(work as usize);
    work <= 0.0 || collection.stepped >= lua.heap.bytes
}

/// Waits for a collection and its finalizers.
#[derive(Clone)]
struct Collect {
    answer: Value,
    is_done: bool,
}

impl Task for Collect {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if mem::replace(&mut self.is_done, true) {
            return call.ret(self.answer);
        }
        call.lua.request_collection();
        call.pause()
    }
}

fn gcinfo(call: &mut Call) -> Outcome {
    call.ret(call.lua.heap.bytes / 1024)
}

fn newproxy(call: &mut Call) -> Outcome {
    let (model, known) = (call.arg(1), call.upvalue(0).as_table());
    let heap = &mut call.lua.heap;
    let metatable = match known.filter(|_| model.is_truthy()) {
        None => None,
        Some(known) if model == Value::TRUE => {
            let metatable = heap.new_table();
            heap.set(known, metatable, true);
            Some(metatable)
        }
        Some(known) => {
            let shared =
                heap.metatable(model).filter(|&shared| heap[known].get(shared).is_truthy());
            Some(shared.ok_or_else(|| call.bad_argument(1, "boolean or proxy expected"))?)
        }
    };
    let proxy = call.lua.heap.new_userdata(metatable, 0);
    call.ret(proxy)
}
