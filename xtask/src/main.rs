//! Makes the compiler's wasm into what the page loads: a module with its JavaScript bindings, and
//! the parts that are fetched later.
//!
//! The bindings are the job of the `wasm-bindgen` command. As a library it shares our lock file, so
//! its version cannot drift from the crate's.

#[path = "../../src/parts/list.rs"]
mod parts;
mod split;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", module, folder] => bind(module, folder),
        ["split", module, folder] => split(module, Path::new(folder)),
        _ => bail!("usage: xtask bind|split MODULE.wasm OUTPUT_FOLDER"),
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

/// Moves the parts out of `module`, and into files in `folder`.
fn split(module: &str, folder: &Path) -> Result<()> {
    let pieces = split::split(&fs::read(module)?, parts::PARTS)?;
    fs::write(module, pieces.main)?;
    for (part, bytes) in parts::PARTS.iter().zip(pieces.parts) {
        fs::write(folder.join(part.name).with_extension("wasm"), bytes)?;
    }
    Ok(())
}
