//! One sort for the whole lens, since each use of the library's own adds a copy of it to the wasm.

use std::cmp::Ordering;

/// The items in the order of their keys. Those with equal keys stay as they were.
pub fn sorted<T: Clone, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> Vec<T> {
    let keys: Vec<_> = items.iter().map(key).collect();
    let order = order(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    order.into_iter().map(|index| items[index].clone()).collect()
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&one, &other| compare(one, other));
    order
}
