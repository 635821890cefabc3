//! Passing control between coroutines. The running one is swapped out of the heap, so a switch
//! copies only the values that cross.

use std::mem;

use super::driver::Status;
use super::state::Machine;
use crate::call::Throw;
use crate::limits::MAX_NESTING;
use crate::thread::{Next, Thread, ThreadStatus, WINDOW, Work};
use crate::value::{ThreadRef, Value};

/// Fuel for one switch of coroutines.
const SWITCH_FUEL: usize = 8;

impl Machine {
    /// A suspended coroutine that will call `function`.
    pub(crate) fn new_thread(&mut self, function: Value) -> ThreadRef {
        let (status, globals) = (ThreadStatus::Suspended, self.thread.globals);
        self.heap.new_thread(Thread {
            stack: vec![function],
            top: 1,
            status,
            globals,
            ..Thread::default()
        })
    }

    /// Runs a suspended coroutine, giving it the values from the slot `first` up.
    pub(super) fn resume_thread(&mut self, target: ThreadRef, first: usize) -> Result<(), Throw> {
        let nesting = self.thread.outer_nesting + usize::from(self.thread.frame().nesting) + 1;
        if nesting >= MAX_NESTING {
            let error = self.string("C stack overflow");
            self.thread.top = first;
            self.thread.push(error.into());
            self.next = Next::Task { results: first, failed: true };
            return Ok(());
        }
        let resumer = self.running;
        let arguments = self.switch_to(target, first, ThreadStatus::Normal);
        (self.thread.resumer, self.thread.outer_nesting) = (Some(resumer), nesting);
        if self.thread.frames.is_empty() {
            self.next = Next::Start;
            return Ok(());
        }
        // They are what `yield` returns.
        self.leave(arguments)
    }

    pub(crate) fn can_yield(&self) -> bool {
        let is_free = if self.features().yields_anywhere {
            self.thread.waiting.iter().all(|waiting| match &waiting.work {
                Work::Task { task, .. } => task.allows_yield(),
                Work::Answer { .. } | Work::Lookup(_) => true,
                Work::Interrupted(_) => false,
            })
        } else {
            self.thread.frame().nesting == 0
        };
        is_free && self.thread.resumer.is_some()
    }

    /// Suspends the running coroutine, giving its resumer the values from the slot `first` up.
    pub(super) fn yield_thread(&mut self, first: usize) -> Result<(), Throw> {
        if !self.can_yield() {
            return Err(if self.features().luajit_messages {
                self.error_at_level(1, b"attempt to yield across C-call boundary")
            } else {
                self.runtime_error("attempt to yield across metamethod/C-call boundary")
            });
        }
        self.return_to_resumer(first, ThreadStatus::Suspended, false);
        Ok(())
    }

    /// The running coroutine's first function has returned, and its results are all its stack.
    pub(super) fn finish_thread(&mut self) {
        self.next = Next::Nothing;
        self.return_to_resumer(0, ThreadStatus::Dead, false);
    }

    /// Ends the running coroutine with an error. Its calls stay, for `debug.traceback`.
    pub(super) fn fail_thread(&mut self, error: Value) -> Result<(), Status> {
        if self.thread.resumer.is_none() {
            return Err(self.end_with(Status::Failed(error)));
        }
        if let Some(proto) = self.running_proto() {
            self.thread.top = self.thread.slot(proto.registers);
        }
        self.thread.waiting.clear();
        self.thread.push(error);
        self.return_to_resumer(self.thread.top - 1, ThreadStatus::Dead, true);
        Ok(())
    }

    /// Goes back to the main coroutine from wherever a run was cut short.
    pub(super) fn abandon_coroutines(&mut self) {
        while self.thread.resumer.is_some() {
            self.return_to_resumer(self.thread.top, ThreadStatus::Dead, false);
        }
    }

    fn return_to_resumer(&mut self, first: usize, status: ThreadStatus, failed: bool) {
        if let Some(resumer) = self.thread.resumer.take() {
            let results = self.switch_to(resumer, first, status);
            self.next = Next::Task { results, failed };
        }
    }

    /// Leaves the running coroutine with `status`, and moves its values from the slot `first` up
    /// onto `target`. Gives the slot where they now begin.
    fn switch_to(&mut self, target: ThreadRef, first: usize, status: ThreadStatus) -> usize {
        let from = mem::replace(&mut self.running, target);
        mem::swap(&mut self.thread, &mut self.heap[from]);
        mem::swap(&mut self.thread, &mut self.heap[target]);
        self.heap[target].serial = self.thread.serial;
        self.thread.status = ThreadStatus::Running;

        let (left, arrival) = (&mut self.heap[from], self.thread.top);
        self.thread.reach(arrival + WINDOW);
        self.thread.push_all(&left.stack[first..left.top]);
        self.thread.uncounted_slots += mem::take(&mut left.uncounted_slots);
        (left.top, left.status) = (first, status);
        self.charge(SWITCH_FUEL + (self.thread.top - arrival) / 4);
        arrival
    }
}
