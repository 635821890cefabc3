//! Cuts one linked module into a main module and parts, which are fetched when first called.
//!
//! A part imports the main module's memory, tables and globals, so that together they are still one
//! program, with one heap. A function by which a part is *entered* leaves a stub behind, under its
//! old index, so no caller and no vtable changes:
//!
//! ```text
//! if the part is not linked { linkPart(part) }
//! return entries[n](arguments)
//! ```
//!
//! `entries` is a table that the parts fill as they are instantiated. So a wrong guess about where
//! a function belongs can cost a needless fetch or a larger download, but never a wrong result.
//!
//! Constants and function pointers move too, and need no stub. If only a part's code has the address
//! of a constant, nothing can read it before that part is linked, so the part brings the bytes with
//! it, to the same address.
//!
//! `addresses` reads who takes which address, `graph` adds who calls whom, `homes` chooses a part
//! for each function that has one, `plan` follows the graph from those, and `carve` writes the files.

mod addresses;
mod carve;
mod graph;
mod homes;
mod plan;

use anyhow::Result;
use walrus::Module;

use addresses::Addresses;
use graph::Graph;
pub use homes::Rehearsal;
use plan::Plan;

pub struct Pieces {
    pub main: Vec<u8>,
    pub parts: Vec<Vec<u8>>,
}

/// `bound` is what `wasm-bindgen` made of `compiled`.
pub fn split(compiled: &[u8], bound: &[u8], rehearsal: &Rehearsal) -> Result<Pieces> {
    // Each piece is carved from a fresh copy, in which everything has the same index.
    let copy = || Module::from_buffer(bound);
    let graph = Graph::new(&copy()?, Addresses::read(compiled)?)?;
    let plan = Plan::new(&graph, &homes::choose(&graph, rehearsal)?);
    let parts = (0..plan.parts.len()).map(|part| carve::part(copy()?, &graph, &plan, part));
    Ok(Pieces { main: carve::main(copy()?, &graph, &plan)?, parts: parts.collect::<Result<_>>()? })
}
