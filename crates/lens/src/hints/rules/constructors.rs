//! Constructors that fill in the class, that are never called, or that make another class's object.

use std::ops::Range;

use bindings::EngineHost;
use engine::Generation;
use lua::{DecodedInstruction, Meta, Proto, SelfUse, Value};
use project::message;

use crate::hints::edit::{Edit, change, write};
use crate::hints::hint::Hint;
use crate::hints::notes::Notes;
use crate::hints::scripts::{find, scripts_mentioning, shown};
use crate::hints::site::{Miss, Site};
use crate::source::{Heading, Kind, Tokens};

/// What a function that makes an object is called.
const MAKERS: [&str; 3] = ["new", "New", "create"];

/// What class libraries and other languages call a constructor, in lower case and with no `_`.
const CONSTRUCTOR_NAMES: [&str; 9] = [
    "ctor",
    "init",
    "initialize",
    "initialise",
    "constructor",
    "construct",
    "new",
    "oncreate",
    "cotr",
];

/// One call of a function that writes to its `self`, with a class as that.
#[derive(Clone, PartialEq)]
pub struct Construction {
    class: u32,
    function: u32,
    /// Whether it was seen from outside, and not at its `setmetatable`.
    is_at_call: bool,
}

pub fn examine(site: &Site, instruction: &DecodedInstruction, notes: &mut Notes) -> Option<Hint> {
    let (function, args) = instruction.as_call()?;
    if site.is_global(function, "setmetatable") {
        let (own, metatable) = (site.local("self")?, *args.get(1)?);
        let leads_to_self =
            metatable == own || site.objects.own_field(metatable, "__index") == Some(own);
        let maker = site.level.function().filter(|_| leads_to_self && args[0] != own)?;
        return writes_class(site, maker, own, false, notes);
    }
    MAKERS.contains(&site.callee_name()).then_some(())?;
    let class = args.first().copied().filter(|&it| {
        site.callee_text().contains(&b':')
            && it.as_table().is_some()
            && !site.objects.is_instance(it)
    });
    class
        .and_then(|class| {
            let misuse = initializer_called(site, function, class, notes);
            misuse.or_else(|| writes_class(site, function, class, true, notes))
        })
        .or_else(|| inner_class(site, function))
}

/// `Point:new()` where a call of the class makes the object, and `new` only fills one in.
fn initializer_called(site: &Site, new: Value, class: Value, notes: &mut Notes) -> Option<Hint> {
    let (lua, objects) = (site.lua, site.objects);
    objects.method(new).filter(|code| !code.returns_values() && site.callee_name() == "new")?;
    objects
        .code(lua.heap.metamethod(class, Meta::Call)?)
        .filter(|it| objects.mentions(it, "new"))?;
    notes.is_first_look("initializer", &site.location).then_some(())?;
    let (at, tokens) = (&site.location, Tokens::of(&site.location.chunk));
    let before = tokens.text(tokens.index_at(at.span.start), -1);
    let name = str::from_utf8(site.callee_text().strip_suffix(b":new")?).ok()?;
    let text = message!(
        "In this kind of class, new only fills in an object, and returns nothing. So {name}:new() gives nil, and its self is the class itself. To make an object, call the class: {name}().",
        "在这种类里，new 只负责给对象填入内容，不返回任何东西。所以 {name}:new() 得到的是 nil，而它的 self 是类本身。要创建对象，请直接调用类：{name}()。",
    );
    let edit = write(at, at.span.start, at.span.start + site.callee_text().len() as u32, name);
    let is_used = matches!(before, "=" | "(" | "," | "{") && !name.to_lowercase().contains("super");
    is_used.then(|| Hint::new("new-returns-nothing", at.clone(), text).with_edits([edit]))
}

