//! Between Lua values and Rust's, by tolua's rules: a number accepts a string that spells one, a
//! string accepts a number or nil, a boolean accepts only booleans and nil, and integers are cut
//! short.

use engine::{Handler, Id, Object, ObjectId, Operation};
use formats::file_name;
use lua::{Text, Value};

use super::api::cocoa;
use super::context::{Cx, Fault};
use super::objects::{object_of, userdata_of};

/// What a binding can take as a parameter.
pub trait FromLua: Sized {
    /// How many arguments it stands for.
    const FEWEST: usize = 1;
    const MOST: usize = 1;

    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault>;

    /// Reads it from the call's next arguments.
    fn take(cx: &mut Cx) -> Result<Self, Fault> {
        let value = cx.next_argument().unwrap_or_default();
        Self::from_lua(cx, value)
    }
}

/// What can be given to Lua as one value.
pub trait IntoLua {
    fn into_lua(self, cx: &mut Cx) -> Value;
}

/// An argument that must be given, but may be nil or a freed object.
pub struct OrNil<T>(pub Option<T>);

/// All the remaining arguments.
pub struct Rest<T>(pub Vec<T>);

impl FromLua for Value {
    fn from_lua(_: &mut Cx, value: Value) -> Result<Self, Fault> {
        Ok(value)
    }
}

impl FromLua for bool {
    fn from_lua(_: &mut Cx, value: Value) -> Result<Self, Fault> {
        value.non_nil().map_or(Some(false), Value::as_boolean).ok_or(Fault::Mismatch)
    }
}

impl FromLua for f64 {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        cx.lua().coerce(value).ok_or(Fault::Mismatch)
    }
}

impl FromLua for f32 {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        f64::from_lua(cx, value).map(|number| number as f32)
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl FromLua for $integer {
            fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
                // Going through a wider integer wraps as C does: an opacity of 256 is 0.
                f64::from_lua(cx, value).map(|number| number as i64 as $integer)
            }
        }
    )*};
}

integers!(u8, i16, u16, i32, u32);

/// A string's bytes as they are.
impl FromLua for Text {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        if value.is_nil() {
            return Ok(Text::default());
        }
        let string = cx.lua().heap.to_string(value).ok_or(Fault::Mismatch)?;
        let text = cx.lua().heap[string].clone();
        // Whoever takes it is likely to copy it, and may keep the copy.
        cx.engine().charge_bytes(text.len());
        Ok(text)
    }
}

/// Any string may name a file, so bytes that are not UTF-8 are spelt as in a file's name.
impl FromLua for String {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        Ok(file_name::from_bytes(&Text::from_lua(cx, value)?))
    }
}

impl FromLua for Handler {
    fn from_lua(_: &mut Cx, value: Value) -> Result<Self, Fault> {
        value.is_function().then(|| Handler(value.to_bits())).ok_or(Fault::Mismatch)
    }
}

impl FromLua for ObjectId {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let id = object_of(cx.lua(), value.non_nil().ok_or(Fault::Null)?).ok_or(Fault::Mismatch)?;
        if cx.engine().objects.is_alive(id) { Ok(id) } else { Err(Fault::Null) }
    }
}

impl<T: Object> FromLua for Id<T> {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let id = ObjectId::from_lua(cx, value)?;
        cx.downcast(id).ok_or(Fault::Mismatch)
    }
}

/// As a parameter, one that may be left out. A nil in its place is an argument like any other.
impl<T: FromLua> FromLua for Option<T> {
    const FEWEST: usize = 0;

    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        value.non_nil().map(|value| T::from_lua(cx, value)).transpose()
    }

    fn take(cx: &mut Cx) -> Result<Self, Fault> {
        cx.next_argument().map(|value| T::from_lua(cx, value)).transpose()
    }
}

impl<T: FromLua> FromLua for OrNil<T> {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        match Option::from_lua(cx, value) {
            Err(Fault::Null) => Ok(Self(None)),
            other => other.map(Self),
        }
    }
}

/// The items of a table, up to its length, or of one of 2.x's collections.
impl<T: FromLua> FromLua for Vec<T> {
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let Some(table) = value.as_table() else {
            let items = cocoa::items_of(cx, value)?.into_iter();
            return items.map(|item| T::from_lua(cx, item)).collect();
        };
        let mut items = Vec::new();
        // A hole ends it early, since a table with holes can have an enormous length.
        for index in 1..=cx.lua().heap[table].length() {
            let Some(item) = cx.lua().heap[table].get(index).non_nil() else {
                break;
            };
            cx.engine().charge(1);
            items.push(T::from_lua(cx, item)?);
        }
        Ok(items)
    }
}

