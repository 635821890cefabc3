//! `require`. `package.loaded` may have a metatable, so each look at it is a step of its own.

use super::table_setting;
use crate::stdlib::loaded_modules;
use crate::stdlib::support::Buffer;
use crate::{Call, Outcome, TableRef, Task, Throw, Tracer, Value};

/// The upvalue that stands in `package.loaded` for a module while it runs.
const IN_PROGRESS: usize = 1;

pub fn require(call: &mut Call) -> Outcome {
    call.string(1)?;
    call.start(Require::Starting)
}

/// What `require` is waiting for.
#[derive(Clone)]
enum Require {
    Starting,
    /// `package.loaded[name]`, to see whether there is anything to do.
    Checking,
    /// A loader, which gives a function, or else says where it looked.
    Searching {
        loaders: TableRef,
        index: usize,
        report: Buffer,
    },
    /// The module's function is found, and its name is being marked as in progress.
    Marking(Value),
    Running,
    /// What the function returned is being stored.
    Storing,
    /// `package.loaded[name]` again, which the module may have set itself.
    Rechecking,
    /// `true` is being stored, for a module that gave no value.
    Defaulting,
}

impl Task for Require {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        let (name, result, in_progress) = (call.arg(1), call.result(), call.upvalue(IN_PROGRESS));
        let loaded = loaded_modules(call.lua).into();
        call.lua.charge(4);
        let request;
        (*self, request) = match std::mem::replace(self, Self::Starting) {
            Self::Starting => (Self::Checking, call.index(loaded, name)),
            Self::Checking if result == in_progress => {
                return Err(about_module(call, "loop or previous error loading module '", b"'"));
            }
            Self::Checking if result.is_truthy() => return call.ret(result),
            Self::Checking => {
                let loaders = table_setting(call, "loaders")?;
                Self::search(call, loaders, 1, Buffer::default())
            }
            Self::Searching { .. } if result.is_function() => {
                (Self::Marking(result), call.set_index(loaded, name, in_progress))
            }
            Self::Searching { loaders, index, mut report } => {
                report.push_value(call.lua, result)?;
                Self::search(call, loaders, index + 1, report)
            }
            Self::Marking(function) => (Self::Running, call.invoke(function, &[name])),
            Self::Running if !result.is_nil() => {
                (Self::Storing, call.set_index(loaded, name, result))
            }
            Self::Running | Self::Storing => (Self::Rechecking, call.index(loaded, name)),
            Self::Rechecking if result != in_progress => return call.ret(result),
            Self::Rechecking => (Self::Defaulting, call.set_index(loaded, name, Value::TRUE)),
            Self::Defaulting => return call.ret(true),
        };
        request
    }

    fn trace(&self, tracer: &mut Tracer) {
        match self {
            Self::Searching { loaders, report, .. } => {
                tracer.value(*loaders);
                report.trace(tracer);
            }
            Self::Marking(function) => tracer.value(*function),
            _ => {}
        }
    }
}

impl Require {
    fn search(call: &mut Call, loaders: TableRef, index: usize, report: Buffer) -> (Self, Outcome) {
        let request = match call.lua.heap[loaders].get(index).non_nil() {
            Some(loader) => call.invoke(loader, &[call.arg(1)]),
            None => {
                Err(about_module(call, "module '", &[b"' not found:", &*report.bytes].concat()))
            }
        };
        (Self::Searching { loaders, index, report }, request)
    }
}

/// An error that has the module's name between `before` and `after`.
fn about_module(call: &mut Call, before: &str, after: &[u8]) -> Throw {
    match call.text(1) {
        Ok(name) => call.error([before.as_bytes(), &name, after].concat()),
        Err(throw) => throw,
    }
}
