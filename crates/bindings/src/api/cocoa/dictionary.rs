//! `CCDictionary`, and property lists read as collections.

use std::collections::BTreeMap;

use engine::{Engine, Links, Object, ObjectId};
use formats::Plist;
use rustc_hash::FxHashMap;

use super::array::{Array, list_to_lua};
use super::boxed::{BoxedNumber, BoxedText};
use super::check_size;
use crate::api::visual::files::read_plist;
use crate::prelude::*;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Number(i32),
    Name(String),
}

impl FromLua for Key {
    /// tolua tries the overload for numbers first, and it takes a string that spells one.
    fn from_lua(cx: &mut Cx, value: Value) -> Result<Self, Fault> {
        let number = cx.convert(value).map(Self::Number);
        number.or_else(|_| cx.convert(value).map(Self::Name))
    }
}

#[derive(Clone, Default)]
pub struct Dictionary {
    /// Each key's place in the order of arrival.
    places: FxHashMap<Key, u64>,
    values: BTreeMap<u64, ObjectId>,
    arrivals: u64,
}

impl Object for Dictionary {
    fn links(&self, links: &mut Links) {
        links.retained(self.values.values().copied());
        for key in self.places.keys() {
            links.bytes += 48 + if let Key::Name(name) = key { name.len() } else { 0 };
        }
    }
}

impl Dictionary {
    fn get(&self, key: &Key) -> Option<ObjectId> {
        self.values.get(self.places.get(key)?).copied()
    }

    /// Returns the value that was there.
    fn insert(&mut self, key: Key, value: ObjectId) -> Option<ObjectId> {
        self.arrivals += 1;
        self.values.insert(self.arrivals, value);
        self.values.remove(&self.places.insert(key, self.arrivals)?)
    }

    fn remove(&mut self, key: &Key) -> Option<ObjectId> {
        self.values.remove(&self.places.remove(key)?)
    }

    /// The keys in order of arrival: all of them, or those of one value.
    fn keys(&self, wanted: Option<ObjectId>) -> Vec<Key> {
        let is_wanted = |place| wanted.is_none() || self.values.get(place) == wanted.as_ref();
        let mut found: Vec<_> = self.places.iter().filter(|&(_, place)| is_wanted(place)).collect();
        found.sort_by_key(|&(_, place)| place);
        found.into_iter().map(|(key, _)| key.clone()).collect()
    }
}

type DictionaryId = Id<Dictionary>;

pub const DICTIONARY: Class = class! {
    "cc.Dictionary": "cc.Ref" in [Quick2], |cx, this: Dictionary| {
        static create() => cx.engine().create("cc.Dictionary", Dictionary::default())?;
        static createWithDictionary(other: DictionaryId) => {
            let copy = cx.get(other)?.clone();
            cx.engine().charge(copy.values.len());
            cx.engine().create("cc.Dictionary", copy)?
        };
        static createWithContentsOfFile | createWithContentsOfFileThreadSafe(file: String) =>
            from_file(cx, &file)?;

        fn count() => cx.get(this)?.values.len();
        fn allKeys() => keys(cx, this, None)?;
        fn allKeysForObject(value: ObjectId) => keys(cx, this, Some(value))?;
        fn objectForKey(key: Key) => find(cx, this, &key)?;
        fn valueForKey(key: Key) => match find(cx, this, &key)?.map(Id::cast::<BoxedText>) {
            Some(text) if cx.get(text).is_ok() => text.erased(),
            _ => boxed_text(cx.engine(), "")?,
        };

        fn setObject(value: ObjectId, key: Key) => {
            check_size(cx.get(this)?.values.len() + 1)?;
            let old = cx.get(this)?.insert(key, value);
            cx.engine().exchange(old, Some(value))
        };
        fn removeObjectForKey(key: Key) => remove(cx, this, &key)?;
        fn removeObjectsForKeys(names: Vec<Id<BoxedText>>) => for name in names {
            let key = cx.get(name)?.0.clone().into_lua(cx);
            let key = cx.convert(key)?;
            remove(cx, this, &key)?;
        };
        fn removeAllObjects() => for &value in std::mem::take(cx.get(this)?).values.values() {
            cx.engine().release(value);
        };
    }
};

