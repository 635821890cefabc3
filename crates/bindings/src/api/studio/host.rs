//! `moonlens.studio.host`: what the framework's half of Cocos Studio needs beyond public members.

use engine::ObjectId;
use engine::systems::components::{Component, ComponentId};
use formats::studio::{self, Data};
use lua::{Call, Machine, Native, Outcome, Throw};

use crate::dispatch::call_function;
use crate::prelude::*;

pub const STUDIO_FUNCTIONS: &[(&str, Native)] = &[
    ("decode", decode),
    ("cachedFrame", |call| call_function(call, "cachedFrame", cached_frame)),
    ("singleton", |call| call_function(call, "singleton", singleton)),
    ("newObject", |call| call_function(call, "newObject", new_object)),
    ("newComponent", |call| call_function(call, "newComponent", new_component)),
    ("hold", |call| call_function(call, "hold", hold)),
    ("held", |call| call_function(call, "held", held)),
];

/// A generous size in Lua's heap for each value of a file.
const BYTES_PER_VALUE: usize = 64;

/// What decoding a value costs, in instructions' worth.
const FUEL_PER_VALUE: usize = 8;

fn argument<T: FromLua>(cx: &mut Cx, position: usize) -> Result<T, Fault> {
    cx.convert(cx.call.arg(position))
}

/// The name of the native class that is the first argument.
fn class(cx: &mut Cx) -> Result<&'static str, Fault> {
    let class = cx.call.lua.heap.native_class(cx.call.arg(1));
    class.and_then(|class| cx.host().classes.name(class)).ok_or(Fault::Mismatch)
}

/// `decode(bytes)` gives a `.csb` file as tables, or raises the cause of its failure.
fn decode(call: &mut Call) -> Outcome {
    let data = studio::read(&call.text(1)?).map_err(|cause| {
        // A file can fail late, after as much work as the largest takes.
        call.lua.charge(studio::MAX_VALUES);
        Throw::Error(call.lua.string(cause.to_string()).into())
    })?;
    let size = size_of(&data);
    call.lua.charge(size / BYTES_PER_VALUE * FUEL_PER_VALUE);
    call.lua.reserve(size)?;
    let value = value_of(call.lua, &data);
    call.ret(value)
}

fn size_of(data: &Data) -> usize {
    BYTES_PER_VALUE
        + match data {
            Data::Flag(_) | Data::Number(_) => 0,
            Data::Text(text) => text.len(),
            Data::List(items) => items.iter().map(size_of).sum(),
            Data::Record(fields) => fields.iter().map(|(name, it)| name.len() + size_of(it)).sum(),
        }
}

fn value_of(lua: &mut Machine, data: &Data) -> Value {
    match data {
        Data::Flag(flag) => (*flag).into(),
        Data::Number(number) => (*number).into(),
        Data::Text(text) => lua.string(text).into(),
        Data::List(items) => {
            let items: Vec<_> = items.iter().map(|item| value_of(lua, item)).collect();
            lua.heap.new_list(&items).into()
        }
        Data::Record(fields) => {
            let table = lua.heap.new_table_sized(0, fields.len());
            for (name, data) in fields {
                let value = value_of(lua, data);
                lua.heap.set_field(table, &**name, value);
            }
            table.into()
        }
    }
}

/// `cachedFrame(name)` looks for a sprite frame, and gives no warning if there is none.
fn cached_frame(cx: &mut Cx) -> Result<Value, Fault> {
    let name: String = argument(cx, 1)?;
    let frame = cx.engine().cached_frame(&name);
    Ok(frame.into_lua(cx))
}

/// `singleton(class)` gives the one object of a class.
fn singleton(cx: &mut Cx) -> Result<Value, Fault> {
    let class = class(cx)?;
    Ok(cx.singleton(class)?.into_lua(cx))
}

/// `newObject(class)` makes an autoreleased object that has no state in the engine.
fn new_object(cx: &mut Cx) -> Result<Value, Fault> {
    let class = class(cx)?;
    Ok(cx.engine().create(class, Singleton)?.into_lua(cx))
}

/// `newComponent(class, name, listener?)`.
fn new_component(cx: &mut Cx) -> Result<Value, Fault> {
    let (class, name) = (class(cx)?, argument::<String>(cx, 2)?);
    let component = Component { listener: argument(cx, 3)?, ..Component::named(name) };
    Ok(cx.engine().create(class, component)?.into_lua(cx))
}

/// `hold(component, object)` has a component retain an object, in place of any other.
fn hold(cx: &mut Cx) -> Result<Value, Fault> {
    let (component, OrNil(object)): (ComponentId, OrNil<ObjectId>) =
        (argument(cx, 1)?, argument(cx, 2)?);
    let old = std::mem::replace(&mut cx.get(component)?.held, object);
    cx.engine().exchange(old, object);
    Ok(Value::NIL)
}

fn held(cx: &mut Cx) -> Result<Value, Fault> {
    let component: ComponentId = argument(cx, 1)?;
    let held = cx.get(component)?.held;
    Ok(held.into_lua(cx))
}
