//! The list of completions, and the explanation of one name.

use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

use super::subjects::{Cursor, Subject};
use super::{glossary, reading};
use crate::bindings;
use crate::lens::language::say;
use crate::lens::names::Names;
use crate::lens::{Language, Place};
use crate::lua::{Location, Machine, Proto, Span, TableRef, Value};
use crate::playback::World;

/// The most fields of one table that are looked at.
const MOST_FIELDS: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum SuggestionKind {
    Function,
    Class,
    Variable,
    Keyword,
}

/// A name that may stand at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Suggestion {
    pub name: String,
    pub kind: SuggestionKind,
    /// Where a lookup would find it, and after how many misses.
    pub owner: String,
    pub distance: usize,
}

/// What a name is.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Explanation {
    /// One for each way to call it, or the name with its value.
    pub signatures: Vec<String>,
    /// The tables that a lookup searches, up to the one that has it.
    pub route: Vec<String>,
    pub summary: String,
    /// A line for each parameter and result that has an annotation.
    pub details: Vec<String>,
    pub definition: Option<Place>,
}

/// The names that may replace the one with which `before`, a file's text up to the cursor, ends.
pub fn complete(world: &World, file: &str, before: &str) -> Vec<Suggestion> {
    let (stem, _) = reading::last_name(before);
    let cursor = Cursor::new(world, file, stem);
    let mut all = match reading::before_separator(stem) {
        Some(owner) => {
            let owner = reading::expression_ending(owner).and_then(|it| cursor.resolve(&it));
            owner.map_or_else(Vec::new, |owner| members(world.lua(), &owner))
        }
        None => in_scope(cursor),
    };
    let (mut seen, wants_method) = (FxHashSet::default(), stem.trim_end().ends_with(':'));
    all.retain(|it| {
        seen.insert(it.name.clone()) && (!wants_method || it.kind == SuggestionKind::Function)
    });
    all
}

fn in_scope(cursor: Cursor) -> Vec<Suggestion> {
    let bare = |name: &str, kind| Suggestion {
        name: name.into(),
        kind,
        owner: String::new(),
        distance: 0,
    };
    let locals = reading::declarations(cursor.before).into_iter().map(|it| it.name);
    let locals = locals.chain(reading::method_owner(cursor.before).map(|_| "self"));
    let globals = members(cursor.lua(), &cursor.globals()).into_iter();
    locals
        .map(|name| bare(name, SuggestionKind::Variable))
        .chain(reading::keywords().map(|name| bare(name, SuggestionKind::Keyword)))
        .chain(globals.map(|it| Suggestion { distance: 1, ..bare(&it.name, it.kind) }))
        .collect()
}

fn members(lua: &Machine, subject: &Subject) -> Vec<Suggestion> {
    let mut found = Vec::new();
    for (distance, &table) in subject.chain.iter().enumerate() {
        let (_, owner) = Names(lua).of_table(table);
        for (key, value) in lua.heap[table].pairs().take(MOST_FIELDS) {
            let name = key.as_string().and_then(|it| str::from_utf8(&lua.heap[it]).ok());
            let name = name.filter(|it| !it.is_empty() && reading::last_name(it).0.is_empty());
            if let Some(name) = name.filter(|_| !bindings::is_stand_in(lua, value)) {
                let (name, kind, owner) = (name.into(), kind_of(lua, value), owner.clone());
                found.push(Suggestion { name, kind, owner, distance });
            }
        }
    }
    found
}

fn kind_of(lua: &Machine, value: Value) -> SuggestionKind {
    let is_class =
        |table| [".isclass", "__cname"].iter().any(|it| !lua.heap.field(table, it).is_nil());
    match value.as_table() {
        _ if value.is_function() => SuggestionKind::Function,
        Some(table) if is_class(table) => SuggestionKind::Class,
        _ => SuggestionKind::Variable,
    }
}

/// Explains the name with which `before` ends.
pub fn explain(world: &World, file: &str, before: &str, language: Language) -> Option<Explanation> {
    let (lua, (stem, name)) = (world.lua(), reading::last_name(before));
    let cursor = Cursor::new(world, file, stem);
    let owner = match reading::before_separator(stem) {
        Some(owner) => cursor.resolve(&reading::expression_ending(owner)?)?,
        None if name == "self" || reading::declarations(stem).iter().any(|it| it.name == name) => {
            return Some(explain_local(cursor, name));
        }
        None => cursor.globals(),
    };
    let (index, value) = cursor.find(&owner, name)?;
    let mut explanation = describe(lua, name, value);
    if value.is_function() && value.as_closure().is_none() {
        describe_native(lua, owner.chain[index], name, language, &mut explanation);
    }
    if owner.value != lua.globals().into() {
        explanation.route = route(lua, &owner.chain[..=index]);
    }
    Some(explanation)
}

fn route(lua: &Machine, tables: &[TableRef]) -> Vec<String> {
    tables.iter().map(|&table| Names(lua).of_table(table).1).collect()
}

