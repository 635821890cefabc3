//! What each file holds. It has the functions whose home it is, and all that they need which has no
//! home and is not in the main module.

use std::collections::BTreeSet;

use super::graph::{Graph, Item, functions_among};
use super::homes::Homes;
use crate::parts::PARTS;

pub struct Plan {
    pub main: BTreeSet<Item>,
    pub parts: Vec<Contents>,
    /// The main module's functions and stubs that some part needs, in order.
    pub imported: Vec<usize>,
}

#[derive(Default)]
pub struct Contents {
    /// The functions that are needed outside the part, in the order of the table of entries.
    pub entries: BTreeSet<usize>,
    pub items: BTreeSet<Item>,
}

impl Plan {
    pub fn new(graph: &Graph, homes: &Homes) -> Plan {
        let home = |item| match item {
            Item::Function(function) => homes[function],
            _ => None,
        };
        let (main, entries) = graph.reach(graph.roots.iter().copied(), |it| home(it).is_some());
        let mut parts: Vec<_> = PARTS.iter().map(|_| Contents::default()).collect();
        let mut imported = BTreeSet::new();

        let mut pending = Vec::from_iter(functions_among(&entries));
        while let Some(entry) = pending.pop() {
            let Some(part) = homes[entry] else { continue };
            let contents = &mut parts[part];
            contents.entries.insert(entry);
            let is_outside = |item| match item {
                Item::Function(it) if graph.functions[it].instructions.is_none() => true,
                _ => main.contains(&item) || home(item).is_some_and(|home| home != part),
            };
            let is_boundary = |item| contents.items.contains(&item) || is_outside(item);
            let (inside, boundary) = graph.reach([Item::Function(entry)], is_boundary);
            contents.items.extend(inside);
            for function in functions_among(&boundary).filter(|&it| is_outside(Item::Function(it)))
            {
                if imported.insert(function) {
                    pending.push(function);
                }
            }
        }
        Plan { main, parts, imported: Vec::from_iter(imported) }
    }

    /// Where a part's entries start in their table.
    pub fn first_entry(&self, part: usize) -> usize {
        self.parts[..part].iter().map(|contents| contents.entries.len()).sum()
    }

    pub fn entry_count(&self) -> usize {
        self.first_entry(self.parts.len())
    }
}
