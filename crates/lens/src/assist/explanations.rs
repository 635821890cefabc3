//! What one name is.

use lua::{Machine, TableRef, Value};
use project::{Language, message};
use runtime::World;
use serde::Serialize;
use tsify::Tsify;

use super::cursor::{Cursor, with_letter};
use super::definitions::{class_definition, comment_above, function_definition};
use super::glossary;
use crate::Place;
use crate::model::Names;
use crate::source::Tokens;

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

/// Explains the name with which `before` ends.
pub fn explain(world: &World, file: &str, before: &str, language: Language) -> Option<Explanation> {
    let (lua, chunk) = (world.lua(), with_letter(before));
    let tokens = Tokens::of(&chunk);
    let (cursor, name) = Cursor::at_word(lua, file, &tokens)?;
    let owner = match cursor.owner() {
        Some(owner) => cursor.resolve_ending(owner)?,
        None if name == "self" || cursor.scope().find(name).is_some() => {
            return Some(explain_local(cursor, name, before));
        }
        None => cursor.globals(),
    };
    let (index, value) = owner.find(lua, name)?;
    let mut explanation = describe(lua, name, value);
    if value.is_function() && value.as_closure().is_none() {
        describe_native(lua, owner.search_order[index], name, language, &mut explanation);
    }
    if owner.value != lua.globals().into() {
        explanation.route = route(lua, &owner.search_order[..=index]);
    }
    Some(explanation)
}

fn route(lua: &Machine, tables: &[TableRef]) -> Vec<String> {
    tables.iter().map(|&table| Names(lua).of_table(table)).collect()
}

fn explain_local(cursor: Cursor, name: &str, text: &str) -> Explanation {
    let subject = cursor.variable(name).unwrap_or_else(|| cursor.subject(Value::NIL));
    let mut explanation = describe(cursor.lua, name, subject.value);
    if subject.value.is_nil() {
        explanation.signatures = vec![format!("local {name}")];
    }
    if subject.search_order.len() > 1 {
        explanation.route = route(cursor.lua, &subject.search_order);
    }
    let declared = cursor.scope().find(name).map(|declaration| {
        let (start, line) = (declaration.name.span.start as usize, declaration.name.line);
        let from = text[..start].encode_utf16().count() as u32;
        let framework = runtime::framework::source(cursor.file).is_some();
        let to = from + name.encode_utf16().count() as u32;
        Place { file: cursor.file.into(), line, from, to, framework }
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
        let proto = lua.proto(closure);
        let parameters = proto.parameter_names().map(|it| String::from_utf8_lossy(it));
        let parameters: Vec<_> =
            parameters.chain(proto.takes_varargs().then_some("...".into())).collect();
        let (tags, prose): (Vec<_>, _) =
            comment_above(proto).into_iter().partition(|it| it.starts_with('@'));
        explanation.signatures = vec![format!("{name}({})", parameters.join(", "))];
        explanation.summary = prose.join("\n");
        explanation.details = tags.iter().filter_map(|tag| detail(tag)).collect();
        explanation.definition = function_definition(proto);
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
    let owner_name = Names(lua).of_table(owner);
    let signatures = bindings::signatures(lua, owner, name);
    let entry = glossary::find(&owner_name, name);
    explanation.signatures = match &entry {
        _ if !signatures.is_empty() => signatures,
        Some((parameters, _)) => vec![format!("{name}{parameters}")],
        None => vec![format!("{name}(…)")],
    };
    explanation.summary = match entry {
        _ if bindings::is_stand_in(lua, lua.heap.field(owner, name)) => message!(
            "The real engine has this. It is not supported in Moonlens.",
            "真正的引擎有这个函数，但 Moonlens 不支持。"
        )
        .text(language),
        Some((_, summary)) => summary.text(language),
        None => message!("A native function: it has no Lua source.", "原生函数，没有 Lua 源码。")
            .text(language),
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
