//! A lookup as the Lookup pane shows it: a card for each place searched.

use serde::Serialize;
use tsify::Tsify;

use super::names::{Names, Role, clip};
use super::sentences::{link_label, sentence};
use super::trails::Trail;
use crate::lua::{Access, Finding, Searched, TableRef, Value};

const FIELDS_ON_A_CARD: usize = 6;
/// A larger table's fields are chosen from its first so many.
const FIELDS_CONSIDERED: usize = 200;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum LookupKind {
    Read,
    Write,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HopView {
    #[serde(flatten)]
    pub card: Card,
    /// The label of the arrow that leads here.
    pub via: Option<&'static str>,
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
    pub fields: Vec<FieldView>,
    pub more_fields: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct FieldView {
    pub key: String,
    pub value: String,
    pub sought: bool,
}

impl From<Access> for LookupKind {
    fn from(access: Access) -> LookupKind {
        if matches!(access, Access::Read) {
            LookupKind::Read
        } else {
            LookupKind::Write
        }
    }
}

impl LookupView {
    pub(super) fn new(names: Names, trail: &Trail) -> LookupView {
        let source = clip(trail.location.chunk.text(trail.location.span));
        let shadowed = trail.hops.last().and_then(|hop| match hop.finding {
            Finding::Added { shadows } => shadows,
            _ => None,
        });
        LookupView {
            kind: trail.access.into(),
            key: names.key(trail.key),
            expression: source.split_whitespace().collect::<Vec<_>>().join(" "),
            result: trail.result.map(|value| names.value(value)),
            hops: (0..trail.hops.len())
                .map(|index| HopView::new(names, trail, index))
                .collect(),
            shadowed: shadowed
                .map(|table| Card::new(names, names.of_table(table), Some(table), trail.key)),
        }
    }
}

impl HopView {
    fn new(names: Names, trail: &Trail, index: usize) -> HopView {
        let hop = trail.hops[index];
        let table = match hop.place {
            Searched::Table(table) | Searched::NativeClass(table) => Some(table),
            Searched::Function(_) => None,
        };
        HopView {
            card: Card::new(names, names.of_hop(trail, index), table, trail.key),
            via: hop.link.map(link_label),
            outcome: match hop.finding {
                Finding::Miss { .. } => HopOutcome::Miss,
                Finding::Found(_) => HopOutcome::Found,
                Finding::Called => HopOutcome::Called,
                Finding::Replaced(_) | Finding::Added { .. } => HopOutcome::Written,
            },
            sentence: sentence(names, trail, index),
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
        let Some(table) = table.map(|table| &names.0.heap[table]) else {
            return Card {
                role,
                name,
                fields: Vec::new(),
                more_fields: 0,
            };
        };
        let view = |(key, value)| FieldView {
            key: names.key(key),
            value: names.value(value),
            sought: key == sought,
        };
        let mut others: Vec<_> = table
            .pairs()
            .filter(|(key, _)| *key != sought)
            .take(FIELDS_CONSIDERED)
            .collect();
        others.sort_by_cached_key(|&(key, _)| is_bookkeeping(&names.key(key)));
        let found = table.get(sought).non_nil().map(|value| (sought, value));
        let fields: Vec<_> = found
            .into_iter()
            .chain(others)
            .take(FIELDS_ON_A_CARD)
            .map(view)
            .collect();
        Card {
            role,
            name,
            more_fields: table.pairs().count() - fields.len(),
            fields,
        }
    }
}

fn is_bookkeeping(key: &str) -> bool {
    key.starts_with("__") || key.starts_with('.') || matches!(key, "class" | "new" | "super")
}
