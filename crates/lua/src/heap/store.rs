//! Making, reading and changing objects.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

use super::arena::{Arena, Object};
use super::layouts::Layouts;
use super::objects::{Closure, NativeClosure, Userdata};
use super::part_sizes::Sizes;
use super::routes::Routes;
use super::rows::Chunks;
use super::sizes;
use super::strings::{Meta, Strings};
use super::table::Table;
use super::traversal::Cursors;
use crate::call::Native;
use crate::clone_by_field;
use crate::code::ProtoRef;
use crate::flavor::{Features, Flavor};
use crate::number::{self, Ties};
use crate::source::Text;
use crate::thread::Thread;
use crate::value::{
    CellRef, ClosureRef, Kind, NativeRef, StrRef, TableRef, ThreadRef, Type, UserdataRef, Value,
};

/// Read an object with `heap[handle]`.
#[derive(Default)]
pub struct Heap {
    pub(crate) flavor: Flavor,
    pub(super) strings: Strings,
    pub(super) tables: Arena<Table, Chunks<Table>>,
    pub(super) closures: Arena<Closure>,
    pub(super) natives: Arena<NativeClosure>,
    pub(super) userdata: Arena<Userdata>,
    pub(super) threads: Arena<Thread>,
    pub(super) cells: Arena<Value>,
    /// The metatables that all values of a type share, as strings do.
    pub(super) type_metatables: [Option<TableRef>; Type::NAMES.len()],
    /// The logical size of all objects, garbage included.
    pub(crate) bytes: usize,
    /// The size at which a collection is due.
    pub(crate) threshold: usize,
    /// A key whose reads on userdata the host wants to hear of.
    pub(crate) watched_key: Option<StrRef>,
    objects_made: u32,
    pub(crate) routes: Routes,
    pub(super) layouts: Layouts,
    pub(super) cursors: Cursors,
    /// How many tables each class has had, apart for those whose metatable is the class itself.
    pub(super) instance_counts: FxHashMap<(TableRef, bool), u32>,
}

clone_by_field!(Heap {
    flavor,
    strings,
    tables,
    closures,
    natives,
    userdata,
    threads,
    cells,
    type_metatables,
    bytes,
    threshold,
    watched_key,
    objects_made,
    routes,
    layouts,
    cursors,
    instance_counts,
});

macro_rules! arenas {
    ($($handle:ty => $arena:ident: $object:ty,)*) => {$(
        impl Index<$handle> for Heap {
            type Output = $object;

            #[inline(always)]
            fn index(&self, handle: $handle) -> &$object {
                &self.$arena[handle.0]
            }
        }

        impl IndexMut<$handle> for Heap {
            #[inline(always)]
            fn index_mut(&mut self, handle: $handle) -> &mut $object {
                &mut self.$arena[handle.0]
            }
        }
    )*};
}

arenas! {
    TableRef => tables: Table,
    ClosureRef => closures: Closure,
    NativeRef => natives: NativeClosure,
    UserdataRef => userdata: Userdata,
    ThreadRef => threads: Thread,
    CellRef => cells: Value,
}

impl Index<StrRef> for Heap {
    type Output = Text;

    #[inline(always)]
    fn index(&self, string: StrRef) -> &Text {
        &self.strings.arena[string.0].bytes
    }
}

