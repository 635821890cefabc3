//! The commonest calls of the commonest functions, for the hot loop to make without a frame.
//!
//! Each takes only arguments that need no coercion and raise no error, and does a fixed amount of
//! work. For any others it gives nothing, and the function itself is called.

use super::base::shown_metatable;
use super::bit::to_bits;
use crate::heap::Shortcut::{self, First, Whole};
use crate::{Heap, Machine, Meta, TableRef, Value};

/// The longest result of `string.sub` that counts as a fixed amount of work.
const MAX_SUBSTRING: usize = 16;
/// Beyond this, an angle takes long to bring into range.
const MAX_ANGLE: f64 = 1e5;

type Shortcuts = &'static [(&'static str, Shortcut)];

const BASE: Shortcuts = &[
    ("assert", First(|_, args| args.first().copied().filter(|value| value.is_truthy()))),
    ("getmetatable", Whole(|heap, args| Some(shown_metatable(heap, *args.first()?)))),
    ("rawequal", Whole(|_, args| Some((args.first()? == args.get(1)?).into()))),
    ("rawget", Whole(|heap, args| Some(heap[args.first()?.as_table()?].get(*args.get(1)?)))),
    ("rawset", Whole(rawset)),
    ("select", First(select)),
    ("setmetatable", Whole(setmetatable)),
    ("tostring", Whole(tostring)),
    ("type", Whole(|_, args| Some(args.first()?.type_of().into()))),
];

pub(super) const BIT: Shortcuts = &[
    ("arshift", Whole(|_, args| bitwise(args, |bits, by| bits.wrapping_shr(by as u32)))),
    ("band", Whole(|_, args| bitwise(args, |a, b| a & b))),
    ("bor", Whole(|_, args| bitwise(args, |a, b| a | b))),
    ("bxor", Whole(|_, args| bitwise(args, |a, b| a ^ b))),
    ("lshift", Whole(|_, args| bitwise(args, |bits, by| bits.wrapping_shl(by as u32)))),
    ("rshift", Whole(|_, args| bitwise(args, |it, by| (it as u32).wrapping_shr(by as u32) as i32))),
];

const MATH: Shortcuts = &[
    ("abs", Whole(|_, args| unary(args, f64::abs))),
    ("ceil", Whole(|_, args| unary(args, f64::ceil))),
    ("cos", Whole(|_, args| of_angle(args, libm::cos))),
    ("floor", Whole(|_, args| unary(args, f64::floor))),
    ("max", Whole(|_, args| extreme(args, f64::gt))),
    ("min", Whole(|_, args| extreme(args, f64::lt))),
    ("sin", Whole(|_, args| of_angle(args, libm::sin))),
    ("sqrt", Whole(|_, args| unary(args, f64::sqrt))),
];

const STRING: Shortcuts = &[
    ("byte", Whole(byte)),
    ("len", Whole(|heap, args| Some(heap[args.first()?.as_string()?].len().into()))),
    ("sub", Whole(sub)),
];

const TABLE: Shortcuts = &[("insert", First(append)), ("remove", Whole(pop))];

/// Gives theirs to the libraries that are always open.
pub(super) fn install_all(lua: &mut Machine) {
    for (name, shortcuts) in [("_G", BASE), ("math", MATH), ("string", STRING), ("table", TABLE)] {
        let library = lua.subtable(lua.globals(), name);
        install(lua, library, shortcuts);
    }
}

pub(super) fn install(lua: &mut Machine, library: TableRef, shortcuts: Shortcuts) {
    for &(name, shortcut) in shortcuts {
        let native = lua.heap.field(library, name).as_native().expect("its library is open");
        lua.heap[native].shortcut = Some(shortcut);
    }
}

fn setmetatable(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let (table, metatable) = (args.first()?.as_table()?, args.get(1)?.as_table()?);
    if heap[table].metatable().is_some() {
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

fn tostring(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let text = Value::from(args.first()?.as_string()?);
    heap.metamethod(text, Meta::ToString).is_none().then_some(text)
}

fn sub(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let &[text, first, last] = args else { return None };
    let (first, last) = (position(first)?, position(last)?);
    let text = heap[text.as_string()?].clone();
    let part = text.get(first - 1..last).filter(|part| part.len() <= MAX_SUBSTRING)?;
    Some(heap.intern(part).into())
}

fn byte(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let &[text, at] = args else { return None };
    heap[text.as_string()?].get(position(at)? - 1).map(|&byte| byte.into())
}

/// A position that counts from the start of a string.
#[inline(always)]
fn position(value: Value) -> Option<usize> {
    Some(value.as_number()? as usize).filter(|&position| position > 0)
}

fn append(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let &[list, item] = args else { return None };
    let list = list.as_table()?;
    heap.set(list, heap[list].length() + 1, item);
    Some(Value::NIL)
}

fn pop(heap: &mut Heap, args: &[Value]) -> Option<Value> {
    let &[list] = args else { return None };
    let list = list.as_table()?;
    let last = Some(heap[list].length()).filter(|&last| (1..=i32::MAX as usize).contains(&last))?;
    let item = heap[list].get(last);
    heap.set(list, last, Value::NIL);
    Some(item)
}

#[inline(always)]
fn bitwise(args: &[Value], operation: impl Fn(i32, i32) -> i32) -> Option<Value> {
    let &[left, right] = args else { return None };
    Some(operation(to_bits(left.as_number()?), to_bits(right.as_number()?)).into())
}

#[inline(always)]
fn of_angle(args: &[Value], function: impl Fn(f64) -> f64) -> Option<Value> {
    let angle = args.first()?.as_number().filter(|angle| angle.abs() < MAX_ANGLE)?;
    Some(function(angle).into())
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
