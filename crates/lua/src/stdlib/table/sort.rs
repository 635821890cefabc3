//! `table.sort`: a quicksort that can stop at any comparison.
//!
//! Sorting is not stable, and programs come to rely on where equal items land, so this asks the
//! same questions in the same order as Lua 5.1. It orders a range's first, middle and last items,
//! parks the middle one next to the last as the pivot, and scans inwards from both ends, swapping.
//! Then it sorts the smaller side before the larger.

use crate::machine::Order;
use crate::stdlib::support::QUANTUM;
use crate::{Call, ClosureRef, Heap, Outcome, TableRef, Task, Tracer, Value};

pub fn sort(call: &mut Call) -> Outcome {
    let table = call.table(1)?;
    let comparator = call.optional(2, Call::function)?;
    let last = call.lua.heap[table].length() as i32;
    if last < 2 {
        return call.ret_nothing();
    }
    call.start(Sort {
        table,
        comparator,
        overrun: i32::from(!call.lua.features().sort_stays_in_range),
        is_asking: false,
        question: Comparison::LastBeforeFirst,
        first: 1,
        last,
        up: 0,
        down: 0,
        pivot: Value::NIL,
        postponed: Vec::new(),
    })
}

#[derive(Clone, Copy)]
enum Comparison {
    LastBeforeFirst,
    MiddleBeforeFirst,
    LastBeforeMiddle,
    UpBeforePivot,
    PivotBeforeDown,
}

#[derive(Clone)]
struct Sort {
    table: TableRef,
    comparator: Option<Value>,
    question: Comparison,
    /// Whether Lua is working out the answer.
    is_asking: bool,
    /// The range in hand.
    first: i32,
    last: i32,
    /// How far past the range a scan goes before the order is found to be bad.
    overrun: i32,
    /// How far the two scans have come.
    up: i32,
    down: i32,
    pivot: Value,
    postponed: Vec<(i32, i32)>,
}

/// What an answer leads to.
enum Then {
    AskAgain,
    Sorted,
    /// A scan has left the range, which no consistent order allows.
    InvalidOrder,
}

impl Task for Sort {
    fn resume(&mut self, call: &mut Call) -> Outcome {
        let mut answer = std::mem::take(&mut self.is_asking).then(|| call.result().is_truthy());
        for questions in 0.. {
            match answer.map(|answer| self.learn(&mut call.lua.heap, answer)) {
                Some(Then::Sorted) => return call.ret_nothing(),
                Some(Then::InvalidOrder) => {
                    return Err(call.error("invalid order function for sorting"));
                }
                _ if questions == QUANTUM => break,
                _ => call.lua.charge(1),
            }
            let [left, right] = self.operands(&call.lua.heap);
            let order = match self.comparator {
                Some(function) => Order::Ask(function),
                None => call.lua.less_than(left, right)?,
            };
            match order {
                Order::Known(known) => answer = Some(known),
                Order::Ask(function) => {
                    self.is_asking = true;
                    return call.invoke(function, &[left, right]);
                }
            }
        }
        call.pause()
    }

    /// Most answers only take a scan further.
    fn invoke_again(&mut self, heap: &mut Heap, result: Value) -> Option<(ClosureRef, [Value; 2])> {
        let (comparator, yes) = (self.comparator?.as_closure()?, result.is_truthy());
        let scans_on = match self.question {
            Comparison::UpBeforePivot => self.up < self.last,
            Comparison::PivotBeforeDown if yes => self.down > self.first,
            Comparison::PivotBeforeDown => self.down >= self.up,
            _ => false,
        };
        scans_on.then(|| {
            self.learn(heap, yes);
            (comparator, self.operands(heap))
        })
    }

    fn trace(&self, tracer: &mut Tracer) {
        tracer.value(self.pivot);
    }
}

impl Sort {
    fn middle(&self) -> i32 {
        (self.first + self.last) / 2
    }

