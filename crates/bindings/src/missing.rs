//! What the real engine has and Moonlens does not.
//!
//! Such a name reads as present, as it would there, and says what is wrong when it is called. Any
//! other name is nil, so a misspelling fails just as it does in the original. The lists in
//! `names/` hold every real name; those that no binding answers to become the stand-ins.

use engine::Generation;
use lua::{Call, Kind, Location, Machine, Native, Outcome, Owner, TableRef, Throw, Value};

use super::errors;
use super::host::EngineHost;
use super::install::Classes;
use super::objects::lineage;

/// The most names that one run records.
const MAX_RECORDED: usize = 1_000;

/// How much of a name is kept. Scripts can make one up.
const MAX_NAME_CHARS: usize = 200;

const VERSION_3: &str = include_str!("names/version3.txt");

/// Gives a list from a function of its own, which the build can move to a dialect's part.
macro_rules! list_of {
    ($dialect:ident) => {{
        #[inline(never)]
        fn $dialect() -> &'static str {
            std::hint::black_box(include_str!(concat!("names/", stringify!($dialect), ".txt")))
        }
        $dialect()
    }};
}

/// Something unsupported that the program called.
#[derive(Clone, Debug)]
pub struct Missing {
    /// A class that we lack altogether, as `cc.Sprite3D`, or else `cc.Scene:render`.
    pub name: String,
    /// Where the project's own code first reached it.
    pub location: Option<Location>,
}

/// Records that the program needs `name`, and makes the error that says so.
pub fn unsupported(call: &mut Call, name: &str) -> Throw {
    refuse(call, name, name)
}

/// Records that the program needs `name`.
pub(super) fn record(lua: &mut Machine, name: &str) {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let missing = &lua.host::<EngineHost>().missing;
    let (count, is_new) = (missing.len(), missing.iter().all(|known| known.name != name));
    lua.charge(count);
    if is_new && count < MAX_RECORDED {
        let location = errors::project_location(lua);
        lua.host_mut::<EngineHost>().missing.push(Missing { name, location });
    }
}

fn refuse(call: &mut Call, recorded: &str, called: &str) -> Throw {
    record(call.lua, recorded);
    // The framework's stand-ins are Lua functions, and the position that matters is their caller's.
    let caller = call.lua.level(None, 1).and_then(|level| level.location());
    let level = 1 + usize::from(caller.is_some_and(|at| at.chunk.owner == Owner::Library));
    call.lua.error_at_level(level, format!("{called} is not supported in Moonlens").as_bytes())
}

/// Its upvalues are its class, its name, and whether we have any of that class.
fn stand_in(call: &mut Call) -> Outcome {
    let class = call.upvalue(0).as_table().and_then(|class| super::class_name(call.lua, class));
    let function =
        call.upvalue(1).as_string().map(|name| String::from_utf8_lossy(&call.lua.heap[name]));
    let class = class.unwrap_or_default();
    let called = format!("{class}:{}", function.unwrap_or_default());
    Err(refuse(call, if call.upvalue(2).is_truthy() { &called } else { &class }, &called))
}

/// Whether a value is a function that only says that it is not supported.
pub fn is_stand_in(lua: &Machine, value: Value) -> bool {
    let Kind::Native(native) = value.kind() else { return false };
    std::ptr::fn_addr_eq(lua.heap[native].function, stand_in as Native)
}

/// One line of a list of names.
struct ListedClass {
    name: &'static str,
    /// Empty for a class that has none, or whose bindings declare it.
    base: &'static str,
    functions: &'static str,
}

fn listed_classes(generation: Generation) -> impl Iterator<Item = ListedClass> {
    let lists = match generation {
        Generation::Quick2 => ["", list_of!(quick2)],
        Generation::Quick3 => [VERSION_3, list_of!(quick3)],
        Generation::Cocos3 => [VERSION_3, list_of!(cocos3)],
    };
    let lines = lists.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
    lines.flat_map(|line| {
        let (header, functions) = line.split_once(' ').unwrap_or((line, ""));
        let (names, base) = header.split_once(':').unwrap_or((header, ""));
        names.split('|').map(move |name| ListedClass { name, base, functions })
    })
}

pub(super) fn install(lua: &mut Machine, classes: &mut Classes, generation: Generation) {
    // Asked first, since one list may name again a class that another has only stood in for.
    let ours: Vec<_> = classes.tables().collect();
    for ListedClass { name, base, functions } in listed_classes(generation) {
        let class = classes.obtain(lua, name);
        let is_known = ours.contains(&class);
        classes.set_base(lua, class, base);
        for function in functions.split_ascii_whitespace() {
            add_listed(lua, classes, (name, class), function, is_known);
        }
    }
}

/// Gives a class a function that the original's class declares, if it has none of its own.
fn add_listed(
    lua: &mut Machine,
    classes: &mut Classes,
    (class_name, class): (&'static str, TableRef),
    function: &str,
    is_known: bool,
) {
    let name = lua.heap.intern(function);
    // A base's way to make an object is of no use to a class on it.
    let makes_objects = function.starts_with("create") || matches!(function, "new" | "getInstance");
    let reach = if makes_objects { 1 } else { usize::MAX };
    let holder = lineage(lua, class).take(reach).find(|&it| !lua.heap[it].get(name).is_nil());
    let is_from_tolua = lua.host::<EngineHost>().engine.quirks.bindings_come_from_tolua;
    // 3.x's `new` autoreleases its object as `create` does, and 2.x's does not.
    let lacks_new = function == "new" && holder.is_none() && !is_from_tolua;
    if lacks_new && classes.add_constructor(lua, class).is_some() {
        return;
    }
    let function = match holder {
        // Our framework for 2.x wraps some functions of CCNode, which a copy would hide.
        Some(_) if is_from_tolua => return,
        Some(holder) if holder == class => return,
        Some(holder) => match classes.binding(holder, function) {
            Some(inherited) => return classes.redeclare(lua, class_name, class, inherited),
            None => lua.heap[holder].get(name),
        },
        None => lua.heap.new_native(stand_in, &[class.into(), name.into(), is_known.into()]).into(),
    };
    lua.heap.set(class, name, function);
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::api;

    #[test]
    fn no_class_is_given_a_base_twice() {
        let mut repeated = Vec::new();
        for generation in [Generation::Quick2, Generation::Quick3, Generation::Cocos3] {
            let declared = api::classes()
                .filter(|class| class.is_in(generation))
                .filter(|class| class.base.is_some_and(|base| !base.is_empty()))
                .flat_map(|class| class.names.iter().copied());
            let listed = listed_classes(generation).filter(|class| !class.base.is_empty());
            let mut seen = BTreeSet::new();
            let names = declared.chain(listed.map(|class| class.name));
            repeated
                .extend(names.filter(|&name| !seen.insert(name)).map(|name| (generation, name)));
        }
        assert_eq!(repeated, []);
    }
}
