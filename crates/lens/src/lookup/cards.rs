//! A lookup as the Lookup pane shows it: a card for each place searched.

use lua::{Finding, Searched, TableRef, Value};
use project::Language;
use serde::Serialize;
use tsify::Tsify;

use super::observer::{LookupKind, ObservedLookup};
use super::sentences::{link_label, sentence};
use crate::model::{Names, Role, clip_source, is_bookkeeping};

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
    /// The hops so far.
    pub hops: Vec<HopView>,
    /// The table whose field a write has just hidden.
    pub shadowed: Option<Card>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HopView {
    #[serde(flatten)]
    pub card: Card,
    /// The label of the arrow that leads here.
    pub via: Option<String>,
    pub outcome: HopOutcome,
    pub sentence: String,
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
        LookupView {
            kind: lookup.kind,
            key: names.key(lookup.key),
            expression: clip_source(&lookup.location),
            result: lookup.result.map(|value| names.value(value)),
            hops: (0..lookup.hops.len())
                .map(|index| HopView::new(names, lookup, index, language))
                .collect(),
            shadowed: shadowed
                .map(|table| Card::new(names, names.of_table(table), Some(table), lookup.key)),
        }
    }
}

impl HopView {
    fn new(names: Names, lookup: &ObservedLookup, index: usize, language: Language) -> HopView {
        let hop = lookup.hops[index];
        let table = match hop.place {
            Searched::Table(table) | Searched::NativeClass(table) => Some(table),
            Searched::Function(_) => None,
        };
        HopView {
            card: Card::new(names, names.of_hop(lookup, index), table, lookup.key),
            via: hop.link.map(|link| link_label(link, language)),
            outcome: match hop.finding {
                Finding::Miss { .. } => HopOutcome::Miss,
                Finding::Found(_) => HopOutcome::Found,
                Finding::Called => HopOutcome::Called,
                Finding::Replaced(_) | Finding::Added { .. } => HopOutcome::Written,
            },
            sentence: sentence(names, lookup, index, language),
        }
    }
}

impl Card {
    /// The sought field comes first, then the program's own, then a class library's.
    fn new(
        names: Names,
        (role, name): (Role, String),
        table: Option<TableRef>,
        sought: Value,
    ) -> Card {
        let serial = table.and_then(|table| names.0.heap.serial(table.into()));
        let Some(table) = table.map(|table| &names.0.heap[table]) else {
            return Card { role, name, table: None, fields: Vec::new(), more_fields: 0 };
        };
        let field = |slot| table.slot(slot).map(|(key, value)| (slot, key, value));
        let found = table
            .slot_after(sought)
            .and_then(|after| field(after.checked_sub(1)?))
            .filter(|it| it.1 == sought);
        let mut others: Vec<_> = (0..table.slot_count())
            .filter_map(field)
            .filter(|it| it.1 != sought)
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
            more_fields: table.pairs().count() - fields.len(),
            fields,
        }
    }
}
