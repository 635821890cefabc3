//! Property lists as Lua tables, and back.

use std::collections::BTreeMap;

use formats::{MAX_PLIST_DEPTH, Plist};

use crate::prelude::*;

/// The most that a table can come to as a property list. A table can hold another many times over.
const MAX_PLIST_BYTES: usize = 16 << 20;

/// What a value counts for, besides its text.
const VALUE_BYTES: usize = 32;

/// Property lists nest only a little, so this may recurse.
impl IntoLua for Plist {
    fn into_lua(self, cx: &mut Cx) -> Value {
        match self {
            Self::Absent => Value::NIL,
            Self::Bool(flag) => flag.into(),
            Self::Number(number) => number.into(),
            Self::Text(text) => text.into_lua(cx),
            Self::List(items) => items.into_lua(cx),
            Self::Dict(entries) => {
                let table = cx.lua().heap.new_table();
                for (key, value) in entries {
                    let value = value.into_lua(cx);
                    cx.lua().heap.set_field(table, key, value);
                }
                table.into()
            }
        }
    }
}

impl FromLua for Plist {
    fn from_lua(cx: &mut Cx, table: Value) -> Result<Self, Fault> {
        table.as_table().ok_or(Fault::Mismatch)?;
        read(cx, table, 0, &mut 0)
    }
}

/// As in the original, a table is a list if it has a first item, and what has no place in a
/// property list is left out.
fn read(cx: &mut Cx, value: Value, depth: usize, bytes: &mut usize) -> Result<Plist, Fault> {
    EngineError::at_most(depth, MAX_PLIST_DEPTH, "levels in a property list")?;
    EngineError::at_most(*bytes, MAX_PLIST_BYTES, "bytes in a property list")?;
    *bytes += VALUE_BYTES;
    cx.engine().charge(1);
    let Some(table) = value.as_table() else {
        return Ok(match (value.as_boolean(), value.as_number(), value.as_string()) {
            (Some(flag), ..) => Plist::Bool(flag),
            (_, Some(number), _) => Plist::Number(number),
            (.., Some(_)) => Plist::Text(text(cx, value, bytes)?),
            _ => Plist::Absent,
        });
    };
    if !cx.lua().heap[table].get(1_usize).is_nil() {
        let items = cx.convert::<Vec<Value>>(value)?.into_iter();
        let items = items.map(|item| read(cx, item, depth + 1, bytes));
        return items.collect::<Result<_, _>>().map(Plist::List);
    }
    let mut entries = BTreeMap::new();
    for (key, value) in cx.lua().heap[table].pairs().collect::<Vec<_>>() {
        if let Ok(key) = text(cx, key, bytes) {
            entries.insert(key, read(cx, value, depth + 1, bytes)?);
        }
    }
    Ok(Plist::Dict(entries))
}

fn text(cx: &mut Cx, value: Value, bytes: &mut usize) -> Result<String, Fault> {
    cx.convert::<String>(value).inspect(|text| *bytes += text.len())
}
