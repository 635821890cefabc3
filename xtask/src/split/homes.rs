//! Chooses a part for each function that has a home of its own.
//!
//! One with no home goes wherever it is used, so it may be in several parts. Such are those that the
//! first screen runs, those too small to be worth a stub, and most of the libraries' helpers, such
//! as `Vec<Body>::push`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::graph::{Graph, Item, functions_among};
use crate::parts::{EXPORTS_NEVER_CUT, Holds, MODULES_NEVER_CUT, PARTS};

/// Sizes are instructions, and bytes of the constants that a function mentions.
const MAX_SIZE_OF_STUB: u64 = 12;

/// The compiler merges equal functions under one of their names, so `Body::mass` may serve programs
/// that have no body. The name of one so small says little.
const MAX_SIZE_OF_MERGED: u64 = 60;

const MAX_SIZE_OF_HELPER: u64 = 100;

/// The functions that `scripts/rehearse.js` saw running.
pub struct Rehearsal {
    pub first_screen: BTreeSet<usize>,
    pub common: BTreeSet<usize>,
}

/// For each function, an index in `PARTS`.
pub type Homes = Vec<Option<usize>>;

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    WithItsUsers,
    /// With its users, unless the main module is one of them.
    OutOfMain,
    Part(usize),
}

pub fn choose(graph: &Graph, rehearsal: &Rehearsal) -> Result<Homes> {
    let rest = PARTS.iter().position(|part| matches!(part.holds, Holds::TheRest));
    let rest = rest.context("no part holds the rest")?;
    let never_cut = graph.functions_under(EXPORTS_NEVER_CUT)?;
    let copies = copies_by_part(graph);
    let wishes = Vec::from_iter((0..graph.functions.len()).map(|function| {
        let stays = rehearsal.first_screen.contains(&function) || never_cut.contains(&function);
        let stays = stays || copies.contains_key(&function);
        if stays { Wish::WithItsUsers } else { wish(graph, function, rest) }
    }));

    let would_leave = |item| matches!(item, Item::Function(it) if wishes[it] != Wish::WithItsUsers);
    let (_, needed_by_main) = graph.reach(graph.roots.iter().copied(), would_leave);
    let homes = wishes.iter().enumerate().map(|(function, wish)| match *wish {
        Wish::Part(part) => Some(part),
        _ => needed_by_main.contains(&Item::Function(function)).then_some(rest),
    });
    let mut homes = Homes::from_iter(homes);

    for (index, part) in PARTS.iter().enumerate() {
        let Holds::Exports(names) = part.holds else { continue };
        for function in graph.functions_under(names)? {
            homes[function] = homes[function].map(|home| home.min(index));
        }
    }
    for (index, part) in PARTS.iter().enumerate() {
        let Holds::CommonShareOf(others) = part.holds else { continue };
        for &function in &rehearsal.common {
            if homes[function].is_some_and(|home| others.contains(&PARTS[home].name)) {
                homes[function] = Some(index);
            }
        }
    }
    for (index, part) in PARTS.iter().enumerate() {
        let Holds::CopiesOf(_, callers) = part.holds else { continue };
        let is_caller =
            |function: &usize| homes[*function].is_some_and(|it| callers.contains(&PARTS[it].name));
        let roots = (0..homes.len()).filter(is_caller).map(Item::Function);
        let is_elsewhere =
            |item| matches!(item, Item::Function(it) if homes[it].is_some() && !is_caller(&it));
        let (called, _) = graph.reach(roots.chain(graph.roots.iter().copied()), is_elsewhere);
        for function in functions_among(&called).filter(|it| copies.get(it) == Some(&index)) {
            homes[function] = Some(index);
        }
    }
    Ok(homes)
}

/// The functions that a part's [`Holds::CopiesOf`] names, each with the index of that part.
fn copies_by_part(graph: &Graph) -> BTreeMap<usize, usize> {
    let part = |name: &str| {
        PARTS.iter().position(
            |part| matches!(part.holds, Holds::CopiesOf(path, _) if is_in(own_path(name), &[path])),
        )
    };
    let functions = graph.functions.iter().enumerate();
    functions.filter_map(|(index, it)| Some((index, part(&without_hashes(&it.name))?))).collect()
}

fn wish(graph: &Graph, function: usize, rest: usize) -> Wish {
    let name = without_hashes(&graph.functions[function].name);
    let (path, size) = (own_path(&name), size(graph, function).unwrap_or(0));
    let is_ours = path.starts_with("moonlens");
    let part = part_of(graph, function);
    if size <= MAX_SIZE_OF_STUB || part.is_none() && is_in(path, MODULES_NEVER_CUT) {
        return Wish::WithItsUsers;
    }
    match part.or(is_ours.then_some(rest)) {
        Some(part) if size > MAX_SIZE_OF_MERGED => Wish::Part(part),
        _ if is_ours || size > MAX_SIZE_OF_HELPER => Wish::OutOfMain,
        _ => Wish::WithItsUsers,
    }
}

fn size(graph: &Graph, function: usize) -> Option<u64> {
    let constants = graph.needs(Item::Function(function)).iter().map(|item| match item {
        Item::Constant { start, end } => u64::from(end - start),
        _ => 0,
    });
    Some(graph.functions[function].instructions? + constants.sum::<u64>())
}

/// An export has no path, so it goes with what it calls.
fn part_of(graph: &Graph, function: usize) -> Option<usize> {
    let by_path = |function: usize| {
        let name = without_hashes(&graph.functions[function].name);
        PARTS.iter().position(|part| match part.holds {
            Holds::Modules(modules) => is_in(own_path(&name), modules),
            _ => false,
        })
    };
    if graph.functions[function].name.contains("::") {
        return by_path(function);
    }
    functions_among(graph.needs(Item::Function(function))).filter_map(by_path).min()
}

/// `a::B` for `a[1f2e]::B`.
fn without_hashes(name: &str) -> String {
    let mut pieces = name.split("]::").peekable();
    let mut plain = String::new();
    while let Some(piece) = pieces.next() {
        match piece.rsplit_once('[').filter(|_| pieces.peek().is_some()) {
            Some((before, _hash)) => plain.extend([before, "::"]),
            None => plain.push_str(piece),
        }
    }
    plain
}

/// The path that a name begins with: `a::B` in both `a::B::f::<c::D>` and `<a::B as c::D>::f`.
fn own_path(name: &str) -> &str {
    let path = name.trim_start_matches(['<', '&']);
    path.split(['<', '>', ' ']).next().unwrap_or(path)
}

fn is_in(path: &str, modules: &[&str]) -> bool {
    let path = format!("::{path}::");
    modules.iter().any(|module| path.contains(&format!("::{module}::")))
}
