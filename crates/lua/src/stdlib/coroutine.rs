//! The `coroutine` library.

use super::add_library;
use crate::call::Request;
use crate::thread::ThreadStatus;
use crate::{Call, Flow, Machine, Outcome, Task, ThreadRef, Throw, Value};

pub fn open(lua: &mut Machine) {
    let coroutine = add_library(
        lua,
        "coroutine",
        &[
            ("create", create),
            ("resume", resume),
            ("running", running),
            ("status", status),
            ("wrap", wrap),
            ("yield", |call| Ok(Flow(Request::Yield(call.base)))),
        ],
    );
    if lua.features().extended_library {
        lua.register(coroutine, &[("isyieldable", |call| call.ret(call.lua.can_yield()))]);
    }
}

fn new_thread(call: &mut Call) -> Result<ThreadRef, Throw> {
    let function = call.arg(1);
    if call.lua.features().extended_library {
        call.function(1)?;
    } else if function.as_closure().is_none() {
        return Err(call.bad_argument(1, "Lua function expected"));
    }
    call.lua.charge(100);
    Ok(call.lua.new_thread(function))
}

fn thread_argument(call: &mut Call) -> Result<ThreadRef, Throw> {
    call.arg(1).as_thread().ok_or_else(|| call.bad_argument(1, "coroutine expected"))
}

fn status_name(lua: &Machine, thread: ThreadRef) -> &'static str {
    match lua.thread(thread).status {
        ThreadStatus::Suspended => "suspended",
        ThreadStatus::Running => "running",
        ThreadStatus::Normal => "normal",
        ThreadStatus::Dead => "dead",
    }
}

fn create(call: &mut Call) -> Outcome {
    let thread = new_thread(call)?;
    call.ret(thread)
}

fn resume(call: &mut Call) -> Outcome {
    let thread = Some(thread_argument(call)?);
    call.start(Resume { thread, is_wrapped: false })
}

fn running(call: &mut Call) -> Outcome {
    call.ret(Some(call.lua.running).filter(|&thread| thread != call.lua.main))
}

fn status(call: &mut Call) -> Outcome {
    let thread = thread_argument(call)?;
    call.ret_string(status_name(call.lua, thread))
}

fn wrap(call: &mut Call) -> Outcome {
    let thread = new_thread(call)?;
    let resume = |call: &mut Call| {
        call.start(Resume { thread: call.upvalue(0).as_thread(), is_wrapped: true })
    };
    let function = call.lua.heap.new_native(resume, &[thread.into()]);
    call.ret(function)
}

#[derive(Clone)]
struct Resume {
    /// Until it has been resumed.
    thread: Option<ThreadRef>,
    is_wrapped: bool,
}

impl Resume {
    fn fail(&self, call: &mut Call, error: Value) -> Outcome {
        if !self.is_wrapped {
            return call.ret_all(&[Value::FALSE, error]);
        }
        let keeps_numbers = call.lua.features().luajit_messages;
        let message =
            if keeps_numbers { error.as_string() } else { call.lua.heap.to_string(error) };
        let message = message.map(|message| call.lua.heap[message].clone());
        Err(message.map_or(Throw::Error(error), |message| call.error(message)))
    }
}

impl Task for Resume {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        match (self.thread.take(), call.failure()) {
            (Some(thread), _) if call.lua.thread(thread).status == ThreadStatus::Suspended => {
                let args = call.args()[usize::from(!self.is_wrapped)..].to_vec();
                call.resume_thread(thread, &args)
            }
            (Some(thread), _) => {
                let status = match status_name(call.lua, thread) {
                    "normal" if call.lua.features().luajit_messages => "running",
                    status => status,
                };
                let message = format!("cannot resume {status} coroutine");
                let message = call.lua.string(message);
                self.fail(call, message.into())
            }
            (None, Some(error)) => self.fail(call, error),
            (None, None) => call.ret_results((!self.is_wrapped).then_some(Value::TRUE)),
        }
    }
}
