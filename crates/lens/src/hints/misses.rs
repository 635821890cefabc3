//! Why a read found nothing, when its nil has led to an error.

use lua::{Location, Meta, Proto, Span, TableRef};
use project::message;

use super::edit::{Edit, add_at_start, add_before, write};
use super::hint::Hint;
use super::scripts::shown;
use super::site::{Miss, Site};
use crate::model::{Names, is_object};
use crate::source::{Heading, Path, Tokens};

/// How many of a table's keys are compared with a misspelt one.
const MAX_KEYS: usize = 2_000;

/// Names of Lua 5.2 and later, each with the version that brought it and what 5.1 has instead.
const NEWER_NAMES: [(&str, &str, Option<&str>); 13] = [
    ("table.unpack", "5.2", Some("unpack")),
    ("table.pack", "5.2", None),
    ("rawlen", "5.2", None),
    ("bit32", "5.2", None),
    ("_ENV", "5.2", None),
    ("table.move", "5.3", None),
    ("utf8", "5.3", None),
    ("math.type", "5.3", None),
    ("math.tointeger", "5.3", None),
    ("math.maxinteger", "5.3", None),
    ("math.mininteger", "5.3", None),
    ("string.pack", "5.3", None),
    ("string.unpack", "5.3", None),
];

pub fn explain(site: &Site, miss: &Miss) -> Option<Hint> {
    [newer_name, missing_index, late_method, skipped_constructor]
        .iter()
        .find_map(|rule| rule(site, miss))
}

/// Explains a nil that has no read of its own: a module, or an upvalue such as `local unpack = …`.
pub fn explain_by_name(site: &Site, message: &str) -> Option<Hint> {
    let (head, name) =
        message.split_once(" '").map(|(head, rest)| (head, rest.split('\'').next()))?;
    let (chunk, name) = (&site.location.chunk, name?);
    if head.ends_with("module") {
        return newer(name, &site.location).map(|hint| hint.with_edits(None));
    }
    let tokens = head.ends_with("upvalue").then(|| Tokens::of(chunk))?;
    let local = tokens.indices().find(|&index| tokens.has_at(index, &["local", name, "="]))?;
    let start = tokens.list.get(local + 3)?.span.start;
    let Path(path) = Path::after(chunk, start)?;
    let span = Span { start, end: start + path.len() as u32 };
    newer(path, &Location { chunk: chunk.clone(), span, line: chunk.line_at(span.start) })
        .filter(|_| message.ends_with("(a nil value)"))
}

fn newer_name(_: &Site, Miss { location: at, .. }: &Miss) -> Option<Hint> {
    newer(str::from_utf8(at.chunk.text(at.span)).ok()?, at)
}

fn newer(name: &str, at: &Location) -> Option<Hint> {
    let (name, version, older) = NEWER_NAMES.into_iter().find(|(newer, ..)| *newer == name)?;
    let text = match name {
        "table.move" => message!(
            "{name} came with Lua {version}. The cocos dialects have it, because LuaJIT does, but plain Lua 5.1 does not.",
            "{name} 是 Lua {version} 才有的。cocos 各方言因为使用 LuaJIT 而支持它，纯 Lua 5.1 则不支持。",
        ),
        "string.pack" | "string.unpack" => message!(
            "{name} came with Lua {version}, and this is Lua 5.1. In quick, require(\"pack\") adds a function of that name, which takes other formats.",
            "{name} 是 Lua {version} 才有的，而这里是 Lua 5.1。在 quick 里，require(\"pack\") 会加入一个同名函数，但它的格式写法不同。",
        ),
        _ => message!(
            "{name} came with Lua {version}. This is Lua 5.1, as in cocos2d-x, where it is nil.",
            "{name} 是 Lua {version} 才有的。这里和 cocos2d-x 一样是 Lua 5.1，它的值是 nil。",
        ),
    };
    let edit = older.map(|older| write(at, at.span.start, at.span.end, older));
    Some(Hint::new("newer-lua", at.clone(), text).with_edits(edit))
}

