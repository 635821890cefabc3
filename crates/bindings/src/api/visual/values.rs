//! The arguments and results that several visual classes share.

use std::ops::Deref;

use engine::text::Align;

use crate::prelude::*;

/// The longest name that a file, a font or a sprite frame can have.
pub const MAX_NAME_BYTES: usize = 1024;

/// The name of a file, a font or a sprite frame. The engine may keep it, so it is bounded.
pub struct Name(String);

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl FromLua for Name {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let name: String = cx.convert(value)?;
        EngineError::at_most(name.len(), MAX_NAME_BYTES, "bytes in a name")?;
        Ok(Self(name))
    }
}

/// A colour whose channels go from 0 to 1, as `cc.c4f` makes it.
#[derive(Clone, Copy)]
pub struct Ink(pub Color);

impl FromLua for Ink {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let ColorF(channels) = cx.convert(value)?;
        let [r, g, b, a] = channels.map(|channel| (channel * 255.0) as u8);
        Ok(Self(Color { r, g, b, a }))
    }
}

impl IntoLua for Ink {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let Color { r, g, b, a } = self.0;
        ColorF([r, g, b, a].map(|channel| f32::from(channel) / 255.0)).into_lua(cx)
    }
}

impl FromLua for Align {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        Ok(match cx.convert::<i32>(value)? {
            1 => Self::Center,
            2 => Self::End,
            _ => Self::Start,
        })
    }
}

/// A new table with these fields.
pub fn table_of(cx: &mut Cx, fields: &[(&str, Value)]) -> Value {
    let heap = &mut cx.lua().heap;
    let table = heap.new_table();
    for &(name, value) in fields {
        heap.set_field(table, name, value);
    }
    table.into()
}
