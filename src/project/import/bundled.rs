//! The engine's Lua libraries, which projects carry beside their main file. Ours replace them,
//! except for what a game has added to its copy.

use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Code, module_name, without_src};
use crate::framework;
use crate::project::{Dialect, File, path};

const FOLDERS: [&str; 3] = ["cocos", "framework", "packages/mvc"];

/// How many of a file's methods are sought, since each search reads the whole program.
const MOST_METHODS: usize = 100;

pub fn is_bundled(file: &str, script_folder: &str) -> bool {
    let name = path::split(file).1;
    let is_precompiled =
        name.starts_with("framework_precompiled") && path::has_extension(name, "zip");
    let in_bundle = |script| FOLDERS.iter().any(|folder| path::inside(folder, script).is_some());
    is_precompiled || path::inside(script_folder, file).is_some_and(in_bundle)
}

/// The bundled files that `program` cannot do without.
pub fn additions(
    mut bundled: Vec<File>,
    script_folder: &str,
    program: &Code,
    dialect: Dialect,
) -> Vec<File> {
    let name =
        |file: &File| module_name(path::inside(script_folder, &file.path).unwrap_or_default());
    let ours: FxHashMap<_, _> = framework::modules(dialect.generation()).collect();
    bundled.retain(File::is_script);
    // If it names one module that we lack, all that we lack stay, since that may need the others.
    let lacking: FxHashSet<_> =
        bundled.iter().map(name).filter(|name| !ours.contains_key(name)).collect();
    let needs_lacking = program.modules().any(|module| lacking.contains(without_src(&module)));
    bundled.retain(|file| match ours.get(&name(file)) {
        // Only a package stands apart enough from the rest of our framework to be replaced.
        Some(path) => name(file).starts_with("packages.") && adds_a_method(file, path, program),
        None => needs_lacking,
    });
    bundled
}

/// Whether `file` defines a method that `program` calls and our file at `path` does not have.
fn adds_a_method(file: &File, path: &str, program: &Code) -> bool {
    let ours = framework::source(path).unwrap_or_default();
    let theirs = Code::of(std::slice::from_ref(file));
    theirs.methods().take(MOST_METHODS).any(|call| !ours.contains(call) && program.mentions(call))
}
