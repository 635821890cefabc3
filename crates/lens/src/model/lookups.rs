//! What a read would find, as far as that can be told without calling anything.

use lua::{Peek, Searched, TableRef, UserdataRef, Value};

use super::{MAX_TABLES, ObjectModel};

/// Whether a value can have fields of its own.
pub fn is_object(value: Value) -> bool {
    value.as_table().is_some() || value.as_userdata().is_some()
}

impl ObjectModel<'_> {
    /// The table of a value's own fields: itself, or its peer.
    pub fn own_table(self, value: Value) -> Option<TableRef> {
        value.as_table().or_else(|| self.0.heap[value.as_userdata()?].peer)
    }

    pub fn own_field(self, value: Value, name: &str) -> Option<Value> {
        self.0.heap.field(self.own_table(value)?, name).non_nil()
    }

    /// The native object whose peer a table is.
    pub fn owner_of(self, peer: TableRef) -> Option<UserdataRef> {
        let heap = &self.0.heap;
        heap.userdata().find(|&userdata| heap[userdata].peer == Some(peer))
    }

    /// The tables that a read searches, nearest first and each once. Only a run could follow an
    /// `__index` function, but that of a class with several parents is known to search them.
    pub fn search_order(self, value: Value) -> Vec<TableRef> {
        let mut tables = Vec::new();
        self.add_searched(value, &mut tables);
        tables
    }

    fn add_searched(self, value: Value, tables: &mut Vec<TableRef>) {
        let is_wanted =
            |tables: &[TableRef], table| tables.len() < MAX_TABLES && !tables.contains(&table);
        let mut last_added = None;
        for place in self.0.heap.walk(value) {
            if let Some(table) = place.table() {
                last_added = is_wanted(tables, table).then_some(table);
                tables.extend(last_added);
            } else if let Some(class) = last_added.take() {
                for parent in self.listed_parents(class) {
                    if is_wanted(tables, parent) {
                        self.add_searched(parent.into(), tables);
                    }
                }
            }
        }
    }

    /// What `value[key]` gives, if one of the tables in its search order has that.
    pub fn get(self, value: Value, key: Value) -> Option<Value> {
        let heap = &self.0.heap;
        match heap.peek(value, key) {
            Peek::Found(found) => Some(found),
            Peek::Missing => None,
            Peek::Unknown => {
                self.search_order(value).iter().find_map(|&table| heap[table].get(key).non_nil())
            }
        }
    }

    /// The same for a key that is a name.
    pub fn field(self, value: Value, name: &str) -> Option<Value> {
        self.get(value, self.0.heap.interned(name)?.into())
    }

    /// What a path such as `cc.ui` gives, read from the globals.
    pub fn global(self, path: &str) -> Option<Value> {
        path.split('.').try_fold(self.0.globals().into(), |holder, name| self.field(holder, name))
    }

    /// Whether a read that misses in `table` comes to `other` by `__index` tables alone.
    pub fn leads_to(self, table: TableRef, other: TableRef) -> bool {
        self.0.heap.walk(table.into()).skip(1).any(|place| place == Searched::Table(other))
    }

    /// The Lua table that a read searches next, when it has missed in `table`.
    pub(super) fn next_table(self, table: TableRef) -> Option<TableRef> {
        match self.0.heap.walk(table.into()).nth(1)? {
            Searched::Table(next) => Some(next),
            Searched::NativeClass(_) | Searched::Function(_) => None,
        }
    }
}
