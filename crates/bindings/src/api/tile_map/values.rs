//! A map's properties and objects: copies in 3.x, and lasting collections in 2.x.

use std::rc::Rc;

use engine::ObjectId;
use engine::nodes::tile_map::{Values, ValuesId};
use formats::Plist;

use super::text;
use crate::api::cocoa;
use crate::prelude::*;

/// How deeply a table that a script gives may nest.
const MAX_DEPTH: usize = 16;
/// How many values it may hold. A table that appears in it twice counts twice.
const MAX_VALUES: usize = 500_000;

/// All of the values.
pub fn whole(cx: &mut Cx, id: ValuesId) -> Result<Value, Fault> {
    Ok(match collection(cx, id)? {
        Some(collection) => collection.into_lua(cx),
        None => data(cx, id).map(|data| copy(cx, &data))?,
    })
}

/// The value under a key. If there is none, 3.x's binding pushes nothing and yet returns one
/// value, which is the key that it was given.
pub fn entry(cx: &mut Cx, id: ValuesId, key: &str) -> Result<Value, Fault> {
    if let Some(collection) = collection(cx, id)? {
        return Ok(cocoa::entry_of(cx.engine(), collection, key).into_lua(cx));
    }
    Ok(match data(cx, id)?.get(key) {
        Plist::Absent => cx.call.arg(2),
        value => copy(cx, value),
    })
}

/// The first object of this name. If there is none, 3.x gives an empty table.
pub fn object_named(cx: &mut Cx, id: ValuesId, name: &str) -> Result<Value, Fault> {
    let objects = data(cx, id)?;
    cx.engine().charge(objects.items().len());
    let place = objects.items().iter().position(|object| object.get("name").text() == name);
    if let Some(collection) = collection(cx, id)? {
        let collection = collection.into_lua(cx);
        let items = cocoa::items_of(cx, collection)?;
        return Ok(place.and_then(|place| items.get(place).copied()).unwrap_or_default());
    }
    Ok(copy(cx, place.map_or(&Plist::List(Vec::new()), |place| &objects.items()[place])))
}

/// Replaces the values with a copy of a table.
pub fn replace(cx: &mut Cx, id: ValuesId, table: Value) -> Result<(), Fault> {
    table.as_table().ok_or(Fault::Mismatch)?;
    let data = read(cx, table, 0, &mut 0)?;
    *cx.get(id)? = Values::new(data);
    Ok(())
}

fn data(cx: &mut Cx, id: ValuesId) -> Result<Rc<Plist>, Fault> {
    Ok(cx.get(id)?.data().clone())
}

/// 2.x's collection, which is made when it is first wanted.
fn collection(cx: &mut Cx, id: ValuesId) -> Result<Option<ObjectId>, Fault> {
    if cx.engine().quirks.values_are_userdata && cx.get(id)?.collection.is_none() {
        let data = data(cx, id)?;
        let made = cocoa::collection_of(cx.engine(), &data)?;
        cx.engine().retain(made);
        cx.get(id)?.collection = Some(made);
    }
    Ok(cx.get(id)?.collection)
}

fn copy(cx: &mut Cx, data: &Plist) -> Value {
    cx.engine().charge(1);
    match data {
        Plist::Text(content) => text(cx, content),
        Plist::List(items) => items.iter().map(|it| copy(cx, it)).collect::<Vec<_>>().into_lua(cx),
        Plist::Dict(entries) => {
            let table = cx.lua().heap.new_table();
            for (key, value) in entries {
                let (key, value) = (text(cx, key), copy(cx, value));
                cx.lua().heap.set(table, key, value);
            }
            table.into()
        }
        other => other.clone().into_lua(cx),
    }
}

fn read(cx: &mut Cx, value: Value, depth: usize, count: &mut usize) -> Result<Plist, Fault> {
    *count += 1;
    cx.engine().charge(1);
    EngineError::at_most(depth, MAX_DEPTH, "levels of tables in a tile map's properties")?;
    EngineError::at_most(*count, MAX_VALUES, "values in a tile map's properties")?;
    let Some(table) = value.as_table() else {
        let plain = value.as_boolean().map(Plist::Bool).or(value.as_number().map(Plist::Number));
        return plain.map_or_else(|| read_text(cx, value, count).map(Plist::Text), Ok);
    };
    let items: Vec<Value> = cx.convert(value)?;
    if !items.is_empty() {
        let items = items.into_iter().map(|item| read(cx, item, depth + 1, count));
        return items.collect::<Result<_, _>>().map(Plist::List);
    }
    let pairs: Vec<_> = cx.lua().heap[table].pairs().collect();
    let entry = |(key, value)| Ok((read_text(cx, key, count)?, read(cx, value, depth + 1, count)?));
    pairs.into_iter().map(entry).collect::<Result<_, _>>().map(Plist::Dict)
}

/// A long text counts as many values.
fn read_text(cx: &mut Cx, value: Value, count: &mut usize) -> Result<String, Fault> {
    let text: String = cx.convert(value)?;
    *count += text.len() / engine::Links::ITEM_BYTES;
    Ok(text)
}
