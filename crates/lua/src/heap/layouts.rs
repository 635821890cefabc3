//! Remembers the nodes of small records. A program makes many with the same names in the same
//! order, and they can all share one set of nodes until they gain a key.

use std::cell::RefCell;
use std::rc::Rc;

use super::fields::Field;
use super::nodes::Nodes;
use crate::value::Value;

const CAPACITY: usize = 32;
const MAX_FIELDS: usize = 32;

struct Layout {
    /// How many nodes the table began with, and its keys in the order of their coming.
    first_count: usize,
    keys: Box<[Value]>,
    nodes: Rc<Nodes>,
}

#[derive(Clone, Default)]
pub struct Layouts(RefCell<[Option<Rc<Layout>>; CAPACITY]>);

impl Layouts {
    /// What `work_out` gives, unless it has been asked about the same before.
    pub fn nodes_for(
        &self,
        first_count: usize,
        fields: &[Field],
        work_out: impl FnOnce() -> Nodes,
    ) -> Rc<Nodes> {
        if fields.len().max(first_count) > MAX_FIELDS {
            return Rc::new(work_out());
        }
        let keys = || fields.iter().map(|field| field.key);
        let mix =
            |hash: usize, key: Value| hash.wrapping_mul(31).wrapping_add(key.to_bits() as usize);
        let place = &mut self.0.borrow_mut()[keys().fold(first_count, mix) % CAPACITY];
        let is_same = |known: &&Rc<Layout>| {
            known.first_count == first_count
                && known.keys.iter().map(|key| key.to_bits()).eq(keys().map(Value::to_bits))
        };
        if let Some(known) = place.as_ref().filter(is_same) {
            return known.nodes.clone();
        }
        let nodes = Rc::new(work_out());
        *place =
            Some(Rc::new(Layout { first_count, keys: keys().collect(), nodes: nodes.clone() }));
        nodes
    }

    /// After a collection, the same handles may name other keys.
    pub fn forget_all(&mut self) {
        *self = Layouts::default();
    }
}
