//! The program as things that need each other.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use anyhow::{Context, Result, bail};
use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, Module};

use super::addresses::Addresses;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    /// By its index in the bound module.
    Function(usize),
    /// A place in the table of functions, which is what a function pointer names.
    Slot(u32),
    /// Bytes of memory that never change.
    Constant { start: u32, end: u32 },
}

pub struct Function {
    pub name: String,
    /// Nothing for an import.
    pub instructions: Option<u64>,
}

pub struct Graph {
    pub functions: Vec<Function>,
    pub exports: BTreeMap<String, usize>,
    pub slots: BTreeMap<u32, usize>,
    /// What is needed though nothing in the graph mentions it.
    pub roots: Vec<Item>,
    pub read_only: Range<u32>,
    needs: BTreeMap<Item, Vec<Item>>,
}

impl Graph {
    pub fn new(module: &Module, addresses: Addresses) -> Result<Graph> {
        let Addresses { in_functions, in_constants: mut needs, in_variables, read_only } =
            addresses;
        let mut by_stem = HashMap::<_, Vec<Item>>::new();
        for (name, targets) in &in_functions {
            by_stem.entry(stem(name)).or_default().extend(targets);
        }

        let mut functions = Vec::new();
        for function in module.funcs.iter() {
            let name = function.name.clone().unwrap_or_default();
            let mut targets = Calls(by_stem.get(stem(&name)).cloned().unwrap_or_default());
            let mut instructions = None;
            if let FunctionKind::Local(body) = &function.kind {
                dfs_in_order(&mut targets, body, body.entry_block());
                instructions = Some(body.size());
            }
            needs.insert(Item::Function(functions.len()), targets.0);
            functions.push(Function { name, instructions });
        }

        let slots = slots(module)?;
        let mentioned: BTreeSet<_> = needs.values().flatten().copied().collect();
        needs.extend(slots.iter().map(|(&slot, &it)| (Item::Slot(slot), vec![Item::Function(it)])));

        let exports = exports(module);
        let mut roots = in_variables;
        roots.extend(exports.values().map(|&function| Item::Function(function)));
        roots.extend(module.start.map(|function| Item::Function(function.index())));
        roots.extend(slots.keys().map(|&it| Item::Slot(it)).filter(|it| !mentioned.contains(it)));
        // `wasm-bindgen` has deleted these functions, or else given them names that we cannot trace.
        for function in &functions {
            by_stem.remove(stem(&function.name));
        }
        roots.extend(by_stem.into_values().flatten());
        Ok(Graph { functions, exports, slots, roots, read_only, needs })
    }

    pub fn needs(&self, item: Item) -> &[Item] {
        self.needs.get(&item).map_or(&[], Vec::as_slice)
    }

    /// All that `roots` lead to. The search notes an item that `is_boundary`, and goes no further.
    pub fn reach(
        &self,
        roots: impl IntoIterator<Item = Item>,
        is_boundary: impl Fn(Item) -> bool,
    ) -> (BTreeSet<Item>, BTreeSet<Item>) {
        let (mut inside, mut boundary) = (BTreeSet::new(), BTreeSet::new());
        let mut pending = Vec::from_iter(roots);
        while let Some(item) = pending.pop() {
            if is_boundary(item) {
                boundary.insert(item);
            } else if inside.insert(item) {
                pending.extend(self.needs(item));
            }
        }
        (inside, boundary)
    }

    /// Every function that a call of one of these exports could come to.
    pub fn functions_under(&self, exports: &[&str]) -> Result<BTreeSet<usize>> {
        let find = |&name: &&str| {
            let function =
                self.exports.get(name).with_context(|| format!("no export is {name}"))?;
            Ok(Item::Function(*function))
        };
        let (items, _) =
            self.reach(exports.iter().map(find).collect::<Result<Vec<_>>>()?, |_| false);
        Ok(functions_among(&items).collect())
    }
}

pub fn functions_among<'a>(
    items: impl IntoIterator<Item = &'a Item>,
) -> impl Iterator<Item = usize> {
    items.into_iter().filter_map(|item| match item {
        Item::Function(function) => Some(*function),
        _ => None,
    })
}

/// What `wasm-bindgen` keeps of a name. It takes a hash off an export's, and numbers equal ones.
fn stem(name: &str) -> &str {
    let is_hash = |text: &str| text.len() == 16 && text.bytes().all(|it| it.is_ascii_hexdigit());
    let is_number = |text: &str| text.strip_suffix(']').is_some_and(|it| it.parse::<u32>().is_ok());
    let hashed = name.rsplit_once('_').filter(|(_, end)| is_hash(end));
    let numbered = name.rsplit_once('[').filter(|(_, end)| is_number(end));
    hashed.or(numbered).map_or(name, |(stem, _)| stem)
}

struct Calls(Vec<Item>);

impl Visitor<'_> for Calls {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.0.push(Item::Function(function.index()));
    }
}

fn exports(module: &Module) -> BTreeMap<String, usize> {
    let functions = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(function) => Some((export.name.clone(), function.index())),
        _ => None,
    });
    functions.collect()
}

fn slots(module: &Module) -> Result<BTreeMap<u32, usize>> {
    let mut slots = BTreeMap::new();
    for segment in module.elements.iter() {
        let (
            ElementKind::Active { offset: ConstExpr::Value(Value::I32(first)), .. },
            ElementItems::Functions(functions),
        ) = (&segment.kind, &segment.items)
        else {
            bail!("an element segment is not a list of functions at a fixed place");
        };
        slots.extend((*first as u32..).zip(functions.iter().map(FunctionId::index)));
    }
    Ok(slots)
}
