//! The hash part of real Lua's table, kept only to know the order of its keys.
//!
//! Each key has a home node, by its hash. A key that finds its home taken by a key of the same
//! home goes to the highest node that was never used, and is chained on. One that finds a stranger
//! there sends the stranger to that node instead. `next` gives the keys in the order of the nodes.

use super::store::Heap;
use crate::code::SlotHint;
use crate::value::Value;

const NO_NODE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Node {
    /// Nil if the node was never used. A key stays when it is removed from the table.
    pub key: Value,
    next: u32,
    /// Where the table's fields had the key last time.
    pub hint: SlotHint,
}

impl Node {
    /// Lets go of a key that the collector frees. No table has NaN as a key.
    pub fn forget_key(&mut self) {
        self.key = f64::NAN.into();
    }
}

#[derive(Clone)]
pub struct Nodes {
    pub nodes: Box<[Node]>,
    /// Every node from this one up has been used.
    used_from: usize,
    /// The work that has gone into using nodes again, and into replacing them without growing.
    pub wear: usize,
}

impl Nodes {
    /// `count` is 0 or a power of two.
    pub fn new(count: usize) -> Nodes {
        let unused = Node { key: Value::NIL, next: NO_NODE, hint: SlotHint::default() };
        Nodes { nodes: vec![unused; count].into(), used_from: count, wear: 0 }
    }

    pub fn find(&self, key: Value, heap: &Heap) -> Option<usize> {
        let mut at = self.home(key, heap)?;
        while self.nodes.get(at)?.key.to_bits() != key.to_bits() {
            at = self.nodes[at].next as usize;
        }
        Some(at)
    }

    /// Gives a node to a key that has none, unless there is no room. A removed key gives way to
    /// one whose home it is in.
    pub fn insert(&mut self, key: Value, heap: &Heap, is_present: impl Fn(Value) -> bool) -> bool {
        let Some(home) = self.home(key, heap) else {
            return false;
        };
        let tenant = self.nodes[home].key;
        if tenant.is_nil() || !is_present(tenant) {
            self.wear += usize::from(!tenant.is_nil());
            self.nodes[home].key = key;
            return true;
        }
        let Some(spare) = self.nodes[..self.used_from].iter().rposition(|it| it.key.is_nil())
        else {
            return false;
        };
        self.used_from = spare;
        self.nodes[spare] = self.nodes[home].clone();
        match self.home(tenant, heap).filter(|&own| own != home) {
            Some(mut before) => {
                while self.nodes[before].next as usize != home {
                    before = self.nodes[before].next as usize;
                }
                self.nodes[before].next = spare as u32;
                (self.nodes[home].key, self.nodes[home].next) = (key, NO_NODE);
            }
            None => (self.nodes[spare].key, self.nodes[home].next) = (key, spare as u32),
        }
        true
    }

    /// The keys, removed ones too, in the order in which they move to new nodes.
    pub fn keys_to_move(&self, heap: &Heap) -> impl Iterator<Item = Value> {
        let (count, is_backwards) = (self.nodes.len(), heap.features().tables.moves_keys_backwards);
        (0..count).filter_map(move |at| {
            self.nodes[if is_backwards { count - 1 - at } else { at }].key.non_nil()
        })
    }

    fn home(&self, key: Value, heap: &Heap) -> Option<usize> {
        let mask = self.nodes.len().checked_sub(1)? as u32;
        let (low, high) = (key.to_bits() as u32, (key.to_bits() >> 32) as u32);
        let home = if let Some(string) = key.as_string() {
            heap.order_hash(string) & mask
        } else if key.as_number().is_none() {
            // Real Lua hashes an object's address, which its serial number stands in for.
            let of_object = || stir(heap.serial_if_in_use(key).unwrap_or_default(), high);
            key.as_boolean().map_or_else(of_object, u32::from) & mask
        } else if heap.features().tables.stirs_numbers {
            stir(low, high << 1) & mask
        } else {
            low.wrapping_add(high) % (mask | 1)
        };
        Some(home as usize)
    }
}

/// LuaJIT's hash of two words, on x86-64.
fn stir(low: u32, high: u32) -> u32 {
    let low = (low ^ high).wrapping_sub(high.rotate_left(14));
    (high.rotate_left(19) ^ low).wrapping_sub(low.rotate_left(13))
}
