//! Where a read would look, worked out without making it.
//!
//! A walk passes the places that `lookup` searches for a key that none of them has, in the same
//! order and by the same rules. It calls no function, uses no fuel and changes nothing, so a tool
//! can take one at any moment. A property test holds the two to each other.

use super::events::Searched;
use super::lookup::{Place, reaches_bases};
use crate::heap::{Heap, Meta};
use crate::limits::MAX_CHAIN_LENGTH;
use crate::value::Value;

/// The places that a read searches, nearest first.
///
/// An `__index` function ends the walk, unless it was reached through a peer. Then the native
/// classes of the peer's owner follow, since the read goes on to them if the function gives nil.
pub struct Walk<'a> {
    heap: &'a Heap,
    next: Option<Place>,
    /// The native objects whose peers are being searched.
    owners: Vec<Value>,
    /// Whether a native class that comes next is followed by its bases.
    reaches_bases: bool,
    links_followed: u32,
    /// Whether it has ended where a read raises an error.
    has_failed: bool,
}

/// What a read would give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peek {
    Found(Value),
    Missing,
    /// The read would call a function, or raise an error.
    Unknown,
}

impl Heap {
    pub fn walk(&self, object: Value) -> Walk<'_> {
        Walk {
            heap: self,
            next: Some(Place::Value(object)),
            owners: Vec::new(),
            reaches_bases: false,
            links_followed: 0,
            has_failed: false,
        }
    }

    /// What `object[key]` would give.
    pub fn peek(&self, object: Value, key: Value) -> Peek {
        let mut walk = self.walk(object);
        for place in &mut walk {
            let (table, is_class) = match place {
                Searched::Table(table) => (table, false),
                Searched::NativeClass(class) => (class, true),
                Searched::Function(_) => return Peek::Unknown,
            };
            let skips_members = is_class && key.as_number().is_some();
            if let Some(value) = self[table].get(key).non_nil().filter(|_| !skips_members) {
                return Peek::Found(value);
            }
            if is_class && self.accessor(table, Meta::Getters, key).is_some() {
                return Peek::Unknown;
            }
        }
        if walk.has_failed { Peek::Unknown } else { Peek::Missing }
    }
}

impl Walk<'_> {
    /// Where the metatable of `value` leads.
    fn beyond(&mut self, value: Value) -> Option<Place> {
        self.reaches_bases = reaches_bases(value);
        if let Some(class) = self.heap.native_class(value) {
            return Some(Place::Class(class));
        }
        let handler = self.heap.metamethod(value, Meta::Index)?;
        Some(if handler.is_function() { Place::Function(handler) } else { Place::Value(handler) })
    }

    /// Where a value that holds no keys itself, such as a userdata or a string, sends a read.
    fn enter(&mut self, value: Value) -> Option<Place> {
        let native = value.as_userdata().filter(|_| self.heap.native_class(value).is_some());
        let Some(peer) = native.and_then(|userdata| self.heap[userdata].peer) else {
            return self.beyond(value);
        };
        self.owners.push(value);
        Some(Place::Value(peer.into()))
    }

    fn fail(&mut self) -> Option<Searched> {
        self.owners.clear();
        self.has_failed = true;
        None
    }
}

impl Iterator for Walk<'_> {
    type Item = Searched;

    fn next(&mut self) -> Option<Searched> {
        let mut place = self.next.take().or_else(|| {
            let owner = self.owners.pop()?;
            self.beyond(owner)
        })?;
        loop {
            let value = match place {
                Place::Function(function) => return Some(Searched::Function(function)),
                _ if self.links_followed == MAX_CHAIN_LENGTH => return self.fail(),
                Place::Class(class) => {
                    self.links_followed += 1;
                    self.next = self
                        .heap
                        .base_class(class)
                        .filter(|_| self.reaches_bases)
                        .map(Place::Class);
                    return Some(Searched::NativeClass(class));
                }
                Place::Value(value) => value,
            };
            self.links_followed += 1;
            if let Some(table) = value.as_table() {
                self.next = self.beyond(value);
                return Some(Searched::Table(table));
            }
            match self.enter(value) {
                Some(next) => place = next,
                None => return self.fail(),
            }
        }
    }
}
