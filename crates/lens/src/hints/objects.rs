//! Classes, instances and parents, told by their links and not by any library's word.

use lua::{Machine, Meta, Proto, SelfUse, TableRef, Value};

/// How many tables are searched from one object.
const MAX_TABLES: usize = 64;

/// What class libraries call the function that fills in a new instance.
const CONSTRUCTORS: [&str; 7] =
    ["ctor", "initialize", "init", "__init", "_init", "constructor", "new"];

/// Where class libraries keep the methods of a class's instances, if not in the class.
const METHOD_TABLES: [&str; 3] = ["__instanceDict", "__base", "prototype"];

/// How many methods are read to learn what one of them assigns.
const MAX_METHODS: usize = 8;

/// What a read would give, as far as can be told without calling anything.
#[derive(Clone, Copy, PartialEq)]
pub enum Peeked {
    Found(Value),
    Missing,
    Unknown,
}

impl Peeked {
    pub fn found(self) -> Option<Value> {
        match self {
            Peeked::Found(found) => Some(found),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Objects<'a>(pub &'a Machine);

impl<'a> Objects<'a> {
    /// The table of a value's own fields: itself, or its peer.
    fn own_table(self, value: Value) -> Option<TableRef> {
        value.as_table().or_else(|| self.0.heap[value.as_userdata()?].peer)
    }

    pub fn own_field(self, value: Value, key: &str) -> Option<Value> {
        self.0.heap.field(self.own_table(value)?, key).non_nil()
    }

    /// The tables that a read searches, in order, and whether a function might answer as well.
    pub fn chain(self, value: Value) -> (Vec<TableRef>, bool) {
        let heap = &self.0.heap;
        let mut tables = Vec::new();
        let mut next = match self.own_table(value) {
            Some(own) => Some(own.into()),
            None => heap.metamethod(value, Meta::Index),
        };
        while let Some(table) = next.and_then(Value::as_table).filter(|_| tables.len() < MAX_TABLES)
        {
            tables.push(table);
            next = heap.metamethod(table.into(), Meta::Index);
        }
        let classes = std::iter::successors(heap.native_class(value), |&it| heap.base_class(it));
        tables.extend(classes.take(MAX_TABLES));
        (tables, next.is_some())
    }

    pub fn peek_at(self, value: Value, key: Value) -> Peeked {
        let (tables, is_open) = self.chain(value);
        match tables.iter().find_map(|&table| self.0.heap[table].get(key).non_nil()) {
            Some(found) => Peeked::Found(found),
            None if is_open => Peeked::Unknown,
            None => Peeked::Missing,
        }
    }

    pub fn read(self, value: Value, key: &str) -> Option<Value> {
        self.chain(value).0.iter().find_map(|&table| self.0.heap.field(table, key).non_nil())
    }

    /// The Lua tables that a value descends from, the nearest first. Classes that copy their
    /// parent's fields are linked only by `class` and `super`.
    pub fn ancestors(self, value: Value) -> Vec<TableRef> {
        let heap = &self.0.heap;
        let mut tables: Vec<_> = self.own_table(value).into_iter().collect();
        let mut visited = 0;
        while let Some(&table) = tables.get(visited).filter(|_| visited < MAX_TABLES) {
            visited += 1;
            let supers = heap.field(table, "__supers").as_table();
            let links = [
                heap.field(table, "class"),
                heap.metamethod(table.into(), Meta::Index).unwrap_or_default(),
                heap.field(table, "super"),
            ];
            let supers = supers.iter().flat_map(|&list| heap[list].items()).take(MAX_TABLES);
            for parent in links.iter().chain(supers).filter_map(|link| link.as_table()) {
                if !tables.contains(&parent) {
                    tables.push(parent);
                }
            }
        }
        tables.into_iter().skip(1).collect()
    }

    /// Whether it has a class, and is not one itself.
    pub fn is_instance(self, value: Value) -> bool {
        let marks = ["__index", "__cname", "__instanceDict", "super"];
        let is_plain = |table: TableRef| {
            self.0.heap[table].metatable().is_some() && self.0.heap.native_class(value).is_none()
        };
        value.as_userdata().is_some()
            || value.as_table().is_some_and(is_plain)
                && marks.iter().all(|mark| self.own_field(value, mark).is_none())
    }

    /// Whether it is made to have instances, as opposed to a table that only holds functions.
    pub fn is_class(self, value: Value) -> bool {
        let marks = ["__index", "__cname", "__instanceDict"];
        value.as_table().is_some() && marks.iter().any(|mark| self.own_field(value, mark).is_some())
    }

    /// A function's code, if it is written in Lua.
    pub fn code(self, function: Value) -> Option<&'a Proto> {
        Some(self.0.proto(function.as_closure()?))
    }

    /// The code of a function whose first parameter is `self`.
    pub fn method(self, function: Value) -> Option<&'a Proto> {
        self.code(function)
            .filter(|code| code.parameter_names().next().is_some_and(|name| &**name == b"self"))
    }

    /// The constructor that a class has as its own, with its name. Some libraries keep a class's
    /// methods in a second table.
    pub fn constructor(self, class: TableRef) -> Option<(&'static str, &'a Proto)> {
        let heap = &self.0.heap;
        let apart = METHOD_TABLES.iter().find_map(|name| heap.field(class, name).as_table());
        let method = |name| self.method(heap.field(apart.unwrap_or(class), name));
        CONSTRUCTORS.into_iter().find_map(|name| Some((name, method(name)?)))
    }

    /// The fields that a method assigns on `object`, itself or in the methods that it calls.
    pub fn fields_set(self, method: &'a Proto, object: Value) -> Vec<&'a [u8]> {
        let (mut fields, mut methods, mut visited) = (Vec::new(), vec![method], 0);
        while let Some(&method) = methods.get(visited).filter(|_| visited < MAX_METHODS) {
            visited += 1;
            for used in method.uses_of_self() {
                match used {
                    SelfUse::Assigns(key) => fields.push(&*self.0.heap[key]),
                    SelfUse::Calls(key) => {
                        let found = self.peek_at(object, key.into()).found();
                        methods.extend(found.and_then(|it| self.method(it)));
                    }
                    SelfUse::Reads(_) | SelfUse::Other => {}
                }
            }
        }
        fields.retain(|key| !key.starts_with(b"__"));
        fields
    }

    /// The name that a class's library gave it, or the engine's name for a native object.
    pub fn class_name(self, value: Value) -> Option<String> {
        let heap = &self.0.heap;
        match self.own_field(value, "__cname").and_then(Value::as_string) {
            Some(name) => Some(super::source::shown(&heap[name])),
            None => bindings::class_name(self.0, heap.native_class(value)?),
        }
    }
}

pub fn is_object(value: Value) -> bool {
    value.as_table().is_some() || value.as_userdata().is_some()
}
