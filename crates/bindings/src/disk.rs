//! Searching for a file that the program may have written or removed. The engine knows only the
//! project's files, so `io`'s disk answers once the program has touched one of the places.

use engine::files::File;
use lua::Machine;
use lua::stdlib::{file_contents, has_touched_files, is_touched};

use super::host::EngineHost;

pub enum OnDisk {
    /// The project's files have the answer.
    Untouched,
    Found(File),
    Missing,
}

/// Looks at a full path, or else for the first file of this name under a search path.
pub fn search_disk(lua: &mut Machine, name: &str) -> OnDisk {
    if !has_touched_files(lua) {
        return OnDisk::Untouched;
    }
    let paths: Vec<_> = if name.starts_with('/') {
        vec![name.to_owned()]
    } else {
        lua.host::<EngineHost>().engine.files.paths_to_try(name).collect()
    };
    if !paths.iter().any(|path| is_touched(lua, path.as_bytes())) {
        return OnDisk::Untouched;
    }
    let found = paths.iter().find_map(|path| {
        Some(File { bytes: file_contents(lua, path.as_bytes())?, path: path[1..].into() })
    });
    found.map_or(OnDisk::Missing, OnDisk::Found)
}
