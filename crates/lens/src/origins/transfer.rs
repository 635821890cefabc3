//! The places that hold values, and the moves between them.

use lua::{CellRef, CodePoint, Machine, Storage, TableRef, Text, Value};
use runtime::Moment;

/// The length of a run of slots that has no end.
pub const ALL: usize = usize::MAX;

/// A table or a coroutine, known at any moment of its run. A handle alone may be used again.
#[derive(Clone, Copy, PartialEq)]
pub struct Object {
    pub handle: Value,
    pub serial: u32,
}

impl Object {
    pub fn of(lua: &Machine, handle: impl Into<Value>) -> Object {
        let handle = handle.into();
        Object { handle, serial: lua.heap.serial(handle).unwrap_or_default() }
    }

    /// Its handle, if it exists at this moment.
    pub fn within(self, lua: &Machine) -> Option<Value> {
        lua.heap.holds(self.handle, self.serial).then_some(self.handle)
    }
}

/// A string's handle is good only while something holds it, so a name is kept as its bytes.
#[derive(Clone, PartialEq)]
pub enum Key {
    Name(Text),
    Other(Value),
}

/// Something that holds a row of values, or just one.
#[derive(Clone, PartialEq)]
pub enum Store {
    /// A coroutine's stack.
    Stack(Object),
    /// The `...` of the call whose function is in this slot of a coroutine's stack.
    Varargs(Object, usize),
    /// The arguments or results that are on their way from one function to another.
    Passed,
    Cell(CellRef),
    /// A table's fields whose keys are 1, 2, 3 and so on.
    Items(Object),
    Field(Object, Key),
    /// Every field of every table, by the table's serial number.
    Tables,
}

#[derive(Clone, PartialEq)]
pub struct Slot {
    pub store: Store,
    pub index: usize,
}

impl Slot {
    pub fn passed(index: usize) -> Slot {
        Slot { store: Store::Passed, index }
    }

    pub fn stack(thread: Object, index: usize) -> Slot {
        Slot { store: Store::Stack(thread), index }
    }

    pub fn of(thread: Object, storage: Storage) -> Slot {
        match storage {
            Storage::Stack(index) => Slot::stack(thread, index),
            Storage::Cell(cell) => Slot { store: Store::Cell(cell), index: 0 },
        }
    }

    pub fn item(lua: &Machine, table: TableRef, index: usize) -> Slot {
        Slot { store: Store::Items(Object::of(lua, table)), index }
    }

    pub fn field(lua: &Machine, table: TableRef, key: Value) -> Slot {
        if let Some(index) = as_position(key) {
            return Slot::item(lua, table, index);
        }
        let key = key.as_string().map_or(Key::Other(key), |name| Key::Name(lua.heap[name].clone()));
        Slot { store: Store::Field(Object::of(lua, table), key), index: 0 }
    }

    /// The table that it is a field of.
    pub fn table(&self) -> Option<Object> {
        match self.store {
            Store::Items(table) | Store::Field(table, _) => Some(table),
            _ => None,
        }
    }

    pub fn storage(&self) -> Option<Storage> {
        match self.store {
            Store::Stack(_) => Some(Storage::Stack(self.index)),
            Store::Cell(cell) => Some(Storage::Cell(cell)),
            _ => None,
        }
    }

    /// Something that differs between two moments at which the slot holds different values, or
    /// belongs to different functions. It is nothing while the slot does not exist.
    pub fn sample(&self, lua: &Machine) -> Option<(u64, Option<u32>)> {
        let table = |table: &Object| table.within(lua)?.as_table();
        let value = match &self.store {
            Store::Stack(thread) => {
                let thread = thread.within(lua)?.as_thread()?;
                let (value, function) = lua.stack_value(thread, self.index)?;
                return Some((value.to_bits(), lua.heap.serial(function)));
            }
            Store::Varargs(thread, function) => return Slot::stack(*thread, *function).sample(lua),
            Store::Cell(cell) => lua.cell_value(*cell)?,
            Store::Items(object) => lua.heap[table(object)?].get(self.index),
            Store::Field(object, Key::Name(name)) => lua.heap.field(table(object)?, name),
            Store::Field(object, Key::Other(key)) => lua.heap[table(object)?].get(*key),
            Store::Passed | Store::Tables => return None,
        };
        Some((value.to_bits(), None))
    }
}

/// A value as a position in a list, which counts from 1.
pub fn as_position(value: Value) -> Option<usize> {
    let number = value.as_number().filter(|it| (1.0..=f64::from(i32::MAX)).contains(it))?;
    (number.fract() == 0.0).then_some(number as usize)
}

/// How a value came into a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// From another slot, in a way that is not worth a sentence.
    Relay,
    /// From one variable or temporary to another.
    Copy,
    Read,
    /// A read that found nothing. Its source is the field that the object itself lacks.
    Miss,
    Write,
    /// A field or an item of a table constructor.
    Field,
    Item,
    /// A library function changed the table.
    Stored,
    Argument,
    Parameter,
    Return,
    Result,
    /// An iterator's result went to a loop's variable.
    Iteration,

    Literal,
    Blank,
    Created,
    Computed,
    Counted,
    LeftOut,
    NotReturned,
    /// Lua's library or the engine gave it.
    Native,
    /// The steps could not be followed.
    Unknown,
}

/// A step has filled `count` slots in a row, from as many others or from nowhere.
#[derive(Clone)]
pub struct Transfer {
    pub cause: Cause,
    pub to: Slot,
    pub count: usize,
    pub from: Option<Slot>,
    /// What went into the first slot, where that is known.
    pub value: Option<Value>,
    pub at: Option<CodePoint>,
    /// The fuel at which its step began.
    pub began: u64,
    /// The moment that shows it best.
    pub moment: Moment,
    pub frame: u32,
}

impl Transfer {
    /// Which of its slots this is, if it is one of them.
    pub fn offset_of(&self, slot: &Slot) -> Option<usize> {
        let index = match (&self.to.store, self.cause) {
            (_, Cause::Unknown) => return Some(0),
            (Store::Tables, _) => slot.table()?.serial as usize,
            (store, _) => (*store == slot.store).then_some(slot.index)?,
        };
        index.checked_sub(self.to.index).filter(|&offset| offset < self.count)
    }
}
