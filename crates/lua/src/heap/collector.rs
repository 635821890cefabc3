//! Mark and sweep, all at once.
//!
//! The machine starts a collection only between steps, when every value is in a stack or a root,
//! so a native function may hold fresh handles freely. Its order is Lua's: mark; bring back the
//! dead userdata that have a `__gc`; clear weak tables; sweep.

use std::rc::Rc;

use super::nodes::Node;
use super::objects::Protos;
use super::parts::History;
use super::store::Heap;
use super::strings::Meta;
use crate::code::ProtoRef;
use crate::value::{Kind, TableRef, UserdataRef, Value};

/// Hears of the values that something keeps alive.
#[derive(Default)]
pub struct Tracer {
    pending: Vec<Value>,
    protos: Vec<ProtoRef>,
    outside_bytes: usize,
}

impl Tracer {
    #[inline]
    pub fn value(&mut self, value: impl Into<Value>) {
        let value = value.into();
        if value.is_truthy() && value.as_number().is_none() {
            self.pending.push(value);
        }
    }

    pub fn values<T: Into<Value>>(&mut self, values: impl IntoIterator<Item = T>) {
        values.into_iter().for_each(|value| self.value(value));
    }

    /// Counts memory held outside the heap, such as a buffer, towards the heap's limit.
    pub fn bytes(&mut self, bytes: usize) {
        self.outside_bytes = self.outside_bytes.saturating_add(bytes);
    }

    pub(crate) fn proto(&mut self, proto: ProtoRef) {
        self.protos.push(proto);
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Weakness {
    keys: bool,
    values: bool,
}

struct Collector<'a> {
    heap: &'a mut Heap,
    protos: &'a mut Protos,
    tracer: Tracer,
    weak_tables: Vec<(TableRef, Weakness)>,
    /// The tables whose nodes may still name keys that were removed.
    tables_with_nodes: Vec<TableRef>,
}

impl Heap {
    /// Frees all that `roots` do not reach. Gives the userdata to finalize, oldest first.
    pub(crate) fn collect(&mut self, protos: &mut Protos, roots: Tracer) -> Vec<UserdataRef> {
        let mut collector = Collector::mark(self, protos, roots);
        let doomed = collector.heap.take_finalizable();
        collector.tracer.values(doomed.iter().copied());
        collector.propagate();
        collector.clear_weak_tables();
        collector.forget_dead_keys();
        let Heap { instance_counts, tables, .. } = collector.heap;
        instance_counts.retain(|(class, _), _| tables.is_marked(class.0));
        self.bytes = collector.sweep(true);
        self.routes.forget_all();
        self.layouts.forget_all();
        doomed
    }

    /// The size of all that `roots` reach. Frees nothing, so it is safe at any moment.
    pub(crate) fn measure(&mut self, protos: &mut Protos, roots: Tracer) -> usize {
        Collector::mark(self, protos, roots).sweep(false)
    }

    /// The unmarked userdata whose `__gc` has yet to run, oldest first. It will not be due again.
    pub(crate) fn take_finalizable(&mut self) -> Vec<UserdataRef> {
        let has_finalizer = |&userdata: &UserdataRef| {
            !self[userdata].is_finalized && self.metamethod(userdata.into(), Meta::Gc).is_some()
        };
        let mut doomed: Vec<_> =
            self.userdata.unmarked().map(UserdataRef).filter(has_finalizer).collect();
        doomed.sort_unstable_by_key(|&userdata| self[userdata].serial);
        doomed.iter().for_each(|&userdata| self[userdata].is_finalized = true);
        doomed
    }

    /// How many slots a sweep visits.
    pub(crate) fn slot_count(&self) -> usize {
        self.strings.arena.slot_count()
            + self.tables.slot_count()
            + self.closures.slot_count()
            + self.natives.slot_count()
            + self.userdata.slot_count()
            + self.cells.slot_count()
    }
}

impl<'a> Collector<'a> {
    fn mark(heap: &'a mut Heap, protos: &'a mut Protos, mut tracer: Tracer) -> Self {
        tracer.values(heap.type_metatables);
        let (weak_tables, tables_with_nodes) = Default::default();
        let mut collector = Collector { heap, protos, tracer, weak_tables, tables_with_nodes };
        collector.propagate();
        collector
    }

    fn propagate(&mut self) {
        loop {
            if let Some(value) = self.tracer.pending.pop() {
                self.visit(value);
            } else if let Some(proto) = self.tracer.protos.pop() {
                if self.protos.arena.mark(proto.0) {
                    self.tracer.values(self.protos[proto].strings.iter().copied());
                    self.tracer.protos.extend(&self.protos[proto].children);
                }
            } else {
                return;
            }
        }
    }

