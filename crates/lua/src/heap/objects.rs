//! Functions, userdata, and the cells of captured locals.

use std::ops::Index;
use std::rc::Rc;

use super::arena::{Arena, Object};
use super::{Heap, sizes};
use crate::call::Native;
use crate::clone_by_field;
use crate::code::{Proto, ProtoRef};
use crate::machine::Probes;
use crate::value::{CellRef, TableRef, Value};

/// A function written in Lua.
pub struct Closure {
    pub proto: ProtoRef,
    pub environment: TableRef,
    pub(crate) upvalues: Vec<CellRef>,
    pub(super) serial: u32,
}

clone_by_field!(Closure { proto, environment, upvalues, serial });

impl Default for Closure {
    fn default() -> Closure {
        Closure { proto: ProtoRef(0), environment: TableRef(0), upvalues: Vec::new(), serial: 0 }
    }
}

impl Object for Closure {
    fn size(&self) -> usize {
        sizes::FUNCTION + self.upvalues.len() * sizes::UPVALUE
    }

    fn recycle(&mut self) {
        self.upvalues.clear();
    }
}

/// The iterators that a `for` loop runs without calling them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intrinsic {
    Next,
    NextItem,
}

/// A way to a native function's result that needs no frame. See `stdlib::shortcuts`.
#[derive(Clone, Copy)]
pub(crate) enum Shortcut {
    /// To its one result.
    Whole(FindResult),
    /// To the first result of a function that may have more, or none.
    First(FindResult),
    /// To the state of a loop over a table, whose iterator is the function's upvalue.
    Loop { first_key: Value },
}

/// Gives the result for these arguments, or else nothing, with nothing changed.
pub(crate) type FindResult = fn(&mut Heap, &[Value]) -> Option<Value>;

/// A function written in Rust.
#[derive(Clone)]
pub struct NativeClosure {
    pub function: Native,
    pub upvalues: Vec<Value>,
    /// The globals, unless it was given another.
    pub environment: Option<TableRef>,
    pub(crate) intrinsic: Option<Intrinsic>,
    pub(crate) shortcut: Option<Shortcut>,
    pub(super) serial: u32,
}

impl Default for NativeClosure {
    fn default() -> NativeClosure {
        NativeClosure {
            function: |call| call.ret_nothing(),
            upvalues: Vec::new(),
            environment: None,
            intrinsic: None,
            shortcut: None,
            serial: 0,
        }
    }
}

impl Object for NativeClosure {
    fn size(&self) -> usize {
        sizes::FUNCTION + self.upvalues.len() * sizes::UPVALUE
    }
}

/// An object of the host.
#[derive(Clone, Default)]
pub struct Userdata {
    pub metatable: Option<TableRef>,
    /// The table that holds its Lua fields, if its metatable is a native class.
    pub peer: Option<TableRef>,
    /// The globals, unless it was given another.
    pub environment: Option<TableRef>,
    /// Whatever the host needs to know it by.
    pub payload: u64,
    pub(super) is_finalized: bool,
    pub(super) serial: u32,
}

impl Object for Userdata {
    fn size(&self) -> usize {
        sizes::USERDATA
    }
}

/// A cell.
impl Object for Value {
    fn size(&self) -> usize {
        sizes::CELL
    }
}

/// The compiled functions. They stand apart from the heap so that the interpreter can read code
/// while it changes objects.
#[derive(Clone, Default)]
pub struct Protos {
    pub(super) arena: Arena<Rc<Proto>>,
    pub(crate) probes: Probes,
}

impl Protos {
    pub fn add(&mut self, proto: Proto, heap: &mut Heap) -> ProtoRef {
        let proto = Rc::new(proto);
        heap.grow(proto.size());
        ProtoRef(self.arena.insert(proto))
    }

    /// A function's code, to keep past its collection.
    pub fn shared(&self, proto: ProtoRef) -> Rc<Proto> {
        self.arena[proto.0].clone()
    }
}

impl Index<ProtoRef> for Protos {
    type Output = Proto;

    #[inline(always)]
    fn index(&self, proto: ProtoRef) -> &Proto {
        &self.arena[proto.0]
    }
}

impl Object for Rc<Proto> {
    fn size(&self) -> usize {
        sizes::PROTO + self.code.len() * sizes::INSTRUCTION
    }
}
