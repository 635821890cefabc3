//! Calling a binding: the checks that tolua makes first, and the words in which it complains.

use engine::{EngineError, Generation, ObjectId};
use lua::{Call, Halt, Kind, Machine, Native, Outcome, TableRef, Task, Throw, Value};

use super::class::Member;
use super::context::{Cx, Fault};
use super::convert::Returned;
use super::drive::{begin_work, drive, settle};
use super::host::EngineHost;
use super::ignored::Ignored;
use super::missing::unsupported;
use super::objects::{NO_OBJECT, derives, object_of};
use super::structs::fields_of;
use super::{errors, tolua};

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
    /// How it falls short of the original, in any of its overloads.
    pub ignored: Option<Ignored<'static>>,
    /// Whether that holds for every call, because its whole declaration is ignored.
    pub is_always_ignored: bool,
}

/// The binding that a Lua function stands for, if it is one.
pub(super) fn binding_of(lua: &Machine, function: Value) -> Option<&Binding> {
    let Kind::Native(native) = function.kind() else { return None };
    let native = &lua.heap[native];
    let is_binding = std::ptr::fn_addr_eq(native.function, dispatch as Native);
    let index = native.upvalues.first().filter(|_| is_binding)?.as_number()?;
    lua.host::<EngineHost>().classes.bindings.get(index as usize)
}

/// The native function behind every binding. Its one upvalue says which.
pub(super) fn dispatch(call: &mut Call) -> Outcome {
    let index = call.upvalue(0).as_number().unwrap_or_default() as usize;
    let binding = call.lua.host::<EngineHost>().classes.bindings[index];
    call.lua.charge(CALL_FUEL);
    let this = binding.receiver(call)?;
    #[cfg(feature = "coverage")]
    super::coverage::note_call(binding.overloads);
    begin_work(call.lua);
    let outcome = binding.run(call, this);
    settle(call.lua)?;
    match outcome {
        Ok(Returned::One(value)) => call.ret(value),
        Ok(Returned::Two(first, second)) => call.ret_all(&[first, second]),
        Ok(Returned::After(operation, value)) => drive(call, operation, value),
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
    let outcome = body(&mut Cx::new(call, "", NO_OBJECT));
    settle(call.lua)?;
    match outcome {
        Ok(value) => call.ret(value),
        Err(fault) => fail(call, name, fault),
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
            return if is_class { Ok(NO_OBJECT) } else { Err(self.wrong_receiver(call)) };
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

    /// Runs the first overload that the arguments fit.
    fn run(&self, call: &mut Call, this: ObjectId) -> Result<Returned, Fault> {
        let count = call.count() - 1;
        let mut fault = None;
        for overload in self.overloads.iter().filter(|it| (it.fewest..=it.most).contains(&count)) {
            let mut cx = Cx::new(call, self.class, this);
            match (overload.body)(&mut cx) {
                Ok(returned) if cx.is_ignored || self.is_always_ignored => {
                    self.warn_of_ignoring(cx);
                    return Ok(returned);
                }
                // The original cannot tell a wrong type from a wrong count among overloads.
                Err(Fault::Mismatch) if self.overloads.len() > 1 => {}
                Err(Fault::Null) => fault = Some(Fault::Null),
                outcome => return outcome,
            }
        }
        Err(fault.unwrap_or_else(|| self.wrong_count(call, count)))
    }

    #[cold]
    fn warn_of_ignoring(&self, cx: Cx) {
        let Some(ignored) = self.ignored else { return };
        let class = cx.call.lua.host::<EngineHost>().display_name(self.class);
        let reason = cx.exact_reason.as_deref().unwrap_or(ignored.reason);
        Ignored { reason, ..ignored }.warn(cx.call.lua, &format!("{class}:{}", self.name));
    }

    #[cold]
    fn wrong_count(&self, call: &Call, count: usize) -> Fault {
        let class = call.lua.host::<EngineHost>().display_name(self.class);
        let expected = self.overloads.last().map_or(0, |overload| overload.fewest);
        let name = self.name;
        Fault::Message(format!(
            "{class}:{name} has wrong number of arguments: {count}, was expecting {expected} \n"
        ))
    }

    #[cold]
    fn wrong_receiver(&self, call: &mut Call) -> Throw {
        let given = call
            .args()
            .first()
            .map_or("[no object]".into(), |&value| tolua::type_name(call.lua, value));
        let (function, class) =
            (self.c_name(call), call.lua.host::<EngineHost>().display_name(self.class));
        call.error(format!(
            "error in function '{function}'.\n     argument #1 is '{given}'; '{class}' expected.\n"
        ))
    }

    #[cold]
    fn dead_receiver(&self, call: &mut Call) -> Throw {
        let receiver = if self.is_generated(call) { "cobj" } else { "self" };
        let function = self.c_name(call);
        call.error(format!("invalid '{receiver}' in function '{function}'"))
    }

    fn is_generated(&self, call: &Call) -> bool {
        !self.is_quicks && call.lua.host::<EngineHost>().engine.generation != Generation::Quick2
    }

    /// What the original's errors call the function: in 3.x, its name in the generated C++.
    fn c_name(&self, call: &Call) -> String {
        if !self.is_generated(call) {
            return self.name.to_owned();
        }
        let (module, class) = match self.class.split_once('.') {
            Some(("ccui", class)) => ("ui_", class),
            Some((_, class)) if is_extension(class) => ("extension_", class),
            split => ("", split.map_or(self.class, |(_, class)| class)),
        };
        let method = match self.name {
            "removeFromParent" => "removeFromParentAndCleanup",
            "removeAllChildren" => "removeAllChildrenWithCleanup",
            name => name,
        };
        format!("lua_cocos2dx_{module}{class}_{method}")
    }
}

/// Whether a class is in the original's library of extensions.
fn is_extension(class: &str) -> bool {
    class == "ScrollView" || class.starts_with("TableView") || class.starts_with("Control")
}

/// Shows the message to `__G__TRACKBACK__`, and then raises an error.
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
        let tracker = errors::tracker(call.lua).filter(|_| !self.is_shown);
        if let Some(tracker) = tracker {
            self.is_shown = true;
            let message: Value = call.lua.string(self.message.as_str()).into();
            return call.invoke(tracker, &[message]);
        }
        Err(call.error(format!("ASSERT FAILED ON LUA EXECUTE: {}", self.message)))
    }
}
