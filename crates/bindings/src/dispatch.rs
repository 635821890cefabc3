//! Calling a binding: the checks that tolua makes first, and what comes back.

use engine::{EngineError, Object, ObjectId};
use lua::{Call, Halt, Kind, Machine, Native, Outcome, TableRef, Task, Throw, Value};

use super::argument_errors::BadArgument;
use super::class::Member;
use super::context::{Cx, Fault};
use super::convention::Convention;
use super::convert::Returned;
use super::drive::{begin_work, drive, settle};
use super::errors;
use super::fields::{Field, FieldReader, Readings};
use super::host::EngineHost;
use super::ignored::Ignored;
use super::missing::unsupported;
use super::objects::{NO_OBJECT, derives, object_of};
use super::structs::fields_of;

/// What any call into the engine costs, in instructions' worth.
const CALL_FUEL: usize = 12;

/// A function of a native class.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    pub class: &'static str,
    pub table: TableRef,
    pub name: &'static str,
    pub overloads: &'static [Member],
    /// Whether quick added it, rather than the generator of 3.x's bindings.
    pub is_quicks: bool,
    pub convention: Convention,
    /// How it falls short of the original, in any of its overloads.
    pub ignored: Option<Ignored<'static>>,
    /// Whether that holds for every call, because its whole declaration is ignored.
    pub is_always_ignored: bool,
    /// The index of the first binding that overrides it. That one's leads to the next.
    pub overrider: Option<usize>,
}

/// The binding that a Lua function stands for, if it is one.
pub(super) fn binding_of(lua: &Machine, function: Value) -> Option<&Binding> {
    let Kind::Native(native) = function.kind() else { return None };
    let native = &lua.heap[native];
    let is_binding = std::ptr::fn_addr_eq(native.function, dispatch as Native);
    let index = native.upvalues.first().filter(|_| is_binding)?.as_number()?;
    lua.host::<EngineHost>().classes.bindings.get(index as usize)
}

/// What a binding is called, as in `cc.Node:setPosition`, if the function is one.
pub fn method_title(lua: &Machine, function: Value) -> Option<String> {
    let Binding { class, name, .. } = binding_of(lua, function)?;
    Some(format!("{}:{name}", lua.host::<EngineHost>().display_name(class)))
}

/// The native function behind every binding. Its one upvalue says which.
pub(super) fn dispatch(call: &mut Call) -> Outcome {
    run_binding(call, &Readings::default(), &mut |call, field| call.start(FieldReader::new(field)))
}

/// Runs the binding, and leaves it to `read` if that wants a field which is not among `readings`.
pub(super) fn run_binding(
    call: &mut Call,
    readings: &Readings,
    read: &mut dyn FnMut(&mut Call, Field) -> Outcome,
) -> Outcome {
    let index = call.upvalue(0).as_number().unwrap_or_default() as usize;
    let mut binding = call.lua.host::<EngineHost>().classes.bindings[index];
    call.lua.charge(CALL_FUEL);
    let this = binding.receiver(call)?;
    if binding.overrider.is_some() {
        binding.overloads = binding.overloads_for(call.lua, call.arg(1));
    }
    #[cfg(feature = "coverage")]
    super::coverage::note_call(binding.overloads);
    if readings.is_empty() {
        let counters = &mut call.lua.host_mut::<EngineHost>().call_counters;
        counters.iter_mut().for_each(|it| it.note(this, binding.name));
    }
    begin_work(call.lua);
    let outcome = binding.run(call, this, readings);
    settle(call.lua)?;
    match outcome {
        Ok(Returned::Done(operation)) => {
            let this = (!binding.convention.returns_nothing).then(|| call.arg(1));
            drive(call, operation, this)
        }
        Ok(Returned::Nothing) => call.ret_nothing(),
        Ok(Returned::One(value)) => call.ret(value),
        Ok(Returned::Two(first, second)) => call.ret_all(&[first, second]),
        Ok(Returned::After(operation, value)) => drive(call, operation, Some(value)),
        Err(Fault::Unread(field)) => read(call, field),
        Err(fault) => {
            let function = binding.c_name(call);
            fail(call, &function, fault)
        }
    }
}

/// Runs a function that is called with a colon but belongs to no class, as `cc.utils`' are.
pub(super) fn call_function(
    call: &mut Call,
    name: &str,
    body: fn(&mut Cx) -> Result<Value, Fault>,
) -> Outcome {
    begin_work(call.lua);
    let outcome = body(&mut Cx::new(call, "", NO_OBJECT, &Readings::default()));
    settle(call.lua)?;
    match outcome {
        Ok(value) => call.ret(value),
        Err(fault) => fail(call, name, fault),
    }
}

impl Cx<'_, '_> {
    /// Passes the call's arguments to a static function of its object's own class, and returns the
    /// object that this makes.
    pub fn create_alike(&mut self, creator: &str) -> Result<Option<ObjectId>, Fault> {
        let EngineHost { engine, classes, .. } = self.call.lua.host::<EngineHost>();
        let class =
            engine.objects.class(self.this::<dyn Object>()).and_then(|name| classes.table(name));
        let index = class.and_then(|class| classes.binding(class, creator));
        let binding = classes.bindings[index.ok_or(Fault::Mismatch)?];
        Ok(match binding.run(self.call, NO_OBJECT, self.readings)? {
            Returned::One(made) => object_of(self.call.lua, made),
            _ => None,
        })
    }
}

