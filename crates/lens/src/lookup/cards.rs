//! A lookup as the Lookup pane shows it: a card for each place searched.

use lua::{ClosureRef, Finding, Link, Meta, Searched, TableRef, Value};
use project::Language;
use serde::Serialize;
use tsify::Tsify;

use super::exits::Exit;
use super::observer::{LookupKind, ObservedLookup};
use super::sentences::{latest_sentence, sentence};
use crate::model::{Names, Role, clip, clip_source, is_bookkeeping};

const MAX_CARD_FIELDS: usize = 6;
/// A larger table's fields are chosen from its first so many.
const MAX_FIELDS_CONSIDERED: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LookupView {
    pub kind: LookupKind,
    pub key: String,
    /// The source that makes the lookup.
    pub expression: String,
    /// The value read or written, once the lookup has ended.
    pub result: Option<String>,
    /// What was indexed, if it has no fields to search, as a string has none.
    pub start: Option<Unsearched>,
    /// The hops so far.
    pub hops: Vec<HopView>,
    /// The table whose field a write has just hidden.
    pub shadowed: Option<Card>,
    /// What has just happened, in the last hop or inside its function.
    pub sentence: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Unsearched {
    pub name: String,
    pub exit: Exit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct HopView {
    #[serde(flatten)]
    pub card: Card,
    pub outcome: HopOutcome,
    /// What Lua consulted when the key was not here.
    pub exit: Option<Exit>,
    pub sentence: String,
    /// The latest lookups that its function has made, and how many came before them.
    pub inner: Vec<InnerLookupView>,
    pub earlier_inner: usize,
}

/// A lookup that an `__index` or `__newindex` function has made.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct InnerLookupView {
    pub expression: String,
    /// Its key, unless that is the one which the function was asked for.
    pub other_key: Option<String>,
    pub hops: Vec<InnerHopView>,
    pub is_current: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct InnerHopView {
    pub name: String,
    pub outcome: HopOutcome,
    pub inner: Vec<InnerLookupView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum HopOutcome {
    Miss,
    Found,
    Written,
    Called,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Card {
    pub role: Role,
    pub name: String,
    /// The serial number of its table. A function has none.
    pub table: Option<u32>,
    /// That of its function, if that is written in Lua.
    pub function: Option<u32>,
    /// A table's fields, or a function's upvalues.
    pub fields: Vec<FieldView>,
    pub more_fields: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FieldView {
    pub key: String,
    pub value: String,
    pub sought: bool,
    /// Where in its table it is, for now.
    pub slot: usize,
}

impl LookupView {
    pub(crate) fn new(names: Names, lookup: &ObservedLookup, language: Language) -> LookupView {
        let shadowed = lookup.hops.last().and_then(|hop| match hop.finding {
            Finding::Added { shadows } => shadows,
            _ => None,
        });
        let start = lookup.hops.first().and_then(|first| {
            let link = first.link.filter(|it| matches!(it, Link::Index(_) | Link::NewIndex(_)))?;
            let name = names.value(lookup.object);
            Some(Unsearched { exit: Exit::along(names, link, Some(first), &name, language)?, name })
        });
        LookupView {
            kind: lookup.kind,
            key: names.key(lookup.key),
            expression: clip_source(&lookup.location),
            result: lookup.result.map(|value| names.value(value)),
            start,
            hops: (0..lookup.hops.len())
                .map(|index| HopView::new(names, lookup, index, language))
                .collect(),
            shadowed: shadowed.map(|table| {
                Card::of_table(names, names.title(table, language), table, lookup.key)
            }),
            sentence: latest_sentence(names, lookup, language),
        }
    }
}

impl HopView {
    fn new(names: Names, lookup: &ObservedLookup, index: usize, language: Language) -> HopView {
        let (hop, title) = (lookup.hops[index], names.of_hop(lookup, index, language));
        HopView {
            card: match hop.place {
                Searched::Table(table) | Searched::NativeClass(table) => {
                    Card::of_table(names, title, table, lookup.key)
                }
                Searched::Function(function) => {
                    Card::of_function(names, title, function.as_closure())
                }
            },
            outcome: hop.finding.into(),
            exit: Exit::of_hop(names, lookup, index, language),
            sentence: sentence(names, lookup, index, language),
            inner: InnerLookupView::under(names, lookup, index, language),
            earlier_inner: if hop.finding == Finding::Called { lookup.inner.forgotten } else { 0 },
        }
    }
}

impl InnerLookupView {
    fn under(
        names: Names,
        outer: &ObservedLookup,
        hop: usize,
        language: Language,
    ) -> Vec<InnerLookupView> {
        let view = |lookup: &ObservedLookup| InnerLookupView {
            expression: clip_source(&lookup.location),
            other_key: lookup.other_key().map(str::to_owned),
            hops: (0..lookup.hops.len())
                .map(|index| InnerHopView {
                    name: names.of_hop(lookup, index, language).1,
                    outcome: lookup.hops[index].finding.into(),
                    inner: InnerLookupView::under(names, lookup, index, language),
                })
                .collect(),
            is_current: outer.inner.current().is_some_and(|current| current.id == lookup.id),
        };
        outer.inner.under(names.0, hop).map(view).collect()
    }
}

impl From<Finding> for HopOutcome {
    fn from(finding: Finding) -> HopOutcome {
        match finding {
            Finding::Miss { .. } => HopOutcome::Miss,
            Finding::Found(_) => HopOutcome::Found,
            Finding::Called => HopOutcome::Called,
            Finding::Replaced(_) | Finding::Added { .. } => HopOutcome::Written,
        }
    }
}

impl Card {
    fn of_function(names: Names, (role, name): (Role, String), code: Option<ClosureRef>) -> Card {
        let upvalues = code.into_iter().flat_map(|closure| names.0.upvalues(closure));
        let mut fields: Vec<_> = upvalues
            .enumerate()
            .map(|(slot, (name, value))| FieldView {
                key: clip(name),
                value: names.value(value),
                sought: false,
                slot,
            })
            .collect();
        let more_fields = fields.len().saturating_sub(MAX_CARD_FIELDS);
        fields.truncate(MAX_CARD_FIELDS);
        let function = code.and_then(|closure| names.0.heap.serial(closure.into()));
        Card { role, name, table: None, function, fields, more_fields }
    }

    /// The sought field comes first, then the program's own, then a class library's. A table's own
    /// `__index` plays no part in a search of that table, so it shows only where it is consulted.
    fn of_table(
        names: Names,
        (role, name): (Role, String),
        table: TableRef,
        sought: Value,
    ) -> Card {
        let (serial, table) = (names.0.heap.serial(table.into()), &names.0.heap[table]);
        let field = |slot| table.slot(slot).map(|(key, value)| (slot, key, value));
        let found = table
            .slot_after(sought)
            .and_then(|after| field(after.checked_sub(1)?))
            .filter(|it| it.1 == sought);
        let mut others: Vec<_> = (0..table.slot_count())
            .filter_map(field)
            .filter(|it| it.1 != sought && it.1 != Meta::Index.into())
            .take(MAX_FIELDS_CONSIDERED)
            .collect();
        others.sort_by_cached_key(|&(_, key, _)| is_bookkeeping(&names.key(key)));
        let view = |(slot, key, value)| FieldView {
            key: names.key(key),
            value: names.value(value),
            sought: key == sought,
            slot,
        };
        let fields: Vec<_> =
            found.into_iter().chain(others).take(MAX_CARD_FIELDS).map(view).collect();
        Card {
            role,
            name,
            table: serial,
            function: None,
            more_fields: table.pairs().count() - fields.len(),
            fields,
        }
    }
}
