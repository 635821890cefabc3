//! Metamethods that Lua does not call, and those that it calls for ever.

use lua::{DecodedInstruction, InstructionKind, TableRef, Value};
use project::{Message, message};

use super::hint::Hint;
use super::scripts::shown;
use super::site::Site;
use crate::source::{Heading, Path};

/// How many calls are searched for repeats of a failed lookup, and how many make it a loop.
const MAX_CALLS: usize = 24;
const MIN_REPEATS: usize = 4;

pub fn explain_failure(
    site: &Site,
    instruction: &DecodedInstruction,
    message: &str,
) -> Option<Hint> {
    let any = |event| instruction.operands.iter().find_map(|&it| not_inherited(site, it, event));
    match (site.is_innermost.then_some(instruction.kind)?, &instruction.operands[..]) {
        (InstructionKind::Operator(event), _) if message.contains("attempt to") => {
            any(event).or_else(|| any("__lt").filter(|_| event == "__le"))
        }
        (InstructionKind::Call, &[function, ..]) if message.contains("attempt to call") => {
            not_inherited(site, function, "__call")
        }
        (InstructionKind::Call, &[_, sorted]) if message.contains("attempt to compare two") => {
            not_inherited(site, *site.lua.heap[sorted.as_table()?].items().first()?, "__lt")
        }
        (InstructionKind::Read | InstructionKind::Write, _) => index_loop(site, message),
        _ => None,
    }
}

/// Looks at an operation that passes over a metamethod in silence.
pub fn examine(site: &Site, instruction: &DecodedInstruction) -> Option<Hint> {
    let is = |function, name| site.lua.heap.field(site.lua.globals(), name) == function;
    match (instruction.kind, &instruction.operands[..]) {
        (InstructionKind::Operator("__len"), &[value]) => too_new(site, value, "__len", "#"),
        (InstructionKind::Operator("__eq"), &[left, right]) if left != right => {
            not_inherited(site, right, "__eq").and(not_inherited(site, left, "__eq"))
        }
        (InstructionKind::Write, &[object, value]) => unguarded_write(site, object, value),
        (InstructionKind::Call, &[function, ref args @ ..])
            if is(function, "print") || is(function, "tostring") =>
        {
            args.iter().find_map(|&it| not_inherited(site, it, "__tostring"))
        }
        (InstructionKind::Call, &[function, table, ..]) if function.as_native().is_some() => {
            let name = ["pairs", "ipairs"].into_iter().find(|name| is(function, name))?;
            too_new(site, table, &format!("__{name}"), name)
        }
        _ => None,
    }
}

/// A metamethod as Lua reads it: raw, from the value's own metatable.
fn own_metamethod(site: &Site, value: Value, event: &str) -> Option<Value> {
    site.lua.heap.field(site.lua.heap.metatable(value)?, event).non_nil()
}

fn too_new(site: &Site, table: Value, event: &str, user: &str) -> Option<Hint> {
    let handler = table.as_table().and_then(|_| own_metamethod(site, table, event))?;
    let text = message!(
        "This table's metatable has {event}, but {user} does not call it: that came with Lua 5.2. Call a method of your own instead.",
        "这个表的元表里有 {event}，但 {user} 不会调用它：这是 Lua 5.2 才有的功能。请改为调用自己的方法。",
    );
    // The table's own methods know how it is stored, and mean what it holds itself.
    let is_inside = site.level.function() == Some(handler) || site.local("self") == Some(table);
    (!is_inside).then(|| Hint::new("newer-lua", site.location.clone(), text))
}

/// A new field, which a parent's `__newindex` was meant to hear of.
fn unguarded_write(site: &Site, object: Value, value: Value) -> Option<Hint> {
    let (heap, table) = (&site.lua.heap, object.as_table()?);
    let (_, key) = Path::whole(&site.location.chunk, site.location.span)?.split()?;
    let builds_a_class =
        value.is_function() || key.starts_with("__") || !site.objects.is_instance(object);
    if builds_a_class || !heap.field(table, key).is_nil() {
        return None;
    }
    let hint = not_inherited(site, object, "__newindex")?;
    // One that is a subclass's own metamethod may be there for the writes to that class.
    let guards = |class: TableRef| own_metamethod(site, class.into(), "__newindex");
    let mut classes = site.objects.ancestors(object).into_iter();
    let is_in_use = classes.any(|class| guards(class).is_some());
    (!is_in_use).then_some(hint)
}

fn not_inherited(site: &Site, value: Value, event: &str) -> Option<Hint> {
    let objects = site.objects;
    if !objects.is_instance(value) || own_metamethod(site, value, event).is_some() {
        return None;
    }
    let mut parents = objects.ancestors(value).into_iter();
    let code = parents.find_map(|parent| objects.code(site.lua.heap.field(parent, event)))?;
    let heading = Heading::in_project(code)?;
    let parent = heading.owner().map_or(message!("a parent", "父类"), Message::verbatim);
    let text = message!([parent]
        "{event} stands on {parent}, but Lua looks for a metamethod only in the object's own metatable, and never through __index. Copy it into that metatable.",
        "{event} 定义在 {parent} 上，但 Lua 只在对象自己的元表里找元方法，不会沿着 __index 去找。请把它复制到那个元表里。",
    );
    Some(Hint::new("metamethod-not-inherited", site.location.clone(), text))
}

fn index_loop(site: &Site, message: &str) -> Option<Hint> {
    let expression = shown(site.text());
    let text = if message.ends_with("loop in gettable") || message.ends_with("loop in settable") {
        message!(
            "The tables that {expression} searches form a ring: following their metatables leads back to one that was searched before, so a key that none of them has is never given up.",
            "{expression} 要查找的那些表连成了一个环：沿着元表又回到了查过的表，所以一个谁都没有的键永远查不完。",
        )
    } else {
        let places = site.lua.locations().take(MAX_CALLS);
        let repeats = places.filter(|at| at.span == site.location.span).count();
        if !message.ends_with("stack overflow") || repeats < MIN_REPEATS {
            return None;
        }
        message!(
            "{expression} is not in the table itself, so it calls the very metamethod that it stands in, again and again. Use rawget or rawset there.",
            "{expression} 不在表自身里，于是一次又一次地调用它所在的这个元方法。请在这里使用 rawget 或 rawset。",
        )
    };
    Some(Hint::new("index-loop", site.location.clone(), text))
}
