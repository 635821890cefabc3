//! Interned strings, and the names of the metamethods.

use std::cell::Cell;
use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::arena::{Arena, Object};
use super::sizes;
use crate::source::Text;
use crate::value::{StrRef, Type, Value};

macro_rules! metamethods {
    ($($variant:ident = $name:literal,)*) => {
        /// The keys that the machine itself looks for in a metatable.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Meta { $($variant,)* }

        const META_NAMES: &[&str] = &[$($name,)*];
    };
}

metamethods! {
    Index = "__index",
    NewIndex = "__newindex",
    Call = "__call",
    Add = "__add",
    Sub = "__sub",
    Mul = "__mul",
    Div = "__div",
    Mod = "__mod",
    Pow = "__pow",
    Unm = "__unm",
    Len = "__len",
    Concat = "__concat",
    Eq = "__eq",
    Lt = "__lt",
    Le = "__le",
    Gc = "__gc",
    Mode = "__mode",
    ToString = "__tostring",
    Metatable = "__metatable",
    Getters = ".get",
    Setters = ".set",
}

// These strings and the types' names are interned first and never freed, so their handles are
// known without a heap.
const FIXED_COUNT: u32 = (META_NAMES.len() + Type::NAMES.len()) as u32;

impl From<Meta> for Value {
    #[inline(always)]
    fn from(meta: Meta) -> Value {
        StrRef(meta as u32).into()
    }
}

impl From<Type> for Value {
    fn from(kind: Type) -> Value {
        StrRef(META_NAMES.len() as u32 + kind as u32).into()
    }
}

#[derive(Clone, Default)]
pub struct Str {
    pub bytes: Text,
    hash: u32,
    /// 0 until `Strings::order_hash` has been asked.
    order_hash: Cell<u32>,
}

impl Object for Str {
    fn size(&self) -> usize {
        sizes::STRING + self.bytes.len()
    }
}

#[derive(Clone)]
pub struct Strings {
    pub arena: Arena<Str>,
    by_content: HashTable<StrRef>,
}

impl Default for Strings {
    fn default() -> Strings {
        let mut strings = Strings { arena: Arena::default(), by_content: HashTable::new() };
        for name in META_NAMES.iter().chain(&Type::NAMES) {
            strings.intern(name.as_bytes());
        }
        strings
    }
}

impl Strings {
    /// The one string with these bytes, and by how much the heap grew.
    pub fn intern(&mut self, bytes: &[u8]) -> (StrRef, usize) {
        let hash = hash(bytes);
        if let Some(known) = self.find_hashed(bytes, hash) {
            return (known, 0);
        }
        let string =
            StrRef(self.arena.insert(Str { bytes: bytes.into(), hash, order_hash: 0.into() }));
        self.by_content.insert_unique(spread(hash), string, |old| spread(self.arena[old.0].hash));
        (string, sizes::STRING + bytes.len())
    }

    pub fn find(&self, bytes: &[u8]) -> Option<StrRef> {
        self.find_hashed(bytes, hash(bytes))
    }

    fn find_hashed(&self, bytes: &[u8], hash: u32) -> Option<StrRef> {
        self.by_content.find(spread(hash), |known| *self.arena[known.0].bytes == *bytes).copied()
    }

    /// The hash by which Lua 5.1 orders a table's keys. The string may have been freed.
    #[inline]
    pub fn order_hash(&self, string: StrRef) -> u32 {
        self.arena.get(string.0).map_or(0, |string| {
            if string.order_hash.get() == 0 {
                string.order_hash.set(order_hash(&string.bytes));
            }
            string.order_hash.get()
        })
    }

    /// Whether it will outlive the collection that is under way.
    pub fn is_kept(&self, string: StrRef) -> bool {
        string.0 < FIXED_COUNT || self.arena.is_marked(string.0)
    }

    pub fn sweep(&mut self, frees: bool) -> usize {
        for fixed in 0..FIXED_COUNT {
            self.arena.mark(fixed);
        }
        if frees {
            self.by_content.retain(|string| self.arena.is_marked(string.0));
        }
        self.arena.sweep(frees)
    }
}

fn hash(bytes: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(bytes);
    hasher.finish() as u32
}

/// Lua 5.1 reads ever fewer bytes of longer strings, so that many may share a hash. We follow it
/// only as far as every other byte.
fn order_hash(bytes: &[u8]) -> u32 {
    let step = if (32..64).contains(&bytes.len()) { 2 } else { 1 };
    bytes.rchunks_exact(step).fold(bytes.len() as u32, |hash, chunk| {
        hash ^ (hash << 5).wrapping_add(hash >> 2).wrapping_add(chunk[step - 1].into())
    })
}

/// The hash table reads both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
