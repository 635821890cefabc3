//! Remembers where inherited keys were found, so that a long chain is walked only once.
//!
//! A route says which table holds the key, never its value, so ordinary writes leave it good. It
//! goes bad only if a table that it passes gains a key, a metatable or another `__index`, or when
//! a collection frees handles. Those tables are flagged, and any such change forgets every route.

use std::cell::Cell;

use crate::value::{StrRef, TableRef};

const CAPACITY: usize = 256;

/// Where a read that has missed in some table goes on to.
#[derive(Clone, Copy)]
pub struct Route {
    /// Nothing if the whole chain lacks the key.
    pub holder: Option<TableRef>,
    pub links: u32,
}

#[derive(Clone, Copy)]
struct CachedRoute {
    from: TableRef,
    key: StrRef,
    epoch: u64,
    route: Route,
}

pub struct Routes {
    entries: Box<[Cell<CachedRoute>; CAPACITY]>,
    /// Entries of an earlier epoch are forgotten.
    epoch: u64,
}

impl Default for Routes {
    fn default() -> Routes {
        let route = Route { holder: None, links: 0 };
        let vacant = CachedRoute { from: TableRef(0), key: StrRef(0), epoch: 0, route };
        Routes { entries: Box::new([vacant; CAPACITY].map(Cell::new)), epoch: 1 }
    }
}

/// A clone remembers nothing, since its tables may lack their flags. See `rows::Chunks`.
impl Clone for Routes {
    fn clone(&self) -> Routes {
        Routes::default()
    }
}

impl Routes {
    #[inline(always)]
    fn place(&self, from: TableRef, key: StrRef) -> &Cell<CachedRoute> {
        &self.entries[from.0.wrapping_mul(31).wrapping_add(key.0) as usize % CAPACITY]
    }

    #[inline(always)]
    pub fn get(&self, from: TableRef, key: StrRef) -> Option<Route> {
        let entry = self.place(from, key).get();
        (entry.from == from && entry.key == key && entry.epoch == self.epoch).then_some(entry.route)
    }

    /// Every table that the route passes must have been flagged.
    pub fn remember(&self, from: TableRef, key: StrRef, route: Route) {
        self.place(from, key).set(CachedRoute { from, key, epoch: self.epoch, route });
    }

    #[inline(always)]
    pub fn forget_all(&mut self) {
        self.epoch += 1;
    }
}
