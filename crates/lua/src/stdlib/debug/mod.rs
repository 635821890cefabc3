//! The `debug` library.

mod info;
mod variables;

use super::add_library;
use super::base::metatable_argument;
use crate::machine::Hook;
use crate::{Call, Kind, Machine, Outcome, ThreadRef, Value};

pub fn open(lua: &mut Machine) {
    let debug = add_library(
        lua,
        "debug",
        &[
            ("debug", |call| Err(call.error("debug.debug is not supported in Moonlens"))),
            ("getfenv", getfenv),
            ("gethook", gethook),
            ("getinfo", info::getinfo),
            ("getlocal", variables::getlocal),
            ("getmetatable", getmetatable),
            ("getregistry", |call| call.ret(call.lua.registry())),
            ("getupvalue", variables::getupvalue),
            ("setfenv", setfenv),
            ("sethook", sethook),
            ("setlocal", variables::setlocal),
            ("setmetatable", setmetatable),
            ("setupvalue", variables::setupvalue),
            ("traceback", info::traceback),
        ],
    );
    if lua.features().extended_library {
        lua.register(
            debug,
            &[("upvalueid", variables::upvalueid), ("upvaluejoin", variables::upvaluejoin)],
        );
    }
}

/// The coroutine that a function is about, and the position of its first other argument.
fn subject(call: &Call) -> (ThreadRef, usize) {
    call.arg(1).as_thread().map_or((call.lua.running, 1), |thread| (thread, 2))
}

fn getfenv(call: &mut Call) -> Outcome {
    let value = call.any(1)?;
    let lua = &*call.lua;
    let environment = match value.kind() {
        Kind::Closure(closure) => Some(lua.heap[closure].environment),
        Kind::Native(native) => lua.heap[native].environment,
        Kind::Userdata(userdata) => lua.heap[userdata].environment,
        Kind::Thread(thread) => lua.thread(thread).globals,
        _ => return call.ret(Value::NIL),
    };
    call.ret(environment.unwrap_or(lua.globals()))
}

fn setfenv(call: &mut Call) -> Outcome {
    let (value, environment) = (call.arg(1), call.table(2)?);
    let lua = &mut *call.lua;
    match value.kind() {
        Kind::Closure(closure) => lua.heap[closure].environment = environment,
        Kind::Native(native) => lua.heap[native].environment = Some(environment),
        Kind::Userdata(userdata) => lua.heap[userdata].environment = Some(environment),
        Kind::Thread(thread) => lua.thread_mut(thread).globals = Some(environment),
        _ => return Err(call.error("'setfenv' cannot change environment of given object")),
    }
    call.ret(value)
}

fn getmetatable(call: &mut Call) -> Outcome {
    let value = call.any(1)?;
    call.ret(call.lua.heap.metatable(value))
}

fn setmetatable(call: &mut Call) -> Outcome {
    let metatable = metatable_argument(call)?;
    call.lua.heap.set_metatable(call.arg(1), metatable);
    call.ret(true)
}

fn gethook(call: &mut Call) -> Outcome {
    let hook = call.lua.thread(subject(call).0).hook.unwrap_or_default();
    let letters = [(hook.on_call, b'c'), (hook.on_return, b'r'), (hook.on_line, b'l')];
    let mask: Vec<_> =
        letters.into_iter().filter_map(|(is_on, letter)| is_on.then_some(letter)).collect();
    let mask = call.lua.string(mask);
    call.ret_all(&[hook.function, mask.into(), hook.period.into()])
}

fn sethook(call: &mut Call) -> Outcome {
    let (thread, first) = subject(call);
    let hook = call.optional(first, |call, _| {
        let (mask, function) = (call.text(first + 1)?, call.function(first)?);
        let period = call.optional(first + 2, Call::integer)?.unwrap_or(0).try_into().unwrap_or(0);
        let [on_call, on_return, on_line] = b"crl".map(|letter| mask.contains(&letter));
        Ok(Hook { function, on_call, on_return, on_line, period, ..Hook::default() })
    })?;
    call.lua.thread_mut(thread).hook = hook;
    call.ret_nothing()
}
