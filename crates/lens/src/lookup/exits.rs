//! How a lookup leaves a place that lacks its key: through a metatable, through the engine, or not
//! at all.

use lua::{Finding, Hop, Link, Meta, Searched, TableRef, Value};
use project::{Language, Message, message};
use serde::Serialize;
use tsify::Tsify;

use super::observer::{LookupKind, ObservedLookup};
use crate::model::Names;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[tsify(missing_as_null)]
pub enum Exit {
    /// The metatable that Lua consulted, and the `__index` or `__newindex` that it read there.
    Metatable {
        name: String,
        /// Its serial number.
        table: u32,
        field: String,
        /// Nothing if it has no such field, so that the lookup goes no further.
        value: Option<String>,
        slot: Option<usize>,
    },
    /// A link that the engine follows by its own rules.
    Engine { label: String },
    /// There is nothing to consult.
    End { label: String },
}

impl Exit {
    pub(super) fn of_hop(
        names: Names,
        lookup: &ObservedLookup,
        index: usize,
        language: Language,
    ) -> Option<Exit> {
        let (hop, next) = (lookup.hops[index], lookup.hops.get(index + 1));
        let owner = names.of_hop(lookup, index, language).1;
        let along = |link| Exit::along(names, link, next, &owner, language);
        let end = |label: Message| Some(Exit::End { label: label.text(language) });
        let lacking = |table: TableRef, meta: Meta| {
            let metatable = names.0.heap[table].metatable()?;
            Some(Exit::metatable(names, metatable, meta, Value::NIL, &owner, language))
        };
        match (hop.finding, hop.place) {
            _ if lookup.kind == LookupKind::Metamethod => None,
            (Finding::Miss { onward: Some(link) }, _) => along(link),
            (Finding::Miss { .. }, Searched::Table(table)) => {
                lacking(table, Meta::Index).or_else(|| end(message!("no metatable", "没有元表")))
            }
            (Finding::Miss { .. }, _) => end(message!("no base class", "没有基类")),
            (Finding::Added { .. }, Searched::Table(table)) => lacking(table, Meta::NewIndex),
            (Finding::Called, _) => along(next?.link?),
            _ => None,
        }
    }

    /// The exit from the place called `owner` that leads to `next`, once the lookup is there.
    pub(super) fn along(
        names: Names,
        link: Link,
        next: Option<&Hop>,
        owner: &str,
        language: Language,
    ) -> Option<Exit> {
        let through = |metatable, meta| {
            let handler = handler(names, link, next);
            Some(Exit::metatable(names, metatable, meta, handler, owner, language))
        };
        let label = match link {
            Link::Index(metatable) => return through(metatable, Meta::Index),
            Link::NewIndex(metatable) => return through(metatable, Meta::NewIndex),
            Link::Metatable(_) => return None,
            Link::Peer => message!("peer", "peer 表"),
            Link::Class => message!("native class", "原生类"),
            Link::Base => message!("base class", "基类"),
            Link::Property => message!("property", "属性"),
        };
        Some(Exit::Engine { label: label.text(language) })
    }

    fn metatable(
        names: Names,
        metatable: TableRef,
        meta: Meta,
        handler: Value,
        owner: &str,
        language: Language,
    ) -> Exit {
        let heap = &names.0.heap;
        let by_role = || message!("{owner}’s metatable", "{owner} 的元表").text(language);
        let is_there = !heap[metatable].get(meta).is_nil();
        let after = heap[metatable].slot_after(meta.into()).filter(|_| is_there);
        Exit::Metatable {
            name: names.name_or_description(metatable, language).unwrap_or_else(by_role),
            table: heap.serial(metatable.into()).unwrap_or(0),
            field: names.key(meta.into()),
            value: handler.non_nil().map(|handler| match handler.as_table() {
                Some(table) => names.title(table, language).1,
                None => names.value(handler),
            }),
            slot: after.and_then(|after| after.checked_sub(1)),
        }
    }
}

/// The value of the `__index` or `__newindex` that a link follows. A function may have changed that
/// field since, so the `next` hop is the better witness.
pub(super) fn handler(names: Names, link: Link, next: Option<&Hop>) -> Value {
    match (next.filter(|next| next.link == Some(link)).map(|next| next.place), link) {
        (Some(Searched::Table(table)), _) => table.into(),
        (Some(Searched::Function(function)), _) => function,
        (_, Link::Index(metatable)) => names.0.heap[metatable].get(Meta::Index),
        (_, Link::NewIndex(metatable)) => names.0.heap[metatable].get(Meta::NewIndex),
        _ => Value::NIL,
    }
}