impl<T: FromLua> FromLua for Rest<T> {
    const FEWEST: usize = 0;
    const MOST: usize = usize::MAX / 2;

    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        Ok(Self(vec![T::from_lua(cx, value)?]))
    }

    fn take(cx: &mut Cx) -> Result<Self, Fault> {
        let mut items = Vec::new();
        while let Some(value) = cx.next_argument() {
            cx.engine().charge(1);
            items.push(T::from_lua(cx, value)?);
        }
        Ok(Self(items))
    }
}

macro_rules! plain_values {
    ($($type:ty),*) => {$(
        impl IntoLua for $type {
            fn into_lua(self, _: &mut Cx) -> Value {
                self.into()
            }
        }
    )*};
}

plain_values!(Value, bool, f32, f64, u8, i32, u32, usize);

impl IntoLua for &str {
    fn into_lua(self, cx: &mut Cx) -> Value {
        cx.lua().string(self).into()
    }
}

/// A string that came from Lua gets its own bytes back, even those that are not UTF-8.
impl IntoLua for String {
    fn into_lua(self, cx: &mut Cx) -> Value {
        cx.lua().string(file_name::to_bytes(&self)).into()
    }
}

impl IntoLua for Text {
    fn into_lua(self, cx: &mut Cx) -> Value {
        cx.lua().string(self).into()
    }
}

impl IntoLua for Handler {
    fn into_lua(self, _: &mut Cx) -> Value {
        Value::from_bits(self.0)
    }
}

impl<T: ?Sized> IntoLua for Id<T> {
    fn into_lua(self, cx: &mut Cx) -> Value {
        userdata_of(cx.lua(), self.erased())
    }
}

impl<T: IntoLua> IntoLua for Option<T> {
    fn into_lua(self, cx: &mut Cx) -> Value {
        self.map_or(Value::NIL, |value| value.into_lua(cx))
    }
}

impl<T: IntoLua> IntoLua for Vec<T> {
    fn into_lua(self, cx: &mut Cx) -> Value {
        let items: Vec<_> = self.into_iter().map(|item| item.into_lua(cx)).collect();
        cx.engine().charge(items.len());
        cx.lua().heap.new_list(&items).into()
    }
}

/// What the body of a binding can come to.
pub trait Reply {
    fn reply(self, cx: &mut Cx) -> Result<Returned, Fault>;
}

/// A [`Reply`], converted.
pub enum Returned {
    /// The method has nothing to say. Most then return `self`, so that calls can be chained.
    Done(Operation),
    Nothing,
    One(Value),
    Two(Value, Value),
    After(Operation, Value),
}

/// A result to return once an operation has run.
pub struct After<T>(pub Operation, pub T);

impl<T: IntoLua> Reply for T {
    fn reply(self, cx: &mut Cx) -> Result<Returned, Fault> {
        Ok(Returned::One(self.into_lua(cx)))
    }
}

/// What another binding has returned.
impl Reply for Returned {
    fn reply(self, _: &mut Cx) -> Result<Returned, Fault> {
        Ok(self)
    }
}

impl Reply for () {
    fn reply(self, _: &mut Cx) -> Result<Returned, Fault> {
        Ok(Returned::Done(Operation::done()))
    }
}

impl<A: IntoLua, B: IntoLua> Reply for (A, B) {
    fn reply(self, cx: &mut Cx) -> Result<Returned, Fault> {
        Ok(Returned::Two(self.0.into_lua(cx), self.1.into_lua(cx)))
    }
}

/// A list of objects to return: a table, or in 2.x a `CCArray`.
pub struct Objects<T: ?Sized>(pub Vec<Id<T>>);

impl<T: ?Sized> Reply for Objects<T> {
    fn reply(self, cx: &mut Cx) -> Result<Returned, Fault> {
        cocoa::list_to_lua(cx, self.0).map(Returned::One)
    }
}

impl Reply for Operation {
    fn reply(self, _: &mut Cx) -> Result<Returned, Fault> {
        Ok(Returned::Done(self))
    }
}

impl<T: IntoLua> Reply for After<T> {
    fn reply(self, cx: &mut Cx) -> Result<Returned, Fault> {
        Ok(Returned::After(self.0, self.1.into_lua(cx)))
    }
}