fn missing_index(site: &Site, miss: &Miss) -> Option<Hint> {
    let (heap, key, holder) = (&site.lua.heap, &miss.key, &miss.holder_text);
    let tables = site.objects.search_order(miss.holder);
    let mut metatables = tables.iter().filter_map(|&table| heap[table].metatable());
    let metatable =
        metatables.find(|&it| !heap[it].is_native_class && heap[it].get(Meta::Index).is_nil())?;
    let found = site.objects.field(metatable.into(), key)?;
    let text = message!(
        "A metatable of {holder} has {key}, but Lua does not search a metatable. It searches the table that the metatable's __index names, and this one has no __index.",
        "{holder} 的元表里有 {key}，但 Lua 不会查找元表本身，只查找元表的 __index 所指的表，而这个元表没有 __index。",
    );
    let own = site.objects.code(found).filter(|_| heap.field(metatable, key) == found);
    let edit = own.and_then(Heading::in_project).and_then(|heading| {
        let (class, at) = (heading.owner()?, heading.location());
        Some(add_before(&at, at.span.start, &format!("{class}.__index = {class}")))
    });
    Some(Hint::new("missing-index", miss.location.clone(), text).with_edits(edit))
}

fn late_method(site: &Site, miss: &Miss) -> Option<Hint> {
    let (objects, key, holder) = (site.objects, &miss.key, &miss.holder_text);
    let mut classes =
        miss.holder.as_userdata().map(|_| objects.ancestors(miss.holder))?.into_iter();
    let class = classes.find(|&class| site.lua.heap.field(class, key).is_function())?;
    let class = Names(site.lua).declared(class)?;
    let text = message!(
        "{class} has {key} now, but got it too late for {holder}. A class built on a native object is not searched: its fields are copied, into a subclass when that is defined and into an instance when it is made. Define {key} before then.",
        "{class} 现在有 {key}，但对 {holder} 来说加得太晚了。基于原生对象的类不会被查找：它的字段在定义子类、创建实例时被复制过去。请在那之前定义 {key}。",
    );
    Some(Hint::new("late-method", miss.location.clone(), text))
}

/// The nearest constructor that calls no other, below one that would have set the field.
fn skipped_constructor(site: &Site, miss: &Miss) -> Option<Hint> {
    let (objects, key) = (site.objects, &miss.key);
    let classes = objects.is_instance(miss.holder).then(|| objects.ancestors(miss.holder))?;
    let mut line: Vec<_> = classes
        .into_iter()
        .filter_map(|class| Some((class, objects.constructor(class)?)))
        .collect();
    // A class that copies its parent's fields has the parent's constructor as its own.
    line.dedup_by(|(_, (_, one)), (_, (_, other))| std::ptr::eq(*one, *other));
    let setter = line.iter().position(|(_, (_, code))| {
        objects.fields_set(code, miss.holder).contains(&key.as_bytes())
    })?;
    let calls_up =
        |code: &Proto, name: &str| objects.mentions(code, name) || objects.mentions(code, "super");
    let &(class, (name, child)) =
        line[..setter].iter().find(|(_, (name, code))| !calls_up(code, name))?;
    let heading = Heading::in_project(child)?;
    let (parent_name, parent_code) = line[setter].1;
    let own = heading.path().map_or(name, |path| path.0);
    let parent = Heading::of(parent_code).path().map_or(parent_name, |path| path.0);
    let text = message!(
        "{key} is nil because {parent}, which sets it, never ran. {own} replaces the parent's {name}, and must call it itself.",
        "{key} 是 nil，因为给它赋值的 {parent} 从未运行。{own} 取代了父类的 {name}，必须自己去调用它。",
    );
    let edit = call_parent(site, class, name, heading, child, parent_code);
    Some(Hint::new("parent-ctor-skipped", heading.location(), text).with_edits(edit))
}

/// The edit that makes a constructor call its parent's, if it has the arguments that that wants.
fn call_parent(
    site: &Site,
    class: TableRef,
    name: &str,
    heading: Heading,
    child: &Proto,
    parent: &Proto,
) -> Option<Edit> {
    site.lua.heap.field(class, "super").as_table()?;
    let has = |wanted| child.parameter_names().any(|own| own == wanted);
    let arguments = parent.parameter_names().map(|wanted| has(wanted).then(|| shown(wanted)));
    let arguments: Vec<_> = arguments.collect::<Option<_>>()?;
    let call = format!("{}.super.{name}({})", heading.owner()?, arguments.join(", "));
    Some(add_at_start(heading, &call))
}

