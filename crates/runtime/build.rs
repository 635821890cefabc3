//! Embeds the framework's Lua, as `FILES`: each file's path, and a function that gives its text.
//!
//! Each function is in modules named after its file's folders. So the build can move a dialect's
//! Lua to a part of the wasm, as it moves any other code that the first screen does not run.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../framework");
    let variable = |name| PathBuf::from(env::var_os(name).unwrap_or_default());
    let root = variable("CARGO_MANIFEST_DIR").join("../../framework");

    let mut files = Vec::new();
    let functions = embed(&root, "", &mut files)?;
    files.sort();
    let rows = files.iter().map(|(path, function)| format!("({path:?}, {function}),\n"));
    let table = format!("pub static FILES: &[File] = &[\n{}];\n", String::from_iter(rows));
    fs::write(variable("OUT_DIR").join("sources.rs"), functions + &table)
}

/// The Rust for the folder at `prefix`. Each file's path and function are added to `files`.
fn embed(root: &Path, prefix: &str, files: &mut Vec<(String, String)>) -> io::Result<String> {
    let mut entries = fs::read_dir(root.join(prefix))?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut code = String::new();
    for entry in entries {
        let (name, file) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if file.is_dir() {
            let inner = embed(root, &format!("{prefix}{name}/"), files)?;
            code += &format!("pub mod {name} {{\n{inner}}}\n");
        } else if name.ends_with(".lua") {
            let function = format!("file_{}", files.len());
            code += &format!("pub fn {function}() -> &'static str {{ include_str!({file:?}) }}\n");
            files.push((format!("{prefix}{name}"), prefix.replace('/', "::") + &function));
        }
    }
    Ok(code)
}
