//! The functions of a class, and what they do to its instances.

use lua::{Proto, SelfUse, TableRef, Value};

use super::ObjectModel;
use super::conventions::{CONSTRUCTORS, METHOD_TABLES};

/// How many methods are read to learn what one of them assigns.
const MAX_METHODS: usize = 8;

impl<'a> ObjectModel<'a> {
    /// A function's code, if it is written in Lua.
    pub fn code(self, function: Value) -> Option<&'a Proto> {
        Some(self.0.proto(function.as_closure()?))
    }

    /// The code of a function whose first parameter is `self`.
    pub fn method(self, function: Value) -> Option<&'a Proto> {
        self.code(function)
            .filter(|code| code.parameter_names().next().is_some_and(|name| &**name == b"self"))
    }

    /// Whether a function's code has this word as a key, a global or a string.
    pub fn mentions(self, code: &Proto, word: &str) -> bool {
        code.strings().iter().any(|&it| *self.0.heap[it] == *word.as_bytes())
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
                        let found = self.get(object, key.into());
                        methods.extend(found.and_then(|it| self.method(it)));
                    }
                    SelfUse::Reads(_) | SelfUse::Other => {}
                }
            }
        }
        fields.retain(|key| !key.starts_with(b"__"));
        fields
    }
}
