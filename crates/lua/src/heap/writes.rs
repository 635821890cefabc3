//! Changing a table, with its parts, the routes and the heap's size kept in step.

use super::part_sizes::Sizes;
use super::parts::Parts;
use super::store::Heap;
use super::table::{Admission, Table, field_key};
use crate::value::{StrRef, TableRef, Value};

impl Heap {
    /// `rawset`. The key must be neither nil nor NaN.
    #[inline(always)]
    pub fn set(&mut self, table: TableRef, key: impl Into<Value>, value: impl Into<Value>) {
        self.store(table, key.into(), value.into(), Admission::Due(self.flavor));
    }

    #[inline(never)]
    fn store(&mut self, table: TableRef, key: Value, value: Value, admission: Admission) {
        if !self.change(
            table,
            #[inline(always)]
            |table| table.set(key, value, admission),
        ) {
            self.admit_and_set(table, field_key(key), value);
        }
    }

    /// `set` for a name, which takes fewer questions.
    #[inline]
    pub(crate) fn set_name(&mut self, table: TableRef, name: StrRef, value: Value) {
        if !self.change(
            table,
            #[inline(always)]
            |table| table.set_field(name.into(), value, false),
        ) {
            self.admit_and_set(table, name.into(), value);
        }
    }

    #[inline(never)]
    fn admit_and_set(&mut self, table: TableRef, key: Value, value: Value) {
        self[table].history =
            self.change_parts(table, |parts, table, heap| parts.admit(key, table, heap));
        self.store(table, key, value, Admission::Granted);
    }

    /// Stores a constructor's items after the first `skip`.
    #[inline]
    pub(crate) fn set_items(&mut self, table: TableRef, skip: usize, values: &[Value]) {
        let last = skip + values.len();
        if last > self[table].parts.sizes.array() {
            self.change_parts(table, |parts, table, heap| parts.extend_array(last, table, heap));
        }
        if !self[table].is_sequence() {
            self.make_nodes(table);
        }
        self.change(table, |table| table.set_items(skip, values));
    }

    /// Removes every key. The table's parts stay as large as they are, and this gives their size.
    pub(crate) fn clear(&mut self, table: TableRef) -> usize {
        let sizes = self[table].parts.present_sizes(&self[table], self);
        self.change(table, |table| table.clear(sizes));
        sizes.array() + sizes.nodes()
    }

    /// The sizes that a table would grow to, given these entries. A nil takes a place too.
    pub(crate) fn sizes_after(
        &self,
        sizes: Sizes,
        entries: impl Iterator<Item = (Value, Value)>,
    ) -> Sizes {
        let (mut table, due) = (Table::default(), Admission::Due(self.flavor));
        table.parts.sizes = sizes;
        for (key, value) in entries {
            if !table.set(key, Value::TRUE, due) {
                let mut parts = std::mem::take(&mut table.parts);
                table.history = parts.admit(field_key(key), &table, self);
                table.parts = parts;
                table.set(key, Value::TRUE, Admission::Granted);
            }
            table.set(key, value, due);
        }
        table.parts.present_sizes(&table, self)
    }

    #[inline(never)]
    pub(super) fn make_nodes(&mut self, table: TableRef) {
        self.change_parts(table, |parts, table, heap| _ = parts.make_nodes(table, heap));
    }

    #[inline(always)]
    fn change<T>(&mut self, table: TableRef, change: impl FnOnce(&mut Table) -> T) -> T {
        let table = &mut self.tables[table.0];
        if table.is_on_route.get() {
            self.routes.forget_all();
        }
        let before = table.size_of_entries();
        let result = change(table);
        self.bytes = self.bytes.saturating_add(table.size_of_entries()).saturating_sub(before);
        result
    }

    /// Hashing a key reads the heap, so the parts leave their table meanwhile.
    #[inline(always)]
    fn change_parts<T>(
        &mut self,
        table: TableRef,
        change: impl FnOnce(&mut Parts, &Table, &Heap) -> T,
    ) -> T {
        let mut parts = std::mem::take(&mut self[table].parts);
        let before = parts.sizes.bytes();
        let result = change(&mut parts, &self[table], self);
        self.bytes = self.bytes.saturating_add(parts.sizes.bytes()).saturating_sub(before);
        self[table].parts = parts;
        result
    }
}
