//! The names that may stand at the cursor.

use lua::{Machine, Value};
use runtime::World;
use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

use super::cursor::{Cursor, with_letter};
use super::subjects::Subject;
use crate::model::{Names, ObjectModel};
use crate::source::Tokens;

/// The most fields of one table that are looked at.
const MAX_FIELDS: usize = 5_000;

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

/// The names that may replace the one with which `before`, a file's text up to the cursor, ends.
pub fn complete(world: &World, file: &str, before: &str) -> Vec<Suggestion> {
    let chunk = with_letter(before);
    let tokens = Tokens::of(&chunk);
    let Some((cursor, _)) = Cursor::at_word(world.lua(), file, &tokens) else {
        return Vec::new();
    };
    let mut all = match cursor.owner() {
        Some(owner) => {
            cursor.resolve_ending(owner).map_or_else(Vec::new, |it| members(cursor.lua, &it))
        }
        None => in_scope(cursor),
    };
    let wants_method = cursor.before.last().is_some_and(|token| token.text == ":");
    let mut seen = FxHashSet::default();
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
    let scope = cursor.scope();
    let has_self = scope.methods().any(|method| method.has_colon);
    let locals = scope.declarations().map(|it| it.name.text).chain(has_self.then_some("self"));
    let globals = members(cursor.lua, &cursor.globals()).into_iter();
    locals
        .map(|name| bare(name, SuggestionKind::Variable))
        .chain(lua::KEYWORDS.map(|name| bare(name, SuggestionKind::Keyword)))
        .chain(globals.map(|it| Suggestion { distance: 1, ..bare(&it.name, it.kind) }))
        .collect()
}

fn members(lua: &Machine, subject: &Subject) -> Vec<Suggestion> {
    let mut found = Vec::new();
    for (distance, &table) in subject.search_order.iter().enumerate() {
        let owner = Names(lua).of_table(table);
        for (key, value) in lua.heap[table].pairs().take(MAX_FIELDS) {
            let name = key.as_string().and_then(|it| str::from_utf8(&lua.heap[it]).ok());
            let name = name.filter(|it| lua::is_name(it.as_bytes()));
            if let Some(name) = name.filter(|_| !bindings::is_stand_in(lua, value)) {
                let (name, kind, owner) = (name.into(), kind_of(lua, value), owner.clone());
                found.push(Suggestion { name, kind, owner, distance });
            }
        }
    }
    found
}

fn kind_of(lua: &Machine, value: Value) -> SuggestionKind {
    if value.is_function() {
        SuggestionKind::Function
    } else if ObjectModel(lua).is_class(value) {
        SuggestionKind::Class
    } else {
        SuggestionKind::Variable
    }
}