/// One object does no harm, so the hint waits for the second.
fn writes_class(
    site: &Site,
    function: Value,
    class: Value,
    is_at_call: bool,
    notes: &mut Notes,
) -> Option<Hint> {
    let (heap, code) = (&site.lua.heap, site.objects.method(function)?);
    let heading = Heading::in_project(code)?;
    code.uses_of_self()
        .find(|it| matches!(*it, SelfUse::Assigns(key) if !heap[key].starts_with(b"__")))?;
    let call =
        Construction { class: heap.serial(class)?, function: heap.serial(function)?, is_at_call };
    if !notes.constructions.iter().any(|it| *it == call) {
        notes.constructions.add(call);
        return None;
    }
    notes.is_first_look("constructor", &heading.location()).then_some(())?;

    let tokens = Tokens::of(&code.chunk);
    let body = tokens.body_of(code);
    let returned = tokens.unnested(body.clone()).find(|&it| tokens.text(it, 0) == "return")? + 1;
    let is_rebound = |it: usize| tokens.has_at(it, &["self", "="]) && tokens.is_variable(it);
    let rebinding = body.clone().find(|&it| is_rebound(it)).unwrap_or(body.end);
    let writes: Vec<_> = field_writes(&tokens, body.start..rebinding).collect();
    let object = Some(tokens.text(returned, 0)).filter(|&name| {
        name != "self" && tokens.list[returned].kind == Kind::Name && returned + 1 == body.end
    });
    let first = *writes.iter().find(|&&it| is_per_object(&tokens, code, it, object))?;

    let (field, class) = (tokens.text(first, 2), heading.owner()?);
    let advice = match object {
        Some(object) => message!("Write {object}.{field}.", "请写成 {object}.{field}。"),
        None => message!(
            "Make a new table for each object, and put {field} in that.",
            "请为每个对象创建一个新表，并把 {field} 写到那个表里。",
        ),
    };
    let text = message!([advice]
        "self is the class {class} here, and not the new object. So {field} goes to the class, and all its objects share the last value. {advice}",
        "这里的 self 是类 {class}，而不是新对象。所以 {field} 写到了类上，它的所有对象共用最后一次写入的值。{advice}",
    );
    let at = tokens.location(first, first + 2);
    let edit = object.and_then(|object| {
        let made = body.clone().find(|&it| tokens.has_at(it, &[object, "="]));
        made.is_none_or(|made| made < first).then_some(())?;
        let moved = writes
            .iter()
            .filter(|&&it| it >= first && is_per_object(&tokens, code, it, Some(object)));
        let spans = moved.map(|&it| tokens.list[it].span);
        Some(Edit {
            label: message!("Write {object}.{field}", "改为 {object}.{field}"),
            changes: spans.map(|span| change(&at, span.start, span.end, object)).collect(),
            ..Edit::default()
        })
    });
    Some(Hint::new("ctor-writes-class", at, text).with_edits(edit))
}

/// The `self` of each `self.key =` that is in no inner function.
fn field_writes(tokens: &Tokens, body: Range<usize>) -> impl Iterator<Item = usize> {
    let start = body.start;
    body.filter(move |&index| {
        let mut blocks = tokens.openers(index).take_while(|&it| it >= start);
        tokens.has_at(index, &["self", ".", tokens.text(index, 2), "="])
            && !tokens.text(index, 2).starts_with("__")
            && blocks.all(|it| tokens.text(it, 0) != "function")
    })
}

/// Whether the value that is written to `self.key` belongs to one object: it is made of the call's
/// arguments, or is a new table. A count, or a note of the newest object, belongs to the class.
fn is_per_object(tokens: &Tokens, code: &Proto, write: usize, object: Option<&str>) -> bool {
    let (key, start) = (tokens.text(write, 2), write + 4);
    let on_line = (start..tokens.list.len())
        .take_while(|&it| tokens.list[it].line == tokens.list[write].line);
    let ends = |&it: &usize| {
        matches!(tokens.text(it, 0), ";" | "return" | "end")
            || tokens.text(it, 1) == "=" && tokens.text(start, 0) != "{"
    };
    let value: Vec<_> = on_line.take_while(|it| !ends(it)).collect();
    let is_parameter = |&it: &usize| {
        let name = tokens.text(it, 0);
        tokens.is_variable(it)
            && Some(name) != object
            && code.parameter_names().skip(1).any(|it| **it == *name.as_bytes())
    };
    let is_conditional = tokens.openers(write).next().is_some_and(|it| tokens.text(it, 0) == "if");
    let accumulates = tokens.has_at(start, &["self", ".", key]);
    let is_record = ["last", "latest", "newest", "current"].iter().any(|it| key.starts_with(it));
    !accumulates
        && !is_record
        && (value.iter().any(is_parameter) || tokens.has_at(start, &["{", "}"]) && !is_conditional)
}