#[cold]
fn fail(call: &mut Call, function: &str, fault: Fault) -> Outcome {
    Err(match fault {
        Fault::Mismatch => call.error(format!("invalid arguments in function '{function}'")),
        Fault::Null => return call.start(FailedAssertion::new("Argument must be non-nil")),
        Fault::Assertion(message) => return call.start(FailedAssertion::new(message)),
        Fault::Engine(EngineError::Assertion(message)) => {
            return call.start(FailedAssertion::new(message));
        }
        Fault::Engine(error) if error.is_limit() => Halt::Limit(error.to_string()).into(),
        Fault::Engine(error) => call.error(error.to_string()),
        Fault::Message(message) => call.error(message),
        Fault::Unsupported(name) => unsupported(call, &name),
        Fault::Unread(_) => {
            unsupported(call, &format!("an __index function in an argument of {function}"))
        }
        Fault::Throw(throw) => throw,
    })
}

impl Binding {
    /// Checks `self`, which is the class itself for a static function and else a live object.
    fn receiver(&self, call: &mut Call) -> Result<ObjectId, Throw> {
        let receiver = call.arg(1);
        let class = call.lua.heap.native_class(receiver);
        if self.overloads.iter().any(|overload| overload.is_static) {
            let is_class = receiver.as_table().is_some() && class == Some(self.table);
            return if is_class || self.convention.is_constructor {
                Ok(NO_OBJECT)
            } else {
                Err(self.wrong_receiver(call))
            };
        }
        if class == Some(self.table) && fields_of(call.lua, receiver).is_some() {
            return Ok(NO_OBJECT);
        }
        let id = object_of(call.lua, receiver);
        let id = id.filter(|_| class.is_some_and(|class| derives(call.lua, class, self.table)));
        match id {
            Some(id) if call.lua.host::<EngineHost>().engine.objects.is_alive(id) => Ok(id),
            None if !receiver.is_nil() || call.count() == 0 => Err(self.wrong_receiver(call)),
            _ => Err(self.dead_receiver(call)),
        }
    }

    /// The bodies that C++ would pick for this object, as it does for a virtual method.
    fn overloads_for(&self, lua: &Machine, object: Value) -> &'static [Member] {
        let (class, bindings) =
            (lua.heap.native_class(object), &lua.host::<EngineHost>().classes.bindings);
        let next = |binding: &Self| binding.overrider.map(|index| &bindings[index]);
        let mut overriders = std::iter::successors(next(self), |binding| next(binding));
        let own = overriders.find(|it| class.is_some_and(|class| derives(lua, class, it.table)));
        own.unwrap_or(self).overloads
    }

    /// Runs the first overload that the arguments fit.
    fn run(&self, call: &mut Call, this: ObjectId, readings: &Readings) -> Result<Returned, Fault> {
        let count = call.count().wrapping_sub(1);
        let (mut is_null, mut bad) = (false, None);
        for overload in self.overloads.iter().filter(|it| (it.fewest..=it.most).contains(&count)) {
            let mut cx = Cx::new(call, self.class, this, readings);
            match (overload.body)(&mut cx) {
                Ok(returned) if cx.is_ignored || self.is_always_ignored => {
                    self.warn_of_ignoring(call);
                    return Ok(returned);
                }
                Err(Fault::Mismatch) => {
                    bad = Some(BadArgument { overload, position: cx.taken, class: cx.expected });
                }
                Err(Fault::Null) => is_null = true,
                outcome => return outcome,
            }
        }
        let fault = if is_null { Some(Fault::Null) } else { self.refuse(call, bad) };
        fault.map_or(Ok(Returned::Nothing), Err)
    }

    #[cold]
    fn warn_of_ignoring(&self, call: &mut Call) {
        if let Some(ignored) = self.ignored {
            let title = self.title(call);
            ignored.warn(call.lua, &title);
        }
    }
}

/// Raises the error of a `CCASSERT`, which quick first shows to `__G__TRACKBACK__`.
#[derive(Clone)]
struct FailedAssertion {
    message: String,
    is_shown: bool,
}

impl FailedAssertion {
    fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), is_shown: false }
    }
}

impl Task for FailedAssertion {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        let shows = call.lua.host::<EngineHost>().engine.quirks.assertion_calls_traceback;
        let tracker = errors::tracker(call.lua).filter(|_| shows && !self.is_shown);
        if let Some(tracker) = tracker {
            self.is_shown = true;
            let message: Value = call.lua.string(self.message.as_str()).into();
            return call.invoke(tracker, &[message]);
        }
        let message = format!("ASSERT FAILED ON LUA EXECUTE: {}", self.message);
        // The stock engine does not say where.
        Err(if shows { call.error(message) } else { Throw::Error(call.lua.string(message).into()) })
    }
}
