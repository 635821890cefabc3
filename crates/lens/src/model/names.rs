//! What to call the places that a lookup searches, and the values that it finds.

use lua::{Hop, Kind, Link, Location, Machine, Meta, Searched, TableRef, Value};
use project::Language;
use serde::Serialize;
use tsify::Tsify;

use super::ObjectModel;
use super::conventions::{CLASS_NAME, PLAIN_NAME};
use crate::lookup::ObservedLookup;
use crate::source::Heading;

/// The most characters shown of a string or a name.
const MAX_TEXT_CHARS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// An instance of a class.
    Object,
    /// The table of a native object's Lua fields.
    Peer,
    Class,
    Table,
    Function,
    /// A class of the engine's.
    Native,
}

/// Bytes as text of a length that fits a card.
pub fn clip(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_TEXT_CHARS * 4 + 1)]);
    match text.char_indices().nth(MAX_TEXT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into_owned(),
    }
}

/// The source at a location, on one line.
pub fn clip_source(location: &Location) -> String {
    clip(location.chunk.text(location.span)).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a Machine);

impl Names<'_> {
    /// The role and name of the place that one of a lookup's hops searched.
    pub fn of_hop(
        self,
        lookup: &ObservedLookup,
        index: usize,
        language: Language,
    ) -> (Role, String) {
        let hop = lookup.hops[index];
        match (hop.place, hop.link) {
            (Searched::Function(function), _) => (Role::Function, self.function(function)),
            (Searched::Table(peer), Some(Link::Peer)) => {
                (Role::Peer, self.peer(peer, lookup.object))
            }
            // Most lookups are into plain data, which is not worth a search for a description.
            (Searched::Table(table), None) if !lookup.is_nested() && self.is_plain_data(table) => {
                (self.role(table), self.of_table(table))
            }
            (Searched::Table(table) | Searched::NativeClass(table), _) => {
                self.title(table, language)
            }
        }
    }

    fn is_plain_data(self, table: TableRef) -> bool {
        let table = &self.0.heap[table];
        table.metatable().is_none() && table.get(Meta::Index).is_nil()
    }

    /// A hop's role as `trace` and exercises define it. They count only the classes of `class()`.
    pub fn documented_role(self, hop: Hop) -> Role {
        match (hop.place, hop.link) {
            (Searched::Function(_), _) => Role::Function,
            (Searched::Table(_), Some(Link::Peer)) => Role::Peer,
            (Searched::Table(table) | Searched::NativeClass(table), link) => {
                if bindings::class_name(self.0, table).is_some() {
                    Role::Native
                } else if self.declared(table).is_some() {
                    Role::Class
                } else if link.is_none() && self.class_of(table).is_some() {
                    Role::Object
                } else {
                    Role::Table
                }
            }
        }
    }

    /// A table's proper name, or else its number.
    pub fn of_table(self, table: TableRef) -> String {
        self.proper(table).unwrap_or_else(|| self.numbered(table))
    }

    pub fn numbered(self, table: TableRef) -> String {
        format!("table #{}", self.0.heap.serial(table.into()).unwrap_or(0))
    }

    /// A value as it would be written, or else what it is.
    pub fn value(self, value: Value) -> String {
        match value.kind() {
            Kind::String(_) => format!("\"{}\"", self.key(value).replace('\n', "\\n")),
            Kind::Table(table) => self.proper(table).unwrap_or_else(|| "table".to_owned()),
            Kind::Userdata(userdata) => match self.0.heap[userdata].peer {
                Some(peer) => self.peer(peer, value),
                None => self.native_object(value, None),
            },
            Kind::Closure(_) | Kind::Native(_) | Kind::Thread(_) => value.type_name().to_owned(),
            Kind::Nil | Kind::Boolean(_) | Kind::Number(_) => {
                let mut text = Vec::new();
                self.0.heap.write_plainly(value, &mut text);
                clip(&text)
            }
        }
    }

    /// A string bare, and any other value in brackets.
    pub fn key(self, key: Value) -> String {
        match key.as_string() {
            Some(name) => clip(&self.0.heap[name]),
            None => format!("[{}]", self.value(key)),
        }
    }

    /// The name that a table has from `class()`.
    pub fn declared(self, table: TableRef) -> Option<String> {
        Some(clip(&self.0.heap[self.0.heap.field(table, CLASS_NAME).as_string()?]))
    }

    /// The name that other libraries give a class. It means something else in any other table.
    pub fn plainly_declared(self, class: TableRef) -> Option<String> {
        Some(clip(&self.0.heap[self.0.heap.field(class, PLAIN_NAME).as_string()?]))
    }

    /// The class that `class()` has given this name.
    pub fn class_called(self, name: &str) -> Option<TableRef> {
        let heap = &self.0.heap;
        let name = Value::from(heap.interned(name)?);
        let mut named = heap.tables().filter(|&table| heap.field(table, CLASS_NAME) == name);
        named.find(|&table| ObjectModel(self.0).is_class(table.into()))
    }

    /// The first declared name that a table's metatables lead to, its own included.
    pub fn class_of(self, table: TableRef) -> Option<String> {
        let heap = &self.0.heap;
        let tables = heap.walk(table.into()).filter_map(Searched::table);
        tables
            .flat_map(|table| [Some(table), heap[table].metatable()])
            .find_map(|it| self.declared(it?))
    }

    /// The name of a native object's Lua class, to which its peer need not be linked.
    pub fn class_of_peer(self, peer: TableRef) -> Option<String> {
        self.class_of(peer).or_else(|| self.declared(ObjectModel(self.0).declared_class(peer)?))
    }

    /// The engine's name for the class of a native object.
    pub fn native_class_of(self, object: Value) -> Option<String> {
        bindings::class_name(self.0, self.0.heap.native_class(object)?)
    }

    fn peer(self, peer: TableRef, owner: Value) -> String {
        self.native_object(owner, self.class_of_peer(peer))
    }

    fn native_object(self, object: Value, class: Option<String>) -> String {
        let class = class.or_else(|| self.native_class_of(object));
        let class = class.unwrap_or_else(|| "userdata".to_owned());
        match bindings::object_of(self.0, object) {
            Some(id) => format!("{class} #{}", id.serial()),
            None => class,
        }
    }

    /// The name that a function was defined with, or else its place. Any number are `__index`.
    pub fn function(self, function: Value) -> String {
        let Some(code) = ObjectModel(self.0).code(function) else {
            return "native function".to_owned();
        };
        match Heading::of(code).path().filter(|path| !path.0.contains("__")) {
            Some(path) => clip(path.0.as_bytes()),
            None => format!("{}:{}", clip(&code.chunk.short_name()), code.first_line),
        }
    }
}
