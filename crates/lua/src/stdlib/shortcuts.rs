//! The commonest calls of the commonest functions, for the hot loop to make without a frame.
//!
//! Each takes only arguments that need no coercion and raise no error, and does a fixed amount of
//! work. For any others it gives nothing, and the function itself is called.

use super::base::shown_metatable;
use crate::heap::{FindResult, Shortcut};
use crate::{Heap, Machine, Value};

/// A library, a function that has one result, and the way to that.
const WHOLE: &[(&str, &str, FindResult)] = &[
    ("_G", "getmetatable", |heap, args| Some(shown_metatable(heap, *args.first()?))),
    ("_G", "rawget", |heap, args| Some(heap[args.first()?.as_table()?].get(*args.get(1)?))),
    ("_G", "rawset", rawset),
    ("_G", "setmetatable", setmetatable),
    ("_G", "type", |_, args| Some(args.first()?.type_of().into())),
    ("math", "abs", |_, args| unary(args, f64::abs)),
    ("math", "ceil", |_, args| unary(args, f64::ceil)),
    ("math", "floor", |_, args| unary(args, f64::floor)),
    ("math", "max", |_, args| extreme(args, f64::gt)),
    ("math", "min", |_, args| extreme(args, f64::lt)),
    ("math", "sqrt", |_, args| unary(args, f64::sqrt)),
];

/// The same for the first result of a function that may have more, or none.
const FIRST: &[(&str, &str, FindResult)] = &[
    ("_G", "assert", |_, args| args.first().copied().filter(|value| value.is_truthy())),
    ("_G", "select", select),
    ("string", "byte", byte),
    ("table", "insert", append),
];

pub(super) fn install(lua: &mut Machine) {
    for (shortcuts, is_whole) in [(WHOLE, true), (FIRST, false)] {
        for &(library, name, find) in shortcuts {
            let library = lua.subtable(lua.globals(), library);
            let native = lua.heap.field(library, name).as_native().expect("its library is open");
            lua.heap[native].shortcut = Some(Shortcut { find, is_whole });
        }
    }
}

fn setmetatable(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let (table, metatable) = (args.first()?.as_table()?, args.get(1)?.as_table()?);
    if heap[table].metatable.is_some() {
        return None;
    }
    heap.set_metatable(table.into(), Some(metatable));
    heap.number_instance(table, metatable);
    Some(table.into())
}

fn rawset(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let &[table, key, value] = args else { return None };
    heap.set(table.as_table()?, key.as_string()?, value);
    Some(table)
}

fn select(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let (which, rest) = args.split_first()?;
    match which.as_number() {
        Some(index) => rest.get((index as usize).checked_sub(1)?).copied(),
        None => heap[which.as_string()?].starts_with(b"#").then(|| rest.len().into()),
    }
}

fn byte(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let &[text, position] = args else { return None };
    let offset = (position.as_number()? as usize).checked_sub(1)?;
    heap[text.as_string()?].get(offset).map(|&byte| byte.into())
}

fn append(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let &[list, item] = args else { return None };
    let list = list.as_table()?;
    heap.set(list, heap[list].length() + 1, item);
    Some(Value::NIL)
}

#[inline(always)]
fn unary(args: &[Value], function: impl Fn(f64) -> f64) -> Option<Value> {
    Some(function(args.first()?.as_number()?).into())
}

#[inline(always)]
fn extreme(args: &[Value], beats: impl Fn(&f64, &f64) -> bool) -> Option<Value> {
    let &[first, second] = args else { return None };
    let (one, other) = (first.as_number()?, second.as_number()?);
    // Which of two zeros wins, or whether a NaN does, is the function's to say.
    match (beats(&one, &other), beats(&other, &one)) {
        (true, _) => Some(first),
        (_, true) => Some(second),
        _ => (first.to_bits() == second.to_bits()).then_some(first),
    }
}
