//! Fuel, added up by function and by the path of calls that led to it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::Serialize;
use tsify::Tsify;

use super::functions::{ENGINE, FunctionId};
use crate::function_name::FunctionName;

/// Past either limit, a call's fuel goes to its caller's path. The sums by function stay exact.
const MAX_DEPTH: usize = 64;
const MAX_PATHS: usize = 50_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Profile {
    pub fuel: u64,
    /// The greatest `own` first.
    pub functions: Vec<FunctionCost>,
    /// Each before those that it calls, and the widest of those first.
    pub flames: Vec<Flame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FunctionCost {
    pub function: FunctionName,
    /// The fuel of its own instructions.
    pub own: u64,
    /// The same, with all that it calls. A recursive call is counted once.
    pub total: u64,
    pub calls: u64,
}

/// One path of calls, which is a bar of a flame graph.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Flame {
    /// An index into the profile's `functions`.
    pub function: usize,
    pub depth: usize,
    /// The fuel to the left of it.
    pub start: u64,
    pub own: u64,
    pub total: u64,
}

#[derive(Clone, Copy, Default)]
struct Sums {
    own: u64,
    /// Not counting the calls in progress.
    total: u64,
    calls: u64,
    /// How many of its calls are in progress, and the fuel at which the outermost began.
    open: u32,
    opened_at: u64,
}

struct Path {
    function: FunctionId,
    /// An earlier path.
    caller: usize,
    own: u64,
}

pub struct CallTree {
    fuel: u64,
    sums: Vec<Sums>,
    paths: Vec<Path>,
    callees: FxHashMap<(usize, FunctionId), usize>,
    /// The calls in progress, each with its path. The first is the engine's, which never ends.
    open: Vec<(FunctionId, usize)>,
}

impl CallTree {
    pub fn new() -> CallTree {
        CallTree {
            fuel: 0,
            sums: vec![Sums { open: 1, ..Sums::default() }],
            paths: vec![Path { function: ENGINE, caller: 0, own: 0 }],
            callees: FxHashMap::default(),
            open: vec![(ENGINE, 0)],
        }
    }

    fn innermost(&self) -> (FunctionId, usize) {
        self.open[self.open.len() - 1]
    }

    pub fn running(&self) -> FunctionId {
        self.innermost().0
    }

    /// A function comes onto the stack, by a call or because its coroutine is resumed.
    pub fn enter(&mut self, function: FunctionId) {
        self.sums.resize(self.sums.len().max(function + 1), Sums::default());
        let sums = &mut self.sums[function];
        if sums.open == 0 {
            sums.opened_at = self.fuel;
        }
        sums.open += 1;
        let path = self.path_to(function);
        self.open.push((function, path));
    }

    fn path_to(&mut self, function: FunctionId) -> usize {
        let (_, caller) = self.innermost();
        if self.open.len() >= MAX_DEPTH {
            return caller;
        }
        if self.paths.len() >= MAX_PATHS {
            return self.callees.get(&(caller, function)).copied().unwrap_or(caller);
        }
        *self.callees.entry((caller, function)).or_insert_with(|| {
            self.paths.push(Path { function, caller, own: 0 });
            self.paths.len() - 1
        })
    }

    /// Ends all but so many of the calls in progress.
    pub fn unwind(&mut self, depth: usize) {
        for (function, _) in self.open.drain(depth..) {
            let sums = &mut self.sums[function];
            sums.open -= 1;
            if sums.open == 0 {
                sums.total += self.fuel - sums.opened_at;
            }
        }
    }

    pub fn count_call(&mut self) {
        let (function, _) = self.innermost();
        self.sums[function].calls += 1;
    }

    pub fn spend(&mut self, fuel: u64) {
        let (function, path) = self.innermost();
        self.fuel += fuel;
        self.sums[function].own += fuel;
        self.paths[path].own += fuel;
    }

    pub fn fuel(&self) -> u64 {
        self.fuel
    }

    /// It leaves out the flames with less than `least` fuel.
    pub fn profile(&self, names: &[FunctionName], least: u64) -> Profile {
        let total = |it: &Sums| it.total + if it.open > 0 { self.fuel - it.opened_at } else { 0 };
        let mut order: Vec<_> = self.sums.iter().enumerate().filter(|it| total(it.1) > 0).collect();
        order.sort_by_key(|(_, sums)| Reverse(sums.own));
        let mut rows = vec![0; self.sums.len()];
        for (row, &(function, _)) in order.iter().enumerate() {
            rows[function] = row;
        }
        let cost = |(function, sums): (FunctionId, &Sums)| FunctionCost {
            function: names[function].clone(),
            own: sums.own,
            total: total(sums),
            calls: sums.calls,
        };
        let functions = order.into_iter().map(cost).collect();
        Profile { fuel: self.fuel, functions, flames: self.flames(&rows, least.max(1)) }
    }

    fn flames(&self, rows: &[usize], least: u64) -> Vec<Flame> {
        let mut totals: Vec<_> = self.paths.iter().map(|path| path.own).collect();
        let mut callees = vec![Vec::new(); totals.len()];
        for (index, path) in self.paths.iter().enumerate().skip(1).rev() {
            totals[path.caller] += totals[index];
            callees[path.caller].extend((totals[index] >= least).then_some(index));
        }
        let (mut flames, mut pending) =
            (Vec::new(), Vec::from_iter((self.fuel > 0).then_some((0, 0, 0))));
        while let Some((index, depth, start)) = pending.pop() {
            let Path { function, own, .. } = self.paths[index];
            flames.push(Flame {
                function: rows[function],
                depth,
                start,
                own,
                total: totals[index],
            });
            callees[index].sort_by_key(|&callee| totals[callee]);
            let mut edge = start + callees[index].iter().map(|&it| totals[it]).sum::<u64>();
            for &callee in &callees[index] {
                edge -= totals[callee];
                pending.push((callee, depth + 1, edge));
            }
        }
        flames
    }
}
