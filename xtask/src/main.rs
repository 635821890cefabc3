//! Makes the compiler's wasm into what the page loads: a module with its JavaScript bindings, and
//! the parts that are fetched later.
//!
//! The bindings are the job of the `wasm-bindgen` command. As a library it shares our lock file, so
//! its version cannot drift from the crate's.

mod instrument;
#[path = "../../src/parts/list.rs"]
mod parts;
mod split;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage:
  xtask bind COMPILED.wasm FOLDER
  xtask instrument BOUND.wasm INSTRUMENTED.wasm
  xtask split COMPILED.wasm BOUND.wasm REHEARSED.txt FOLDER";

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", compiled, folder] => bind(compiled, folder),
        ["instrument", bound, output] => {
            Ok(fs::write(output, instrument::instrument(&fs::read(bound)?)?)?)
        }
        ["split", compiled, bound, rehearsed, folder] => {
            split(compiled, bound, rehearsed, Path::new(folder))
        }
        _ => bail!(USAGE),
    }
}

fn bind(module: &str, folder: &str) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}

/// Moves the parts out of `bound`, and into files in `folder`. `rehearsed` has two lines of
/// functions' indices.
fn split(compiled: &str, bound: &str, rehearsed: &str, folder: &Path) -> Result<()> {
    let rehearsed = fs::read_to_string(rehearsed)?;
    let (first_screen, common) = rehearsed.split_once('\n').context("a line is missing")?;
    let indices = |line: &str| line.split(' ').map(str::parse).collect::<Result<_, _>>();
    let rehearsal =
        split::Rehearsal { first_screen: indices(first_screen)?, common: indices(common)? };
    let pieces = split::split(&fs::read(compiled)?, &fs::read(bound)?, &rehearsal)?;
    fs::write(bound, pieces.main)?;
    for (part, bytes) in parts::PARTS.iter().zip(pieces.parts) {
        fs::write(folder.join(part.name).with_extension("wasm"), bytes)?;
    }
    Ok(())
}
