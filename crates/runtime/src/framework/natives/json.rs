//! Reads JSON straight into Lua values. `serde_json` refuses nesting deeper than 128 levels, which
//! bounds the recursion.

use std::fmt;

use lua::{Call, Machine, Outcome, Throw, Value};
use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

/// Generous sizes in Lua's heap, by which room is reserved before anything is built.
const BYTES_PER_TABLE: usize = 96;
const BYTES_PER_ITEM: usize = 48;

/// The first of the last 256 characters.
const LENT_CHARACTERS: u32 = 0x10_ff00;

/// Takes a text, and whether that may be in another encoding than UTF-8.
pub fn decode(call: &mut Call) -> Outcome {
    let text = call.text(1)?;
    call.lua.charge(text.len());
    call.lua.reserve(decoded_size(&text))?;
    let is_foreign = call.arg(2).is_truthy() && std::str::from_utf8(&text).is_err();
    let widened = is_foreign.then(|| widen(&text));
    let mut reader =
        serde_json::Deserializer::from_slice(widened.as_deref().map_or(&text, str::as_bytes));
    let value = Builder { lua: call.lua, is_widened: widened.is_some() }.deserialize(&mut reader);
    match value.and_then(|value| reader.end().map(|()| value)) {
        Ok(value) => call.ret(value),
        Err(problem) => Err(Throw::Error(call.lua.string(problem.to_string()).into())),
    }
}

/// lua-cjson passes any byte through, so games keep their data in GBK. `serde_json` insists on
/// UTF-8, so there each high byte is lent a character of private use.
fn widen(text: &[u8]) -> String {
    let lend = |byte: u8| char::from_u32(LENT_CHARACTERS + u32::from(byte));
    text.iter()
        .filter_map(|&byte| if byte.is_ascii() { Some(byte.into()) } else { lend(byte) })
        .collect()
}

fn narrow(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match u32::from(character).checked_sub(LENT_CHARACTERS) {
            Some(byte) => bytes.push(byte as u8),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}

fn decoded_size(text: &[u8]) -> usize {
    let cost = |byte: &u8| match byte {
        b'{' | b'[' => BYTES_PER_TABLE,
        b',' | b':' => BYTES_PER_ITEM,
        _ => 1,
    };
    text.iter().map(cost).fold(0, usize::saturating_add)
}

struct Builder<'lua> {
    lua: &'lua mut Machine,
    is_widened: bool,
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::NIL)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok((value as f64).into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok((value as f64).into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(if self.is_widened { self.lua.string(narrow(value)) } else { self.lua.string(value) }
            .into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let (table, mut count) = (self.lua.heap.new_table(), 0.0);
        while let Some(item) = items.next_element_seed(&mut *self)? {
            count += 1.0;
            self.lua.heap.set(table, count, item);
        }
        Ok(table.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let table = self.lua.heap.new_table();
        while let Some(key) = entries.next_key_seed(&mut *self)? {
            let value = entries.next_value_seed(&mut *self)?;
            self.lua.heap.set(table, key, value);
        }
        Ok(table.into())
    }
}
