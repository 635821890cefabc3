//! Which value an error is about.

use lua::{Effect, Level, List, Machine, Operand, Phase, ThreadRef, Value};
use runtime::{LogEntry, LogKind};

use super::builtins::wrapped_coroutine;
use super::refused::refused_argument;
use super::rethrown::Rethrown;
use crate::source::has_colon;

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
    /// The engine has not said which argument.
    SomeArgument,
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
    ("invalid arguments in function", Misuse::SomeArgument),
    // What a method with several forms says when no form takes the arguments.
    ("wrong number of arguments", Misuse::SomeArgument),
    ("Argument must be non-nil", Misuse::SomeArgument),
];

fn is_raised_by(error: &LogEntry, name: &str) -> bool {
    let suffix = format!("[C]: in function '{name}'");
    error.traceback.first().is_some_and(|line| line.text == suffix.as_bytes())
}

impl Misuse {
    pub fn of(error: &LogEntry) -> Option<Misuse> {
        if error.kind != LogKind::Error || is_raised_by(error, "error") {
            return None;
        }
        let assertion = is_raised_by(error, "assert").then_some(Misuse::Argument(0));
        assertion.or_else(|| Misuse::in_words(&error.text))
    }

    pub fn in_words(message: &str) -> Option<Misuse> {
        let number_after = |phrase| {
            let (_, rest) = message.split_once(phrase)?;
            let digits = rest.split(|it: char| !it.is_ascii_digit()).next()?;
            digits.parse::<usize>().ok()?.checked_sub(1)
        };
        (number_after("bad argument #").map(Misuse::WrittenArgument))
            .or_else(|| number_after("argument #").map(Misuse::Argument))
            .or_else(|| PHRASES.iter().find(|(it, _)| message.contains(it)).map(|&(_, it)| it))
    }

    pub fn is_raised_by_program(error: &LogEntry) -> bool {
        is_raised_by(error, "error") || is_raised_by(error, "assert")
    }
}

pub fn is_about_a_value(entry: &LogEntry) -> bool {
    entry.kind == LogKind::Error && (Misuse::of(entry).is_some() || Rethrown::of(entry).is_some())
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
    /// A check's own Lua has no handler, so there the machine has stopped with those calls on top.
    pub fn find(lua: &Machine, misuse: Misuse) -> Option<Culprit<'_>> {
        let (mut thread, mut level) = (lua.running(), if lua.is_idle() { 0 } else { 1 });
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
        let has_colon = failed.name().is_some_and(|name| name.kind == "method");
        let operand = misused_argument(lua, call, count, has_colon, misuse)?;
        Some(Culprit { thread, call, operand })
    }

    /// Who it would be, if the machine's next step were to fail so.
    pub fn upcoming(lua: &Machine, misuse: Misuse) -> Option<Culprit<'_>> {
        let runs_lua = matches!(lua.phase(), Phase::Instruction | Phase::Hop);
        let call = lua.paused_calls().next().filter(|_| runs_lua)?;
        let operand = match call.effect()? {
            Effect::Call { function, arguments, .. } if function.value.as_native().is_some() => {
                misused_argument(lua, call, arguments.count, has_colon(&call.location()?), misuse)?
            }
            effect => Some(misused_operand(lua, effect, misuse)?),
        };
        Some(Culprit { thread: lua.running(), call, operand })
    }
}

/// Of the `count` arguments of a native function that `call` is calling. The inner `Option` is
/// empty for an argument that was left out.
fn misused_argument(
    lua: &Machine,
    call: Level,
    count: Option<usize>,
    has_colon: bool,
    misuse: Misuse,
) -> Option<Option<Operand>> {
    let Effect::Call { function, arguments, .. } = call.effect()? else { return None };
    let values = call.values(List { count, ..arguments });
    let index = match misuse {
        Misuse::Argument(index) => index,
        Misuse::WrittenArgument(index) => index + usize::from(has_colon),
        Misuse::SomeArgument => refused_argument(lua, function.value, values)?,
        _ => return None,
    };
    let value = values.get(index).copied().unwrap_or_default();
    let is_given = arguments.count.is_none_or(|count| index < count);
    Some(is_given.then_some(Operand { value, slot: Some(arguments.first + index) }))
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
