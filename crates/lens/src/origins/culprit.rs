//! Which value an error is about.

use lua::{Effect, Level, List, Machine, Operand, ThreadRef, Value};
use runtime::{LogEntry, LogKind};

use super::builtins::wrapped_coroutine;

/// What was done with the value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Misuse {
    Index,
    Key,
    Call,
    Arithmetic,
    Concatenation,
    Length,
    Comparison,
    /// A numeric loop's start, limit or step.
    Bound(usize),
    /// A native function's argument, counting from 0 and with `self`.
    Argument(usize),
    /// The same, not counting the `self` of a call with a colon.
    WrittenArgument(usize),
    /// The engine has not said which argument, so it is the first that is nil.
    NilArgument,
}

/// What the messages of Lua and the engine say.
const PHRASES: &[(&str, Misuse)] = &[
    ("attempt to index", Misuse::Index),
    ("table index is", Misuse::Key),
    ("attempt to call", Misuse::Call),
    ("attempt to perform arithmetic", Misuse::Arithmetic),
    ("attempt to concatenate", Misuse::Concatenation),
    ("attempt to get length", Misuse::Length),
    ("attempt to compare", Misuse::Comparison),
    ("'for' initial value", Misuse::Bound(0)),
    ("'for' limit", Misuse::Bound(1)),
    ("'for' step", Misuse::Bound(2)),
    ("' on bad self", Misuse::Argument(0)),
    ("invalid 'cobj'", Misuse::Argument(0)),
    ("invalid 'self'", Misuse::Argument(0)),
    ("invalid arguments in function", Misuse::NilArgument),
    // What a method with several forms says when no form takes nil.
    ("wrong number of arguments", Misuse::NilArgument),
    ("Argument must be non-nil", Misuse::NilArgument),
];

impl Misuse {
    pub fn of(error: &LogEntry) -> Option<Misuse> {
        let is_raised_by = |name: &str| {
            let suffix = format!("[C]: in function '{name}'");
            error.traceback.first().is_some_and(|line| line.text == suffix.as_bytes())
        };
        if error.kind != LogKind::Error || is_raised_by("error") {
            return None;
        }
        let number_after = |phrase| {
            let (_, rest) = error.text.split_once(phrase)?;
            let digits = rest.split(|it: char| !it.is_ascii_digit()).next()?;
            digits.parse::<usize>().ok()?.checked_sub(1)
        };
        (is_raised_by("assert").then_some(Misuse::Argument(0)))
            .or_else(|| number_after("bad argument #").map(Misuse::WrittenArgument))
            .or_else(|| number_after("argument #").map(Misuse::Argument))
            .or_else(|| PHRASES.iter().find(|(it, _)| error.text.contains(it)).map(|&(_, it)| it))
    }
}

pub fn is_about_a_value(entry: &LogEntry) -> bool {
    entry.kind == LogKind::Error && Misuse::of(entry).is_some()
}

/// The value that was misused, and the Lua call that did it.
pub struct Culprit<'a> {
    pub thread: ThreadRef,
    pub call: Level<'a>,
    /// Nothing for an argument that the call does not have.
    pub operand: Option<Operand>,
}

impl Culprit<'_> {
    /// Looks at a machine that has just put a message handler on top of the calls that failed.
    pub fn find(lua: &Machine, misuse: Misuse) -> Option<Culprit<'_>> {
        let (mut thread, mut level) = (lua.running(), 1);
        // `coroutine.wrap` raises its coroutine's error again, and that one's calls still stand.
        while let Some(inner) = wrapped_coroutine(lua, lua.level(Some(thread), level)?.function()?)
        {
            (thread, level) = (inner, 0);
        }
        let failed = lua.level(Some(thread), level)?;
        if let Some(effect) = failed.effect() {
            let operand = Some(misused_operand(lua, effect, misuse)?);
            return Some(Culprit { thread, call: failed, operand });
        }

        let call = lua.level(Some(thread), level + 1)?;
        let Effect::Call { arguments, .. } = call.effect()? else { return None };
        // An open list ends where the handler begins.
        let handler = lua.level(Some(thread), 0)?.function_slot().filter(|_| level > 0);
        let count = arguments.count.or_else(|| handler?.checked_sub(arguments.first));
        let values = call.values(List { count, ..arguments });
        let has_colon = failed.name().is_some_and(|name| name.kind == "method");
        let index = match misuse {
            Misuse::Argument(index) => index,
            Misuse::WrittenArgument(index) => index + usize::from(has_colon),
            Misuse::NilArgument => values.iter().position(|value| value.is_nil())?,
            _ => return None,
        };
        let value = values.get(index).copied().unwrap_or_default();
        let is_given = arguments.count.is_none_or(|count| index < count);
        let operand = is_given.then_some(Operand { value, slot: Some(arguments.first + index) });
        Some(Culprit { thread, call, operand })
    }
}

fn misused_operand(lua: &Machine, effect: Effect, misuse: Misuse) -> Option<Operand> {
    let first = |operands: [Operand; 2], is_wrong: &dyn Fn(Value) -> bool| {
        operands.into_iter().find(|operand| is_wrong(operand.value))
    };
    let is_text = |value: Value| value.as_number().is_some() || value.as_string().is_some();
    match (misuse, effect) {
        (Misuse::Index, Effect::Read { object, .. } | Effect::Write { object, .. }) => {
            // When a table is indexed, the fault is with some `__index` further on.
            Some(object).filter(|object| object.value.as_table().is_none())
        }
        (Misuse::Key, Effect::Write { key, .. } | Effect::InitField { key, .. }) => Some(key),
        (Misuse::Call, Effect::Call { function, .. }) => Some(function),
        (Misuse::Length, Effect::Compute { operands, .. }) => Some(operands[0]),
        (Misuse::Arithmetic, Effect::Compute { operands, .. }) => {
            first(operands, &|value| lua.heap.to_number(value).is_none())
        }
        (Misuse::Concatenation, Effect::Compute { operands, .. }) => {
            first(operands, &|value| !is_text(value))
        }
        // Lua blames neither side, so take the one that is least like a number.
        (Misuse::Comparison, Effect::Compare { operands }) => first(operands, &Value::is_nil)
            .or_else(|| first(operands, &|value| !is_text(value)))
            .or_else(|| first(operands, &|value| value.as_number().is_none())),
        (Misuse::Bound(index), Effect::LoopBounds { bounds }) => Some(bounds[index]),
        _ => None,
    }
}