    fn visit(&mut self, value: Value) {
        let (heap, tracer) = (&mut *self.heap, &mut self.tracer);
        match value.kind() {
            Kind::String(string) => drop(heap.strings.arena.mark(string.0)),
            Kind::Table(table) if heap.tables.mark(table.0) => self.visit_table(table),
            Kind::Closure(closure) if heap.closures.mark(closure.0) => {
                tracer.proto(heap[closure].proto);
                tracer.value(heap[closure].environment);
                tracer.values(heap[closure].upvalues.iter().copied());
            }
            Kind::Native(native) if heap.natives.mark(native.0) => {
                tracer.value(heap[native].environment);
                tracer.values(heap[native].upvalues.iter().copied());
            }
            Kind::Userdata(userdata) if heap.userdata.mark(userdata.0) => {
                let userdata = &heap[userdata];
                tracer.values([userdata.metatable, userdata.peer, userdata.environment]);
            }
            Kind::Thread(thread) if heap.threads.mark(thread.0) => {
                let thread = &mut heap[thread];
                thread.trim(thread.top);
                thread.trace(tracer);
            }
            _ => {
                if let Some(cell) = value.as_cell().filter(|cell| heap.cells.mark(cell.0)) {
                    tracer.value(heap[cell]);
                }
            }
        }
    }

    fn visit_table(&mut self, handle: TableRef) {
        let mode = self.heap.metamethod(handle.into(), Meta::Mode).and_then(Value::as_string);
        let weakness = mode.map(|mode| &self.heap[mode]).map_or_else(Weakness::default, |mode| {
            Weakness { keys: mode.contains(&b'k'), values: mode.contains(&b'v') }
        });
        if weakness != Weakness::default() {
            self.weak_tables.push((handle, weakness));
        }
        let table = &self.heap[handle];
        self.tracer.value(table.metatable());
        if table.parts.nodes.is_some()
            && (table.history != History::OnlyGrown || weakness != Weakness::default())
        {
            self.tables_with_nodes.push(handle);
        }
        // A string is a value, not an object: no table holds one weakly.
        let mut hold = |value: Value, is_weak: bool| {
            if !is_weak || value.as_string().is_some() {
                self.tracer.value(value);
            }
        };
        table.items().iter().for_each(|&item| hold(item, weakness.values));
        for entry in table.fields.entries().iter().filter(|entry| !entry.value.is_nil()) {
            hold(entry.key, weakness.keys);
            hold(entry.value, weakness.values);
        }
    }

    fn is_dead(&self, value: Value) -> bool {
        !match value.kind() {
            Kind::String(string) => self.heap.strings.is_kept(string),
            Kind::Table(table) => self.heap.tables.is_marked(table.0),
            Kind::Closure(closure) => self.heap.closures.is_marked(closure.0),
            Kind::Native(native) => self.heap.natives.is_marked(native.0),
            Kind::Userdata(userdata) => self.heap.userdata.is_marked(userdata.0),
            Kind::Thread(thread) => self.heap.threads.is_marked(thread.0),
            _ => true,
        }
    }

    fn clear_weak_tables(&mut self) {
        for (handle, weakness) in std::mem::take(&mut self.weak_tables) {
            let mut table = std::mem::take(&mut self.heap[handle]);
            // A userdata that lives on for its finalizer stays a key, but not a value.
            let is_lost = |value: Value| {
                let is_finalized = value.as_userdata().is_some_and(|u| self.heap[u].is_finalized);
                weakness.values && (is_finalized || self.is_dead(value))
            };
            table.remove_where(|key, value| is_lost(value) || self.is_dead(key));
            self.heap[handle] = table;
        }
    }

    /// Their handles will soon name other objects.
    fn forget_dead_keys(&mut self) {
        for handle in std::mem::take(&mut self.tables_with_nodes) {
            let mut nodes = self.heap[handle].parts.nodes.take();
            let is_dead = |node: &Node| self.is_dead(node.key);
            if let Some(nodes) = nodes.as_mut().filter(|it| it.nodes.iter().any(is_dead)) {
                let all = Rc::make_mut(nodes).nodes.iter_mut();
                all.filter(|node| is_dead(node)).for_each(Node::forget_key);
            }
            self.heap[handle].parts.nodes = nodes;
        }
    }

    fn sweep(self, frees: bool) -> usize {
        let Collector { heap, protos, tracer, .. } = self;
        let live = heap.strings.sweep(frees)
            + heap.tables.sweep(frees)
            + heap.closures.sweep(frees)
            + heap.natives.sweep(frees)
            + heap.userdata.sweep(frees)
            + heap.threads.sweep(frees)
            + heap.cells.sweep(frees)
            + protos.arena.sweep(frees);
        live.saturating_add(tracer.outside_bytes)
    }
}
