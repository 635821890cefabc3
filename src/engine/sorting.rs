//! One sort for the engine and the lens, since each use of the library's own adds a copy of it to
//! the wasm. Items that compare as equal keep their order.

use std::cmp::Ordering;

/// Compared by its first part, and then by its second. Any `i32` or `f32` fits the first exactly.
pub type Rank = (f64, u64);

/// The items in the order of their keys.
pub fn sorted<T: Clone, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> Vec<T> {
    sorted_by(items, key, K::cmp)
}

/// The items from the lowest rank to the highest.
pub fn ranked<T: Copy>(items: &[T], rank: impl Fn(T) -> Rank) -> Vec<T> {
    sorted_by(items, |&item| rank(item), compare_ranks)
}

fn compare_ranks(one: &Rank, other: &Rank) -> Ordering {
    // Adding zero makes -0 equal to 0, which `total_cmp` would tell apart.
    (one.0 + 0.0).total_cmp(&(other.0 + 0.0)).then(one.1.cmp(&other.1))
}

fn sorted_by<T: Clone, K>(
    items: &[T],
    key: impl Fn(&T) -> K,
    compare: impl Fn(&K, &K) -> Ordering,
) -> Vec<T> {
    let keys: Vec<_> = items.iter().map(key).collect();
    let order = order(keys.len(), &|one, other| compare(&keys[one], &keys[other]));
    order.into_iter().map(|index| items[index].clone()).collect()
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&one, &other| compare(one, other));
    order
}
