//! The functions of Lua's library that hand values on. Any other native function makes its own.

use lua::{Machine, ThreadRef, Value};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Builtin {
    /// Its arguments, or those of the other side of a coroutine, are its results.
    Relay,
    /// It calls with its arguments after the first `skipped`, and puts a status before the results.
    Protected {
        skipped: usize,
    },
    Require,
    Select,
    Unpack,
    Next,
    RawGet,
    RawSet,
    Insert,
    Remove,
    Sort,
}

const NAMED: &[(&str, &str, Builtin)] = &[
    ("_G", "assert", Builtin::Relay),
    ("_G", "setmetatable", Builtin::Relay),
    ("coroutine", "yield", Builtin::Relay),
    ("_G", "pcall", Builtin::Protected { skipped: 1 }),
    ("_G", "xpcall", Builtin::Protected { skipped: 2 }),
    ("coroutine", "resume", Builtin::Protected { skipped: 1 }),
    ("_G", "require", Builtin::Require),
    ("_G", "select", Builtin::Select),
    ("_G", "unpack", Builtin::Unpack),
    ("_G", "next", Builtin::Next),
    ("_G", "rawget", Builtin::RawGet),
    ("_G", "rawset", Builtin::RawSet),
    ("table", "insert", Builtin::Insert),
    ("table", "remove", Builtin::Remove),
    ("table", "sort", Builtin::Sort),
];

/// The builtins by serial number, so that they are known under any name.
pub struct Builtins(FxHashMap<u32, Builtin>);

impl Builtins {
    /// Those of a machine whose program has yet to change its globals.
    pub fn of(lua: &Machine) -> Builtins {
        let heap = &lua.heap;
        let find =
            |library, name| Some(heap.field(heap.field(lua.globals(), library).as_table()?, name));
        let named = NAMED.iter().map(|&(library, name, builtin)| (find(library, name), builtin));
        let iterators = ["pairs", "ipairs"]
            .map(|name| (find("_G", name).and_then(|it| first_upvalue(lua, it)), Builtin::Next));
        let serials = named.chain(iterators).filter_map(|(function, builtin)| {
            Some((heap.serial(function?.as_native()?.into())?, builtin))
        });
        Builtins(serials.collect())
    }

    pub fn identify(&self, lua: &Machine, function: Value) -> Option<Builtin> {
        let named = self.0.get(&lua.heap.serial(function)?).copied();
        named.or_else(|| wrapped_coroutine(lua, function).map(|_| Builtin::Relay))
    }
}

/// The coroutine that a function from `coroutine.wrap` resumes.
pub fn wrapped_coroutine(lua: &Machine, function: Value) -> Option<ThreadRef> {
    first_upvalue(lua, function)?.as_thread()
}

fn first_upvalue(lua: &Machine, function: Value) -> Option<Value> {
    lua.heap[function.as_native()?].upvalues.first().copied()
}
