//! Which bindings have been called, so that the tests can insist on all of them. Only the tests'
//! build has this module.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::api;
use super::class::Member;

/// A set of functions, each known by where its first overload is declared.
#[derive(Default)]
pub struct Coverage(BTreeSet<usize>);

thread_local! {
    static CALLED: RefCell<Coverage> = RefCell::default();
}

fn key(overloads: &[Member]) -> usize {
    overloads.as_ptr().addr()
}

pub(super) fn note_call(overloads: &[Member]) {
    CALLED.with_borrow_mut(|called| called.0.insert(key(overloads)));
}

impl Coverage {
    /// What this thread has called since it last asked.
    pub fn take() -> Coverage {
        CALLED.take()
    }

    pub fn merge(mut self, other: Coverage) -> Coverage {
        self.0.extend(other.0);
        self
    }

    /// A line for each declaration that has functions outside the set, such as
    /// `cc.Node in [Quick2]: getZOrder, setZOrder`.
    pub fn gaps(&self) -> Vec<String> {
        let gaps = api::classes().filter_map(|class| {
            let uncalled = class.functions().filter(|function| !self.0.contains(&key(function)));
            let names: Vec<_> = uncalled.map(|function| function[0].names[0]).collect();
            let only = class.generations.map(|only| format!(" in {only:?}")).unwrap_or_default();
            (!names.is_empty()).then(|| format!("{}{only}: {}", class.names[0], names.join(", ")))
        });
        gaps.collect()
    }
}