impl Heap {
    #[inline(always)]
    pub(crate) fn features(&self) -> &'static Features {
        self.flavor.features()
    }

    /// The logical size of all objects, garbage included.
    pub fn size(&self) -> usize {
        self.bytes
    }

    /// Counts memory that was taken on Lua's behalf, which brings the next collection nearer.
    #[inline(always)]
    pub fn grow(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes);
    }

    #[inline(always)]
    pub(crate) fn is_collection_due(&self) -> bool {
        self.bytes >= self.threshold
    }

    /// Counts a new object, and gives its serial number.
    #[inline]
    fn admit(&mut self, bytes: usize) -> u32 {
        self.grow(bytes);
        self.objects_made = self.objects_made.wrapping_add(1);
        self.objects_made
    }

    pub fn intern(&mut self, bytes: impl AsRef<[u8]>) -> StrRef {
        let (string, growth) = self.strings.intern(bytes.as_ref());
        self.grow(growth);
        string
    }

    pub fn new_table(&mut self) -> TableRef {
        self.new_table_sized(0, 0)
    }

    /// A table with an array part for `items`, and memory for `fields`.
    pub fn new_table_sized(&mut self, items: usize, fields: usize) -> TableRef {
        let sizes = Sizes::new((items > 0).then_some(items), 0, &self.features().tables);
        self.new_table_with(sizes, items, fields)
    }

    #[inline]
    pub(crate) fn new_table_with(&mut self, parts: Sizes, items: usize, fields: usize) -> TableRef {
        let serial = self.admit(sizes::TABLE + parts.bytes());
        let (index, table) = self.tables.allocate();
        (table.serial, table.parts.sizes) = (serial, parts);
        table.reserve(items, fields);
        TableRef(index)
    }

    /// A table with `items` at the keys from 1 up.
    pub fn new_list(&mut self, items: &[Value]) -> TableRef {
        let table = self.new_table_sized(items.len(), 0);
        self.set_items(table, 0, items);
        table
    }

    pub fn new_native(&mut self, function: Native, upvalues: &[Value]) -> NativeRef {
        let native = NativeClosure { function, upvalues: upvalues.into(), ..Default::default() };
        let serial = self.admit(native.size());
        NativeRef(self.natives.insert(NativeClosure { serial, ..native }))
    }

    pub fn new_userdata(&mut self, metatable: Option<TableRef>, payload: u64) -> UserdataRef {
        let serial = self.admit(sizes::USERDATA);
        let userdata = Userdata { metatable, payload, serial, ..Userdata::default() };
        UserdataRef(self.userdata.insert(userdata))
    }

    /// A closure that has yet to be given its `upvalues`.
    pub(crate) fn new_closure(
        &mut self,
        proto: ProtoRef,
        environment: TableRef,
        upvalues: usize,
    ) -> ClosureRef {
        let serial = self.admit(sizes::FUNCTION + upvalues * sizes::UPVALUE);
        let (index, closure) = self.closures.allocate();
        (closure.proto, closure.environment, closure.serial) = (proto, environment, serial);
        ClosureRef(index)
    }

    pub(crate) fn new_cell(&mut self, value: Value) -> CellRef {
        self.grow(sizes::CELL);
        CellRef(self.cells.insert(value))
    }

    pub(crate) fn new_thread(&mut self, mut thread: Thread) -> ThreadRef {
        thread.serial = self.admit(thread.size());
        ThreadRef(self.threads.insert(thread))
    }

    /// The string with these bytes, if there is one. If not, no table has it as a key.
    pub fn interned(&self, bytes: impl AsRef<[u8]>) -> Option<StrRef> {
        self.strings.find(bytes.as_ref())
    }

    /// `rawget` by name. It allocates nothing, so the lens can use it.
    pub fn field(&self, table: TableRef, name: impl AsRef<[u8]>) -> Value {
        self.field_named(&self[table], name.as_ref())
    }

    fn field_named(&self, table: &Table, name: &[u8]) -> Value {
        /// So few keys are compared sooner than a name is hashed.
        const FEW: usize = 4;
        let entries = table.fields.entries();
        if entries.len() > FEW {
            return self.strings.find(name).map_or(Value::NIL, |key| table.get(key));
        }
        let mut present = entries.iter().filter(|entry| !entry.value.is_nil());
        let found = present.find(|it| it.key.as_string().is_some_and(|key| *self[key] == *name));
        found.map_or(Value::NIL, |entry| entry.value)
    }

    /// `rawset` by name.
    pub fn set_field(&mut self, table: TableRef, name: impl AsRef<[u8]>, value: impl Into<Value>) {
        let key = self.intern(name);
        self.set(table, key, value);
    }

    #[inline]
    pub fn metatable(&self, value: Value) -> Option<TableRef> {
        match (value.as_table(), value.as_userdata()) {
            (Some(table), _) => self[table].metatable(),
            (_, Some(userdata)) => self[userdata].metatable,
            _ => self.type_metatables[value.type_of() as usize],
        }
    }

    #[inline]
    pub fn set_metatable(&mut self, value: Value, metatable: Option<TableRef>) {
        match value.kind() {
            Kind::Table(table) => {
                self[table].set_metatable(metatable);
                if self[table].is_on_route.get() {
                    self.routes.forget_all();
                }
            }
            Kind::Userdata(userdata) => self[userdata].metatable = metatable,
            _ => self.type_metatables[value.type_of() as usize] = metatable,
        }
    }

    /// Numbers a table among the others that `metatable` makes instances of the same class, so that
    /// it can be called "Hero #1". Subclasses, which get a metatable each, are counted apart from
    /// instances that share the class as theirs.
    #[inline]
    pub(crate) fn number_instance(&mut self, table: TableRef, metatable: TableRef) {
        let count = self.instance_count(metatable);
        *count = count.wrapping_add(1);
        self.tables[table.0].ordinal = *count;
    }

    /// Frees a table's number, if that is the latest, because its metatable is about to be replaced.
    /// A subclass's constructor often does that to what its parent's has just made.
    pub(crate) fn unnumber_instance(&mut self, table: TableRef) {
        let ordinal = std::mem::take(&mut self.tables[table.0].ordinal);
        if let Some(metatable) = self[table].metatable().filter(|_| ordinal > 0) {
            let count = self.instance_count(metatable);
            *count -= u32::from(*count == ordinal);
        }
    }

    #[inline]
    fn instance_count(&mut self, metatable: TableRef) -> &mut u32 {
        let class = self[metatable].index_handler().as_table().unwrap_or(metatable);
        self.instance_counts.entry((class, class == metatable)).or_default()
    }

    /// A metamethod is read raw from the value's own metatable: it is never inherited.
    #[inline]
    pub fn metamethod(&self, value: Value, meta: Meta) -> Option<Value> {
        self[self.metatable(value)?].metamethod(meta)
    }

    /// Objects are numbered in order of creation. The number stands in for an address.
    pub fn serial(&self, value: Value) -> Option<u32> {
        Some(match value.kind() {
            Kind::Table(table) => self[table].serial,
            Kind::Closure(closure) => self[closure].serial,
            Kind::Native(native) => self[native].serial,
            Kind::Userdata(userdata) => self[userdata].serial,
            Kind::Thread(thread) => self[thread].serial,
            _ => return None,
        })
    }

    /// The hash by which Lua 5.1 orders a table's keys.
    #[inline]
    pub(crate) fn order_hash(&self, string: StrRef) -> u32 {
        self.strings.order_hash(string)
    }

    /// Every table, userdata or Lua function, garbage included.
    pub fn tables(&self) -> impl Iterator<Item = TableRef> {
        self.tables.unmarked().map(TableRef)
    }

    pub fn userdata(&self) -> impl Iterator<Item = UserdataRef> {
        self.userdata.unmarked().map(UserdataRef)
    }

    /// The serial number of the newest object.
    pub fn objects_made(&self) -> u32 {
        self.objects_made
    }

    pub fn closures(&self) -> impl Iterator<Item = ClosureRef> {
        self.closures.unmarked().map(ClosureRef)
    }

    /// The table that a handle named at another moment of the same run, if it exists at this one.
    pub fn table_if_same(&self, table: TableRef, serial: u32) -> Option<&Table> {
        self.tables.get(table.0).filter(|table| table.serial == serial)
    }

    pub(crate) fn cell_if_in_use(&self, cell: CellRef) -> Option<Value> {
        self.cells.get(cell.0).copied()
    }

    /// Whether the object that had this handle and serial number at another moment exists at this one.
    pub fn holds(&self, object: Value, serial: u32) -> bool {
        self.serial_if_in_use(object) == Some(serial)
    }

    pub(super) fn serial_if_in_use(&self, object: Value) -> Option<u32> {
        if self.is_freed(object) { None } else { self.serial(object) }
    }

    /// Whether a handle that has outlived a collection names nothing now.
    pub(super) fn is_freed(&self, value: Value) -> bool {
        match value.kind() {
            Kind::String(string) => self.strings.arena.get(string.0).is_none(),
            Kind::Table(table) => self.tables.get(table.0).is_none(),
            Kind::Closure(closure) => self.closures.get(closure.0).is_none(),
            Kind::Native(native) => self.natives.get(native.0).is_none(),
            Kind::Userdata(userdata) => self.userdata.get(userdata.0).is_none(),
            Kind::Thread(thread) => self.threads.get(thread.0).is_none(),
            _ => false,
        }
    }

    /// What `tostring` gives when there is no `__tostring`.
    pub fn write_plainly(&self, value: Value, out: &mut Vec<u8>) {
        match value.kind() {
            Kind::Nil => out.extend(b"nil"),
            Kind::Boolean(boolean) => out.extend(if boolean { "true" } else { "false" }.bytes()),
            Kind::Number(number) => self.write_number(number, out),
            Kind::String(string) => out.extend_from_slice(&self[string]),
            _ => {
                let address = self.serial(value).unwrap_or_default();
                out.extend(format!("{}: {address:#010x}", value.type_name()).bytes());
            }
        }
    }

    pub(crate) fn write_number(&self, number: f64, out: &mut Vec<u8>) {
        number::write_with(number, Ties::of(self.features()), out);
    }

    /// A number, or a string that spells one.
    #[inline]
    pub fn to_number(&self, value: Value) -> Option<f64> {
        value.as_number().or_else(|| number::parse_as(&self[value.as_string()?], self.features()))
    }

    /// A string, or a number as one.
    pub fn to_string(&mut self, value: Value) -> Option<StrRef> {
        value.as_string().or_else(|| {
            let mut text = Vec::new();
            self.write_number(value.as_number()?, &mut text);
            Some(self.intern(text))
        })
    }
}
