//! When to collect, what the roots are, finalizers, and the limit on the heap.

use std::collections::VecDeque;

use super::state::Machine;
use crate::call::{Halt, Throw};
use crate::heap::{Meta, Object, Tracer, sizes};
use crate::limits::MAX_HEAP_BYTES;
use crate::thread::WINDOW;
use crate::value::{UserdataRef, Value};

/// A collection comes by this size at the latest. It is above the limit so that a heap just under
/// the limit is not collected at every step.
const MAX_THRESHOLD: usize = MAX_HEAP_BYTES + MAX_HEAP_BYTES / 16;
/// The least growth between collections, so that a small heap is not collected all the time.
const MIN_GROWTH: usize = 64 << 10;

/// The collector's settings, and its finalizers to come.
#[derive(Clone)]
pub(crate) struct Collection {
    /// The next collection comes when the heap is this percentage of what the last one left.
    pub pause: i64,
    /// How much one `collectgarbage("step")` counts for, as a percentage.
    pub step_multiplier: i64,
    /// The bytes' worth of steps since the last collection.
    pub stepped: usize,
    /// Whether the program has not stopped the collector.
    pub is_running: bool,
    is_eager: bool,
    doomed: VecDeque<UserdataRef>,
}

impl Default for Collection {
    fn default() -> Collection {
        Collection {
            pause: 200,
            step_multiplier: 200,
            stepped: 0,
            is_running: true,
            is_eager: false,
            doomed: VecDeque::new(),
        }
    }
}

impl Machine {
    /// Collects whenever anything was allocated. For tests: a missed root shows at once.
    pub fn collect_at_every_chance(&mut self) {
        self.collection.is_eager = true;
        self.request_collection();
    }

    /// Has a collection run before the next instruction or resume.
    pub fn request_collection(&mut self) {
        self.heap.threshold = 0;
    }

    /// Puts off collecting until it is requested, or the limit demands it.
    pub(crate) fn suspend_collection(&mut self) {
        self.heap.threshold = MAX_THRESHOLD;
    }

    /// Checks, before a large allocation, that `bytes` more fit within the heap's limit.
    #[inline]
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Throw> {
        if self.heap.bytes.saturating_add(bytes) <= MAX_THRESHOLD && bytes <= MAX_HEAP_BYTES {
            return Ok(());
        }
        // Garbage cannot be freed in the middle of a step, but it need not count.
        let roots = self.roots();
        let live = self.heap.measure(&mut self.protos, roots);
        self.charge_collection(live);
        self.request_collection();
        check_size(live.saturating_add(bytes))
    }

    #[cold]
    pub(super) fn collect_garbage(&mut self) -> Result<(), Throw> {
        let live_slots = self.live_slots();
        self.thread.trim(live_slots);
        self.thread.stack.resize(live_slots + 3 * WINDOW, Value::NIL);
        let roots = self.roots();
        let doomed = self.heap.collect(&mut self.protos, roots);
        self.collection.doomed.extend(doomed.into_iter().rev());
        self.collection.stepped = 0;

        let live = self.heap.bytes;
        let paced = (live / 100).saturating_mul(self.collection.pause.clamp(0, 10_000) as usize);
        self.heap.threshold = paced.min(MAX_THRESHOLD).max(live.saturating_add(MIN_GROWTH));
        if self.collection.is_eager {
            self.heap.threshold = live + 1;
            self.charge(1);
        } else {
            self.charge_collection(live);
        }
        check_size(live)
    }

    fn charge_collection(&mut self, live: usize) {
        self.charge(1 + live / 32 + self.heap.slot_count() / 4);
    }

    fn roots(&self) -> Tracer {
        let mut tracer = Tracer::default();
        tracer.value(self.registry);
        tracer.values([self.main, self.running]);
        tracer.values(self.collection.doomed.iter().copied());
        tracer.bytes(self.thread.size());
        self.thread.trace(&mut tracer);
        self.host.trace(&mut tracer);
        self.states.iter().for_each(|state| state.trace(&mut tracer));
        tracer
    }

    /// How much of the stack is in use, between steps.
    pub(super) fn live_slots(&self) -> usize {
        match self.running_proto() {
            Some(proto) if !self.upcoming_instruction().is_some_and(|it| it.takes_open_list()) => {
                self.thread.slot(proto.registers)
            }
            _ => self.thread.top,
        }
    }

    #[inline(always)]
    pub(super) fn has_finalizer_to_run(&self) -> bool {
        !self.collection.doomed.is_empty() && !self.is_interrupted()
    }

    /// Whether a collection or a finalizer comes before the step that is due.
    pub(super) fn has_pending_gc(&self) -> bool {
        let growth = self.thread.uncounted_slots * sizes::STACK_SLOT;
        self.heap.bytes.saturating_add(growth) >= self.heap.threshold || self.has_finalizer_to_run()
    }

    #[cold]
    pub(super) fn run_finalizer(&mut self) -> Result<(), Throw> {
        self.charge(8);
        let userdata = Value::from(self.collection.doomed.pop_front());
        match self.heap.metamethod(userdata, Meta::Gc) {
            Some(finalizer) => self.interrupt(finalizer, &[userdata]),
            None => Ok(()),
        }
    }

    /// Dooms every userdata, as `lua_close` does. Their finalizers run with whatever runs next.
    pub fn finalize_all(&mut self) {
        let doomed = self.heap.take_finalizable();
        self.collection.doomed.extend(doomed.into_iter().rev());
    }
}

fn check_size(bytes: usize) -> Result<(), Throw> {
    if bytes <= MAX_HEAP_BYTES {
        return Ok(());
    }
    let limit = MAX_HEAP_BYTES >> 20;
    Err(Halt::Limit(format!("not enough memory: the Lua heap is limited to {limit} MB")).into())
}
