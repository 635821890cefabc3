//! Writes Lua values as JSON, by the rules of lua-cjson.
//!
//! Lua's strings are bytes, which lua-cjson passes through whatever their encoding, and serde's are
//! Unicode. So each byte goes through serde as the character of the same number, and back again.

use std::cell::Cell;

use lua::{Call, Heap, Kind, Outcome, Table, TableRef, Throw, Value, number};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;

const MAX_DEPTH: usize = 1_000;
/// A table that is met many times is written each time, so a small heap can make a vast text.
const MAX_WORK: usize = 128 << 20;
/// What a value or a table's slot counts for, where a byte of a string counts for one.
const WORK_PER_VALUE: usize = 8;
/// An array may have holes, unless it is longer than this and more than half empty.
const SAFE_ARRAY_LENGTH: f64 = 10.0;

/// Takes a value, and the one that stands for `null` in it.
pub fn encode(call: &mut Call) -> Outcome {
    let writer = Writer { heap: &call.lua.heap, null: call.arg(2), work: Cell::new(0) };
    let json = serde_json::to_string(&Item { writer: &writer, value: call.arg(1), depth: 0 });
    let work = writer.work.get();
    call.lua.charge(work);
    let json = json.map_err(|problem| Throw::Error(call.lua.string(problem.to_string()).into()))?;
    // These two occur only in strings, where lua-cjson escapes them.
    let json = json.replace('/', "\\/").replace('\x7f', "\\u007f");
    call.lua.reserve(json.len())?;
    call.ret_string(json.chars().map(|character| character as u8).collect::<Vec<_>>())
}

struct Writer<'a> {
    heap: &'a Heap,
    null: Value,
    work: Cell<usize>,
}

impl Writer<'_> {
    fn spend<E: Error>(&self, work: usize) -> Result<(), E> {
        self.work.set(self.work.get() + work);
        if self.work.get() > MAX_WORK {
            return Err(E::custom(format_args!(
                "Cannot serialise: the text is limited to about {} MB",
                MAX_WORK >> 20
            )));
        }
        Ok(())
    }

    /// A string, or a number as Lua writes it.
    fn text<E: Error>(&self, value: Value) -> Result<String, E> {
        let mut digits = Vec::new();
        let bytes = match value.kind() {
            Kind::String(text) => &self.heap[text][..],
            Kind::Number(number) => {
                number::write(number, &mut digits);
                &digits
            }
            _ => return Err(refusal(value.type_name(), "table key must be a number or string")),
        };
        self.spend(bytes.len())?;
        Ok(bytes.iter().copied().map(char::from).collect())
    }
}

struct Item<'a> {
    writer: &'a Writer<'a>,
    value: Value,
    /// How many tables enclose it.
    depth: usize,
}

struct Key<'a>(&'a Writer<'a>, Value);

impl Serialize for Key<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.0.text::<S::Error>(self.1)?)
    }
}

impl Serialize for Item<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Item { writer, value, .. } = *self;
        writer.spend::<S::Error>(WORK_PER_VALUE)?;
        match value.kind() {
            Kind::Nil => out.serialize_unit(),
            _ if value == writer.null => out.serialize_unit(),
            Kind::Boolean(truth) => out.serialize_bool(truth),
            Kind::String(_) => out.serialize_str(&writer.text::<S::Error>(value)?),
            Kind::Number(number) if number.is_finite() => {
                let digits = RawValue::from_string(writer.text::<S::Error>(value)?);
                digits.map_err(Error::custom)?.serialize(out)
            }
            Kind::Number(_) => Err(refusal("number", "must not be NaN or Inf")),
            Kind::Table(table) => self.serialize_table(table, out),
            _ => Err(refusal(value.type_name(), "type not supported")),
        }
    }
}

impl Item<'_> {
    fn serialize_table<S: Serializer>(&self, handle: TableRef, out: S) -> Result<S::Ok, S::Error> {
        let (writer, depth) = (self.writer, self.depth + 1);
        if depth > MAX_DEPTH {
            return Err(Error::custom(format_args!(
                "Cannot serialise, excessive nesting ({depth})"
            )));
        }
        let table = &writer.heap[handle];
        writer.spend::<S::Error>(table.slot_count())?;
        let item = |value| Item { writer, value, depth };
        match array_length::<S::Error>(table)? {
            0 => {
                let (entries, places) = writer.heap.traverse(handle);
                writer.spend::<S::Error>(places)?;
                out.collect_map(
                    entries.into_iter().map(|(key, value)| (Key(writer, key), item(value))),
                )
            }
            length => out.collect_seq((1..=length).map(|index| item(table.get(index)))),
        }
    }
}

/// 0 unless every key is a positive whole number.
fn array_length<E: Error>(table: &Table) -> Result<usize, E> {
    let (mut length, mut count) = (0.0, 0.0);
    for (key, _) in table.pairs() {
        match key.as_number().filter(|index| *index >= 1.0 && index.fract() == 0.0) {
            Some(index) => (length, count) = (index.max(length), count + 1.0),
            None => return Ok(0),
        }
    }
    if length > SAFE_ARRAY_LENGTH && length > 2.0 * count {
        return Err(refusal("table", "excessively sparse array"));
    }
    Ok(length as usize)
}

fn refusal<E: Error>(what: &str, why: &str) -> E {
    E::custom(format_args!("Cannot serialise {what}: {why}"))
}
