//! Running the engine's operations on the machine, whose frames make the callbacks.

use engine::{Answer, Arg, Callback, Engine, Handler, Input, Links, Operation, Progress};
use lua::{Call, Halt, Machine, Outcome, Task, Throw, Tracer, Value};

use super::errors;
use super::host::{EngineHost, trace_handlers};
use super::objects::{detach_freed, object_of, userdata_of};
use super::observer::report_events;

/// What a unit of the engine's work costs, in instructions' worth.
const FUEL_PER_WORK: usize = 8;

/// More work than this in one go may have left an operation with a long list.
const BUSY: usize = 10_000;

/// Prepares the machine to call a function as the engine calls back: an error in it is reported,
/// and the call then ends normally.
pub fn start_chunk(lua: &mut Machine, function: Value, args: &[Value]) {
    let args: Vec<_> = args.iter().map(|arg| Arg::Stored(Handler(arg.to_bits()))).collect();
    start(lua, Operation::call(Handler(function.to_bits()), args));
}

/// Prepares the machine to run one frame.
pub fn start_frame(lua: &mut Machine, inputs: &[Input]) {
    if !inputs.is_empty() {
        super::api::find_script_dispatcher(lua);
    }
    let frame = lua.host_mut::<EngineHost>().engine.frame(inputs);
    start(lua, frame);
}

fn start(lua: &mut Machine, operation: Operation) {
    lua.host_mut::<EngineHost>().starting = operation;
    errors::watch(lua);
    if lua.host::<EngineHost>().starter.is_nil() {
        lua.host_mut::<EngineHost>().starter = lua.heap.new_native(begin, &[]).into();
    }
    lua.start(lua.host::<EngineHost>().starter, &[]);
}

fn begin(call: &mut Call) -> Outcome {
    let operation = std::mem::take(&mut call.lua.host_mut::<EngineHost>().starting);
    drive(call, operation, Some(Value::NIL))
}

/// Ends a native function by running an operation and then returning `result`, if there is one.
pub(super) fn drive(call: &mut Call, operation: Operation, result: Option<Value>) -> Outcome {
    if operation.is_done() {
        return call.ret_all(result.as_slice());
    }
    call.start(Drive { operation, result, reply: false, is_calling: false, is_new: true })
}

#[derive(Clone)]
struct Drive {
    operation: Operation,
    result: Option<Value>,
    /// Whether the last callback returned a true value.
    reply: bool,
    is_calling: bool,
    is_new: bool,
}

impl Drive {
    fn links(&self) -> Links {
        let mut links = Links::default();
        self.operation.links(&mut links);
        links
    }
}

impl Task for Drive {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        if std::mem::take(&mut self.is_calling) {
            self.reply = call.failure().is_none() && call.result().is_truthy();
            call.lua.host_mut::<EngineHost>().engine.answer = answer_of(call);
        }
        let engine = begin_work(call.lua);
        let progress = self.operation.advance(engine, self.reply);
        let was_busy = engine.pending_work() > BUSY;
        if std::mem::take(&mut self.is_new) || was_busy {
            // Operations nest, so their lists count against the heap's limit.
            call.lua.heap.grow(self.links().bytes);
        }
        settle(call.lua)?;
        match progress {
            Progress::Done => call.ret_all(self.result.as_slice()),
            Progress::Working => call.pause(),
            Progress::Call(Callback { handler, args }) => {
                self.is_calling = true;
                let args: Vec<_> = args.iter().map(|arg| value_of(call.lua, arg)).collect();
                // Each callback is protected by itself, so the frame goes on after an error.
                let on_error = errors::handler(call.lua);
                call.invoke_protected(Value::from_bits(handler.0), &args, Some(on_error))
            }
        }
    }

    fn trace(&self, tracer: &mut Tracer) {
        let links = self.links();
        tracer.bytes(links.bytes);
        trace_handlers(tracer, links.handlers);
        tracer.values(self.result);
    }
}

/// What the callback that has just ended returned. One that failed returned nothing.
fn answer_of(call: &mut Call) -> Answer {
    if call.results().is_empty() || call.failure().is_some() {
        return Answer::default();
    }
    let results = [0, 1].map(|index| call.results().get(index).copied().unwrap_or_default());
    let numbers = results.map(|value| call.lua.coerce(value).unwrap_or(0.0));
    Answer { numbers, object: object_of(call.lua, results[0]) }
}

fn value_of(lua: &mut Machine, arg: &Arg) -> Value {
    lua.charge(4);
    match arg {
        Arg::Nil => Value::NIL,
        Arg::Bool(boolean) => (*boolean).into(),
        Arg::Number(number) => (*number).into(),
        Arg::Text(text) => lua.string(text).into(),
        Arg::Object(id) => userdata_of(lua, *id),
        Arg::Stored(handler) => Value::from_bits(handler.0),
        Arg::List(items) => {
            let items: Vec<_> = items.iter().map(|item| value_of(lua, item)).collect();
            lua.heap.new_list(&items).into()
        }
        Arg::Record(fields) => {
            let table = lua.heap.new_table_sized(0, fields.len());
            for (name, value) in fields {
                let value = value_of(lua, value);
                lua.heap.set_field(table, name, value);
            }
            table.into()
        }
    }
}

/// The engine, with no work charged. What was charged since the last call came from the lens
/// looking at it, and must cost the program no fuel.
pub(super) fn begin_work(lua: &mut Machine) -> &mut Engine {
    let engine = &mut lua.host_mut::<EngineHost>().engine;
    engine.take_work();
    engine
}

/// Brings Lua up to date with what the engine has just done: its work, warnings and frees.
pub(super) fn settle(lua: &mut Machine) -> Result<(), Throw> {
    let engine = &mut lua.host_mut::<EngineHost>().engine;
    let work = engine.take_work();
    let (memory, has_events) = (engine.check_memory(work), engine.has_events());
    lua.charge(work.saturating_mul(FUEL_PER_WORK));
    if has_events {
        detach_freed(lua);
        report_events(lua);
        debug_assert!(!lua.host::<EngineHost>().engine.has_events(), "some events were not taken");
    }
    memory.map_err(|error| Halt::Limit(error.to_string()).into())
}
