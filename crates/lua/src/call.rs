//! How Rust functions are called by Lua, and call it back.
//!
//! A `Native` reads its arguments from a `Call` and ends by returning what one of the call's
//! methods gives: `call.ret(x)`, say. It never runs Lua itself, for then the machine could not
//! pause or be cloned. One that needs a callback, or has long work to do, hands over to a `Task`:
//! a value that says what it wants next, and is resumed when that has happened.
//!
//! ```ignore
//! fn twice(call: &mut Call) -> Outcome {
//!     call.function(1)?;
//!     call.start(Twice { calls: 0 })
//! }
//!
//! impl Task for Twice {
//!     fn resume(&mut self, call: &mut Call) -> Outcome {
//!         self.calls += 1;
//!         match self.calls {
//!             1 | 2 => call.invoke(call.arg(1), &[]),
//!             _ => call.ret(call.result()),
//!         }
//!     }
//! }
//! ```
//!
//! The collector runs only between natives and between resumes. A task's arguments stay alive;
//! any other value that it keeps, it must name in `trace`.

use dyn_clone::DynClone;

use super::heap::{Heap, Tracer};
use super::limits::MAX_RESULTS;
use super::machine::Machine;
use super::source::Text;
use super::value::{ClosureRef, NativeRef, StrRef, TableRef, ThreadRef, Value};

pub type Native = fn(&mut Call) -> Outcome;
pub type Outcome = Result<Flow, Throw>;

/// The rest of a native function, as a value.
pub trait Task: DynClone {
    fn resume(&mut self, call: &mut Call) -> Outcome;

    /// Names every Lua value that it holds, and the size of its buffers.
    fn trace(&self, _tracer: &mut Tracer) {}

    /// A shortcut past `resume`, given the `result` of the function that the task has invoked. If
    /// all that would follow is one unit of fuel and another `invoke`, it gives the function and
    /// the arguments. Otherwise it changes nothing.
    fn invoke_again(
        &mut self,
        _heap: &mut Heap,
        _result: Value,
    ) -> Option<(ClosureRef, [Value; 2])> {
        None
    }

    /// Whether LuaJIT lets a coroutine yield while this task waits.
    fn allows_yield(&self) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Task);

/// Why a function did not go on.
#[derive(Clone, Debug)]
pub enum Throw {
    /// A Lua error, which `pcall` can catch.
    Error(Value),
    Halt(Box<Halt>),
}

/// An end to the whole program, which nothing can catch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    /// `os.exit`.
    Exit(i32),
    /// It went past a limit. The message names it.
    Limit(String),
}

impl From<Halt> for Throw {
    fn from(halt: Halt) -> Throw {
        Throw::Halt(Box::new(halt))
    }
}

/// What a native function or a task asks of the machine. `Call`'s methods make one.
#[must_use]
pub struct Flow(pub(super) Request);

/// Values that a request needs are on the stack, from the slot that it names up to the top.
pub(super) enum Request {
    Return(usize),
    Start(Box<dyn Task>),
    Invoke(usize),
    /// The message handler, or nil, is under the function.
    InvokeProtected(usize),
    /// An object, a key and, for a write, a value.
    Lookup(usize),
    Pause,
    Resume(ThreadRef, usize),
    Yield(usize),
}

/// A native function's view of its call. Arguments count from 1, as in Lua's messages.
pub struct Call<'a> {
    pub lua: &'a mut Machine,
    pub(super) base: usize,
    pub(super) count: usize,
    /// The slot where the results of the task's last request begin.
    pub(super) results: usize,
    pub(super) failed: bool,
}

