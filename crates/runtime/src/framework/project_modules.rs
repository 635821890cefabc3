//! A project's modules, found as the engine's own loader finds them.
//!
//! That is more forgiving than Lua's. An entry of `package.path` may be only a prefix, with no `?`.
//! The file is sought under `FileUtils`' search paths as well as the project's root.

use bindings::{EngineHost, OnDisk, search_disk};
use engine::files::{File, LetterCase};
use formats::file_name;
use lua::{Call, Chunk, Machine, Owner, Throw, Unreadable, Value};

use crate::monitor::notify_watcher;
use crate::watcher::WatchEvent;

/// What trying one place costs, in instructions' worth.
const FUEL_PER_PLACE: usize = 100;

/// How many entries of `package.path` are tried. Lua's own loader goes on to try them all.
const MAX_PATH_ENTRIES: usize = 256;

const USE_OURS: &str = "\n\t(the project's settings can choose Moonlens's framework instead)";

pub fn without_extension(name: &str) -> &str {
    name.strip_suffix(".luac").or(name.strip_suffix(".lua")).unwrap_or(name)
}

/// The names by which a file could be required, under one search path or another.
pub fn names_of(path: &str) -> impl Iterator<Item = String> {
    path.strip_suffix(".lua").into_iter().flat_map(|stem| {
        let starts = stem.match_indices('/').map(|(slash, _)| slash + 1);
        [0].into_iter().chain(starts).map(|start| stem[start..].replace('/', "."))
    })
}

/// The source of the module at `stem`. The call's first upvalue is `package`.
pub fn find(call: &mut Call, stem: &str, case: LetterCase) -> Result<Option<File>, Throw> {
    let source = search(call, stem, "lua", case);
    // Bytecode cannot take the place of a module of ours, so it is sought only after them.
    if source.is_none()
        && case == LetterCase::Any
        && let Some(file) = search(call, stem, "luac", case)
    {
        return Err(call.error(not_source(&file)));
    }
    Ok(source)
}

fn search(call: &mut Call, stem: &str, extension: &str, case: LetterCase) -> Option<File> {
    let path = package_path(call.lua, call.upvalue(0));
    let mut fuel = path.len();
    let found = file_names(&path, stem, extension).find_map(|name| {
        let on_disk = search_disk(call.lua, &name);
        let engine = &mut call.lua.host_mut::<EngineHost>().engine;
        fuel += engine.files.places() * (FUEL_PER_PLACE + name.len());
        match (on_disk, case) {
            (OnDisk::Found(file), _) => Some(file),
            (OnDisk::Missing, _) => None,
            (OnDisk::Untouched, LetterCase::Same) => engine.files.find(&name, case),
            (OnDisk::Untouched, LetterCase::Any) => engine.find_file(&name),
        }
    });
    call.lua.charge(fuel);
    bindings::report_events(call.lua);
    found
}

/// What `find` would give, with no fuel spent and no warning.
pub fn peek(lua: &Machine, stem: &str, case: LetterCase) -> Option<File> {
    let path = package_path(lua, lua.heap.field(lua.globals(), "package"));
    let files = &lua.host::<EngineHost>().engine.files;
    file_names(&path, stem, "lua")
        .find_map(|name| files.find(&name, LetterCase::Same).or_else(|| files.find(&name, case)))
}

fn package_path(lua: &Machine, package: Value) -> String {
    let path = package.as_table().and_then(|package| lua.heap.field(package, "path").as_string());
    path.map(|path| file_name::from_bytes(&lua.heap[path])).unwrap_or_default()
}

/// The names under which `package.path` has a module sought, in order.
fn file_names(path: &str, stem: &str, extension: &str) -> impl Iterator<Item = String> {
    path.split(';').chain([""]).take(MAX_PATH_ENTRIES).map(move |entry| {
        let (before, after) = without_extension(entry).split_once('?').unwrap_or((entry, ""));
        format!("{before}{stem}{after}.{extension}")
    })
}

pub fn compile(call: &mut Call, name: &str, file: File, owner: Owner) -> Result<Value, Throw> {
    let error = match call.lua.load(Chunk::file(&file.path, file.bytes.clone(), owner)) {
        Ok(module) => return Ok(module.into()),
        Err(error) => error,
    };
    let advice = if owner == Owner::Bundled { USE_OURS } else { "" };
    if matches!(Unreadable::of(&file.bytes), Some(Unreadable::Bytecode | Unreadable::Binary)) {
        return Err(call.error(not_source(&file) + advice));
    }
    notify_watcher(call.lua, WatchEvent::Syntax(&error));
    let heading = format!("error loading module '{name}' from file '{}':\n\t", file.path);
    Err(call.error([heading.as_bytes(), &error.message, advice.as_bytes()].concat()))
}

fn not_source(file: &File) -> String {
    format!("'{}' is compiled or encrypted; Moonlens needs its Lua source", file.path)
}
