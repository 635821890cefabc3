//! Two ways for an arena to keep its objects.

use std::cell::Cell;
use std::ops::{Index, IndexMut};
use std::sync::atomic::{AtomicU64, Ordering};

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
///
/// `clone_from` passes over the chunks that the two have in common. So it may miss a change to an
/// object's `Cell`, which may therefore serve only a cache.
#[derive(Default)]
pub struct Chunks<T>(Vec<Box<Chunk<T>>>);

struct Chunk<T> {
    objects: [T; CHUNK],
    /// Chunks that have the same version are alike. A write makes it `CHANGED`.
    version: Cell<u64>,
}

const CHANGED: u64 = 0;

impl<T> Chunk<T> {
    /// Its version, which is a new one if it has changed.
    fn stamp(&self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(CHANGED + 1);
        if self.version.get() == CHANGED {
            self.version.set(NEXT.fetch_add(1, Ordering::Relaxed));
        }
        self.version.get()
    }
}

impl<T: Clone> Clone for Chunk<T> {
    fn clone(&self) -> Self {
        Chunk { objects: self.objects.clone(), version: self.stamp().into() }
    }

    fn clone_from(&mut self, source: &Self) {
        if self.version.replace(source.stamp()) != source.stamp() {
            self.objects.clone_from(&source.objects);
        }
    }
}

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
        let objects = || std::array::from_fn(|_| T::default());
        let chunk = || Box::new(Chunk { objects: objects(), version: CHANGED.into() });
        self.0.resize_with(length.div_ceil(CHUNK), chunk);
    }
}

impl<T> Index<usize> for Chunks<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0[index / CHUNK].objects[index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Chunks<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let chunk = &mut *self.0[index / CHUNK];
        chunk.version.set(CHANGED);
        &mut chunk.objects[index % CHUNK]
    }
}
