//! The machine as a value, and what a host does with it between runs.

use std::any::Any;
use std::rc::Rc;

use super::errors::ErrorWatch;
use super::events::Event;
use super::lookup::KeyWatch;
use super::memory::Collection;
use crate::call::Native;
use crate::clone_by_field;
use crate::compiler::compile;
use crate::flavor::{Features, Flavor};
use crate::heap::{Heap, Protos};
use crate::host::{Host, State};
use crate::limits::MAX_SOURCE_BYTES;
use crate::source::{Chunk, SyntaxError};
use crate::thread::{Next, Thread, ThreadStatus};
use crate::value::{ClosureRef, StrRef, TableRef, ThreadRef, Value};

/// Bytes that one unit of fuel copies, compares or hashes.
pub(super) const BYTES_PER_FUEL: usize = 16;
/// Fuel for making a string, besides that for its bytes.
pub(super) const STRING_FUEL: usize = 2;
/// Fuel for compiling one byte of source.
const FUEL_PER_SOURCE_BYTE: usize = 16;

/// A whole Lua world. Cloning it takes a checkpoint.
pub struct Machine {
    pub heap: Heap,
    pub(crate) protos: Protos,
    /// The running coroutine. Its slot in the heap is empty meanwhile.
    pub(crate) thread: Thread,
    pub(crate) running: ThreadRef,
    pub(crate) main: ThreadRef,
    pub(super) next: Next,
    pub(super) fuel_used: u64,
    pub(crate) collection: Collection,
    pub(super) registry: TableRef,
    pub(super) host: Box<dyn Host>,
    pub(super) states: Vec<Box<dyn State>>,
    pub(super) error_watch: Option<ErrorWatch>,
    pub(super) key_watch: Option<KeyWatch>,
    /// What the current step has done, while someone is looking.
    pub(super) events: Option<Vec<Event>>,
    /// Room to build a string in, kept to save allocations.
    pub(super) scratch: Vec<u8>,
}

clone_by_field!(Machine {
    heap,
    protos,
    thread,
    running,
    main,
    next,
    fuel_used,
    collection,
    registry,
    host,
    states,
    error_watch,
    key_watch,
    events,
    scratch,
});

impl Machine {
    /// A machine with no libraries. `stdlib::open` adds them.
    pub fn new(flavor: Flavor, host: impl Host) -> Machine {
        let mut heap = Heap::default();
        heap.flavor = flavor;
        let (globals, registry) = (heap.new_table(), heap.new_table());
        let main = heap.new_thread(Thread::default());
        let (status, globals) = (ThreadStatus::Running, Some(globals));
        Machine {
            thread: Thread { status, globals, serial: heap[main].serial, ..Thread::default() },
            heap,
            protos: Protos::default(),
            running: main,
            main,
            next: Next::Nothing,
            fuel_used: 0,
            collection: Collection::default(),
            registry,
            host: Box::new(host),
            states: Vec::new(),
            error_watch: None,
            key_watch: None,
            events: None,
            scratch: Vec::new(),
        }
    }

    pub fn flavor(&self) -> Flavor {
        self.heap.flavor
    }

    #[inline(always)]
    pub(crate) fn features(&self) -> &'static Features {
        self.heap.features()
    }

    /// The running coroutine's table of globals.
    pub fn globals(&self) -> TableRef {
        self.thread.globals.unwrap_or(self.registry)
    }

    /// A table for libraries to keep values in.
    pub fn registry(&self) -> TableRef {
        self.registry
    }

    /// The table under `name` in `parent`, made if need be.
    pub fn subtable(&mut self, parent: TableRef, name: &str) -> TableRef {
        self.heap.field(parent, name).as_table().unwrap_or_else(|| {
            let table = self.heap.new_table();
            self.heap.set_field(parent, name, table);
            table
        })
    }

    /// Puts native functions into a table.
    pub fn register(&mut self, table: TableRef, functions: &[(&str, Native)]) {
        for &(name, function) in functions {
            let function = self.heap.new_native(function, &[]);
            self.heap.set_field(table, name, function);
        }
    }

    /// Interns a string, and charges for it.
    #[inline]
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) -> StrRef {
        self.charge(STRING_FUEL);
        self.charge_bytes(bytes.as_ref().len());
        self.heap.intern(bytes)
    }

    /// A number, or a string that spells one.
    #[inline]
    pub fn coerce(&mut self, value: Value) -> Option<f64> {
        if let Some(string) = value.as_string() {
            self.charge(4 + self.heap[string].len() / 4);
        }
        self.heap.to_number(value)
    }

    /// Compiles a chunk into a function.
    pub fn load(&mut self, chunk: Chunk) -> Result<ClosureRef, Box<SyntaxError>> {
        // One that is too long is refused unread.
        let length = Some(chunk.source.len()).filter(|&length| length <= MAX_SOURCE_BYTES);
        self.charge((16 + length.unwrap_or(0)) * FUEL_PER_SOURCE_BYTE);
        self.charge_bytes(chunk.name.len());
        let proto = compile(Rc::new(chunk), &mut self.heap, &mut self.protos)?;
        Ok(self.heap.new_closure(proto, self.globals(), 0))
    }

    /// The machine's clock: one unit for an instruction, and as much for other work as long.
    pub fn fuel_used(&self) -> u64 {
        self.fuel_used
    }

    /// Counts work done in Rust, in instructions' worth.
    #[inline(always)]
    pub fn charge(&mut self, fuel: usize) {
        self.fuel_used += fuel as u64;
    }

    /// Counts the work of copying, comparing or hashing bytes.
    #[inline(always)]
    pub fn charge_bytes(&mut self, bytes: usize) {
        self.charge(bytes / BYTES_PER_FUEL);
    }

    /// The host, as Lua's own libraries see it.
    pub fn system(&mut self) -> &mut dyn Host {
        &mut *self.host
    }

    /// The host, as the type that the machine was made with.
    #[inline]
    pub fn host<T: Host>(&self) -> &T {
        (&*self.host as &dyn Any).downcast_ref().expect("the machine has a host of another type")
    }

    #[inline]
    pub fn host_mut<T: Host>(&mut self) -> &mut T {
        self.host_and_heap().0
    }

    #[inline]
    pub fn host_and_heap<T: Host>(&mut self) -> (&mut T, &mut Heap) {
        let host = (&mut *self.host as &mut dyn Any).downcast_mut();
        (host.expect("the machine has a host of another type"), &mut self.heap)
    }

    /// A library's own state. There is one of each type, made on first use.
    pub fn state<T: State + Default>(&mut self) -> &mut T {
        let known = self.states.iter().position(|state| (&**state as &dyn Any).is::<T>());
        let index = known.unwrap_or_else(|| {
            self.states.push(Box::new(T::default()));
            self.states.len() - 1
        });
        (&mut *self.states[index] as &mut dyn Any).downcast_mut().expect("it was found by its type")
    }

    /// The same, if it has been used.
    pub fn existing_state<T: State>(&self) -> Option<&T> {
        self.states.iter().find_map(|state| (&**state as &dyn Any).downcast_ref())
    }

    /// A coroutine, whether or not it is the running one.
    pub(crate) fn thread(&self, thread: ThreadRef) -> &Thread {
        if thread == self.running { &self.thread } else { &self.heap[thread] }
    }

    pub(crate) fn thread_mut(&mut self, thread: ThreadRef) -> &mut Thread {
        if thread == self.running { &mut self.thread } else { &mut self.heap[thread] }
    }
}
