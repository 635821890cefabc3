//! The engine's one sort. Every type that is sorted adds kilobytes to the download, so whatever needs
//! an order states it as a [`Rank`].

/// Compared by its first part, and then by its second. Any `i32` or `f32` fits the first exactly.
pub type Rank = (f64, u64);

/// The items from the lowest rank to the highest. Those of equal rank keep their order.
pub fn ranked<T: Copy>(items: &[T], rank: impl Fn(T) -> Rank) -> Vec<T> {
    let mut order: Vec<_> = items.iter().map(|&item| rank(item)).zip(0..items.len()).collect();
    sort(&mut order);
    order.iter().map(|&(_, index)| items[index]).collect()
}

fn sort(order: &mut [(Rank, usize)]) {
    // Adding zero makes -0 equal to 0, which `total_cmp` would tell apart.
    order.sort_by(|(a, _), (b, _)| (a.0 + 0.0).total_cmp(&(b.0 + 0.0)).then(a.1.cmp(&b.1)));
}
