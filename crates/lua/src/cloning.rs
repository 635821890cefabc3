//! Going back in time turns one machine into a copy of another that is much like it. A derived
//! `clone_from` would free every object and allocate it again. These write over what is there.

/// Implements `Clone` with a `clone_from` that passes to each field. All must be named.
#[macro_export]
macro_rules! clone_by_field {
    ($type:ident { $($field:ident),* $(,)? }) => {
        impl Clone for $type {
            fn clone(&self) -> $type {
                $type { $($field: Clone::clone(&self.$field)),* }
            }

            #[inline]
            fn clone_from(&mut self, source: &$type) {
                $(self.$field.clone_from(&source.$field);)*
            }
        }
    };
}

/// `clone_from` for one of many vectors. Only a small one is reused, or each would keep the most
/// room that it ever had.
#[inline(always)]
pub fn refill<T: Copy>(vector: &mut Vec<T>, source: &[T]) {
    const FEW: usize = 8;
    if source.len() > FEW || vector.capacity() > FEW {
        *vector = source.to_vec();
        return;
    }
    vector.clear();
    // In wasm, a copy of a slice leaves the module, which costs more than a few values do.
    source.iter().for_each(|&value| vector.push(value));
}