    /// The question is whether the first of these comes before the second.
    #[inline(always)]
    fn operands(&self, heap: &Heap) -> [Value; 2] {
        let table = &heap[self.table];
        let item = |index: i32| {
            table.items().get((index - 1) as usize).copied().unwrap_or_else(|| table.get(index))
        };
        match self.question {
            Comparison::LastBeforeFirst => [item(self.last), item(self.first)],
            Comparison::MiddleBeforeFirst => [item(self.middle()), item(self.first)],
            Comparison::LastBeforeMiddle => [item(self.last), item(self.middle())],
            Comparison::UpBeforePivot => [item(self.up), self.pivot],
            Comparison::PivotBeforeDown => [self.pivot, item(self.down)],
        }
    }

    #[inline(always)]
    fn learn(&mut self, heap: &mut Heap, yes: bool) -> Then {
        match self.question {
            Comparison::UpBeforePivot if !yes => {
                self.down -= 1;
                self.question = Comparison::PivotBeforeDown;
            }
            Comparison::UpBeforePivot if self.up >= self.last + self.overrun => {
                return Then::InvalidOrder;
            }
            Comparison::UpBeforePivot => self.up += 1,
            Comparison::PivotBeforeDown if yes && self.down <= self.first - self.overrun => {
                return Then::InvalidOrder;
            }
            Comparison::PivotBeforeDown if yes => self.down -= 1,
            Comparison::PivotBeforeDown if self.down < self.up => return self.split(heap),
            Comparison::PivotBeforeDown => {
                self.swap(heap, self.up, self.down);
                self.up += 1;
                self.question = Comparison::UpBeforePivot;
            }
            Comparison::LastBeforeFirst => {
                if yes {
                    self.swap(heap, self.first, self.last);
                }
                if self.last - self.first == 1 {
                    return self.next_range();
                }
                self.question = Comparison::MiddleBeforeFirst;
            }
            Comparison::MiddleBeforeFirst if !yes => self.question = Comparison::LastBeforeMiddle,
            Comparison::MiddleBeforeFirst => return self.choose_pivot(heap, Some(self.first)),
            Comparison::LastBeforeMiddle => {
                return self.choose_pivot(heap, yes.then_some(self.last));
            }
        }
        Then::AskAgain
    }

    /// Starts the scans, once the middle item has changed places with the end `misplaced`.
    fn choose_pivot(&mut self, heap: &mut Heap, misplaced: Option<i32>) -> Then {
        if let Some(end) = misplaced {
            self.swap(heap, self.middle(), end);
        }
        if self.last - self.first == 2 {
            return self.next_range();
        }
        self.pivot = heap[self.table].get(self.middle());
        self.swap(heap, self.middle(), self.last - 1);
        (self.up, self.down) = (self.first + 1, self.last - 1);
        self.question = Comparison::UpBeforePivot;
        Then::AskAgain
    }

    /// Puts the pivot where the scans crossed, and goes on with the two sides.
    fn split(&mut self, heap: &mut Heap) -> Then {
        self.swap(heap, self.last - 1, self.up);
        let (lower, upper) = ((self.first, self.up - 1), (self.up + 1, self.last));
        let is_lower_smaller = self.up - self.first < self.last - self.up;
        self.postponed.extend(if is_lower_smaller { [upper, lower] } else { [lower, upper] });
        self.next_range()
    }

    fn next_range(&mut self) -> Then {
        while let Some((first, last)) = self.postponed.pop() {
            if first < last {
                (self.first, self.last, self.question) = (first, last, Comparison::LastBeforeFirst);
                return Then::AskAgain;
            }
        }
        Then::Sorted
    }

    #[inline]
    fn swap(&self, heap: &mut Heap, one: i32, other: i32) {
        let (items, a, b) =
            (heap[self.table].items_to_reorder(), (one - 1) as usize, (other - 1) as usize);
        if a.max(b) < items.len() {
            return items.swap(a, b);
        }
        let values = (heap[self.table].get(one), heap[self.table].get(other));
        heap.set(self.table, one, values.1);
        heap.set(self.table, other, values.0);
    }
}
