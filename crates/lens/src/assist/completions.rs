//! The names that may stand at the cursor.

use lua::{Machine, Value};
use runtime::World;
use rustc_hash::FxHashSet;
use serde::Serialize;
use tsify::Tsify;

use super::reading;
use super::subjects::{Cursor, Subject, is_class};
use crate::names::Names;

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
        for (key, value) in lua.heap[table].pairs().take(MAX_FIELDS) {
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
    if value.is_function() {
        SuggestionKind::Function
    } else if is_class(lua, value) {
        SuggestionKind::Class
    } else {
        SuggestionKind::Variable
    }
}