fn explain_local(cursor: Cursor, name: &str) -> Explanation {
    let subject = cursor.variable(name).unwrap_or_else(|| cursor.subject(Value::NIL));
    let mut explanation = describe(cursor.lua(), name, subject.value);
    if subject.value.is_nil() {
        explanation.signatures = vec![format!("local {name}")];
    }
    if subject.chain.len() > 1 {
        explanation.route = route(cursor.lua(), &subject.chain);
    }
    let declarations = reading::declarations(cursor.before);
    let declared = declarations.iter().find(|it| it.name == name).map(|declaration| {
        let above = &cursor.before[..declaration.at];
        let from = above.encode_utf16().count() as u32;
        let line = 1 + above.matches('\n').count() as u32;
        let framework = crate::framework::source(cursor.file).is_some();
        Place { file: cursor.file.into(), line, from, to: from + name.len() as u32, framework }
    });
    explanation.definition = explanation.definition.or(declared);
    explanation
}

fn describe(lua: &Machine, name: &str, value: Value) -> Explanation {
    let mut explanation = Explanation {
        signatures: vec![format!("{name} = {}", Names(lua).value(value))],
        route: Vec::new(),
        summary: String::new(),
        details: Vec::new(),
        definition: value.as_table().and_then(|class| class_definition(lua, class)),
    };
    if let Some(closure) = value.as_closure() {
        let (proto, (parameters, is_vararg)) = (lua.proto(closure), lua.parameters(closure));
        let parameters = parameters.map(|it| String::from_utf8_lossy(it));
        let parameters: Vec<_> = parameters.chain(is_vararg.then_some("...".into())).collect();
        let (tags, prose): (Vec<_>, _) =
            comment_above(proto).into_iter().partition(|it| it.starts_with('@'));
        explanation.signatures = vec![format!("{name}({})", parameters.join(", "))];
        explanation.summary = prose.join("\n");
        explanation.details = tags.iter().filter_map(|tag| detail(tag)).collect();
        explanation.definition =
            place_of_line(proto, proto.first_line.checked_sub(1).map(|it| it as usize));
    }
    explanation
}

fn describe_native(
    lua: &Machine,
    owner: TableRef,
    name: &str,
    language: Language,
    explanation: &mut Explanation,
) {
    let (_, owner_name) = Names(lua).of_table(owner);
    let signatures = bindings::signatures(lua, owner, name);
    let entry = glossary::find(&owner_name, name, language);
    explanation.signatures = match entry {
        _ if !signatures.is_empty() => signatures,
        Some((parameters, _)) => vec![format!("{name}{parameters}")],
        None => vec![format!("{name}(…)")],
    };
    explanation.summary = match entry {
        _ if bindings::is_stand_in(lua, lua.heap.field(owner, name)) => say!(
            language,
            "The real engine has this. It is not supported in Moonlens.",
            "真正的引擎有这个函数，但 Moonlens 不支持。"
        ),
        Some((_, summary)) => summary.to_owned(),
        None => {
            say!(language, "A native function: it has no Lua source.", "原生函数，没有 Lua 源码。")
        }
    };
}

/// `@param x number seconds` as `x: number seconds`, and `@return T` as `→ T`.
fn detail(tag: &str) -> Option<String> {
    match tag.split_once(' ')? {
        ("@param", rest) => Some(rest.replacen(' ', ": ", 1)),
        ("@return", rest) => Some(format!("→ {rest}")),
        _ => None,
    }
}

fn lines(proto: &Proto) -> impl Iterator<Item = &[u8]> {
    proto.chunk.source.split(|&byte| byte == b'\n')
}

/// The comment lines directly above a function, without their dashes.
pub(super) fn comment_above(proto: &Proto) -> Vec<String> {
    let above: Vec<_> = lines(proto).take((proto.first_line as usize).saturating_sub(1)).collect();
    let comment = above.iter().rev().take_while(|line| line.trim_ascii().starts_with(b"--"));
    let text = |line: &&[u8]| {
        String::from_utf8_lossy(line).trim().trim_start_matches('-').trim().to_owned()
    };
    above[above.len() - comment.count()..].iter().map(text).collect()
}

/// The line that says `class("Name"`, in a file where one of the class's methods is written.
fn class_definition(lua: &Machine, class: TableRef) -> Option<Place> {
    let name = String::from_utf8_lossy(&lua.heap[lua.heap.field(class, "__cname").as_string()?]);
    let defines = |line: &[u8]| {
        let line = String::from_utf8_lossy(line);
        line.split_once("class(").and_then(|(_, it)| reading::first_string(it)) == Some(&*name)
    };
    let mut searched = FxHashSet::default();
    let methods = lua.heap[class].pairs().filter_map(|(_, value)| value.as_closure());
    methods
        .map(|method| lua.proto(method))
        .filter(|proto| searched.insert(proto.chunk.name.clone()))
        .find_map(|proto| place_of_line(proto, lines(proto).position(defines)))
}

/// The place of a line of a function's file, by its index.
fn place_of_line(proto: &Proto, index: Option<usize>) -> Option<Place> {
    let (index, line) = (index?, lines(proto).nth(index?)?);
    let above: usize = lines(proto).take(index).map(|line| line.len() + 1).sum();
    let start = (above + line.len() - line.trim_ascii_start().len()) as u32;
    let (chunk, span) = (proto.chunk.clone(), Span { start, end: start });
    Place::of(&Location { chunk, span, line: index as u32 + 1 })
}
