//! Finds the project's root and entry file among a folder's paths, and which files belong to it.

use std::collections::BTreeMap;

use super::{Entry, ImportError};
use crate::project::{manifest, path};

const SCRIPT_FOLDERS: [&str; 2] = ["src", "scripts"];

/// What systems and tools leave in folders.
const CLUTTER: [&str; 11] = [
    ".DS_Store",
    ".git",
    ".hg",
    ".idea",
    ".settings",
    ".svn",
    ".vscode",
    "Thumbs.db",
    "__MACOSX",
    "desktop.ini",
    "node_modules",
];

/// Folders beside `src/` that hold the native host and its builds, as each `proj.*` does.
const NATIVE_FOLDERS: [&str; 7] =
    ["frameworks", "native", "obj", "publish", "runtime", "simulator", "sources"];

pub struct Selection {
    /// Each path from the project's root, with the index of its entry.
    pub files: BTreeMap<String, usize>,
    /// The entry file, unless there is a manifest to name it.
    pub main: String,
}

/// The kinds of file that show where a project starts, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Manifest,
    MainInScriptFolder,
    Main,
    CompiledMain,
}

/// A possible root. The least is the best: the shallowest, and then the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Root<'a> {
    depth: usize,
    mark: Mark,
    folder: &'a str,
    marker: &'a str,
}

pub fn select(entries: &[Entry]) -> Result<Selection, ImportError> {
    let mut paths = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        if !is_clutter(&entry.path) {
            paths.insert(path::normalize(&entry.path)?, index);
        }
    }
    let root = find_root(paths.keys())?;
    let mut files = BTreeMap::new();
    for (whole, &index) in &paths {
        let Some(path) = path::inside(root.folder, whole) else {
            continue;
        };
        let has_source = || paths.contains_key(&whole[..whole.len() - 1]);
        let is_left_out = (root.mark == Mark::MainInScriptFolder && is_native(path))
            || (path::has_extension(path, "luac") && has_source());
        if is_left_out {
            continue;
        }
        if path.contains(char::REPLACEMENT_CHARACTER) {
            return Err(ImportError::NameEncoding(path.to_owned()));
        }
        files.insert(path.to_owned(), index);
    }
    let main = path::inside(root.folder, root.marker).unwrap_or_default();
    Ok(Selection { files, main: main.to_owned() })
}

pub fn is_clutter(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| CLUTTER.contains(&part) || part.starts_with("._"))
}

fn is_native(path: &str) -> bool {
    path.split_once('/')
        .is_some_and(|(folder, _)| NATIVE_FOLDERS.contains(&folder) || folder.starts_with("proj."))
}

fn find_root<'a>(paths: impl Iterator<Item = &'a String>) -> Result<Root<'a>, ImportError> {
    let roots: Vec<_> = paths.filter_map(|path| root_marked_by(path)).collect();
    let best = *roots.iter().min().ok_or(ImportError::NoEntry)?;
    let is_rival = |other: &&Root| {
        (other.depth, other.mark) == (best.depth, best.mark) && other.folder != best.folder
    };
    match roots.iter().filter(is_rival).min() {
        Some(rival) => {
            Err(ImportError::SeveralProjects(best.folder.to_owned(), rival.folder.to_owned()))
        }
        None => Ok(best),
    }
}

fn root_marked_by(marker: &str) -> Option<Root<'_>> {
    let (parent, name) = path::split(marker);
    let (grandparent, parent_name) = path::split(parent);
    let in_script_folder = SCRIPT_FOLDERS.contains(&parent_name);
    let (mark, folder) = match name.to_ascii_lowercase().as_str() {
        _ if name == manifest::NAME => (Mark::Manifest, parent),
        "main.lua" if in_script_folder => (Mark::MainInScriptFolder, grandparent),
        "main.lua" => (Mark::Main, parent),
        "main.luac" => (Mark::CompiledMain, parent),
        _ => return None,
    };
    let depth = folder.split_terminator('/').count();
    Some(Root { depth, mark, folder, marker })
}
