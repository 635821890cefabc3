use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use crate::Object;

/// Names an object of type `T`. Ids are ordered by creation and never come to name another object.
pub struct Id<T: ?Sized> {
    serial: u32,
    slot: u32,
    of: PhantomData<fn(&T)>,
}

/// Names an object of any type.
pub type ObjectId = Id<dyn Object>;

impl<T: ?Sized> Id<T> {
    pub(crate) fn new(serial: u32, slot: u32) -> Self {
        Self { serial, slot, of: PhantomData }
    }

    /// Counts objects from 1, in order of creation.
    pub fn serial(self) -> u32 {
        self.serial
    }

    /// A small index that no other live object shares, for tables kept beside the arena.
    pub fn slot(self) -> usize {
        self.slot as usize
    }

    /// Forgets the type.
    pub fn erased(self) -> ObjectId {
        self.cast()
    }

    /// Claims a type. Under the wrong one, the object is simply not found.
    pub fn cast<U: ?Sized>(self) -> Id<U> {
        Id::from_bits(self.to_bits())
    }

    pub fn to_bits(self) -> u64 {
        u64::from(self.serial) << 32 | u64::from(self.slot)
    }

    pub const fn from_bits(bits: u64) -> Self {
        Self { serial: (bits >> 32) as u32, slot: bits as u32, of: PhantomData }
    }
}

// Deriving these would demand them of `T` too.
impl<T: ?Sized> Copy for Id<T> {}

impl<T: ?Sized> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized> Eq for Id<T> {}

impl<T: ?Sized> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.to_bits() == other.to_bits()
    }
}

impl<T: ?Sized> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.to_bits().cmp(&other.to_bits())
    }
}

impl<T: ?Sized> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: ?Sized> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.to_bits().hash(state);
    }
}

impl<T: ?Sized> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.serial)
    }
}
