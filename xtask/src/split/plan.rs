//! Decides which functions go where, from their names and from who calls whom.
//!
//! A function that is defined in a part's modules goes to that part, even if the main module calls
//! it. Any other goes wherever it is called from, such as `Vec<Body>::clone`. If it is in a vtable,
//! it stays in the main module: the compiler merges equal functions under one of their names, so
//! `Each<Body>::next` may serve programs that have no body.

use std::collections::BTreeSet;

use walrus::ir::{Visitor, dfs_in_order};
use walrus::{ElementItems, ExportItem, FunctionId, FunctionKind, Module};

use crate::parts::Part;

/// A function with no more instructions than this is never a part's entry. Its stub would save
/// little, and it is the likeliest to have been merged with one from elsewhere.
const MAX_TRIVIAL_SIZE: u64 = 60;

/// Functions are known by their indices in the linked module.
pub struct Plan {
    pub parts: Vec<Contents>,
    /// The main module's functions and stubs that some part calls.
    pub imported: BTreeSet<usize>,
}

#[derive(Default)]
pub struct Contents {
    /// The functions that are called from outside the part, in the order of their slots.
    pub entries: BTreeSet<usize>,
    pub functions: BTreeSet<usize>,
}

struct Function {
    calls: Vec<usize>,
    is_import: bool,
    defined_in: Option<usize>,
}

impl Plan {
    pub fn new(module: &Module, parts: &[Part]) -> Plan {
        let functions: Vec<_> = module.funcs.iter().map(|f| Function::new(f, parts)).collect();
        let mut pending: Vec<_> = exported(module).chain(in_vtables(module)).collect();
        let (mut main, mut entries) = (BTreeSet::new(), Vec::new());
        while let Some(index) = pending.pop() {
            match functions[index].defined_in {
                Some(part) => entries.push((index, part)),
                None if main.insert(index) => pending.extend(&functions[index].calls),
                None => {}
            }
        }

        let parts = parts.iter().map(|_| Contents::default()).collect();
        let mut plan = Plan { parts, imported: BTreeSet::new() };
        while let Some((entry, part)) = entries.pop() {
            plan.parts[part].entries.insert(entry);
            let mut pending = vec![entry];
            while let Some(index) = pending.pop() {
                let function = &functions[index];
                if main.contains(&index) || function.is_import {
                    plan.imported.insert(index);
                } else if let Some(other) = function.defined_in.filter(|&other| other != part) {
                    plan.imported.insert(index);
                    entries.push((index, other));
                } else if plan.parts[part].functions.insert(index) {
                    pending.extend(&function.calls);
                }
            }
        }
        plan
    }

    pub fn first_slot(&self, part: usize) -> usize {
        self.parts[..part].iter().map(|contents| contents.entries.len()).sum()
    }

    pub fn slots(&self) -> usize {
        self.first_slot(self.parts.len())
    }
}

impl Function {
    fn new(function: &walrus::Function, parts: &[Part]) -> Function {
        let (mut calls, mut name) = (Calls::default(), "");
        if let FunctionKind::Local(body) = &function.kind {
            dfs_in_order(&mut calls, body, body.entry_block());
            if body.size() > MAX_TRIVIAL_SIZE {
                name = function.name.as_deref().unwrap_or_default();
            }
        }
        Function {
            calls: calls.0,
            is_import: matches!(function.kind, FunctionKind::Import(_)),
            defined_in: part_named(own_path(name), parts),
        }
    }
}

/// The path that a name begins with: `a::B` in both `a::B::f::<c::D>` and `<a::B as c::D>::f`.
fn own_path(name: &str) -> &str {
    let path = name.trim_start_matches(['<', '&']);
    path.split(['<', '>', ' ']).next().unwrap_or(path)
}

/// The first part that has one of its modules in the text.
fn part_named(text: &str, parts: &[Part]) -> Option<usize> {
    let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.find_map(|word| parts.iter().position(|part| part.modules.contains(&word)))
}

#[derive(Default)]
struct Calls(Vec<usize>);

impl Visitor<'_> for Calls {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.0.push(function.index());
    }
}

fn exported(module: &Module) -> impl Iterator<Item = usize> {
    let functions = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(function) => Some(function),
        _ => None,
    });
    functions.chain(module.start).map(|function| function.index())
}

/// Every function that a pointer can name.
fn in_vtables(module: &Module) -> impl Iterator<Item = usize> {
    let lists = module.elements.iter().flat_map(|segment| match &segment.items {
        ElementItems::Functions(functions) => functions.as_slice(),
        ElementItems::Expressions(..) => &[],
    });
    lists.map(|function| function.index())
}
