//! What a person asks "why?" about, and where its trail begins.

use lua::{Level, Location, Storage, Value};
use project::{Message, message};
use runtime::{LogEntry, Moment, World};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::culprit::{Culprit, Misuse};
use super::sentences::{self, Sentence};
use super::trail::Trail;
use super::transfer::{Key, Object, Slot, Store};
use crate::libraries::is_users_own;
use crate::model::{Names, clip, clip_source, is_written};
use crate::prose::masked;
use crate::time::lua_calls;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum OriginSubject {
    /// The value that the console's error with this index is about.
    Entry(usize),
    /// A variable of one level of the stack, by its position among those that are shown.
    Local {
        level: usize,
        index: usize,
    },
    Upvalue {
        level: usize,
        index: usize,
    },
    /// A field, by its table's serial number and its slot there.
    Field {
        table: u32,
        slot: usize,
    },
    /// A field that a table does not have.
    Absent {
        table: u32,
        key: String,
    },
    /// An upvalue of the function with this serial number, which need not be running.
    Captured {
        function: u32,
        index: usize,
    },
    /// Another subject, as it was at an earlier moment.
    Past {
        moment: Moment,
        subject: Box<OriginSubject>,
    },
}

/// The trail of a variable or a field, as it is at the world's present moment.
pub fn trail_of_value(world: &World, subject: OriginSubject) -> Option<Trail> {
    let lua = world.lua();
    let slot_in =
        |call: Level, storage| Some(Slot::of(Object::of(lua, call.coroutine()?), storage));
    let table_numbered =
        |table| lua.heap.tables().find(|&it| lua.heap.serial(it.into()) == Some(table));
    let upvalue = |closure, index| {
        let (name, value) = lua.upvalues(closure).nth(index)?;
        Some((
            clip(name),
            value,
            Slot { store: Store::Cell(lua.upvalue_cell(closure, name)?), index: 0 },
        ))
    };
    let (name, value, slot, location) = match subject {
        OriginSubject::Entry(_) | OriginSubject::Past { .. } => return None,
        OriginSubject::Local { level, index } => {
            let call = lua_calls(lua).nth(level)?;
            let locals = call.local_storage().zip(call.locals());
            let ((name, storage), (_, value)) =
                locals.filter(|((name, _), _)| is_written(name)).nth(index)?;
            (clip(name), value, slot_in(call, storage)?, call.location())
        }
        OriginSubject::Upvalue { level, index } => {
            let call = lua_calls(lua).nth(level)?;
            let (name, value, slot) = upvalue(call.function()?.as_closure()?, index)?;
            (name, value, slot, call.location())
        }
        OriginSubject::Captured { function, index } => {
            let closure =
                lua.heap.closures().find(|&it| lua.heap.serial(it.into()) == Some(function))?;
            let (name, value, slot) = upvalue(closure, index)?;
            (name, value, slot, None)
        }
        OriginSubject::Absent { table, key } => {
            let table = Object::of(lua, table_numbered(table)?);
            let store = Store::Field(table, Key::Name(key.as_bytes().into()));
            (clip(key.as_bytes()), Value::NIL, Slot { store, index: 0 }, None)
        }
        OriginSubject::Field { table, slot } => {
            let table = table_numbered(table)?;
            let (key, value) = lua.heap[table].slot(slot)?;
            (Names(lua).key(key), value, Slot::field(lua, table, key), None)
        }
    };
    let (name, shown) = (masked(name), sentences::value(lua, value));
    let text = message!([shown] "`{name}` is {shown}.", "`{name}` 是 {shown}。");
    let opening = Sentence {
        text,
        location,
        moment: world.moment(),
        frame: world.frame(),
        looks_ahead: true,
    };
    Some(Trail::new(vec![opening], value, shown, Some(slot), Some(name)))
}

/// The trail of the value that an error is about, in a world whose last step has raised it.
pub fn trail_of_error(world: &World, error: &LogEntry) -> Option<Trail> {
    let misuse = Misuse::of(error)?;
    trail_of_misuse(world, misuse, Culprit::find(world.lua(), misuse)?, Some(error))
}

/// Without an `error`, it is the world's next step that raises one.
pub fn trail_of_misuse(
    world: &World,
    misuse: Misuse,
    Culprit { thread, call, operand }: Culprit,
    error: Option<&LogEntry>,
) -> Option<Trail> {
    let lua = world.lua();
    let (at, value) = (call.code_point()?, operand.map_or(Value::NIL, |operand| operand.value));
    let (shown, location) = (sentences::value(lua, value), at.location());
    let sentence = |text, location: &Location| Sentence {
        text,
        location: Some(location.clone()),
        moment: world.moment(),
        frame: world.frame(),
        looks_ahead: error.is_none(),
    };

    let own = lua.locations().find(|at| is_users_own(&at.chunk));
    let caller = own.or_else(|| error?.location.clone()).filter(|_| !is_users_own(&location.chunk));
    let mut opening = Vec::from_iter(caller.as_ref().map(|caller| {
        let code = masked(clip_source(caller));
        let text = message!(
            "`{code}` fails inside the code that it calls.",
            "`{code}` 在它调用的代码里出错。"
        );
        sentence(text, caller)
    }));
    let code = masked(clip_source(&location));
    let text = match operand {
        Some(_) => failure(misuse, &code, &shown),
        None => message!(
            "`{code}` fails because it leaves out an argument.",
            "`{code}` 出错，因为少传了一个参数。"
        ),
    };
    opening.push(sentence(text, &location));

    let index = operand.and_then(|operand| operand.slot);
    let variable =
        index.and_then(|index| at.variable(Storage::Stack(index))).map(|name| clip(name));
    let slot = index.map(|index| Slot::stack(Object::of(lua, thread), index));
    Some(Trail::new(opening, value, shown, slot, variable))
}

fn failure(misuse: Misuse, code: &str, value: &Message) -> Message {
    match misuse {
        Misuse::Index => {
            message!([value]
                "`{code}` fails because it indexes {value}.",
                "`{code}` 出错，因为被索引的值是 {value}。"
            )
        }
        Misuse::Key => {
            message!([value]
                "`{code}` fails because its key is {value}.",
                "`{code}` 出错，因为键是 {value}。"
            )
        }
        Misuse::Call => {
            message!([value]
                "`{code}` fails because it calls {value}.",
                "`{code}` 出错，因为被调用的值是 {value}。"
            )
        }
        Misuse::Arithmetic => {
            message!([value]
                "`{code}` fails because it does arithmetic on {value}.",
                "`{code}` 出错，因为参与运算的值是 {value}。"
            )
        }
        Misuse::Concatenation => {
            message!([value]
                "`{code}` fails because it joins {value}.",
                "`{code}` 出错，因为被连接的值是 {value}。"
            )
        }
        Misuse::Length => {
            message!([value]
                "`{code}` fails because it takes the length of {value}.",
                "`{code}` 出错，因为被取长度的值是 {value}。"
            )
        }
        Misuse::Comparison => {
            message!([value]
                "`{code}` fails because one side is {value}.",
                "`{code}` 出错，因为其中一边是 {value}。"
            )
        }
        Misuse::Bound(_) => {
            message!([value]
                "The loop needs a number, and gets {value}.",
                "循环需要数字，得到的却是 {value}。"
            )
        }
        Misuse::Argument(_) | Misuse::WrittenArgument(_) | Misuse::SomeArgument => {
            message!([value]
                "`{code}` fails because it is given {value}.",
                "`{code}` 出错，因为传入的是 {value}。"
            )
        }
    }
}
