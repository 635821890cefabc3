//! Which embedded file a module name stands for.
//!
//! Each folder under `lua/` is a layer. A dialect is a stack of layers, and where two of them have
//! a module of one name, the later one wins. So a dialect's own folder holds only what is
//! particular to it. Its `setup.lua`, which loads the rest, is also `moonlens.setup`.

use include_dir::{Dir, DirEntry, include_dir};

use crate::engine::Generation;
use crate::lua::{Call, Chunk, Machine, Outcome, Owner, TableRef};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/framework/lua");

/// What every embedded file's path begins with, in tracebacks and in the lens.
const PATH_PREFIX: &str = "framework/";

#[derive(Clone, Copy)]
struct Layer {
    folder: &'static str,
    /// What its modules' names begin with.
    package: &'static str,
}

const fn layer(folder: &'static str, package: &'static str) -> Layer {
    Layer { folder, package }
}

const SHARED: [Layer; 3] =
    [layer("common", "moonlens."), layer("libraries", ""), layer("cocos", "cocos.")];

/// A dialect's layers above the shared ones. The last is its own.
fn layers(generation: Generation) -> &'static [Layer] {
    const QUICK: Layer = layer("quick", "framework.");
    match generation {
        Generation::Quick2 => &const { [QUICK, layer("quick2", "framework.")] },
        Generation::Quick3 => &const { [QUICK, layer("quick3", "framework.")] },
        Generation::Cocos3 => {
            &const { [layer("packages", "packages."), layer("cocos3", "cocos.")] }
        }
    }
}

/// The text of an embedded file, by the path that its chunk has.
pub fn source(path: &str) -> Option<&'static str> {
    SOURCES.get_file(path.strip_prefix(PATH_PREFIX)?)?.contents_utf8()
}

/// Puts a loader for each of a dialect's modules into `preload`.
pub fn register(lua: &mut Machine, preload: TableRef, generation: Generation) {
    for (name, path) in modules(generation) {
        let path = lua.heap.intern(path);
        let loader = lua.heap.new_native(load, &[path.into()]);
        lua.heap.set_field(preload, name, loader);
    }
}

/// The name and the path of each of a dialect's modules, from the lowest layer up.
pub fn modules(generation: Generation) -> impl Iterator<Item = (String, String)> {
    SHARED.iter().chain(layers(generation)).flat_map(|layer| {
        lua_files(layer.folder).into_iter().map(|stem| {
            let name = match stem.as_str() {
                "setup" => "moonlens.setup".to_owned(),
                stem => format!("{}{}", layer.package, stem.replace('/', ".")),
            };
            (name, format!("{PATH_PREFIX}{}/{stem}.lua", layer.folder))
        })
    })
}

/// The Lua files in and under a folder, as paths from it without `.lua`.
fn lua_files(folder: &str) -> Vec<String> {
    let mut stems = Vec::new();
    let mut pending = Vec::from_iter(SOURCES.get_entry(folder));
    while let Some(entry) = pending.pop() {
        match entry {
            DirEntry::Dir(inner) => pending.extend(inner.entries()),
            DirEntry::File(file) => {
                let path = file.path().to_string_lossy();
                stems.extend(path[folder.len() + 1..].strip_suffix(".lua").map(String::from));
            }
        }
    }
    stems
}

/// Compiles and runs the file whose path is its upvalue.
fn load(call: &mut Call) -> Outcome {
    let path = call.upvalue(0).as_string().map(|path| &call.lua.heap[path]);
    let path = String::from_utf8_lossy(path.map_or(&[], |path| path));
    let text = source(&path).unwrap_or_default();
    let chunk = Chunk::file(&path, text.as_bytes().into(), Owner::Library);
    match call.lua.load(chunk) {
        Ok(module) => call.delegate(module.into(), &[call.arg(1)]),
        Err(error) => Err(call.error(error.message)),
    }
}
