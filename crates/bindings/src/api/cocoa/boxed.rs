//! `CCString` and its fellows: plain values made objects, so that a collection can hold them.

use engine::{Links, Object, ObjectId};
use lua::Text;

use crate::api::c_numbers::{atof, atoi};
use crate::api::visual::files;
use crate::api::visual::values::Name;
use crate::prelude::*;

pub const CLASSES: &[Class] = &[
    STRING,
    STRING.also_for(&["CCString"], &[Generation::Quick3, Generation::Cocos3]),
    INTEGER,
    FLOAT,
    DOUBLE,
    BOOL,
];

#[derive(Clone)]
pub struct BoxedText(pub Text);

impl Object for BoxedText {
    fn links(&self, links: &mut Links) {
        links.bytes += self.0.len();
    }
}

#[derive(Clone)]
pub struct BoxedNumber(pub f64);

impl Object for BoxedNumber {
    fn links(&self, _: &mut Links) {}
}

const STRING: Class = class! { "cc.String": "cc.Ref" in [Quick2], |cx, this: BoxedText| {
    static create(text: Text) => create_text(cx, text)?;
    static createWithContentsOfFile(name: Name) =>
        files::contents(cx, &name).map(|bytes| create_text(cx, bytes)).transpose()?;
    fn getCString() => text(cx, this)?;
    fn length() => cx.get(this)?.0.len();
    fn intValue() => atoi(&text(cx, this)?);
    fn uintValue() => atoi(&text(cx, this)?) as u32;
    fn floatValue() => atof(&text(cx, this)?) as f32;
    fn doubleValue() => atof(&text(cx, this)?);
    fn boolValue() => !matches!(&*cx.get(this)?.0, b"" | b"0" | b"false");
    fn compare(other: Text) => text(cx, this)?.cmp(&other) as i32;
    fn isEqual(other: ObjectId) => text(cx, other.cast()).ok() == Some(text(cx, this)?);
}};

const INTEGER: Class = class! { "cc.Integer": "cc.Ref" in [Quick2], |cx, this: BoxedNumber| {
    static create(value: i32) => create(cx, value.into())?;
    fn getValue() => cx.get(this)?.0;
}};

const FLOAT: Class = class! { "cc.Float": "cc.Ref" in [Quick2], |cx, this: BoxedNumber| {
    static create(value: f32) => create(cx, value.into())?;
    fn getValue() => cx.get(this)?.0;
}};

const DOUBLE: Class = class! { "cc.Double": "cc.Ref" in [Quick2], |cx, this: BoxedNumber| {
    static create(value: f64) => create(cx, value)?;
    fn getValue() => cx.get(this)?.0;
}};

const BOOL: Class = class! { "cc.Bool": "cc.Ref" in [Quick2], |cx, this: BoxedNumber| {
    static create(value: bool) => create(cx, value.into())?;
    fn getValue() => cx.get(this)?.0 != 0.0;
}};

fn create(cx: &mut Cx, number: f64) -> Result<Id<BoxedNumber>, EngineError> {
    let class = cx.class();
    cx.engine().create(class, BoxedNumber(number))
}

fn create_text(cx: &mut Cx, text: Text) -> Result<Id<BoxedText>, EngineError> {
    let class = cx.class();
    cx.engine().create(class, BoxedText(text))
}

fn text(cx: &mut Cx, id: Id<BoxedText>) -> Result<Text, Fault> {
    let text = cx.get(id)?.0.clone();
    cx.engine().charge_bytes(text.len());
    Ok(text)
}