/// A property list may have names that spell numbers.
fn find(cx: &mut Cx, id: DictionaryId, key: &Key) -> Result<Option<ObjectId>, Fault> {
    let entries = &*cx.get(id)?;
    let by_name = || match key {
        Key::Number(number) => entries.get(&Key::Name(number.to_string())),
        Key::Name(_) => None,
    };
    Ok(entries.get(key).or_else(by_name))
}

/// A new dictionary of objects under their names.
pub fn dictionary_of(
    engine: &mut Engine,
    entries: Vec<(String, ObjectId)>,
) -> Result<ObjectId, EngineError> {
    let mut dictionary = Dictionary::default();
    for (name, value) in entries {
        dictionary.insert(Key::Name(name), value);
    }
    engine.create("cc.Dictionary", dictionary).map(Id::erased)
}

/// What a dictionary holds under a name.
pub fn entry_of(engine: &Engine, dictionary: ObjectId, name: &str) -> Option<ObjectId> {
    engine.get::<Dictionary>(dictionary.cast())?.get(&Key::Name(name.into()))
}

fn remove(cx: &mut Cx, id: DictionaryId, key: &Key) -> Result<(), Fault> {
    if let Some(value) = cx.get(id)?.remove(key) {
        cx.engine().release(value);
    }
    Ok(())
}

/// An empty dictionary gives nil.
fn keys(cx: &mut Cx, id: DictionaryId, wanted: Option<ObjectId>) -> Result<Value, Fault> {
    let dictionary = cx.get(id)?;
    let (count, keys) = (dictionary.values.len(), dictionary.keys(wanted));
    if count == 0 {
        return Ok(Value::NIL);
    }
    let engine = cx.engine();
    engine.charge(count);
    let keys = keys.into_iter().map(|key| match key {
        Key::Name(name) => boxed_text(engine, &name),
        Key::Number(number) => {
            engine.create("cc.Integer", BoxedNumber(number.into())).map(Id::erased)
        }
    });
    let keys = keys.collect::<Result<_, _>>()?;
    list_to_lua(cx, keys)
}

fn boxed_text(engine: &mut Engine, text: &str) -> Result<ObjectId, EngineError> {
    let text = BoxedText(text.as_bytes().into());
    engine.create("cc.String", text).map(Id::erased)
}

/// A property list as a collection of the class being called, if it is of that kind.
pub fn from_file(cx: &mut Cx, name: &str) -> Result<Option<ObjectId>, Fault> {
    let (plist, class, engine) = (read_plist(cx, name), cx.class(), cx.engine());
    let root = plist.map(|root| objects(engine, &root)).transpose()?;
    Ok(root.filter(|&root| engine.objects.class(root) == Some(class)))
}

/// Every leaf becomes a string. The parser has bounded the depth.
pub fn objects(engine: &mut Engine, plist: &Plist) -> Result<ObjectId, EngineError> {
    engine.charge(1);
    match plist {
        Plist::List(items) => {
            let items = items.iter().map(|item| objects(engine, item));
            let array = Array::Own(items.collect::<Result<_, _>>()?);
            engine.create("cc.Array", array).map(Id::erased)
        }
        Plist::Dict(entries) => {
            let mut dictionary = Dictionary::default();
            for (name, value) in entries {
                dictionary.insert(Key::Name(name.clone()), objects(engine, value)?);
            }
            engine.create("cc.Dictionary", dictionary).map(Id::erased)
        }
        Plist::Bool(flag) => boxed_text(engine, if *flag { "1" } else { "0" }),
        Plist::Number(number) => boxed_text(engine, &number.to_string()),
        Plist::Text(_) | Plist::Absent => boxed_text(engine, plist.text()),
    }
}