/// In stock cocos2d-x, a class's factory that returns an object of another Lua class.
fn inner_class(site: &Site, callee: Value) -> Option<Hint> {
    let (lua, objects) = (site.lua, site.objects);
    let is_stock = lua.host::<EngineHost>().engine.generation == Generation::Cocos3;
    let maker = lua.calls().nth(1).filter(|_| is_stock)?.function()?.as_closure()?;
    let factory = site.level.function();
    let mut captured = lua.upvalues(maker).map(|(_, value)| value);
    let outer = captured.find(|&it| objects.own_field(it, "__create") == factory)?;
    // A `create` of the program's own may return anything.
    objects
        .code(callee)
        .filter(|code| std::rc::Rc::ptr_eq(&code.chunk, &lua.proto(maker).chunk))?;
    let name = objects.own_field(outer, "__cname")?.as_string()?;

    let tokens = Tokens::of(&site.location.chunk);
    let (call, body) = (tokens.range_of(site.location.span), tokens.body_of(site.code()?));
    let is_returned = match tokens.text(call.start, -1) {
        "return" => call.end == body.end,
        "=" => tokens.has_at(body.end.checked_sub(2)?, &["return", tokens.text(call.start, -2)]),
        _ => false,
    };
    let callee = tokens.call_parts(call.clone()).filter(|_| is_returned)?.0;
    let (outer, inner) = (shown(&lua.heap[name]), tokens.spelling(callee.start..callee.end - 2));
    let text = message!(
        "This object of {inner} already looks for its methods in {inner}, and this class() does not change that. So the methods of {outer} are never found, not even its ctor. Name the parent instead: class(\"{outer}\", {inner}).",
        "这个 {inner} 的对象已经在 {inner} 里查找方法，而这个 class() 不会改变这一点。所以 {outer} 的方法永远找不到，连它的 ctor 也不例外。请直接写出父类：class(\"{outer}\", {inner})。",
    );
    let (at, code) = (&site.location, site.code()?);
    let edit = (call.start == body.start + 1)
        .then(|| write(at, code.heading.start, code.end().end, &inner));
    Some(Hint::new("factory-keeps-inner-class", at.clone(), text).with_edits(edit))
}

/// A field that is nil because the method which sets it has the wrong name for a constructor.
pub fn misnamed(site: &Site, miss: &Miss) -> Option<Hint> {
    let (objects, heap, key) = (site.objects, &site.lua.heap, &miss.key);
    let classes = objects.is_instance(miss.holder).then(|| objects.ancestors(miss.holder))?;
    let wanted = classes.iter().find_map(|&class| called_constructor(site, class.into()))?;
    let fields = classes.iter().flat_map(|&class| heap[class].pairs());
    let (heading, name) =
        fields.filter_map(|(_, value)| objects.method(value)).find_map(|code| {
            let heading = Heading::in_project(code)?;
            let (owner, name) = heading.path()?.split()?;
            let plain = name.replace('_', "").to_ascii_lowercase();
            let is_meant = CONSTRUCTOR_NAMES.contains(&&*plain) || name == owner.0;
            let sets_key = || objects.fields_set(code, miss.holder).contains(&key.as_bytes());
            (is_meant && name != wanted && sets_key() && !is_called(site, name))
                .then_some((heading, name))
        })?;
    let (path, at) = (heading.path()?.0, heading.location());
    let text = message!(
        "{key} is set in {path}, which never ran. The constructor that this kind of class calls is named {wanted}.",
        "{key} 是在 {path} 里赋值的，而它从未运行。这种类调用的构造函数叫 {wanted}。",
    );
    let is_free = find(&at.chunk.source, &format!("{}:{wanted}(", heading.owner()?)).is_none();
    let span = heading.name_in_statement().filter(|_| is_free);
    let edit = span.map(|span| write(&at, span.end - name.len() as u32, span.end, wanted));
    Some(Hint::new("ctor-misnamed", at, text).with_edits(edit))
}

/// The name of the constructor that is called when a class makes an object.
fn called_constructor(site: &Site, class: Value) -> Option<&'static str> {
    let (lua, objects) = (site.lua, site.objects);
    let call = lua.heap.metamethod(class, Meta::Call).or_else(|| objects.field(class, "__call"));
    let makers: Vec<_> = objects.field(class, "new").into_iter().chain(call).collect();
    let helpers = makers.iter().filter_map(|it| it.as_closure()).flat_map(|it| lua.upvalues(it));
    let functions = makers.iter().copied().chain(helpers.map(|(_, value)| value));
    let code: Vec<_> = functions.filter_map(|it| objects.code(it)).collect();
    let is_named = |name: &&str| code.iter().any(|it| objects.mentions(it, name));
    crate::model::CONSTRUCTORS.into_iter().find(is_named)
}

/// Whether a script mentions a method other than to define it, or to call a parent's.
fn is_called(site: &Site, name: &str) -> bool {
    scripts_mentioning(site.lua, name).any(|chunk| {
        let tokens = Tokens::of(&chunk);
        let is_call = |it: usize| {
            tokens.text(it, 0) == name
                && matches!(tokens.text(it, -1), "." | ":")
                && tokens.text(it, -3) != "function"
                && tokens.text(it, -2) != "super"
                && !matches!(tokens.text(it, 1), "=" | "..")
        };
        tokens.indices().any(is_call)
    })
}