/// Arguments.
impl Call<'_> {
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn args(&self) -> &[Value] {
        &self.lua.thread.stack[self.base..self.base + self.count]
    }

    /// An argument, or nil if there are fewer.
    #[inline]
    pub fn arg(&self, position: usize) -> Value {
        self.args().get(position - 1).copied().unwrap_or_default()
    }

    /// An argument that must be there, though it may be nil.
    #[inline]
    pub fn any(&mut self, position: usize) -> Result<Value, Throw> {
        if position > self.count {
            return Err(self.bad_argument(position, "value expected"));
        }
        Ok(self.arg(position))
    }

    /// A number, or a string that spells one.
    #[inline]
    pub fn number(&mut self, position: usize) -> Result<f64, Throw> {
        self.lua.coerce(self.arg(position)).ok_or_else(|| self.wrong_type(position, "number"))
    }

    /// A number cut to a whole one, as C does on x86-64: out of range it is the least.
    #[inline]
    pub fn integer(&mut self, position: usize) -> Result<i64, Throw> {
        let number = self.number(position)?;
        Ok(if number.abs() < i64::MAX as f64 { number as i64 } else { i64::MIN })
    }

    /// A string, or a number as one. The argument itself is converted, which keeps it alive.
    #[inline]
    pub fn string(&mut self, position: usize) -> Result<StrRef, Throw> {
        let string = self.lua.heap.to_string(self.arg(position));
        let string = string.ok_or_else(|| self.wrong_type(position, "string"))?;
        self.lua.thread.stack[self.base + position - 1] = string.into();
        Ok(string)
    }

    /// The bytes of `string`, shared.
    #[inline]
    pub fn text(&mut self, position: usize) -> Result<Text, Throw> {
        let string = self.string(position)?;
        Ok(self.lua.heap[string].clone())
    }

    #[inline]
    pub fn table(&mut self, position: usize) -> Result<TableRef, Throw> {
        self.arg(position).as_table().ok_or_else(|| self.wrong_type(position, "table"))
    }

    pub fn function(&mut self, position: usize) -> Result<Value, Throw> {
        let value = self.arg(position);
        if value.is_function() { Ok(value) } else { Err(self.wrong_type(position, "function")) }
    }

    /// An argument that may be nil or absent: `call.optional(2, Call::integer)?`.
    #[inline]
    pub fn optional<T>(
        &mut self,
        position: usize,
        read: impl FnOnce(&mut Self, usize) -> Result<T, Throw>,
    ) -> Result<Option<T>, Throw> {
        if self.arg(position).is_nil() { Ok(None) } else { read(self, position).map(Some) }
    }

    /// Which of `options` an argument names.
    pub fn option<'o>(
        &mut self,
        position: usize,
        options: &[&'o str],
        default: Option<&'o str>,
    ) -> Result<&'o str, Throw> {
        if let Some(default) = default.filter(|_| self.arg(position).is_nil()) {
            return Ok(default);
        }
        let name = self.text(position)?;
        options.iter().copied().find(|option| option.as_bytes() == &*name).ok_or_else(|| {
            self.bad_argument(
                position,
                &format!("invalid option '{}'", String::from_utf8_lossy(&name)),
            )
        })
    }

    /// The function being called.
    pub fn callee(&self) -> NativeRef {
        self.lua.thread.stack[self.base - 1].as_native().expect("only natives are given a `Call`")
    }

    /// One of the values that the function was made with, counting from 0.
    #[inline]
    pub fn upvalue(&self, index: usize) -> Value {
        self.lua.heap[self.callee()].upvalues[index]
    }
}

/// Errors.
impl Call<'_> {
    /// An error that begins with the caller's file and line, as `luaL_error` makes.
    #[cold]
    pub fn error(&mut self, message: impl AsRef<[u8]>) -> Throw {
        self.lua.error_at_level(1, message.as_ref())
    }

    #[cold]
    pub fn bad_argument(&mut self, position: usize, problem: &str) -> Throw {
        let origin = self.lua.level(None, 0).and_then(|level| level.seen_name());
        let origin = origin.as_ref();
        let name = origin.map_or("?".into(), |origin| String::from_utf8_lossy(&origin.name));
        let is_method = origin.is_some_and(|origin| origin.kind == "method");
        let message = match position - usize::from(is_method) {
            0 => format!("calling '{name}' on bad self ({problem})"),
            position => format!("bad argument #{position} to '{name}' ({problem})"),
        };
        self.error(message)
    }

    #[cold]
    pub fn wrong_type(&mut self, position: usize, expected: &str) -> Throw {
        let got = if position > self.count { "no value" } else { self.arg(position).type_name() };
        self.bad_argument(position, &format!("{expected} expected, got {got}"))
    }

    /// Whether the function may return `count` more values.
    pub fn has_room_for(&self, count: usize) -> bool {
        count.saturating_add(self.count) <= MAX_RESULTS
    }
}

