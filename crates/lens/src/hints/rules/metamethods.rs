//! Metamethods that Lua does not call, and those that it calls for ever.

use lua::{DecodedInstruction, InstructionKind, TableRef, Value};
use project::{Message, message};

use crate::hints::hint::Hint;
use crate::hints::scripts::shown;
use crate::hints::site::Site;
use crate::source::{Body, Heading, Path};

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
        (InstructionKind::Operator(event), _) if message.contains("attempt to") => any(event)
            .or_else(|| any("__lt").filter(|_| event == "__le"))
            .or_else(|| mixed_comparison(site, instruction, message)),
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
    match (instruction.kind, &instruction.operands[..]) {
        (InstructionKind::Operator("__len"), &[value]) => too_new(site, value, "__len", "#"),
        (InstructionKind::Operator("__eq"), &[left, right]) if left != right => {
            not_inherited(site, right, "__eq")
                .and(not_inherited(site, left, "__eq"))
                .or_else(|| one_sided_equality(site, left, right))
                .or_else(|| one_sided_equality(site, right, left))
        }
        (InstructionKind::Write, &[object, value]) => unguarded_write(site, object, value),
        (InstructionKind::Call, &[function, ref args @ ..])
            if site.is_global(function, "print") || site.is_global(function, "tostring") =>
        {
            args.iter().find_map(|&it| not_inherited(site, it, "__tostring"))
        }
        (InstructionKind::Call, &[function, table, ..]) if function.as_native().is_some() => {
            let name =
                ["pairs", "ipairs"].into_iter().find(|name| site.is_global(function, name))?;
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
    // So does code that looks into metatables itself.
    let is_aware =
        site.objects.mentions(site.code()?, "getmetatable") || site.local("getmetatable").is_some();
    (!is_inside && !is_aware).then(|| Hint::new("newer-lua", site.location.clone(), text))
}

/// An `==` of two tables with the same keys, whose `__eq` Lua 5.2 would have called.
fn one_sided_equality(site: &Site, one: Value, other: Value) -> Option<Hint> {
    const MAX_KEYS: usize = 16;
    let (heap, handler) = (&site.lua.heap, own_metamethod(site, one, "__eq")?);
    let code = site.objects.code(handler).filter(|_| site.level.function() != Some(handler))?;
    let tables = [one.as_table()?, other.as_table()?].map(|it| &heap[it]);
    let is_meant = match own_metamethod(site, other, "__eq") {
        Some(second) => {
            second != handler
                && site
                    .objects
                    .code(second)
                    .is_some_and(|it| std::ptr::eq(it, code) || Body::of(it) == Body::of(code))
        }
        None => {
            let is_within = |(one, other): (usize, usize)| {
                tables[one].pairs().take(MAX_KEYS).all(|(key, _)| !tables[other].get(key).is_nil())
            };
            tables[1].metatable().is_none()
                && tables[1].pairs().next().is_some()
                && [(0, 1), (1, 0)].into_iter().all(is_within)
        }
    };
    let text = message!(
        "In Lua 5.1, == calls __eq only if both sides have the very same __eq function. These two do not, so they are unequal without a call. Give both the same metatable.",
        "在 Lua 5.1 里，只有两边的 __eq 是同一个函数时，== 才会调用它。这两个值不是这样，所以不经调用就判为不相等。请让它们使用同一个元表。",
    );
    // A function that compares whatever it is given, as a test's does, goes on to other ways.
    let parameters = site.level.locals().take(site.code()?.parameter_names().len());
    let is_general = parameters.filter(|&(_, value)| value == one || value == other).count() == 2;
    (is_meant && !is_general).then(|| Hint::new("newer-lua", site.location.clone(), text))
}

/// An order between a table that has `__lt` or `__le`, and a number or a string.
fn mixed_comparison(site: &Site, instruction: &DecodedInstruction, message: &str) -> Option<Hint> {
    let has = |event: &&str| {
        instruction.operands.iter().any(|&it| own_metamethod(site, it, event).is_some())
    };
    let event = ["__lt", "__le"]
        .into_iter()
        .find(has)
        .filter(|_| message.contains("attempt to compare"))?;
    let kind = ["number", "string"].into_iter().find(|kind| {
        [format!("with {kind}"), format!("{kind} with")].iter().any(|it| message.contains(it))
    })?;
    let text = message!(
        "Lua 5.1 calls {event} only for two values of the same type. Comparing a table with a {kind} came with Lua 5.2. Compare one of its fields instead.",
        "Lua 5.1 只对类型相同的两个值调用 {event}。把表和 {kind} 相比是 Lua 5.2 才有的功能。请改为比较它的某个字段。",
    );
    Some(Hint::new("newer-lua", site.location.clone(), text))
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
