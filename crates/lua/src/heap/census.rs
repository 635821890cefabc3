//! The count of a table's keys from which a rehash chooses the size of its array part.

use super::part_sizes::{MAX_ARRAY, part_for};
use super::table::{Table, item_position};
use crate::flavor::TableRules;
use crate::value::Value;

pub struct Census {
    /// For each power of two, the keys for which it is the smallest array part.
    by_size: [u32; 32],
    integers: usize,
    pub keys: usize,
    /// How many slots were visited.
    pub work: usize,
}

impl Census {
    pub fn of(table: &Table, newcomer: Option<Value>, rules: &TableRules) -> Census {
        let (items, fields) = (table.items(), table.fields.entries());
        let mut census = Census { by_size: [0; 32], integers: 0, keys: 0, work: fields.len() };
        let mut counted = 0;
        while counted < items.len() {
            let size = part_for(counted + 1, rules);
            let run = &items[counted..size.min(items.len())];
            let holes = if table.is_sequence() { &[][..] } else { run };
            census.add(size, run.len() - holes.iter().filter(|item| item.is_nil()).count());
            (census.work, counted) = (census.work + holes.len(), size);
        }
        let present = fields.iter().filter(|field| !field.value.is_nil());
        for key in present.map(|field| field.key).chain(newcomer) {
            match item_position(key) {
                position @ ..MAX_ARRAY => census.add(part_for(position + 1, rules), 1),
                _ if rules.array_starts_at_zero && key.number_or_nan() == 0.0 => {
                    census.add(rules.least_part, 1);
                }
                _ => census.keys += 1,
            }
        }
        census
    }

    fn add(&mut self, size: usize, keys: usize) {
        self.by_size[size.ilog2() as usize] += keys as u32;
        self.integers += keys;
        self.keys += keys;
    }

    /// The largest array part that is dense enough, and how many keys it takes.
    pub fn best_array(&self, rules: &TableRules) -> (Option<usize>, usize) {
        let (mut best, mut within) = ((None, 0), 0);
        for (power, &keys) in self.by_size.iter().enumerate() {
            if self.integers * rules.slots_per_key <= 1 << power {
                break;
            }
            within += keys as usize;
            if keys > 0 && within * rules.slots_per_key > 1 << power {
                best = (Some(1 << power), within);
            }
        }
        best
    }
}
