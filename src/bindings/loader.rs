//! The engine's own loader for `require`, which goes ahead of Lua's.
//!
//! It is more forgiving. A name may have slashes, and may end in `.lua`. An entry of
//! `package.path` is only a prefix, so it needs no `?`. The file is sought under `FileUtils`'
//! search paths as well as the project's root.

use super::runtime::Runtime;
use super::watching::{self, Occasion};
use crate::engine::files::File;
use crate::lua::{Call, Chunk, Machine, Outcome, Owner, Throw, Value};

/// What trying one place costs, in instructions' worth.
const FUEL_PER_PLACE: usize = 100;

/// How many entries of `package.path` are tried. Lua's own loader goes on to try them all.
const MAX_PATH_ENTRIES: usize = 256;

/// Puts the loader just after the one for `package.preload`.
pub fn install_loader(lua: &mut Machine) {
    let package = lua.subtable(lua.globals(), "package");
    let loaders = lua.subtable(package, "loaders");
    let mut list: Vec<_> =
        (1..=lua.heap[loaders].length()).map(|index| lua.heap[loaders].get(index)).collect();
    let loader = lua.heap.new_native(load_module, &[package.into()]);
    list.insert(list.len().min(1), loader.into());
    for (index, loader) in (1_usize..).zip(list) {
        lua.heap.set(loaders, index, loader);
    }
}

fn load_module(call: &mut Call) -> Outcome {
    let name = call.text(1)?;
    let name = String::from_utf8_lossy(&name);
    let stem =
        name.strip_suffix(".luac").or(name.strip_suffix(".lua")).unwrap_or(&name).replace('.', "/");
    if let Some(file) = find(call, &format!("{stem}.lua")) {
        let function = compile(call, &name, file)?;
        return call.ret(function);
    }
    if let Some(file) = find(call, &format!("{stem}.luac")) {
        return Err(call.error(format!(
            "'{}' is compiled or encrypted; Moonlens needs its Lua source",
            file.path
        )));
    }
    if let Some(loader) = preloaded(call, &stem) {
        return call.ret(loader);
    }
    call.ret_string(format!("\n\tno file '{stem}.lua' under the search paths"))
}

/// Our framework stands where a project kept its own, so "src/framework/init" finds it too.
fn preloaded(call: &Call, stem: &str) -> Option<Value> {
    let heap = &call.lua.heap;
    let preload = heap.field(call.upvalue(0).as_table()?, "preload");
    let name = stem.strip_prefix("src/").unwrap_or(stem).replace('/', ".");
    heap.field(preload.as_table()?, name.as_str()).non_nil()
}

fn find(call: &mut Call, file: &str) -> Option<File> {
    let heap = &call.lua.heap;
    let path =
        call.upvalue(0).as_table().and_then(|package| heap.field(package, "path").as_string());
    let path = path.map(|path| String::from_utf8_lossy(&heap[path])).unwrap_or_default();
    let files = &call.lua.host::<Runtime>().engine.files;
    let places_per_entry = (files.search_paths().len() + 1) * (files.resolutions().len() + 1);
    let mut fuel = path.len();
    let found = path.split(';').chain([""]).take(MAX_PATH_ENTRIES).find_map(|entry| {
        fuel += places_per_entry * (FUEL_PER_PLACE + entry.len() + file.len());
        files.find(&format!("{}{file}", entry.strip_suffix("?.lua").unwrap_or(entry)))
    });
    call.lua.charge(fuel);
    found
}

fn compile(call: &mut Call, name: &str, file: File) -> Result<Value, Throw> {
    call.lua.load(Chunk::file(&file.path, file.bytes, Owner::Project)).map(Value::from).map_err(
        |error| {
            watching::tell(call.lua, Occasion::Syntax(&error));
            let heading = format!("error loading module '{name}' from file '{}':\n\t", file.path);
            call.error([heading.as_bytes(), &error.message].concat())
        },
    )
}