/// A slip in a name that the file itself defines.
pub fn misspelt_own_name(site: &Site, miss: &Miss) -> Option<Hint> {
    let (near, tokens) = (near_name(site, miss)?, Tokens::of(&miss.location.chunk));
    let defines_method = |index| {
        tokens.text(index, 0) == "function"
            && tokens.text(index, 3) == near
            && tokens.text(index, 4) == "("
    };
    let is_own = tokens.definition(&near).is_some() || tokens.indices().any(defines_method);
    is_own.then(|| misspelt(site, miss))?
}

pub fn misspelt(site: &Site, miss: &Miss) -> Option<Hint> {
    let (near, key, at) = (near_name(site, miss)?, &miss.key, &miss.location);
    let text = message!(
        "Nothing along the way has {key}, but {near} is there. Names must match exactly, in case too.",
        "一路上都没有 {key}，但是有 {near}。名字必须完全一致，大小写也要相同。",
    );
    let edit = write(at, at.span.end - key.len() as u32, at.span.end, &near);
    Some(Hint::new("misspelt-key", at.clone(), text).with_edits([edit]))
}

/// The name along the way that is nearest to the missed one, and whose value could be used as it was.
fn near_name(site: &Site, miss: &Miss) -> Option<String> {
    let (heap, key, at) = (&site.lua.heap, &miss.key, &miss.location);
    let tables = site.objects.search_order(miss.holder);
    let fields = tables.iter().flat_map(|&table| heap[table].pairs().take(MAX_KEYS));
    let fields = fields.filter_map(|(name, value)| Some((&*heap[name.as_string()?], value)));
    let variables = site.variables().filter(|_| miss.holder_text.is_empty());
    let names = fields.chain(variables.map(|(name, value)| (&**name, value)));
    let ranked = names
        .filter(|&(_, value)| !miss.is_called || value.is_function())
        .filter(|&(_, value)| !miss.is_indexed || is_object(value) || value.as_string().is_some())
        .filter(|&(name, _)| name != key.as_bytes())
        .filter_map(|(name, _)| Some((slips(key.as_bytes(), name)?, name)));
    let near = shown(ranked.min_by_key(|&(slips, _)| slips)?.1);
    // A name that the file assigns somewhere is meant, and has only not been assigned yet.
    let is_assigned = || {
        let tokens = Tokens::of(&at.chunk);
        tokens.indices().any(|index| tokens.has_at(index, &[key, "="]))
    };
    (miss.is_called || !is_assigned()).then_some(near)
}

/// 0 if two names differ only in case, 1 if one slip of the fingers makes one of the other.
fn slips(typed: &[u8], known: &[u8]) -> Option<u8> {
    const MIN_NAME_BYTES: usize = 4;
    if typed.eq_ignore_ascii_case(known) {
        return (typed.len() > 1).then_some(0);
    }
    let same = |(one, other): &(&u8, &u8)| one.eq_ignore_ascii_case(other);
    let head = typed.iter().zip(known).take_while(same).count();
    let (typed_rest, known_rest) = (&typed[head..], &known[head..]);
    let tail = typed_rest.iter().rev().zip(known_rest.iter().rev()).take_while(same).count();
    // Names such as `item1` and `item2`, `posX` and `posY`, or `getTag` and `setTag` are siblings.
    let is_slip =
        match (&typed_rest[..typed_rest.len() - tail], &known_rest[..known_rest.len() - tail]) {
            ([a, b], [c, d]) => a.eq_ignore_ascii_case(d) && b.eq_ignore_ascii_case(c),
            ([a], [b]) => {
                head > 0
                    && a.is_ascii_lowercase()
                    && b.is_ascii_lowercase()
                    && typed.len() > MIN_NAME_BYTES
            }
            ([extra], []) | ([], [extra]) => {
                extra.is_ascii_lowercase()
                    || *extra == b'_'
                    || tail > 0 && extra.is_ascii_uppercase()
            }
            _ => false,
        };
    (is_slip && typed.len().max(known.len()) >= MIN_NAME_BYTES).then_some(1)
}
