//! What to call the places that a lookup searches, and the values that it finds.

use lua::{Kind, Link, Location, Machine, Searched, TableRef, Value};
use serde::Serialize;
use tsify::Tsify;

use super::ObjectModel;
use super::conventions::{CLASS_NAME, PLAIN_NAME};
use crate::calls::project_calls;
use crate::lookup::ObservedLookup;

/// The most characters shown of a string or a name.
const MAX_TEXT_CHARS: usize = 60;
/// How many globals are searched for a variable that holds a table.
const MAX_FIELDS_SEARCHED: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The table that a lookup starts at, if its metatable leads to a class.
    Object,
    /// The table of a native object's Lua fields.
    Peer,
    /// A table with a `__cname` of its own.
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
    pub fn of_hop(self, lookup: &ObservedLookup, index: usize) -> (Role, String) {
        let hop = lookup.hops[index];
        match (hop.place, hop.link) {
            (Searched::Function(function), _) => (Role::Function, self.function(function)),
            (Searched::Table(peer), Some(Link::Peer)) => {
                (Role::Peer, self.peer(peer, lookup.object))
            }
            (Searched::Table(table) | Searched::NativeClass(table), link) => {
                match self.of_table(table) {
                    (Role::Object, name) if link.is_some() => (Role::Table, name),
                    named => named,
                }
            }
        }
    }

    pub fn of_table(self, table: TableRef) -> (Role, String) {
        self.proper(table).unwrap_or_else(|| (Role::Table, self.numbered(table)))
    }

    pub fn numbered(self, table: TableRef) -> String {
        format!("table #{}", self.0.heap.serial(table.into()).unwrap_or(0))
    }

    /// A table's role and name, if it has more of a name than its number.
    pub fn proper(self, table: TableRef) -> Option<(Role, String)> {
        let heap = &self.0.heap;
        if let Some(name) = bindings::class_name(self.0, table) {
            return Some((Role::Native, name));
        }
        if let Some(name) = self.declared(table) {
            return Some((Role::Class, name));
        }
        if let Some(class) = self.class_of(table) {
            return Some((Role::Object, format!("{class} #{}", heap[table].ordinal)));
        }
        let stands_for = self.native_class_of(table.into());
        Some((Role::Table, stands_for.or_else(|| self.variable_holding(table))?))
    }

    /// A value as it would be written, or else what it is.
    pub fn value(self, value: Value) -> String {
        match value.kind() {
            Kind::String(_) => format!("\"{}\"", self.key(value).replace('\n', "\\n")),
            Kind::Table(table) => {
                self.proper(table).map_or_else(|| "table".to_owned(), |(_, name)| name)
            }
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

    fn function(self, function: Value) -> String {
        let Some(closure) = function.as_closure() else {
            return "native function".to_owned();
        };
        let proto = self.0.proto(closure);
        format!("{}:{}", clip(&proto.chunk.short_name()), proto.first_line)
    }

    /// Tables have no names, so one that belongs to no class goes by a variable that holds it:
    /// a global, else the outermost local, else an upvalue of a running function or of its own.
    fn variable_holding(self, table: TableRef) -> Option<String> {
        let (lua, value) = (self.0, Value::from(table));
        let fields = |table: TableRef| {
            (0..MAX_FIELDS_SEARCHED.min(lua.heap[table].slot_count()))
                .filter_map(move |slot| lua.heap[table].slot(slot))
        };
        let globals = fields(lua.globals())
            .filter_map(|(key, value)| Some((&lua.heap[key.as_string()?], value)));

        let calls: Vec<_> = project_calls(lua).collect();
        let locals = calls.iter().rev().flat_map(|call| call.locals());
        let functions = calls
            .iter()
            .filter_map(|call| call.function())
            .chain(fields(table).map(|(_, value)| value));
        let upvalues =
            functions.filter_map(Value::as_closure).flat_map(|closure| lua.upvalues(closure));

        let mut variables = globals.chain(locals).chain(upvalues);
        variables
            .find(|(name, held)| *held == value && !name.starts_with(b"("))
            .map(|(name, _)| clip(name))
    }
}