/// Ways to end.
impl Call<'_> {
    #[inline]
    pub fn ret(&mut self, value: impl Into<Value>) -> Outcome {
        self.ret_all(&[value.into()])
    }

    #[inline]
    pub fn ret_nothing(&mut self) -> Outcome {
        self.ret_all(&[])
    }

    pub fn ret_string(&mut self, bytes: impl AsRef<[u8]>) -> Outcome {
        let string = self.lua.string(bytes);
        self.ret(string)
    }

    #[inline]
    pub fn ret_all(&mut self, values: &[Value]) -> Outcome {
        let first = self.lua.thread.top;
        self.lua.thread.push_all(values);
        Ok(Flow(Request::Return(first)))
    }

    /// Returns the arguments from `position` on.
    pub fn ret_args(&mut self, position: usize) -> Outcome {
        self.lua.thread.top = self.base + self.count;
        Ok(Flow(Request::Return(self.base + (position - 1).min(self.count))))
    }

    /// Returns `results`, after `prefix` if there is one.
    pub fn ret_results(&mut self, prefix: Option<Value>) -> Outcome {
        // Under the results there is always a slot of this call's, if only the function's own.
        let first = self.results - usize::from(prefix.is_some());
        if let Some(prefix) = prefix {
            self.lua.thread.stack[first] = prefix;
        }
        Ok(Flow(Request::Return(first)))
    }

    /// Hands over to a task, which is resumed at once. A task may hand over to another.
    pub fn start(&mut self, task: impl Task + 'static) -> Outcome {
        Ok(Flow(Request::Start(Box::new(task))))
    }

    /// Calls a function, and returns whatever it does.
    pub fn delegate(&mut self, function: Value, args: &[Value]) -> Outcome {
        self.start(Delegate(Some([&[function], args].concat())))
    }
}

/// What only a task may ask. Each resumes it afterwards.
impl Call<'_> {
    /// Calls a function. An error in it passes through the task, which is then dropped.
    #[inline(always)]
    pub fn invoke(&mut self, function: Value, args: &[Value]) -> Outcome {
        Ok(Flow(Request::Invoke(self.stage(&[function], args))))
    }

    /// Calls a function as `xpcall` does. An error comes back as the `failure`.
    pub fn invoke_protected(
        &mut self,
        function: Value,
        args: &[Value],
        handler: Option<Value>,
    ) -> Outcome {
        Ok(Flow(Request::InvokeProtected(self.stage(&[handler.into(), function], args))))
    }

    /// Reads `object[key]`, metamethods and all. The value is the `result`.
    pub fn index(&mut self, object: Value, key: Value) -> Outcome {
        Ok(Flow(Request::Lookup(self.stage(&[object, key], &[]))))
    }

    /// Assigns `object[key] = value`, metamethods and all.
    pub fn set_index(&mut self, object: Value, key: Value, value: Value) -> Outcome {
        Ok(Flow(Request::Lookup(self.stage(&[object, key, value], &[]))))
    }

    /// Lets the machine pause or collect. Do a fixed amount of work between pauses, and `charge` it.
    pub fn pause(&mut self) -> Outcome {
        self.stage(&[], &[]);
        Ok(Flow(Request::Pause))
    }

    /// Runs a suspended coroutine until it yields, ends or fails.
    pub(super) fn resume_thread(&mut self, thread: ThreadRef, args: &[Value]) -> Outcome {
        Ok(Flow(Request::Resume(thread, self.stage(&[], args))))
    }

    /// What the last request gave.
    #[inline]
    pub fn results(&self) -> &[Value] {
        &self.lua.thread.stack[self.results..self.lua.thread.top]
    }

    /// The first of the `results`, or nil.
    #[inline]
    pub fn result(&self) -> Value {
        self.results().first().copied().unwrap_or_default()
    }

    /// The error that ended the last protected call, if one did.
    pub fn failure(&self) -> Option<Value> {
        self.failed.then(|| self.result())
    }

    /// Puts values just above the arguments, and gives the first one's slot.
    #[inline(always)]
    fn stage(&mut self, head: &[Value], rest: &[Value]) -> usize {
        let (thread, first) = (&mut self.lua.thread, self.base + self.count);
        thread.top = first;
        thread.push_all(head);
        thread.push_all(rest);
        first
    }
}

/// The function and arguments, until they have been called.
#[derive(Clone)]
struct Delegate(Option<Vec<Value>>);

impl Task for Delegate {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        match self.0.take() {
            Some(values) => call.invoke(values[0], &values[1..]),
            None => call.ret_results(None),
        }
    }
}
