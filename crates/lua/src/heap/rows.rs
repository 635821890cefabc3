//! Two ways for an arena to keep its objects.

use std::ops::{Index, IndexMut};

use crate::headroom;

const CHUNK: usize = 64;

pub trait Rows<T>: Default + IndexMut<usize, Output = T> {
    /// Makes room for `length` objects, and lets go of most that is beyond. New ones are empty.
    fn fit(&mut self, length: usize);
}

/// The quickest to index.
impl<T: Default> Rows<T> for Vec<T> {
    fn fit(&mut self, length: usize) {
        if length > self.capacity() {
            // Doubling would leave up to half of it empty.
            self.reserve_exact(16 + length / 4);
        }
        let shrinks = length < self.len();
        self.resize_with(length, T::default);
        if shrinks {
            self.shrink_to_fit();
        }
    }
}

/// For objects that are both large and many. A growing vector is held twice while it moves, and
/// wasm never gives memory back.
#[derive(Default)]
pub struct Chunks<T>(Vec<Box<[T; CHUNK]>>);

impl<T: Clone> Clone for Chunks<T> {
    fn clone(&self) -> Self {
        let mut copy = Chunks(Vec::new());
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.truncate(source.0.len());
        self.0.iter_mut().zip(&source.0).for_each(|(chunk, source)| chunk.clone_from(source));
        for chunk in &source.0[self.0.len()..] {
            self.0.push(chunk.clone());
            if (self.0.len() * CHUNK).is_multiple_of(headroom::PERIOD) {
                headroom::make();
            }
        }
    }
}

impl<T: Default> Rows<T> for Chunks<T> {
    fn fit(&mut self, length: usize) {
        let chunk = || Box::new(std::array::from_fn(|_| T::default()));
        self.0.resize_with(length.div_ceil(CHUNK), chunk);
    }
}

impl<T> Index<usize> for Chunks<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0[index / CHUNK][index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Chunks<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index / CHUNK][index % CHUNK]
    }
}
