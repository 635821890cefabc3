//! Classes, their instances and their parents.

use lua::{Meta, TableRef, Value};

use super::conventions::{
    CLASS, CLASS_NAME, CONSTRUCTORS, INSTANCE_METHODS, NATIVE_FACTORY, PARENT, PARENTS,
};
use super::{MAX_TABLES, ObjectModel};

/// What a table is, to one who counts classes and their objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Class,
    ObjectOf(TableRef),
    Plain,
}

impl ObjectModel<'_> {
    /// Whether a value is made to have instances: it is one of the engine's classes, or its own
    /// `__index`, or has the marks of a class library. An instance may have copies of those marks,
    /// but then it also names its class.
    ///
    /// A table with no mark, like `Base` in `setmetatable(t, { __index = Base })`, cannot be told
    /// from any other. It is known only from below, as a `class_of` or one of the `ancestors`.
    pub fn is_class(self, value: Value) -> bool {
        let heap = &self.0.heap;
        let Some(table) = value.as_table() else {
            return false;
        };
        let has = |name| !heap.field(table, name).is_nil();
        let index = heap[table].get(Meta::Index);
        let has_marks = || {
            has(CLASS_NAME)
                || heap[table].metatable().is_some()
                    && heap.field(table, PARENT).as_table().is_some()
                || !index.is_nil() && CONSTRUCTORS.into_iter().any(has)
        };
        heap[table].is_native_class
            || self.is_native_proxy(table)
            || index == value
            || has(INSTANCE_METHODS)
            || has_marks() && self.declared_class(table).is_none()
    }

    /// `is_class` and `class_of`, for going through a whole heap. Most of their time goes in finding
    /// fields by name, so this finds each name once, and asks only about a table that has a mark.
    pub fn sorter(self) -> impl Fn(TableRef) -> Sort {
        let heap = &self.0.heap;
        let key = |name| heap.interned(name).map_or(Value::NIL, Value::from);
        let marks = [Meta::Index.into(), key(CLASS_NAME), key(PARENT), key(INSTANCE_METHODS)];
        let class_key = key(CLASS);
        move |table| {
            let own = &heap[table];
            let has_mark = own.is_native_class
                || self.is_native_proxy(table)
                || marks.iter().any(|&mark| !own.get(mark).is_nil());
            if has_mark && self.is_class(table.into()) {
                return Sort::Class;
            }
            // Without a metatable, a table that has a `class` is only the peer of a freed object.
            let Some(metatable) = own.metatable() else { return Sort::Plain };
            let declared = own.get(class_key).as_table().filter(|&class| class != table);
            Sort::ObjectOf(declared.or_else(|| self.next_table(table)).unwrap_or(metatable))
        }
    }

    /// Whether a value is a userdata, or a table with a metatable that is neither a class nor a
    /// metatable itself.
    pub fn is_instance(self, value: Value) -> bool {
        let heap = &self.0.heap;
        let Some(table) = value.as_table() else {
            return value.as_userdata().is_some();
        };
        let is_metatable =
            || !heap[table].get(Meta::Index).is_nil() && self.declared_class(table).is_none();
        heap[table].metatable().is_some() && !is_metatable() && !self.is_class(value)
    }

    /// Whether a table only stands for one of the engine's classes, as `cc.Node` does. The members
    /// are in its metatable.
    pub fn is_native_proxy(self, table: TableRef) -> bool {
        let heap = &self.0.heap;
        !heap[table].is_native_class && heap.native_class(table.into()).is_some()
    }

    /// For a Lua class that is built on the engine's objects, the function that makes one.
    pub fn native_factory(self, class: Value) -> Option<Value> {
        self.field(class, NATIVE_FACTORY)
    }

    /// The table that an object has in common with the others of its kind.
    pub fn class_of(self, object: Value) -> Option<TableRef> {
        let table = self.own_table(object)?;
        self.declared_class(table)
            .or_else(|| self.next_table(table))
            .or(self.0.heap[table].metatable())
    }

    /// Some instance of exactly this class, if the heap has one.
    pub fn any_instance(self, class: TableRef) -> Option<Value> {
        let of_class =
            self.0.heap.tables().filter(|&table| self.class_of(table.into()) == Some(class));
        let mut objects =
            of_class.map(|table| self.owner_of(table).map_or(table.into(), Value::from));
        // The peer of a freed object may have no metatable, but still has its fields.
        let is_orphan = |object| self.own_field(object, CLASS).is_some() && !self.is_class(object);
        objects.find(|&object| self.is_instance(object) || is_orphan(object))
    }

    /// The class that a table names as its own.
    pub fn declared_class(self, table: TableRef) -> Option<TableRef> {
        self.0.heap.field(table, CLASS).as_table().filter(|&class| class != table)
    }

    /// The classes that a table names as its parents. An instance has none: the `super` that it
    /// may have been given a copy of is its class's.
    pub fn declared_parents(self, table: TableRef) -> Vec<TableRef> {
        if self.declared_class(table).is_some() {
            return Vec::new();
        }
        let first = self.0.heap.field(table, PARENT).as_table();
        let others = self.listed_parents(table).filter(|&parent| Some(parent) != first);
        first.into_iter().chain(others).filter(|&parent| parent != table).collect()
    }

    pub(super) fn listed_parents(self, class: TableRef) -> impl Iterator<Item = TableRef> {
        let heap = &self.0.heap;
        let list = heap.field(class, PARENTS).as_table().map(|list| heap[list].items());
        list.unwrap_or_default().iter().take(MAX_TABLES).filter_map(|parent| parent.as_table())
    }

    /// The Lua tables that a value descends from, by a link or by a declaration, nearest first.
    pub fn ancestors(self, value: Value) -> Vec<TableRef> {
        let mut tables = Vec::from_iter(self.own_table(value));
        let mut visited = 0;
        while let Some(&table) = tables.get(visited) {
            visited += 1;
            let nearest = self.declared_class(table).into_iter().chain(self.next_table(table));
            for parent in nearest.chain(self.declared_parents(table)) {
                if tables.len() < MAX_TABLES && !tables.contains(&parent) {
                    tables.push(parent);
                }
            }
        }
        tables.into_iter().skip(1).collect()
    }

    /// Whether a value is an instance of `class`, or of a class that descends from it.
    pub fn is_instance_of(self, value: Value, class: TableRef) -> bool {
        self.is_instance(value) && self.ancestors(value).contains(&class)
    }
}
