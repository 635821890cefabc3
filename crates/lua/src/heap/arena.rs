//! Objects of one type, addressed by index, with the collector's marks.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::rows::Rows;
use crate::headroom;

/// What an arena can hold.
pub trait Object: Default {
    /// What it counts towards the heap's size. See `sizes`.
    fn size(&self) -> usize;

    /// Empties a dead object for its slot's next tenant.
    fn recycle(&mut self) {
        *self = Self::default();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Free,
    Unmarked,
    Marked,
}

#[derive(Default)]
pub struct Arena<T, R = Vec<T>> {
    objects: R,
    slots: Vec<Slot>,
    free: Vec<u32>,
    of: PhantomData<T>,
}

impl<T, R: Clone> Clone for Arena<T, R> {
    fn clone(&self) -> Self {
        let (slots, free) = (self.slots.clone(), self.free.clone());
        Arena { objects: self.objects.clone(), slots, free, of: PhantomData }
    }

    fn clone_from(&mut self, source: &Self) {
        self.objects.clone_from(&source.objects);
        self.slots.clone_from(&source.slots);
        self.free.clone_from(&source.free);
    }
}

impl<T: Object, R: Rows<T>> Arena<T, R> {
    /// An empty object, and its index.
    #[inline]
    pub fn allocate(&mut self) -> (u32, &mut T) {
        let index = self.free.pop().unwrap_or_else(|| self.grow());
        self.slots[index as usize] = Slot::Unmarked;
        (index, &mut self.objects[index as usize])
    }

    pub fn insert(&mut self, object: T) -> u32 {
        let (index, slot) = self.allocate();
        *slot = object;
        index
    }

    fn grow(&mut self) -> u32 {
        self.slots.push(Slot::Free);
        self.objects.fit(self.slots.len());
        if self.slots.len().is_multiple_of(headroom::PERIOD) {
            headroom::make();
        }
        self.slots.len() as u32 - 1
    }

    /// Marks an object as reachable. Says whether that is news.
    #[inline]
    pub fn mark(&mut self, index: u32) -> bool {
        let slot = &mut self.slots[index as usize];
        debug_assert!(*slot != Slot::Free, "a freed object is reachable: a root was missed");
        std::mem::replace(slot, Slot::Marked) != Slot::Marked
    }

    /// The index may be that of a removed key, whose slot is long gone.
    pub fn is_marked(&self, index: u32) -> bool {
        self.slots.get(index as usize) == Some(&Slot::Marked)
    }

    /// The object in a slot, if there is one.
    pub fn get(&self, index: u32) -> Option<&T> {
        (*self.slots.get(index as usize)? != Slot::Free).then(|| &self[index])
    }

    /// The indices of the objects in use that are not marked. Between collections, none is.
    pub fn unmarked(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.slots).filter(|(_, slot)| **slot == Slot::Unmarked).map(|(index, _)| index)
    }

    /// Clears the marks, and frees the unmarked objects if asked to. Gives the size of the marked.
    pub fn sweep(&mut self, frees: bool) -> usize {
        let mut live = 0;
        // Backwards, so that the lowest slots are reused first.
        for (index, slot) in self.slots.iter_mut().enumerate().rev() {
            match slot {
                Slot::Marked => {
                    *slot = Slot::Unmarked;
                    live += self.objects[index].size();
                }
                Slot::Unmarked if frees => {
                    *slot = Slot::Free;
                    self.objects[index].recycle();
                    self.free.push(index as u32);
                }
                _ => {}
            }
        }
        if frees {
            self.release_free_end();
        }
        live
    }

    /// Once a great many objects have died, their room is of more use to other kinds.
    fn release_free_end(&mut self) {
        const MIN_SLOTS: usize = 1 << 18;
        if self.slots.len() < MIN_SLOTS {
            return;
        }
        let last = self.slots.iter().rposition(|slot| *slot != Slot::Free);
        let length = last.map_or(0, |last| last + 1);
        if length < self.slots.len() / 8 {
            self.slots.truncate(length);
            self.objects.fit(length);
            self.free.retain(|&index| (index as usize) < length);
        }
    }

    pub fn slot_count(&self) -> usize {
        self.slots.len()
    }
}

impl<T, R: Rows<T>> Index<u32> for Arena<T, R> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        &self.objects[index as usize]
    }
}

impl<T, R: Rows<T>> IndexMut<u32> for Arena<T, R> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.objects[index as usize]
    }
}
